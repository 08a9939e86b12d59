import { confirmed } from "../ui/confirm";
import { download } from "../ui/files";

const WARNING =
  "A save file holds every secret and the dice to come. As this game is not over, its log will say that it was exported.";

export async function exportGame(id: string, finished: boolean): Promise<void> {
  if (!finished && !(await confirmed({ text: WARNING, accept: "Export" }))) return;
  download(`/api/games/${id}/export`);
}

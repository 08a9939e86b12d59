import { confirmed } from "../ui/confirm";

const WARNING =
  "A save file holds every secret and the dice to come. As this game is not over, its log will say that it was exported.";

export async function exportGame(id: string, finished: boolean): Promise<void> {
  if (!finished && !(await confirmed({ text: WARNING, accept: "Export" }))) return;
  Object.assign(document.createElement("a"), {
    href: `/api/games/${id}/export`,
    download: "",
  }).click();
}

import type { Page } from "../../api/types";
import { type Closable, Dialog } from "../../ui/Dialog";
import { Picker } from "../../ui/Picker";
import { useFetched } from "../../ui/useFetched";
import { Sections } from "../panels/Sections";
import { useTable } from "../table";

export function PageSheet({ id, onClose }: Closable & { id: string }) {
  const { session, scene, sheet } = useTable();
  const { version } = session.view.value;
  const { value: page, failure } = useFetched(
    () => session.fetch<Page>(`pages/${encodeURIComponent(id)}`, { version }),
    [id, version],
  );
  const links = scene.pages ?? [];
  return (
    <Dialog
      title={page?.title ?? links.find((link) => link.id === id)?.title ?? ""}
      kind="wide tall"
      onClose={onClose}
    >
      <Picker
        label="Pages"
        look="zone-list"
        choices={links.map((link) => [link.id, link.title])}
        picked={id}
        onPick={(id) => (sheet.value = { kind: "page", id })}
      />
      {failure && <p class="fault">{failure.message}</p>}
      <Sections sections={page?.sections ?? []} />
    </Dialog>
  );
}

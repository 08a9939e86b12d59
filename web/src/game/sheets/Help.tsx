import { type Closable, Dialog } from "../../ui/Dialog";
import { SHORTCUTS } from "../keys";
import { useTable } from "../table";

export function Help({ onClose }: Closable) {
  const { session, scene } = useTable();
  return (
    <Dialog title="Help and keys" kind="wide" onClose={onClose}>
      <p class="prose">{scene.goal}</p>
      <p class="prose">
        The bar at the foot says what to do next. To move, choose a zone whose pieces are edged in
        gold, then a lit zone: red means battle, and a faint light means that only some of the
        pieces can get there. A rounded counter is a nation's total; zoom in to see each kind. The
        mark § opens the rule behind a line.
      </p>
      <table>
        <tbody>
          {SHORTCUTS.map(({ shown, does }) => (
            <tr key={shown}>
              <th>{shown}</th>
              <td>{does}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small class="soft">{session.info.scenario.provenance}</small>
    </Dialog>
  );
}

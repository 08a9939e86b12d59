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
        gold, then a lit zone. A red, toothed edge means battle, and a broken edge that only some of
        the pieces can get there. A pale figure is the chance that the pieces in hand would win. A
        rounded counter is a total: zoom in to see each kind. The mark § opens a rule.
      </p>
      <p class="prose">
        Shift and a click buys as many as you can of an item, or takes up that kind of piece alone.
      </p>
      <dl class="keys">
        {SHORTCUTS.map(({ shown, does }) => (
          <div key={shown}>
            <dt>
              <kbd>{shown}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <small class="soft">{session.info.scenario.provenance}</small>
    </Dialog>
  );
}

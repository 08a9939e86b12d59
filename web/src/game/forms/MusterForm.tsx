import type { Move, Route } from "../../api/types";
import type { Mustering } from "../mustering";
import { Odds, Piece } from "../panels/parts";
import { ZoneDetailsLink } from "../panels/ZoneCard";
import { useTable } from "../table";
import { ItemRow } from "./ItemRow";
import { AllOrNone } from "./MoveForm";
import "./muster.css";

interface Props {
  mustering: Mustering;
  form: Move;
}

function Origin({ mustering, form, origin, way }: Props & { origin: string; way: Route }) {
  const table = useTable();
  const taken = mustering.takesFrom(origin);
  const items = (form.sources[origin] ?? []).filter(({ id }) => way.pieces[id]);
  return (
    <section class="origin" data-origin={origin}>
      <button
        type="button"
        class="thing"
        aria-pressed={taken}
        onClick={() => mustering.toggle(origin)}
      >
        <span class="tick" aria-hidden="true">
          {taken && "✓"}
        </span>
        <span class="wording">
          <b>{table.zoneName(origin)}</b>
          {way.note && <small>{way.note}</small>}
        </span>
      </button>
      <ul class="items">
        {items.map((item) => {
          const most = way.pieces[item.id] ?? 0;
          const count = mustering.wanted.value[origin]?.[item.id] ?? 0;
          const left = mustering.leftBehind(origin, item.id);
          const change = (to: number) => mustering.count(origin, item.id, to);
          return (
            <ItemRow
              key={item.id}
              item={{ ...item, most }}
              count={count}
              canAdd={count < most}
              fault={left > 0 ? `${left} cannot go with this force` : ""}
              onChange={change}
              onPress={() => change(count ? 0 : most)}
            />
          );
        })}
      </ul>
    </section>
  );
}

/** Who is in the target, and all that could be sent there. */
export function MusterForm({ mustering, form }: Props) {
  const table = useTable();
  const { to, size, attack } = mustering;
  const { stacks = [] } = table.scene.zones[to] ?? {};
  const odds = mustering.odds.value ?? table.forecasts.value.find(({ zone }) => zone === to);
  const stale = mustering.oddsAreStale.value;
  return (
    <>
      <div class="target">
        <ul aria-label="Already there">
          {stacks.map((stack, place) => (
            <li key={place} title={stack.label}>
              <Piece stack={stack} />
              <span class="unseen">{stack.label}</span>
            </li>
          ))}
          {!stacks.length && <li class="soft">No pieces are there.</li>}
        </ul>
        {attack && stacks.length > 0 && (
          <div class="chances" aria-busy={stale} aria-live="polite">
            {odds ? (
              <Odds forecast={odds} />
            ) : (
              !size.value && <small class="soft">The odds appear as you choose.</small>
            )}
          </div>
        )}
      </div>
      <div class="scroller">
        {Object.entries(mustering.ways).map(([origin, way]) => (
          <Origin key={origin} mustering={mustering} form={form} origin={origin} way={way} />
        ))}
      </div>
      <div class="row shortcuts">
        <AllOrNone
          any={size.value > 0}
          onAll={() => mustering.takeAll()}
          onNone={() => mustering.want({})}
        />
        <ZoneDetailsLink zone={to} />
      </div>
    </>
  );
}

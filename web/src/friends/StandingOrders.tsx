import { useState } from "preact/hooks";
import type { Arrangements, Routine, RoutineKind, StandingOrder } from "../api/types";
import { useTable } from "../game/table";
import { Tool } from "../ui/Glyph";
import { Picker } from "../ui/Picker";
import { ASK, type Desk, isSame, useDesk } from "./desk";

interface Props {
  kind: RoutineKind;
  order: StandingOrder;
  desk: Desk;
}

function Way({ kind, order, desk }: Props) {
  const table = useTable();
  return (
    <select
      aria-label={`${kind.title}, ${order.zone ? table.zoneName(order.zone) : "everywhere"}`}
      value={order.way}
      onChange={({ currentTarget }) => desk.give({ ...order, way: currentTarget.value })}
    >
      {Object.entries({ [ASK]: "Ask me", ...kind.ways }).map(([way, words]) => (
        <option key={way} value={way}>
          {words}
        </option>
      ))}
    </select>
  );
}

function OrderRow({ kind, order, desk }: Props) {
  const table = useTable();
  const place = order.zone ? table.zoneName(order.zone) : "Everywhere";
  const setStake = (typed: string) =>
    desk.give({ ...order, ask_above: typed === "" ? null : Math.max(0, Math.floor(+typed)) });
  return (
    <div class="row order">
      <b>{order.once_in == null ? place : `${place}, this once`}</b>
      <Way kind={kind} order={order} desk={desk} />
      {order.zone && (
        <Tool
          glyph="bin"
          label={`Cancel the order for ${place}`}
          onClick={() => desk.cancel(order)}
        />
      )}
      {order.way !== ASK && (
        <label class="soft">
          but ask if more than{" "}
          <input
            type="number"
            min={0}
            placeholder="any"
            defaultValue={order.ask_above ?? ""}
            onChange={({ currentTarget }) => setStake(currentTarget.value)}
          />{" "}
          {kind.stake}
        </label>
      )}
    </div>
  );
}

function Kind({ kind, desk }: Omit<Props, "order">) {
  const { session } = useTable();
  const orders = desk.desk?.orders.filter((order) => order.kind === kind.id) ?? [];
  const usual = orders.find(({ zone }) => !zone) ?? { kind: kind.id, way: ASK };
  const zones = Object.entries(session.info.board.zones).sort(([, a], [, b]) =>
    a.name.localeCompare(b.name, "en", { numeric: true }),
  );
  const unusual = usual.way === ASK ? (Object.keys(kind.ways)[0] ?? ASK) : ASK;
  return (
    <section class="stacked" aria-label={kind.title}>
      <h3>{kind.title}</h3>
      {[usual, ...orders.filter(({ zone }) => zone)].map((order) => (
        <OrderRow key={`${order.zone} ${order.once_in}`} kind={kind} order={order} desk={desk} />
      ))}
      <select
        class="adder"
        aria-label={`${kind.title} in one zone`}
        value=""
        onChange={({ currentTarget }) =>
          desk.give({ kind: kind.id, zone: currentTarget.value, way: unusual })
        }
      >
        <option value="">Add an order for one zone…</option>
        {zones.map(([id, { name }]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </section>
  );
}

function NoticeTarget({ kept, notify }: { kept: Arrangements; notify: Desk["notify"] }) {
  const [target, setTarget] = useState(kept.target);
  const [handle, setHandle] = useState(kept.handle);
  if (!Object.keys(kept.targets).length)
    return <p class="soft">The host has set up no way to send notices.</p>;
  return (
    <form
      class="row"
      onSubmit={(event) => {
        event.preventDefault();
        notify(target, handle);
      }}
    >
      <select
        aria-label="Send notices by"
        value={target}
        onChange={({ currentTarget }) => setTarget(currentTarget.value)}
      >
        <option value="">No notices</option>
        {Object.keys(kept.targets).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      {kept.targets[target] && (
        <input
          aria-label="Your address there"
          placeholder="Your address there"
          value={handle}
          onInput={({ currentTarget }) => setHandle(currentTarget.value)}
        />
      )}
      <button type="submit" class="button">
        {target ? "Save and try" : "Save"}
      </button>
      {kept.target && (
        <small class={kept.failed ? "fault" : "soft"} role="status">
          {kept.failed ? "The last notice did not get through." : `Notices go to ${kept.target}.`}
        </small>
      )}
    </form>
  );
}

export function StandingOrders() {
  const table = useTable();
  const { session } = table;
  const [seat, setSeat] = useState(session.seat);
  const seats = session.people.value.filter((each) => !session.hides(each));
  return (
    <>
      {seats.length > 1 && (
        <Picker
          label="Seat"
          look="zone-list"
          choices={seats.map((each) => [each, table.seatName(each)])}
          picked={seat}
          onPick={setSeat}
        />
      )}
      <SeatDesk key={seat} seat={seat} />
    </>
  );
}

function SeatDesk({ seat }: { seat: string | null }) {
  const table = useTable();
  const { routines } = table.session.info;
  const desk = useDesk(seat);
  return (
    <>
      <p class="soft">
        {routines.length
          ? `These answer for ${table.seatName(seat)}, so that nobody waits. No other player can read them.`
          : "This game has no routine questions."}
      </p>
      {desk.fault && <p class="fault">{desk.fault}</p>}
      {desk.desk && routines.map((kind) => <Kind key={kind.id} kind={kind} desk={desk} />)}
      <h3>“Your move” notices, for all your seats</h3>
      {desk.desk && <NoticeTarget kept={desk.desk} notify={desk.notify} />}
    </>
  );
}

/** Under a routine question: the same question for the turn's other zones, to answer in one visit. */
export function AskedTogether({ routine }: { routine: Routine }) {
  const table = useTable();
  const desk = useDesk(table.session.seat);
  const kind = table.session.info.routines.find(({ id }) => id === routine.kind);
  if (!kind || !desk.desk) return null;
  const { orders, round } = desk.desk;
  return (
    <div class="row shortcuts together">
      {routine.coming.length > 0 && <small class="eyebrow">Still to come: answer now?</small>}
      {routine.coming.map((zone) => {
        const ahead = { kind: kind.id, zone, once_in: round };
        const order = orders.find((old) => isSame(ahead, old)) ?? { ...ahead, way: ASK };
        return (
          <div key={zone} class="row order">
            <button type="button" class="link" onClick={() => table.point([zone])}>
              {table.zoneName(zone)}
            </button>
            <Way kind={kind} order={order} desk={desk} />
          </div>
        );
      })}
      {desk.fault && <p class="fault">{desk.fault}</p>}
      <button type="button" class="link" onClick={() => (table.friends.paper.value = "orders")}>
        Leave this to a standing order…
      </button>
    </div>
  );
}

import type { Decision, Position } from "../api/types";
import { Swatch } from "../ui/Counter";
import { Glyph } from "../ui/Glyph";
import { Menu } from "../ui/Menu";
import { useFetched } from "../ui/useFetched";
import { useTable } from "./table";

const ordersIn = (decisions: Decision[]) =>
  decisions.filter(({ optional, form }) => optional && form.form !== "agree");

function SeatOrders({ seat }: { seat: string }) {
  const table = useTable();
  const { session } = table;
  const own = seat === session.seat;
  const secret = !own && session.hides(seat);
  const { value: fetched = [] } = useFetched(
    async () => (own || secret ? [] : (await session.fetch<Position>("view", { seat })).decisions),
    [seat],
  );
  const orders = ordersIn(own ? table.decisions.value : fetched);
  if (!own && !secret && !orders.length) return null;
  return (
    <>
      <h4>
        <Swatch {...table.livery(seat)} /> {table.seatName(seat)}
      </h4>
      {secret && (
        <button type="button" onClick={() => session.visit(seat)}>
          Pass the screen to {table.seatName(seat)}
        </button>
      )}
      {own && !orders.length && <p class="soft">No special orders now.</p>}
      {orders.map((order) => (
        <button
          type="button"
          key={order.id}
          class="wording"
          data-order={order.id}
          onClick={() => table.open(order)}
        >
          <b>{order.title}</b>
          {own && order.hint && <small>{order.hint}</small>}
        </button>
      ))}
    </>
  );
}

/** All that people may do but need not, out of turn too. */
export function Orders() {
  const table = useTable();
  const { seat, people, replaying } = table.session;
  const count = ordersIn(table.decisions.value).length;
  if (!seat || replaying.value || (!count && people.value.length < 2)) return null;
  const face = (
    <>
      <Glyph name="orders" /> Orders {count > 0 && <small class="badge">{count}</small>}
    </>
  );
  return (
    <Menu label="Orders" face={face} button="button dark" opens="above end">
      {[seat, ...people.value.filter((other) => other !== seat)].map((each) => (
        <SeatOrders key={each} seat={each} />
      ))}
    </Menu>
  );
}

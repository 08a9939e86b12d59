import { useEffect, useRef, useState } from "preact/hooks";
import { failureOf } from "../api/http";
import type { Arrangements, StandingOrder } from "../api/types";
import { useTable } from "../game/table";

export const ASK = "ask";

export const isSame = (a: Omit<StandingOrder, "way">, b: StandingOrder) =>
  a.kind === b.kind && (a.zone ?? "") === (b.zone ?? "") && a.once_in === b.once_in;

/** The standing orders and notices of a seat. Each change is stored at once. */
export function useDesk(seat: string | null) {
  const { session } = useTable();
  const [desk, setDesk] = useState<Arrangements>();
  const [fault, setFault] = useState("");
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const inTurn = (job: () => Promise<Arrangements>) => {
    setFault("");
    queue.current = queue.current.then(job).then(setDesk, (thrown) => {
      setFault(failureOf(thrown).message);
    });
    return queue.current;
  };
  useEffect(() => void inTurn(() => session.fetch("desk", { seat })), [seat]);
  // Orders are read afresh, as some are used up and others may come from another screen.
  const change = (edit: (orders: StandingOrder[]) => StandingOrder[]) =>
    inTurn(async () => {
      const orders = edit((await session.fetch<Arrangements>("desk", { seat })).orders);
      return session.send("desk/orders", { seat, orders }, "PUT");
    });
  return {
    desk,
    fault,
    give: (order: StandingOrder) =>
      change((all) =>
        all.some((old) => isSame(order, old))
          ? all.map((old) => (isSame(order, old) ? order : old))
          : [...all, order],
      ),
    cancel: (order: StandingOrder) => change((all) => all.filter((old) => !isSame(order, old))),
    notify: (target: string, handle: string) =>
      inTurn(() => session.send("desk/notices", { seat, target, handle }, "PUT")),
  };
}

export type Desk = ReturnType<typeof useDesk>;

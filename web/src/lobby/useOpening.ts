import { useState } from "preact/hooks";
import { failureOf, request } from "../api/http";
import type { GameInfo, NewGame } from "../api/types";
import { visit } from "../shell/address";

/** Games that this page has started and not yet shown. */
export const justStarted = new Set<string>();

/** Starts a new game, or imports a save file, and goes to it. */
export function useOpening() {
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState("");
  const open = async (source: NewGame | File, prepare?: (game: string) => void) => {
    setBusy(true);
    setFault("");
    try {
      const path = source instanceof File ? "/api/games/import" : "/api/games";
      const { id } = await request<GameInfo>(path, source);
      if (!(source instanceof File)) justStarted.add(id);
      prepare?.(id);
      visit(`game/${id}`);
    } catch (thrown) {
      setFault(failureOf(thrown).message);
    }
    setBusy(false);
  };
  return { busy, fault, open };
}

import { useEffect, useRef, useState } from "preact/hooks";
import { type Failure, failureOf, request } from "../api/http";
import type { Handover, HandoverQuery } from "../api/types";

export type Values = Record<string, unknown>;

function remembered(key: string): Values | undefined {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "");
  } catch {
    return undefined;
  }
}

/** The form as typed, kept in this browser, and the sheets that the server last made of it. */
export function useHandover(game: string) {
  const path = game ? `/api/games/${game}/transition` : "/api/transition";
  const key = `maproom.transition.${game}`;
  const [handover, setHandover] = useState<Handover>();
  const [form, setForm] = useState<Values>();
  const [failure, setFailure] = useState<Failure>();
  const latest = useRef(0);

  function keep(values: Values) {
    setForm(values);
    localStorage.setItem(key, JSON.stringify(values));
  }

  /** Keeps the form even if it is refused, since it may be half filled in. */
  async function change(values: Values) {
    keep(values);
    const mine = ++latest.current;
    const answer = await request<Handover>(path, { form: values }).catch(failureOf);
    if (mine !== latest.current) return;
    if (answer instanceof Error) return setFailure(answer);
    setFailure(undefined);
    setHandover(answer);
  }

  /** Throws, and changes nothing, if the query is refused. */
  async function adopt(query: HandoverQuery) {
    const answer = await request<Handover>(path, query);
    latest.current++;
    setFailure(undefined);
    setHandover(answer);
    keep(answer.form);
  }

  useEffect(() => {
    request<Handover>(path, {}).then(
      (answer) => {
        const earlier = remembered(key);
        setHandover(answer);
        if (earlier) change(earlier);
        else setForm(answer.form);
      },
      (thrown) => setFailure(failureOf(thrown)),
    );
  }, [path]);

  return { handover, form, failure, change, adopt };
}

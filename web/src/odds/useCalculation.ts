import { useEffect, useRef, useState } from "preact/hooks";
import { type Failure, failureOf, request } from "../api/http";
import type { Question, Report } from "../api/types";
import { address } from "../shell/address";
import { LISTS, type Lists, NO_TROOPS, queryOf, questionInAddress, written } from "./question";

const TYPING_PAUSE = 250;

export interface Calculation {
  question: Question;
  /** The lists as the server last read them, with any taps since. */
  troops: Lists;
  report?: Report;
  failure?: Failure;
  /** The report shown is for an earlier question. */
  stale: boolean;
  change(changes: Partial<Question>, typing?: boolean): void;
  muster(lists: Partial<Lists>, changes?: Partial<Question>): void;
}

/** Keeps a question, its link and its answer in step. One request is out at a time. */
export function useCalculation(firstSystem: string): Calculation {
  const linked = () => {
    const question = questionInAddress();
    return { ...question, system: question.system || firstSystem };
  };
  const [question, setQuestion] = useState(linked);
  const [troops, setTroops] = useState(NO_TROOPS);
  const [answer, setAnswer] = useState<{ to?: Question; report?: Report; failure?: Failure }>({});
  const pause = useRef(0);
  const queue = useRef(Promise.resolve());

  const visited = useRef(address.value);
  useEffect(() => {
    if (visited.current !== address.value) setQuestion(linked());
    visited.current = address.value;
  }, [address.value]);

  useEffect(() => {
    let wanted = true;
    const ask = async () => {
      if (!wanted) return;
      history.replaceState(null, "", `#/odds?${queryOf(question)}`);
      try {
        const report = await request<Report>("/api/odds", { ...question, by_round: true });
        if (!wanted) return;
        setAnswer({ to: question, report });
        setTroops(report.armies);
      } catch (thrown) {
        if (wanted) setAnswer(({ report }) => ({ report, failure: failureOf(thrown) }));
      }
    };
    const timer = setTimeout(() => {
      queue.current = queue.current.then(ask);
    }, pause.current);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question]);

  const change = (changes: Partial<Question>, typing = false) => {
    pause.current = typing ? TYPING_PAUSE : 0;
    setQuestion((before) => ({ ...before, ...changes }));
  };
  const muster = (lists: Partial<Lists>, changes: Partial<Question> = {}) => {
    const texts: Partial<Question> = {};
    for (const list of LISTS) if (lists[list]) texts[list] = written(lists[list]);
    setTroops((before) => ({ ...before, ...lists }));
    change({ ...texts, ...changes });
  };
  const { to, report, failure } = answer;
  return { question, troops, report, failure, stale: to !== question, change, muster };
}

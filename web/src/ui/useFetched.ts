import { useEffect, useState } from "preact/hooks";
import { type Failure, failureOf } from "../api/http";

/** What `load` gives for the newest `keys`. The last value stays until the next has come. */
export function useFetched<T>(load: () => Promise<T>, keys: unknown[]) {
  const [state, setState] = useState<{ value?: T; failure?: Failure }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (thrown) => wanted && setState({ failure: failureOf(thrown) }),
    );
    return () => {
      wanted = false;
    };
  }, keys);
  return state;
}

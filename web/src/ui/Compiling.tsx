import { useEffect, useState } from "preact/hooks";
import { request } from "../api/http";

const ASK_EVERY_MS = 1500;

/** Says why odds and bots are slow, for as long as the server is compiling them. */
export function Compiling() {
  const [compiling, setCompiling] = useState(false);
  useEffect(() => {
    let timer = 0;
    let wanted = true;
    const ask = async () => {
      const still = await request<boolean>("/api/odds/compiling").catch(() => false);
      setCompiling(still);
      if (still && wanted) timer = setTimeout(ask, ASK_EVERY_MS);
    };
    ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, []);
  if (!compiling) return null;
  return (
    <p class="notice paper briefing" role="status">
      <span>
        <b>First launch.</b> The odds and the bots are being compiled for this machine, once. For
        about 20 seconds they may keep you waiting.
      </span>
    </p>
  );
}

import type { Changed } from "./types";

const GAME_GONE = 4404;
const FIRST_WAIT_MS = 400;
const LONGEST_WAIT_MS = 4000;

/** Keeps a WebSocket open through server restarts. Returns the way to close it. */
export function listen(
  path: string,
  changed: (change?: Changed) => void,
  online: (up: boolean) => void,
) {
  let socket: WebSocket;
  let retry: ReturnType<typeof setTimeout>;
  let wait = FIRST_WAIT_MS;
  const connect = () => {
    socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    socket.onmessage = ({ data }) => {
      wait = FIRST_WAIT_MS;
      online(true);
      changed(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
      if (code === GAME_GONE) return changed();
      online(false);
      retry = setTimeout(connect, wait);
      wait = Math.min(wait * 1.5, LONGEST_WAIT_MS);
    };
  };
  connect();
  return () => {
    clearTimeout(retry);
    socket.onclose = socket.onmessage = null;
    socket.close();
  };
}

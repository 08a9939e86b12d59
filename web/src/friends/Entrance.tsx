import { request } from "../api/http";
import type { Visitor, Welcome } from "../api/types";
import { Lobby } from "../lobby/Lobby";
import { useFetched } from "../ui/useFetched";
import { ago } from "../ui/words";

/** Trades the key in the address for a cookie, and leaves it out of the browser's history. */
export function Entrance({ secret }: { secret: string }) {
  const { failure } = useFetched(async () => {
    // Mail and chat programs often take a full stop or a bracket for part of a link.
    const key = secret.match(/^[\w-]*/)?.[0];
    const { game } = await request<Welcome>("/api/keys", { key });
    location.replace(game ? `#/game/${game}` : "#/");
  }, [secret]);
  return (
    <main class="curtain">
      <p class="prose">{failure?.message ?? "Showing your pass…"}</p>
    </main>
  );
}

/** The start page: all of it for the host, and for a guest the games that he is invited to. */
export function FrontPage() {
  const { value: visitor, failure } = useFetched(() => request<Visitor>("/api/visitor"), []);
  if (failure || visitor?.host) return <Lobby />;
  if (!visitor) return null;
  return (
    <main class="lobby">
      <header>
        <h1>{visitor.games.length ? "Your games" : "This table is by invitation."}</h1>
        <p class="prose">
          To join a game, open the link that its host sent you. If you are the host, open the
          address that the server printed.
        </p>
      </header>
      <ul class="saved paper">
        {visitor.games.map(({ id, name, date, updated, result }) => (
          <li key={id}>
            <a class="wording" href={`#/game/${id}`}>
              <h3>{name}</h3>
              <small>
                {date} · {ago(updated)}
              </small>
            </a>
            <a class="button" href={`#/game/${id}`}>
              {result ? "Review" : "Resume"}
            </a>
          </li>
        ))}
      </ul>
    </main>
  );
}

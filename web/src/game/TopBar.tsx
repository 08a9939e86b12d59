import { TableMenu } from "../editing/Switches";
import { FriendsMenu } from "../friends/Papers";
import { Emblem } from "../ui/Counter";
import { filled } from "../ui/colour";
import { Glyph, Tool } from "../ui/Glyph";
import { Menu } from "../ui/Menu";
import { capitalised } from "../ui/words";
import { type Sheet, useTable } from "./table";

function Overlays() {
  const { scene, overlayId } = useTable();
  if (!scene.overlays?.length) return null;
  return (
    <Menu label="Overlays" face={<Glyph name="layers" />} button="tool" opens="below end">
      {[{ id: "", title: "Plain map" }, ...scene.overlays].map(({ id, title }) => (
        <button
          type="button"
          key={id}
          aria-pressed={id === overlayId.value}
          onClick={() => (overlayId.value = id)}
        >
          {title}
        </button>
      ))}
    </Menu>
  );
}

export function TopBar() {
  const table = useTable();
  const { scene, session, sheet, side } = table;
  const { date, phase, phases = [] } = scene;
  const unread = table.friends.unread.value;
  const active = table.leading;
  const page = scene.pages?.find(({ nation }) => nation === active?.id);
  const show = (wanted: Sheet) => () => (sheet.value = wanted);
  return (
    <header class="topbar">
      <Menu label="Game menu" face={<Glyph name="menu" />} button="tool" opens="below">
        <h4>{session.info.name}</h4>
        <button type="button" onClick={show({ kind: "seats" })}>
          Players and bots
        </button>
        <FriendsMenu />
        <TableMenu />
        <button type="button" onClick={show({ kind: "guide" })}>
          How to win
        </button>
        {table.coach.dismissed && (
          <button type="button" onClick={() => table.coach.turn(true)}>
            Call the coach back
          </button>
        )}
        <button type="button" onClick={show({ kind: "rules", id: "" })}>
          Rules
        </button>
        <button type="button" onClick={show({ kind: "help" })}>
          Help and keys
        </button>
        <button type="button" onClick={show({ kind: "settings" })}>
          Settings
        </button>
        <a href="#/">Leave (the game is kept)</a>
      </Menu>
      {session.info.origin && <span class="what-if">What if</span>}
      <h1>{date}</h1>
      <h2 class="unseen">{phase}</h2>
      {active && (
        <button
          type="button"
          class="active-nation"
          disabled={!page}
          style={filled(active.colour)}
          onClick={show({ kind: "page", id: page?.id ?? "" })}
        >
          <Emblem path={table.livery(active.id).emblem} />
          <b>{active.name}</b>
          {Object.entries(active.figures ?? {})
            .slice(0, 2)
            .map(([name, figure]) => (
              <span key={name}>
                {capitalised(name)} <b>{figure}</b>
              </span>
            ))}
        </button>
      )}
      <ol class="phases">
        {(phases.includes(phase) ? phases : [phase]).map((each) => (
          <li key={each} aria-current={each === phase ? "step" : undefined}>
            {each}
          </li>
        ))}
      </ol>
      <Tool glyph="find" label="Find a zone" onClick={show({ kind: "find" })} />
      <Overlays />
      <span class="wide-only">
        <Tool glyph="book" label="Rules" onClick={show({ kind: "rules", id: "" })} />
      </span>
      <span class="unread">
        <Tool
          glyph="log"
          label="Log and standings"
          pressed={!!side.value}
          onClick={() => table.toggleSide()}
        />
        {unread > 0 && (
          <small class="badge" title="New messages">
            {unread}
          </small>
        )}
      </span>
    </header>
  );
}

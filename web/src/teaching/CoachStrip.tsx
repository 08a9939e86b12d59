import { useTable } from "../game/table";
import { isRepeat } from "../ui/clicks";
import { Tool } from "../ui/Glyph";
import { Pointer } from "./Pointer";
import "./teaching.css";

const WAITING = "The others are making their moves. The log keeps all that they do.";

function Chapters({ chapters, chapter }: { chapters: string[]; chapter?: string }) {
  const place = chapters.indexOf(chapter ?? "");
  return (
    <ol class="chapters" aria-label="Your first turn">
      {chapters.map((each, at) => (
        <li
          key={each}
          class={at < place ? "done" : ""}
          aria-current={at === place ? "step" : undefined}
        >
          <span>{each}</span>
        </li>
      ))}
    </ol>
  );
}

/** What this step is for and what to press, just above the bar of commands. */
export function CoachStrip() {
  const table = useTable();
  const { coach, session, sheet } = table;
  const said = coach.said.value;
  if (!coach.on.value || !said || session.browsing.value) return null;
  const { chapters, chapter, text, welcome, over } = said;
  const gesture = coach.gesture.value;
  const waiting = !!session.replaying.value || !said.action;
  const stage = coach.welcoming.value ? "welcome" : over ? "over" : gesture ? "step" : "waiting";
  const words = { welcome, over: text, step: text, waiting: waiting ? WAITING : text }[stage];
  return (
    <aside class="coach" aria-label="Coach" data-stage={stage}>
      <header>
        {stage === "welcome" || stage === "over" ? (
          <h2>{over ? "Well played" : "Your first turn"}</h2>
        ) : (
          <Chapters chapters={chapters} chapter={chapter} />
        )}
      </header>
      <p class="prose" aria-live="polite">
        {words}
      </p>
      <div class="doing">
        {(stage === "step" || stage === "waiting") && (
          <>
            <b aria-live="polite">
              {gesture?.words}{" "}
              {gesture?.zone && (
                <button
                  type="button"
                  class="link"
                  onClick={() => table.point([gesture.zone ?? ""])}
                >
                  Where?
                </button>
              )}
            </b>
            <button
              type="button"
              class="button"
              disabled={!gesture}
              onClick={(event) => isRepeat(event) || coach.perform()}
            >
              Do it for me
            </button>
          </>
        )}
        {(stage === "welcome" || stage === "over") && (
          <button type="button" class="button" onClick={() => (sheet.value = { kind: "guide" })}>
            How to win
          </button>
        )}
        {stage === "welcome" && (
          <button type="button" class="button primary" onClick={() => (coach.begun.value = true)}>
            Begin
          </button>
        )}
        {stage === "over" && (
          <button type="button" class="button primary" onClick={() => coach.finish()}>
            Play on
          </button>
        )}
      </div>
      <Tool
        glyph="close"
        label="Send the coach away"
        onClick={() => (over ? coach.finish() : coach.turn(false))}
      />
      {gesture && <Pointer gesture={gesture} />}
    </aside>
  );
}

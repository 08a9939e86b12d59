import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Caution } from "../api/types";
import { Dialog } from "./Dialog";
import { preference } from "./preferences";

interface Question {
  /** Those with a topic can be turned off. */
  cautions: Caution[];
  accept: string;
}

/** Each kind of warning that this browser has met, and whether it is on. */
const kinds = preference<Record<string, boolean>>("warnings", {});
const asked = signal<(Question & { settle(accepted: boolean): void }) | null>(null);

// A question is about the page on which it was asked.
addEventListener("hashchange", () => {
  asked.value?.settle(false);
  asked.value = null;
});

function turn(topic: string, on: boolean): void {
  kinds.value = { ...kinds.value, [topic]: on };
}

/** Whether the player goes on in spite of those of the warnings that are on. */
export function heeded(all: Caution[], accept: string): Promise<boolean> {
  const cautions = all.filter(({ topic }) => kinds.value[topic] !== false);
  if (!cautions.length) return Promise.resolve(true);
  for (const { topic } of cautions) if (topic) turn(topic, true);
  asked.value?.settle(false);
  return new Promise((settle) => {
    asked.value = { cautions, accept, settle };
  });
}

export const confirmed = ({ text, accept }: { text: string; accept: string }): Promise<boolean> =>
  heeded([{ topic: "", text }], accept);

export function Confirmation() {
  const [muted, setMuted] = useState<Record<string, boolean>>({});
  if (!asked.value) return null;
  const { cautions, accept, settle } = asked.value;
  const close = (accepted: boolean) => {
    for (const topic in muted) turn(topic, !muted[topic]);
    asked.value = null;
    setMuted({});
    settle(accepted);
  };
  const title = (cautions.length === 1 && cautions[0]?.topic) || "Are you sure?";
  return (
    <Dialog title={title} kind="warning" onClose={() => close(false)}>
      {cautions.map(({ topic, text }) => (
        <div key={text}>
          <p class="prose">{text}</p>
          {topic && (
            <label class="row soft">
              <input
                type="checkbox"
                checked={!!muted[topic]}
                onChange={() => setMuted({ ...muted, [topic]: !muted[topic] })}
              />
              Do not warn me of this again
            </label>
          )}
        </div>
      ))}
      <div class="row closing">
        <button type="button" class="button" onClick={() => close(false)}>
          Go back
        </button>
        <button type="button" class="button primary" data-first onClick={() => close(true)}>
          {accept}
        </button>
      </div>
    </Dialog>
  );
}

export function WarningSettings() {
  const met = Object.entries(kinds.value).sort();
  if (!met.length) return null;
  return (
    <fieldset class="row" aria-label="Warnings">
      <b>Warn me of</b>
      {met.map(([topic, on]) => (
        <label key={topic} class="row">
          <input type="checkbox" checked={on} onChange={() => turn(topic, !on)} />
          {topic}
        </label>
      ))}
    </fieldset>
  );
}

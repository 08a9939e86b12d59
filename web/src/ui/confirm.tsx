import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { Dialog } from "./Dialog";
import { mutedWarnings } from "./preferences";

interface Warning {
  text: string;
  accept: string;
  /** A name under which the player may turn this warning off. */
  topic?: string;
}

const asked = signal<(Warning & { settle(accepted: boolean): void }) | null>(null);

export function confirmed(warning: Warning): Promise<boolean> {
  if (warning.topic && mutedWarnings.value.includes(warning.topic)) return Promise.resolve(true);
  asked.value?.settle(false);
  return new Promise((settle) => {
    asked.value = { ...warning, settle };
  });
}

export function Confirmation() {
  const [mute, setMute] = useState(false);
  if (!asked.value) return null;
  const { text, accept, topic, settle } = asked.value;
  const close = (accepted: boolean) => {
    if (accepted && mute && topic) mutedWarnings.value = [...mutedWarnings.value, topic];
    asked.value = null;
    setMute(false);
    settle(accepted);
  };
  return (
    <Dialog title="Are you sure?" kind="warning" onClose={() => close(false)}>
      <p class="prose">{text}</p>
      {topic && (
        <label class="row soft">
          <input type="checkbox" checked={mute} onChange={() => setMute(!mute)} />
          Do not warn me of this again
        </label>
      )}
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

import { WarningSettings } from "../ui/confirm";
import { type Closable, Dialog } from "../ui/Dialog";
import { named, Picker } from "../ui/Picker";
import { PACES, pace } from "../ui/preferences";
import { THEMES, theme } from "./theme";

export function PaceChoice() {
  return (
    <Picker
      label="Pace of the bots' moves"
      choices={named(Object.keys(PACES) as (keyof typeof PACES)[])}
      picked={pace.value}
      onPick={(name) => (pace.value = name)}
    />
  );
}

/** What this browser remembers, for all its games. */
export function Settings({ onClose }: Closable) {
  return (
    <Dialog title="Settings" onClose={onClose}>
      <div class="setting">
        <b>Theme</b>
        <Picker
          label="Theme"
          choices={named(THEMES)}
          picked={theme.value}
          onPick={(name) => (theme.value = name)}
        />
      </div>
      <div class="setting">
        <b>Bots' moves</b>
        <PaceChoice />
      </div>
      <WarningSettings />
    </Dialog>
  );
}

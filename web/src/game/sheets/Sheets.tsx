import { RuleBook } from "../../rules/RuleBook";
import { Settings } from "../../settings/Settings";
import { HowToWinThisGame } from "../../teaching/HowToWin";
import { Dialog } from "../../ui/Dialog";
import { useTable } from "../table";
import { Find } from "./Find";
import { Help } from "./Help";
import { PageSheet } from "./PageSheet";
import { Players } from "./Players";

/** Whichever paper the player has picked up to read. */
export function Sheets() {
  const { sheet, session } = useTable();
  const shown = sheet.value;
  const close = () => {
    if (sheet.value?.kind === shown?.kind) sheet.value = null;
  };
  switch (shown?.kind) {
    case "find":
      return <Find onClose={close} />;
    case "page":
      return <PageSheet id={shown.id} onClose={close} />;
    case "seats":
      return <Players onClose={close} />;
    case "guide":
      return <HowToWinThisGame onClose={close} />;
    case "help":
      return <Help onClose={close} />;
    case "settings":
      return <Settings onClose={close} />;
    case "rules":
      return (
        <Dialog title="Rules" kind="wide tall" onClose={close}>
          <RuleBook scenario={session.info.scenario.id} cited={shown.id} />
        </Dialog>
      );
    default:
      return null;
  }
}

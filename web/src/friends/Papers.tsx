import { request } from "../api/http";
import { useTable } from "../game/table";
import { exportGame } from "../lobby/exporting";
import { visit } from "../shell/address";
import { confirmed } from "../ui/confirm";
import { Dialog } from "../ui/Dialog";
import type { Paper } from "./friends";
import { Invite } from "./Invite";
import { Luck } from "./Luck";
import { StandingOrders } from "./StandingOrders";
import { TurnSummary } from "./TurnSummary";

const PAPERS = {
  invite: { title: "Invite friends", Content: Invite },
  orders: { title: "Standing orders and notices", Content: StandingOrders },
  summary: { title: "Turn summary", Content: TurnSummary },
  luck: { title: "Dice and luck", Content: Luck },
};

export function Papers() {
  const { paper } = useTable().friends;
  if (!paper.value) return null;
  const { title, Content } = PAPERS[paper.value];
  return (
    <Dialog title={title} kind="wide" onClose={() => (paper.value = null)}>
      <Content />
    </Dialog>
  );
}

export function PaperButton({ paper }: { paper: Paper }) {
  const { friends } = useTable();
  return (
    <button type="button" onClick={() => (friends.paper.value = paper)}>
      {PAPERS[paper].title}
    </button>
  );
}

/** The game menu's entries for friends, history and trust. */
export function FriendsMenu() {
  const { friends, session } = useTable();
  const { id, name, origin } = session.info;
  const { host, may_invite: mayInvite, seats = [] } = friends.room.value ?? {};
  const exportIt = () =>
    friends.shared.value && !session.ended ? friends.ask("export") : exportGame(id, session.ended);
  const discard = async () => {
    if (await confirmed({ text: `“${name}” will be deleted for good.`, accept: "Delete" }))
      await request(`/api/games/${id}`, undefined, "DELETE").then(
        () => visit(`game/${origin}`),
        (thrown) => session.report(thrown),
      );
  };
  return (
    <>
      {mayInvite && <PaperButton paper="invite" />}
      {session.seat && !session.ended && <PaperButton paper="orders" />}
      <button type="button" onClick={() => session.lookBack(session.view.value.version)}>
        History and what-ifs
      </button>
      <PaperButton paper="summary" />
      <PaperButton paper="luck" />
      {(host || seats.length > 0 || session.ended) && (
        <button type="button" onClick={exportIt}>
          Export a save file
        </button>
      )}
      {origin && <a href={`#/game/${origin}`}>Back to the real game</a>}
      {origin && host && (
        <button type="button" onClick={discard}>
          Delete this what-if
        </button>
      )}
    </>
  );
}

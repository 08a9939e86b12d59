import { useState } from "preact/hooks";
import type { Decision } from "../../api/types";
import { Fold } from "../../ui/Glyph";
import { Cite } from "../panels/parts";
import { useTable } from "../table";

export function Replies({ decision: { seat, id } }: { decision: Decision }) {
  const { session } = useTable();
  return (
    <div class="row closing shortcuts">
      {[false, true].map((accept) => (
        <button
          type="button"
          key={accept}
          class="button"
          onClick={() => session.act({ seat, decision: id, answer: { answer: "reply", accept } })}
        >
          {accept ? "Accept" : "Decline"}
        </button>
      ))}
    </div>
  );
}

function Offer({ decision, sender }: { decision: Decision; sender: string }) {
  const table = useTable();
  const [folded, setFolded] = useState(false);
  return (
    <section
      class="panel paper offer"
      aria-label="Offer"
      style={{ "--nation": table.colour(sender) }}
    >
      <header>
        <h3>
          {table.seatName(sender)} to {table.seatName(decision.seat)}
        </h3>
        <Cite rule={decision.rule} />
        <Fold folded={folded} onChange={setFolded} />
      </header>
      {!folded && <p class="telegram">{decision.title}</p>}
      {!folded && <Replies decision={decision} />}
    </section>
  );
}

/** Offers to the seat on screen, and word of those that wait for other people. */
export function Offers() {
  const table = useTable();
  const { session } = table;
  const { offers_for: addressees, seat } = session.view.value;
  const others = session.replaying.value
    ? []
    : addressees.filter((each) => each !== seat && session.people.value.includes(each));
  return (
    <>
      {table.decisions.value.map(
        (decision) =>
          decision.optional &&
          decision.form.form === "agree" && (
            <Offer key={decision.id} decision={decision} sender={decision.form.sender} />
          ),
      )}
      {others.map((other) => (
        <section key={other} class="panel paper offer" style={{ "--nation": table.colour(other) }}>
          <header>
            <h3>An offer for {table.seatName(other)}</h3>
            <button type="button" class="button small" onClick={() => session.visit(other)}>
              Read it
            </button>
          </header>
        </section>
      ))}
    </>
  );
}

import { useState } from "preact/hooks";
import { type Failure, failureOf } from "../api/http";
import type { HandoverQuery } from "../api/types";
import { RuleBook } from "../rules/RuleBook";
import { address } from "../shell/address";
import { confirmed } from "../ui/confirm";
import { Dialog } from "../ui/Dialog";
import { download, FileButton } from "../ui/files";
import { named, Picker } from "../ui/Picker";
import { Group } from "./Fields";
import { Figures } from "./Figures";
import { useHandover } from "./useHandover";
import { Worksheet } from "./Worksheet";
import "./transition.css";

const TABS = ["Form", "Start sheet", "Worksheet"] as const;
const WARTIME = ["events", "turns_of_war"];
const START_AGAIN = "This clears all that you have entered, on the form and the worksheet.";

function saveAs(name: string, text: string) {
  const href = URL.createObjectURL(new Blob([text]));
  download(href, name);
  URL.revokeObjectURL(href);
}

function Transition({ game }: { game: string }) {
  const { handover, form, failure, change, adopt } = useHandover(game);
  const [tab, setTab] = useState<(typeof TABS)[number]>(game ? "Start sheet" : "Form");
  const [cited, cite] = useState("");
  const [refusal, setRefusal] = useState<Failure>();
  const attempt = (query: HandoverQuery) =>
    adopt(query).then(
      () => setRefusal(undefined),
      (thrown) => setRefusal(failureOf(thrown)),
    );
  const fault = refusal ?? failure;
  const notice = fault && (
    <p class="fault" role="alert">
      {fault.message}{" "}
      {fault.rule && (
        <button type="button" class="link" onClick={() => cite(fault.rule)}>
          Read the rule
        </button>
      )}
    </p>
  );
  if (!handover || !form) return notice ?? null;
  const { fields, sheets, csv, form_text } = handover;
  const prewar = fields.fields?.filter(({ key }) => !WARTIME.includes(key));
  const kinds = fields.fields?.find(({ key }) => key === "events")?.fields ?? [];
  const saves = {
    "Save CSV": () => saveAs("start-sheet.csv", csv),
    "Save JSON": () => saveAs("start-sheet.json", JSON.stringify(sheets, null, 1)),
    "Save the form": () => saveAs("gathering-storm-form.toml", form_text),
    Print: () => print(),
  };
  return (
    <div class="transition">
      <h1>From Gathering Storm to A World at War</h1>
      <p class="prose soft">
        {game ? "From your finished game. " : "Fill in the form after a game on a real table. "}
        Each figure names its rule: <i>published</i> in the errata, <i>reported</i> in public, or a{" "}
        <i>house</i> design of ours.
      </p>
      <div class="row toolbar unprinted">
        <Picker
          label="Sheet"
          choices={named(TABS)}
          picked={tab}
          onPick={(each) => {
            setTab(each);
            setRefusal(undefined);
          }}
        />
        {Object.entries(saves).map(([label, save]) => (
          <button
            type="button"
            class="button small"
            key={label}
            disabled={!!failure}
            onClick={save}
          >
            {label}
          </button>
        ))}
        <FileButton
          look="button small"
          onChoose={async ([file]) => attempt({ text: await file.text() })}
        >
          Open a form
        </FileButton>
        <button
          type="button"
          class="link"
          onClick={async () =>
            (await confirmed({ text: START_AGAIN, accept: "Clear" })) && attempt({})
          }
        >
          Start again
        </button>
        {game && <a href={`#/game/${game}`}>Back to the game</a>}
      </div>
      {notice}
      {tab === "Form" && (
        <Group field={{ ...fields, fields: prewar }} value={form} onChange={change} folded />
      )}
      {tab !== "Form" && failure && (
        <p class="prose">Put that right on the form to see this sheet.</p>
      )}
      {tab === "Start sheet" && !failure && <Figures figures={sheets.start_sheet} cite={cite} />}
      {tab === "Worksheet" && !failure && (
        <Worksheet
          kinds={kinds}
          form={form}
          figures={sheets.worksheet}
          cite={cite}
          propose={(next) => attempt({ form: next })}
        />
      )}
      {cited && (
        <Dialog title="Rules" onClose={() => cite("")}>
          <RuleBook scenario="gathering-storm" cited={cited} />
        </Dialog>
      )}
    </div>
  );
}

export function TransitionPage() {
  const game = address.value[1] ?? "";
  return <Transition key={game} game={game} />;
}

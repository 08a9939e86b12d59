import { useState } from "preact/hooks";
import { failureOf, request } from "../api/http";
import type { AddedScenario, Addition, Listing, Maps } from "../api/types";
import { Picture } from "../lobby/Picture";
import { SetUp } from "../lobby/SetUp";
import { confirmed } from "../ui/confirm";
import { FileButton } from "../ui/files";
import { Tool } from "../ui/Glyph";
import { useFetched } from "../ui/useFetched";
import { listed } from "../ui/words";
import { sendFolder, sendZip } from "./sending";
import "./maps.css";

interface AddedProps {
  added: AddedScenario;
  listing: Listing;
  onRemove(): void;
}

function Added({ added, listing, onRemove }: AddedProps) {
  const [setting, setSetting] = useState(false);
  const { id, title, territories, connections, unsupported } = added;
  return (
    <li data-scenario={id}>
      <Picture scenario={listing.scenario} />
      <div class="about">
        <h3>{title}</h3>
        <small class="eyebrow">
          {territories} territories · {connections} connections
        </small>
        <p>{unsupported.length ? "Maproom does not enforce:" : "All its rules are enforced."}</p>
        <ul class="unenforced">
          {unsupported.map((name) => (
            <li key={name}>{name}</li>
          ))}
        </ul>
        <div class="row">
          <button type="button" class="button primary" onClick={() => setSetting(true)}>
            Play…
          </button>
          <Tool glyph="bin" label={`Remove ${title}`} onClick={onRemove} />
        </div>
      </div>
      {setting && <SetUp listing={listing} onClose={() => setSetting(false)} />}
    </li>
  );
}

export function MapsPage() {
  const [changes, setChanges] = useState(0);
  const [busy, setBusy] = useState(false);
  const [news, setNews] = useState("");
  const [faults, setFaults] = useState<string[]>([]);
  const [fresh, setFresh] = useState<string[]>([]);
  const { value: [maps, listings] = [], failure } = useFetched(
    () => Promise.all([request<Maps>("/api/maps"), request<Listing[]>("/api/scenarios")]),
    [changes],
  );
  const attempt = async (work: () => Promise<void>) => {
    setBusy(true);
    setFaults([]);
    await work().catch((thrown) => {
      setNews("");
      setFaults([failureOf(thrown).message]);
    });
    setBusy(false);
    setChanges((count) => count + 1);
  };
  const add = (send: () => Promise<Addition>) =>
    attempt(async () => {
      setNews("Reading the map…");
      const { scenarios, passed_over } = await send();
      setFresh(scenarios.map(({ id }) => id));
      setNews(`Added ${listed(scenarios.map(({ title }) => title))}.`);
      setFaults(passed_over.map((reason) => `Not added: ${reason}`));
    });
  const remove = async ({ id, title }: AddedScenario) => {
    const text = `“${title}” will be taken off the list. Games already started are kept.`;
    if (!(await confirmed({ text, accept: "Remove" }))) return;
    await attempt(async () => {
      await request(`/api/maps/${id}`, undefined, "DELETE");
      setNews(`Removed ${title}.`);
    });
  };
  const newestFirst = maps?.added.toSorted((a, b) => +fresh.includes(b.id) - +fresh.includes(a.id));
  return (
    <div class="maps">
      <h1>TripleA maps</h1>
      <p class="prose">
        Axis & Allies is played on the maps that you have for TripleA. Give Maproom a map's zip or
        folder, and each of its games joins the start page. Only its rules and outlines are read.
      </p>
      <p class="soft">
        TripleA keeps the maps that it has downloaded in <code>triplea/downloadedMaps</code>, in
        your home folder.
      </p>
      <fieldset class="row" disabled={busy}>
        <FileButton
          look="button primary"
          accept=".zip"
          onChoose={([file]) => add(() => sendZip(file))}
        >
          Add a zip…
        </FileButton>
        <FileButton look="button" folder onChoose={(files) => add(() => sendFolder(files))}>
          Add a folder…
        </FileButton>
      </fieldset>
      {!!maps?.downloaded.length && (
        <section>
          <h2>In TripleA's download folder</h2>
          <fieldset class="row" disabled={busy}>
            {maps.downloaded.map((name) => (
              <button
                type="button"
                key={name}
                class="button small"
                onClick={() => add(() => request("/api/maps/downloaded", name))}
              >
                Add {name.replace(/(-master)?(\.zip)?$/i, "").replaceAll("_", " ")}
              </button>
            ))}
          </fieldset>
        </section>
      )}
      <p role="status">{news}</p>
      {[...faults, ...(failure ? [failure.message] : [])].map((fault) => (
        <p key={fault} class="fault" role="alert">
          {fault}
        </p>
      ))}
      <ul class="added">
        {newestFirst?.map((added) => {
          const listing = listings?.find(({ scenario }) => scenario.id === added.id);
          return (
            listing && (
              <Added
                key={added.id}
                added={added}
                listing={listing}
                onRemove={() => remove(added)}
              />
            )
          );
        })}
      </ul>
    </div>
  );
}

import { useState } from "preact/hooks";
import { request, withQuery } from "../api/http";
import type { Listing, Rule } from "../api/types";
import { groupBy } from "../ui/lists";
import { Picker } from "../ui/Picker";
import { useFetched } from "../ui/useFetched";
import { matches, plain } from "../ui/words";

const STANDINGS: Record<Rule["standing"], string> = {
  published: "From the publisher's text, in our words",
  reported: "From public accounts of the game",
  house: "Our own design, where the sources are silent",
};

const loaded: Record<string, Rule[]> = {};

async function loadRules(scenario: string): Promise<Rule[]> {
  loaded[scenario] ??= await request<Rule[]>(withQuery("/api/rules", { scenario }));
  return loaded[scenario];
}

function Entry({ rule }: { rule: Rule }) {
  return (
    <article class="rule">
      <div class="row">
        <h4>{rule.title}</h4>
        <span class={`standing ${rule.standing}`} title={STANDINGS[rule.standing]}>
          {rule.standing}
        </span>
        <small class="soft">{rule.id}</small>
      </div>
      <p class="prose">{rule.text}</p>
    </article>
  );
}

/** A game's rules to search or browse, with the one that was cited on top. */
export function RuleBook({ scenario, cited = "" }: { scenario: string; cited?: string }) {
  const { value: rules = [], failure } = useFetched(() => loadRules(scenario), [scenario]);
  const [query, setQuery] = useState("");
  const searching = plain(query) !== "";
  const first = rules.find(({ id }) => id === cited);
  const found = rules
    .filter((rule) => searching && matches(Object.values(rule).join(" "), query))
    .sort((a, b) => Number(matches(b.title, query)) - Number(matches(a.title, query)));
  return (
    <div class="rulebook">
      {first && !searching && (
        <div class="cited">
          <Entry rule={first} />
          <small class="soft">{STANDINGS[first.standing]}.</small>
        </div>
      )}
      <input
        type="search"
        aria-label="Search the rules"
        placeholder={`Search ${rules.length || "the"} rules`}
        data-first={cited ? undefined : true}
        value={query}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
      />
      {failure && <p class="fault">{failure.message}</p>}
      {searching && !found.length && <p class="soft">No rule has those words.</p>}
      {searching
        ? found.map((rule) => <Entry key={rule.id} rule={rule} />)
        : groupBy(rules, ({ chapter }) => chapter).map(([chapter, own]) => (
            <details key={chapter}>
              <summary>
                <h3>{chapter || "Rules"}</h3>
                <small class="soft">{own.length}</small>
              </summary>
              {own.map((rule) => (
                <Entry key={rule.id} rule={rule} />
              ))}
            </details>
          ))}
      <dl class="standings-key">
        {Object.entries(STANDINGS).map(([standing, meaning]) => (
          <div key={standing} class="row">
            <dt class={`standing ${standing}`}>{standing}</dt>
            <dd class="soft">{meaning}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function RulesPage() {
  const { value = [], failure } = useFetched(() => request<Listing[]>("/api/scenarios"), []);
  const [chosen, setChosen] = useState("");
  const boxes = groupBy(value, ({ box }) => box).map(
    ([box, own]) => [own[0]?.scenario.id ?? "", box] as const,
  );
  const scenario = chosen || (boxes[0]?.[0] ?? "");
  return (
    <div class="rulebook">
      <h1>Rules</h1>
      {failure && <p class="fault">{failure.message}</p>}
      <Picker label="Game" look="tabs" choices={boxes} picked={scenario} onPick={setChosen} />
      {scenario && <RuleBook scenario={scenario} />}
    </div>
  );
}

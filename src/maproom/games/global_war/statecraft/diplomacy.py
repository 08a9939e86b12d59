"""Courting neutrals for their harbours and their trade."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Counts, Item, Limit, Tally
from maproom.engine.prompts import Prompt
from maproom.engine.scene import Row, Section
from maproom.engine.state import Record
from maproom.games.global_war.economy.plants import major_factories
from maproom.games.global_war.hooks import Hooks, Income
from maproom.games.global_war.state import PRODUCTION
from maproom.games.global_war.war import War

RULES = Hooks()

SUCCEEDS_AT = 2
STAGES = ("being courted", "opens its harbours", "opens its harbours, and pays 1 IPP a turn")
WON = len(STAGES) - 1


class Embassies(Record, tag="gw.embassies"):
    courted: dict[str, dict[str, int]] = {}
    """For each major, its successes with each neutral that it courts."""


def courted(war: War, nation: str) -> dict[str, int]:
    stages = war.state.read(Embassies).courted.get(nation, {})
    return {minor: stage for minor, stage in stages.items() if war.relations.is_neutral(minor)}


def envoys(war: War, nation: str) -> int:
    """One for each undamaged major factory of a major at war with a major."""
    at_war = nation in war.relations.majors and war.relations.fights_a_major(nation)
    return major_factories(war, nation) if at_war else 0


def _within_reach(war: War) -> list[str]:
    owners = (war.owner(near) for zone in war.state.supplied for near in war.map.by_air[zone])
    return [
        owner
        for owner in dict.fromkeys(owners)
        if owner and war.relations.is_neutral(owner) and not war.data.nations[owner].warlord
    ]


@RULES.orders
def choose_whom_to_court(war: War, nation: str) -> Iterable[Prompt]:
    if war.state.phase != PRODUCTION or nation != war.leader or not (most := envoys(war, nation)):
        return
    stages = courted(war, nation)
    items = tuple(
        Item(
            minor,
            war.name(minor),
            1,
            "flag",
            minor,
            STAGES[stages[minor]] if minor in stages else "",
        )
        for minor in sorted({*stages, *_within_reach(war)})
    )
    limit = Limit("Neutrals", {item.id: 1 for item in items}, most)
    form = Counts(items, (limit,), dict.fromkeys(list(stages)[:most], 1))
    hint = "Each is rolled for every turn, free, at 2. A neutral that you drop forgets you."
    ask = war.ask(nation, "diplomacy", "Court neutrals", "GW-diplomacy", hint)
    if items:
        yield ask.counts(form, partial(_court, war, nation))


def _court(war: War, nation: str, chosen: Tally) -> None:
    stages = courted(war, nation)
    war.state.edit(Embassies).courted[nation] = {minor: stages.get(minor, 0) for minor in chosen}


@RULES.at_end_of(PRODUCTION)
def envoys_try(war: War) -> None:
    nation = war.leader
    if stages := courted(war, nation):
        reach = _within_reach(war)
        for minor, stage in list(stages.items())[: envoys(war, nation)]:
            if stage < WON and minor in reach:
                roll = war.d12(nation, "Diplomacy", SUCCEEDS_AT)
                war.state.edit(Embassies).courted[nation][minor] += roll.hits
                result = STAGES[stage + 1] if roll.hits else "is unmoved"
                text = f"{war.name(nation)} courts {war.name(minor)}, which {result}."
                war.log(text, "GW-diplomacy", kind="dice", nation=nation, rolls=(roll,))
    if war.has(nation, "logistics"):
        _undercut(war, nation)


def _undercut(war: War, nation: str) -> None:
    """Improved Logistics gives one roll against the best placed rival."""
    side = war.relations.side
    gains = [
        (stage, rival, minor)
        for rival in war.powers
        if side(rival) != side(nation)
        for minor, stage in courted(war, rival).items()
        if stage
    ]
    if gains:
        _, rival, minor = max(gains)
        roll = war.d12(nation, "Diplomacy", SUCCEEDS_AT)
        if roll.hits:
            war.state.edit(Embassies).courted[rival][minor] = 0
        verb = "turns" if roll.hits else "fails to turn"
        text = f"{war.name(nation)} {verb} {war.name(minor)} away from {war.name(rival)}."
        war.log(text, "GW-diplomacy", kind="dice", nation=nation, rolls=(roll,))


@RULES.supply_hosts
def friendly_harbours(war: War, nation: str) -> Iterable[str]:
    return [minor for minor, stage in courted(war, war.relations.head(nation)).items() if stage]


@RULES.income
def friendly_trade(war: War, nation: str) -> Iterable[Income]:
    for minor, stage in courted(war, nation).items():
        if stage == WON:
            yield Income(f"Trade with {war.name(minor)}", 1, "GW-diplomacy")


@RULES.nation_page
def neutrals_courted(war: War, nation: str) -> Iterable[Section]:
    rows = [Row((war.name(m), STAGES[stage]), m) for m, stage in courted(war, nation).items()]
    yield Section("Diplomacy", rows=tuple(rows), rule="GW-diplomacy")

"""Prototypes, the one more roll that each late weapon takes, and the late units' own rules."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.scene import Row, Section
from maproom.engine.wording import listed
from maproom.games.global_war.east_vs_west.sequel import has_opened
from maproom.games.global_war.east_vs_west.weapons.values import values
from maproom.games.global_war.economy.product import cost_of
from maproom.games.global_war.hooks import Hooks, Project
from maproom.games.global_war.research.stages import technologies
from maproom.games.global_war.war import RESEARCH_STAGES, War
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

PROTOTYPE = "prototype"


@RULES.game_begins
def prototypes_are_set_up(war: War) -> None:
    for each in values(war).prototypes.get(war.game.scenario.id, ()):
        unit = Unit(war.state.new_id(), each.kind, each.nation, marks=(PROTOTYPE,))
        war.state.put(each.zone, [unit])
        text = (
            f"{war.name(each.nation)} has a prototype {war.type(unit).name} in "
            f"{war.place(each.zone)}, and can build no more until its research is complete."
        )
        war.log(text, "EVW-9.0", nation=each.nation, zone=each.zone)


@RULES.researched
def prototypes_enter_service(war: War, nation: str, technology: str) -> None:
    for zone, unit in war.state.units_of(*war.relations.force(nation)):
        if PROTOTYPE in unit.marks and technology in war.type(unit).needs:
            war.state.put(zone, [unit.marked(PROTOTYPE, on=False)])


def _lacking(war: War, nation: str, advance: str) -> list[str]:
    return [each for each in values(war).advances[advance].needs if not war.has(nation, each)]


@RULES.projects
def one_more_roll(war: War, nation: str) -> Iterable[Project]:
    if not has_opened(war):
        return
    for id, each in values(war).advances.items():
        if not war.has(nation, id) and not _lacking(war, nation, id):
            target, detail = technologies(war)[each.needs[0]].target, f"One success. {each.about}"
            yield Project(id, each.name, target, detail, each.rule, partial(_gain, war, nation, id))


def _gain(war: War, nation: str, id: str) -> None:
    lead, advance = war.relations.head(nation), values(war).advances[id]
    war.state.research.setdefault(lead, {})[id] = RESEARCH_STAGES
    text = f"{war.name(lead)} develops {advance.name}. {advance.about}."
    war.log(text, advance.rule, kind="news", nation=lead)


@RULES.cost
def late_armor_costs_more(
    war: War, nation: str, kind: str, cost: tuple[int, ...]
) -> tuple[int, ...]:
    if kind != "late-armor":
        return cost
    heavy = cost_of(war, nation, "heavy-armor", war.data.units["heavy-armor"].cost)
    return (sum(heavy) + values(war).late_armor_surcharge,)


@RULES.movement
def long_range_is_counted_in(war: War, unit: Unit, zone: str, moves: int) -> int:
    return moves - ("long-range" in war.type(unit).traits and war.has(unit.nation, "long-range"))


@RULES.nation_page
def late_weapons(war: War, nation: str) -> Iterable[Section]:
    if not has_opened(war) or nation not in war.relations.majors:
        return
    rows = []
    for id, each in values(war).advances.items():
        lacking = [technologies(war)[need].name for need in _lacking(war, nation, id)]
        step = f"Needs {listed(lacking)}" if lacking else "One success away"
        done = war.has(nation, id)
        rows.append(Row((each.name, each.about if done else step), rule=each.rule, done=done))
    yield Section("Late weapons", rows=tuple(rows), rule="EVW-9.0")

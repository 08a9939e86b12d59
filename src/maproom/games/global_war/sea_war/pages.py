"""What players are shown of the war at sea and in the air."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.scene import Line, Link, Marker, Overlay, Row, Section
from maproom.engine.tints import AMBER, GREEN, PURPLE, RED
from maproom.games.global_war.hooks import Hooks, Linked
from maproom.games.global_war.marks import DOCKED, PATROL, RAIDING
from maproom.games.global_war.sea_war import blockade, convoys, kamikaze, standing_orders
from maproom.games.global_war.sea_war.berths import Berths, docked_in
from maproom.games.global_war.tables import Convoy
from maproom.games.global_war.war import War

RULES = Hooks()

LEGEND = {
    "Convoy line": AMBER,
    "Escorted or patrolled": GREEN,
    "Enemy raiders": RED,
    "Line closed": PURPLE,
}
DUTIES = {
    PATROL: ("On patrol", "GW-patrol"),
    RAIDING: ("Raiding", "GW-raiders"),
    DOCKED: ("In dock", "GW-docking"),
}


@RULES.overlays
def convoy_lines(war: War) -> Linked[Overlay]:
    yield Link("convoys", "Convoy lines"), partial(_overlay, war)


def _overlay(war: War) -> Overlay:
    tints: dict[str, str] = {}
    lines = []
    for name, line in sorted(war.data.convoys.items(), key=lambda e: convoys.is_open(war, e[1])):
        label = f"{line.name} ({war.name(line.nation)}): {_state(war, name)}"
        lines.append(Line(line.seas, "convoy", line.nation, label))
        for sea in line.seas:
            if tints.get(sea) != LEGEND["Enemy raiders"]:
                tints[sea] = LEGEND[_meaning(war, line, sea)]
    return Overlay(tints, tuple(lines), LEGEND)


def _meaning(war: War, line: Convoy, sea: str) -> str:
    if not convoys.is_open(war, line):
        return "Line closed"
    enemies = (u for u in war.state.at(sea) if war.relations.at_war(line.nation, u.nation))
    if any(convoys.can_raid(war, sea, unit) for unit in enemies):
        return "Enemy raiders"
    if convoys.escorts_in(war, sea, line.nation) or convoys.patrols_in(war, sea, line.nation):
        return "Escorted or patrolled"
    return "Convoy line"


def _state(war: War, name: str) -> str:
    line = war.data.convoys[name]
    if not convoys.is_open(war, line):
        return "closed"
    return f"{line.cap - convoys.room_on(war, name)} of {line.cap} IPP lost"


@RULES.markers
def harbours_in_use(war: War) -> Iterable[tuple[str, Marker]]:
    for zone in dict.fromkeys(war.state.read(Berths).harbours.values()):
        if ships := [ship for _, ship in docked_in(war, zone)]:
            label = f"In dock: {war.describe(ships)}"
            yield zone, Marker("anchor", label, ships[0].nation, str(len(ships)))


@RULES.nation_page
def sea_and_air(war: War, nation: str) -> Iterable[Section]:
    yield Section("At sea", rows=tuple(_at_sea(war, nation)), rule=convoys.RULE)
    if war.relations.enemies(nation) and war.relations.is_head(nation):
        rows = tuple(
            Row((topic.subject, topic.ways[standing_orders.standing_order(war, nation, id)]))
            for id, topic in standing_orders.TOPICS.items()
        )
        text = "Change them from the Orders menu in Production."
        yield Section("Standing orders", text, rows=rows, rule=standing_orders.RULE)


def _at_sea(war: War, nation: str) -> Iterable[Row]:
    for name, line in war.data.convoys.items():
        if line.nation == nation:
            cells = f"{line.name} convoys", _state(war, name)
            yield Row(cells, zone=line.seas[len(line.seas) // 2], rule=convoys.RULE)
    for sea in blockade.blockades(war, nation):
        yield Row((war.place(sea), "blockaded by the enemy"), zone=sea, rule=blockade.RULE)
    for sea in dict.fromkeys(z for z, unit in war.state.units_of(nation) if unit.marks):
        for mark, (duty, rule) in DUTIES.items():
            if units := [u for u in war.state.at(sea) if u.nation == nation and mark in u.marks]:
                yield Row((f"{duty} in {war.place(sea)}", war.describe(units)), zone=sea, rule=rule)
    if nation == kamikaze.JAPAN:
        ready = f"{kamikaze.stock(war)} left; {kamikaze.on_hand(war)} can fly now"
        yield Row(("Kamikaze", ready), rule=kamikaze.RULE)

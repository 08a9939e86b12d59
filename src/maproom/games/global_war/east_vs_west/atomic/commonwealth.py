"""The Commonwealth splits when the bomb beats one of its members."""

from msgspec.structs import replace

from maproom.engine.wording import listed
from maproom.games.global_war.east_vs_west.atomic.values import Arsenals, bombs_of, values
from maproom.games.global_war.sequence import Turn
from maproom.games.global_war.war import War

WEST, EAST = "britain", "fec"


def split_commonwealth(war: War, loser: str) -> None:
    state, force = war.state, war.relations.force(loser)
    survivors = [member for member in force if member != loser]
    if WEST in force and EAST in force:
        _draw_the_line(war)
    _hand_down(war, force, survivors)
    war.set_politics(forces=tuple(each for each in state.politics.forces if each != force))
    state.order = tuple(part for turn in state.order for part in _apart(turn, force))
    for step in [step for step in state.steps if isinstance(step, Turn)]:
        place = state.steps.index(step)
        state.steps[place : place + 1] = map(Turn, reversed(_apart(step.nations, force)))
    text = f"The Commonwealth splits: {listed(map(war.name, survivors))} fight on alone."
    war.log(text, "EVW-9.1.7.6a", kind="news")


def _apart(turn: tuple[str, ...], force: tuple[str, ...]) -> list[tuple[str, ...]]:
    return [(nation,) for nation in turn] if turn[0] in force else [turn]


def _draw_the_line(war: War) -> None:
    east, state = values(war).east, war.state

    def keeper(zone: str) -> str:
        return EAST if zone in east.zones or war.data.zones[zone].region in east.regions else WEST

    for zone in state.zones_of(WEST, EAST):
        state.owners[zone] = keeper(zone)
    for zone, unit in state.units_of(WEST, EAST):
        state.change(zone, [unit], nation=keeper(zone))
    state.works[:] = [
        replace(work, nation=keeper(work.zone)) if work.nation in (WEST, EAST) else work
        for work in state.works
    ]
    text = "Britain keeps Iran and all to the west; the FEC, India and all to the east."
    war.log(text, "EVW-9.1.7.6b")


def _hand_down(war: War, force: tuple[str, ...], survivors: list[str]) -> None:
    """What was kept under the leader's name becomes each member's own."""
    state, leader = war.state, force[0]
    for member in survivors:
        state.research[member] = dict(state.research.get(leader, {}))
        state.perks[member] = dict(state.perks.get(leader, {}))
    bombs = bombs_of(war, leader)
    state.edit(Arsenals).bombs |= {leader: 0, survivors[0]: bombs}
    for zone in state.zones_of(*survivors):
        for each in war.facilities(zone):
            if each.builder in force:
                war.refit(zone, each, replace(each, builder=war.owner(zone)))

"""The position at the start of a scenario."""

from maproom.games.global_war.geography import Geography
from maproom.games.global_war.sequence import BeginGame
from maproom.games.global_war.state import Facility, Politics, Position, Work, pair
from maproom.games.global_war.tables import Data


def opening_position(data: Data, board: Geography) -> Position:
    setup = data.setup
    powers = [nation for turn in setup.order for nation in turn]
    owners = {zone_id: zone.owner for zone_id, zone in data.zones.items() if not zone.sea}
    income = {nation: setup.income.get(nation, data.nations[nation].income) for nation in powers}
    state = Position(
        date=setup.date,
        order=setup.order,
        active=setup.order[0],
        steps=[BeginGame()],
        owners=owners | setup.owners,
        politics=_politics(data),
        capitals={name: nation.capital for name, nation in data.nations.items() if nation.capital},
        cash={nation: setup.cash.get(nation, income[nation]) for nation in powers},
        peace_income={n: income[n] for n in powers if income[n] < data.nations[n].full_income},
        research={nation: dict(stages) for nation, stages in setup.research.items()},
    )
    for zone in board.in_play:
        _furnish(state, data, zone, powers)
    for nation, hulls in setup.building.items():
        for hull in hulls:
            if nation in powers and hull.zone in board.in_play:
                unpaid = max(0, len(data.units[hull.kind].cost) - hull.paid)
                yards = [f for f in state.facilities.get(hull.zone, ()) if "shipyard" in f.kind]
                seas = yards[0].seas if yards else board.coast[hull.zone]
                state.works.append(Work(state.new_id(), hull.kind, nation, hull.zone, unpaid, seas))
    return state


def _politics(data: Data) -> Politics:
    setup = data.setup
    forces = {nation: force for force in data.forces for nation in force}
    sides = {name: nation.side for name, nation in data.nations.items() if nation.side}
    wars = (
        pair(a, b)
        for one, other in setup.wars
        for a in forces.get(one, (one,))
        for b in forces.get(other, (other,))
    )
    return Politics(
        wars=tuple(dict.fromkeys(wars)),
        sides=tuple((sides | setup.sides).items()),
        patrons=tuple(setup.patrons.items()),
        forces=data.forces,
        majors=tuple(name for name, nation in data.nations.items() if nation.major),
        gone=setup.gone,
        treaties=setup.treaties,
    )


def _furnish(state: Position, data: Data, zone: str, powers: list[str]) -> None:
    printed = data.zones[zone]
    if installed := (*printed.facilities, *data.setup.facilities.get(zone, ())):
        state.facilities[zone] = tuple(
            Facility(state.new_id(), each.kind, printed.owner, each.seas, each.facing)
            for each in installed
        )
    for nation, counts in data.setup.units.get(zone, {}).items():
        # On part of the board, the fleets of nations that take no part are left in the box.
        if not data.setup.zones or nation in powers or not printed.sea:
            for kind, count in counts.items():
                state.add(zone, kind, nation, count)

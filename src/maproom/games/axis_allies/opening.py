"""The opening position."""

from collections.abc import Mapping

from maproom.games.axis_allies.atlas import Atlas
from maproom.games.axis_allies.sequence import BeginGame, NextPhase
from maproom.games.axis_allies.state import Position
from maproom.games.axis_allies.tables import Kind, Map


def opening_position(game: Map, atlas: Atlas, options: Mapping[str, str]) -> Position:
    zones, nations = game.zones.items(), game.nations.items()
    state = Position(
        owners={id: zone.owner for id, zone in zones if zone.owner and not zone.sea},
        cash={id: nation.cash for id, nation in nations},
        techs={id: nation.techs for id, nation in nations if nation.techs},
        researchers={id: nation.researchers for id, nation in nations if nation.researchers},
        shops={id: nation.shop for id, nation in nations if nation.shop},
        bids={id: nation.bid for id, nation in nations if nation.bid},
        kamikaze={id: nation.kamikaze for id, nation in nations if nation.kamikaze},
        kamikaze_zones=tuple(id for id, zone in zones if zone.kamikaze),
        steps=[NextPhase(), BeginGame()],
    )
    if bid := int(options.get("bid", 0)):
        state.bids[f"side:{options['bid-for']}"] = bid
    for each in game.setup:
        kind = game.kinds[each.kind]
        nation = atlas.seats.get(each.nation, each.nation) if kind.move else each.nation
        units = state.add(each.zone, each.kind, nation, each.count)
        if each.damage:
            damage = each.damage if kind.damageable else min(each.damage, kind.lives - 1)
            state.change(each.zone, units, damage=damage)
    for sea in atlas.seas.intersection(state.units):
        _embark(state, game.kinds, sea)
    return state


def _embark(state: Position, kinds: dict[str, Kind], sea: str) -> None:
    """A map does not say which transport holds the troops that start at sea."""
    rooms = {unit.id: kinds[unit.kind].hold for unit in state.at(sea)}
    troops = [unit for unit in state.at(sea) if kinds[unit.kind].domain == "land"]
    for unit in sorted(troops, key=lambda unit: -kinds[unit.kind].size):
        size = kinds[unit.kind].size
        if ship := next((id for id, room in rooms.items() if room >= size > 0), 0):
            rooms[ship] -= size
            state.change(sea, [unit], aboard=ship)

"""Allies' aircraft on the active nation's carriers."""

from maproom.games.axis_allies.movement.decks import deck_of
from maproom.games.axis_allies.war import War


def seat_guests(war: War) -> None:
    """Allies' aircraft go aboard, their own side's carriers first, so that they sail with them."""
    friends = war.friends(war.active)
    for sea in [zone for zone in war.state.units if war.is_sea(zone)]:
        units = [unit for unit in war.state.at(sea) if unit.nation in friends]
        loose = (unit for unit in units if unit.nation != war.active and not unit.aboard)
        planes = [unit for unit in loose if war.domain(unit) == "air"]
        rooms = {u: deck_of(war, u) for u in units if deck_of(war, u)} if planes else {}
        for plane in sorted(planes, key=lambda u: all(s.nation != u.nation for s in rooms)):
            size = war.kind(plane).deck_size
            fit = [ship for ship, room in rooms.items() if room >= size]
            if fit:
                ship = min(fit, key=lambda s: (s.nation != plane.nation, s.nation == war.active))
                rooms[ship] -= size
                if ship.nation == war.active:
                    war.state.change(sea, [plane], aboard=ship.id)
                else:
                    war.use(f"guests:{ship.id}", size)


def unseat_guests(war: War) -> None:
    """Those on a damaged carrier stay below until it is mended."""
    for sea, units in list(war.state.units.items()):
        if planes := [unit for unit in units if unit.aboard and war.domain(unit) == "air"]:
            sound = {unit.id for unit in units if deck_of(war, unit)}
            war.state.change(sea, [plane for plane in planes if plane.aboard in sound], aboard=0)

"""Radiation on the board. East vs West's bombs leave it too, and load these same rules."""

from collections.abc import Iterable

from maproom.engine.scene import Marker
from maproom.games.global_war.going_nuclear.theatre import GlobalTheatre
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.war import War
from maproom.systems.going_nuclear import radiation

RULES = Hooks()


@RULES.zone_value
def irradiated(war: War, zone: str, value: int) -> int:
    return value - radiation.markers_in(war.state, zone, war.state.date)


@RULES.turn_ends
def the_dust_settles(war: War) -> None:
    radiation.settle(GlobalTheatre(war))


@RULES.markers
def blasts_and_radiation(war: War) -> Iterable[tuple[str, Marker]]:
    return radiation.markers(GlobalTheatre(war))

"""What the routes for TripleA maps take and answer."""

from msgspec import Struct

from maproom.games.axis_allies.maps.installed import AddedScenario, Addition

OTHER_BODIES = (Addition,)


class Maps(Struct, frozen=True):
    added: list[AddedScenario]
    downloaded: list[str]
    """The names of the maps in TripleA's download folder."""

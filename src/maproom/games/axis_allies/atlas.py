"""What follows from a map's tables, worked out once."""

import re

from msgspec.structs import replace

from maproom.games.axis_allies.state import COMBAT_MOVE, NONCOMBAT_MOVE
from maproom.games.axis_allies.tables import NOBODY, Canal, Ids, Kind, Map, Stance, Tech, Trigger

IMPROVABLE = ("attack", "defence", "air_attack", "air_defence", "aa_at", "move", "dice")
MOST_REMEMBERED = 256


class Relations:
    """Who is whose friend. The seas belong to "", and land with no owner to NOBODY."""

    def __init__(self, game: Map, shifts: tuple[tuple[str, str, str], ...]) -> None:
        self.ids = {nation: dict(row) for nation, row in game.relations.items()}
        for first, second, stance in shifts:
            self.ids[first][second] = self.ids[second][first] = stance
        self.stances: dict[str, dict[str, Stance]] = {
            nation: {other: game.stances[id] for other, id in row.items()}
            for nation, row in self.ids.items()
        }
        self.enemies, self.friends = self._where("war"), self._where("allied")

    def _where(self, kind: str) -> dict[str, frozenset[str]]:
        return {
            nation: frozenset(other for other, stance in row.items() if stance.kind == kind)
            for nation, row in self.stances.items()
        }

    def fits(self, first: str, second: str, wanted: str) -> bool:
        general = f"any{self.stances[first][second].kind.capitalize()}"
        return wanted in ("any", general, self.ids[first][second])


class Atlas:
    def __init__(self, game: Map) -> None:
        self._game = game
        zones = game.zones
        self.names = {id: _in_a_sentence(zone.name) for id, zone in zones.items()}
        self.seas = frozenset(id for id, zone in zones.items() if zone.sea)
        self.by_air = {
            id: tuple(near for near in zone.neighbours if not zones[near].impassable)
            for id, zone in zones.items()
        }
        self.waters = {
            id: tuple(n for n in near if n in self.seas) for id, near in self.by_air.items()
        }
        self.lands = {
            id: tuple(n for n in near if n not in self.seas) for id, near in self.by_air.items()
        }
        self.canals: dict[tuple[str, str], list[Canal]] = {}
        for canal in game.canals:
            for pair in ((a, b) for a in canal.seas for b in canal.seas if a != b):
                self.canals.setdefault(pair, []).append(canal)
        self.capitals = {n: [id for id, z in zones.items() if z.capital == n] for n in game.nations}
        self.seats = seats_of(game)
        self.neutrals = frozenset(
            id
            for id, n in game.nations.items()
            if id == NOBODY or (n.yields_to and id not in self.seats)
        )
        self.prices = {
            p.kind: p.cost // p.count for shop in reversed(game.shops.values()) for p in shop
        }
        self.ranks = {kind: rank for rank, kind in enumerate(game.kinds)}
        self.moments: dict[str, list[str]] = {}
        for key, trigger in game.triggers.items():
            for each in trigger.when or (_usual_moment(game, trigger),):
                self.moments.setdefault(each, []).append(key)
        self._relations: dict[object, Relations] = {}
        self._kinds: dict[Ids, dict[str, Kind]] = {(): game.kinds}

    def relations(self, shifts: tuple[tuple[str, str, str], ...]) -> Relations:
        if (known := self._relations.get(shifts)) is None:
            if len(self._relations) > MOST_REMEMBERED:
                self._relations.clear()
            known = self._relations[shifts] = Relations(self._game, shifts)
        return known

    def kinds(self, techs: Ids) -> dict[str, Kind]:
        """The kinds of unit, as these technologies improve them."""
        if techs not in self._kinds:
            latest, before = self._game.techs[techs[-1]], self.kinds(techs[:-1])
            self._kinds[techs] = {id: _improved(id, kind, latest) for id, kind in before.items()}
        return self._kinds[techs]


def _in_a_sentence(name: str) -> str:
    """ "7 Sea Zone" is "Sea Zone 7", and "Karelia S.S.R." needs no second full stop as "SSR"."""
    name = re.sub(r"^(\d+) Sea Zone$", r"Sea Zone \1", name)
    return re.sub(r"\b(?:[A-Z]\.){2,}", lambda initials: initials[0].replace(".", ""), name)


def _improved(id: str, kind: Kind, tech: Tech) -> Kind:
    raised = {name: getattr(kind, name) + getattr(tech, name).get(id, 0) for name in IMPROVABLE}
    bombard = kind.attack if id in tech.bombard else kind.bombard
    return replace(kind, blitz=kind.blitz or id in tech.blitz, bombard=bombard, **raised)


def _usual_moment(game: Map, trigger: Trigger) -> str:
    """When a trigger is tested if the map does not say."""
    owner = game.conditions[trigger.condition].nation
    if trigger.victory:
        return "victory"
    if trigger.pays:
        return f"income:{owner}"
    return f"purchase:{owner}" if trigger.shop or trigger.techs else f"{COMBAT_MOVE}:{owner}"


def seats_of(game: Map) -> dict[str, str]:
    """The seat of each nation that has turns, in their order."""
    regular = [phase for phase in game.sequence if phase.nation and not phase.rounds]
    movers = {phase.nation for phase in regular if phase.kind in (COMBAT_MOVE, NONCOMBAT_MOVE)}

    def seat(nation: str) -> str:
        commander = game.nations[nation].commander
        return commander if commander in movers and nation not in movers else nation

    return {phase.nation: seat(phase.nation) for phase in regular}

"""Where a block can go, and why it cannot go elsewhere."""

from collections.abc import Callable, Iterable
from enum import Enum, auto

from maproom.engine.errors import Bar
from maproom.games.conquest.aggression import entry_bar
from maproom.games.conquest.atlas import Links
from maproom.games.conquest.position import Block
from maproom.games.conquest.supply import is_snlf_garrison
from maproom.games.conquest.theatre import Theatre, pair
from maproom.games.conquest.values import JAPAN, NEUTRAL, RUSSIA, SOVIETS

Path = tuple[str, ...]
Ways = dict[str, list[Path]]
"""The areas within reach, each with the shortest path across each of its borders."""


class Ground(Enum):
    """What an area is to one power."""

    FRIENDLY = auto()
    """Its side's land with no enemy in it, or an open sea."""
    VACANT = auto()
    """Enemy land with no enemy in it."""
    HOSTILE = auto()
    FOREIGN = auto()
    """The land of a neutral, or of a rival that is not an enemy."""
    BARRED = auto()


FRIENDLY, VACANT, HOSTILE, FOREIGN, BARRED = Ground


class Survey:
    """The map as one power finds it at this moment. Any change of position outdates it."""

    def __init__(self, play: Theatre, power: str) -> None:
        self.play = play
        self.power = power
        self.side = play.sides[power]
        self.enemies = play.foes(power)
        turn = play.state.turn
        sneak = turn.sneak if turn and turn.faction == self.side else ""
        self.foes = self.enemies | {each for each, side in play.sides.items() if side == sneak}
        self.winter = play.state.phase == "Winter"
        self._grounds: dict[str, Ground] = {}
        self._ways: dict[tuple[str, str], Ways] = {}

    def ground(self, zone: str) -> Ground:
        found = self._grounds.get(zone)
        if found is None:
            found = self._grounds[zone] = self._judge(zone)
        return found

    def _judge(self, zone: str) -> Ground:
        play = self.play
        if self.closed(zone):
            return BARRED
        holder, sea = play.state.holder.get(zone, ""), play.areas[zone].sea
        if holder == NEUTRAL and play.state.armed.get(play.areas[zone].nation) != self.power:
            return FOREIGN
        if any(block.power in self.foes and not block.escaped for block in play.here(zone)):
            return HOSTILE
        if sea or play.sides[holder] == self.side:
            return FRIENDLY
        return VACANT if holder in self.foes else FOREIGN

    def closed(self, zone: str) -> Bar | None:
        """Why the power's blocks may not so much as pass through an area."""
        play, area = self.play, self.play.areas[zone]
        if self.winter and self.side == SOVIETS and area.nation != RUSSIA:
            return Bar("In Winter the Soviets move and fight only inside Russia.", "CNC-winter-3")
        if play.is_proxy(self.power):
            return None if area.china else Bar("Chinese blocks stay in China.", "CC-proxies")
        if area.china and self.power != JAPAN and not play.at_war(self.side, JAPAN):
            rule = "CNC-china-3" if self.power == RUSSIA else "CNC-china-6"
            return Bar(
                "Your own blocks may enter China only while you are at war with Japan.", rule
            )
        return None

    def engaged(self, zone: str) -> bool:
        """Whether a block that leaves this area would be leaving a battle."""
        return any(b.power in self.enemies and not b.escaped for b in self.play.here(zone))

    def air_range(self, kind: str) -> int:
        play = self.play
        known = (play.values.technologies.get(each) for each in play.knows(self.power))
        return max([play.values.units[kind].air, *(each.air_range for each in known if each)])

    def ways(self, kind: str, origin: str) -> Ways:
        """Every way by ordinary or strategic movement. `Planner` says where it may end."""
        if (kind, origin) not in self._ways:
            ways = {} if self.winter and self.side != SOVIETS else self.ordinary(kind, origin)
            self._ways[kind, origin] = self.strategic(kind, origin) | ways
        return self._ways[kind, origin]

    def _modes(self, kind: str) -> list[tuple[Links, int]]:
        unit, atlas = self.play.values.units[kind], self.play.atlas
        if unit.branch == "air":
            return [(atlas.by_air, self.air_range(kind))]
        overland = atlas.by_land if unit.branch == "ground" else atlas.by_coast
        return [(overland, unit.land), (atlas.by_sea, unit.sea)]

    def ordinary(self, kind: str, origin: str) -> Ways:
        branch, ways = self.play.values.units[kind].branch, Ways()
        slips_away = branch in ("air", "submarine")
        pinned = self.engaged(origin) and not slips_away
        for links, reach in self._modes(kind):

            def enters(zone: str, first: bool) -> bool:
                ground = self.ground(zone)
                return ground is FRIENDLY if first and pinned else ground is not BARRED

            def passes(zone: str, links: Links = links) -> bool:
                return self._passes(zone, branch, links is self.play.atlas.by_sea)

            _search(ways, origin, links, reach, enters, passes)
        return ways

    def _passes(self, zone: str, branch: str, sailing: bool) -> bool:
        area, ground = self.play.areas[zone], self.ground(zone)
        if branch == "air":
            return ground is not FOREIGN or area.passage
        if area.sea:
            return branch == "submarine" or not self.engaged(zone)
        if sailing:
            return area.passage and ground in (FRIENDLY, FOREIGN)
        return ground in (FRIENDLY, VACANT)

    def strategic(self, kind: str, origin: str) -> Ways:
        play, ways = self.play, Ways()
        flies = play.values.units[kind].branch == "air"
        if self.engaged(origin) or (flies and play.areas[origin].sea):
            return ways

        def enters(zone: str, first: bool) -> bool:
            if self.ground(zone) is not FRIENDLY:
                return False
            return not any(block.escaped and block.power in self.foes for block in play.here(zone))

        for links, reach in self._modes(kind):

            def passes(zone: str, links: Links = links) -> bool:
                area = play.areas[zone]
                return links is not play.atlas.by_sea or area.sea or area.passage

            _search(ways, origin, links, 2 * reach, enters, passes)
        return {to: paths for to, paths in ways.items() if not (flies and play.areas[to].sea)}


def _search(
    ways: Ways,
    origin: str,
    links: Links,
    reach: int,
    enters: Callable[[str, bool], bool],
    passes: Callable[[str], bool],
) -> None:
    by_cost: list[list[Path]] = [[(origin,)], *([] for _ in range(reach))]
    seen = {origin}
    for spent, paths in enumerate(by_cost[:reach]):
        for path in paths:
            for zone, cost in links[path[-1]]:
                if spent + cost > reach or zone in path or not enters(zone, spent == 0):
                    continue
                ways.setdefault(zone, []).append((*path, zone))
                if zone not in seen and passes(zone):
                    seen.add(zone)
                    by_cost[spent + cost].append((*path, zone))


def room_bar(play: Theatre, block: Block, zone: str, company: Iterable[Block]) -> Bar | None:
    """Why a block may not stop among these blocks of its side."""
    company = list(company)
    if play.areas[zone].islet == "single" and company:
        return Bar(f"{play.name(zone)} has room for only one of your blocks.", "CNC-islet-1")
    if is_snlf_garrison(play, block.power, block.kind, zone) and any(
        other.kind == block.kind for other in company
    ):
        return Bar("An island or straits area holds only one SNLF.", "CNC-marines-4")
    return None


def border_key(one: str, other: str) -> str:
    return "|".join(pair(one, other))


class Planner:
    """Checks one move after another, as if each that it allows had been made."""

    def __init__(self, play: Theatre, surveys: dict[str, Survey] | None = None) -> None:
        self.play = play
        self.surveys = {} if surveys is None else surveys
        self.crossings = dict(play.turn.crossings)
        self.arrived: dict[str, list[Block]] = {}

    def survey(self, power: str) -> Survey:
        if power not in self.surveys:
            self.surveys[power] = Survey(self.play, power)
        return self.surveys[power]

    def admit(self, block: Block, origin: str, to: str) -> tuple[Path, None] | tuple[None, Bar]:
        """The path that the block would take, or why there is none."""
        play, survey = self.play, self.survey(block.power)
        if to not in play.areas:
            return None, Bar("That area is not in play.", "CNC-rising-sun-1")
        company = play.force(survey.side, to) + self.arrived.get(to, [])
        bar = (
            survey.closed(to)
            or self._turn_bar(survey, origin, to)
            or self._unit_bar(survey, block, origin, to, company)
            or room_bar(play, block, to, company)
        )
        if bar:
            return None, bar
        paths = survey.ways(block.kind, origin).get(to)
        if not paths:
            return None, self._out_of_reach(survey, block, origin, to)
        for path in paths:
            borders = self._counted_borders(survey, path) if play.is_ground(block) else []
            if all(self.crossings.get(border_key(*b), 0) < play.atlas.limit(*b) for b in borders):
                for key in (border_key(*border) for border in borders):
                    self.crossings[key] = self.crossings.get(key, 0) + 1
                self.arrived.setdefault(to, []).append(block)
                return path, None
        reason = "The border is full: 2 ground blocks a turn cross plains in battle, 1 any other."
        return None, Bar(reason, "CNC-border-1")

    def _turn_bar(self, survey: Survey, origin: str, to: str) -> Bar | None:
        play, area = self.play, self.play.areas[to]
        peaceful = survey.ground(to) is FRIENDLY
        if survey.winter and survey.side != SOVIETS:
            is_home = area.home and play.sides[area.nation] == survey.side
            if not peaceful or not (is_home or area.base):
                reason = "Winter moves must end in home territory or at a friendly base."
                return Bar(reason, "CNC-winter-2")
        if peaceful:
            return None
        if play.turn.emergency:
            return Bar("An emergency command allows no attack.", "CC-emergency")
        if survey.engaged(origin):
            return Bar(
                "A block that leaves a battle cannot attack in the same turn.", "CC-disengaging"
            )
        if area.sea or play.holds(survey.side, to):
            return None
        return entry_bar(play, survey.power, to)

    def _unit_bar(
        self, survey: Survey, block: Block, origin: str, to: str, company: list[Block]
    ) -> Bar | None:
        play, areas, ground = self.play, self.play.areas, survey.ground(to)
        if play.is_ground(block):
            at_sea = areas[to].sea and ground is HOSTILE
            if at_sea or (areas[origin].sea and survey.engaged(origin)):
                return Bar("A convoy can neither enter nor leave a sea battle.", "CNC-convoy-4")
            return None
        flies = play.values.units[block.kind].branch == "air"
        if flies and areas[origin].sea and not play.holds(survey.side, to):
            return Bar("An Air Force at sea must fly to friendly land.", "CNC-air-force-3")
        if ground is FRIENDLY or self._defended(survey, to) or any(map(play.is_ground, company)):
            return None
        if flies and areas[to].site == "main-capital" and "incendiaries" in play.knows(block.power):
            return None
        return Bar("Only ground blocks can enter empty land. Send one there first.", "CNC-ans-4")

    def _defended(self, survey: Survey, zone: str) -> bool:
        """Whether entering means a battle. A neutral that is not yet armed will raise a fort."""
        play, side = self.play, survey.side
        if any(play.sides[b.power] != side and not b.escaped for b in play.here(zone)):
            return True
        unarmed = play.areas[zone].nation not in play.state.armed
        return play.state.holder.get(zone) == NEUTRAL and unarmed and play.atlas.muster[zone] > 0

    def _counted_borders(self, survey: Survey, path: Path) -> list[tuple[str, str]]:
        """Limits count ground blocks that leave or enter a battle, and all that invade by sea."""
        borders = [(path[0], path[1])] if survey.engaged(path[0]) else []
        if survey.ground(path[-1]) is not FRIENDLY and (
            self.play.areas[path[-2]].sea or self._defended(survey, path[-1])
        ):
            borders.append((path[-2], path[-1]))
        return borders

    def _out_of_reach(self, survey: Survey, block: Block, origin: str, to: str) -> Bar:
        play, unit = self.play, self.play.values.units[block.kind]
        if play.atlas.borders[origin].get(to) == "impassable":
            return Bar("Only aircraft cross an impassable border.", "CNC-border-1")
        speeds = {"by land": unit.land, "by sea": unit.sea}
        if unit.air:
            speeds = {"by air": survey.air_range(block.kind)}
        moves = " or ".join(f"{reach} {mode}" for mode, reach in speeds.items() if reach)
        return Bar(
            f"{play.label(block)} cannot reach {play.name(to)}. It moves {moves}, or twice that "
            "through friendly areas and clear of battles. An ocean costs 2.",
            "CC-movement",
        )

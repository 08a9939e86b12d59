"""The attacks that rivals could make on an area.

Here hidden blocks get one steady guess and not sampled ones: a garrison that answered each new
sample would be marched to and fro.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from maproom.bots.strong.conquest.appraisal import Appraisal
from maproom.bots.strong.conquest.forces import Force, is_mobile
from maproom.games.conquest.forecast import usual_cv
from maproom.games.conquest.game import Conquest
from maproom.games.conquest.position import Block
from maproom.games.conquest.values import JAPAN, REDS, RUSSIA

MOST_RAIDERS = 4
ALARMING_SCORE = 16
STRAY_CV = 2


class Raid(NamedTuple):
    chance: float
    """That the attack is made."""
    raiders: Force


class Threats:
    def __init__(self, appraisal: Appraisal) -> None:
        self.appraisal, self.play, self.faction = appraisal, appraisal.play, appraisal.faction
        self._raids: dict[str, list[Raid]] = {}
        self._fixtures = _fixtures(self.play.game)
        play, rivals = self.play, self.play.rivals(self.faction)
        self._troops: dict[str, dict[str, list[Block]]] = {
            power: {} for power, side in play.sides.items() if side in rivals
        }
        for zone in (zone for zone in play.state.blocks if not play.disputed(zone)):
            for power in {block.power for block in play.here(zone)} & self._troops.keys():
                self._troops[power][zone] = self._marchers(power, zone)

    def _marchers(self, power: str, zone: str) -> list[Block]:
        """A power's blocks in an area that could attack. Forts and ships stay where they began."""
        play = self.play
        blocks = [block for block in play.here(zone) if block.power == power]
        seen = [Block(power, b.kind, b.cv) for b in blocks if b.cv and is_mobile(play, b)]
        hidden = sum(not block.kind for block in blocks) - self._fixtures[zone, power]
        kind = "militia" if play.is_proxy(power) else "infantry"
        idle = (
            power != JAPAN and not play.is_proxy(power) and not play.belligerent(play.sides[power])
        )
        cv = usual_cv(play, power, kind) + (power == JAPAN and play.areas[zone].china) - idle
        return seen + [Block(power, kind, max(1, min(cv, play.values.powers[power].cap)))] * hidden

    def on(self, zone: str) -> list[Raid]:
        """Each rival power's best attack on an area."""
        if zone not in self._raids:
            self._raids[zone] = [raid for power in self._troops for raid in self._raid(power, zone)]
        return self._raids[zone]

    def _raid(self, power: str, zone: str) -> Iterator[Raid]:
        play, area, shores = self.play, self.play.areas[zone], self.play.atlas.shores[zone]
        at_home = power == JAPAN or (power == RUSSIA and area.manchuria)
        if play.is_proxy(power) != area.china and not at_home:
            return
        raiders = list(self._raiders(power, zone))
        if power == REDS and (partisans := play.state.partisans.get(zone)):
            raiders.append(Block(REDS, "militia", min(partisans, play.values.powers[REDS].cap)))
        if raiders:
            best = sorted(raiders, key=lambda block: -block.cv)[:MOST_RAIDERS]
            yield Raid(self._will(power, zone), tuple(sorted(best)))
        elif power == play.flag(play.sides[power]) and (shores or area.great_capital):
            stray = Block(power, "infantry", STRAY_CV, (min(shores), zone) if shores else ())
            yield Raid(self.appraisal.weights["stray"] * self._will(power, zone), (stray,))

    def _raiders(self, power: str, zone: str) -> Iterator[Block]:
        """The strongest blocks that each border lets through, from up to two areas away."""
        play, atlas, places, seen = self.play, self.play.atlas, self._troops[power], {zone}
        for near, _ in atlas.by_land[zone] + (() if play.is_proxy(power) else atlas.by_sea[zone]):
            afloat, sources = play.areas[near].sea, [near]
            if afloat or play.holds(play.sides[power], near):
                sources += [far for far, _ in (atlas.by_sea if afloat else atlas.by_land)[near]]
            if blocks := [b for each in sources if each not in seen for b in places.get(each, ())]:
                seen.update(sources)
                blocks.sort(key=lambda block: -block.cv)
                for block in blocks[: atlas.limit(near, zone)]:
                    yield Block(power, block.kind, block.cv, (near, zone) if afloat else ())

    def _will(self, power: str, zone: str) -> float:
        play, appraisal = self.play, self.appraisal
        holder = play.state.holder[zone]
        if not play.holds(self.faction, zone):
            proxy = play.values.factions[self.faction].proxy
            holder = proxy if proxy and play.areas[zone].china else play.flag(self.faction)
        threat = appraisal.weights["threat"]
        if power in play.foes(holder) or (power == JAPAN and play.is_proxy(holder)):
            return threat
        envied = appraisal.scores[self.faction] >= ALARMING_SCORE
        return threat * appraisal.weights["treachery"] * (1 + envied + play.is_proxy(power))


def _fixtures(game: Conquest) -> Counter[tuple[str, str]]:
    """How many of each power's opening blocks in each area are not troops that march."""
    play = game.survey(game.start())
    blocks = play.state.blocks
    return Counter((z, b.power) for z in blocks for b in blocks[z] if not is_mobile(play, b))

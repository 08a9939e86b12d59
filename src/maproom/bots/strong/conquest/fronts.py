"""What each area is worth with a given force in it, over worlds that fit what the seat sees."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from statistics import fmean

from msgspec.structs import replace

from maproom.bots.strong.conquest.appraisal import Appraisal
from maproom.bots.strong.conquest.forces import (
    Force,
    ashore,
    fight,
    force_of,
    ground_cv,
    is_mobile,
    joined,
)
from maproom.bots.strong.conquest.sieges import Siege
from maproom.bots.strong.conquest.threats import Threats
from maproom.games.conquest import economy
from maproom.games.conquest.control import heir_to
from maproom.games.conquest.position import Block, Position
from maproom.games.conquest.seasons import SEASONS
from maproom.games.conquest.supply import Lines, needs_supply
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.values import NEUTRAL

ROUNDS = 3
CONVOY_RISK = 0.06, 0.9
"""The share of a convoy that is as good as lost by stopping at sea, in peace and in war."""
TIED_DOWN = 0.55
"""What is left of a prize that is kept only for as long as a block stays there."""
LAST_PROVINCE = 6
"""With no province, a proxy has nowhere to build."""
STARVATION = 2
"""The seasons for which a block out of supply is expected to stay so."""
SECOND_WAVE = 3
NEEDS_NO_HELP = 0.7


class Fronts:
    def __init__(self, appraisal: Appraisal, worlds: Sequence[Position]) -> None:
        self.appraisal, self.play, self.faction = appraisal, appraisal.play, appraisal.faction
        self.worlds, self.threats = worlds, Threats(appraisal)
        phase = self.play.state.phase
        last = not appraisal.years_left and phase in SEASONS
        self.rounds = max(1, ROUNDS - SEASONS.index(phase)) if last else ROUNDS
        self._values: dict[tuple[str, Force], float] = {}
        self._fights: dict[tuple[str, Force, Force], Siege] = {}
        self._prizes: dict[tuple[str, str], float] = {}
        self._stakes: dict[tuple[str, str], float] = {}
        self._trades: dict[str, float] = {}
        self._foes: dict[str, list[Force]] = {}

    def value(self, zone: str, ours: Force) -> float:
        """Only differences between forces in one area mean anything."""
        if (zone, ours) not in self._values:
            if self.play.areas[zone].sea:
                value = self._at_sea(zone, ours)
            elif self.play.holds(self.faction, zone):
                value = self._holding(zone, ashore(ours)) - self._hunger(zone, ours)
            else:
                value = self._taking(zone, ours) - self._hunger(zone, ours)
            self._values[zone, ours] = value
        return self._values[zone, ours]

    def garrison(self, zone: str) -> Force:
        return force_of(self.play, self.play.force(self.faction, zone))

    def foes(self, zone: str) -> list[Force]:
        """In each world, the blocks that an attack would meet."""
        if zone not in self._foes:
            play, area = self.play, self.play.areas[zone]
            unarmed = play.state.holder.get(zone) == NEUTRAL and area.nation not in play.state.armed
            muster = play.atlas.muster[zone] * unarmed
            fort = [Block(NEUTRAL, "fortress", muster)] if muster else []
            others = {power for power, side in play.sides.items() if side != self.faction}
            met = play.foes(play.flag(self.faction)) if area.sea else others
            self._foes[zone] = [
                joined(ashore(b for b in world.blocks.get(zone, ()) if b.power in met), *fort)
                for world in self.worlds
            ]
        return self._foes[zone]

    def chance(self, zone: str, ours: Force) -> float:
        return fmean(self._fight(zone, ours, foes).taken for foes in self.foes(zone))

    def risk(self, zone: str, ours: Force) -> float:
        """The chance that a force loses an area to the next attack on it."""
        troops = ashore(filter(self.play.is_ground, ours))
        raids = self.threats.on(zone)
        return max(
            (r.chance * self._fight(zone, r.raiders, troops).taken for r in raids), default=0
        )

    def prize(self, power: str, zone: str) -> float:
        if (power, zone) not in self._prizes:
            share = TIED_DOWN if self._reverts(zone) else 1
            self._prizes[power, zone] = share * self.appraisal.capture(power, zone)
        return self._prizes[power, zone]

    def at_stake(self, zone: str, taker: str) -> float:
        """What it would lose if this power took one of its areas."""
        if (zone, taker) not in self._stakes:
            appraisal, play, holder = self.appraisal, self.play, self.play.state.holder[zone]
            stake = appraisal.land(holder, zone) - appraisal.land(taker, zone)
            if zone == play.values.factions[self.faction].capital:
                stake += appraisal.tracks.level
            elif play.is_proxy(holder):
                stake += LAST_PROVINCE / list(play.state.holder.values()).count(holder) ** 2
            self._stakes[zone, taker] = stake
        return self._stakes[zone, taker]

    def exchange(self, our_loss: float, their_loss: float) -> float:
        appraisal = self.appraisal
        return appraisal.cv_price * (appraisal.weights["enemy_cv"] * their_loss - our_loss)

    def _fight(self, zone: str, attackers: Force, defenders: Force) -> Siege:
        key = zone, attackers, defenders
        if key not in self._fights:
            self._fights[key] = fight(self.play, *key, self.rounds)
        return self._fights[key]

    def _supposing(self, **changes: object) -> Theatre:
        return self.play.game.survey(replace(self.play.state, **changes))

    def _with(self, zone: str, blocks: Force) -> Theatre:
        return self._supposing(blocks=self.play.state.blocks | {zone: blocks})

    def _taking(self, zone: str, ours: Force) -> float:
        play, appraisal = self.play, self.appraisal
        troops = [block.power for block in ours if play.is_ground(block)]
        if not troops:
            return 0
        power, begun = max(troops, key=play.is_proxy), bool(play.force(self.faction, zone))
        prize = self.prize(power, zone) * (1 - self.risk(zone, ours) / 2)
        can_wait = appraisal.years_left and not begun
        haste = appraisal.weights["patience"] * min(prize, 3) if can_wait else 0

        def gain(fought: Siege) -> float:
            losses = self.exchange(fought.attacker_loss, fought.defender_loss)
            return prize * fought.taken - haste * (1 - fought.taken) + losses

        gains = []
        for foes in self.foes(zone):
            alone = self._fight(zone, ours, foes)
            gains.append(gain(alone))
            if alone.taken < NEEDS_NO_HELP and (wave := self._second_wave(zone, ours, power)):
                helped = gain(self._fight(zone, joined(ours, *wave), foes)) - gains[-1]
                share = min(1, ground_cv(play, ours) / max(1, ground_cv(play, foes)))
                gains[-1] += appraisal.weights["follow_up"] * share * max(0, helped)
        # Of many targets, the one that looks best is likely to have been guessed too weak.
        return (fmean(gains) + min(gains)) / 2 - (0 if begun else appraisal.offence(power, zone))

    def _second_wave(self, zone: str, ours: Force, power: str) -> list[Block]:
        """The troops next door whom the borders keep out until next season.

        They are marked as landing, which makes them sit out the first round.
        """
        play = self.play
        zones = [zone, *(near for near, _ in play.atlas.by_land[zone] if not play.disputed(near))]
        at_hand = (
            b for z in zones for b in play.here(z) if b.power == power and is_mobile(play, b)
        )
        left = Counter(ashore(at_hand)) - Counter(ashore(ours))
        best = sorted(left.elements(), key=lambda block: -block.cv)[:SECOND_WAVE]
        return [replace(block, route=(self._any_sea, zone)) for block in best if self.rounds > 1]

    @cached_property
    def _any_sea(self) -> str:
        return next(zone for zone, area in self.play.areas.items() if area.sea)

    def _reverts(self, zone: str) -> bool:
        """Whether an area of its own, or one that it took, would be lost by leaving it empty."""
        play = self.play
        held = self._supposing(holder=play.state.holder | {zone: play.flag(self.faction)})
        return play.sides[heir_to(held, zone)] != self.faction

    def _holding(self, zone: str, ours: Force) -> float:
        play = self.play
        if not ours and self._reverts(zone):
            return -self.at_stake(zone, heir_to(play, zone))
        value = self.links.get(zone, 0) * any(not play.is_proxy(block.power) for block in ours)
        if any(self.foes(zone)):
            return value + fmean(self._besieged(zone, ours, foes) for foes in self.foes(zone))
        for chance, raiders in self.threats.on(zone):
            lost = chance * self._fight(zone, raiders, ours).taken
            value -= lost * self.at_stake(zone, raiders[0].power)
        return value

    def _besieged(self, zone: str, ours: Force, foes: Force) -> float:
        fought = self._fight(zone, foes, ours)
        lost = fought.taken + (1 - fought.repulsed) / 4
        losses = self.exchange(fought.defender_loss, fought.attacker_loss)
        return losses - lost * self.at_stake(zone, foes[0].power)

    @cached_property
    def _supplied(self) -> set[str]:
        return Lines(self.play, self.faction).supplied()

    def _hunger(self, zone: str, ours: Force) -> float:
        needy = sum(needs_supply(self.play, block, zone) for block in ours)
        return self.starvation(needy) if needy and zone not in self._supplied else 0

    def starvation(self, blocks: int) -> float:
        return blocks * STARVATION * self.appraisal.cv_price

    @cached_property
    def links(self) -> dict[str, float]:
        """What each garrison in China is worth to the supply line that runs through it."""
        play, links = self.play, {}
        needy = [zone for zone, b in play.army(self.faction) if needs_supply(play, b, zone)]
        inland = [zone for zone in needy if not play.atlas.shores[zone] and zone in self._supplied]
        for zone in {near for each in inland for near, _ in play.atlas.by_land[each]}:
            if play.areas[zone].china and play.holds(self.faction, zone) and play.here(zone):
                fed = Lines(self._with(zone, ()), self.faction).supplied()
                links[zone] = 1.5 * self.starvation(sum(z not in fed for z in inland if z != zone))
        return links

    def _at_sea(self, zone: str, ours: Force) -> float:
        play, appraisal = self.play, self.appraisal
        convoys = sum(block.cv + 1 for block in ours if play.is_ground(block))
        value = -convoys * appraisal.cv_price * CONVOY_RISK[appraisal.at_war]
        navy = tuple(block for block in ours if not play.is_ground(block))
        if not navy:
            return value
        if not any(self.foes(zone)):
            exposure = sum(block.cv for block in navy) * appraisal.cv_price * CONVOY_RISK[0]
            return value - exposure + self._trade(zone)
        fights = [self._fight(zone, navy, foes) for foes in self.foes(zone)]
        prize = self._trade(zone) + appraisal.cv_price
        return value + fmean(
            prize * f.taken + self.exchange(f.attacker_loss, 2 * f.defender_loss) for f in fights
        )

    def _trade(self, sea: str) -> float:
        """What command of a sea is worth in blockades made and broken."""
        play, appraisal = self.play, self.appraisal
        if not appraisal.at_war or play.state.phase == "Winter":
            return 0
        if sea not in self._trades:
            ship = Block(play.flag(self.faction), "fleet", 1)
            theirs = tuple(b for b in play.here(sea) if play.sides[b.power] != self.faction)
            held, lost = self._with(sea, (ship,)), self._with(sea, theirs)
            sides = [self.faction] if theirs else []
            sides += [each for each in play.rivals(self.faction) if play.at_war(self.faction, each)]
            self._trades[sea] = sum(
                appraisal.stakes[side] * (_level(held, side) - _level(lost, side)) for side in sides
            )
        return self._trades[sea]


def _level(play: Theatre, faction: str) -> int:
    return economy.tracks(play, faction, economy.cut_off(play, faction)).level

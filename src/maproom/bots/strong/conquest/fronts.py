"""What each area is worth with a given force in it, averaged over worlds that fit the view."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from statistics import fmean

from msgspec.structs import replace

from maproom.bots.strong.conquest.appraisal import Appraisal
from maproom.bots.strong.conquest.sieges import Siege, siege
from maproom.games.conquest import economy
from maproom.games.conquest.combat.lineup import engagement
from maproom.games.conquest.control import heir_to
from maproom.games.conquest.position import Block, Position
from maproom.games.conquest.seasons import SEASONS
from maproom.games.conquest.supply import Lines, needs_supply
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.values import JAPAN, NEUTRAL, REDS, RUSSIA, SOVIETS

Force = tuple[Block, ...]
"""Blocks as `plain` gives them, sorted."""

ROUNDS = 3
MOST_RAIDERS = 4
ALARMING_SCORE = 16
CONVOY_RISK = 0.06, 0.9
"""The share of a convoy that is as good as lost by stopping at sea, in peace and in war."""
TIED_DOWN = 0.55
"""What is left of a prize that is kept only for as long as a block stays there."""
LAST_PROVINCE = 6
"""With no province, a proxy has nowhere to build."""
STRAY_CV = 2
STARVATION = 2
"""The seasons for which a block out of supply is expected to stay so."""


def plain(play: Theatre, block: Block, route: Sequence[str] = ()) -> Block:
    """A block with only what matters to a fight: its values, and whether it is landing."""
    route = route or block.route
    lands = len(route) > 1 and play.areas[route[-2]].sea and play.is_ground(block)
    return Block(block.power, block.kind, block.cv, tuple(route[-2:]) if lands else ())


def force_of(play: Theatre, blocks: Iterable[Block]) -> Force:
    return tuple(sorted(plain(play, block) for block in blocks))


def fight(play: Theatre, zone: str, attackers: Force, defenders: Force, rounds: int) -> Siege:
    first = later = engagement(play, zone, attackers, defenders)
    if any(block.route for block in attackers):
        later = engagement(play, zone, [replace(b, route=()) for b in attackers], defenders)
    return siege(first, later, rounds)


class Fronts:
    def __init__(self, appraisal: Appraisal, worlds: Sequence[Position]) -> None:
        self.appraisal, self.play, self.faction = appraisal, appraisal.play, appraisal.faction
        self.worlds = worlds
        play = self.play
        last = not appraisal.years_left and play.state.phase in SEASONS
        self.rounds = max(1, ROUNDS - SEASONS.index(play.state.phase)) if last else ROUNDS
        self._values: dict[tuple[str, Force], float] = {}
        self._fights: dict[tuple[str, Force, Force], Siege] = {}
        self._prizes: dict[tuple[str, str], float] = {}
        self._foes: dict[str, list[Force]] = {}
        self._raids: dict[str, list[list[tuple[float, Force]]]] = {}

    def value(self, zone: str, ours: Force) -> float:
        """Only differences between forces in one area mean anything."""
        if (zone, ours) not in self._values:
            if self.play.areas[zone].sea:
                value = self._at_sea(zone, ours)
            elif self.play.holds(self.faction, zone):
                value = self._holding(zone, ours) - self._hunger(zone, ours)
            else:
                value = self._taking(zone, ours) - self._hunger(zone, ours)
            self._values[zone, ours] = value
        return self._values[zone, ours]

    def garrison(self, zone: str) -> Force:
        return force_of(self.play, self.play.force(self.faction, zone))

    def chance(self, zone: str, ours: Force) -> float:
        return fmean(self._fight(zone, ours, foes).taken for foes in self.foes(zone))

    def prize(self, power: str, zone: str) -> float:
        if (power, zone) not in self._prizes:
            share = TIED_DOWN if self.reverts(zone) else 1
            self._prizes[power, zone] = share * self.appraisal.capture(power, zone)
        return self._prizes[power, zone]

    def foes(self, zone: str) -> list[Force]:
        """In each world, the blocks that an attack would meet."""
        if zone not in self._foes:
            play, state = self.play, self.play.state
            unarmed = (
                state.holder.get(zone) == NEUTRAL and play.areas[zone].nation not in state.armed
            )
            muster = play.atlas.muster[zone] * unarmed
            fort = [Block(NEUTRAL, "fortress", muster)] if muster else []
            enemies = play.foes(play.flag(self.faction))
            self._foes[zone] = [
                force_of(
                    play,
                    fort
                    + [
                        replace(block, route=())
                        for block in world.blocks.get(zone, ())
                        if play.sides[block.power] != self.faction
                        and (block.power in enemies or not play.areas[zone].sea)
                    ],
                )
                for world in self.worlds
            ]
        return self._foes[zone]

    def _fight(self, zone: str, attackers: Force, defenders: Force) -> Siege:
        key = zone, attackers, defenders
        if key not in self._fights:
            self._fights[key] = fight(self.play, *key, self.rounds)
        return self._fights[key]

    def exchange(self, our_loss: float, their_loss: float) -> float:
        return self.appraisal.cv_price * (
            self.appraisal.weights["enemy_cv"] * their_loss - our_loss
        )

    def _taking(self, zone: str, ours: Force) -> float:
        play = self.play
        troops = [block.power for block in ours if play.is_ground(block)]
        if not troops:
            return 0
        power = max(troops, key=play.is_proxy)
        fights = [self._fight(zone, ours, foes) for foes in self.foes(zone)]
        kept = self.prize(power, zone) * (1 - self.risk(zone, ours) / 2)
        offence = 0 if play.force(self.faction, zone) else self.appraisal.offence(power, zone)
        reserve = self._at_hand(power, zone) - sum(b.cv for b in ours if play.is_ground(b))
        can_wait = bool(self.appraisal.years_left) and not play.force(self.faction, zone)
        gains = []
        for fought, foes in zip(fights, self.foes(zone), strict=True):
            held_by = max(1, sum(block.cv for block in foes if play.is_ground(block)))
            worn = fought.defender_loss / held_by * max(0, min(1, reserve / held_by))
            later = (
                self.appraisal.weights["follow_up"] * worn * (1 - fought.taken) * (self.rounds > 1)
            )
            losses = self.exchange(fought.attacker_loss, fought.defender_loss)
            haste = (
                self.appraisal.weights["patience"] * min(kept, 3) * (1 - fought.taken) * can_wait
            )
            gains.append(kept * (fought.taken + later) + losses - haste)
        # Of many targets, the one that looks best is likely to have been guessed too weak.
        return (fmean(gains) + min(gains)) / 2 - offence

    def _at_hand(self, power: str, zone: str) -> int:
        """The CV of a power's troops in an area and next to it."""
        play = self.play
        zones = [zone, *(near for near, _ in play.atlas.by_land[zone])]
        blocks = (b for each in zones for b in play.here(each) if b.power == power)
        return sum(b.cv for b in blocks if play.is_ground(b) and b.kind != "fortress")

    def at_stake(self, zone: str, taker: str) -> float:
        """What it would lose if this power took one of its areas."""
        if (taker, zone) not in self._prizes:
            appraisal, play = self.appraisal, self.play
            ruin: float = appraisal.tracks.level * (
                zone == play.values.factions[self.faction].capital
            )
            holder = play.state.holder[zone]
            if play.is_proxy(holder):
                ruin = LAST_PROVINCE / list(play.state.holder.values()).count(holder) ** 2
            held = appraisal.land(holder, zone)
            self._prizes[taker, zone] = held - appraisal.land(taker, zone) + ruin
        return self._prizes[taker, zone]

    def reverts(self, zone: str) -> bool:
        """Whether an area of its own, or one that it took, would be lost by leaving it empty."""
        state = self.play.state
        held = replace(state, holder=state.holder | {zone: self.play.flag(self.faction)})
        return self.play.sides[heir_to(self.play.game.survey(held), zone)] != self.faction

    def _holding(self, zone: str, ours: Force) -> float:
        value = self.links.get(zone, 0) * any(not self.play.is_proxy(b.power) for b in ours)
        if not ours and self.reverts(zone):
            return -self.at_stake(zone, heir_to(self.play, zone))
        ours = tuple(replace(block, route=()) if block.route else block for block in ours)
        for foes, raids in zip(self.foes(zone), self.raids(zone), strict=True):
            if foes:
                fought = self._fight(zone, foes, ours)
                lost = fought.taken + (1 - fought.repulsed) / 4
                worth = self.exchange(fought.defender_loss, fought.attacker_loss)
                worth -= self.at_stake(zone, foes[0].power) * lost
            else:
                worth = -sum(
                    will
                    * self._fight(zone, raiders, ours).taken
                    * self.at_stake(zone, raiders[0].power)
                    for will, raiders in raids
                )
            value += worth / len(self.worlds)
        return value

    def risk(self, zone: str, ours: Force) -> float:
        """The chance that a force loses an area to the next attack on it."""
        ashore = tuple(replace(block, route=()) for block in ours if self.play.is_ground(block))
        raids = self.raids(zone)[0]
        return max(
            (w * self._fight(zone, raiders, ashore).taken for w, raiders in raids), default=0
        )

    def raids(self, zone: str) -> list[list[tuple[float, Force]]]:
        """In each world, each power's best attack on an area, and the chance that it is made."""
        if zone not in self._raids:
            self._raids[zone] = [list(self._raids_in(zone, troops)) for troops in self._troops]
        return self._raids[zone]

    @cached_property
    def _troops(self) -> list[dict[str, dict[str, list[Block]]]]:
        """In each world, each rival power's ground blocks that are free to attack, by area."""
        play, found = self.play, []
        free = [zone for zone in play.state.blocks if not play.disputed(zone)]
        rivals = play.rivals(self.faction)
        for world in self.worlds:
            troops: dict[str, dict[str, list[Block]]] = {}
            for zone in free:
                for block in world.blocks[zone]:
                    if play.sides[block.power] in rivals and (feared := self._feared(block, zone)):
                        troops.setdefault(block.power, {}).setdefault(zone, []).append(feared)
            if self.faction != SOVIETS and play.state.partisans:
                troops.setdefault(REDS, {})
            found.append(troops)
        return found

    def _feared(self, block: Block, zone: str) -> Block | None:
        """A rival's block as one that could attack. On land that it has won, it is taken to be."""
        play, area = self.play, self.play.areas[zone]
        if play.is_ground(block) and block.kind != "fortress":
            return Block(block.power, block.kind, block.cv)
        abroad = not area.sea and area.nation != block.power and len(play.here(zone)) > 1
        return Block(block.power, "infantry", min(3, block.cv)) if abroad else None

    def _raids_in(
        self, zone: str, troops: dict[str, dict[str, list[Block]]]
    ) -> Iterator[tuple[float, Force]]:
        play, china, shores = self.play, self.play.areas[zone].china, self.play.atlas.shores[zone]
        for power, places in troops.items():
            manchurian = power == RUSSIA and play.areas[zone].manchuria
            if play.is_proxy(power) != china and power != JAPAN and not manchurian:
                continue
            raiders, used = list(self._raiders(power, zone, places)), 0
            if power == REDS and (used := play.state.partisans.get(zone, 0)):
                raiders.append(Block(REDS, "militia", min(used, play.values.powers[REDS].cap)))
            if raiders:
                best = sorted(raiders, key=lambda block: -block.cv)[:MOST_RAIDERS]
                yield self._will(power, zone), tuple(sorted(best))
            elif not play.is_proxy(power) and (shores or play.areas[zone].great_capital):
                stray = Block(power, "infantry", STRAY_CV, (min(shores), zone) if shores else ())
                yield self.appraisal.weights["stray"] * self._will(power, zone), (stray,)

    def _raiders(self, power: str, zone: str, places: dict[str, list[Block]]) -> Iterator[Block]:
        """The strongest blocks that each border lets through, from up to two areas away."""
        play, atlas, seen = self.play, self.play.atlas, {zone}
        for near, _ in atlas.by_land[zone] + (() if play.is_proxy(power) else atlas.by_sea[zone]):
            afloat = play.areas[near].sea
            sources = [near]
            if afloat or play.holds(play.sides[power], near):
                sources += [far for far, _ in (atlas.by_sea if afloat else atlas.by_land)[near]]
            blocks = [b for source in sources if source not in seen for b in places.get(source, ())]
            if blocks:
                seen.update(sources)
                blocks.sort(key=lambda block: -block.cv)
                for block in blocks[: atlas.limit(near, zone)]:
                    yield replace(block, route=(near, zone)) if afloat else block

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

    @cached_property
    def supplied(self) -> set[str]:
        return Lines(self.play, self.faction).supplied()

    def _hunger(self, zone: str, ours: Force) -> float:
        needy = sum(needs_supply(self.play, block, zone) for block in ours)
        return 0 if not needy or zone in self.supplied else self.starvation(needy)

    def starvation(self, blocks: int) -> float:
        return blocks * STARVATION * self.appraisal.cv_price

    @cached_property
    def links(self) -> dict[str, float]:
        """What each garrison in China is worth to the supply line that runs through it."""
        play, links = self.play, {}
        army = [(z, b) for z, b in play.army(self.faction) if needs_supply(play, b, z)]
        inland = [z for z, _ in army if not play.atlas.shores[z] and z in self.supplied]
        for zone in {near for z in inland for near, _ in play.atlas.by_land[z]}:
            if play.areas[zone].china and play.holds(self.faction, zone) and play.here(zone):
                fed = Lines(self._with(zone, ()), self.faction).supplied()
                links[zone] = 1.5 * self.starvation(sum(z not in fed for z in inland if z != zone))
        return links

    def _with(self, zone: str, blocks: Force) -> Theatre:
        state = self.play.state
        return self.play.game.survey(replace(state, blocks=state.blocks | {zone: blocks}))

    def _at_sea(self, zone: str, ours: Force) -> float:
        play, appraisal = self.play, self.appraisal
        convoys = sum(block.cv + 1 for block in ours if play.is_ground(block))
        value = -convoys * appraisal.cv_price * CONVOY_RISK[appraisal.at_war]
        navy = tuple(block for block in ours if not play.is_ground(block))
        if not navy:
            return value
        if not appraisal.at_war or not any(self.foes(zone)):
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
        if ("", sea) not in self._prizes:
            ship = Block(play.flag(self.faction), "fleet", 1)
            theirs = tuple(b for b in play.here(sea) if play.sides[b.power] != self.faction)
            held, lost = self._with(sea, (ship,)), self._with(sea, theirs)
            sides = [self.faction] if theirs else []
            sides += [each for each in play.rivals(self.faction) if play.at_war(self.faction, each)]
            self._prizes["", sea] = sum(
                appraisal.stakes[side] * (_level(held, side) - _level(lost, side)) for side in sides
            )
        return self._prizes["", sea]


def _level(play: Theatre, faction: str) -> int:
    return economy.tracks(play, faction, economy.cut_off(play, faction)).level

"""A battle from start to end: one round on land, and at sea as many as it takes."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from maproom.engine.decisions import Counts, Option, Tally
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.games.conquest import pieces
from maproom.games.conquest.combat.firing import SNEAK_RAIDERS, Actions, with_standing_orders
from maproom.games.conquest.combat.lineup import (
    KAMIKAZE_FIRE,
    battle_groups,
    combatants,
    is_decided,
    lineup,
)
from maproom.games.conquest.combat.retreats import AIRCRAFT, UNSUPPORTED, VICTORS, Withdrawal
from maproom.games.conquest.position import Battle, Block
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.values import JAPAN, NEUTRAL
from maproom.odds.conquest import statement


class OpenBattle(Step, tag="cnc.open-battle"):
    zone: str
    defender: str
    sneak: bool = False
    automatic: bool = False
    """The attacker has already chosen to fight it out."""

    def run(self, play: Theatre) -> None:
        zone, attacker, sea = self.zone, play.turn.faction, play.areas[self.zone].sea
        attackers, defenders = play.force(attacker, zone), play.force(self.defender, zone)
        entries = {b.came_from for b in attackers if sea or play.is_ground(b)} - {""}
        play.state.battle = Battle(
            zone, attacker, self.defender, self.sneak, entries=tuple(sorted(entries))
        )
        unasked = [self.defender if self.sneak else NEUTRAL] + [attacker] * self.automatic
        play.battle.ready = play.battle.standing_orders = tuple(unasked)
        for slot, block in enumerate(attackers + defenders, start=1):
            waits = sea and not self.sneak and slot <= len(attackers)
            arrayed = replace(block, slot=slot, exposed=True, escaped=False, waiting=waits)
            play.swap(zone, block, arrayed)
        if not all(play.is_proxy(block.power) for block in attackers):
            play.state.factions[attacker].fought = True
        play.reveal()
        forces = " against ".join(play.describe(side) for side in (attackers, defenders))
        text = f"{'Sneak raid' if self.sneak else 'Battle'} in {play.name(zone)}: {forces}."
        play.log(text, "CNC-combat-1", kind="battle", nation=attackers[0].power, zone=zone)
        play.then(Readiness(), Round(), CloseBattle())


class Readiness(Step, tag="cnc.readiness"):
    """Both sides see the blocks, may reveal technologies, and say how closely they will lead."""

    def ask(self, play: Theatre) -> Iterator[Prompt]:
        battle = play.battle
        options = (
            Option("auto", "Fight it out", "Every block fires at its best target."),
            Option(
                "lead", "Lead block by block", "Choose targets, retreats, escapes and kamikaze."
            ),
        )
        rounds = "At sea it goes on until one side is gone."
        if not play.areas[battle.zone].sea:
            rounds = "On land there is one round a turn."
        hint = f"Each block in turn rolls a die for each CV, and hits land at once. {rounds}"
        for side in battle.sides:
            if side not in battle.ready:
                verb = "Attack" if side == battle.attacker else "Defend"
                title = f"{verb} {play.name(battle.zone)}"
                ask = Ask(play.seat(side), "battle", title, "CNC-combat-3", hint, battle.zone)
                yield ask.choose(options, partial(self._ready, play, side), usual="auto")

    def _ready(self, play: Theatre, side: str, choice: str) -> None:
        play.battle.ready += (side,)
        if choice == "auto":
            play.battle.standing_orders += (side,)


class Round(Step, tag="cnc.round"):
    def run(self, play: Theatre) -> None:
        battle = play.battle
        battle.round, battle.acted = battle.round + 1, ()
        if battle.sneak:
            play.then(Actions())
        elif play.areas[battle.zone].sea:
            play.then(Reinforce(), Kamikaze(), Actions(), Verdict(), EndSeaRound())
        else:
            play.then(Kamikaze(), Actions(), Verdict(), *map(GroundSupport, battle.sides))


class Reinforce(Step, tag="cnc.reinforce"):
    """One BattleGroup joins each round of a sea battle."""

    def _groups(self, play: Theatre) -> list[list[Block]]:
        return battle_groups(b for b in combatants(play, play.battle.attacker) if b.waiting)

    def ask(self, play: Theatre) -> Iterator[Prompt]:
        battle = play.battle
        if battle.attacker in battle.standing_orders or len(groups := self._groups(play)) < 2:
            return

        def join(choice: str) -> None:
            play.end(self)
            self._join(play, groups[int(choice)])

        options = [
            Option(
                str(number),
                f"From {play.name(group[0].route[0])}" if group[0].route else "Already here",
                play.describe(group),
            )
            for number, group in enumerate(groups)
        ]
        hint = "Blocks that came by the same route are one group. One group joins each round."
        ask = Ask(battle.attacker, "group", "Send in a BattleGroup", "CNC-ans-3", hint, battle.zone)
        yield with_standing_orders(play, battle.attacker, ask.choose(options, join))

    def run(self, play: Theatre) -> None:
        if groups := self._groups(play):
            self._join(play, groups[0])

    def _join(self, play: Theatre, group: list[Block]) -> None:
        battle = play.battle
        for block in group:
            play.swap(battle.zone, block, replace(block, waiting=False))
        text = f"Round {battle.round}: {play.describe(group)} engage."
        play.log(text, "CNC-ans-3", nation=group[0].power, zone=battle.zone)


class Kamikaze(Step, tag="cnc.kamikaze"):
    def ask(self, play: Theatre) -> Iterator[Prompt]:
        battle = play.battle
        if JAPAN not in battle.sides or JAPAN in battle.standing_orders:
            return
        line, side = lineup(play), battle.sides.index(JAPAN)
        able = [b for b in line.blocks[side] if b.kind in SNEAK_RAIDERS and not b.kamikaze]
        if able and line.has_ships(1 - side):
            hint = f"A kamikaze hits ships on {KAMIKAZE_FIRE} or less, and is then lost."
            ask = Ask(JAPAN, "kamikaze", "Declare kamikaze?", "CNC-japan-3", hint, battle.zone)
            yield ask.counts(
                Counts(pieces.items(play, able), submit="Go on"), partial(self._declare, play, able)
            )

    def _declare(self, play: Theatre, able: list[Block], counts: Tally) -> None:
        play.end(self)
        for block in pieces.chosen(able, counts):
            play.swap(play.battle.zone, block, replace(block, kamikaze=True))
            play.announce(JAPAN, f"declares {play.label(block)} a kamikaze", "CNC-japan-3")


class Verdict(Step, tag="cnc.verdict"):
    """A side that clears the area has won, even if it must now go home."""

    def run(self, play: Theatre) -> None:
        left = [side for side in play.battle.sides if combatants(play, side)]
        if len(left) == 1:
            play.battle.victor = left[0]


class GroundSupport(Step, tag="cnc.ground-support"):
    """Without ground blocks, a side can stay only in its own land with no enemy troops."""

    side: str

    def run(self, play: Theatre) -> None:
        battle = play.battle
        foe = next(side for side in battle.sides if side != self.side)
        secure = play.holds(self.side, battle.zone) and not play.has_ground(foe, battle.zone)
        if not secure and not play.has_ground(self.side, battle.zone):
            play.then(Withdrawal(battle.zone, self.side, UNSUPPORTED))


class EndSeaRound(Step, tag="cnc.end-sea-round"):
    def run(self, play: Theatre) -> None:
        battle = play.battle
        flights = [Withdrawal(battle.zone, side, AIRCRAFT) for side in battle.sides]
        play.then(*flights, *map(Escape, battle.sides), NextSeaRound())


class Escape(Step, tag="cnc.escape"):
    side: str

    def ask(self, play: Theatre) -> Iterator[Prompt]:
        battle = play.battle
        if self.side in battle.standing_orders or is_decided(play):
            return
        subs = [b for b in combatants(play, self.side) if b.kind == "submarine" and not b.waiting]
        if subs:
            hint = "An escaped Submarine leaves the battle but stays here, cutting enemy trade."
            title, seat = "Do Submarines escape?", play.seat(self.side)
            ask = Ask(seat, "escape", title, "CNC-submarine-3", hint, battle.zone)
            yield ask.counts(
                Counts(pieces.items(play, subs), submit="Go on"), partial(self._dive, play, subs)
            )

    def _dive(self, play: Theatre, subs: list[Block], counts: Tally) -> None:
        play.end(self)
        zone = play.battle.zone
        for sub in pieces.chosen(subs, counts):
            play.swap(zone, sub, Block(sub.power, sub.kind, sub.cv, escaped=True))
            play.log(f"{play.label(sub)} escapes.", "CNC-submarine-3", nation=sub.power, zone=zone)


class NextSeaRound(Step, tag="cnc.next-sea-round"):
    def run(self, play: Theatre) -> None:
        if is_decided(play):
            return
        numbers = lineup(play).numbers
        cvs = [[fighter.cv for fighter in side] for side in numbers.sides]
        waiting = any(block.waiting for block in combatants(play, play.battle.attacker))
        if waiting or not statement.is_stalemate(numbers, cvs):
            play.then(Round())


class CloseBattle(Step, tag="cnc.close-battle"):
    def run(self, play: Theatre) -> None:
        battle, zone = play.battle, play.battle.zone
        left = [side for side in battle.sides if combatants(play, side)]
        sea = play.areas[zone].sea
        play.alter(zone, lambda block: replace(block, slot=0, waiting=False, kamikaze=False))
        play.state.battle = None
        if battle.sneak:
            return
        text = f"The battle for {play.name(zone)} is undecided."
        if victor := battle.victor or (left[0] if len(left) == 1 else ""):
            powers = {block.power for block in play.force(victor, zone)}
            by_proxy = len(powers) == 1 and play.is_proxy(*powers)
            winner = play.name(powers.pop() if by_proxy else victor)
            text = f"{winner} wins the battle for {play.name(zone)}."
        play.log(text, "CNC-sea-battle-2" if sea else "CNC-land-battle-1", kind="battle", zone=zone)
        if battle.attacker in left:
            play.then(Withdrawal(zone, battle.attacker, VICTORS))

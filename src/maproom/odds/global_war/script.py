"""The solvers' script for a Global War battle, found by putting questions to its statement."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from msgspec.structs import replace

from maproom.odds.global_war import statement
from maproom.odds.global_war.statement import COMPANION, SIDES, Aim, Combatant, Shot, Statement
from maproom.odds.lineup import grouped
from maproom.odds.options import FULL, TO_THE_END, Effort, Tactics
from maproom.odds.packing import Packed, pack
from maproom.odds.results import Odds
from maproom.odds.script import (
    NOWHERE,
    Dice,
    Hit,
    Loss,
    Ranks,
    Salvo,
    Script,
    Slot,
    Slots,
    Step,
    Test,
    order,
)
from maproom.odds.solver import Battle, solve

Kinds = tuple[Combatant, ...]


def odds_of(stated: Statement, tactics: Tactics = TO_THE_END, effort: Effort = FULL) -> Odds:
    return solve(battle_of(stated, tactics), effort)


def battle_of(
    stated: Statement,
    tactics: Tactics = TO_THE_END,
    exchange: int = 1,
    *,
    first_strike: bool = True,
) -> Battle:
    """What remains of a battle, from an exchange on. After the first, give only engaged units."""
    ours, our_counts = grouped(stated.attacker.units, _later_forms)
    theirs, their_counts = grouped(stated.defender.units, _later_forms)
    covering = stated.attacker.covering, stated.defender.covering
    limit = stated.limit and max(1, stated.limit - exchange + 1)
    script = packed(ours, theirs, covering, limit, exchange == 1, first_strike, tactics)
    our_counts += [0] * (len(script.script.attacker) - len(ours))
    their_counts += [0] * (len(script.script.defender) - len(theirs))
    return Battle(script, our_counts, their_counts)


def _later_forms(unit: Combatant) -> list[Combatant]:
    if unit.joins:
        return [replace(unit, joins=False)]
    return [replace(unit, damage=damage) for damage in range(unit.lives - 1, unit.damage, -1)]


class _Side:
    """Its slots are its kinds of unit, and then one for each kind that can leave the battle."""

    def __init__(self, units: Kinds, *, attacking: bool, keep_land: bool) -> None:
        self.units, self.attacking = units, attacking
        self.present = self.where(lambda unit: not unit.joins)
        self.keep = self.where(lambda unit: _holds(unit) and not unit.joins) if keep_land else ()
        leavers = self.where(lambda unit: unit.leaves or unit.flees > 0)
        self.exits = {slot: len(units) + place for place, slot in enumerate(leavers)}
        self.hits: dict[tuple[Aim, int], Hit] = {}
        self.guns = self.among(statement.is_gun)
        self.aircraft = self.among(lambda unit: "air" in unit.tags)

    def where(self, wanted: Callable[[Combatant], bool]) -> Slots:
        return tuple(slot for slot, unit in enumerate(self.units) if wanted(unit))

    def among(self, wanted: Callable[[Combatant], bool]) -> Slots:
        return tuple(slot for slot in self.present if wanted(self.units[slot]))

    def slots(self) -> tuple[Slot, ...]:
        here = [Slot(unit.kind, unit.cost, _holds(unit), away=unit.joins) for unit in self.units]
        return (*here, *(here[slot]._replace(away=True) for slot in self.exits))

    def hit(self, aim: Aim, exchange: int) -> Hit:
        if (aim, exchange) not in self.hits:
            losses = tuple(self._losses(aim, exchange))
            self.hits[aim, exchange] = Hit(losses, () if aim.picked else self.keep)
        return self.hits[aim, exchange]

    def _losses(self, aim: Aim, exchange: int) -> Iterator[Loss]:
        units = self.units

        def exposed(*slots: int) -> list[int]:
            return [slots[n] for n in statement.victims(aim, [units[s] for s in slots], exchange)]

        unshielded = exposed(*self.present)
        places = [slot for slot in self.present if slot in unshielded or exposed(slot)]
        while places:
            slot = statement.usual_victim(aim, units, places)
            places.remove(slot)
            unit = units[slot]
            others = () if slot in unshielded else self.present
            shields = tuple(s for s in others if s != slot and slot not in exposed(slot, s))
            if unit.damage + 1 < unit.lives:
                yield Loss(slot, slot - 1, shields)
            elif unit.passengers and exchange == 1:
                dropped = self.among(lambda unit: "dropped" in unit.tags)
                yield Loss(slot, NOWHERE, shields, Hit(tuple(map(Loss, dropped))), unit.passengers)
            elif statement.is_double(unit, exchange) and not aim.companion:
                yield Loss(slot, NOWHERE, shields, self.hit(COMPANION, exchange))
            else:
                yield Loss(slot, NOWHERE, shields)

    def pairings(self, slot: int, exchange: int) -> list[tuple[bool, Ranks | None]]:
        """Which of a slot's units are paired, and which are not."""
        unit = self.units[slot]
        rivals: Slots = ()
        partners: Slots = ()
        if statement.is_gun(unit):
            rivals, partners = self.guns, self.among(statement.is_escort)
        elif self.attacking and self.guns and statement.takes_support(unit, exchange):
            rivals = self.among(lambda other: statement.takes_support(other, exchange))
            partners = self.guns
        if not partners:
            return [(False, None)]
        ahead = rivals[rivals.index(slot) + 1 :]
        return [(True, Ranks(ahead, stop=partners)), (False, Ranks(ahead, start=partners))]

    def timing(
        self, unit: Combatant, enemy: "_Side", exchange: int
    ) -> dict[bool, tuple[Test, ...]]:
        """Whether a unit strikes first, and the test for each answer."""
        if not statement.strikes_first(unit, (), exchange):
            return {False: ()}
        foils = enemy.among(lambda foe: not statement.strikes_first(unit, (foe,), exchange))
        if not foils:
            return {True: ()}
        return {first: (Test(foils, enemy=True, expected=not first),) for first in (True, False)}

    def fire(
        self, slot: int, enemy: "_Side", exchange: int, tests: tuple[Test, ...]
    ) -> Iterator[tuple[Shot, Dice]]:
        unit = self.units[slot]
        bolt = Hit((Loss(slot, self.exits[slot]),)) if unit.flees else None
        for paired, ranks in self.pairings(slot, exchange):
            rolled = 0
            for aircraft in range(statement.AA_DICE + 1 if enemy.aircraft else 1):
                shot = statement.shot_of(unit, exchange, paired=paired, aircraft=aircraft)
                if shot and shot.dice > rolled:
                    sky = (Test(enemy.aircraft, aircraft, enemy=True),) if aircraft else ()
                    dice = Dice(slot, shot.at, shot.dice - rolled, ranks=ranks, tests=tests + sky)
                    if bolt:
                        faces = SIDES - max(shot.at, shot.flees - 1)
                        dice = dice._replace(bolt_faces=faces, bolt=bolt)
                    yield shot, dice
                    rolled = shot.dice

    def volleys(
        self, enemy: "_Side", exchange: int, covering: tuple[Shot, ...] = ()
    ) -> tuple[tuple[Salvo, ...], tuple[Salvo, ...]]:
        """The first strike, and the other fire."""
        fire = {True: [(shot, Dice(NOWHERE, shot.at, shot.dice)) for shot in covering], False: []}
        for slot in self.present:
            if exchange == 1 or not self.units[slot].leaves:
                for first, tests in self.timing(self.units[slot], enemy, exchange).items():
                    fire[first] += self.fire(slot, enemy, exchange, tests)
        return enemy.salvos(fire[True], exchange), enemy.salvos(fire[False], exchange)

    def salvos(self, fire: list[tuple[Shot, Dice]], exchange: int) -> tuple[Salvo, ...]:
        """The enemy's fire at this side, by aim."""
        plain: dict[Aim, list[Dice]] = {shot.aim: [] for shot, _ in fire}
        picking: dict[Aim, dict[Aim, list[Dice]]] = {}
        for shot, dice in fire:
            if shot.select and self.hit(shot.selected, exchange).losses:
                picks = min(shot.select, shot.at)
                split = dice._replace(faces=picks, spill_faces=shot.at - picks)
                picking.setdefault(shot.selected, {}).setdefault(shot.aim, []).append(split)
            else:
                plain[shot.aim].append(dice)
        aims = statement.hit_order(plain)
        picked = [
            (aim, *rest) for aim in statement.hit_order(picking) for rest in picking[aim].items()
        ]
        return (
            *(
                Salvo(self.hit(aim, exchange), tuple(dice), len(picked) + aims.index(lesser))
                for aim, lesser, dice in picked
            ),
            *(Salvo(self.hit(aim, exchange), tuple(plain[aim])) for aim in aims),
        )

    def changes(self) -> tuple[Salvo, ...]:
        """Who comes and goes after the first exchange."""
        foothold = (Test(self.among(lambda unit: "land" in unit.tags), enemy=True),)
        coming = [Loss(slot, slot - 1) for slot in self.where(lambda unit: unit.joins)]
        going = [Loss(slot, self.exits[slot]) for slot in self.where(lambda unit: unit.leaves)]
        return order(*coming, faces=SIDES, tests=foothold), order(*going, faces=SIDES)


def _holds(unit: Combatant) -> bool:
    return "land" in unit.tags


@lru_cache(maxsize=2048)
def packed(
    ours: Kinds,
    theirs: Kinds,
    covering: tuple[tuple[Shot, ...], tuple[Shot, ...]],
    limit: int,
    first_exchange: bool,
    first_strike: bool,
    tactics: Tactics,
) -> Packed:
    attacker = _Side(ours, attacking=True, keep_land=tactics.keep_land)
    defender = _Side(theirs, attacking=False, keep_land=False)
    opening = []
    if first_exchange:
        out = attacker.volleys(defender, 1, covering[0])
        back = defender.volleys(attacker, 1, covering[1])
        steps = [Step(out[0], back[0])] if first_strike and (out[0] or back[0]) else []
        steps.append(Step(out[1], back[1]))
        if any(unit.joins or unit.leaves for unit in ours + theirs):
            steps.append(Step(defender.changes(), attacker.changes()))
        opening.append(tuple(steps))
    later = Step(attacker.volleys(defender, 2)[1], defender.volleys(attacker, 2)[1])
    stranded = attacker.among(lambda unit: not unit.tags.isdisjoint(("landing", "dropped")))
    withdrawal = (Step(defender=(order(*map(Loss, stranded), faces=SIDES),)),) if stranded else ()
    script = Script(
        attacker.slots(), defender.slots(), SIDES, tuple(opening), (later,), limit, withdrawal
    )
    return pack(script, tactics)

"""The one statement of a Global War battle: who fires at what number, and who may be hit.

The live battle, the odds and the bots all read it. An exchange of fire runs:

1. `engaged` says who is there.
2. In the first exchange only, both sides roll their first-strike `shots`, and the losses leave.
3. Both sides roll their other `shots`, and the losses leave.

Hits are taken one aim at a time, in `hit_order`, each by one of its `victims`.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

SIDES = 12
AA_DICE = 3

ByExchange = tuple[int, int]
"""A figure for the first exchange, and one for all later ones."""


class Aim(Struct, frozen=True):
    """Whom a hit can fall on. `only` and `first` name tags; any one of them will do."""

    only: tuple[str, ...] = ()
    first: tuple[str, ...] = ()
    """The hit goes to these while any remain."""
    hunts: int = 0
    """It reaches submarines whose `elusive` is this or less."""
    picked: bool = False
    """The firer picks the victim, and the usual order of loss does not bind him."""
    patient: bool = False
    """It takes a last casualty only when nothing else at all is left."""
    companion: bool = False
    """The second loss of a double loss."""

    @property
    def anti_air(self) -> bool:
        return self.first == ("air",) or self.only == ("air",)


ANYTHING = Aim()
COMPANION = Aim(only=("double",), companion=True)


class Abilities(Struct, kw_only=True):
    """What sets a unit apart in battle. A game's rules change these before it is stated."""

    dice: int = 1
    lives: int = 1
    damage: int = 0
    wound: int = 0
    """Its penalty while damaged."""
    aim: Aim = ANYTHING
    first_strike: bool = False
    air_superiority: bool = False
    select: int = 0
    select_from: tuple[str, ...] = ()
    double: ByExchange = (0, 0)
    """1 where a hit on it also removes another such unit."""
    elusive: int = 0
    high: bool = False
    """Only anti-aircraft fire and air superiority reach it."""
    passengers: int = 0
    """Dropped units that die with it."""
    joins: bool = False
    """Cargo that comes ashore for the second exchange, if a land unit has survived."""
    leaves: bool = False
    """It is gone after the first exchange."""
    flees: int = 0
    """If its own die shows this or more, it leaves before it can absorb a hit."""


class Combatant(Abilities, frozen=True):  # type: ignore[misc]
    """One unit, as it fights in this battle."""

    kind: str
    tags: frozenset[str]
    """One of land, air and sea; one of infantry, vehicle, artillery, aa, ship and submarine for
    land and sea; and any of landing, dropped, fort (it crossed one), destroyer and last."""
    value: int
    """Its printed attack or defence. At 0 it does not fire."""
    cost: int
    bonus: ByExchange = (0, 0)
    penalty: ByExchange = (0, 0)
    stacked: ByExchange = (0, 0)
    """Added on top of the best bonus and the worst penalty."""


class Shot(Struct, frozen=True):
    source: str
    at: int
    dice: int = 1
    aim: Aim = ANYTHING
    select: int = 0
    """On a hit die of this or less the hit has the `selected` aim instead, if that finds anyone."""
    select_from: tuple[str, ...] = ()
    flees: int = 0

    @property
    def selected(self) -> Aim:
        return Aim(only=self.select_from, hunts=self.aim.hunts, picked=True)


class Side(Struct, frozen=True):
    units: tuple[Combatant, ...]
    """In the order in which their owner would rather lose them."""
    covering: tuple[Shot, ...] = ()
    """First-strike dice from outside the battle: shore fire, forts, coastal guns, flak."""


class Statement(Struct, frozen=True):
    attacker: Side
    defender: Side
    limit: int = 0
    """The most exchanges that may be fought, or 0."""


class Fire(NamedTuple):
    unit: int
    """The firer's place among the units given."""
    shot: Shot


def engaged(units: Sequence[Combatant], exchange: int) -> list[int]:
    """The places of the units that take part in an exchange. The first exchange is 1."""
    if exchange == 1:
        return [place for place, unit in enumerate(units) if not unit.joins]
    foothold = any("land" in unit.tags and not unit.joins for unit in units)
    return [
        place
        for place, unit in enumerate(units)
        if not unit.leaves and (foothold or exchange > 2 or not unit.joins)
    ]


def strikes_first(unit: Combatant, enemy: Sequence[Combatant], exchange: int) -> bool:
    if "submarine" in unit.tags and any("destroyer" in foe.tags for foe in enemy):
        return False
    return exchange == 1 and unit.first_strike


def shots(
    units: Sequence[Combatant], enemy: Sequence[Combatant], exchange: int, *, attacking: bool
) -> list[Fire]:
    """The dice of a side's engaged units, first strike or not; `strikes_first` tells which.

    Units late in the order of loss get artillery support first, and are the last left unescorted.
    """
    support = sum(map(is_gun, units)) if attacking else 0
    escorts = sum(map(is_escort, units))
    aircraft = sum("air" in foe.tags for foe in enemy)
    fire = []
    for place in range(len(units) - 1, -1, -1):
        unit, paired = units[place], False
        if is_gun(unit):
            escorts, paired = escorts - 1, escorts > 0
        elif takes_support(unit, exchange):
            support, paired = support - 1, support > 0
        if shot := shot_of(unit, exchange, paired=paired, aircraft=aircraft):
            fire.append(Fire(place, shot))
    return fire[::-1]


def is_gun(unit: Combatant) -> bool:
    return "artillery" in unit.tags


def is_escort(unit: Combatant) -> bool:
    return "infantry" in unit.tags or "vehicle" in unit.tags


def takes_support(unit: Combatant, exchange: int) -> bool:
    """Bonuses do not add up, so a gun is not wasted on infantry that has one already."""
    return "infantry" in unit.tags and unit.value > 0 and not unit.bonus[min(exchange, 2) - 1]


def shot_of(unit: Combatant, exchange: int, *, paired: bool, aircraft: int) -> Shot | None:
    """`paired` is a gun that has an escort, or infantry that a gun supports.

    `aircraft` is how many the enemy has; any number above `AA_DICE` comes to the same.
    """
    when = min(exchange, 2) - 1
    bonus, penalty, dice, aim = unit.bonus[when], unit.penalty[when], unit.dice, unit.aim
    if is_gun(unit):
        penalty = max(penalty, int(not paired))
    elif paired:
        bonus = max(bonus, 1)
    elif "aa" in unit.tags:
        dice = min(AA_DICE, aircraft) if exchange == 1 else 0
    if unit.air_superiority and exchange == 1:
        aim = replace(aim, first=("air",))
    if unit.damage:
        penalty = max(penalty, unit.wound)
    if not (unit.value and dice):
        return None
    at = min(SIDES, max(1, unit.value + bonus - penalty + unit.stacked[when]))
    return Shot(unit.kind, at, dice, aim, unit.select, unit.select_from, unit.flees)


def victims(aim: Aim, units: Sequence[Combatant], exchange: int) -> list[int]:
    """The places of the engaged units on which the next hit with this aim may fall."""
    if aim.companion:
        return [place for place, unit in enumerate(units) if is_double(unit, exchange)]
    anti_air = aim.anti_air
    places = [
        place
        for place, unit in enumerate(units)
        if (not aim.only or not unit.tags.isdisjoint(aim.only))
        and unit.elusive <= aim.hunts
        and (anti_air or not unit.high)
    ]
    if aim.picked:
        return places
    places = [p for p in places if not units[p].tags.isdisjoint(aim.first)] or places
    if ordinary := [p for p in places if "last" not in units[p].tags]:
        places = ordinary
    elif aim.patient and any("last" not in unit.tags for unit in units):
        return []
    if any("landing" in units[p].tags for p in places):
        places = [p for p in places if "landing" in units[p].tags or "land" not in units[p].tags]
    return places


def is_double(unit: Combatant, exchange: int) -> bool:
    """Whether a hit on this unit brings a second one, with the `COMPANION` aim."""
    return bool(unit.double[min(exchange, 2) - 1])


def hit_order(aims: Iterable[Aim]) -> list[Aim]:
    """Picked victims first, then the narrowest aims, so that no hit is wasted."""
    return sorted(
        aims,
        key=lambda aim: (not aim.picked, not aim.only, not aim.first, aim.hunts, aim.only),
    )


def usual_victim(aim: Aim, units: Sequence[Combatant], places: Sequence[int]) -> int:
    """The firer picks what costs most. An owner damages a ship, or follows his order of loss."""
    if aim.picked:
        return max(places, key=lambda p: (units[p].lives - units[p].damage == 1, units[p].cost))
    return next((p for p in places if units[p].lives - units[p].damage > 1), places[0])


def after_hit(units: Sequence[Combatant], aim: Aim, exchange: int) -> list[Combatant] | None:
    """A side once it has taken a hit in the usual way, or None if the hit finds nobody."""
    here = engaged(units, exchange)
    places = [here[place] for place in victims(aim, [units[place] for place in here], exchange)]
    if not places:
        return None
    left, place = list(units), usual_victim(aim, units, places)
    victim = left.pop(place)
    if victim.damage + 1 < victim.lives:
        left.insert(place, replace(victim, damage=victim.damage + 1))
    elif is_double(victim, exchange) and not aim.companion:
        return left if (doubled := after_hit(left, COMPANION, exchange)) is None else doubled
    return left


def order_of_loss(unit: Combatant) -> tuple[bool, int, int, str, int, ByExchange, ByExchange, int]:
    """The usual order: the cheapest first, and a unit whose loss costs a second one later.

    Within a kind the weakest go first, which also keeps like units together for the solver.
    """
    cost = unit.cost * (2 if any(unit.double) else 1)
    relief = -unit.penalty[1], -unit.penalty[0]
    return (
        "last" in unit.tags,
        cost,
        unit.value,
        unit.kind,
        -unit.damage,
        relief,
        unit.bonus,
        unit.aim.hunts,
    )


def can_harm(units: Sequence[Combatant], enemy: Sequence[Combatant], exchange: int) -> bool:
    """Whether any die of these engaged units could find a victim."""
    aims = {fire.shot.aim for fire in shots(units, enemy, exchange, attacking=False)}
    return any(victims(aim, enemy, exchange) for aim in aims)

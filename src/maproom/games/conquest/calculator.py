"""The odds calculator for Conquest & Consequence."""

from collections.abc import Sequence

from maproom.games.conquest.units import standard_arsenal
from maproom.odds.armies import Kind, Troop
from maproom.odds.calculator import Calculator
from maproom.odds.conquest.script import battle_of
from maproom.odds.conquest.statement import Engagement, Fighter
from maproom.odds.options import Tactics
from maproom.odds.questions import Armies, Condition, System
from maproom.odds.solver import Battle

MOST_CV = 4
ALIASES = {"air-force": ("af", "air"), "tank": ("armor",), "marines": ("snlf",)}
ICONS = {
    "fortress": "fortification",
    "air-force": "fighter",
    "carrier": "fleet-carrier",
    "fleet": "battleship",
    "tank": "medium-armor",
}
ONLY_ON_LAND = ("air-defense-radar", "amphtracks")
"""The technologies that count in battle without changing a unit's row."""


def calculator() -> Calculator:
    arsenal = standard_arsenal()
    kinds = tuple(
        Kind(
            kind,
            unit.name,
            cost=1,
            on_land=True,
            at_sea=bool(unit.sea or unit.air),
            aliases=ALIASES.get(kind, ()),
            icon=ICONS.get(kind, kind),
            strength=MOST_CV,
        )
        for kind, unit in arsenal.units.items()
    )
    known = [
        Condition(f"{side}-{name}", skill.name, f"The {side} has", at_sea=name not in ONLY_ON_LAND)
        for side in ("attacker", "defender")
        for name, skill in (arsenal.doctrines | arsenal.technologies).items()
        if (skill.firepower or skill.first_fire or name in ONLY_ON_LAND)
        and (side, name) != ("defender", "amphtracks")
    ]
    conditions = (
        Condition("surprise", "Surprise", "The attack", at_sea=True),
        Condition("invasion", "Sea invasion", "The attack"),
        *known,
    )
    hint = (
        "“2 infantry:3” is two blocks of strength 3. A battle on land lasts one round. "
        "At sea, part BattleGroups with “/”."
    )
    system = System(
        "conquest", "Conquest & Consequence", "CV", kinds, ("retreat",), conditions, (), True, hint
    )
    return Calculator(system, _state)


def _state(armies: Armies, in_order: bool, tactics: Tactics) -> Battle:
    """Hits fall on the strongest block, so there is no order of loss to keep."""
    attackers = _blocks(armies.attack, armies, "attacker", "defender")
    defenders = _blocks(armies.defend, armies, "defender", "attacker")
    battle = Engagement(attackers, defenders, armies.sea, "surprise" in armies.conditions)
    return battle_of(battle, tactics, (_names(armies.attack), _names(armies.defend)))


def _names(troops: Sequence[Troop]) -> list[str]:
    return [troop.kind for troop in troops for _ in range(troop.count)]


def _blocks(troops: Sequence[Troop], armies: Armies, side: str, foe: str) -> tuple[Fighter, ...]:
    def known_by(who: str) -> list[str]:
        return [c.removeprefix(f"{who}-") for c in armies.conditions if c.startswith(who)]

    groups = sorted({troop.group for troop in troops})
    blocks: list[Fighter] = []
    for troop in troops:
        block = standard_arsenal().fighter(
            troop.kind,
            troop.strength,
            sea=armies.sea,
            knows=known_by(side),
            foe_knows=known_by(foe),
            at_home=not armies.sea,
            invading=side == "attacker" and "invasion" in armies.conditions,
            group=groups.index(troop.group),
        )
        blocks += [block] * troop.count
    return tuple(blocks)

"""Crises and war by rule of thumb, and which of these answers a search should check."""

from collections.abc import Callable

from maproom.bots.quick.gathering_storm.crises import crisis_of, ultimatum_chance
from maproom.bots.strong.gathering_storm.outlook import Outlook
from maproom.bots.strong.reasoned import Reasoned
from maproom.engine.decisions import Pick
from maproom.engine.wording import counted
from maproom.games.gathering_storm.aggressions import resistance
from maproom.games.gathering_storm.readiness import russia_may_join
from maproom.games.gathering_storm.state import Crisis, total

HOPELESS = -8
"""A lead at which no war is worth thinking of."""
LAST_TURNS = 2


def is_in_doubt(outlook: Outlook) -> bool:
    """Whether an answer shapes the ending, and the score alone does not settle it."""
    if outlook.decision.id in ("pact", "poland"):
        return True
    if outlook.decision.id in ("declare", "last-chance"):
        return -2 < outlook.lead() < outlook.values.victory.decisive and not _is_late(outlook)
    return outlook.decision.id == "ultimatum" and HOPELESS < outlook.lead() < 0


def position(outlook: Outlook) -> str:
    lead = outlook.lead()
    if not lead:
        return "You are level with the leader"
    return f"You {'lead' if lead > 0 else 'trail'} by {counted(abs(lead), 'point')}"


def _is_late(outlook: Outlook) -> bool:
    """The Axis cannot win a game that ends in peace."""
    return outlook.side == "axis" and outlook.turn > outlook.values.calendar.turns - LAST_TURNS


def _wants_war(outlook: Outlook) -> bool:
    table = outlook.values.victory
    overdue = outlook.side == "axis" and outlook.turn > outlook.weights["war_turn"]
    return _is_late(outlook) or outlook.lead() >= (table.clear if overdue else table.decisive)


def _risk(outlook: Outlook, target: str) -> float:
    joins = russia_may_join(outlook.europe, target)
    return ultimatum_chance(outlook, Crisis(target, russia_joins=joins))


def choose_aggression(outlook: Outlook) -> Reasoned:
    europe, aims = outlook.europe, outlook.values.aggressions
    eager = _wants_war(outlook)

    def worth(target: str) -> float:
        aim, risk = aims[target], _risk(outlook, target)
        if target in ("danzig", "poland") and outlook.state.pact == "unsigned":
            risk = ultimatum_chance(outlook, Crisis(target))
        effort = max(0, total(resistance(europe, target))) / 10 if aim.by == "italy" else 0
        prize = aim.points + bool(aim.factory) + aim.trade_pact - effort
        # Poland closes the way to Danzig, but not Danzig the way to Poland.
        prize += aims["poland"].points * (target == "danzig" and not risk)
        return prize * (1 - risk) + 0.2 * eager

    pick = outlook.best(worth, 0.1)
    if pick.option not in aims:
        return Reasoned(pick, "The Allies are ready for an ultimatum whatever tile they draw")
    risk = _risk(outlook, pick.option)
    return Reasoned(pick, f"On what shows, the chance of an ultimatum is {risk:.0%}")


def choose_pact(outlook: Outlook) -> Reasoned:
    target = crisis_of(outlook).aggression
    if _risk(outlook, target) > ultimatum_chance(outlook, Crisis(target)):
        return Reasoned(Pick("sign"), "Russia's backing would make the Allies ready")
    return Reasoned(Pick("alone"), "The Pact would give Russia points, and you do not need it")


def choose_backing(outlook: Outlook) -> Reasoned:
    if outlook.stakes["axis"] <= outlook.stakes["allies"]:
        return Reasoned(Pick("join"), "The Axis is your chief rival, and this may stop it")
    return Reasoned(Pick("aloof"), "The Allies are your chief rival, and would score by it")


def choose_reaction(outlook: Outlook) -> Reasoned:
    chance = ultimatum_chance(outlook, crisis_of(outlook))
    answer = Pick("threaten" if chance >= outlook.weights["threat"] else "acquiesce")
    return Reasoned(answer, f"The chance that the tile allows an ultimatum is {chance:.0%}")


def choose_nerve(outlook: Outlook) -> Reasoned:
    if not ultimatum_chance(outlook, crisis_of(outlook)):
        why = "The Allies need a secret card to be ready"
    elif _wants_war(outlook):
        why = f"{position(outlook)}, so war would suit you"
    else:
        return Reasoned(
            Pick("withdraw"), "The Allies are ready, and a retreat would score for them"
        )
    return Reasoned(outlook.prefer("continue"), why if "continue" in outlook.options else "")


def choose_ultimatum(outlook: Outlook) -> Reasoned:
    why = "Either the aggressor retreats, or war comes without this prize"
    return Reasoned(outlook.prefer("ultimatum"), why if "ultimatum" in outlook.options else "")


def _war_or(outlook: Outlook, war: str, peace: str) -> Reasoned:
    if _wants_war(outlook):
        return Reasoned(outlook.prefer(war), f"{position(outlook)}, and war ends the game")
    why = f"{position(outlook)}, which is not enough to end the game on"
    return Reasoned(outlook.prefer(peace, war), why)


ANSWERS: dict[str, Callable[[Outlook], Reasoned]] = {
    "aggression": choose_aggression,
    "pact": choose_pact,
    "backing": choose_backing,
    "reaction": choose_reaction,
    "nerve": choose_nerve,
    "ultimatum": choose_ultimatum,
    "last-chance": lambda outlook: _war_or(outlook, "war", "retreat"),
    "declare": lambda outlook: _war_or(outlook, outlook.options[0], "peace"),
    "concede": lambda outlook: (
        _war_or(outlook, "war", "concede")
        if outlook.lead() < 2
        else Reasoned(Pick("war"), f"{position(outlook)}, and war ends the game")
    ),
    "poland": lambda outlook: Reasoned(
        outlook.prefer("satellite"), "A satellite is a trade pact, and strains Russia's garrison"
    ),
}

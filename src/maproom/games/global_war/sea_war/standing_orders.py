"""Standing orders: what a nation's forces do by themselves, so that nobody has to be asked."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Record
from maproom.games.global_war.combat.skirmish import Skirmish
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.movement.missions import may_give_orders
from maproom.games.global_war.state import PRODUCTION
from maproom.games.global_war.war import War

RULES = Hooks()

RULE = "GW-standing-orders"
ALWAYS, NEVER = "always", "never"
IF_FAVOURED = {"favoured": "when the odds favour them", ALWAYS: "always", NEVER: "never"}


class Topic(NamedTuple):
    subject: str
    ways: dict[str, str]
    """The first is the usual one."""


TOPICS = {
    "ambush": Topic("Submarines attack passing ships", IF_FAVOURED),
    "patrol": Topic("Patrols attack what enters their sea", IF_FAVOURED),
    "hunt": Topic("Ships and aircraft hunt raiders", IF_FAVOURED),
    "convoys": Topic("Raid convoys", {ALWAYS: "always", "safe": "only unescorted", NEVER: "never"}),
}


class StandingOrders(Record, tag="gw.standing-orders"):
    given: dict[str, str] = {}
    """By "seat:topic"."""


def standing_order(war: War, nation: str, topic: str) -> str:
    given = war.state.read(StandingOrders).given
    return given.get(f"{war.seat(nation)}:{topic}") or next(iter(TOPICS[topic].ways))


@RULES.orders
def change_standing_orders(war: War, nation: str) -> Iterable[Prompt]:
    if may_give_orders(war, nation, PRODUCTION):
        now = {id: standing_order(war, nation, id) for id in TOPICS}
        options = [
            Option(f"{id}:{way}", f"{topic.subject}: {words}", f"Now: {topic.ways[now[id]]}")
            for id, topic in TOPICS.items()
            for way, words in topic.ways.items()
            if way != now[id]
        ]
        hint = "What your ships and aircraft do by themselves, in your turn and in others'."
        ask = war.ask(nation, "standing-orders", "Change orders at sea", RULE, hint)
        yield ask.choose(options, partial(_give, war, nation))


def _give(war: War, nation: str, choice: str) -> None:
    id, way = choice.split(":")
    war.state.edit(StandingOrders).given[f"{war.seat(nation)}:{id}"] = way
    text = f"{war.name(nation)} orders: {TOPICS[id].subject.lower()}, {TOPICS[id].ways[way]}."
    war.log(text, RULE, nation=nation)


def is_willing(war: War, nation: str, topic: str, action: Skirmish) -> bool:
    """Whether its standing order has it start this exchange."""
    order = standing_order(war, nation, topic)
    return order == ALWAYS or (order != NEVER and action.favours_the_attacker())

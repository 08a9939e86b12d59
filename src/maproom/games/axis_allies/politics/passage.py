"""Asking leave to use a canal."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Offer, Step
from maproom.games.axis_allies.movement.sea import shut_keys
from maproom.games.axis_allies.tables import Canal
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.routes import distances

RULE = "AA-canals"
REACH = 2
"""Only a nation with ships this near is offered the question."""


def passage_orders(war: War) -> Iterable[Prompt]:
    options = {
        key: Option(key, canal.name, f"Ask {war.name(war.owner(key))}", key)
        for canal in war.map.canals
        for key in shut_keys(war, war.active, canal)
        if _may_ask(war, key) and _has_ships_near(war, canal)
    }
    if options:
        ask = war.ask(war.active, "passage", "Ask leave to use a canal", RULE)
        yield ask.choose(options.values(), partial(_ask_leave, war))


def _may_ask(war: War, key: str) -> bool:
    at_peace = war.stance(war.active, key).kind == "neutral"
    return at_peace and bool(war.seat(war.owner(key))) and not war.used(f"asked:{key}")


def _has_ships_near(war: War, canal: Canal) -> bool:
    near = distances(canal.seas, war.atlas.waters, most=REACH)
    return any(war.domain(unit) == "sea" for sea in near for unit in war.own(sea))


def _ask_leave(war: War, key: str) -> None:
    war.use(f"asked:{key}")
    holder = war.seat(war.owner(key))
    text = f"{war.name(war.active)} ask leave to sail past {war.place(key)} this turn."
    war.offer(Offer(war.active, holder, f"passage-{key}", text, RULE, GrantPassage(key)))


class GrantPassage(Step, tag="aa.grant-passage"):
    key: str

    def run(self, war: War) -> None:
        war.use(f"passage:{self.key}")
        war.log(f"{war.name(war.owner(self.key))} let them pass.", RULE, zone=self.key)

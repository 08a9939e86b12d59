"""Buying influence, and what a neutral does once it is won."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.global_war.east_vs_west import terms
from maproom.games.global_war.east_vs_west.diplomacy.chart import (
    WON,
    diplomacy_is_on,
    move_roundel,
    needed,
    open_to_influence,
    roundels,
    standing,
    values,
    winner,
)
from maproom.games.global_war.east_vs_west.sequel import OPENED, UNTHINKABLE, is_open
from maproom.games.global_war.economy.product import Product
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.politics.declarations import declare_war
from maproom.games.global_war.politics.neutrals import align, control
from maproom.games.global_war.war import War

RULES = Hooks()


@RULES.milestone
def the_chart_is_laid_out(war: War, milestone: str) -> None:
    if milestone != OPENED or not diplomacy_is_on(war):
        return
    charts = values(war).charts
    chart = charts.get("all", {}) | charts.get(war.game.scenario.id, {})
    for minor in open_to_influence(war):
        for power, position in chart.get(minor, {}).items():
            if power in war.powers and not winner(war, minor):
                _advance(war, minor, power, position, "EVW-11.2.1")


def may_influence(war: War, nation: str) -> bool:
    relations = war.relations
    leads = nation in relations.majors and relations.is_head(nation)
    return leads and war.owns(nation, war.data.nations[nation].capital)


@RULES.products
def influence_for_sale(war: War, nation: str) -> Iterable[Product]:
    if not diplomacy_is_on(war) or not may_influence(war, nation):
        return
    minors = [each for each in open_to_influence(war) if not war.relations.at_war(nation, each)]
    for minor in sorted(minors, key=lambda each: -roundels(war, each).get(nation, 0)):
        odds = f"Succeeds on {needed(war, minor, nation)} or less"
        yield Product(
            f"influence:{minor}",
            f"influence in {war.name(minor)}",
            "flag",
            "Diplomacy",
            values(war).price,
            1,
            "EVW-11.2.3a",
            "; ".join(filter(None, [odds, standing(war, minor)])),
            war.state.capitals.get(minor, ""),
            pay=partial(_send_envoy, war, nation, minor),
        )


def _send_envoy(war: War, nation: str, minor: str, count: int) -> None:
    war.then(Envoy(nation, minor))


class Envoy(Step, tag="evw.envoy"):
    nation: str
    minor: str

    def run(self, war: War) -> None:
        nation, minor = self.nation, self.minor
        position = roundels(war, minor).get(nation, 0)
        roll = war.d12(nation, "Influence", needed(war, minor, nation))
        result = f"reaches position {position + 1} of {WON}" if roll.hits else "gains nothing"
        text = f"{war.name(nation)} {result} in {war.name(minor)}."
        rule = "EVW-11.1b" if position else "EVW-11.1a"
        war.log(text, rule, kind="dice", nation=nation, rolls=(roll,))
        if roll.hits:
            _advance(war, minor, nation, position + 1, "EVW-11.1c")
            if position + 1 < WON:
                war.then(Undercut(nation, minor))


class Undercut(Step, tag="evw.undercut"):
    nation: str
    minor: str

    def ask(self, war: War) -> Iterable[Prompt]:
        side, ranked = war.relations.side, roundels(war, self.minor)
        options = [
            Option(rival, war.name(rival), f"At {ranked[rival]}", nation=rival)
            for rival in sorted(ranked, key=lambda each: -ranked[each])
            if side(rival) != side(self.nation)
        ]
        if options:
            title = f"Who loses a position in {war.name(self.minor)}?"
            ask = war.ask(self.nation, "undercut", title, "EVW-11.2.3b")
            yield ask.choose(options, partial(self._lower, war))

    def _lower(self, war: War, rival: str) -> None:
        war.end(self)
        position = roundels(war, self.minor)[rival] - 1
        move_roundel(war, self.minor, rival, position)
        place = f"position {position}" if position else "neutral"
        text = f"{war.name(rival)} falls back to {place} in {war.name(self.minor)}."
        war.log(text, "EVW-11.2.3b", nation=rival)


def _advance(war: War, minor: str, power: str, position: int, rule: str) -> None:
    move_roundel(war, minor, power, position)
    if position < WON:
        return
    sequel = terms.in_play(war)[0]
    if minor in sequel.wary and war.relations.side(power) == "allies":
        rule = "EVW-2.2.5a"
        if is_open(war, UNTHINKABLE) and sequel.protector in war.powers:
            power, rule = sequel.protector, "EVW-3.2.1a"
    (align if war.relations.fights_a_major(power) else control)(war, minor, power, rule)


@RULES.war_declared
def the_won_are_guaranteed(war: War, nation: str, target: str) -> None:
    patron = war.relations.patrons.get(target, "")
    guaranteed = patron and winner(war, target) and nation in war.relations.majors
    if guaranteed and not war.relations.at_truce(nation, patron):
        text = f"{war.name(patron)} stands by {war.name(target)}."
        war.log(text, "EVW-11.1d", kind="news", nation=patron)
        declare_war(war, patron, nation)
    the_won_follow_into_war(war)


@RULES.turn_begins
def the_won_follow_into_war(war: War) -> None:
    for minor, patron in war.state.politics.patrons:
        if winner(war, minor) and war.relations.fights_a_major(patron):
            align(war, minor, patron, "EVW-11.1c")

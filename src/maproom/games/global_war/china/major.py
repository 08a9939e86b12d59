"""A Chinese faction becomes a major."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.scene import Section, Track
from maproom.engine.state import Step
from maproom.games.global_war.china.dadao import follow_japan
from maproom.games.global_war.china.factions import china_values, is_faction
from maproom.games.global_war.china.influence import WON_OVER
from maproom.games.global_war.china.invasion import INVADED
from maproom.games.global_war.china.truce import end_truce, is_at_truce
from maproom.games.global_war.economy.income import land_value
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.state import Facility
from maproom.games.global_war.war import War

RULES = Hooks()

RULE = "GW-china-major"


@RULES.turn_ends
def rank_is_earned(war: War) -> None:
    """The warlords who rally against an invader would otherwise hand it to the KMT."""
    nation, state = war.leader, war.state
    if not is_faction(war, nation) or state.happened.get(INVADED) == state.date:
        return
    gained = war.used(WON_OVER) or any(war.owner(zone) == nation for zone in state.taken)
    if gained and land_value(war, nation) >= china_values(war).major_income:
        war.then(BecomeMajor(nation))


class BecomeMajor(Step, tag="gw.china-major"):
    nation: str

    def ask(self, war: War) -> Iterable[Prompt]:
        zones = sorted(
            war.state.zones_of(self.nation),
            key=lambda zone: (not war.data.zones[zone].city, -war.value(zone)),
        )
        options = [
            Option(zone, war.place(zone), war.data.facilities[_factory(war, zone)].name, zone)
            for zone in zones
        ]
        hint = "From now on your units need a factory. The capital gets one free."
        title = f"The {war.name(self.nation)} is a major. Choose its capital"
        ask = war.ask(self.nation, "china-capital", title, RULE, hint)
        yield ask.choose(options, partial(self._crown, war))

    def _crown(self, war: War, zone: str) -> None:
        war.end(self)
        war.set_politics(majors=(*war.state.politics.majors, self.nation))
        war.state.capitals[self.nation] = zone
        types = war.data.facilities
        old = next((f for f in war.facilities(zone) if types[f.kind].group == "factory"), None)
        war.refit(zone, old, Facility(war.state.new_id(), _factory(war, zone), self.nation))
        text = (
            f"The {war.name(self.nation)} becomes a major, with its capital in {war.place(zone)}."
        )
        war.log(text, RULE, kind="news", nation=self.nation, zone=zone)
        if is_at_truce(war):
            end_truce(war, "The truce lapses")
        follow_japan(war)


def _factory(war: War, zone: str) -> str:
    return "major-factory" if war.data.zones[zone].city else "medium-factory"


@RULES.nation_page
def road_to_major_rank(war: War, nation: str) -> Iterable[Section]:
    if is_faction(war, nation):
        needed = china_values(war).major_income
        track = Track("Value of its land", min(needed, land_value(war, nation)), needed, 0, nation)
        text = f"It becomes a major when it gains land and then holds {needed} IPP of it."
        yield Section("Becoming a major", text, tracks=(track,), rule=RULE)

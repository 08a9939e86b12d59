"""Controlled minors raise troops of their own."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.state import PLACEMENT
from maproom.games.global_war.statecraft.civil_wars import SPAINS, spain_is_at_war
from maproom.games.global_war.statecraft.treaties import MOSCOW_PEACE, stands
from maproom.games.global_war.war import War

RULES = Hooks()

SMALL_SHIPS = ("destroyer", "submarine", "transport")
HAVE_THEIR_OWN_RULES = ("dadao",)


@RULES.at_start_of(PLACEMENT)
def minors_recruit(war: War) -> None:
    minors = [each for each in war.relations.clients(war.leader) if _recruits(war, each)]
    war.then(*map(RollForRecruits, minors))


def _recruits(war: War, minor: str) -> bool:
    disarmed = minor == "finland" and stands(war, MOSCOW_PEACE)
    return not disarmed and minor not in HAVE_THEIR_OWN_RULES


def recruiting_grounds(war: War, minor: str) -> list[str]:
    """Its mainland: the zones joined to its capital's, as the board was drawn."""
    zones = war.state.zones_of(minor)
    if minor in SPAINS:
        return zones if spain_is_at_war(war) else [z for z in zones if z in war.map.group("spain")]
    if minor == "vichy":
        return [zone for zone in zones if zone in ("southern-france", "corsica")]
    region = war.data.zones[war.state.capitals[minor]].region
    islands = war.map.group("island")
    mainland = [z for z in zones if war.data.zones[z].region == region and z not in islands]
    return mainland or [zone for zone in zones if zone == war.state.capitals[minor]]


class RollForRecruits(Step, tag="gw.roll-for-recruits"):
    minor: str

    def run(self, war: War) -> None:
        if grounds := recruiting_grounds(war, self.minor):
            roll = war.d12(self.minor, "Recruitment", len(grounds))
            text = f"{war.name(self.minor)} {'finds' if roll.hits else 'finds no'} recruits."
            war.log(text, "GW-recruitment", kind="dice", nation=self.minor, rolls=(roll,))
            if roll.hits:
                war.then(Recruit(self.minor))


class Recruit(Step, tag="gw.recruit"):
    minor: str

    def ask(self, war: War) -> Iterable[Prompt]:
        zones = recruiting_grounds(war, self.minor)
        troops = "foreign-legion" if self.minor == "vichy" else "infantry"
        choices = [(troops, 1, zone) for zone in zones] + [("militia", 2, zone) for zone in zones]
        yards = [yard for zone in zones for yard in war.working(zone, "shipyard")]
        choices += [(kind, 1, yard.seas[0]) for yard in yards[:1] for kind in SMALL_SHIPS]
        options = [
            Option(
                f"{kind}:{count}:{zone}",
                f"{war.count(kind, count)} in {war.place(zone)}",
                zone=zone,
                icon=kind,
                nation=self.minor,
            )
            for kind, count, zone in choices
        ]
        options += [
            Option(
                f"repair:{each.id}:{zone}",
                f"Mend the {war.data.facilities[each.kind].name} in {war.place(zone)}",
                zone=zone,
            )
            for zone in zones
            for each in war.facilities(zone)
            if each.damage
        ]
        title = f"{war.name(self.minor)}: choose its recruits"
        ask = war.ask(self.minor, "recruit", title, "GW-recruitment")
        yield ask.choose(options, partial(self._raise, war))

    def _raise(self, war: War, choice: str) -> None:
        war.end(self)
        kind, number, zone = choice.split(":")
        if kind == "repair":
            facility = war.facility(zone, int(number))
            war.refit(zone, facility, replace(facility, damage=0))
            done = f"mends its {war.data.facilities[facility.kind].name}"
        else:
            done = f"raises {war.describe(war.state.add(zone, kind, self.minor, int(number)))}"
        text = f"{war.name(self.minor)} {done} in {war.place(zone)}."
        war.log(text, "GW-recruitment", kind="place", nation=self.minor, zone=zone)

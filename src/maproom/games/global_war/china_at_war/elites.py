"""Infantry that victory has hardened."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.scene import Section, Track
from maproom.engine.state import Record, Step
from maproom.games.global_war.china.armies import CcpRecruits
from maproom.games.global_war.china.factions import CCP, KMT, is_faction
from maproom.games.global_war.china_at_war.values import values
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.marks import FOUGHT
from maproom.games.global_war.state import PLACEMENT, Battle
from maproom.games.global_war.war import War
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

ELITE = "elite-infantry"
EARNED = {KMT: "CAW-2.1a", CCP: "CAW-3.1a"}
LIMITED = {KMT: "CAW-2.1b", CCP: "CAW-3.1c"}


class Promotions(Record, tag="caw.promotions"):
    made: dict[str, int] = {}


def armies_left(war: War, nation: str) -> tuple[str, ...]:
    return values(war).armies.get(nation, ())[war.state.read(Promotions).made.get(nation, 0) :]


@RULES.battle_ends
def victory_hardens(war: War, battle: Battle, won: bool) -> None:
    """The KMT needs a conquest, even an unopposed one. The CCP needs a fight, even in defence."""
    if battle.attacker == KMT and won:
        war.then(Promote(KMT, battle.zone, attacked=True))
    elif battle.fought and (battle.attacker == CCP if won else CCP in battle.defenders):
        war.then(Promote(CCP, battle.zone, attacked=won))


class Promote(Step, tag="caw.promote"):
    nation: str
    zone: str
    attacked: bool

    def ask(self, war: War) -> Iterable[Prompt]:
        veterans = [
            unit
            for unit in war.state.at(self.zone)
            if unit.nation == self.nation and unit.kind == "infantry" and not unit.marks
            if FOUGHT in unit.did or not self.attacked
        ]
        if veterans and (left := armies_left(war, self.nation)):
            elite = war.data.units[ELITE]
            figures = f"Free: attack {elite.attack}, defence {elite.defence}"
            options = [
                Option("promote", f"Form the {left[0]}", figures, icon="infantry"),
                Option("wait", "Keep the marker for later"),
            ]
            title = f"Make one infantry in {war.place(self.zone)} elite?"
            hint = f"Elite markers left: {len(left)}. One that is lost never comes back."
            ask = war.ask(self.nation, "elite", title, EARNED[self.nation], hint, self.zone)
            yield ask.choose(options, partial(self._choose, war, veterans[0], left[0]))

    def _choose(self, war: War, veteran: Unit, army: str, choice: str) -> None:
        war.end(self)
        if choice == "promote":
            war.state.put(self.zone, [replace(veteran.marked("elite"), kind=ELITE)])
            made = war.state.edit(Promotions).made
            made[self.nation] = made.get(self.nation, 0) + 1
            text = f"The {war.name(self.nation)} forms the elite {army} in {war.place(self.zone)}."
            war.log(text, EARNED[self.nation], kind="news", nation=self.nation, zone=self.zone)


@RULES.at_start_of(PLACEMENT)
def elites_draw_recruits(war: War) -> None:
    recruiting = war.leader == CCP and is_faction(war, CCP)
    if recruiting and any(unit.kind == ELITE for _, unit in war.state.units_of(CCP)):
        war.then(CcpRecruits("CAW-3.1b"))


@RULES.nation_page
def markers_left(war: War, nation: str) -> Iterable[Section]:
    if armies := values(war).armies.get(nation):
        track = Track("Markers left", len(armies_left(war, nation)), len(armies), 0, nation)
        yield Section("Elite armies", tracks=(track,), rule=LIMITED.get(nation, ""))

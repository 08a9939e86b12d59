"""Missile facilities. A launch is bought in Production, and aimed as the Combat phase opens."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.global_war.air_war.targets import CITY, Target, past_the_shelters, targets_in
from maproom.games.global_war.east_vs_west.sequel import has_opened
from maproom.games.global_war.east_vs_west.weapons.values import values
from maproom.games.global_war.economy.product import Product
from maproom.games.global_war.geography import within
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.state import COMBAT
from maproom.games.global_war.war import War
from maproom.systems.zone_war.tracks import Track
from maproom.systems.zone_war.trays import Site

RULES = Hooks()

FACILITY = "missile-facility"
TROOPS = "troops"


@RULES.on_sale
def only_with_missiles(war: War, nation: str, kind: str, usually: bool) -> bool:
    return usually and (kind != FACILITY or war.has(nation, "missiles"))


@RULES.sites
def only_in_supply(war: War, nation: str, kind: str, usual: list[Site]) -> list[Site]:
    return (
        [site for site in usual if site.zone in war.state.supplied] if kind == FACILITY else usual
    )


def _installations(war: War, nation: str, zone: str) -> list[Target]:
    if not war.relations.at_war(nation, war.owner(zone)):
        return []
    return [target for target in targets_in(war, zone, nation) if target.id != CITY]


def zones_under_fire(war: War, nation: str, base: str) -> list[str]:
    """The land within range that holds something for a missile to hit."""
    land = (zone for zone in within(war.map, base, values(war).range) if zone not in war.map.seas)
    return [
        zone
        for zone in land
        if war.hostile_troops(zone, nation) or _installations(war, nation, zone)
    ]


@RULES.products
def launches_for_sale(war: War, nation: str) -> Iterable[Product]:
    if not war.has(nation, "missiles"):
        return
    for zone in war.held(nation):
        ready = war.working(zone, "missiles") and zone in war.state.supplied
        if ready and zones_under_fire(war, nation, zone):
            key, label = f"launch:{zone}", f"missile launch from {war.place(zone)}"
            detail, pay = "You aim it before this turn's battles", partial(war.use, key)
            price = values(war).launch
            yield Product(key, label, "missile", "Air", price, 1, "EVW-9.2b", detail, zone, pay=pay)


@RULES.at_start_of(COMBAT)
def missiles_fly(war: War) -> None:
    war.then(*(Launch(war.owner(base), base) for base in war.used_with("launch:")))


class Launch(Step, tag="evw.launch"):
    nation: str
    base: str

    def ask(self, war: War) -> Iterable[Prompt]:
        zones = zones_under_fire(war, self.nation, self.base)
        if options := [
            Option(zone, war.place(zone), self._about(war, zone), zone) for zone in zones
        ]:
            title = f"Where does the missile from {war.place(self.base)} strike?"
            hint = "Nothing can intercept it."
            ask = war.ask(self.nation, "missile", title, "EVW-9.2b", hint, self.base)
            yield ask.choose(options, partial(self._fire, war))

    def _about(self, war: War, zone: str) -> str:
        labels = [target.label.lower() for target in _installations(war, self.nation, zone)]
        kinds = dict.fromkeys("railway" if each.startswith("railway") else each for each in labels)
        return ", ".join([TROOPS, *kinds] if war.hostile_troops(zone, self.nation) else kinds)

    def _fire(self, war: War, zone: str) -> None:
        war.end(self)
        war.state.tracks.append(Track(self.nation, (self.base, zone), attack=False))
        war.then(Strike(self.nation, zone))

    def run(self, war: War) -> None:
        war.state.cash[self.nation] += values(war).launch
        text = f"The missile in {war.place(self.base)} has no target left, and is not paid for."
        war.log(text, "EVW-9.2b", nation=self.nation, zone=self.base)


class Strike(Step, tag="evw.missile-strike"):
    nation: str
    zone: str

    def ask(self, war: War) -> Iterable[Prompt]:
        targets = {each.id: each for each in _installations(war, self.nation, self.zone)}
        options = [
            Option(each.id, each.label, f"1 to 12 damage; takes {each.room} more", icon=each.icon)
            for each in sorted(targets.values(), key=lambda each: -each.room * each.worth)
        ]
        if war.hostile_troops(self.zone, self.nation):
            detail = f"One die, which hits on {values(war).carpet} or less"
            options.append(Option(TROOPS, "The troops", detail, icon="infantry"))
        title = f"Aim the missile at a target in {war.place(self.zone)}"
        ask = war.ask(self.nation, "missile-aim", title, "EVW-9.2.3a", zone=self.zone)
        yield ask.choose(options, lambda id: self._land(war, targets.get(id)))

    def _land(self, war: War, target: Target | None) -> None:
        war.end(self)
        nation, zone = self.nation, self.zone
        roll = war.d12(nation, "Missile", None if target else values(war).carpet)
        text = f"A missile of {war.name(nation)} falls on {war.place(zone)}"
        if target:
            damage = min(target.room, past_the_shelters(war, zone, target, roll.total))
            text += f", and does {damage} damage."
            war.log(text, "EVW-9.2.3a", kind="dice", nation=nation, zone=zone, rolls=(roll,))
            if damage:
                target.hit(damage)
            return
        text += ", among the troops." if roll.hits else ", and misses the troops."
        war.log(text, "EVW-9.2.3b", kind="dice", nation=nation, zone=zone, rolls=(roll,))
        cheapest = sorted(war.hostile_troops(zone, nation), key=lambda unit: war.type(unit).price)
        war.destroy(zone, cheapest[: roll.hits], "EVW-9.2.3b", "to a missile")


@RULES.phase_ends
def wrecks_are_cleared(war: War, phase: str) -> None:
    """A facility is also lost when its zone changes hands without a battle."""
    if not has_opened(war):
        return
    sites = [(z, f) for z, here in war.state.facilities.items() for f in here if f.kind == FACILITY]
    for zone, site in sites:
        wrecked = site.damage >= war.data.facilities[FACILITY].damage
        if wrecked or not war.owns(site.builder, zone):
            war.refit(zone, site, None)
            text = f"The missile facility in {war.place(zone)} is destroyed."
            rule = "EVW-9.2.1c" if wrecked else "EVW-9.2.2b"
            war.log(text, rule, kind="loss", nation=site.builder, zone=zone)

"""What a nation buys besides its army."""

from collections.abc import Iterator

from maproom.bots.quick.global_war.habits import Habits, Wish
from maproom.bots.quick.global_war.mind import Mind
from maproom.engine.decisions import Counts
from maproom.games.global_war.economy.income import income_of
from maproom.games.global_war.economy.product import FACTORIES, products

HABITS = Habits()

SLOT_TAKES = 5
"""The IPP that one unit of factory output can use well."""


@HABITS.wishes
def finish_and_mend(mind: Mind, nation: str, form: Counts) -> Iterator[Wish]:
    for item in form.items:
        if item.group in ("Under way", "Repairs"):
            yield Wish(item.id, item.most, 2)


@HABITS.wishes
def more_factories(mind: Mind, nation: str, form: Counts) -> Iterator[Wish]:
    """When its income is more than its factories can use, and there is time to gain by it."""
    war = mind.war
    slots = sum(limit.most for limit in form.limits if limit.label == FACTORIES)
    building = any(w.nation == nation and w.kind.endswith("factory") for w in war.state.works)
    cramped = min(form.limits[0].most, 1.5 * income_of(war, nation)) > SLOT_TAKES * slots + 4
    if cramped and not building and not war.state.tray.get(nation):
        offered = [item.id for item in form.items if item.most]
        best = ["enlarge-medium-factory", "enlarge-minor-factory", "minor-factory"]
        yield from [Wish(product, 1, 1.5) for product in best if product in offered][:1]


@HABITS.place("minor-factory")
def factory_site(mind: Mind, nation: str, zones: list[str]) -> str | None:
    outlook = mind.outlook(nation)
    safe = [z for z in zones if z in mind.war.state.supplied and not outlook.threat(z)]
    planned = (zone for zone in mind.doctrine(nation).factories if zone in safe)
    return next(planned, max(safe, key=outlook.worth, default=None))


def _may_build_ships(mind: Mind, nation: str) -> bool:
    outlook, capital = mind.outlook(nation), mind.war.state.capitals.get(nation, "")
    return bool(outlook.pull) and outlook.threat(capital) <= outlook.defence(capital)


@HABITS.wishes
def transports(mind: Mind, nation: str, form: Counts) -> Iterator[Wish]:
    """For troops with no front to march to."""
    outlook, most = mind.outlook(nation), mind.doctrine(nation).transports
    if most and _may_build_ships(mind, nation):
        own = (outlook.kinds[unit.kind] for _, unit in mind.war.state.units_of(*outlook.force))
        lacking = min(most, outlook.idle_troops // 2) - sum(k.group == "transport" for k in own)
        yield Wish("transport", min(lacking, max(1, form.limits[0].most // 14)), 1.3)


@HABITS.wishes
def warships(mind: Mind, nation: str, form: Counts) -> Iterator[Wish]:
    """To match the enemy's."""
    outlook, doctrine, cash = mind.outlook(nation), mind.doctrine(nation), form.limits[0].most
    if not doctrine.navy or not _may_build_ships(mind, nation):
        return
    own = [outlook.kinds[unit.kind] for _, unit in mind.war.state.units_of(*outlook.force)]
    rivals = outlook.enemies.union(doctrine.fears) - outlook.friends
    theirs = sum(
        kind.attack
        for _, unit in mind.war.state.units_of(*rivals)
        if (kind := outlook.kinds[unit.kind]).realm == "sea"
    )
    if sum(kind.attack for kind in own if kind.realm == "sea") < theirs:
        budget = cash * doctrine.navy
        while doctrine.warships and budget > 0:
            ship = mind.rng.choice(doctrine.warships)
            cost = outlook.kinds[ship].cost
            if mind.rng.random() < budget / cost:
                yield Wish(ship, 1, 1.1)
            budget -= cost


@HABITS.wishes
def pickets(mind: Mind, nation: str, form: Counts) -> Iterator[Wish]:
    """Militia need no factory and no ship, and keep raiders out of a zone."""
    outlook = mind.outlook(nation)
    most = form.limits[0].most // 10
    if most and (militia := products(mind.war, nation).get("militia")):
        wanted = sum(outlook.wants_a_picket(site.zone) for site in militia.sites())
        yield Wish("militia", min(wanted, most), 1.05)


@HABITS.wishes
def spend_what_is_left(mind: Mind, nation: str, form: Counts) -> Iterator[Wish]:
    yield Wish("upgrade-to-infantry", 2, 0.3)
    yield Wish("militia", 4, 0.2)

"""Playing East vs West's continuations, each for its own victory conditions."""

from collections.abc import Iterator

from msgspec.structs import replace

from maproom.bots.quick.global_war.buying import Basket
from maproom.bots.quick.global_war.habits import Habits, Wish
from maproom.bots.quick.global_war.mind import Mind
from maproom.bots.quick.global_war.wishes import SLOT_TAKES
from maproom.engine.answers import counts_fault
from maproom.engine.decisions import AnyAnswer, Choose, Counts, Decision, Pick, Share
from maproom.games.global_war.china.factions import RIVALS
from maproom.games.global_war.east_vs_west import addon
from maproom.games.global_war.east_vs_west.europe.garrisons import GARRISON
from maproom.games.global_war.east_vs_west.europe.germany import GERMAN
from maproom.games.global_war.east_vs_west.far_east.civil_war import mainland
from maproom.games.global_war.east_vs_west.far_east.korea import OCCUPATION
from maproom.games.global_war.east_vs_west.far_east.new_pact import NEW_PACT
from maproom.games.global_war.east_vs_west.objectives import aims, is_met, lebensraum
from maproom.games.global_war.east_vs_west.sequel import (
    PLUTO,
    UNTHINKABLE,
    Sequel,
    civil_war_rages,
    has_opened,
)
from maproom.games.global_war.east_vs_west.terms import terms
from maproom.games.global_war.east_vs_west.victory import region, victories, zones_wanting
from maproom.games.global_war.state import PRODUCTION
from maproom.systems.zone_war.units import Unit

HABITS = Habits()

POINT = 16.0
"""What an objective is worth, in IPP."""
VICTORY = 90.0
"""What a victory condition is worth, shared among the zones that it still lacks."""
PLANS = {PLUTO: "operation-pluto", UNTHINKABLE: "operation-unthinkable"}
GERMAN_DIVISIONS = {"medium-armor": 2, "artillery": 1, "infantry": 5}


@HABITS.plans
def plans_of_the_continuation(mind: Mind) -> Iterator[str]:
    if names := mind.war.state.read(Sequel).open:
        yield "east-vs-west"
        yield from (PLANS.get(name, name) for name in names)


@HABITS.zone_worth
def victory_conditions(mind: Mind, nation: str) -> Iterator[tuple[str, float]]:
    """Both sides value a condition's zones: one to complete it, the other to spoil it."""
    war = mind.war
    if not has_opened(war) or nation in RIVALS:
        return
    late = terms(war).last_date - war.state.date <= 2
    for victory in victories(war):
        wanting = zones_wanting(war, victory)
        if war.relations.side(nation) == victory.side:
            yield from ((zone, VICTORY / (2 + len(wanting))) for zone in wanting)
        if not wanting and not victory.major:
            zones = (zone for name in victory.holds for zone in region(war, name))
            yield from ((zone, VICTORY / (3 if late else 12)) for zone in zones)
        if war.relations.side(nation) == victory.side:
            yield from ((war.data.nations[n].capital, VICTORY / 2) for n in victory.beaten)


@HABITS.zone_worth
def the_54_objectives(mind: Mind, nation: str) -> Iterator[tuple[str, float]]:
    war = mind.war
    if not addon.ADDON.is_on(war.game.setup):
        return
    groups = list(lebensraum(war)) if nation == "germany" else []
    for aim in aims(war).values():
        if aim.nation in war.relations.force(nation):
            groups.append(aim.own)
        elif war.relations.at_war(nation, aim.nation) and aim.own and is_met(war, aim):
            yield from ((zone, 0.4 * POINT) for zone in aim.own)
    if nation in RIVALS and civil_war_rages(war):
        yield from ((zone, 0.2 * POINT) for zone in mainland(war))
    for zones in groups:
        missing = [zone for zone in zones if not war.owns(nation, zone)]
        yield from ((zone, POINT / len(missing)) for zone in missing)
        yield from ((zone, 0.3 * POINT) for zone in zones if not missing)


@HABITS.reserved
def garrisons_stay(mind: Mind, zone: str, unit: Unit) -> bool:
    return GARRISON in unit.marks or OCCUPATION in unit.marks


@HABITS.wishes
def german_divisions(mind: Mind, nation: str, form: Counts) -> Iterator[Wish]:
    """They enter at the front, so they come before anything that must be shipped."""
    for kind, most in GERMAN_DIVISIONS.items():
        yield Wish(f"{GERMAN}-{kind}", most, 1.6)


@HABITS.shelves
def leave_spare_factories_in_ruins(mind: Mind, form: Counts) -> Counts:
    """In the atomic age a mended factory is soon wrecked again, so it mends only what it needs."""
    basket = Basket(form)
    if has_opened(mind.war) and basket.cash <= SLOT_TAKES * basket.slots:
        kept = (i for i in form.items if i.group != "Repairs" or not i.icon.endswith("factory"))
        return replace(form, items=tuple(kept))
    return form


@HABITS.answer("continuation")
def choose_a_continuation(mind: Mind, decision: Decision) -> AnyAnswer | None:
    assert isinstance(decision.form, Choose)
    return Pick(mind.rng.choice(decision.form.options).id)


@HABITS.answer("split")
def keep_the_axis_together(mind: Mind, decision: Decision) -> AnyAnswer | None:
    return Pick("end")


@HABITS.answer("take-over")
def take_over_troops(mind: Mind, decision: Decision) -> AnyAnswer | None:
    """Aircraft and transports can reach a front. It keeps half its money for its own factories."""
    form, types = decision.form, mind.war.data.units
    assert isinstance(form, Counts)
    counts: dict[str, int] = {}
    for item in form.items:
        useful = types[item.id.split(":")[1]].group in ("air", "transport")
        more = counts | {item.id: 1}
        affordable = 2 * form.limits[0].used(more) <= form.limits[0].most
        if useful and affordable and not counts_fault(form, more):
            counts = more
    return Share(counts)


@HABITS.order(NEW_PACT, PRODUCTION)
def secure_the_north(mind: Mind, decision: Decision) -> AnyAnswer | None:
    return Share({})


@HABITS.offer(NEW_PACT)
def accept_peace_in_the_east(mind: Mind, decision: Decision) -> bool:
    """While Germany is the greater danger, and if it gives nothing up."""
    offer = next(each for each in mind.war.state.offers if each.topic == NEW_PACT)
    free = all(clause.startswith(("ussr:", "spare")) for clause in offer.terms.clauses)
    return free and mind.war.relations.at_war("ussr", "germany") and not mind.intends("japan", 2)

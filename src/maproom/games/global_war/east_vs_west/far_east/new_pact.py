"""Under the German-Western truce, Japan may offer the USSR a new pact."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Counts, Item, Tally
from maproom.engine.prompts import Prompt
from maproom.engine.state import Offer, Step
from maproom.games.global_war.east_vs_west.sequel import GERMAN_WESTERN_TRUCE, is_open
from maproom.games.global_war.east_vs_west.settlements import cede, make_peace, send_guests_home
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.politics.declarations import declare_war
from maproom.games.global_war.state import PRODUCTION
from maproom.games.global_war.statecraft.treaties import JAPANESE_SOVIET, stands
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import ATTACK

RULES = Hooks()

RULE = "EVW-5.1.4"
NEW_PACT = "new-pact"
OTHER = {"japan": "ussr", "ussr": "japan"}
SPARE_THE_CCP, FIGHT_THE_WEST = "spare-the-ccp", "fight-the-west"


def _may_renew(war: War) -> bool:
    return is_open(war, GERMAN_WESTERN_TRUCE) and not (
        stands(war, JAPANESE_SOVIET) or war.relations.gone & OTHER.keys()
    )


def _clauses(war: War) -> dict[str, str]:
    """What may be added: two promises, and any zone on the common border."""
    clauses = {}
    if war.relations.at_war("japan", "ccp"):
        clauses[SPARE_THE_CCP] = "Japan makes peace with the CCP"
    if not war.relations.at_war("ussr", "usa"):
        clauses[FIGHT_THE_WEST] = "The USSR declares war on the West"
    for giver, taker in OTHER.items():
        for zone in war.state.zones_of(giver):
            bordering = any(war.owner(near) == taker for near in war.map.by_land[zone])
            if bordering and zone != war.state.capitals[giver]:
                clauses[f"{taker}:{zone}"] = f"{war.place(zone)} goes to {war.name(taker)}"
    return clauses


@RULES.orders
def propose_a_new_pact(war: War, nation: str) -> Iterable[Prompt]:
    if nation != "japan" or war.state.phase != PRODUCTION or war.used(NEW_PACT):
        return
    if _may_renew(war):
        clauses = _clauses(war)
        items = tuple(Item(id, text, 1, zone=id.partition(":")[2]) for id, text in clauses.items())
        hint = "Any war between you ends. Add what terms you like: it takes all or none."
        ask = war.ask(nation, NEW_PACT, "Offer the USSR a new pact", RULE, hint)
        yield ask.counts(Counts(items, submit="Make the offer"), partial(_offer, war))


def _offer(war: War, chosen: Tally) -> None:
    war.use(NEW_PACT)
    clauses = _clauses(war)
    text = " ".join(
        ["Japan offers a new non-aggression pact.", *(f"{clauses[c]}." for c in chosen)]
    )
    war.offer(
        Offer(war.seat("japan"), war.seat("ussr"), NEW_PACT, text, RULE, Renew(tuple(chosen)))
    )


class Renew(Step, tag="evw.renew-pact"):
    clauses: tuple[str, ...]

    def run(self, war: War) -> None:
        fighting = any(ATTACK in unit.did for units in war.state.units.values() for unit in units)
        possible = _may_renew(war) and _clauses(war).keys() >= set(self.clauses)
        if fighting or war.state.battle or not possible:
            war.log("Events have overtaken the new pact, and it lapses.", RULE)
            return
        master = war.relations.master
        spared = ("ussr", "ccp") if SPARE_THE_CCP in self.clauses else ("ussr",)
        make_peace(war, lambda n: master(n) == "japan", lambda n: master(n) in spared)
        war.set_politics(treaties=(*war.state.politics.treaties, JAPANESE_SOVIET))
        war.log("Japan and the USSR renew their pact.", RULE, kind="news")
        swaps = [clause.split(":") for clause in self.clauses if ":" in clause]
        for taker, zone in swaps:
            cede(war, zone, taker, RULE)
        send_guests_home(war, [zone for _, zone in swaps], RULE)
        for nation in "usa", "britain", "france":
            if FIGHT_THE_WEST in self.clauses and nation in war.powers:
                declare_war(war, "ussr", nation)

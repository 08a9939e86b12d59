"""Lend-lease: to whom, what, and whether to fire on another's."""

from maproom.bots.quick.global_war.habits import Habits
from maproom.bots.quick.global_war.mind import Mind
from maproom.engine.decisions import Choose, Decision, Pick
from maproom.games.global_war.logistics.delivery import delivery_paths
from maproom.games.global_war.logistics.interdiction import chance_of_loss, threats_along
from maproom.games.global_war.logistics.lend_lease import Loans, NameLoan
from maproom.games.global_war.logistics.loans import Loan, goods_for, ways_for
from maproom.games.global_war.state import PRODUCTION

HABITS = Habits()

ARMS = ("fighter", "medium-armor", "artillery", "infantry", "upgrade-to-infantry")
WORST_RISK = 0.5


def _gift(mind: Mind, sender: str, recipient: str) -> str:
    """The best thing that it can spare and that would probably get through, if any."""
    war = mind.war
    share = mind.doctrine(sender).proteges.get(recipient, 0)
    waiting = war.state.read(Loans).waiting
    if not share or any((each.sender, each.recipient) == (sender, recipient) for each in waiting):
        return ""
    capital = war.state.capitals.get(sender, "")
    if not war.relations.enemies(recipient) or mind.outlook(sender).threat(capital):
        return ""
    if not delivery_paths(war, sender, recipient):
        return ""
    budget = share * war.state.cash[sender]
    affordable = [g.item for g in goods_for(war, sender, recipient) if sum(g.cost) <= budget]
    for item in (each for each in ARMS if each in affordable):
        for path in ways_for(war, Loan(sender, recipient, item)).values():
            if chance_of_loss(threats_along(war, path, sender, recipient)) <= WORST_RISK:
                return item
    return ""


@HABITS.order("lend-lease", PRODUCTION)
def lend(mind: Mind, decision: Decision) -> Pick | None:
    assert isinstance(decision.form, Choose)
    sender = getattr(mind.war.state.steps[-1], "nation", mind.nation)
    needy = (Pick(each.id) for each in decision.form.options if _gift(mind, sender, each.id))
    return next(needy, None)


@HABITS.answer("loan")
def name_the_loan(mind: Mind, decision: Decision) -> Pick:
    step = mind.war.state.steps[-1]
    assert isinstance(step, NameLoan)
    return Pick(_gift(mind, step.sender, step.recipient) or "cancel")


@HABITS.answer("interdict")
def interdict(mind: Mind, decision: Decision) -> Pick:
    """It fires on aid to its enemies, unless that would wake a sender that is not yet armed."""
    delivery, relations = mind.war.state.steps[-1], mind.war.relations
    ours = (mind.nation, *relations.clients(mind.nation))
    hostile = any(relations.at_war(each, delivery.recipient) for each in ours)
    asleep = delivery.sender in mind.war.state.peace_income
    return Pick("fire" if hostile and not asleep else "pass")

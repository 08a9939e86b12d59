"""The Dadao: warlords whom Japan has won over."""

from maproom.games.global_war.china.factions import DADAO, JAPAN, RIVALS, is_outsider
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.politics.declarations import begin_war, declare_war
from maproom.games.global_war.politics.neutrals import align, control, revive
from maproom.games.global_war.war import War

RULES = Hooks()


def found_dadao(war: War) -> None:
    """Make it a party to the civil war, if it is not one yet."""
    if DADAO in war.relations.patrons:
        return
    revive(war, DADAO)
    control(war, DADAO, JAPAN, "GW-dadao")
    for faction in RIVALS:
        if faction not in war.relations.gone:
            begin_war(war, DADAO, faction)


def follow_japan(war: War) -> None:
    """It opens its land once Japan fights China, and joins Japan once that fights a major too."""
    relations = war.relations
    if DADAO not in relations.patrons or relations.enemies(JAPAN).isdisjoint(RIVALS):
        return
    if relations.fights_a_major(JAPAN):
        align(war, DADAO, JAPAN, "GW-dadao")
    elif JAPAN not in relations.friends(DADAO):
        war.set_politics(pacts=(*war.state.politics.pacts, (DADAO, JAPAN)))
        war.log("The Dadao open their land to Japan.", "GW-dadao-passage", nation=JAPAN)


@RULES.war_declared
def dadao_is_drawn_in(war: War, nation: str, target: str) -> None:
    if target == DADAO and DADAO in war.relations.patrons and is_outsider(war, nation):
        align(war, DADAO, JAPAN, "GW-dadao")
        declare_war(war, nation, JAPAN)
    else:
        follow_japan(war)

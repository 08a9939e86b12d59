"""In Pluto and Unthinkable the FEC and ANZAC take turns of their own.

What the Commonwealth does once a round, it still does in Britain's turn alone.
"""

from maproom.engine.errors import Bar
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.research.rolls import scientists_report
from maproom.games.global_war.statecraft.recruitment import minors_recruit
from maproom.games.global_war.war import War

RULES = Hooks()


def _is_a_dominions_turn(war: War) -> bool:
    return not war.relations.is_head(war.leader)


RULES.suspend(scientists_report, _is_a_dominions_turn)
RULES.suspend(minors_recruit, _is_a_dominions_turn)


@RULES.lending_bar
def britain_lends_for_all(war: War, sender: str, recipient: str) -> Bar | None:
    if sender == war.leader and _is_a_dominions_turn(war):
        return Bar("The Commonwealth lends in Britain's turn.", "EVW-commonwealth")
    return None

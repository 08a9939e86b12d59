"""The search over invented worlds, tried on Gathering Storm."""

from random import Random

from maproom.bots.bot import make_bot
from maproom.bots.strong.worlds import FEWEST_WORLDS, Search
from maproom.engine.decisions import Action, Pick
from maproom.engine.state import dump_state
from maproom.games.gathering_storm.declarations import Declare
from maproom.games.gathering_storm.diplomacy import Diplomacy
from maproom.games.gathering_storm.sequence import EndTurn
from tests.gathering_storm.sitting import Sitting, storm

WAR, PEACE = (Action("germany", "declare", Pick(each)) for each in ("allies", "peace"))


def on_the_brink():
    sitting = Sitting(turn=15).took("rhineland").support(germany=30).set(phase="Crises")
    sitting.state.alliances["allies"].conceded = True
    return storm().mask(sitting.run(Declare("germany"), EndTurn()).state, "germany")


def search_for(judge):
    game = storm()
    return Search(
        game,
        lambda seat, rng: make_bot("quick", game, rng.random()),
        lambda state: state.round > 16,
        judge,
    )


def test_it_finds_the_choice_that_is_judged_best_and_leaves_the_view_alone():
    seen = on_the_brink()
    before = dump_state(seen)
    soonest = search_for(lambda state: -state.round).best(seen, [PEACE, WAR], 300, Random(1))
    latest = search_for(lambda state: state.round).best(seen, [WAR, PEACE], 300, Random(1))
    assert (soonest.action, latest.action) == (WAR, PEACE)
    assert soonest.edge >= 1
    assert dump_state(seen) == before


def test_every_choice_meets_the_same_luck():
    ends = []
    search = search_for(lambda state: ends.append(dump_state(state)) or 0)
    search.best(on_the_brink(), [PEACE, PEACE], 100, Random(2))
    assert ends[0::2] == ends[1::2]
    assert len(set(ends)) == FEWEST_WORLDS


def test_more_work_buys_more_worlds_while_the_answer_is_in_doubt():
    def worlds_tried(work):
        leads = iter([1, 0, 0, 1] * 500)
        search = search_for(lambda state: next(leads))
        return search.best(on_the_brink(), [WAR, WAR], work, Random(3)).worlds

    assert FEWEST_WORLDS < worlds_tried(100) < worlds_tried(200)


def test_it_says_nothing_with_too_little_work_or_where_no_world_can_be_invented():
    search = search_for(lambda state: 0)
    assert search.best(on_the_brink(), [WAR, PEACE], 10, Random(4)) is None
    courting = storm().mask(Sitting().run(Diplomacy()).state, "germany")
    assert search.best(courting, [WAR, PEACE], 300, Random(4)) is None

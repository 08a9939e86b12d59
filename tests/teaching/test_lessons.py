"""Each guided first turn, played through the real engine with many dice and hands."""

import pytest

from maproom.engine.decisions import Action, Go, Pick, Share
from maproom.games import catalog
from maproom.teaching.lessons import lessons
from tests.teaching.pupil import Pupil

SEEDS = range(4)
MOST_WORDS, MOST_STEPS = 550, 24
each_lesson = pytest.mark.parametrize("scenario", sorted(lessons()))


def test_every_game_has_a_lesson():
    assert {catalog.box_of(each).title for each in lessons()} == {b.title for b in catalog.boxes()}


@each_lesson
def test_a_lesson_can_be_followed_to_its_end(scenario):
    lesson, reached = lessons()[scenario], set()
    for seed in SEEDS:
        steps = list(Pupil(scenario, seed).follow())
        assert [bool(step.welcome) for step in steps] == [True] + [False] * (len(steps) - 1)
        assert sum(not step.chapter for step in steps) <= 2
        texts = {lesson.welcome, lesson.farewell, *(step.text for step in steps)}
        assert len(" ".join(texts).split()) <= MOST_WORDS
        assert len(steps) <= MOST_STEPS
        assert set(lesson.chapters[:2]) <= {step.chapter for step in steps}
        reached |= {step.chapter for step in steps}
        reached |= {getattr(step.action.answer, "origin", "") for step in steps}
    assert {*lesson.chapters, *(cue.origin for cue in lesson.cues)} <= reached


@each_lesson
def test_what_a_lesson_buys_is_for_sale_and_leaves_nothing_over(scenario):
    pupil = Pupil(scenario, 1)
    wanted = [cue.counts for cue in pupil.lesson.cues if cue.counts]
    for step in pupil.follow():
        if isinstance(answer := step.action.answer, Share) and answer.counts in wanted:
            wanted.remove(answer.counts)
            money = pupil.view.required[0].form.limits[0]
            assert money.most - money.used(answer.counts) <= money.slack
    assert wanted == []


@each_lesson
def test_a_lesson_wastes_nothing_unless_it_says_so(scenario):
    pupil = Pupil(scenario, 2)
    for step in pupil.follow():
        pressed = [
            b
            for d in pupil.view.with_warnings()
            for b in d.buttons
            if Pick(b.id) == step.action.answer
        ]
        assert not any(button.confirm for button in pressed) or "will ask" in step.text


@each_lesson
def test_the_coach_keeps_up_with_a_pupil_who_strays(scenario):
    for seed in SEEDS[:2]:
        pupil = Pupil(scenario, seed)
        steps = list(pupil.follow(straying=0.5))
        assert all(step.text for step in steps)
        assert pupil.coaching().text == pupil.lesson.farewell


def test_a_move_made_with_fewer_pieces_is_not_asked_for_again():
    pupil = Pupil("china-1936", 1)
    attack = next(step.action for step in pupil.follow() if isinstance(step.action.answer, Go))
    pupil.do(Action("japan", "move", Go("rehe", "beiping", {"japan:infantry": 4})))
    assert (attack.answer.origin, attack.answer.to) == ("rehe", "beiping")
    assert pupil.coaching().action.answer == Pick("end")

"""The Python API, beyond what the manual's examples show."""

import copy
import json
import shlex
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import maproom
from maproom.api.answering import answer_to
from maproom.api.names import tally
from maproom.bots.simulate import simulate
from maproom.cli.main import main
from maproom.engine.decisions import Card, Cards, Choose, Counts, Decision, Item, Option, Zones
from maproom.engine.state import digest
from maproom.store.savefile import read_save
from maproom.store.verify import verify
from tests.pages import ROOT, blocks, write_files

GAMES = ["china-1936", "europe-1941", "rising-sun", "gathering-storm"]
ITEMS = [
    Item("de:infantry", "Infantry", 9, "infantry", "germany"),
    Item("de:mech", "Mechanized infantry", 9, "mechanized", "germany"),
    Item("de:armor", "Medium armor", 9, "medium-armor", "germany"),
    Item("de:td", "Tank destroyer", 9, "tank-destroyer", "germany"),
    Item("sian:militia:1", "Militia 1 to 2", 1, group="Sian"),
    Item("honan:militia:1", "Militia 1 to 2", 1, group="Honan"),
]


def state_of(game):
    return digest(game._history.table.state)


def test_importing_loads_nothing_more():
    code = "import maproom, sys; print([m for m in sys.modules if m.startswith('maproom.')])"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT / "src").strip() == b"[]"
    assert "start" in dir(maproom) and not hasattr(maproom, "nonsense")


@pytest.mark.parametrize(
    ("typed", "counts"),
    [
        ("3 INF + 2 Tanks", {"de:infantry": 3, "de:armor": 2}),
        ("two mech and 1 tank destroyer", {"de:mech": 2, "de:td": 1}),
        ("infantry x2;\r\n medium armour", {"de:infantry": 2, "de:armor": 1}),
        ("2 inf 3 inf", {"de:infantry": 5}),
        ("militia 1 to 2 in Sian", {"sian:militia:1": 1}),
        ({"de:td": 2, "Infantry": 1}, {"de:td": 2, "de:infantry": 1}),
        ("none", {}),
    ],
)
def test_units_as_typed(typed, counts):
    assert tally(typed, ITEMS, "unit") == counts


@pytest.mark.parametrize(
    ("typed", "items", "error"),
    [
        ("militia", ITEMS, maproom.AmbiguousNameError),
        ("2 infantry", ITEMS[1:], maproom.UnknownNameError),
        ("-2 infantry", ITEMS, maproom.MalformedError),
        ({"infantry": 1.5}, ITEMS, maproom.MalformedError),
        (3, ITEMS, maproom.MalformedError),
    ],
)
def test_units_are_never_guessed(typed, items, error):
    with pytest.raises(error):
        tally(typed, items, "unit")


@given(st.text("0123 inftak,;+x*=-.é\n", max_size=30) | st.text(max_size=10))
def test_any_text_gives_counts_or_a_message(typed):
    try:
        assert tally(typed, ITEMS, "unit").keys() <= {item.id for item in ITEMS}
    except maproom.InputError as error:
        assert type(error) is not maproom.InputError


def by_name(game, decision, answer):
    """A bot's answer, given again in the words that the decision prints."""
    form, position = decision.form, game.position
    match form, answer:
        case _, maproom.Go(origin, to, pieces):
            return position.move(origin, game.zone(to).name, pieces, decision=decision.id)
        case _, maproom.Pick(option):
            options = decision.buttons + (form.options if isinstance(form, Choose) else ())
            label = next(each.label for each in options if each.id == option)
            typed = label.upper() if [each.label for each in options].count(label) == 1 else option
        case Counts(), maproom.Share(typed):
            pass
        case Zones(), maproom.Select(ids):
            typed = ", ".join(game.zone(zone).name for zone in ids)
        case Cards(), maproom.Select(typed):
            pass
        case _, maproom.Reply(typed):
            pass
    return position.answer(typed, decision=decision.id)


@pytest.mark.parametrize("scenario", GAMES)
def test_a_game_is_played_by_name_drawn_undone_saved_and_loaded(scenario, tmp_path):
    game = maproom.start(scenario, seed=3)
    bot, states = maproom.bot("random", game), []
    for _ in range(90):
        states.append(state_of(game))
        action = bot.act(game.position.view)
        decision = game.decision(action.decision)
        assert repr(decision).startswith(decision.id)
        assert by_name(game, decision, action.answer) == action
        game.act(action)
    drawn = ElementTree.fromstring(game._repr_svg_())
    assert len(drawn.findall(".//{*}title")) >= len(game.position.zones)

    twin, now = copy.deepcopy(game), state_of(game)
    assert state_of(game.undo(30)) == states[-30] and state_of(twin) == now
    game.play("random", actions=10).save(tmp_path / "game.maproom")
    verdict = verify(read_save(tmp_path / "game.maproom"))
    assert (verdict.ok, verdict.replayed, verdict.actions) == (True, True, 70)
    loaded = maproom.load(tmp_path / "game.maproom")
    assert (state_of(loaded), loaded.log) == (state_of(game), game.log)
    assert state_of(loaded.undo(70)) == states[0]
    with pytest.raises(maproom.RefusedError):
        loaded.undo()


def test_a_seed_gives_the_game_that_simulate_plays():
    game = maproom.start("europe-1941", seed=5).play(rounds=1).play(rounds=1)
    assert state_of(game) == simulate(game.rules, seed=5, rounds=2).digest


def test_a_what_if_has_other_dice_and_a_save_that_verifies(tmp_path):
    game = maproom.start("europe-1941", seed=1).play(actions=2)
    ends = [state_of(game.copy(seed).play(rounds=1)) for seed in (None, None, 2)]
    assert ends[0] == ends[1] != ends[2]
    game.copy(2).play(rounds=1).save(tmp_path / "if.maproom")
    assert verify(read_save(tmp_path / "if.maproom")).ok


def test_a_released_save_is_played_on_and_saved(tmp_path):
    game = maproom.load(ROOT / "tests/store/released/rising-sun.maproom")
    game.undo(3).play(actions=5).save(tmp_path / "on.maproom")
    assert verify(read_save(tmp_path / "on.maproom")).ok


def test_a_plan_that_is_refused_half_way_changes_nothing():
    game = maproom.start("europe-1941", seed=1).play(actions=1)
    hint, before = game.hint("quick"), (state_of(game), game.log)
    with pytest.raises(maproom.RefusedError):
        game.act(maproom.Hint("", "", hint.advice, hint.actions * 2))
    assert (state_of(game), game.log) == before


def test_a_view_hides_secrets_and_stands_still():
    game = maproom.start("rising-sun", seed=1).play(actions=8)
    seen = game.view("USA")
    assert not any(stack.icon for stack in seen.zone("tokyo").stacks)
    assert all(stack.icon for stack in game.view("japan").zone("tokyo").stacks)
    assert all(event.is_visible_to("usa") for event in game.log_of("usa"))
    assert game.log_of("usa") != game.log_of("japan")
    before = digest(seen.view.state)
    game.play(actions=20)
    assert digest(maproom.Position(seen.view).view.state) == before


def test_placing_and_the_wrong_kind_of_answer():
    game = maproom.start("europe-1941", seed=1)
    with pytest.raises(maproom.MalformedError, match="Use answer"):
        game.move("germany", "poland")
    with pytest.raises(maproom.MalformedError, match="counts"):
        game.answer(True)
    game.answer("2 tanks")
    while game.decision().id != "place":
        game.answer()
    assert "2 tanks" in game.place("germany")[0].text


def test_the_manuals_bot_is_loaded_by_the_manuals_command(tmp_path, monkeypatch, capsys):
    page = ROOT / "docs/python.md"
    monkeypatch.chdir(tmp_path)
    write_files(page, tmp_path)
    [(_, command)] = blocks(page, "sh")
    with pytest.raises(SystemExit) as ending:
        main([*shlex.split(command)[1:], "--games", "1", "--rounds", "1", "--save", ".", "--json"])
    assert not ending.value.code and json.loads(capsys.readouterr().out)["actions"] > 10
    log = maproom.load("europe-1941-1.maproom").log
    assert "Germans buy 4 tanks for 24 IPC." in [event.text for event in log]


def test_cards_by_title():
    cards = (Card("1", "Coup", suit="Spring"), Card("2", "Coup", suit="Fall"))
    cards += (Card("3", "Passage"), Card("4", "Passage"))
    asked = Decision("play", "usa", "Play", Cards(cards, 1, 2), "", buttons=(Option("p", "Pass"),))
    assert answer_to(asked, "passage, Passage", {}) == maproom.Select(("3", "4"))
    assert answer_to(asked, ["fall coup"], {}) == maproom.Select(("2",))
    assert answer_to(asked, "pass", {}) == maproom.Pick("p")
    with pytest.raises(maproom.AmbiguousNameError):
        answer_to(asked, "coup", {})


def test_after_a_plan_the_hint_is_to_end_the_phase():
    game = maproom.start("europe-1941", seed=1).play(actions=1)
    plan = game.hint()
    game.act(plan)
    assert game.hint().actions[0].answer == maproom.Pick("end")
    assert game.undo(len(plan.actions)).hint() == plan


def test_the_usual_answer_is_the_red_button():
    form = Choose((Option("flee", "Flee"), Option("fight", "Fight")), usual="fight")
    decision = Decision("battle", "red", "Battle", form, "", buttons=(Option("all", "Fight all"),))
    assert answer_to(decision, None, {}) == maproom.Pick("fight")


def test_an_override_of_comments_alone_is_not_taken_for_a_file():
    assert maproom.start("china-1936", override="# Nothing yet\n").round == 1


def test_a_users_words_stay_text_in_a_picture():
    name = "<script>&</script>"
    game = maproom.start("china-1936", override=f'zones.beiping.name = "{name}"')
    drawn = ElementTree.fromstring(game.picture("beiping"))
    assert name in drawn.itertext()
    assert not [each for each in drawn.iter() if each.tag.endswith("script")]

"""Set-up, the sequence of a year, arrivals and victory."""

from collections import Counter

import pytest

from maproom.bots.simulate import Match
from maproom.engine.dice import SeededDice
from maproom.engine.table import Table
from maproom.engine.view import View
from maproom.games.conquest import economy
from maproom.games.conquest.position import Secret
from tests.conquest.bench import THREE, TWO, Bench, action, game_of, refused, rule


def new_table(scenario=THREE):
    return Table(game_of(scenario), SeededDice.from_number(1))


def faction_sections(table):
    return [each for name in table.state.factions for each in View(table, None).page(name).sections]


def totals(state):
    blocks, cv = Counter(), Counter()
    for block in (block for stack in state.blocks.values() for block in stack):
        blocks[block.power] += 1
        cv[block.power] += block.cv
    return {power: (blocks[power], cv[power]) for power in blocks}


@pytest.fixture(scope="module")
def whole_game():
    match = Match(game_of(), dict.fromkeys(("japan", "usa", "soviets"), "random"), seed=2)
    events = [event for _, outcome in match.play() for event in outcome.events]
    return match.table.state, events


@rule("CNC-setup-1", "CNC-setup-2", "CNC-setup-3", "CNC-setup-5")
def test_the_opening_tracks_and_hands():
    table = new_table()
    scene = View(table, "japan").scene()
    assert (scene.date, scene.phase) == ("1936", "New Year")
    assert {n.id: tuple(n.figures.values()) for n in scene.nations if n.figures} == {
        "japan": (10, 11, 10, 5, 7),
        "us": (10, 6, 11, 10, 12),
        "russia": (6, 4, 6, 8, 6),
    }
    tracks = {t.label: t.value for s in faction_sections(table) for t in s.tracks}
    assert [tracks[name] for name in ("NatCities", "KMT", "RedMuster", "CPC")] == [4, 1, 2, 3]


@rule("CNC-setup-4")
def test_the_opening_markers():
    table = new_table()
    sections = faction_sections(table)
    rows = [row.cells for section in sections for row in section.rows]
    assert [cells[1].count(" and ") + 1 for cells in rows if cells[0] == "At peace with"] == [2] * 3
    assert rows.count(("China", "Avoids China")) == 2
    assert "+1 costs 6 factories" in [
        t.note for s in sections for t in s.tracks if t.label == "CPC"
    ]
    assert not table.state.britain_joined


@rule("CNC-setup-6")
def test_the_opening_forces_whatever_cadres_are_chosen():
    published = {
        "japan": (30, 37),
        "us": (10, 17),
        "nationalists": (8, 12),
        "britain": (7, 7),
        "russia": (8, 8),
        "reds": (2, 3),
    }
    match = Match(game_of(), dict.fromkeys(("japan", "usa", "soviets"), "random"), seed=3)
    assert totals(match.table.state) == published
    next(step for step in match.play() if match.table.state.phase == "Production")
    assert totals(match.table.state) == published


@rule("CNC-rising-sun-1", "CNC-rising-sun-2")
def test_rising_sun_leaves_out_the_soviets():
    table = new_table(TWO)
    assert list(table.state.factions) == ["japan", "usa"]
    assert totals(table.state).keys() == {"japan", "us", "britain", "nationalists"}
    assert totals(table.state)["nationalists"] == (10, 15)
    assert economy.proxy_size(table.game.survey(table.state), "usa") == 5
    with refused("CNC-rising-sun-1"):
        Bench(TWO, harbin="japan infantry 3").turn("japan").move("harbin", "vladivostok")


@rule("CNC-rising-sun-3")
def test_permanent_forts_cannot_be_disbanded():
    blocks = new_table(TWO).state.blocks
    assert {b.kind for zone in ("hailar", "harbin", "punjab") for b in blocks[zone]} == {"fortress"}
    bench = Bench(TWO, harbin="japan fortress 1", korea="japan fortress 1").turn("japan")
    with refused("CNC-rising-sun-3"):
        bench.pick("harbin:japan:fortress:1", "disband")
    assert bench.pick("korea:japan:fortress:1", "disband").at("korea") == ""


@rule("CNC-sequence-1")
def test_the_phases_of_each_year_to_1945(whole_game):
    state, events = whole_game
    phases = ("New Year", "Production", "Government", "Spring", "Summer", "Fall", "Winter")
    headings = [e.text for e in events if e.kind == "turn" and not e.nation]
    assert headings == [f"{phase} {year}" for year in range(1936, 1946) for phase in phases]
    assert "hegemony" in state.result.reason


@rule("CNC-sequence-2")
@pytest.mark.parametrize(("dividends", "winner"), [(14, None), (15, "japan")])
def test_25_vp_win_at_year_start_only(dividends, winner):
    bench = Bench()
    bench.faction("japan").dividends = (1,) * dividends
    assert getattr(bench.new_year().state.result, "winner", None) == winner
    summer = Bench()
    summer.faction("japan").dividends = (1,) * 16
    assert summer.season("Summer").state.result is None


@rule("CNC-sequence-3")
def test_arrivals_come_before_dividends_and_turn_order():
    bench = Bench(year=1941).new_year()
    assert (bench.state.year, bench.asked.id, bench.asked.seat) == (1942, "arrival", "usa")
    assert not any(event.rule == "CC-turn-order" for event in bench.events)
    rules = list(dict.fromkeys(event.rule for event in bench.pick("seattle").events))
    assert rules[:4] == ["CNC-sequence-3", "CNC-usa-2", "CC-dividends", "CC-turn-order"]


def arrivals(year, faction="usa", attacked_by=()):
    bench = Bench(year=year - 1)
    bench.faction(faction).attacked_by = attacked_by
    bench.new_year()
    while bench.asked.id == "arrival":
        bench.pick(bench.options()[0])
    return bench.at("los-angeles" if faction == "usa" else "novosibirsk")


def navy(cv):
    return f"us carrier {cv}, us fleet {cv}, us submarine {cv}"


@rule("CNC-usa-1")
def test_three_new_years_bring_the_british_empire():
    bench = Bench(year=1937).new_year()
    assert bench.state.influence == {}
    influence = {}
    for year in 1938, 1939, 1940:
        assert not bench.state.britain_joined
        bench = Bench(year=year)
        bench.state.influence = influence
        influence = bench.new_year().state.influence
    assert bench.state.britain_joined


@rule("CNC-usa-2")
def test_naval_construction():
    assert [arrivals(year) for year in range(1941, 1946)] == ["", navy(1), navy(2), navy(3), ""]


@rule("CNC-usa-3")
def test_a_japanese_declaration_brings_construction_forward():
    def ships(year):
        found = arrivals(year, attacked_by=(("japan", 1939),)).split(", ")
        return ", ".join(each for each in found if "air" not in each and "infantry" not in each)

    assert [ships(year) for year in range(1940, 1945)] == [navy(1), navy(2), navy(3), "", ""]


@rule("CNC-usa-4")
def test_reaction_forces_follow_any_declaration():
    found = [arrivals(year, attacked_by=(("soviets", 1941),)) for year in range(1942, 1946)]
    assert [("us air-force 1" in each, "us infantry 1" in each) for each in found] == [
        *[(True, True)] * 3,
        (False, False),
    ]


@rule("CNC-soviet-1")
def test_russian_reserves_come_once():
    reserves = "russia air-force 1, russia infantry 1, russia infantry 1, russia tank 1"
    bench = Bench(year=1941).turn("japan").pick("soviets", "declare-war")
    attacked = bench.faction("soviets").attacked_by
    assert [arrivals(year, "soviets", attacked) for year in (1942, 1945)] == [reserves, ""]
    assert [arrivals(year, "soviets") for year in (1944, 1945)] == ["", reserves]


@rule("CNC-usa-5")
@pytest.mark.parametrize(
    ("faction", "victim", "cost"), [("usa", "japan", 2), ("soviets", "japan", 1)]
)
def test_the_price_of_declaring_war(faction, victim, cost):
    bench = Bench().turn(faction)
    before = bench.game.scores(bench.state)[faction]
    assert bench.game.scores(bench.pick(victim, "declare-war").state)[faction] == before - cost


def test_war_cannot_be_declared_after_a_move():
    bench = Bench(tokyo="japan infantry 1").turn("japan").move("tokyo", "osaka")
    assert bench.decision("declare-war") is None


@rule("CNC-season-1")
def test_each_turn_is_movement_then_combat_and_supply_comes_last():
    bench = Bench(
        war="japan soviets",
        harbin="japan infantry 3",
        khabarovsk="russia infantry 3",
        guam="japan tank 2",
        mariana_sea="russia fleet 1",
    )
    early, late = sorted(
        (action(season="Spring"), action(season="Spring", skip=1)),
        key=lambda c: bench.game.values.actions[c].letter,
    )
    bench.give("japan", "guam").deal("japan", early).deal("soviets", late).season("Spring")
    bench.select(early).select(late).move("harbin", "khabarovsk").fight()
    assert (bench.asked.seat, bench.asked.id, bench.at("guam")) == (
        "soviets",
        "move",
        "japan tank 2",
    )
    assert len(bench.rolls()) == 2
    assert bench.end().pick("none").at("guam") == "japan tank 1"


def test_fighting_forfeits_the_dividend_but_a_proxy_does_not():
    bench = Bench(jehol="japan infantry 3").turn("japan").move("jehol", "suiyuan")
    assert bench.faction("japan").fought
    bench = Bench(nanking="nationalists militia 3").turn("usa").move("nanking", "honan").fight()
    assert not bench.faction("usa").fought
    bench = Bench()
    bench.faction("japan").fought = True
    assert [len(each.dividends) for each in bench.new_year().state.factions.values()] == [0, 1, 1]


def test_two_rival_capitals_win_at_once():
    bench = Bench(war="japan soviets", irkutsk="japan tank 1", vladivostok="japan tank 1")
    bench.give("japan", "vladivostok", "irkutsk").turn("japan").move("irkutsk", "novosibirsk").end()
    assert bench.state.result.winner == "japan"
    assert "military" in bench.state.result.reason


@pytest.mark.parametrize(("base", "wins"), [("vladivostok", True), ("chita", False)])
def test_the_bomb_needs_an_air_force_in_range(base, wins):
    bench = Bench(**{base: "russia air-force 1"})
    bench.faction("soviets").vault = (Secret("atomic-4", ("i01", "i02")),)
    assert (bench.turn("soviets").decision("atomic") is not None) == wins
    if wins:
        assert bench.pick("tokyo", "atomic").state.result.winner == "soviets"

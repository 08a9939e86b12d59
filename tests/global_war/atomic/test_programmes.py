"""Going Nuclear: set-up, research, building, shipping and capture."""

import pytest

from maproom.engine.decisions import Share
from maproom.games import catalog
from maproom.games.global_war.calendar import january, july
from maproom.games.global_war.politics.scoring import objectives
from maproom.games.global_war.state import NON_COMBAT_MOVEMENT, PLACEMENT, PRODUCTION
from tests.global_war.atomic.benches import (
    next_turn,
    nuclear,
    prices,
    raid,
    shop,
    sites,
    stage,
    stocks,
)
from tests.global_war.bench import Bench

rule = pytest.mark.rule
RESEARCH, MINE, PLANT = "atomic-research", "uranium-mine", "heavy-water-plant"
GLOBAL_1939 = {"scenario": "global-war-1939", "options": {"nuclear-values": "global-1939"}}
WEST_AT_WAR = [("germany", "britain"), ("germany", "usa")]


def collecting(nation, units=None, **setting):
    """After the nation's Placement."""
    bench = nuclear(units, turn=nation, phase=PLACEMENT, **setting)
    return bench.end() if nation in bench.state.active else bench


@rule("GN-6.0a", "GN-6.0b", "GN-6.0c")
@pytest.mark.parametrize("setting", [{}, GLOBAL_1939])
def test_the_set_up(setting):
    bench = nuclear(**setting)
    assert set(sites(bench, RESEARCH)) == {"san-francisco", "moscow", "berlin"}
    assert set(sites(bench, PLANT)) == {"southern-norway", "western-ukraine"}
    assert set(sites(bench, MINE)) == {"great-plains", "slovakia", "belgian-congo", "ontario"}
    assert not sites(bench, "reactor")


@rule("GN-7.1")
def test_the_japanese_bomb():
    bench = nuclear(options={"japanese-bomb": "on"})
    assert set(sites(bench, RESEARCH)) == {"san-francisco", "moscow", "berlin", "tokyo"}
    assert set(sites(bench, PLANT)) == {"southern-norway", "western-ukraine", "korea", "hokkaido"}


def test_the_base_game_has_none_of_it():
    assert not {RESEARCH, PLANT} & set(prices(Bench(phase=PRODUCTION, date=july(1940))))
    assert "GN40-3.2" in catalog.rules()


@rule("GN-1.1a", "GN-1.2a")
def test_britain_buys_research_for_its_home_country():
    bench = shop("britain", 40)
    assert MINE not in prices(bench)
    bench.refusal(bench.share, f"2 {RESEARCH}")
    bench.share(RESEARCH)
    assert bench.state.cash["britain"] == 25
    bench.until(decision="place")
    bench.refusal(bench.place, "lower-egypt")
    bench.refusal(bench.place, "ontario")
    assert "london" in sites(bench.place("london"), RESEARCH)
    assert RESEARCH not in prices(shop("germany"))


@rule("GN-2.1b", "GN-2.3a")
def test_nothing_begins_before_july_1939():
    early = shop("usa", date=january(1939))
    assert not {"atomic-roll", PLANT, "reactor"} & set(prices(early))
    assert stocks(next_turn(early, "usa"), "usa") == (0, 0)
    assert prices(early)["atomic-roll"] == 2
    assert stocks(next_turn(early, "usa"), "usa") == (1, 0)
    assert "atomic-roll" not in prices(shop("italy"))


@rule("GN-2.3b")
@pytest.mark.parametrize(("face", "stages"), [(9, 0), (10, 1)])
def test_one_paid_roll_a_turn(face, stages):
    bench = shop("germany", 20)
    bench.refusal(bench.share, "2 atomic-roll")
    bench.roll(face).share("atomic-roll")
    assert stage(bench, "germany") == stages
    assert "spends 2 IPP" in bench.cited("GW-buy")[0]


@rule("GN-2.3c", "GN-2.1a", "GN-1.4c")
@pytest.mark.parametrize(
    ("stages", "stock", "damage", "sold"),
    [(4, (3, 3), 0, True), (3, (3, 3), 0, False), (4, (2, 3), 0, False), (4, (3, 3), 1, False)],
)
def test_what_a_bomb_needs(stages, stock, damage, sold):
    bench = shop(
        "germany",
        stages={"germany": stages},
        stocks={"germany": stock},
        facilities={"bavaria": ["reactor"]},
        damage={"reactor": damage},
    )
    assert ("atomic-bomb" in prices(bench)) == sold
    assert ("atomic-roll" in prices(bench)) == (stages < 4)


@rule("GN-2.4", "GN-2.5a")
def test_bombs_use_materials_and_appear_at_the_reactor():
    setting = {"stages": {"germany": 4}, "stocks": {"germany": (6, 7)}}
    bench = shop("germany", 20, facilities={"bavaria": ["reactor"]}, **setting)
    bench.refusal(bench.share, "3 atomic-bomb")
    bench.share("2 atomic-bomb")
    assert (bench.state.cash["germany"], stocks(bench, "germany")) == (10, (0, 1))
    assert bench.refusal(bench.until(decision="place").place, "berlin").rule == "GN-2.5a"
    assert bench.place("bavaria").count("bavaria") == {"atomic-bomb": 2}


@rule("GN-1.3c", "GN-1.4a")
@pytest.mark.parametrize(("kind", "ready"), [(PLANT, july(1940)), ("reactor", january(1941))])
def test_three_payments_of_three(kind, ready):
    bench = shop("germany")
    paid = [prices(bench)[kind]]
    bench.share(kind).until(decision="place").place("bavaria")
    while "bavaria" not in sites(next_turn(bench, "germany"), kind):
        for id, price in prices(bench).items():
            if id.startswith("continue:"):
                paid.append(price)
                bench.share(id)
    assert (paid, bench.state.date - 1) == ([3, 3, 3], ready)


@rule("GN-1.3a", "GN-1.3d", "GN-1.4b")
@pytest.mark.parametrize(("kind", "before", "after"), [(PLANT, 3, 5), ("reactor", 4, 6)])
def test_raids_meet_flak_and_a_cap(kind, before, after):
    bench = nuclear(
        {"london": {"britain": "strategic-bomber"}},
        turn="britain",
        wars=WEST_AT_WAR,
        facilities={"western-germany": [kind]},
        damage={kind: before},
    )
    raid(bench, "london", "western-germany", kind, 2, 3)
    assert sites(bench, kind)["western-germany"] == after
    assert bench.fired("germany") == [("Flak", 3, 1)]


@rule("GN-1.1c", "GN-1.2b")
def test_research_and_mines_cannot_be_bombed_or_moved():
    bench = nuclear(
        {"london": {"britain": "strategic-bomber"}},
        turn="britain",
        wars=WEST_AT_WAR,
        facilities={"western-germany": [MINE, RESEARCH]},
    )
    bench.move("london", "western-germany", decision="raid").end()
    assert not [item for item in bench.decision.form.items if item.id.startswith((RESEARCH, MINE))]
    moving = nuclear({"berlin": {"germany": "infantry"}}, phase=NON_COMBAT_MOVEMENT)
    assert [item.id for item in moving.decision.form.sources["berlin"]] == ["germany:infantry"]


@rule("GN-1.2b", "GN-2.2a")
def test_a_captured_mine_yields_for_its_captor_and_stocks_stay():
    bench = nuclear(
        {"hungary": {"ussr": "infantry"}},
        turn="ussr",
        wars=[("ussr", "germany")],
        owners={"slovakia": "germany", "east-poland": "ussr", "hungary": "ussr"},
        stocks={"germany": (4, 0)},
    )
    next_turn(bench.move("hungary", "slovakia"), "ussr")
    assert sites(bench, MINE)["slovakia"] == 0
    assert (stocks(bench, "ussr")[0], stocks(bench, "germany")[0]) == (1, 4)


@rule("GN-1.1b")
@pytest.mark.parametrize(("stages", "rolls"), [(3, 6), (0, 0)])
def test_captured_research(stages, rolls):
    bench = nuclear(
        {"eastern-germany": {"ussr": "infantry"}},
        turn="ussr",
        wars=[("ussr", "germany")],
        owners={"eastern-germany": "ussr"},
        stages={"germany": stages},
        then=9,
    )
    bench.move("eastern-germany", "berlin").fight()
    assert len(bench.cited("GN-2.3b")) == rolls


@rule("GN-1.4d")
def test_a_captured_reactor():
    bench = nuclear(
        {"eastern-germany": {"ussr": "2 infantry"}},
        turn="ussr",
        wars=[("ussr", "germany")],
        owners={"eastern-germany": "ussr", "western-ukraine": "germany"},
        facilities={"bavaria": ["reactor"]},
        stocks={"germany": (7, 4)},
    )
    bench.move("eastern-germany", "bavaria", "infantry").fight()
    assert (stocks(bench, "ussr"), stocks(bench, "germany")) == ((3, 2), (4, 2))
    assert stage(bench, "ussr") == 2


@rule("GN-2.2.1", "GN-1.3b")
@pytest.mark.parametrize(("damage", "water"), [(0, 1), (1, 0)])
def test_each_source_ships_one(damage, water):
    bench = collecting("ussr", facilities={"ural": [MINE], "gorky": [MINE]}, damage={PLANT: damage})
    assert stocks(bench, "ussr") == (2, water)


@rule("GN-2.2.2a")
def test_overland_shipments_need_the_alliances_land():
    assert stocks(collecting("germany", owners={"slovakia": "germany"}), "germany") == (0, 0)
    corridor = {"slovakia": "germany", "austria": "italy"}
    assert stocks(collecting("germany", owners=corridor), "germany") == (1, 0)


@rule("GN-2.2.2b", "GN-2.2.3a", "GN-2.2.3b")
@pytest.mark.parametrize(("face", "uranium"), [(1, 2), (12, 3)])
def test_the_shortest_crossing_is_taken_whoever_waits(face, uranium):
    """From Belgium one sea is enough. There is a safe way round by two."""
    bench = collecting(
        "britain",
        {"a23": {"germany": "submarine"}},
        wars=WEST_AT_WAR,
        owners={
            "belgium": "britain",
            "ontario": "usa",
            "picardy": "italy",
            "alsace-lorraine": "italy",
            "paris": "italy",
        },
        facilities={"belgium": [MINE]},
        damage={PLANT: 1},
        stocks={"britain": (2, 0)},
        dice=[face],
    )
    assert len(bench.cited("GW-interdiction")) == 1
    assert (stocks(bench, "britain"), stocks(bench, "germany")) == ((uranium, 0), (0, 0))


@rule("GN-2.2b")
def test_britain_sends_ontarios_uranium_to_the_usa():
    bench = shop("britain")
    bench.refusal(bench.pick, "uranium:ontario:ussr", "atomic-shipments")
    next_turn(bench.pick("uranium:ontario:usa", "atomic-shipments"), "britain")
    assert (stocks(bench, "usa"), stocks(bench, "britain")) == ((1, 0), (0, 0))


@rule("GN-2.6")
def test_partners_lend_materials_and_research_money():
    bench = shop(
        "usa",
        wars=WEST_AT_WAR,
        stocks={"usa": (5, 0)},
        facilities={"london": [RESEARCH]},
        prepare=lambda war: war.state.peace_income.clear(),
    )
    bench.refusal(bench.pick, "ussr", "atomic-aid")
    bench.pick("britain", "atomic-aid").answer(Share({"uranium": 2, "grant": 3}))
    assert (stocks(bench, "usa"), stocks(bench, "britain")) == ((3, 0), (2, 0))
    assert bench.state.cash["usa"] == 47
    assert prices(next_turn(bench, "britain"))["atomic-roll"] == 0
    assert prices(next_turn(bench.share("atomic-roll"), "britain"))["atomic-roll"] == 1


@rule("GN-7.2a", "GN-7.2b")
def test_uranium_by_submarine():
    def boat(owners, option="on"):
        return nuclear(
            {"a12": {"germany": "submarine"}, "berlin": {"germany": "infantry"}},
            phase=NON_COMBAT_MOVEMENT,
            owners={"slovakia": "germany", **owners},
            options={"uranium-by-submarine": option},
        )

    corridor = {"bohemia": "germany", "austria": "germany"}
    assert "load-uranium" not in boat({}).optional()
    assert "load-uranium" not in boat(corridor, "off").optional()
    for arrives in True, False:
        bench = boat(corridor).pick("slovakia:a12", "load-uranium").pick("japan")
        assert bench.routes("a12")
        next_turn(bench, "germany")
        assert stocks(bench, "germany") == stocks(bench, "japan") == (0, 0)
        voyager = bench.state.at("a12")
        bench.state.remove("a12", voyager)
        bench.state.put("p16", voyager if arrives else ())
        assert stocks(next_turn(bench, "germany"), "japan") == (arrives, 0)


@rule("GN-4.0a", "GN-4.0b")
def test_the_b_29():
    both = ["heavy-bombers", "long-range"]
    assert "b-29" not in prices(shop("usa", technologies={"usa": both[:1]}))
    assert "b-29" not in prices(shop("germany", technologies={"germany": both}))
    bench = shop("usa", technologies={"usa": both}).share("2 b-29")
    assert "spends 36 IPP" in bench.cited("GW-buy")[0]
    plane = bench.war.data.units["b-29"]
    assert (plane.dogfight, plane.dice, plane.attack, plane.defence, plane.move) == (2, 5, 2, 4, 10)


@rule("GN-5.0")
@pytest.mark.parametrize(
    ("kinds", "stages", "points"),
    [
        ([PLANT, "reactor"], 4, 1),
        ([PLANT, "reactor", MINE] * 2, 4, 1),
        ([PLANT], 4, 0),
        ([PLANT, "reactor"], 3, 0),
    ],
)
def test_the_victory_point(kinds, stages, points):
    bench = nuclear(facilities={"texas": kinds}, stages={"usa": stages})
    scored = [each for each in objectives(bench.war, "usa") if each.rule == "GN-5.0" and each.met]
    assert sum(each.points for each in scored) == points


def test_the_panel_says_what_is_lacking_and_how_soon():
    def panel(bench):
        return bench.table.game.page(bench.state, "usa", "atomic").sections[0]

    assert "still needs: heavy water and reactor" in panel(shop("usa")).text
    nearly = panel(shop("usa", stages={"usa": 3}, facilities={"texas": [PLANT, "reactor"]}))
    assert "in about 4 turns" in nearly.text
    assert [row.done for row in nearly.rows] == [True, False, False, False, True]


@rule("GN39-home")
def test_1939_home_is_what_joins_the_capital():
    bench = shop("italy", owners={"southern-france": "italy"}, **GLOBAL_1939).share(RESEARCH)
    assert set(bench.until(decision="place").routes("new:italy", RESEARCH)) <= {
        "rome",
        "northern-italy",
        "lazio",
        "southern-italy",
    }
    japan = shop("japan", **GLOBAL_1939).share(RESEARCH).until(decision="place")
    assert set(japan.routes("new:japan")) == {"tokyo", "honshu"}


@rule("GN39-2.2")
def test_1939_materials_need_any_clear_path():
    setting = {"wars": WEST_AT_WAR, "owners": {"belgian-congo": "britain"}, **GLOBAL_1939}
    board = nuclear().war.map
    assert stocks(collecting("britain", **setting), "britain") == (1, 0)
    ring = [sea for zone in board.home("britain") for sea in board.coast[zone]]
    blockade = {sea: {"germany": "destroyer"} for sea in ring}
    assert stocks(collecting("britain", blockade, **setting), "britain") == (0, 0)


@rule("GN39-2.3a", "GN39-2.3b")
@pytest.mark.parametrize(("last", "stages"), [(4, 1), (3, 0)])
def test_1939_research_adds_points(last, stages):
    bench = shop("usa", date=january(1939), **GLOBAL_1939)
    for face in 7, 9, last:
        assert prices(bench)["atomic-roll"] == 2
        next_turn(bench.roll(face).share("atomic-roll"), "usa")
    assert stage(bench, "usa") == stages


@rule("GN39-2.3c")
def test_1939_stage_three_needs_the_components():
    def rolls(stages, kinds):
        bench = shop("usa", stages={"usa": stages}, facilities={"texas": kinds}, **GLOBAL_1939)
        return "atomic-roll" in prices(bench)

    assert [rolls(1, []), rolls(2, [PLANT]), rolls(2, [PLANT, "reactor"])] == [True, False, True]

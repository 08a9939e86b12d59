"""East vs West's atomic rules: the elements, the 1936 option and the changeover."""

import pytest

from maproom.engine.errors import InputError
from maproom.games.global_war.calendar import january, july
from maproom.games.global_war.east_vs_west.atomic.values import bombs_of
from maproom.games.global_war.economy.product import cost_of
from maproom.games.global_war.going_nuclear.theatre import GlobalTheatre
from maproom.games.global_war.state import PRODUCTION, Facility
from maproom.systems.going_nuclear import programme, radiation
from tests.global_war.atomic.benches import (
    STRIKE,
    harm,
    next_turn,
    prices,
    raid,
    sites,
    stage,
    stocks,
)
from tests.global_war.bench import Bench, choices, game_of
from tests.global_war.east_vs_west.sequels import continued

rule = pytest.mark.rule
RESEARCH, PLANT, REACTOR, URANIUM = "evw-research", "evw-plant", "evw-reactor", "evw-uranium"
BOMB = "stocked-bomb"
EARLY = {"expansions": ("east-vs-west",), "options": {"atomic-research": "from-1936"}}


def shop(nation, cash=80, damage=None, **setting):
    setting |= {"turn": nation, "phase": PRODUCTION, "cash": {nation: cash}}
    return continued("fight-on", prepare=lambda war: harm(war, damage), **setting)


def early(kinds=(), damage=None, **setting):
    return Bench(
        turn="usa",
        phase=PRODUCTION,
        cash={"usa": 150},
        facilities={"texas": kinds},
        prepare=lambda war: harm(war, damage),
        **EARLY,
        **setting,
    )


def build(bench, kind, zone):
    return bench.share(kind).until(decision="place").place(zone)


def elements(bench):
    return {RESEARCH, PLANT, REACTOR, BOMB} & set(prices(bench))


@rule("EVW-9.1.1a", "EVW-9.1.2a", "EVW-9.1.3a", "EVW-9.1.4")
def test_the_markers():
    bench = Bench(scenario="operation-pluto", turn="ussr")
    assert set(sites(bench, RESEARCH)) == {"appalachia", "san-francisco", "moscow", "berlin"}
    assert set(sites(bench, REACTOR)) == {"pacific-northwest"}
    plants = {"southeastern-united-states", "southern-norway", "western-ukraine"}
    assert set(sites(bench, PLANT)) == plants
    mines = {"western-united-states", "slovakia", "belgian-congo", "ontario", "eastern-ukraine"}
    assert set(sites(bench, URANIUM)) == mines


@rule("EVW-9.1", "EVW-9.1.4")
def test_uranium_must_be_held_as_the_turn_begins():
    setting = {"facilities": {"moscow": [REACTOR]}, "wars": [("ussr", "germany")]}
    assert BOMB in prices(shop("ussr", **setting))
    bench = shop(
        "ussr",
        units={"western-ukraine": {"ussr": "infantry"}},
        owners={"eastern-ukraine": "germany"},
        **setting,
    )
    assert BOMB not in prices(bench)
    bench.share().move("western-ukraine", "eastern-ukraine")
    assert BOMB in prices(next_turn(bench, "ussr"))


@rule("EVW-9.1.1b")
def test_research_costs_thirty():
    assert RESEARCH not in prices(shop("britain", 29))
    bench = shop("britain", 34).share(RESEARCH)
    assert bench.state.cash["britain"] == 4
    assert "lower-egypt" in sites(bench.until(decision="place").place("lower-egypt"), RESEARCH)


@rule("EVW-9.1.1c")
def test_lost_research_is_replaced_for_ten():
    assert RESEARCH not in prices(shop("ussr"))
    bench = shop("ussr", owners={"moscow": "germany"})
    assert prices(bench)[RESEARCH] == 10
    assert {"moscow", "ural"} <= set(sites(build(bench, RESEARCH, "ural"), RESEARCH))


@rule("EVW-9.1.1d", "EVW-9.1.3b")
def test_captured_research_must_be_moved_but_a_captured_plant_serves():
    owners = {"berlin": "britain", "southern-norway": "britain"}
    bench = shop("britain", owners=owners, facilities={"london": [REACTOR]})
    assert (prices(bench)[RESEARCH], BOMB in prices(bench)) == (10, False)
    build(bench, RESEARCH, "london")
    assert "berlin" not in sites(bench, RESEARCH)
    assert BOMB in prices(next_turn(bench, "britain"))
    assert cost_of(bench.war, "germany", RESEARCH, (30,)) == (10,)


@rule("EVW-9.1.2b", "EVW-9.1.3b")
def test_reactors_and_plants_cost_ten():
    assert prices(shop("france"))[PLANT] == 10
    bench = shop("ussr", owners={"warsaw": "ussr"})
    assert prices(bench)[REACTOR] == 10
    bench.refusal(build, bench, REACTOR, "warsaw")
    assert "moscow" in sites(bench.place("moscow"), REACTOR)


@rule("EVW-9.1.2c", "EVW-9.1.3c")
@pytest.mark.parametrize(
    ("kind", "before", "after"), [(REACTOR, 5, 9), (REACTOR, 6, None), (PLANT, 8, 10)]
)
def test_ten_damage_destroys_only_a_reactor(kind, before, after):
    bench = continued(
        "fight-on",
        {"london": {"britain": "strategic-bomber"}},
        turn="britain",
        wars=[("britain", "germany")],
        facilities={"western-germany": [kind]},
        prepare=lambda war: harm(war, {kind: before}),
    )
    raid(bench, "london", "western-germany", kind, 2, 2)
    assert sites(bench, kind).get("western-germany") == after
    assert bench.fired("germany") == [("Flak", 3, 1)]


@rule("EVW-9.1.2d", "EVW-9.1.3c")
def test_only_a_damaged_reactor_stops_bombs():
    assert BOMB not in prices(shop("usa", damage={REACTOR: 1}))
    assert BOMB in prices(shop("usa", damage={PLANT: 10}))


@rule("EVW-9.1.5a", "EVW-9.1.5.1a")
def test_a_bomb_is_stocked_in_placement():
    units = {"london": {"usa": "strategic-bomber"}}
    bench = shop("usa", 75, units=units, wars=[("usa", "germany"), ("britain", "germany")])
    bench.share(f"2 {BOMB}")
    assert (bench.state.cash["usa"], bombs_of(bench.war, "usa")) == (5, 0)
    assert STRIKE not in bench.optional()
    next_turn(bench, "usa").share()
    assert (bombs_of(bench.war, "usa"), bench.state.date) == (2, january(1946))
    assert STRIKE in bench.optional()


@rule("EVW-9.1.5.1b")
def test_bombs_are_never_lent():
    bench = shop("usa", wars=[("britain", "germany")]).pick("britain", "lend-lease")
    assert "fighter" in choices(bench.decision)
    assert not [each for each in bench.decision.form.options if "atomic" in each.label.lower()]
    bench.refusal(bench.pick, BOMB)


@rule("EVW-9.1.8")
def test_the_1936_option():
    usual = Bench(turn="usa", phase=PRODUCTION, cash={"usa": 50}, expansions=("east-vs-west",))
    assert not elements(usual)
    bench = early()
    assert elements(bench) == {RESEARCH}
    assert (len(sites(bench, URANIUM)), sites(bench, RESEARCH), sites(bench, PLANT)) == (5, {}, {})
    with pytest.raises(InputError, match="Turn one of them off"):
        game_of(
            "global-war-1936",
            ("east-vs-west", "going-nuclear"),
            (("atomic-research", "from-1936"),),
        )


@rule("EVW-9.1.8.1", "EVW-9.1.8.3", "EVW-9.1.8.5")
def test_1936_one_element_a_turn_in_order_and_then_a_wait():
    bench = early(date=january(1937))
    for kind in RESEARCH, PLANT, REACTOR:
        assert elements(bench) == {kind}
        bench.refusal(bench.share, f"2 {kind}")
        next_turn(build(bench, kind, "texas"), "usa")
    assert (bench.state.date, BOMB in prices(bench)) == (july(1938), False)
    assert BOMB in prices(next_turn(bench, "usa"))


@rule("EVW-9.1.8.2")
def test_1936_each_purchase_needs_uranium():
    assert not elements(early([RESEARCH], owners={"western-united-states": "japan"}))


@rule("EVW-9.1.8.4")
@pytest.mark.parametrize("kind", [RESEARCH, PLANT, REACTOR])
def test_1936_a_repair_helps_from_the_next_turn(kind):
    bench = next_turn(early([RESEARCH, PLANT, REACTOR], {kind: 2}, date=july(1940)), "usa")
    assert BOMB not in prices(bench)
    bench.share("2 " + next(id for id in prices(bench) if id.startswith("repair:")))
    assert BOMB in prices(next_turn(bench, "usa"))


@rule("EVW-9.1")
def test_the_changeover_from_going_nuclear():
    def a_programme(war):
        record = war.state.edit(programme.Programmes)
        record.stages["usa"], record.stocks["usa"] = 4, {"uranium": 5, "heavy-water": 5}
        war.refit("texas", None, Facility(war.state.new_id(), "reactor", "usa", damage=2))
        radiation.irradiate(GlobalTheatre(war), "berlin", july(1949), "GN-3.5a")

    units = {"london": {"usa": "2 atomic-bomb"}}
    bench = shop("usa", units=units, before=a_programme, expansions=("going-nuclear",))
    assert (bombs_of(bench.war, "usa"), bench.count("london")) == (2, {})
    assert sites(bench, REACTOR) == {"texas": 2, "pacific-northwest": 0}
    assert (stage(bench, "usa"), stocks(bench, "usa")) == (0, (0, 0))
    assert "great-plains" not in sites(bench, URANIUM)
    assert not sites(bench, "uranium-mine")
    assert bench.war.value("berlin") == 7
    assert not {"reactor", "atomic-roll", "atomic-bomb"} & set(prices(bench))
    assert [link.id for link in bench.view().scene().pages].count("atomic") == 1

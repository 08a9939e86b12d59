"""Going Nuclear: moving a bomb, dropping it, radiation and carpet bombing."""

import pytest

from maproom.games.global_war.calendar import january, july
from maproom.games.global_war.state import NON_COMBAT_MOVEMENT
from tests.global_war.atomic.benches import STRIKE, aim_at, next_turn, nuclear, sites
from tests.global_war.bench import Bench

rule = pytest.mark.rule
ARMED = "strategic-bomber, atomic-bomb"
WARS = [("germany", "britain"), ("germany", "usa")]


def over_germany(defenders="", more=None, **setting):
    units = {"london": {"usa": ARMED}, "western-germany": {"germany": defenders}, **(more or {})}
    return nuclear(units, turn="usa", wars=WARS, **setting)


def drop(bench, to="western-germany", *faces):
    return bench.move("london", to, decision=STRIKE).roll(*faces).end()


@rule("GN-2.5b")
def test_a_bomb_goes_by_rail_ship_or_big_aircraft():
    def moved(carrier, to, more=None):
        units = {"western-germany": {"germany": f"atomic-bomb, {carrier}"}, **(more or {})}
        bench = nuclear(units, phase=NON_COMBAT_MOVEMENT, owners={"denmark": "germany"})
        route = bench.routes("western-germany").get(to)
        if route is None or "germany:atomic-bomb" not in route.pieces:
            return False
        return "atomic-bomb" in bench.move("western-germany", to).count(to)

    assert moved("", "berlin")
    assert moved("", "a12", {"a12": {"germany": "transport"}})
    carriers = "strategic-bomber", "air-transport", "fighter", "medium-bomber"
    assert [moved(each, "konigsberg") for each in carriers] == [True, True, False, False]


@rule("GN-2.5b")
def test_only_a_strategic_bomber_beside_a_bomb_strikes():
    for london in "medium-bomber, atomic-bomb", "strategic-bomber":
        units = {"london": {"usa": london}, "scotland": {"usa": "atomic-bomb, infantry"}}
        bench = nuclear(units, turn="usa", wars=WARS)
        assert STRIKE not in bench.optional()
        assert list(bench.held("scotland")) == ["usa:infantry"]


@rule("GN-3.1a")
def test_the_bomber_must_survive():
    bench = over_germany("infantry")
    assert bench.refusal(bench.move, "london", "a23", decision=STRIKE).rule == "GN-3.1a"
    drop(bench, "western-germany", 3)
    assert bench.count("western-germany") == {"infantry": 1}
    assert not bench.count("london")
    assert not bench.cited("GN-3.5a")


@rule("GN-3.1a", "GN39-3.2")
@pytest.mark.parametrize(("values", "dogfights"), [("global-war", True), ("global-1939", False)])
def test_fighters_intercept_but_not_in_global_1939(values, dogfights):
    bench = over_germany(
        "2 fighter", scenario="global-war-1939", options={"nuclear-values": values}
    )
    if drop(bench).decision.id == "intercept":
        bench.share(f"2 {bench.decision.form.items[0].id}")
    assert bool(bench.cited("GW-dogfight")) == dogfights
    assert bench.cited("GW-flak")


@rule("GN-3.1b")
def test_friendly_troops_and_a_bomb_never_share_a_zone():
    setting = {"more": {"belgium": {"usa": "infantry"}}, "owners": {"belgium": "usa"}}
    bench = over_germany("infantry", **setting).move("belgium", "western-germany")
    assert bench.refusal(bench.move, "london", "western-germany", decision=STRIKE).rule == "GN-3.1b"
    bench = over_germany("infantry", **setting).move("london", "western-germany", decision=STRIKE)
    assert bench.refusal(bench.move, "belgium", "western-germany").rule == "GN-3.1b"


@rule("GN-3.2")
def test_a_bomb_against_forces():
    bench = drop(over_germany("3 infantry, medium-armor, tactical-bomber"))
    bench.roll(2, 8, 9, 12).pick("units")
    assert (bench.decision.seat, bench.fired("usa")) == ("germany", [("The blast", 8, 4)])
    markers = bench.view().scene().zones["western-germany"].markers
    assert "Atomic blast" in [marker.label for marker in markers]
    bench.share("germany:medium-armor, germany:tactical-bomber")
    assert bench.count("western-germany", "germany") == {"infantry": 3}


@rule("GN-3.3")
@pytest.mark.parametrize(("faces", "damage"), [((1, 2, 3, 4, 5, 6), 20), ((1,) * 6, 6)])
def test_a_bomb_against_a_factory(faces, damage):
    bench = drop(over_germany("infantry"))
    bench.roll(*faces).pick(aim_at(bench, "major-factory"))
    assert f"{sum(faces)} damage" in bench.cited("GN-3.3")[0]
    assert sites(bench, "major-factory")["western-germany"] == damage
    assert bench.count("western-germany", "germany") == {"infantry": 1}


@rule("GN-3.4", "GN-1.1c")
def test_a_bomb_removes_one_other_facility():
    bench = drop(over_germany(facilities={"western-germany": ["atomic-research", "uranium-mine"]}))
    assert not [
        each for each in bench.decision.form.options if each.icon in ("research", "uranium")
    ]
    bench.pick(aim_at(bench, "airbase"))
    assert "western-germany" not in sites(bench, "airbase")
    assert sites(bench, "major-shipyard")["western-germany"] == 0
    assert not bench.fired("usa")


@rule("GN-3.5a", "GN-3.5b")
def test_radiation_lasts_five_years():
    bench = drop(over_germany(date=july(1942)))
    bench.pick(aim_at(bench, "airbase"))
    assert bench.war.value("western-germany") == 4
    assert next_turn(bench, "usa").war.value("western-germany") == 3
    shown = bench.view().scene().zones["western-germany"]
    assert (shown.value, "radiation" in [marker.icon for marker in shown.markers]) == (3, True)
    for date, value in (january(1947), 3), (july(1947), 4):
        bench.state.date = date
        assert bench.war.value("western-germany") == value


@rule("GN-3.6a", "GN-3.6b")
def test_only_the_allies_are_limited_to_home_countries():
    bench = over_germany(owners={"paris": "germany"})
    assert bench.refusal(bench.move, "london", "paris", decision=STRIKE).rule == "GN-3.6a"
    assert "western-germany" in bench.routes("london", decision=STRIKE)
    assert "still land" in str(bench.refusal(bench.move, "london", "berlin", decision=STRIKE))
    axis = nuclear({"tobruk": {"germany": ARMED}}, wars=WARS, owners={"tobruk": "germany"})
    axis.move("tobruk", "lower-egypt", decision=STRIKE).fight()
    assert "drops an atomic bomb on Lower Egypt" in axis.cited("GN-3.1a")[-1]


@rule("GN-7.3a", "GN-7.3b", "GN-7.3c")
@pytest.mark.parametrize(
    ("bomber", "dice"), [("strategic-bomber", 3), ("heavy-strategic-bomber", 5)]
)
def test_carpet_bombing(bomber, dice):
    def bench_with(option):
        units = {"london": {"usa": bomber}, "western-germany": {"germany": "5 infantry, aa-gun"}}
        return nuclear(units, turn="usa", wars=WARS, options={"carpet-bombing": option})

    assert not bench_with("off").move("london", "western-germany").fight().cited("GN-7.3a")
    bench = bench_with("on").move("london", "western-germany").roll(2, 3, 11).fight()
    assert [(at, count) for _, at, count in bench.fired("usa")] == [(2, dice)]
    assert [label for label, _, _ in bench.fired("germany")] == ["AA gun"]
    assert bench.count("western-germany", "germany") == {"infantry": 4, "aa-gun": 1}


@rule("GN-3.1b")
def test_a_friendly_partisan_is_no_bar():
    units = {"london": {"usa": ARMED}, "western-germany": {"britain": "partisan"}}
    expansions = "going-nuclear", "east-vs-west"
    bench = Bench(units, turn="usa", wars=WARS, date=july(1944), expansions=expansions)
    assert drop(bench).decision.id == "ground-zero"

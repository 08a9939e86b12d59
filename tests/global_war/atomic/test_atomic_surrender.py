"""East vs West's atomic strikes, and the surrenders that they force."""

import pytest

from maproom.games.global_war.east_vs_west.atomic.values import add_bombs, bombs_of
from maproom.games.global_war.economy.income import income_of
from maproom.games.global_war.economy.works import lay_down
from maproom.games.global_war.going_nuclear.theatre import GlobalTheatre
from maproom.games.global_war.politics.neutrals import control
from maproom.systems.going_nuclear.radiation import FOR_GOOD, irradiate
from tests.cautions import said
from tests.global_war.atomic.benches import STRIKE, aim_at, next_turn, prices, sites
from tests.global_war.east_vs_west.sequels import continued, unthinkable

rule = pytest.mark.rule
WARS = [("usa", "germany"), ("britain", "germany")]
MISS = 12


def armed(units=None, bombers=1, bombs=None, nation="usa", base="london", prepare=None, **setting):
    def arm(war):
        add_bombs(war, nation, bombs or bombers)
        if prepare:
            prepare(war)

    setting.setdefault("wars", WARS)
    units = {base: {nation: f"{bombers} strategic-bomber"}, **(units or {})}
    return continued("fight-on", units, turn=nation, prepare=arm, **setting)


def drop(bench, to, *faces, base="london"):
    return bench.move(base, to, decision=STRIKE).roll(*faces).end()


def earning(nation, income, markers=0):
    """Gives a nation's income a chosen level, and its home country some old radiation."""

    def prepare(war):
        for _ in range(markers):
            irradiate(GlobalTheatre(war), "texas", FOR_GOOD, "EVW-9.1.6")
        war.state.owners |= dict.fromkeys(war.state.zones_of("fec"), nation)
        war.state.peace_income[nation] = income
        war.state.peace_income[nation] -= income_of(war, nation) - income
        assert income_of(war, nation) == income

    return prepare


@rule("EVW-9.1.5b", "EVW-9.1.5.4")
def test_each_strategic_bomber_draws_one_bomb_from_anywhere():
    bench = armed({"scotland": {"usa": "medium-bomber"}}, bombers=2, bombs=3)
    assert list(bench.optional()[STRIKE].form.sources) == ["london"]
    bench.move("london", "western-germany", decision=STRIKE)
    assert bombs_of(bench.war, "usa") == 1
    assert STRIKE not in bench.optional()
    short = armed(bombers=2, bombs=1).routes("london", decision=STRIKE)
    assert short["western-germany"].pieces == {"usa:strategic-bomber": 1}


@rule("EVW-9.1.5.5")
def test_strikes_come_first():
    units, owners = {"belgium": {"usa": "medium-armor"}}, {"belgium": "usa"}
    bench = armed(units, bombers=2, owners=owners)
    bench.move("london", "western-germany", "strategic-bomber", STRIKE)
    assert STRIKE in bench.optional()
    assert STRIKE not in bench.move("belgium", "western-germany").optional()


@rule("EVW-9.1.5c", "EVW-9.1.5.2a", "EVW-9.1.5.3")
def test_the_bomb_falls_though_flak_hits():
    bench = armed({"western-germany": {"germany": "5 infantry, medium-armor"}})
    drop(bench, "western-germany", 1, 1, 4, 5, 7, 9, 12)
    assert (bench.decision.seat, bench.fired("usa")) == ("germany", [("The blast", 4, 6)])
    bench.share("germany:infantry, germany:medium-armor")
    assert bench.count("western-germany") == {"infantry": 4}
    bench.roll(1).pick(aim_at(bench, "major-factory"))
    assert sites(bench, "major-factory")["western-germany"] == 20
    assert sites(bench, "airbase")["western-germany"] == 0


@rule("EVW-9.1.5.2b", "EVW-9.1.6", "EVW-9.1.7")
def test_three_bombs_make_two_passes_and_three_markers():
    units = {"picardy": {"germany": "9 infantry"}}
    bench = armed(
        units, bombers=3, owners={"picardy": "germany"}, facilities={"picardy": ["airbase"]}
    )
    drop(bench, "picardy", MISS, MISS, MISS, 1, 1, 1).fight()
    assert bench.fired("usa") == [("The blast", 4, 9), ("The blast", 4, 6)]
    assert not bench.cited("EVW-9.1.7.1")
    bench.state.date += 20
    assert bench.war.value("picardy") == 0


@rule("EVW-9.1.7.1", "EVW-9.1.7.2")
@pytest.mark.parametrize(
    ("income", "old", "face", "chance", "breaks"),
    [
        (67, 0, 10, 8, False),
        (67, 0, 11, 8, False),
        (67, 0, 12, 8, True),
        (30, 1, 3, 75, False),
        (30, 1, 4, 75, True),
    ],
)
def test_one_roll_against_a_fifth_of_income(income, old, face, chance, breaks):
    bench = armed(
        bombers=2,
        nation="germany",
        base="ontario",
        wars=[("germany", "usa")],
        owners={"ontario": "germany"},
        prepare=earning("usa", income, old),
        then=face,
    )
    route = bench.routes("ontario", decision=STRIKE)["great-lakes"]
    assert f" {chance}% chance that USA surrenders" in said(route)
    drop(bench, "great-lakes", base="ontario").fight()
    assert len(bench.cited("EVW-9.1.7.1")) == 1
    assert bool(bench.cited("EVW-9.1.7.3a")) == breaks


@rule("EVW-9.1.7.3a", "EVW-9.1.7.3b", "EVW-9.1.7.3c")
def test_the_treasury_goes_at_once_and_the_army_after_one_exchange():
    units = {
        "belgium": {"usa": "3 infantry"},
        "western-germany": {"germany": "3 infantry"},
        "berlin": {"germany": "infantry, fighter"},
    }
    bench = armed(
        units,
        base="austria",
        owners={"belgium": "usa", "austria": "usa"},
        cash={"germany": 23, "usa": 0},
    )
    bench.move("austria", "bavaria", decision=STRIKE).move("belgium", "western-germany").fight()
    assert (bench.state.cash["usa"], bench.state.cash["germany"]) == (23, 0)
    assert bench.fired("usa") == [("Infantry", 2, 3)]
    assert bench.count("berlin") == {"infantry": 1, "fighter": 1}
    next_turn(bench, "usa")
    assert not any(bench.state.units_of("germany"))
    assert "germany" not in bench.war.powers


@rule("EVW-9.1.7.3d")
def test_the_fleet_is_rolled_for():
    bench = drop(
        armed({"a12": {"germany": "destroyer, submarine, battleship"}}), "western-germany"
    ).fight()
    next_turn(bench.roll(6, 7, 9), "usa")
    ships = [(unit.kind, unit.nation) for unit in bench.state.at("a12")]
    assert ships == [("destroyer", "japan"), ("battleship", "usa")]


@rule("EVW-9.1.7.4", "EVW-9.1.7.5")
def test_the_home_country_is_taken_and_the_rest_set_free():
    bench = armed(
        {
            "western-germany": {"britain": "infantry"},
            "central-romania": {"romania": "3 infantry"},
            "bulgaria": {"usa": "infantry"},
        },
        owners={
            "western-germany": "britain",
            "bulgaria": "usa",
            "austria": "usa",
            "warsaw": "germany",
        },
        base="austria",
        prepare=lambda war: control(war, "romania", "germany"),
    )
    war = next_turn(drop(bench, "bavaria", base="austria"), "usa").war
    assert {war.owner(zone) for zone in [*war.map.home("germany"), "bulgaria"]} == {"usa"}
    assert bench.count("western-germany", "britain") == {"infantry": 1}
    for zone in "central-romania", "warsaw", "konigsberg":
        assert war.relations.is_neutral(war.owner(zone))
    assert {"influence:romania", "influence:former-germany"} <= set(prices(bench))
    bench.share().move("bulgaria", "central-romania", "infantry").fight()
    assert (bench.war.owner("central-romania"), bench.count("central-romania")) == (
        "usa",
        {"infantry": 1},
    )


@rule("EVW-9.1.7")
def test_japan_leaves_china_as_in_any_surrender():
    bench = unthinkable({"mariana-islands": {"usa": "b-29"}})
    next_turn(drop(bench, "tokyo", base="mariana-islands"), "usa")
    war = bench.war
    assert war.owner("tokyo") == war.owner("korea") == "usa"
    assert not war.state.zones_of("japan")
    assert not [z for z in war.map.group("china") if war.owner(z) == "former-japan"]


@rule("EVW-9.1.7.6a", "EVW-9.1.7.6b")
def test_the_commonwealth_splits():
    bench = armed(
        {
            "i6": {"fec": "destroyer"},
            "i7": {"britain": "destroyer"},
            "sydney": {"anzac": "infantry"},
        },
        nation="germany",
        base="western-germany",
        wars=[("germany", "britain")],
        owners={"southern-iran": "fec", "burma": "britain"},
        technologies={"britain": ["jets"]},
        prepare=lambda war: lay_down(war, "anzac", "light-cruiser", "sydney", 1, ("p65",)),
    )
    drop(bench, "london", base="western-germany").until(turn="fec")
    war = bench.war
    assert bench.state.active == ("fec",)
    assert (war.relations.force("fec"), "britain" in war.powers) == (("fec",), False)
    assert all(war.has(n, "jets") and war.relations.at_war(n, "germany") for n in ("fec", "anzac"))
    assert [work.nation for work in bench.state.works] == ["anzac"]
    assert [unit.nation for sea in ("i6", "i7") for unit in bench.state.at(sea)] == [
        "germany",
        "fec",
    ]
    assert (war.owner("burma"), war.owner("southern-iran")) == ("fec", "iran")
    assert bench.until(turn="anzac").state.active == ("anzac",)

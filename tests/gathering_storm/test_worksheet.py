import pytest

from tests.gathering_storm.forms import Sheet, event, refusal

rule = pytest.mark.rule
LIMIT, RGT = "Construction limit", "Russo-German tensions"
PREPARED = {"research": {"economic-preparation": 6}}
HALF, SECOND_HALF = "A civilian factory, first half", "The second half of a mobilization"
WHOLE = "A civilian factory"


def tension(turn, track, change, during="axis-turn"):
    return event(turn, "tension", track=track, change=change, during=during)


@rule("GST-36.11", "GST-36.11A", "GST-36.11E")
def test_the_west_mobilizes_one_factory_a_turn_and_china_never():
    sheet = Sheet()
    assert list(sheet.mobilizations("France")) == ["Fall 1939", "Winter 1939", "Spring 1940"]
    assert sheet.value("France", "Fall 1939") == "An idle factory"
    assert sheet.mobilizations("Britain") == sheet.mobilizations("China") == {}
    assert refusal(event("Fall 1939", "mobilizes", power="france")) == "GST-36.11"
    assert refusal(event("Fall 1941", "mobilizes", power="china")) == "GST-36.11E"


@rule("GST-9.32", "GST-36.11B-1")
def test_russia_mobilizes_idle_factories_first_at_its_own_rate():
    russia = {"purge_events": 10, "idle_factories": 1, "turns_since_mobilizing": 1}
    first, second, *_ = Sheet(russia=russia).mobilizations("Russia").items()
    assert (first, second) == (("Spring 1940", "An idle factory"), ("Spring 1941", HALF))
    assert refusal(event("Fall 1939", "mobilizes", power="russia"), russia=russia) == "GST-36.11B-1"


@rule("GST-36.11B-2", "GST-9.32C")
def test_without_a_pact_civilian_factories_follow():
    sheet = Sheet(russia={"purge_events": 30})
    begun = [turn for turn, what in sheet.mobilizations("Russia").items() if what != SECOND_HALF]
    assert begun == ["Winter 1939", "Summer 1940", "Winter 1940", "Summer 1941", "Winter 1941"]
    assert sheet.value("Russia", "Forces", "Winter 1939") == "As in A World at War 36.32"


@rule("GST-36.11B-3", "GST-36.11B-4", "GST-36.41A-1", "GST-9.43")
def test_under_the_pact_russia_waits_for_tensions():
    sheet = Sheet(
        tension("Summer 1940", "russo-german", 8),
        tension("Fall 1940", "russo-german", 2, "allied-turn"),
        pact="holds",
    )
    assert sheet.mobilizations("Russia") == {
        "Fall 1940": HALF,
        "Winter 1940": SECOND_HALF,
        "Spring 1941": HALF,
        "Summer 1941": SECOND_HALF,
        "Fall 1941": WHOLE,
        "Winter 1941": WHOLE,
        "Spring 1942": WHOLE,
    }
    assert "start of Russia's turn" in sheet.figure("Russia", "Mobilizes", "Fall 1940").working
    assert sheet.value("Russia", RGT, "Spring 1942") == 10


def barbarossa(declarer="germany"):
    return Sheet(
        tension("Fall 1940", "russo-german", 10),
        event("Summer 1941", "russo-german-war", declarer=declarer),
        pact="holds",
        russia={"civilian_factories": 4},
    )


@rule("GST-36.41A-2", "GST-36.11B-5")
def test_war_finishes_a_half_done_mobilization_and_then_hurries():
    assert list(barbarossa().mobilizations("Russia").items())[3:] == [
        ("Summer 1941", SECOND_HALF),
        ("Fall 1941", WHOLE),
        ("Winter 1941", WHOLE),
    ]
    sheet = Sheet(cause="germany-on-russia", russia={"civilian_factories": 3})
    assert sheet.mobilizations("Russia") == dict.fromkeys(
        ["Fall 1939", "Winter 1939", "Spring 1940"], WHOLE
    )


@rule("GST-37.13")
def test_industrial_centres_grow_after_a_german_attack():
    def gains(sheet):
        turns = ("Winter 1941", "Spring 1942", "Summer 1942")
        return [sheet.value("Russia", "Industrial centres gain", turn) for turn in turns]

    assert gains(barbarossa()) == [None, 10, 10]
    assert gains(barbarossa("russia")) == [None] * 3


@rule("GST-36.11C-1")
def test_japan_mobilizes_four_times():
    chosen = [event(turn, "mobilizes") for turn in ("Spring 1940", "Summer 1940", "Fall 1940")]
    assert list(Sheet(*chosen).mobilizations("Japan")) == [
        *("Fall 1939", "Spring 1940", "Summer 1940", "Fall 1940")
    ]
    assert refusal(*chosen, event("Winter 1940", "mobilizes")) == "GST-36.11C-1"
    assert refusal(chosen[0], chosen[0]) == "GST-36.11"


@rule("GST-36.11C-2")
def test_japan_is_forced_by_tension_or_by_america():
    sheet = Sheet(tension("Fall 1940", "us-japanese", 8), tension("Spring 1941", "us-japanese", 12))
    assert list(sheet.mobilizations("Japan"))[1:] == ["Winter 1940", "Spring 1941", "Winter 1941"]


@rule("GST-36.11C-3")
@pytest.mark.parametrize(
    ("change", "shipbuilding", "level"), [(1, False, 31), (1, True, 32), (0, False, 29)]
)
def test_a_forced_mobilization_raises_tension_before_an_attack(change, shipbuilding, level):
    sheet = Sheet(
        tension("Spring 1940", "us-japanese", 29),
        tension("Fall 1940", "us-japanese", change),
        event("Fall 1940", "japan-attacks", shipbuilding=shipbuilding),
    )
    assert sheet.value("Japan", "Declares war at tension", "Fall 1940") == level


@rule("GST-36.11C-4")
def test_a_mobilization_triggered_by_the_allies_dates_from_japans_turn():
    sheet = Sheet(tension("Fall 1940", "us-japanese", 10, "allied-turn"))
    figure = sheet.figure("Japan", "Mobilizes", "Fall 1940")
    assert (figure.rule, figure.working[-9:]) == ("GST-36.11C-4", "Fall 1941")


@rule("GST-36.11D")
def test_america_mobilizes_theater_by_theater():
    sheet = Sheet(
        tension("Spring 1940", "us-japanese", 9),
        tension("Spring 1940", "us-axis", 10),
        event("Spring 1940", "tension-roll", theater="pacific", die=5),
        event("Spring 1940", "tension-roll", theater="europe", die=2),
    )
    spring = [
        f.value
        for f in sheet.war
        if (f.section, f.who, f.item) == ("Spring 1940", "United States", "Mobilizes")
    ]
    assert spring == ["Pacific 1"]


def limits(who, *events):
    sheet = Sheet(
        *events,
        allies=PREPARED,
        russia=PREPARED,
        axis=PREPARED,
        germany={"civilian_factories": 0},
        pact="holds",
    )
    return [sheet.value(who, LIMIT, turn) for turn in ("Fall 1939", "Winter 1939")]


def grant(giver, receiver, brps):
    return event("Fall 1939", "grant", giver=giver, receiver=receiver, brps=brps)


@rule("GST-27.34A-1", "GST-27.34A-2", "GST-27.34A-3")
def test_grants_move_construction_limits():
    assert limits("Russia", grant("britain", "russia", 11)) == [43, 40]
    assert limits("Britain", grant("britain", "russia", 11)) == [37, 40]
    for reduction, limit in (15, 28), (99, 3):
        reduced = event("Fall 1939", "reduction", power="britain", brps=reduction)
        assert limits("Britain", grant("usa", "britain", 9), reduced) == [limit, 40]
    assert limits("Britain", grant("usa", "australia", 12)) == [40, 40]


@rule("GST-27.34B")
def test_rockets_raise_the_german_limit_for_a_turn():
    hits = [
        event("Fall 1939", "rockets", victim=v, brps=n) for v, n in (("britain", 4), ("russia", 2))
    ]
    assert limits("Germany", *hits) == [46, 40]
    assert limits("Germany", event("Winter 1939", "base", power="germany", change=30)) == [40, 50]


@rule("GST-17.353A")
def test_naval_air_training():
    trained = {"allies": {"research": {"naval-air-training": 6}}}
    sheet = Sheet(event("Fall 1939", "naval-air", power="britain", rebuilt=2, new=1), **trained)
    assert [f.value for f in sheet.start if f.item == "NAS a turn"] == [0, 0, 3, 3, 4]
    assert sheet.value("Britain", "NAS built", "Fall 1939") == 3
    too_many = event("Fall 1939", "naval-air", power="britain", rebuilt=2, new=2)
    assert refusal(too_many, **trained) == "GST-17.353A"


@rule("GST-24.21")
def test_strategic_warfare_waits_for_the_first_full_year():
    assert refusal(event("Winter 1939", "strategic-warfare", power="germany")) == "GST-24.21"
    for last in "Summer 1939", "Winter 1939":
        sheet = Sheet(event("Spring 1940", "strategic-warfare", power="germany"), last_turn=last)
        assert sheet.value("Germany", "Strategic warfare production", "Spring 1940") == "Allowed"


def czech(choice, turn="Spring 1940", **more):
    return event(turn, "czech-result", choice=choice, **more)


@rule("GST-7-czech-1", "GST-7-czech-2")
def test_czechoslovakia_as_an_ally():
    figure = Sheet(czech("ally")).figure("Czechoslovakia", "Status", "Spring 1940")
    assert "bars neither Germany's twelfth armor" in figure.working
    assert refusal(czech("ally"), czech("annex", "Summer 1940")) == "GST-7-czech-1"
    assert refusal(czech("ally"), taken={"czechoslovakia": True}) == "GS-aggressions"


@rule("GST-7-czech-3", "GST-7-czech-4", "GST-7-czech-6")
def test_czechoslovakia_annexed_for_good():
    conquest = event("Fall 1941", "conquest", power="britain", country="czechoslovakia")
    sheet = Sheet(czech("annex"), conquest)
    builds = [
        sheet.value("Germany", f"Allowable builds from {turn}", "Spring 1940")
        for turn in ("Fall 1940", "Spring 1941", "Fall 1941")
    ]
    assert builds == ["two 3-3 infantry", "2 AAF", "one 4-6 armor"]
    assert "base of 160" in sheet.figure("Germany", LIMIT, "Winter 1941").working
    assert sheet.value("Germany", "Gains from annexation", "Fall 1941") == "Kept"
    roll = event("Fall 1940", "diplomacy", country="czechoslovakia")
    assert refusal(czech("annex"), roll) == "GST-7-czech-3"


@rule("GST-7-czech-5")
def test_no_thirteenth_armor_unit():
    sheet = Sheet(czech("annex", twelfth_armor=8))
    assert (
        sheet.value("Germany", "Allowable builds from Fall 1941", "Spring 1940")
        == "8 BRPs of infantry"
    )


@rule("GST-5.24")
def test_conquering_austria_adds_nothing():
    sheet = Sheet(event("Fall 1940", "conquest", power="germany", country="austria"))
    assert sheet.value("Germany", "Added to the BRP base and force pool", "Fall 1940") == 0
    assert "base of 150" in sheet.figure("Germany", LIMIT, "Winter 1940").working


@rule("GS-29.22C-3")
def test_neutral_poland_in_the_war():
    sheet = Sheet(
        event("Fall 1939", "diplomacy", country="poland"),
        event("Winter 1939", "eastern-poland"),
        event("Spring 1940", "diplomacy", country="poland"),
        event("Spring 1940", "attack", power="germany", country="poland"),
        cause="germany-on-allies",
        poland="neutral",
    )
    extents = [
        sheet.figure("Poland", "Diplomatic target", t).working for t in ("Fall 1939", "Spring 1940")
    ]
    assert extents == ["With eastern Poland", "Without eastern Poland"]


def partisans(power, country):
    return event("Fall 1940", "partisans", power=power, country=country)


@rule("GST-11.34a", "GST-11.34b", "GST-11.34c")
def test_partisans():
    norway = event("Spring 1940", "attack", power="britain", country="norway")
    spain = event("Spring 1940", "association", country="spain")
    built = [
        partisans("britain", "albania"),
        partisans("germany", "norway"),
        partisans("usa", "spanish-morocco"),
    ]
    sheet = Sheet(norway, spain, *built, taken={"albania": True})
    assert [f.rule[-1] for f in sheet.war if f.item.startswith("Partisans in")] == list("aac")
    assert refusal(partisans("britain", "sweden")) == refusal(built[2]) == "GST-11.34a"
    assert refusal(norway, partisans("usa", "norway")) == "GST-11.34b"


def test_nothing_happens_before_the_war():
    assert refusal(event("Summer 1939", "eastern-poland")) == "GST-start"

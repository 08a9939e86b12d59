import pytest

from maproom.games import catalog
from tests.gathering_storm.forms import Sheet, event, refusal

rule = pytest.mark.rule
POOL, PICK = "Force pool, in BRPs", "Your own pick, in BRPs"


def test_every_figure_names_its_rule_and_standing():
    sheet, rules = Sheet(), catalog.rules()
    assert all(each.standing == rules[each.rule].standing for each in sheet.start + sheet.war)
    assert {each.standing for each in sheet.start} == {"published", "reported", "house"}


def test_who_is_at_war():
    sheet = Sheet()
    statuses = [sheet.value(who, "Status") for who in ("Germany", "Italy", "France", "Poland")]
    assert statuses == ["At war", "At peace", "Joins in Spring 1940", "Joins the Allies"]


def test_units_become_counters_where_they_stand():
    arriving = [{"unit": "armor", "turn": "Spring 1940"}, {"unit": "infantry", "turn": "Fall 1939"}]
    sheet = Sheet(
        germany={"active": {"air": 2, "armor": 1}, "arriving": arriving, "new_shipyards": 1}
    )
    assert sheet.value("Germany", "On the map") == "2 infantry factors, 5 armor factors, 6 AAF"
    assert sheet.value("Germany", "Allowable builds") == "20 infantry factors"
    assert sheet.value("Germany", "Allowable builds from Spring 1940") == "5 armor factors"
    assert sheet.value("Germany", "BRPs of units still to be mobilized") == 240
    assert refusal(italy={"active": {"infantry": 13}}) == "GST-4.46"


def test_brps():
    sheet = Sheet(
        britain={"civilian_factories": 1, "tile_points": 7, "support": 4, "trade_pacts": 1}
    )
    assert sheet.value("Britain", "BRP base") == 120
    assert sheet.value("Britain", "Starting BRPs") == 120 + 5 + 7 + 8 + 2


@rule("GST-4.36a", "GST-4.36b")
def test_the_german_pool():
    assert Sheet().value("Germany", POOL) == 300
    assert Sheet(germany={"military_factories": 11}).value("Germany", POOL) == 280
    sheet = Sheet(cause="poland", taken={"danzig": True})
    assert sheet.value("Germany", POOL) == 310
    assert sheet.value("Germany", "Allowable builds for Danzig").startswith("2 AAF, one 3-3")


@rule("GST-4.36c", "GST-4.46", "GST-4.56", "GST-4.66")
@pytest.mark.parametrize(
    ("power", "pool", "cited"),
    [
        ("germany", 300, "GST-4.36c"),
        ("italy", 48, "GST-4.46"),
        ("britain", 128, "GST-4.56"),
        ("france", 72, "GST-4.66"),
    ],
)
def test_a_pick_of_counters_must_fill_the_pool_without_replacements(power, pool, cited):
    def pick(infantry):
        return {
            power: {"own_pick": {"infantry": infantry, "armor": 5, "air": 2, "replacements": 3}}
        }

    sheet = Sheet(**pick(pool - 16))
    assert sheet.value(power.title(), POOL) == sheet.value(power.title(), PICK) == pool
    assert refusal(**pick(pool - 15)) == refusal(**pick(pool - 19)) == cited


@rule("GST-4.44A", "GST-4.44B")
def test_italian_air():
    def italy(naval):
        return {
            "italy": {"active": {"air": 2}, "reserve": {"air": 1}, "naval_air_squadrons": naval}
        }

    sheet = Sheet(**italy(5))
    assert sheet.value("Italy", "Air squadrons") == 12
    assert sheet.value("Italy", "Taken as") == "2 AAF, 6 NAS"
    assert Sheet(**italy(12)).value("Italy", "Taken as") == "12 NAS"
    assert refusal(**italy(13)) == "GST-4.44B"


@rule("GST-4.75a")
def test_the_russian_pool():
    assert Sheet().value("Russia", POOL) == 180
    unlocked = {"civilian_factories": 2, "civilian_unlocked": True}
    assert Sheet(russia=unlocked).value("Russia", POOL) == 220


@rule("GST-4.75b", "GST-4.75c", "GST-4.75d", "GST-4.75e", "GST-4.73E")
@pytest.mark.parametrize(
    ("changes", "item", "count", "other_units"),
    [
        ({}, "Airborne units", 1, 177),
        ({"research": {"specialized-units": 12}}, "Airborne units", 3, 174),
        ({"research": {"air-transport": 6}}, "Air transports", 1, 174),
        ({"research": {"strategic-bombers": 18}}, "Strategic bomber factors", 1, 177),
        ({"purge_events": 39, "purge_infantry": 3}, "Allowable 3-3 infantry from purges", 3, 177),
    ],
)
def test_which_russian_special_units_count(changes, item, count, other_units):
    russia = changes | {"own_pick": {"infantry": other_units}, "active": {"infantry": 18}}
    sheet = Sheet(russia=russia)
    assert (sheet.value("Russia", item), sheet.value("Russia", POOL)) == (count, 180)
    assert sheet.value("Russia", "On the map") == f"{other_units} infantry factors"


@rule("GST-4.73E")
@pytest.mark.parametrize(("events", "units"), [(38, 3), (60, 4)])
def test_purge_infantry_must_have_been_earned(events, units):
    assert refusal(russia={"purge_events": events, "purge_infantry": units}) == "GST-4.73E"


@rule("GST-27.336", "GST-27.34C")
@pytest.mark.parametrize(
    ("steps", "limit"), [(0, 37), (2, 38), (5, 39), (6, 40), (10, 42), (12, 43)]
)
def test_economic_preparation(steps, limit):
    research = {"research": {"economic-preparation": steps}}
    sheet = Sheet(axis=research, allies=research, russia=research)
    limits = [sheet.value(who, "Construction limit") for who in ("Germany", "Britain", "Russia")]
    assert (limits, sheet.value("Italy", "Construction limit")) == ([limit] * 3, 20)


@rule("GST-9.41", "GST-9.42")
def test_russo_german_tensions():
    def level(pact, turns):
        russia = {"purge_events": 32 if turns else 26, "turns_at_full_cohesion": turns}
        return Sheet(pact=pact, russia=russia).value("Russia", "Russo-German tensions")

    assert [level("holds", 2), level("holds", 0), level("broken", 2)] == [2, 0, "Not kept"]
    assert refusal(event("Fall 1939", "tension", track="russo-german", change=1)) == "GST-9.41"


@rule("GST-9.44")
def test_balkan_modifiers():
    assert Sheet(pact="holds").value("Balkans", "Modifiers") == "Normal"
    assert "Adjusted" in Sheet(pact="holds", rumania_to_russia=True).value("Balkans", "Modifiers")


@rule("GS-29.22b")
def test_the_danzig_modifier_and_flags():
    changes = {"cause": "germany-on-allies", "taken": {"danzig": True}}
    assert Sheet(**changes).value("Poland", "German modifier for Danzig") == -2
    sheet = Sheet(**changes, poland="neutral", axis={"flags": {"hungary": 3}})
    assert sheet.value("Poland", "German modifier for Danzig") == 0
    assert sheet.value("Hungary", "Axis modifier") == 2


@rule("GST-32.44A", "GST-32.44B")
def test_forts():
    def forts(steps):
        sheet = Sheet(
            axis={"research": {"west-wall": steps}}, allies={"research": {"maginot-line": steps}}
        )
        return sheet.value("France", "Maginot Line"), sheet.value("Germany", "West Wall")

    assert forts(5) == ("Directional", "Not built")
    assert forts(6) == ("Upgraded; not directional", "Directional")


@rule("GST-48.23a", "GST-48.23b", "GST-48.23c", "GST-48.23d", "GST-48.24")
def test_codebreaking_cards():
    def pools(**changes):
        return [each.value for each in Sheet(**changes).start if each.item == "Cards"]

    assert pools() == [
        "1 submarine, 1 tactical, 1 strategic, 5 blank",
        "1 ASW, 1 tactical, 1 strategic, 5 blank",
        "1 submarine, 1 tactical, 6 blank",
        "1 submarine, 1 ASW, 1 tactical, 1 strategic, 1 wild, 3 blank",
    ]
    axis, britain, *others = pools(allies={"research": {"codebreaking": 6}})
    assert britain == "1 ASW, 2 tactical, 1 strategic, 4 blank"
    assert [axis, *others] == [pools()[0], *pools()[2:]]

    def add(pool, card):
        return event("Fall 1939", "codebreaking", pool=pool, card=card)

    barred = [("axis", "asw"), ("axis", "wild"), ("britain", "submarine"), ("japan", "wild")]
    assert [refusal(add(*each))[-1] for each in barred] == list("aabc")
    cards = Sheet(add("japan", "strategic")).value("Japan", "Codebreaking cards", "Fall 1939")
    assert "1 strategic" in cards


def test_research_carries_results_and_a_modifier():
    assert (
        Sheet(axis={"research": {"armor": 10}}).value("Axis", "Armor") == "1 result, first roll +1"
    )


@pytest.mark.parametrize(
    "changes",
    [
        {"taken": {"danzig": True}},
        {"taken": {"poland": True}},
        {"pact": "holds", "russia_at_war": True},
        {"axis": {"research": {"armor": 19}}},
        {"russia": {"turns_at_full_cohesion": 1}},
    ],
)
def test_a_form_that_contradicts_itself_is_refused(changes):
    assert refusal(**changes) in catalog.rules()

"""Production, building, supply and trade."""

import pytest
from msgspec.structs import replace

from maproom.games.conquest import economy
from maproom.games.conquest.production import Production
from maproom.games.conquest.seasons import Season
from tests.conquest.bench import TWO, Bench, action, refused, rule

WAR = "japan usa"


@rule("CNC-sequence-4")
def test_the_proxy_builds_before_the_level_is_fixed():
    bench = Bench().production("usa")
    assert bench.asked.id == "enlist"
    assert not any("produces" in event.text for event in bench.events)
    assert bench.share({}).asked.title == "Spend 6 production"
    assert (bench.share({}).asked.seat, bench.asked.id) == ("japan", "produce")
    assert len(bench.share({}).faction("soviets").hand) == 2


@rule("CNC-china-9", "CNC-militia-3")
def test_a_nationalist_block_gains_one_cv_from_either_purse():
    bench = Bench(nanking="nationalists militia 1").production("usa")
    assert "wuhan:nationalists:militia:0" in bench.items()
    bench.share({"nanking:nationalists:militia:1": 1})
    with refused():
        bench.share({"nanking:nationalists:militia:2": 1})
    bench.share({"wuhan:nationalists:militia:0": 1})
    assert (bench.at("nanking"), bench.at("wuhan")) == (
        "nationalists militia 2",
        "nationalists militia 1",
    )


@rule("CNC-fortress-4")
def test_proxy_production_raises_forts_but_no_infantry():
    bench = Bench(nanking="nationalists fortress 1, infantry 1").production("usa")
    assert not any("infantry" in item for item in bench.items())
    assert "fortress 2" in bench.share({"nanking:nationalists:fortress:1": 1}).at("nanking")


@rule("CNC-rising-sun-4", "CNC-rising-sun-5")
def test_activism_and_enlistment():
    def united(loyalty, *deck):
        bench = Bench(TWO)
        bench.faction("usa").loyalty = loyalty
        bench.state.decks["action"] = deck
        return bench.production("usa")

    cards = action("peking", "indies"), action("nanking", "mexico"), action("wuhan", "mexico")
    assert united(2).asked.form.limits[0].most == 2
    bench = united(3, *cards)
    assert bench.state.influence == {"peking": ("usa", 1)}
    assert bench.asked.form.limits[0].most == 3 + 2
    assert (bench.state.decks["action"], bench.faction("usa").hand) == ((), ())


@rule("CNC-fortress-2")
def test_one_fort_in_any_quiet_friendly_area():
    bench = Bench(
        war="japan soviets", korea="japan fortress 1", harbin="japan infantry 1, russia tank 1"
    )
    bench.production("japan")
    for zone in "korea", "harbin", "manila":
        with refused():
            bench.share({f"{zone}:japan:fortress:0": 1})
    with refused():
        bench.share({"hailar:japan:fortress:0": 2})
    assert bench.share({"hailar:japan:fortress:0": 1}).at("hailar") == "japan fortress 1"


@rule("CNC-islet-2", "CNC-islet-3")
def test_building_on_islets():
    force = "japan fleet 2, fleet 2, infantry 1, marines 1"
    bench = Bench(okinawa=force, truk="japan fleet 2").production("japan")
    assert {item for item in bench.items() if item.startswith(("okinawa", "truk"))} == {
        "okinawa:japan:marines:1",
        "okinawa:japan:fortress:0",
        "truk:japan:fleet:2",
        "truk:japan:fortress:0",
        "truk:japan:marines:0",
    }
    assert bench.share({"truk:japan:fleet:2": 1}).at("truk") == "japan fleet 3"
    crowd = Bench(kyushu=force).turn("japan").move("kyushu", "okinawa").end()
    assert len(crowd.state.blocks["okinawa"]) == 4


def test_building_is_bound_by_the_pool_the_budget_and_the_cap():
    bench = Bench(tokyo="japan tank 2, infantry 3").production("japan")
    for counts in (
        {"tokyo:japan:tank:0": 1, "osaka:japan:tank:0": 1},
        {"action": 11},
        {"tokyo:japan:infantry:3": 1},
        {"korea:japan:infantry:0": 1},
    ):
        with refused():
            bench.share(counts)


@rule("CNC-city-1")
def test_population_and_muster_of_sites():
    pop = {}
    for zone in "washington", "vladivostok", "nanking", "siam", "honan":
        bench = Bench().give("japan", zone).production("japan")
        pop[zone] = economy.tracks(bench.play, "japan").pop - 10
    assert list(pop.values()) == [3, 2, 1, 1, 0]
    muster = []
    for zone in "mukden", "nanking", "peking", "honan":
        bench = Bench().give("reds", zone).production("soviets")
        muster.append(economy.proxy_size(bench.play, "soviets") - 2)
    assert muster == [4, 3, 2, 1]


@rule("CNC-fortress-3", "CNC-marines-3", "CNC-ans-2")
def test_who_needs_no_supply():
    areas = {
        "saipan": "japan fleet 3, fortress 3, infantry 3, marines 1",
        "mariana_sea": "us fleet 1",
    }
    after = Bench(war=WAR, **areas).supply().at("saipan")
    assert after == "japan fleet 3, japan fortress 3, japan infantry 2, japan marines 1"
    assert "saipan:japan:marines:1" in Bench(war=WAR, **areas).production("japan").items()
    assert "infantry 3" in Bench(**areas).supply().at("saipan")


@rule("CNC-militia-2")
def test_militia_need_no_supply():
    assert (
        Bench(war=WAR, kansu="nationalists militia 2").supply().at("kansu")
        == "nationalists militia 2"
    )


def is_fed(bench, zone):
    before = bench.at(zone)
    return bench.supply().at(zone) == before


@rule("CNC-china-2")
@pytest.mark.parametrize("garrisoned", [True, False])
def test_japanese_supply_in_china_needs_garrisons(garrisoned):
    link = {"peking": "japan fortress 1"} if garrisoned else {}
    bench = Bench(war="japan nationalists", shansi="japan infantry 3", **link)
    assert is_fed(bench.give("japan", "peking", "shansi"), "shansi") == garrisoned


@rule("CNC-china-5")
@pytest.mark.parametrize(("link", "fed"), [("russia infantry 1", True), ("reds militia 3", False)])
def test_russian_supply_in_china_needs_russians(link, fed):
    bench = Bench(war="japan soviets", sinkiang=link, kansu="russia infantry 3")
    assert is_fed(bench.give("russia", "sinkiang", "kansu"), "kansu") == fed


@rule("CNC-china-7")
@pytest.mark.parametrize(
    ("link", "fed"), [("britain infantry 1", True), ("nationalists militia 3", False)]
)
def test_us_supply_in_china_needs_us_or_british_blocks(link, fed):
    bench = Bench(war=WAR, yunnan=link, chungking="us infantry 3").give("nationalists", "yunnan")
    bench.state.britain_joined = True
    assert is_fed(bench, "chungking") == fed


def lines(bench, faction, zone):
    """Whether an area's infantry is in supply in Summer, and whether its POP and RES get home."""
    before = bench.at(zone)
    bench.season("Summer")
    return bench.at(zone) == before, zone not in bench.faction(faction).blockaded


@rule("CNC-area-control-1")
def test_friendly_land_carries_both():
    bench = Bench(war="japan soviets", sakhalin="russia infantry 3").give("japan", "vladivostok")
    assert lines(bench, "soviets", "sakhalin") == (True, True)


@rule("CNC-area-control-2", "CNC-area-control-3", "CNC-area-control-4")
@pytest.mark.parametrize(
    ("between", "expected"),
    [("neutral", (False, True)), ("us", (False, False)), ("japan", (False, False))],
)
def test_inland_areas_of_others(between, expected):
    bench = Bench(war="japan soviets", delhi="russia infantry 3").give("russia", "delhi", "punjab")
    bench.state.holder["afghanistan"] = between
    bench.state.blocks["arabian-sea"] = Bench(tokyo="japan fleet 1").state.blocks["tokyo"]
    assert lines(bench, "soviets", "delhi") == expected


@rule("CNC-area-control-2", "CNC-area-control-3", "CNC-area-control-4")
@pytest.mark.parametrize(("holder", "passes"), [("neutral", True), ("us", True), ("russia", False)])
def test_straits_pass_both_unless_an_enemy_holds_them(holder, passes):
    """With the other ways shut, Java alone joins the Indian Ocean to the seas that lead home."""
    pickets = dict.fromkeys(("arafura_sea", "tasman_sea", "bay_of_bengal"), "russia fleet 1")
    bench = Bench(
        war="japan soviets", bombay="japan infantry 3", calcutta="japan infantry 3", **pickets
    )
    bench.give("japan", "bombay", "calcutta").give(holder, "java").give(
        "russia", "singapore", "burma", "afghanistan"
    )
    assert lines(bench, "japan", "calcutta") == (passes, passes)


@rule("CNC-area-control-4", "CNC-area-control-5")
@pytest.mark.parametrize(
    ("picket", "escaped", "expected"),
    [("us", False, (True, True)), ("japan", False, (False, False)), ("japan", True, (True, False))],
)
def test_the_only_sea_link(picket, escaped, expected):
    bench = Bench(war=WAR, hawaii="us infantry 3", hawaiian_sea=f"{picket} submarine 1")
    bench.play.alter("hawaiian-sea", lambda block: replace(block, escaped=escaped))
    assert lines(bench, "usa", "hawaii") == expected


@rule("CNC-season-2")
@pytest.mark.parametrize(("season", "level"), [("Spring", 10), ("Summer", 9), ("Fall", 10)])
def test_only_a_summer_cut_is_a_blockade(season, level):
    bench = Bench(
        war=WAR,
        south_china_sea="japan fleet 1",
        sulu_sea="japan fleet 1",
        philippine_sea="japan fleet 1",
    )
    bench.faction("usa").ind = 20
    bench.state.order = ("usa",)
    bench.begin(season, Season(season), Production()).share({})
    assert bench.asked.title == f"Spend {level} production"

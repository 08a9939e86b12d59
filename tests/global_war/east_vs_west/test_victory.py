"""Victory conditions and the 54 objectives."""

from collections import Counter

import pytest

from maproom.games.global_war.calendar import july
from maproom.games.global_war.east_vs_west.objectives import aims, is_met
from maproom.games.global_war.east_vs_west.victory import region
from maproom.games.global_war.politics.surrender import surrender
from maproom.games.global_war.state import PLACEMENT
from tests.global_war.east_vs_west.plain import campaign, continued, held, pluto, unthinkable

FREED = "germany poland balkans"


def ending(start, year, *, free="", red="", owners=None, japan_out=False):
    """Who has won, and by what rule, when July of a year ends with these regions so held."""

    def arrange(war):
        if japan_out:
            surrender(war, "japan", "usa")
        for names, nation in (free, "britain"), (red, "ussr"):
            war.state.owners |= {z: nation for name in names.split() for z in region(war, name)}
        war.state.owners |= owners or {}

    bench = start(turn="kmt", phase=PLACEMENT, date=july(year), prepare=arrange)
    return bench.state.result and (bench.state.result.winner, bench.events[-1].rule)


@pytest.mark.rule("EVW-2.1.1")
@pytest.mark.rule("EVW-2.1.2")
def test_pluto_allied_victories():
    assert ending(pluto, 1947, free=f"{FREED} baltic-states") == ("allies", "EVW-2.1.1")
    latvia = {"free": f"{FREED} baltic-states", "owners": held(ussr="latvia")}
    assert ending(pluto, 1949, **latvia) is None
    assert ending(pluto, 1950, **latvia) == ("allies", "EVW-2.1.2")


@pytest.mark.rule("EVW-2.1.1")
def test_a_neutral_country_is_free_and_abandoned_german_land_is_not():
    free = f"{FREED} baltic-states"
    assert ending(pluto, 1947, free=free, owners=held(finland="estonia"))[1] == "EVW-2.1.1"
    assert ending(pluto, 1947, free=free, owners=held(germany="bavaria")) is None


@pytest.mark.rule("EVW-1.0b")
def test_the_game_ends_early_once_only_one_side_has_a_major():
    def beat_them(war):
        for nation in "germany", "italy", "japan", "ussr":
            surrender(war, nation, "usa")

    bench = continued("fight-on", turn="usa", phase=PLACEMENT, prepare=beat_them)
    assert (bench.state.result.winner, bench.state.date) == ("allies", july(1945))


@pytest.mark.rule("EVW-2.1.3")
@pytest.mark.rule("EVW-2.1.4")
def test_pluto_soviet_victories():
    assert ending(pluto, 1947, red="europe") == ("comintern", "EVW-2.1.3")
    assert ending(pluto, 1947, red="europe", owners=held(usa="denmark")) is None
    assert ending(pluto, 1950) == ("comintern", "EVW-2.1.4")
    assert ending(pluto, 1950, owners=held(usa="berlin")) == ("allies", "EVW-1.1")
    assert {"london", "sicily", "istanbul"}.isdisjoint(region(pluto().war, "europe"))


@pytest.mark.rule("EVW-3.1.1")
@pytest.mark.rule("EVW-3.1.2")
def test_unthinkable_allied_victories_need_japan_beaten():
    everything = f"{FREED} baltic-states"
    assert ending(unthinkable, 1947, free=everything) is None
    assert ending(unthinkable, 1947, free=everything, japan_out=True) == ("allies", "EVW-3.1.1")
    assert ending(unthinkable, 1950, free=FREED, japan_out=True) == ("allies", "EVW-3.1.2")
    assert ending(unthinkable, 1950, free=FREED)[1] == "EVW-1.1"


@pytest.mark.rule("EVW-3.1.3")
@pytest.mark.rule("EVW-3.1.4")
def test_unthinkable_soviet_victories():
    assert ending(unthinkable, 1947, red="europe asia", owners=held(japan="korea")) is None
    assert ending(unthinkable, 1947, red="europe asia") == ("comintern", "EVW-3.1.3")
    assert ending(unthinkable, 1950, owners=held(usa="berlin")) == ("comintern", "EVW-3.1.4")


@pytest.mark.rule("EVW-1.1")
def test_each_side_has_18_objectives_and_the_highest_total_wins():
    bench = continued("fight-on", turn="usa", phase=PLACEMENT, date=july(1950))
    assert Counter(aim.nation for aim in aims(bench.war).values()) == {
        "usa": 6,
        "britain": 4,
        "fec": 1,
        "anzac": 1,
        "france": 3,
        "kmt": 3,
        "germany": 7,
        "italy": 4,
        "japan": 7,
        "ussr": 15,
        "ccp": 3,
    }
    assert bench.table.game.scores(bench.state) == {"axis": 0, "allies": 13, "comintern": 2}
    assert bench.state.result.winner == "allies"


def last_round(name, **owners):
    def arrange(war):
        war.set_politics(gone=("france", "kmt", "fec", "anzac", "britain", "ccp"))
        war.state.happened["evw.invaded:usa"] = 1
        war.state.owners |= held(**owners)

    return continued(name, turn="usa", phase=PLACEMENT, date=july(1950), prepare=arrange)


@pytest.mark.rule("EVW-1.1")
def test_income_breaks_a_tie_and_the_split_compares_shares():
    tied = last_round("fight-on", germany="midway paris")
    assert "Axis, on income: Axis 1, Allies 0, Comintern 1" in tied.state.result.reason
    split = last_round("axis-split", germany="midway paris", japan="sydney", ussr="helsinki")
    assert split.state.result.winner == "japan"
    assert (
        "Axis 1 of 11, Allies 0 of 18, Comintern 2 of 18, Japan 1 of 7" in split.state.result.reason
    )


MANCHUKUO = "rehe northern-manchuria eastern-manchuria western-manchuria"
BY_OWNING = {
    "GER-1": "warsaw west-poland dolnoslaskie",
    "GER-2": "lithuania latvia estonia denmark netherlands belgium",
    "GER-3": "lithuania latvia estonia denmark netherlands belgium warsaw west-poland dolnoslaskie",
    "GER-5": "austria bohemia",
    "GER-6": "london",
    "GER-7": "moscow stalingrad",
    "ITA-1": "abyssinia",
    "ITA-2": "albania malta cyprus",
    "ITA-3": "gibraltar",
    "JPN-3": "guam",
    "JPN-4": "borneo java sumatra",
    "JPN-5": "burma siam british-malaya annam-tonkin cochinchina",
    "JPN-6": "beiping shantung nanking hunan kwangtung",
    "JPN-7": "sydney",
    "FRA-3": "western-germany bavaria",
    "KMT-2": "formosa rehe",
    "SOV-2": "estonia latvia lithuania",
    "SOV-3": "warsaw west-poland dolnoslaskie podlachia lubelskie east-poland",
    "SOV-4": "central-romania bessarabia bulgaria",
    "SOV-5": "hungary bohemia slovakia",
    "SOV-6": "western-yugoslavia eastern-yugoslavia albania",
    "SOV-7": "berlin eastern-germany",
    "SOV-8": "western-germany bavaria",
    "SOV-9": "rome",
    "SOV-10": "helsinki",
    "SOV-11": "istanbul",
    "SOV-12": "azerbaijan northern-iran southern-iran",
    "SOV-13": f"south-sakhalin {MANCHUKUO}",
    "SOV-14": "madrid",
}
BY_LOSING = {
    "USA-2": "austria",
    "USA-5": "samoa",
    "UK-2": "british-malaya",
    "UK-3": "rhodesia",
    "UK-4": "belgium",
    "FEC-1": "hong-kong",
    "FRA-1": "aquitaine",
    "FRA-2": "cameroon",
    "SOV-1": "kiev",
}
BY_UNITS = {
    "ITA-4": ("m3", "italy", "destroyer", True),
    "JPN-3": ("i7", "japan", "battleship", True),
    "USA-1": ("chile", "japan", "infantry", False),
    "USA-4": ("p29", "britain", "battleship", True),
    "ANZ-1": ("p64", "japan", "submarine", False),
    "KMT-1": ("tibet", "ussr", "infantry", False),
    "CCP-1": ("hunan", "usa", "militia", False),
    "KMT-3": ("formosa", "ccp", "infantry", False),
    "CCP-2": ("shensi", "ccp", "infantry", True),
    "CCP-3": ("hong-kong", "ccp", "infantry", True),
}


@pytest.mark.rule("EVW-objectives-house")
@pytest.mark.rule("EVW-objectives-reported")
def test_each_objective_turns_on_its_own_condition():
    war = campaign().war
    owners, table = dict(war.state.owners), aims(war)
    for name, zones in BY_OWNING.items():
        for zone in zones.split():
            assert not is_met(war, table[name]), name
            war.state.owners[zone] = table[name].nation
        assert is_met(war, table[name]), name
        war.state.owners = dict(owners)
    for name, zone in BY_LOSING.items():
        assert is_met(war, table[name]), name
        war.state.owners[zone] = "germany"
        assert not is_met(war, table[name]), name
        war.state.owners = dict(owners)
    for name, (zone, nation, kind, met) in BY_UNITS.items():
        assert is_met(war, table[name]) != met, name
        war.state.add(zone, kind, nation)
        assert is_met(war, table[name]) == met, name
        war.state.units = {}


@pytest.mark.rule("EVW-objectives-house")
def test_objectives_of_income_science_and_history():
    def met(bench, *names):
        return [is_met(bench.war, aims(bench.war)[name]) for name in names]

    names = "USA-6", "SOV-15", "JPN-1", "JPN-2", "USA-3"
    assert met(continued("fight-on"), *names) == [False] * 5
    known = {"usa": ["radar", "asw", "jets"], "ussr": ["jets", "rockets"]}
    owners = held(
        japan="transcaucasia moscow kiev saratov novosibirsk berlin western-germany paris rome"
    )
    assert met(continued("fight-on", technologies=known, owners=owners), *names) == [True] * 5
    bench = campaign({"ireland": {"germany": "infantry"}}, owners=held(germany="ireland"))
    assert met(bench, "UK-1") == [True]
    bench.move("ireland", "northern-ireland").fight().state.owners["northern-ireland"] = "britain"
    assert met(bench, "UK-1") == [False]


@pytest.mark.rule("EVW-objectives-house")
def test_an_allied_italy_scores_nothing():
    def allies(owners):
        bench = pluto(owners=owners)
        return bench.table.game.scores(bench.state)["allies"]

    assert allies(held(italy="abyssinia eritrea italian-somaliland")) == allies({})

import pytest

from maproom.games.global_war.calendar import january, july
from maproom.games.global_war.economy.income import income_lines, income_of
from maproom.games.global_war.politics.declarations import declaration_bar
from maproom.games.global_war.politics.neutrals import control
from maproom.games.global_war.sequence import Turn
from maproom.games.global_war.state import NON_COMBAT_MOVEMENT, PLACEMENT, PRODUCTION
from tests.cautions import said
from tests.global_war.bench import Bench

HIT, MISS = 1, 12
POLAND = ("warsaw", "west-poland", "dolnoslaskie", "podlachia", "lubelskie", "east-poland")


def production(turn="germany", units=None, **named):
    return Bench(units, turn=turn, phase=PRODUCTION, **named).until(decision="buy")


def whole_turn(turn, units=None, prepare=None, **named):
    """From the very start of a turn."""

    def begin(war):
        war.state.steps[-5:] = [Turn(war.state.active)]
        war.state.steps.pop(-2)
        if prepare:
            prepare(war)

    return Bench(units, turn=turn, phase=PRODUCTION, prepare=begin, **named)


def mobilized(*nations):
    def prepare(war):
        for nation in nations:
            war.state.peace_income.pop(nation)

    return prepare


def under(*treaties):
    return lambda war: war.set_politics(treaties=treaties)


def rises(bench):
    start = bench.table.game.start().peace_income
    now = bench.state.peace_income
    return {
        n: now.get(n, "full") if n not in now else now[n] - start[n]
        for n in start
        if now.get(n) != start[n]
    }


@pytest.mark.rule("GW-rises")
@pytest.mark.parametrize(
    ("date", "rise"), [(july(1937), {}), (january(1938), {"ussr": 6}), (july(1939), {"ussr": 12})]
)
def test_the_ussr_rolls_a_d6_each_january_and_then_a_d12_each_turn(date, rise):
    assert rises(whole_turn("ussr", date=date)) == rise


@pytest.mark.rule("GW-rises", "GW-remembered-rises", "GW-declare")
@pytest.mark.parametrize(
    ("nation", "origin", "target", "treaties", "rise"),
    [
        ("germany", "konigsberg", "west-poland", (), {"britain": 4, "france": 4}),
        (
            "germany",
            "konigsberg",
            "west-poland",
            ("molotov-ribbentrop",),
            {"britain": 2, "france": 2},
        ),
        ("germany", "western-germany", "denmark", (), {"britain": 2, "france": 2}),
        ("italy", "northern-italy", "switzerland", (), {"britain": 2, "france": 2}),
        ("japan", "rehe", "beiping", (), {"fec": 2, "anzac": 2, "usa": 5}),
    ],
)
def test_an_invasion_declares_war_and_alarms_the_democracies(
    nation, origin, target, treaties, rise
):
    bench = Bench({origin: {nation: "infantry"}}, turn=nation, then=2, prepare=under(*treaties))
    assert "war" in said(bench.routes(origin)[target])
    assert rises(bench.move(origin, target).end()) == rise


@pytest.mark.rule("GW-peace-income", "GW-remembered-rises")
def test_war_on_britain_mobilizes_the_whole_commonwealth():
    bench = production().pick("britain", "declare:germany")
    assert rises(bench) == {"britain": "full", "fec": "full", "anzac": "full", "usa": 5}
    assert bench.war.relations.at_war("germany", "anzac")


@pytest.mark.rule("GW-may-declare", "GW-cause")
def test_an_ally_needs_both_income_and_a_cause():
    assert declaration_bar(production().war, "britain", "germany").rule == "GW-may-declare"
    bench = production(prepare=mobilized("britain"))
    assert declaration_bar(bench.war, "britain", "germany").rule == "GW-cause"
    bench.pick("ussr", "declare:germany")
    bench.pick("germany", "declare:britain", seat="britain")
    assert bench.war.relations.at_war("britain", "germany")
    assert declaration_bar(bench.war, "britain", "italy").rule == "GW-cause"


@pytest.mark.rule("GW-cause")
def test_the_allies_and_the_ussr_cannot_easily_fight():
    war = production(prepare=mobilized("ussr", "usa")).war
    assert declaration_bar(war, "ussr", "britain").rule == "GW-cause"
    assert declaration_bar(war, "usa", "ussr").rule == "GW-cause"
    war = production(prepare=mobilized("usa"), owners={"bulgaria": "ussr"}).war
    assert declaration_bar(war, "usa", "ussr") is None


@pytest.mark.rule("GW-aggression", "GW-controlled")
def test_an_ally_pays_to_attack_a_neutral_which_turns_to_the_nearest_axis_major():
    units = {
        "tunisia": {"france": "infantry"},
        "picardy": {"france": "infantry"},
        "belgium": {"belgium": "infantry"},
    }
    bench = Bench(units, turn="france", cash={"france": 12}, prepare=mobilized("france"))
    bench.move("picardy", "belgium").end().pick("picardy")
    assert bench.state.cash["france"] == 2
    assert bench.war.relations.patrons["belgium"] == "germany"


@pytest.mark.rule("GW-controlled", "GW-aligned")
def test_a_victim_is_controlled_by_britain_and_joins_it_in_a_common_war():
    units = {
        "western-germany": {"germany": "infantry"},
        "netherlands": {"netherlands": "infantry"},
        "berlin": {"germany": "infantry"},
    }
    bench = Bench(units).move("western-germany", "netherlands").end().pick("western-germany")
    assert (bench.war.relations.patrons["netherlands"], bench.state.owners["java"]) == (
        "britain",
        "netherlands",
    )
    bench.pick("britain", "declare:germany")
    assert (bench.state.owners["java"], bench.count("netherlands", "britain")) == (
        "britain",
        {"infantry": 1},
    )


@pytest.mark.rule("GW-annexation")
def test_germany_annexes_one_zone_a_turn_and_keeps_its_troops():
    bench = Bench({"bavaria": {"germany": "2 infantry"}, "austria": {"austria": "2 infantry"}})
    bench.move("bavaria", "austria", "infantry")
    assert (bench.state.owners["austria"], bench.count("austria", "germany")) == (
        "germany",
        {"infantry": 3},
    )
    assert rises(bench) == {"britain": 1, "france": 1}
    assert bench.routes("bavaria")["bohemia"].attack


@pytest.mark.rule("GW-annexation", "GW-molotov-ribbentrop")
def test_under_the_pact_the_ussr_annexes_bessarabia_and_romania_turns_to_germany():
    units = {"southern-ukraine": {"ussr": "2 infantry"}, "bessarabia": {"romania": "infantry"}}
    assert "bessarabia" not in Bench(units, turn="ussr").routes("southern-ukraine")
    bench = Bench(units, turn="ussr", prepare=under("molotov-ribbentrop"))
    bench.move("southern-ukraine", "bessarabia", "infantry")
    assert bench.count("bessarabia") == {"infantry": 1}
    assert bench.war.relations.patrons["romania"] == "germany"
    assert income_of(bench.war, "ussr") == 4 + 1


@pytest.mark.rule("GW-treaties", "GW-molotov-ribbentrop")
def test_a_pact_is_offered_accepted_bars_war_and_is_never_signed_twice():
    assert "treaties:germany" not in production(date=july(1938)).optional()
    bench = production(date=january(1939)).pick("sign:molotov-ribbentrop", "treaties:germany")
    assert bench.decision.id == "buy"
    bench.reply("ussr")
    assert declaration_bar(bench.war, "germany", "ussr").rule == "GW-molotov-ribbentrop"
    bench.pick("end:molotov-ribbentrop", "treaties:germany")
    assert declaration_bar(bench.war, "germany", "ussr") is None
    assert "treaties:germany" not in bench.optional()


@pytest.mark.rule("GW-molotov-ribbentrop")
def test_the_pact_divides_poland_and_then_pays_both():
    bench = Bench(
        {"lubelskie": {"ussr": "infantry"}},
        turn="ussr",
        owners={"lubelskie": "ussr"},
        prepare=under("molotov-ribbentrop"),
    )
    assert bench.routes("lubelskie")["east-poland"].attack
    assert bench.refusal(bench.move, "lubelskie", "warsaw").rule == "GW-molotov-ribbentrop"
    owners = dict(zip(POLAND, ["germany"] * 3 + ["ussr"] * 3, strict=True))
    bench = production("usa", owners=owners, prepare=under("molotov-ribbentrop")).until(
        turn="germany"
    )
    assert (bench.state.cash["germany"], bench.state.cash["ussr"]) == (25, 7)


@pytest.mark.rule("GW-japanese-soviet", "GW-border-clash")
def test_a_border_clash_is_one_exchange_without_war_unless_the_pact_stands():
    units = {
        "eastern-manchuria": {"japan": "2 infantry"},
        "amur": {"ussr": "infantry"},
        "tokyo": {"japan": "infantry"},
    }
    bench = Bench(units, turn="japan").move("eastern-manchuria", "amur", decision="border-clash")
    bench.roll(HIT, MISS, MISS).fight()
    assert (bench.count("amur"), bench.count("eastern-manchuria")) == ({}, {"infantry": 2})
    assert bench.state.owners["amur"] == "ussr"
    assert not bench.war.relations.at_war("japan", "ussr")
    bench = Bench(units, turn="japan", prepare=under("japanese-soviet"))
    assert "border-clash" not in bench.optional()
    assert bench.pick("end:japanese-soviet", "treaties:japan").state.cash["japan"] == 11


@pytest.mark.rule("GW-moscow-peace")
def test_the_ussr_imposes_peace_after_taking_only_viipuri():
    units = {"leningrad": {"ussr": "2 infantry"}, "helsinki": {"finland": "infantry"}}
    bench = Bench(units, turn="ussr", prepare=under("molotov-ribbentrop"))
    bench.move("leningrad", "viipuri-province", "infantry").fight()
    assert bench.war.relations.patrons["finland"] == "germany"
    bench.pick("sign:moscow-peace", "treaties:ussr").pick("end:molotov-ribbentrop", "treaties:ussr")
    bench.pick("ussr", "declare:germany", "germany")
    assert not bench.war.relations.at_war("ussr", "finland")
    assert bench.state.owners["helsinki"] == "finland"


@pytest.mark.rule("GW-soviet-sphere")
def test_the_ussr_takes_a_border_state_from_a_major_without_war():
    units = {"western-russia": {"ussr": "infantry"}, "estonia": {"germany": "militia"}}
    bench = Bench(units, turn="ussr", owners={"estonia": "germany"}, prepare=mobilized("ussr"))
    bench.move("western-russia", "estonia").roll(HIT, MISS).fight()
    assert bench.state.owners["estonia"] == "ussr"
    assert not bench.war.relations.at_war("ussr", "germany")


@pytest.mark.rule("GW-monroe")
def test_an_axis_warship_near_america_declares_war_but_a_submarine_does_not():
    bench = Bench({"a30": {"germany": "destroyer, submarine"}})
    assert not bench.routes("a30", "submarine")["a25"].confirm
    assert "Monroe" in said(bench.routes("a30", "destroyer")["a25"])
    assert bench.move("a30", "a25", "destroyer").war.relations.at_war("germany", "usa")


@pytest.mark.rule("GW-monroe")
def test_the_usa_attacks_comintern_ships_in_its_waters_without_war():
    bench = Bench({"a25": {"usa": "destroyer"}, "a30": {"ussr": "destroyer"}}, turn="usa")
    bench.move("a25", "a30").roll(HIT, MISS).fight()
    assert bench.count("a30", "ussr") == {}
    assert not bench.war.relations.at_war("usa", "ussr")


@pytest.mark.rule("GW-special-alignments")
def test_minors_join_for_their_own_reasons():
    assert whole_turn("japan", date=july(1938)).state.owners["siam"] == "siam"
    assert whole_turn("japan", date=january(1939)).state.owners["siam"] == "japan"
    iraq = whole_turn("italy", {"syria": {"italy": "infantry"}}, owners={"syria": "italy"})
    assert iraq.state.owners["northern-iraq"] == "italy"
    owners = production().pick("ussr", "declare:germany").state.owners
    assert [owners[z] for z in ("hungary", "bulgaria", "central-romania")] == ["germany"] * 3
    assert [owners[z] for z in ("kerulen", "tannu-tuva")] == ["ussr"] * 2
    assert production().pick("britain", "declare:germany").state.owners["warsaw"] == "britain"


@pytest.mark.rule("GW-special-alignments")
def test_one_balkan_state_joins_each_turn_after_france_falls_and_turkey_never_joins():
    bench = whole_turn("germany", prepare=lambda war: war.first_time("france-fell")).pick("hungary")
    assert (bench.state.owners["hungary"], bench.state.owners["bulgaria"]) == (
        "germany",
        "bulgaria",
    )
    bench = production(
        wars=[("germany", "turkey")], prepare=lambda war: control(war, "turkey", "britain")
    )
    assert bench.pick("britain", "declare:germany").state.owners["ankara"] == "turkey"


@pytest.mark.rule("GW-recruitment", "GW-spain")
@pytest.mark.parametrize(("die", "recruits"), [(4, True), (6, False)])
def test_a_spanish_side_recruits_at_its_number_of_zones(die, recruits):
    bench = Bench(phase=PLACEMENT, dice=[die])
    assert (bench.decision.id == "recruit") == recruits
    if recruits:
        assert bench.pick("militia:2:western-andalucia").count("western-andalucia") == {
            "militia": 2
        }


@pytest.mark.rule("GW-spain")
def test_spain_is_closed_to_outsiders_and_won_by_its_six_mainland_zones():
    owners = dict.fromkeys(
        ["catalonia", "basque-country", "eastern-andalucia"], "nationalist-spain"
    )
    units = {
        "catalonia": {"nationalist-spain": "infantry"},
        "canary-islands": {"republican-spain": "militia"},
    }
    bench = Bench(units, owners=owners)
    assert set(bench.routes("catalonia")) == {"madrid"}
    assert declaration_bar(bench.war, "italy", "republican-spain").rule == "GW-spain"
    bench.move("catalonia", "madrid").fight()
    assert (bench.state.owners["canary-islands"], bench.count("canary-islands")) == (
        "nationalist-spain",
        {},
    )


@pytest.mark.rule("GW-abyssinia")
def test_abyssinia_may_attack_only_eritrea_and_wins_by_taking_it():
    bench = Bench({"abyssinia": {"abyssinia": "infantry"}}, turn="france")
    assert set(bench.routes("abyssinia")) == {"eritrea"}
    bench.move("abyssinia", "eritrea").fight()
    assert not bench.war.relations.at_war("italy", "abyssinia")


@pytest.mark.rule("GW-diplomacy")
def test_two_successes_make_a_neutral_pay():
    bench = production(wars=[("germany", "france")], then=2).share("sweden", "diplomacy").share()
    assert "opens its harbours" in bench.cited("GW-diplomacy")[0]
    bench.until(turn="usa").until(turn="germany", decision="buy").share()
    assert ("Trade with Sweden", 1, "GW-diplomacy") in income_lines(bench.war, "germany")


@pytest.mark.rule("GW-bonuses")
def test_bonus_incomes():
    def bonuses(nation, units=None, **named):
        lines = income_lines(production(units=units, **named).war, nation)
        return sum(line.amount for line in lines if line.rule == "GW-bonuses")

    wars = [("germany", "britain"), ("germany", "ussr")]
    assert [bonuses(nation, wars=wars) for nation in ("britain", "fec", "anzac", "ussr")] == [
        5,
        2,
        2,
        2,
    ]
    assert [bonuses(nation) for nation in ("britain", "japan")] == [0, 3]
    assert bonuses("anzac", {"p72": {"germany": "submarine"}}, wars=wars) == 0
    assert bonuses("germany", wars=wars, owners={"central-romania": "germany"}) == 3
    assert (
        bonuses("germany", wars=wars, owners={"central-romania": "germany", "bessarabia": "ussr"})
        == 0
    )


def fall_of_france(*dice, units=None, then=12):
    units = {"picardy": {"germany": "infantry"}, "berlin": {"germany": "infantry"}} | (units or {})
    bench = Bench(units, wars=[("germany", "france")], owners={"picardy": "germany"}, then=then)
    return bench.move("picardy", "paris").roll(*dice).fight()


@pytest.mark.rule("GW-vichy", "GW-capital")
def test_the_fall_of_paris_founds_vichy():
    bench = fall_of_france(
        units={"normandy": {"france": "3 infantry"}, "syria": {"france": "infantry"}}
    )
    owners = bench.state.owners
    assert [owners[z] for z in ("normandy", "southern-france", "corsica")] == [
        "germany",
        "vichy",
        "vichy",
    ]
    assert [owners[z] for z in ("syria", "cochinchina", "french-guiana")] == [
        "vichy",
        "japan",
        "france",
    ]
    assert bench.count("southern-france") == {"infantry": 3, "artillery": 1, "fighter": 1}
    assert (bench.count("normandy"), bench.count("syria", "vichy")) == ({}, {"infantry": 1})
    assert (bench.state.cash["germany"], bench.war.name("france")) == (25, "Free France")
    assert "Tribute from Vichy" in [line.source for line in income_lines(bench.war, "germany")]


@pytest.mark.rule("GW-vichy")
@pytest.mark.parametrize(
    ("die", "sea", "nation"),
    [(3, "i3", "france"), (7, None, None), (10, "m1", "vichy"), (11, "i3", "japan")],
)
def test_each_french_ship_rolls_for_its_fate(die, sea, nation):
    bench = fall_of_france(die, units={"i3": {"france": "destroyer"}}, then=6)
    ships = [
        (z, u.nation)
        for z, units in bench.state.units.items()
        for u in units
        if u.kind == "destroyer"
    ]
    assert ships == ([(sea, nation)] if sea else [])
    assert bench.state.owners["syria"] == "france"


@pytest.mark.rule("GW-vichy")
def test_freeing_paris_restores_france_with_all_of_vichy():
    bench = fall_of_france(units={"normandy": {"britain": "infantry"}})
    assert bench.state.owners["normandy"] == "france"
    bench.pick("britain", "declare:germany").until(turn="britain", decision="move")
    bench.state.remove("paris", bench.state.at("paris"))
    bench.move("normandy", "paris").fight()
    assert [bench.state.owners[z] for z in ("paris", "syria")] == ["france", "france"]
    assert "france" in bench.war.relations.majors


@pytest.mark.rule("GW-capital")
def test_the_ussr_loses_its_cash_with_moscow_and_moves_its_capital():
    near = production().war.map.by_land["moscow"][0]
    bench = Bench(
        {near: {"germany": "infantry"}}, wars=[("germany", "ussr")], owners={near: "germany"}
    )
    bench.move(near, "moscow").fight()
    assert (bench.state.cash["ussr"], income_of(bench.war, "ussr")) == (0, 0)
    bench.until(decision="capital").select("novosibirsk")
    assert income_of(bench.war, "ussr") > 0


@pytest.mark.rule("GW-surrender")
def test_italy_surrenders_at_the_end_of_its_turn_and_its_land_lies_open():
    units = {"sicily": {"italy": "infantry"}, "rome": {"usa": "infantry"}}
    bench = Bench(
        units,
        turn="italy",
        phase=NON_COMBAT_MOVEMENT,
        wars=[("italy", "usa")],
        owners={"rome": "usa"},
    )
    assert "italy" in bench.war.powers
    bench.until(turn="usa", decision="move")
    assert ("italy" in bench.war.powers, bench.count("sicily")) == (False, {})
    assert bench.move("rome", "northern-italy").fight().state.owners["northern-italy"] == "usa"

"""East vs West 10, and China at War's appendix."""

import pytest

from maproom.engine.decisions import Go
from maproom.games.global_war.east_vs_west.far_east.civil_war import mainland
from maproom.games.global_war.east_vs_west.partisans.bands import bands_of, recruit
from maproom.games.global_war.politics.declarations import begin_war
from maproom.games.global_war.politics.neutrals import align, control
from maproom.games.global_war.politics.surrender import surrender
from maproom.games.global_war.state import NON_COMBAT_MOVEMENT, PLACEMENT
from tests.global_war.bench import game_of
from tests.global_war.east_vs_west.sequels import continued, pluto

rule = pytest.mark.rule

INDOCHINA = {"annam-tonkin", "cochinchina"}


def planted(nation, zones):
    return lambda war: recruit(war, nation, zones.split())


def later(units=None, **setting):
    """Pluto, once the surprise is over."""
    return pluto(units, date=22, **setting)


def own(bench, nation):
    return bands_of(bench.war, nation)


def finish(bench, nation):
    while nation in bench.state.active:
        bench.go_on()
    return bench


def turn_of(nation, units=None, **setting):
    return finish(later(units, turn=nation, phase=PLACEMENT, **setting), nation)


def rolled(bench, nation):
    rolls = (roll for event in bench.events for roll in event.rolls)
    return sum(len(r.faces) for r in rolls if (r.label, r.nation) == ("Partisans", nation))


def losses():
    """Germany takes two zones of aligned Norway, controlled Denmark and neutral Belgium."""

    def before(war):
        align(war, "norway", "britain")
        control(war, "denmark", "britain")
        for target in "britain", "denmark", "belgium":
            begin_war(war, "germany", target)
        war.state.owners |= {"southern-norway": "germany", "trondelag": "germany"}

    units = {"western-germany": {"germany": "9 infantry"}}
    bench = continued("fight-on", units, before=before)
    bench.move("western-germany", "denmark", "8 infantry").move("western-germany", "belgium")
    return bench.fight()


@rule("EVW-10.0a", "EVW-10.2")
def test_lost_land_that_was_aligned_or_controlled_is_rolled_for_whoever_is_there():
    bench = finish(losses().until(turn="britain"), "britain")
    assert rolled(bench, "britain") == 3
    assert own(bench, "britain") == {"southern-norway": 1, "trondelag": 1, "denmark": 1}
    assert bench.count("denmark") == {"infantry": 8}
    assert len([text for text in bench.cited("EVW-10.1a") if text.startswith("Britain")]) == 1


@rule("EVW-10.0b")
def test_a_power_that_has_surrendered_still_rolls():
    def before(war):
        align(war, "belgium", "france")
        war.state.owners["belgium"] = "germany"
        surrender(war, "france", "germany")

    bench = continued("fight-on", before=before, turn="usa", phase=PLACEMENT)
    assert own(finish(bench, "usa"), "france") == {"belgium": 1}


@rule("EVW-10.1a", "EVW-10.7-table-6")
@pytest.mark.parametrize(("face", "partisans"), [(9, {}), (10, {"warsaw": 1})])
def test_a_partisan_takes_10_or_more(face, partisans):
    bench = turn_of("britain", dice=[face])
    assert (rolled(bench, "britain"), own(bench, "britain")) == (1, partisans)


@rule("EVW-10.1b")
def test_a_retaken_zone_is_not_rolled_for():
    setting = {"turn": "britain", "owners": {"denmark": "ussr", "warsaw": "britain"}}
    assert rolled(finish(later(**setting), "britain"), "britain") == 1
    bench = later({"western-germany": {"britain": "infantry"}}, **setting)
    assert rolled(finish(bench.move("western-germany", "denmark"), "britain"), "britain") == 0


def test_partisans_can_be_turned_off():
    bench = turn_of("ccp", options={"partisans": "off"})
    assert own(bench, "ccp") == {}


def hunted(*dice, troops="2 infantry"):
    bench = later({"warsaw": {"ussr": troops}}, prepare=planted("britain", "warsaw"))
    return bench.share("warsaw", "sweep-partisans").roll(*dice).end()


@rule("EVW-10.3")
def test_a_partisan_never_moves_and_defends_at_1():
    assert hunted(12, 12, 2).count("warsaw") == {"infantry": 2}
    assert hunted(12, 12, 1).count("warsaw") == {"infantry": 1}
    bench = later(
        {"london": {"britain": "infantry"}}, turn="britain", prepare=planted("britain", "warsaw")
    )
    bench.refusal(bench.answer, Go("warsaw", "west-poland", {"britain:partisan": 1}))


@rule("EVW-10.4")
def test_tanks_drive_through_a_partisan_which_takes_nothing():
    units = {"podlachia": {"ussr": "medium-armor"}}
    bench = later(
        units,
        phase=NON_COMBAT_MOVEMENT,
        prepare=planted("britain", "warsaw west-poland dolnoslaskie konigsberg"),
    )
    assert len(bench.routes("podlachia")["eastern-germany"].path) == 3
    finish(bench.move("podlachia", "eastern-germany"), "ussr")
    assert (bench.war.owner("west-poland"), own(bench, "britain")["west-poland"]) == ("ussr", 1)


@rule("EVW-10.4.1")
@pytest.mark.parametrize(("infantry", "is_open"), [(1, False), (2, True)])
def test_partisans_cut_supply_and_trains_unless_matched_by_infantry(infantry, is_open):
    units = {
        "eastern-germany": {"ussr": f"{infantry} infantry, 3 medium-armor"},
        "west-poland": {"ussr": "artillery"},
    }
    two = planted("britain", "eastern-germany eastern-germany")
    bench = later(units, phase=NON_COMBAT_MOVEMENT, prepare=two)
    assert ("berlin" in bench.state.supplied) == is_open
    assert ("berlin" in bench.routes("west-poland")) == is_open


@rule("EVW-10.4.2")
def test_an_attack_on_partisans_lasts_one_exchange():
    bench = hunted(3, 3)
    assert bench.fired("ussr") == [("Infantry", 2, 2)]
    assert (bench.count("warsaw"), own(bench, "britain")) == ({"infantry": 2}, {"warsaw": 1})
    assert own(hunted(2), "britain") == {}


@rule("EVW-10.4.2")
def test_hunters_march_in_from_next_door_and_stay():
    bench = later({"podlachia": {"ussr": "2 infantry"}}, prepare=planted("britain", "warsaw"))
    bench.move("podlachia", "warsaw", "infantry", "hunt-partisans").end()
    assert (bench.count("warsaw"), own(bench, "britain")) == ({"infantry": 1}, {"warsaw": 1})
    assert list(bench.until(NON_COMBAT_MOVEMENT).decision.form.sources) == ["podlachia"]


@rule("EVW-10.4.3")
def test_an_uncontested_partisan_stops_its_zones_income():
    def takings(troops):
        units = {"bavaria": {"usa": troops}}
        return turn_of("usa", units, prepare=planted("ussr", "bavaria")).state.cash["usa"]

    assert takings("infantry") - takings("fighter") == 3
    assert takings("infantry") == turn_of("usa").state.cash["usa"]


@rule("EVW-10.4.4")
def test_partisans_abroad_are_attacked_without_a_war():
    units = {"southeastern-united-states": {"usa": "fighter"}}
    bench = continued("fight-on", units, turn="usa", prepare=planted("ussr", "cuba"))
    bench.move("southeastern-united-states", "cuba", decision="hunt-partisans").roll(6).end()
    assert own(bench, "ussr") == {}
    assert not bench.war.relations.enemies("usa")


@rule("EVW-10.4.4")
def test_partisans_at_home_are_safe_from_a_nation_at_peace():
    units, owners = {"smolensk": {"germany": "infantry"}}, {"smolensk": "germany"}
    bench = continued("fight-on", units, owners=owners, prepare=planted("ussr", "smolensk"))
    assert "sweep-partisans" not in bench.optional("germany")


@rule("EVW-10.5")
def test_two_partisans_become_a_militia_that_must_attack_at_1():
    bench = later({"bavaria": {"usa": "infantry"}}, prepare=planted("ussr", "bavaria " * 3))
    bench.refusal(bench.share, "2 bavaria", "rising:ussr")
    bench.share("bavaria", "rising:ussr")
    assert (bench.count("bavaria", "ussr"), own(bench, "ussr")) == ({"militia": 1}, {"bavaria": 1})
    bench.roll(1).fight()
    assert bench.fired("ussr")[0] == ("Militia", 1, 1)
    assert bench.war.owner("bavaria") == "ussr"


def revolution(zone, units=None):
    bench = continued(
        "fight-on", units, turn="ussr", prepare=planted("ussr", f"{zone} {zone}"), then=9
    )
    return bench.share(zone, "rising:ussr").fight()


@rule("EVW-10.6a")
def test_freedom_fighters_make_war_on_a_minor_and_win_its_income():
    quiet = continued("fight-on", turn="ussr", then=9)
    bench = revolution("bolivia")
    assert "USSR declares war on Bolivia." in bench.cited("GW-declare")
    assert finish(bench, "ussr").state.cash["ussr"] == finish(quiet, "ussr").state.cash["ussr"] + 1


@rule("EVW-10.6b")
def test_the_west_attacks_freedom_fighters_without_a_war():
    bench = revolution("thessaly").until("Production", "britain")
    bench.state.owners["albania"] = "britain"
    bench.state.add("albania", "infantry", "britain")
    cash = bench.until("Combat movement").state.cash["britain"]
    bench.move("albania", "thessaly").roll(1).end().until(NON_COMBAT_MOVEMENT)
    assert (bench.war.owner("thessaly"), bench.count("thessaly", "ussr")) == ("greece", {})
    assert not bench.war.relations.at_war("britain", "ussr")
    assert bench.cited("EVW-10.6b") and bench.state.cash["britain"] >= cash


def taken_by(nation, partisans):
    units = {"podlachia": {nation: "infantry"}}
    owners = {"podlachia": nation, "warsaw": "germany"}
    bench = continued(
        "fight-on",
        units,
        turn=nation,
        owners=owners,
        wars=[(nation, "germany")],
        prepare=partisans,
        then=9,
    )
    return bench.move("podlachia", "warsaw").fight()


@rule("EVW-10.7a")
@pytest.mark.parametrize(("conqueror", "left"), [("usa", {}), ("ussr", {"warsaw": 1})])
def test_partisans_go_when_their_own_alliance_takes_the_zone(conqueror, left):
    assert own(taken_by(conqueror, planted("britain", "warsaw")), "britain") == left


@rule("EVW-10.7b")
def test_ccp_partisans_freed_by_the_ussr_become_infantry():
    zone, units = "northern-manchuria", {"amur": {"ussr": "infantry"}}
    bench = continued(
        "fight-on",
        units,
        turn="ussr",
        wars=[("ussr", "japan")],
        prepare=planted("ccp", f"{zone} {zone}"),
    )
    bench.move("amur", zone).fight()
    assert (bench.count(zone, "ccp"), own(bench, "ccp")) == ({"infantry": 2}, {})


@pytest.mark.parametrize(
    ("nation", "enemy", "lost", "partisans"),
    [
        pytest.param("france", "ussr", 3, 1, marks=rule("EVW-10.7-table-1")),
        pytest.param("usa", "ussr", 8, 2, marks=rule("EVW-10.7-table-1")),
        pytest.param("britain", "ussr", 1, 1, marks=rule("EVW-10.7-table-1")),
        pytest.param("anzac", "ussr", 4, 1, marks=rule("EVW-10.7-table-1")),
        pytest.param("ussr", "usa", 11, 2, marks=rule("EVW-10.7-table-2")),
        pytest.param("ussr", "usa", 0, 0, marks=rule("EVW-10.7-table-2")),
    ],
)
def test_one_in_four_occupied_home_zones_gets_a_partisan(nation, enemy, lost, partisans):
    zones = list(game_of("operation-pluto").map.home(nation))[::-1][:lost]
    found = own(turn_of(nation, owners=dict.fromkeys(zones, enemy), then=1), nation)
    assert list(found.values()) == [1] * partisans and set(found) <= set(zones)


def china_with(kmt_zones):
    zones = mainland(pluto().war)
    return dict.fromkeys(zones, "ccp") | dict.fromkeys(zones[:kmt_zones], "kmt")


@rule("EVW-10.7-table-3")
def test_one_in_two_chinese_zones_gets_a_ccp_partisan():
    bench = turn_of("ccp", owners=china_with(9))
    found = {zone: count for zone, count in own(bench, "ccp").items() if zone not in INDOCHINA}
    assert list(found.values()) == [1] * 4
    assert {bench.war.owner(zone) for zone in found} == {"kmt"}


@rule("EVW-10.2", "EVW-10.7-table-3")
def test_the_owner_may_choose_the_zones():
    bench = later(
        {"nanking": {"kmt": "5 infantry"}}, turn="ccp", phase=PLACEMENT, owners=china_with(3)
    ).until(decision="place")
    bench.refusal(
        bench.share, "china:nanking, china:hunan, indochina:cochinchina", "partisan-sites:ccp"
    )
    bench.share("china:nanking, indochina:cochinchina", "partisan-sites:ccp")
    assert own(finish(bench, "ccp"), "ccp") == {"nanking": 1, "cochinchina": 1}


@rule("EVW-10.7-table-4")
@pytest.mark.parametrize("owners", [{}, {"annam-tonkin": "ussr"}])
def test_indochina_gets_one_ccp_partisan(owners):
    assert len(INDOCHINA & set(own(turn_of("ccp", owners=owners), "ccp"))) == 1


@rule("EVW-10.7-table-5")
def test_the_ussr_rolls_for_its_list_even_at_peace():
    bench = finish(continued("fight-on", turn="ussr", phase=PLACEMENT, then=11), "ussr")
    greece = {"thessaly", "macedonia", "peloponnese", "crete"}
    assert set(own(bench, "ussr")) == greece | {
        "northern-algeria", "tripoli", "borneo", "sarawak", "portuguese-timor", "burma",
        "central-america", "bolivia", "cuba",
    }  # fmt: skip


@rule("EVW-10.7-table-7")
@pytest.mark.parametrize(
    ("holder", "rolls"), [("germany", 1), ("ussr", 1), ("britain", 0), ("hungary", 0)]
)
def test_the_usa_rolls_for_hungary_against_the_ussr_or_the_axis(holder, rolls):
    bench = finish(
        continued("fight-on", turn="usa", phase=PLACEMENT, owners={"hungary": holder}), "usa"
    )
    assert rolled(bench, "usa") == own(bench, "usa").get("hungary", 0) == rolls


@rule("EVW-8.2.7")
def test_the_ccp_disbands_its_partisans_if_it_wins_china():
    bench = turn_of("ccp", owners=china_with(0), prepare=planted("ccp", "cochinchina " * 3))
    assert own(bench, "ccp") == {} and bench.cited("EVW-8.2.7")


@rule("EVW-8.2.7")
def test_ccp_partisans_keep_coming_if_the_kmt_wins():
    bench = later(turn="italy", phase=PLACEMENT, owners=china_with(99)).until(turn="fec")
    assert bench.cited("EVW-8.2.2") and len(own(bench, "ccp")) == 10


@rule("CAW-A-1")
@pytest.mark.parametrize(("expansions", "left"), [(["china-at-war"], {"shensi": 1}), ([], {})])
def test_a_partisan_stays_in_each_zone_that_the_ccp_loses(expansions, left):
    units = {"szechwan": {"kmt": "artillery"}}
    bench = continued("fight-on", units, turn="kmt", wars=[("kmt", "ccp")], expansions=expansions)
    assert own(bench.move("szechwan", "shensi").fight(), "ccp") == left


@rule("CAW-A-2")
def test_each_elite_on_the_border_places_a_partisan():
    def partisans(elites, owners):
        units = {"shensi": {"ccp": f"{elites} elite-infantry"}}
        bench = continued(
            "fight-on",
            units,
            turn="ccp",
            phase=PLACEMENT,
            owners=owners,
            expansions=["china-at-war"],
        )
        return sum(own(finish(bench, "ccp"), "ccp").values())

    assert partisans(2, {}) == partisans(0, {}) + 2
    inland = dict.fromkeys(game_of().map.by_land["shensi"], "ccp")
    assert partisans(2, inland) == partisans(0, inland)


@rule("CAW-A-3")
@pytest.mark.parametrize(("expansions", "offered"), [(["china-at-war"], True), ([], False)])
def test_the_avg_comes_from_china_at_wars_rule_alone(expansions, offered):
    units = {"san-francisco": {"usa": "fighter"}}
    bench = continued(
        "fight-on",
        units,
        turn="usa",
        phase=PLACEMENT,
        wars=[("japan", "kmt")],
        expansions=expansions,
    )
    assert ("volunteers" in bench.optional("usa")) == offered
    assert not any(unit.lender for _, unit in finish(bench, "usa").state.units_of("kmt"))

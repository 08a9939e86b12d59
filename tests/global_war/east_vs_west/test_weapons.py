"""East vs West 9.0 and 9.2 to 9.5: prototypes, missiles and the late units."""

import pytest
from msgspec.structs import replace

from maproom.games.global_war.geography import within
from maproom.games.global_war.research.rolls import Programmes, projects_of
from maproom.games.global_war.state import PLACEMENT, PRODUCTION
from tests.global_war.bench import Bench, choices
from tests.global_war.east_vs_west.sequels import pluto

rule = pytest.mark.rule

SILO = "missile-facility"


def prices(bench):
    return bench.decision.form.limits[0].weights


def offered(bench):
    return choices(bench.decision)


def shopping(known, units=None, **setting):
    known = {"ussr": known.split()}
    return pluto(units, phase=PRODUCTION, cash={"ussr": 60}, technologies=known, **setting)


def researching(known, project, face, units=None):
    def choose(war):
        others = [each.id for each in projects_of(war, "ussr") if each.target == 7]
        war.state.edit(Programmes).chosen["ussr"] = (project, *others[:5])
        war.state.research["ussr"][project] = 1  # so that it is rolled first

    return shopping(known, units, prepare=choose, dice=[face], then=1)


def after_the_surprise(units, **setting):
    return pluto(units, date=22, **setting)


@rule("EVW-9.0")
def test_a_prototype_cannot_be_replaced_until_its_research_is_complete():
    bench = pluto(phase=PRODUCTION, keep_units=True)
    assert [u.marks for u in bench.state.at("moscow") if u.kind == "jet-fighter"] == [
        ("prototype",)
    ]
    bench.refusal(bench.share, "jet-fighter")
    assert "jet-fighter" in prices(shopping("jets"))


@pytest.mark.parametrize(
    ("known", "project", "target", "product", "old"),
    [
        pytest.param("rockets", "missiles", 9, SILO, "rocket", marks=rule("EVW-9.2a")),
        pytest.param(
            "heavy-armor", "late-armor", 8, "late-armor", "heavy-armor", marks=rule("EVW-9.3a")
        ),
        pytest.param("jets", "late-jets", 8, "late-jet", "jet-fighter", marks=rule("EVW-9.4a")),
        pytest.param(
            "jets heavy-bombers long-range",
            "heavy-jet-bombers",
            9,
            "heavy-jet-bomber",
            "heavy-strategic-bomber",
            marks=rule("EVW-9.5a"),
        ),
    ],
)
def test_a_late_weapon_takes_one_more_success_and_upgrades_nothing(
    known, project, target, product, old
):
    assert product not in prices(researching(known, project, target - 1))
    bench = researching(known, project, target, {"moscow": {"ussr": f"3 {old}"}})
    assert product in prices(bench)
    assert bench.count("moscow") == {old: 3}
    assert product not in prices(researching(known.rpartition(" ")[0], project, 1))
    lacking = shopping(known.rpartition(" ")[0])
    assert project not in [item.id for item in lacking.optional()["research-projects"].form.items]


@rule("EVW-9.4a")
def test_late_weapons_wait_for_a_continuation():
    bench = Bench(expansions=["east-vs-west"], phase=PRODUCTION, technologies={"germany": ["jets"]})
    assert "late-jets" not in [each.id for each in projects_of(bench.war, "germany")]


def armed(units=None, zone="warsaw", damage=0, **setting):
    def harm(war):
        site = next(each for each in war.facilities(zone) if each.kind == SILO)
        war.refit(zone, site, replace(site, damage=damage))

    return shopping("missiles", units, facilities={zone: [SILO]}, prepare=harm, **setting)


def silos(bench, zone="warsaw"):
    return [each.damage for each in bench.war.facilities(zone) if each.kind == SILO]


@rule("EVW-9.2b")
def test_a_facility_costs_8_and_each_launch_2_with_a_range_of_3():
    bench = shopping("missiles").share(SILO)
    assert bench.state.cash["ussr"] == 52
    assert silos(bench.until(PLACEMENT).place("warsaw")) == [0]
    bench = armed()
    bench.refusal(bench.share, "2 launch:warsaw")
    bench.share("launch:warsaw").until(decision="missile")
    assert bench.state.cash["ussr"] == 58
    distance = within(bench.war.map, "warsaw", 4)
    assert (distance["bavaria"], distance["belgium"]) == (3, 4)
    assert "bavaria" in offered(bench)
    bench.refusal(bench.pick, "belgium")


def raided(damage, *dice):
    def harm(war):
        war.state.facilities["west-poland"] = tuple(
            replace(each, damage=damage)
            for each in war.facilities("west-poland")
            if each.kind == SILO
        )

    units = {"western-germany": {"france": "medium-bomber"}}
    bench = pluto(units, turn="france", facilities={"west-poland": [SILO]}, prepare=harm)
    bench.move("western-germany", "west-poland", decision="raid").until(decision="bomb")
    site = bench.decision.form.items[0].id
    return bench.roll(*dice).share(site)


@rule("EVW-9.2.1a")
@pytest.mark.parametrize(("flak", "bombers"), [(3, 0), (4, 1)])
def test_a_facility_can_be_bombed_and_has_flak_at_3(flak, bombers):
    bench = raided(0, 2, flak)
    assert silos(bench, "west-poland") == [2]
    assert len(list(bench.state.units_of("france"))) == bombers


@rule("EVW-9.2.1b")
def test_a_facility_needs_supply_to_be_built_and_to_fire():
    alps = {"owners": {"switzerland": "ussr"}}
    assert "launch:eastern-germany" in prices(armed(zone="eastern-germany"))
    assert "launch:switzerland" not in prices(armed(zone="switzerland", **alps))
    bench = shopping("missiles", **alps).share(SILO).until(PLACEMENT)
    bench.refusal(bench.place, "switzerland")


@rule("EVW-9.2.1c")
def test_damage_stops_a_launch_and_8_destroys_the_facility():
    assert "launch:warsaw" not in prices(armed(damage=1))
    assert silos(raided(1, 6).fight(), "west-poland") == [7]
    assert silos(raided(2, 6).fight(), "west-poland") == []


@rule("EVW-9.2.2a")
def test_a_zone_holds_one_facility():
    bench = armed().share(SILO).until(PLACEMENT)
    assert "that has none like it" in bench.refusal(bench.place, "warsaw").reason


@rule("EVW-9.2.2b")
def test_a_facility_is_never_captured():
    bench = pluto({"bavaria": {"usa": "infantry"}}, turn="usa", facilities={"bohemia": [SILO]})
    bench.move("bavaria", "bohemia").fight()
    assert (bench.war.owner("bohemia"), silos(bench, "bohemia")) == ("usa", [])


def fired_at(zone, units):
    return armed(units).share("launch:warsaw").until(decision="missile").pick(zone)


@rule("EVW-9.2.3a")
def test_a_missile_does_a_d12_of_damage_and_is_not_intercepted():
    bench = fired_at("western-germany", {"western-germany": {"britain": "3 jet-fighter"}})
    bench.roll(9).pick(next(id for id in offered(bench) if id.startswith("major-factory")))
    assert [f.damage for f in bench.war.facilities("western-germany") if f.damage] == [9]
    assert bench.fired("britain") == []


@rule("EVW-9.2.3b")
@pytest.mark.parametrize(("face", "left"), [(4, 9), (5, 10)])
def test_a_missile_hits_troops_on_4(face, left):
    bench = fired_at("bavaria", {"bavaria": {"usa": "10 infantry"}}).roll(face).pick("troops")
    assert bench.count("bavaria") == {"infantry": left}


@rule("EVW-9.3b")
def test_late_armor_attacks_at_9_defends_at_8_and_costs_3_more():
    kind = "late-armor"
    shop = prices(shopping("heavy-armor late-armor"))
    assert (shop["heavy-armor"], shop[kind]) == (7, 10)
    bench = after_the_surprise(
        {"moscow": {"ussr": kind}, "smolensk": {"britain": kind}}, owners={"smolensk": "britain"}
    )
    bench.move("moscow", "smolensk").roll(1, 1).fight()
    assert (bench.fired("ussr"), bench.fired("britain")) == (
        [("Late armor", 9, 1)],
        [("Late armor", 8, 1)],
    )


@rule("EVW-9.3c")
@pytest.mark.parametrize(("face", "left"), [(2, "infantry"), (3, "medium-armor")])
def test_late_armor_picks_a_tank_on_2(face, left):
    units = {
        "eastern-germany": {"ussr": "late-armor"},
        "western-germany": {"britain": "infantry, medium-armor"},
    }
    bench = after_the_surprise(units).move("eastern-germany", "western-germany").roll(face)
    assert bench.until(decision="press-on").count("western-germany", "britain") == {left: 1}


@rule("EVW-9.3c")
def test_late_armor_blitzes():
    units = {"eastern-germany": {"ussr": "late-armor"}, "western-germany": {"britain": "infantry"}}
    bench = after_the_surprise(units).move("eastern-germany", "western-germany").roll(1)
    bench.until(decision="blitz").move("western-germany", "netherlands").fight()
    assert bench.war.owner("netherlands") == "ussr"


def reach(kind, known):
    bench = pluto(
        {"west-poland": {"ussr": kind}}, technologies={"ussr": known}, phase="Non-combat movement"
    )
    return max(len(route.path) - 1 for route in bench.routes("west-poland").values())


@rule("EVW-9.4b")
def test_a_late_jet_fights_at_9_moves_5_and_costs_14():
    assert shopping("late-jets").share("2 late-jet").state.cash["ussr"] == 60 - 28
    assert reach("late-jet", []) == 5
    units = {"eastern-germany": {"ussr": "late-jet"}, "bavaria": {"usa": "late-jet"}}
    bench = after_the_surprise(units).move("eastern-germany", "bavaria").roll(7, 7).fight()
    assert bench.fired("ussr") == bench.fired("usa") == [("Late jet", 9, 1)]


@rule("EVW-9.4b", "EVW-9.5b")
def test_a_late_jet_intercepts_at_6_and_a_heavy_jet_bomber_answers_at_2():
    units = {"warsaw": {"ussr": "heavy-jet-bomber"}, "western-germany": {"britain": "late-jet"}}
    bench = after_the_surprise(units, technologies={"britain": [], "ussr": []}, then=7)
    bench.move("warsaw", "western-germany", decision="raid").end()
    bench.share(bench.decision.form.items[0].id)
    assert bench.fired("britain")[0] == ("Late jet", 6, 1)
    assert bench.fired("ussr")[0] == ("Heavy jet bomber", 2, 1)


@rule("EVW-9.5b")
def test_a_heavy_jet_bomber_flies_10_drops_5_dice_defends_at_4_and_costs_18():
    known = ["heavy-jet-bombers", "heavy-bombers", "long-range"]
    assert prices(shopping(" ".join(known)))["heavy-jet-bomber"] == 18
    assert reach("heavy-jet-bomber", known) == 10
    units = {
        "eastern-germany": {"ussr": "heavy-jet-bomber, infantry"},
        "bavaria": {"usa": "infantry, heavy-jet-bomber"},
    }
    bench = after_the_surprise(units, technologies={"ussr": known})
    bench.move("eastern-germany", "bavaria").until(decision="press-on")
    assert ("Heavy jet bomber", 2, 5) in bench.fired("ussr")
    assert ("Heavy jet bomber", 4, 1) in bench.fired("usa")

import pytest

from maproom.games.axis_allies.going_nuclear.theatre import AxisTheatre
from maproom.systems.going_nuclear import programme
from tests.axis_allies.bench import Bench, world

rule = pytest.mark.rule
BOTH = ("longRangeAir", "heavyBomber")
ARMED = {"london": {"british": "bomber, atomic-bomb"}}


def nuclear(units=None, **named):
    return Bench(units or {}, expansions=["going-nuclear"], **named)


def strike(target, *dice):
    bench = nuclear(ARMED | {"germany": {"germans": target}}, turn="british", dice=dice)
    return bench.move("london", "germany", decision="atomic-strike").end()


def on_sale(bench):
    return {item.id for item in bench.decision.form.items}


@rule("GN40-6.0a", "GN40-6.0b", "GN40-6.0c")
@pytest.mark.parametrize("make", [Bench, world])
def test_the_sites_at_the_start(make):
    bench, found = make({}, expansions=["going-nuclear"], phase="purchase"), {}
    for site in AxisTheatre(bench.war).sites():
        found.setdefault(site.kind, {})[site.zone] = bench.state.owners[site.zone]
    assert found == {
        "atomic-research": {
            "eastern-united-states": "americans",
            "western-united-states": "americans",
            "russia": "russians",
            "germany": "germans",
        },
        "heavy-water-plant": {"norway": "germans", "ukraine": "russians"},
        "uranium-mine": {
            "western-united-states": "americans",
            "slovakia-hungary": "germans",
            "belgian-congo": "british",
            "british-columbia": "british",
        },
    }


@rule("GN40-home")
def test_the_allies_bomb_only_a_home_country():
    bench = nuclear(ARMED, turn="british")
    assert bench.refusal(bench.move, "london", "sicily", decision="atomic-strike").rule == "GN-3.6a"
    assert "italy" in bench.routes("london", decision="atomic-strike")


@rule("GN40-2.2")
def test_mines_yield_one_a_turn_with_no_path():
    bench = nuclear({"north-sea": {"germans": "battleship"}}, turn="british", phase="income")
    assert programme.stock(AxisTheatre(bench.war), "british", "uranium") == 1


@rule("GN40-2.3")
@pytest.mark.parametrize(("die", "stage"), [(5, 0), (6, 1)])
def test_a_roll_costs_five_and_needs_a_six(die, stage):
    bench = nuclear(
        {"poland": {"germans": "infantry"}}, phase="purchase", cash={"germans": 20}, dice=[die]
    )
    bench.refusal(bench.share, "2 atomic-roll")
    bench.share("atomic-roll")
    assert (bench.state.cash["germans"], programme.stage_of(AxisTheatre(bench.war), "germans")) == (
        15,
        stage,
    )


@rule("GN40-2.3")
def test_from_the_first_roll_to_a_bomb():
    bench = nuclear(phase="purchase")
    bench.share("atomic-roll, reactor").place("poland").end()
    for order in ("atomic-roll, work:reactor:poland",) * 2 + ("atomic-roll",):
        assert "atomic-bomb" not in on_sale(bench.until("purchase", "germans"))
        bench.share(order)
    bench.until("purchase", "germans").share("atomic-bomb").place("poland")
    assert bench.count("poland") == {"reactor": 1, "atomic-bomb": 1}


@rule("GN40-3.2")
def test_a_bomb_rolls_four_dice_at_four_and_meets_no_fighter():
    bench = strike("5 infantry, fighter", 1, 4, 5, 6)
    assert bench.decision.form.limits[0].least == 2
    bench.until("noncombat-move")
    assert bench.count("germany", "germans") == {"atomic-research": 1, "infantry": 3, "fighter": 1}
    bench.until(turn="italians")
    assert bench.war.value("germany") == 2
    assert bench.table.game.scene(bench.state, None).zones["germany"].value == 2
    assert bench.count("london") == {"bomber": 1}


@rule("GN40-3.3")
def test_a_bomb_may_wreck_a_factory_instead():
    bench = strike("2 infantry, factory-major", *[3] * 6)
    bench.pick(bench.decision.form.options[1].id)
    assert [u.damage for u in bench.state.at("germany") if u.kind == "factory-major"] == [18]
    assert bench.count("germany")["infantry"] == 2


def test_a_bomber_that_is_shot_down_drops_nothing():
    bench = strike("infantry, aa-gun", 1)
    assert bench.count("germany") == {"atomic-research": 1, "infantry": 1, "aa-gun": 1}
    assert not bench.count("london")


@rule("GN40-4.0a")
@pytest.mark.parametrize(
    ("nation", "techs", "sold"),
    [("americans", BOTH, True), ("americans", BOTH[:1], False), ("british", BOTH, False)],
)
def test_who_may_buy_a_b29(nation, techs, sold):
    assert (
        "b-29" in on_sale(nuclear(turn=nation, phase="purchase", techs={nation: techs}))
    ) == sold


@rule("GN40-4.0b")
def test_the_figures_of_a_b29():
    units = {
        "eastern-united-states": {"americans": "b-29, factory-major"},
        "norway": {"germans": "2 infantry"},
    }
    bench = nuclear(
        units, turn="americans", phase="purchase", techs={"americans": BOTH}, cash={"americans": 20}
    )
    bench.share("b-29")
    assert bench.state.cash["americans"] == 5
    bench.move("eastern-united-states", "norway").roll(5, 6, 6).end().pick("fight-on").pick(
        "break-off"
    )
    assert bench.fired("americans") == [("B-29", 5, 1)] * 2
    assert bench.count("norway")["infantry"] == 1

    far = nuclear(
        {"india": {"americans": "b-29"}, "ocean-7": {"americans": "b-29"}},
        turn="americans",
        phase="noncombat-move",
    )
    assert far.refusal(far.move, "india", "eastern-united-states").rule == "AA-move-air"
    assert far.war.kind(far.state.at("india")[0]).move == 8

    units = {"poland": {"germans": "infantry"}, "eastern-poland": {"americans": "b-29"}}
    assert nuclear(units).move("poland", "eastern-poland").end().fired("americans") == [
        ("B-29", 2, 1)
    ]


def carpet(defenders, *dice, techs=()):
    units = {
        "poland": {"germans": "bomber, tactical-bomber"},
        "eastern-poland": {"russians": defenders},
    }
    bench = nuclear(units, options={"carpet-bombing": "on"}, dice=dice, techs={"germans": techs})
    assert bench.held("poland", decision="carpet-bombing") == {"germans:bomber": 1}
    return bench.move("poland", "eastern-poland", decision="carpet-bombing").end()


@rule("GN40-7.3a", "GN40-7.3b")
@pytest.mark.parametrize(("techs", "dice"), [((), 3), (("heavyBomber",), 5)])
def test_carpet_bombing_is_one_round_that_troops_and_factories_cannot_answer(techs, dice):
    bench = carpet("6 infantry, factory-minor", 1, 2, 6, techs=techs)
    assert bench.fired("germans") == [("Carpet bombing", 1, dice)]
    assert not bench.fired("russians")
    assert bench.count("eastern-poland")["infantry"] == 5


@rule("GN40-7.3b")
def test_fighters_and_aa_guns_oppose_carpet_bombing():
    bench = carpet("infantry, fighter, aa-gun")
    bench.share(bench.decision.form.items[0].id)
    assert bench.fired("russians") == [("Fighter", 1, 1), ("Antiaircraft", 1, 1)]

"""Moving by target, on the real rules of the zone wars."""

from maproom.engine.muster import approaches, rehearse
from tests.axis_allies.bench import Bench as AxisAllies
from tests.global_war.bench import Bench as GlobalWar

ONE_TRANSPORT = {
    "germany": {"germans": "2 infantry, artillery, armour"},
    "poland": {"germans": "2 infantry"},
    "baltic": {"germans": "transport"},
    "scotland": {"british": "infantry"},
}


def sent(muster):
    return {action.answer.origin: action.answer.pieces for action in muster.actions}


def test_only_what_can_reach_the_target_is_listed_and_the_nearest_first():
    units = {
        "germany": {"germans": "3 infantry, 2 armour"},
        "poland": {"germans": "infantry"},
        "norway": {"germans": "infantry"},
        "eastern-poland": {"russians": "infantry"},
    }
    ways = approaches(AxisAllies(units).table, "germans", "move", "eastern-poland")
    assert [(origin, way.pieces) for origin, way in ways.items()] == [
        ("poland", {"germans:infantry": 1}),
        ("germany", {"germans:armour": 2}),
    ]


def test_every_kind_that_a_transport_could_take_is_offered():
    ways = approaches(AxisAllies(ONE_TRANSPORT).table, "germans", "move", "scotland")
    offered = {"germans:infantry": 2, "germans:artillery": 1, "germans:armour": 1}
    assert ways["germany"].pieces == offered


def test_two_zones_cannot_both_fill_one_transport():
    wanted = {"germany": {"germans:armour": 1}, "poland": {"germans:infantry": 2}}
    muster = rehearse(AxisAllies(ONE_TRANSPORT).table, "germans", "move", "scotland", wanted)
    assert sum(sum(pieces.values()) for pieces in sent(muster).values()) <= 2
    assert sent(muster)["germany"] == {"germans:armour": 1}
    table = AxisAllies(ONE_TRANSPORT).table
    for action in muster.actions:
        table.apply(action)
    assert [unit.kind for unit in table.state.at("germany")].count("armour") == 0


def test_pieces_that_are_not_there_are_left_out():
    wanted = {"atlantis": {"germans:armour": 1}, "poland": {"germans:infantry": -1, "ufo": 9}}
    table = AxisAllies(ONE_TRANSPORT).table
    assert sent(rehearse(table, "germans", "move", "scotland", wanted)) == {}
    assert approaches(table, "russians", "move", "scotland") == {}


def test_a_war_is_warned_of_once():
    units = {
        "eastern-germany": {"germany": "infantry"},
        "konigsberg": {"germany": "infantry"},
        "west-poland": {"poland": "infantry"},
    }
    table = GlobalWar(units).table
    ways = approaches(table, "germany", "move", "west-poland")
    wanted = {origin: way.pieces for origin, way in ways.items()}
    muster = rehearse(table, "germany", "move", "west-poland", wanted)
    assert set(sent(muster)) == {"eastern-germany", "konigsberg"}
    assert [caution.topic for caution in muster.confirm] == ["Starting a war"]

"""The bridge on our own teaching map, with stand-ins for TripleA."""

import json

import msgspec
import pytest
from msgspec.structs import replace

from benchmarks.triplea import match, telling
from benchmarks.triplea.bridge import Bridge, Position, Stack
from benchmarks.triplea.driver import FailedTurnError, TripleA
from benchmarks.triplea.record import Record, Terms, judge
from maproom.bots.bot import make_bot
from maproom.games.axis_allies.box import TEACHING_MAP
from tests.axis_allies.real_maps import SHARED, game_file

XML = TEACHING_MAP / "games/europe-1941.xml"


@pytest.fixture(scope="module")
def bridge():
    return Bridge(XML.read_bytes())


@pytest.fixture(scope="module")
def real():
    return Bridge(game_file("WW2v5_1942_2nd"))


class StandIn:
    """Our own engine behind the driver's format. It fails its first `failures` turns."""

    ai, agent = "hard", None

    def __init__(self, bridge, failures=0):
        self.bridge, self.failures = bridge, failures

    def turn(self, position, name):
        if self.failures:
            self.failures -= 1
            raise FailedTurnError("it crashed")
        bridge = self.bridge
        bots = {seat: make_bot("random", bridge.game, 1) for seat in bridge.order}
        after, _ = bridge.play(position, position.round, bridge.nation_ids[name], bots, 1)
        return {"position": msgspec.to_builtins(after), "log": [], "seconds": 0}


def new_record(bridge, folder, seed=1):
    return Record(bridge, folder, Terms(seed, bridge.side[bridge.order[0]], "quick", "hard"))


def with_units(position, *stacks):
    return replace(position, units=[*position.units, *stacks])


def test_our_opening_is_tripleas(real):
    dump = json.loads((SHARED / "peers/triplea/results/load-WW2v5_1942_2nd.json").read_text())
    theirs = real.position(real.state(msgspec.convert(dump["position"], Position)))
    assert (theirs.owners, theirs.pus) == (real.opening.owners, real.opening.pus)
    assert set(theirs.units) == set(real.opening.units)
    assert real.order == ["russians", "germans", "british", "japanese", "americans"]


def test_damage_cargo_and_unplaced_units_cross_both_ways(real):
    position = with_units(
        real.opening,
        Stack("1 Sea Zone", "British", "battleship", 1, hits=1),
        Stack("1 Sea Zone", "Germans", "transport", 1),
        Stack("1 Sea Zone", "British", "transport", 1),
        Stack("1 Sea Zone", "Americans", "transport", 1),
        Stack("1 Sea Zone", "Americans", "infantry", 3),
        Stack("1 Sea Zone", "Americans", "armour", 1),
        Stack("Egypt", "British", "factory", 1, damage=3),
        Stack(None, "Germans", "infantry", 2),
    )
    state = real.state(position)
    assert set(real.position(state).units) == set(position.units)
    ships = (unit for unit in state.at("1-sea-zone") if unit.kind == "transport")
    loads = {ship.nation: [u.kind for u in state.cargo("1-sea-zone", ship)] for ship in ships}
    assert loads["germans"] == []
    assert (loads["british"], len(loads["americans"])) == (["infantry"] * 2, 2)


@pytest.mark.parametrize(
    ("stack", "doubt"),
    [
        (Stack("1 Sea Zone", "Russians", "fighter", 1), "no deck"),
        (Stack("Germany", "Russians", "infantry", 1), "hostile germany"),
        (Stack("India", "British", "bomber", 1), "british gained bomber"),
        (Stack("Russia", "Russians", "infantry", 9), "cash of russians"),
    ],
)
def test_an_impossible_turn_is_doubted(real, stack, doubt):
    paid = replace(real.opening, pus=real.opening.pus | {"Russians": 24})
    assert not real.doubts(real.opening, paid, "russians")
    assert doubt in "; ".join(real.doubts(real.opening, with_units(paid, stack), "russians"))


def test_the_end_is_the_maps_cities_or_else_the_grown_share(real):
    start = real.opening
    richer = with_units(start, Stack("Germany", "Germans", "infantry", 1))
    assert judge(real, replace(richer, round=9), 10) is None
    assert judge(real, replace(richer, round=10), 10).winner == "axis"
    assert judge(real, replace(start, round=10), 10).winner is None
    taken = dict.fromkeys(("Karelia S.S.R.", "India"), "Germans")
    assert judge(real, replace(start, owners=start.owners | taken), 10) is None
    taken["Hawaiian Islands"] = "Japanese"
    assert judge(real, replace(start, owners=start.owners | taken), 10).winner == "axis"


def test_a_game_that_is_resumed_is_the_same_game(bridge, tmp_path, capsys):
    whole = new_record(bridge, tmp_path / "whole")
    match.play(whole, 2, StandIn(bridge), "build")
    with pytest.raises(FailedTurnError):
        match.play(new_record(bridge, tmp_path / "parts"), 2, StandIn(bridge, 3), "build")
    parts = new_record(bridge, tmp_path / "parts")
    assert parts.turns
    assert match.outcome(parts, 2) == "unfinished"
    match.play(parts, 2, StandIn(bridge, 1), "build")
    assert [turn.position for turn in parts.turns] == [turn.position for turn in whole.turns]
    assert [turn.nation for turn in parts.turns] == bridge.order * 2
    assert sum(len(turn.failures) for turn in parts.turns) == 1
    table = parts.table(2, bridge.order[1])
    assert (table.state.round, table.state.active) == (2, bridge.order[1])
    telling.show_game(parts)
    assert f"2 {bridge.order[0]} (ours)" in capsys.readouterr().out


def test_a_folder_keeps_its_terms(bridge, tmp_path):
    new_record(bridge, tmp_path)
    with pytest.raises(SystemExit, match="other terms"):
        new_record(bridge, tmp_path, seed=2)


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("exit 1", "no answer"),
        ("""echo '{"error": "no map"}'""", "no map"),
        ("""echo java.lang.NullPointerException >&2; echo '{"position": {}}'""", "NullPointer"),
    ],
)
def test_a_turn_that_goes_wrong_is_a_failure(bridge, tmp_path, script, reason):
    driver = tmp_path / "run"
    driver.write_text(f"#!/bin/sh\n{script}\n")
    driver.chmod(0o755)
    with pytest.raises(FailedTurnError, match=reason):
        TripleA(driver, XML, "hard").turn(bridge.opening, "Germans")

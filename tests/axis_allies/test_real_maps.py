import json
from collections import Counter

import msgspec
import pytest

from maproom.games.axis_allies.reading.source import slug, spoken
from maproom.games.axis_allies.scenario import rules
from maproom.games.axis_allies.tables import Map
from tests.axis_allies.real_maps import NAMES, SHARED, game_from, real_tables
from tests.conformance import check_random_play


@pytest.mark.parametrize("name", NAMES)
def test_a_map_is_read_as_triplea_reads_it(name):
    game = msgspec.convert(real_tables(name), Map)
    dump = json.loads((SHARED / f"peers/triplea/results/load-{name}.json").read_text())
    position, zones = dump["position"], game.zones

    assert {z.name: (z.sea, z.value, z.capital, z.victory, z.owner) for z in zones.values()} == {
        name: (
            z["water"],
            z["production"],
            slug(z["capital"]) if z["capital"] else "",
            z["victory_city"],
            slug(position["owners"][name]) if position["owners"][name] else "",
        )
        for name, z in dump["territories"].items()
    }
    assert {z.name: sorted(zones[n].name for n in z.neighbours) for z in zones.values()} == {
        name: sorted(near) for name, near in dump["connections"].items()
    }
    ours, theirs = Counter(), Counter()
    for unit in game.setup:
        ours[zones[unit.zone].name, unit.nation, unit.kind] += unit.count
    for unit in position["units"]:
        theirs[unit["territory"], slug(unit["owner"]), slug(spoken(unit["type"]))] += unit["count"]
    assert ours == theirs
    for nation, cash in position["pus"].items():
        assert game.nations[slug(nation)].cash == cash
    for nation, player in dump["players"].items():
        prices = {p.kind: p.cost for p in game.shops.get(game.nations[slug(nation)].shop, ())}
        assert prices == {slug(spoken(k)): c for k, c in player.get("unit_costs", {}).items()}
    assert {c.name: sorted(zones[s].name for s in c.seas) for c in game.canals} == {
        name: sorted(canal["sea"]) for name, canal in dump["canals"].items()
    }
    assert [phase.name for phase in game.sequence] == [step["name"] for step in dump["steps"]]
    assert game.unsupported == ()


@pytest.mark.parametrize("name", NAMES)
def test_a_map_passes_the_conformance_suite(name):
    game = game_from(
        real_tables(name), ["going-nuclear"], {"research": "on", "carpet-bombing": "on"}
    )
    assert check_random_play(game, rules(), seed=6, actions=300, closely_every=30).state.round > 1

from maproom.bots.simulate import simulate
from tests.global_war.bench import game_of


def test_quick_researches_lends_and_rails():
    rules = simulate(game_of("global-war-1936"), ["quick"], 1, 2).rules
    assert {"GW-research", "GW-lend-lease", "GW-rail"} <= rules.keys()

import os
import subprocess
import sys

import pytest

from maproom.engine.state import Step, record_types
from maproom.games import catalog
from tests.conformance import check_random_play, random_digest, setups

SETUPS = list(setups())
ACTIONS = 1200
DIGEST_ACTIONS = 300


@pytest.mark.parametrize("setup", SETUPS, ids=lambda s: "+".join([s.scenario, *s.expansions]))
def test_random_play_meets_the_contract(setup):
    check_random_play(catalog.open_game(setup), catalog.rules(), 1, ACTIONS, closely_every=41)


def test_a_seed_gives_the_same_game_in_another_process():
    script = (
        "from tests.conformance import *\n"
        f"for setup in setups(): print(random_digest(setup, 7, {DIGEST_ACTIONS}))"
    )
    other = subprocess.run(
        [sys.executable, "-c", script],
        env={**os.environ, "PYTHONHASHSEED": "12345", "PYTHONPATH": os.pathsep.join(sys.path)},
        capture_output=True,
        text=True,
        check=True,
    )
    assert other.stdout.split() == [random_digest(setup, 7, DIGEST_ACTIONS) for setup in SETUPS]


def test_each_step_and_record_has_a_lasting_tag_of_its_own():
    kinds = [k for k in record_types() if k is not Step and not k.__subclasses__()]
    tags = [kind.__struct_config__.tag for kind in kinds]
    assert len(set(tags)) == len(tags)
    shipped = [kind for kind in kinds if kind.__module__.startswith("maproom.")]
    assert [kind for kind in shipped if kind.__struct_config__.tag == kind.__name__] == []

import re

from benchmarks import kills


def test_no_acknowledged_action_is_lost_to_a_kill(database_url, tmp_path):
    report = kills.run(str(tmp_path), database_url, 2, ("china-1936",))
    assert int(re.search(r"(\d+) acknowledged", report)[1]) >= 2

from math import comb, inf

import pytest

from maproom.bots.statistics import mean_of, rate_change, rate_of


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(5, 10, 0.2366, 0.7634), (0, 20, 0, 0.1611), (81, 263, 0.2553, 0.3662), (1, 1, 0.2065, 1)],
)
def test_a_rate_has_wilsons_interval(wins, games, low, high):
    assert rate_of(wins, games) == pytest.approx((wins / games, low, high), abs=1e-4)


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (6, 2.571), (12, 2.201), (122, 1.980)])
def test_a_mean_has_students_interval(count, t):
    half = t / (count - 1) ** 0.5
    assert mean_of([1, -1] * (count // 2)) == pytest.approx((0, -half, half), rel=1e-3)
    assert mean_of([3]) == (3, -inf, inf)


@pytest.mark.parametrize("pairs", [5, 20, 60])
@pytest.mark.parametrize(("up", "down"), [(0.02, 0.02), (0.2, 0.2), (0.4, 0.1), (0.15, 0.01)])
def test_a_change_of_rate_is_inside_its_interval_19_times_in_20(pairs, up, down):
    covered = 0
    for ups in range(pairs + 1):
        for downs in range(pairs - ups + 1):
            same = pairs - ups - downs
            _, low, high = rate_change([1] * ups + [-1] * downs + [0] * same)
            ways = comb(pairs, ups) * comb(pairs - ups, downs)
            chance = ways * up**ups * down**downs * (1 - up - down) ** same
            covered += chance * (low <= up - down <= high)
    assert covered > 0.94


def test_a_change_is_clear_only_with_enough_games():
    assert not rate_change([1, 1]).is_clear
    assert rate_change([1] * 8 + [0] * 12).is_clear
    assert rate_change([-1] * 8 + [0] * 12) == pytest.approx((-0.4, -0.6002, -0.1271), abs=1e-3)

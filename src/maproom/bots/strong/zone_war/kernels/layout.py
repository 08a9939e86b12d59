"""A turn as the search sees it. Each piece runs one errand, and a plan is their choice."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[Any]
NOWHERE = -1
POOLS_EACH = 5
"""The most pools that one errand touches."""
ATTACKING, STAYING, DEFENDING, THREATENING, SURVIVING = range(5)
"""The forces that are summed for each zone."""


def _record(whole: str, real: str = "") -> np.dtype[Any]:
    fields = [(name, "f8") for name in real.split()] + [(name, "i8") for name in whole.split()]
    return np.dtype(fields, align=True)


ERRAND = _record("end guard target blow shore party strait risked group", "value")
"""It leaves the force `guard` in `end` and `party` in `shore`, and adds `blow` to the attack on
`target`. What is `risked` is lost unless the battle for the sea `strait` is won."""
GROUP = _record("first_errand errands first_piece pieces")
"""Like pieces in one place. Their first errand is to do nothing."""
POOL = _record("", "room fine")
"""Something scarce: money, a factory, a hold, a deck. Each unit overdrawn costs the fine."""
MENACE = _record("source force via other_via", "share")
"""A force that can strike from `source`, unless the zones that it must pass are all held."""
ZONE = _record(
    "sea hostile barred stale unsettled first_menace menaces first_watcher watchers",
    "prize stake toll edge shelter alive worth trade holds grip hinge ours wings theirs",
)
"""`prize` is won by taking it, and `stake` by keeping it; an enemy pays `toll` to come in.

`edge` and `shelter` multiply the fire of its defenders, the enemy's and ours. `alive` is the share
of the enemy there that outlives the plan, and `barred` says that the plan shuts it to passage.
`grip` is the strength of the troops that the plan leaves there. `hinge` goes to the side that could
bring more to the zone next turn: `ours` with its `wings`, or `theirs`.
"""
CHANGE = _record("piece errand")
MARK = _record("zone barred", "worth alive grip")
TALLY = _record("changes marks unsettled proposal", "total")
TEMPER = _record("", "kill sea_loss taken_up caution doubt")


class Problem(NamedTuple):
    errands: Rows
    drawn_pools: NDArray[np.int64]
    draws: NDArray[np.float64]
    """For each errand, the pools that it draws on and by how much. Below 0 it adds room."""
    groups: Rows
    pools: Rows
    forces: NDArray[np.float64]
    """Those that errands and menaces name. The first is empty."""
    zones: Rows
    sums: NDArray[np.float64]
    menaces: Rows
    watchers: NDArray[np.int64]
    """For each zone, those whose threat depends on it."""
    gripped: NDArray[np.int64]
    """For each zone, the contested ones that its troops could reach, and then NOWHERE."""
    temper: Rows
    tally: Rows
    unsettled: NDArray[np.int64]
    marks: Rows
    """Zones as they were before each change, for taking it back."""


class Plan(NamedTuple):
    chosen: NDArray[np.int64]
    """Each piece's errand."""
    touched: NDArray[np.int64]
    """The proposal that last moved each piece."""
    changes: Rows
    topic_starts: NDArray[np.int64]
    topics: NDArray[np.int64]
    """Errands listed by the zone attacked, the zone ended in, the pool drawn on, the pool fed."""

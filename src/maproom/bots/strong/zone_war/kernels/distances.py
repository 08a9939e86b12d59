"""How far each zone is from each other."""

import numpy as np
from numpy.typing import NDArray

from maproom.bots.strong.zone_war.kernels.layout import NOWHERE
from maproom.bots.zone_war.chart import FAR
from maproom.odds.kernels.compiling import entry


@entry
def spans(links: NDArray[np.int16], passable: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """The steps between all pairs of zones. A way may end in a zone that it cannot pass."""
    count = len(links)
    steps = np.full((count, count), FAR, np.uint8)
    queue = np.empty(count, np.int16)
    for start in range(count):
        steps[start, start], queue[0], done, queued = 0, start, 0, 1
        while done < queued:
            here = queue[done]
            done += 1
            if here != start and not passable[here]:
                continue
            for there in links[here]:
                if there == NOWHERE:
                    break
                if steps[start, there] == FAR:
                    steps[start, there] = min(FAR - 1, steps[start, here] + 1)
                    queue[queued] = there
                    queued += 1
    return steps

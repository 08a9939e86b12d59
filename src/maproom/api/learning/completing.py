"""Whether counts that are half made can still be made legal, by adding to them."""

from maproom.engine.answers import counts_fault
from maproom.engine.decisions import Counts, Tally


class Completer:
    def __init__(self, form: Counts) -> None:
        self._form = form
        self._most = {item.id: item.most for item in form.items}
        self._limits = form.limits
        self._weights = [
            {
                item: weight
                for item, weight in limit.weights.items()
                if weight and item in self._most
            }
            for limit in form.limits
        ]
        self._known = form.suggested
        """The last legal answer found. It often settles the next question."""
        self._hopeless: set[frozenset[tuple[str, int]]] = set()

    def next_items(self, counts: Tally) -> list[str]:
        """Those of which one more leaves a legal answer in reach."""
        return [item for item in self._most if self._reaches(counts, item)]

    def _reaches(self, counts: Tally, item: str) -> bool:
        more = {**counts, item: counts.get(item, 0) + 1}
        if more[item] > self._most[item]:
            return False
        known = self._known
        short = [each for each, count in more.items() if known.get(each, 0) < count]
        return not short or (short == [item] and self._swaps(more, item)) or self._search(more)

    def _swaps(self, counts: Tally, item: str) -> bool:
        """A shortcut: whether the known answer has room for it in place of a spare item."""
        known = self._known | {item: counts[item]}
        rivals = (each for weights in self._weights if item in weights for each in weights)
        return any(
            not counts_fault(self._form, known | {other: known[other] - 1})
            for other in dict.fromkeys(rivals)
            if known.get(other, 0) > counts.get(other, 0)
        )

    def _search(self, start: Tally) -> bool:
        """Depth first. An item that mends a broken limit must be added, so it tries only those."""
        open_ = [start]
        while open_:
            counts = open_.pop()
            if (key := frozenset(counts.items())) in self._hopeless:
                continue
            mends = self._mends(counts)
            if mends is None:
                self._known = counts
                self._hopeless.clear()
                return True
            self._hopeless.add(key)
            mends.sort(key=lambda item: self._known.get(item, 0) - counts.get(item, 0))
            open_ += ({**counts, item: counts.get(item, 0) + 1} for item in mends)
        return False

    def _mends(self, counts: Tally) -> list[str] | None:
        """The items that would help the tightest broken limit. None if no limit is broken."""
        room = {item: most - counts.get(item, 0) for item, most in self._most.items()}
        used = [limit.used(counts) for limit in self._limits]
        for limit, weights, spent in zip(self._limits, self._weights, used, strict=True):
            if min(weights.values(), default=0) >= 0:
                for item, weight in weights.items():
                    room[item] = min(room[item], (limit.most - spent) // weight)
        tightest = None
        for limit, weights, spent in zip(self._limits, self._weights, used, strict=True):
            if gap := max(limit.least - spent, 0) or min(limit.most - spent, 0):
                helping = [i for i, weight in weights.items() if weight * gap > 0 and room[i] > 0]
                if sum(abs(weights[item]) * room[item] for item in helping) < abs(gap):
                    return []
                if tightest is None or len(helping) < len(tightest):
                    tightest = helping
        return tightest

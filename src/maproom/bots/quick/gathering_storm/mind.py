"""What the bot has before it when it decides, and the ways in which it answers."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random

from maproom.engine.answers import counts_fault
from maproom.engine.decisions import Choose, Counts, Decision, Pick, Share, Tally
from maproom.games.gathering_storm import victory
from maproom.games.gathering_storm.europe import Europe


@dataclass(frozen=True)
class Temper:
    """Drawn once for each bot, so that no two games follow the same script."""

    daring: float
    """From 0 to 1: how great a chance of an ultimatum it will run."""
    patience: int
    """The turn from which it would rather have a war than none."""

    @classmethod
    def draw(cls, rng: Random) -> "Temper":
        return cls(rng.random(), rng.randint(13, 18))


class Mind:
    def __init__(self, europe: Europe, decision: Decision, rng: Random, temper: Temper) -> None:
        self.europe = europe
        self.decision = decision
        self.rng = rng
        self.temper = temper
        self.power = decision.seat
        self.side = europe.side[self.power]
        self.nation = europe.powers[self.power]
        self.turn = europe.state.round

    @property
    def options(self) -> list[str]:
        form = self.decision.form
        assert isinstance(form, Choose)
        return [option.id for option in form.options]

    @property
    def form(self) -> Counts:
        assert isinstance(self.decision.form, Counts)
        return self.decision.form

    def prefer(self, *wishes: str) -> Pick:
        """The first wish that is on offer, or else the last thing that is."""
        offered = [option.id for option in self.decision.picks]
        return Pick(next((wish for wish in wishes if wish in offered), offered[-1]))

    def best(self, worth: Callable[[str], float], least: float = float("-inf")) -> Pick:
        """The option that is worth most, or the button if none is worth `least`."""
        worths = {option: worth(option) for option in self.options}
        choice = max(worths, key=worths.__getitem__, default="")
        return Pick(choice if choice and worths[choice] >= least else self.decision.buttons[0].id)

    def fill(self, wishes: Iterable[str]) -> Share:
        """Take each wish in turn for which there is still room."""
        form, counts = self.form, Tally()
        most = {item.id: item.most for item in form.items}
        room = [limit.most for limit in form.limits]
        for wish in wishes:
            if counts.get(wish, 0) < most.get(wish, 0):
                left = [
                    r - limit.weights.get(wish, 0)
                    for r, limit in zip(room, form.limits, strict=True)
                ]
                if min(left, default=0) >= 0:
                    counts[wish], room = counts.get(wish, 0) + 1, left
        return Share(form.suggested if counts_fault(form, counts) else counts)

    def lead(self) -> int:
        """How far its alliance would win by if war came now. Negative if it would lose."""
        scores = victory.scores(self.europe)
        rivals = [side for side in victory.contenders(self.europe) if side != self.side]
        return scores[self.side] - max(scores[side] for side in rivals)

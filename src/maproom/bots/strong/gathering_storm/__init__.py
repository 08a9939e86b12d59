"""`strong` for Gathering Storm. It prices each choice in victory points, and searches on war."""

from collections.abc import Callable
from random import Random

from maproom.bots.bot import Bot
from maproom.bots.quick import gathering_storm as quick
from maproom.bots.quick.gathering_storm.mind import Temper
from maproom.bots.strong.gathering_storm import courting, crises, economy, science
from maproom.bots.strong.gathering_storm.outlook import Outlook, standing
from maproom.bots.strong.reasoned import Reasoned, Reasoner
from maproom.bots.strong.worlds import Search
from maproom.bots.weights import Weights
from maproom.engine.decisions import Action, Pick
from maproom.engine.view import View
from maproom.engine.wording import counted
from maproom.games.gathering_storm.game import GatheringStorm
from maproom.games.gathering_storm.state import Storm

ANSWERS: dict[str, Callable[[Outlook], Reasoned]] = (
    courting.ANSWERS | crises.ANSWERS | economy.ANSWERS | science.ANSWERS
)
AS_QUICK_DOES = {
    "events": "Play every card that helps, and at least one",
    "purge-unit": "One of each type is built in a turn, so this is soonest replaced",
    "review": "The draft can go as it is",
    "subvert": "Hurt the rival who is doing best",
    "oppose": "A foreign flag at home would cost you support and income every turn",
    "place-ring": "A ring gives an extra counter, and makes rivals there bid first",
    "wake-ring": "A ring works only once a year, so do not leave it idle",
    "codebreaking": "A look costs nothing, and a year's looks are lost if unused",
    "counter-intelligence": "A result that is kept may never find a use",
    "claim-flag": "This flag matters most",
    "conquest": "The conquest scores only once it is finished",
}
"""The reasons for the answers that are left to `quick`."""
WORK = 1200
"""The actions that a search may play at the usual budget."""
TURNS_AHEAD = 2


class StrongBot(Reasoner[Storm]):
    def __init__(self, game: GatheringStorm, rng: Random, budget: float, weights: Weights) -> None:
        self.game, self.rng, self.budget, self.weights = game, rng, budget, weights
        self.temper = Temper.draw(rng)

    def decide(self, view: View[Storm]) -> Reasoned:
        required = view.required[0]
        decision = next(view.optional(), required) if required.id == "industry" else required
        europe = self.game.survey(view.state)
        outlook = Outlook(europe, decision, self.rng, self.temper, self.weights)
        if decision.id not in ANSWERS:
            return Reasoned(
                quick.ANSWERS[decision.id](outlook), AS_QUICK_DOES[decision.id], decision.id
            )
        habit = ANSWERS[decision.id](outlook)._replace(decision=decision.id)
        return self._search(outlook, habit) if crises.is_in_doubt(outlook) else habit

    def _search(self, outlook: Outlook, habit: Reasoned) -> Reasoned:
        """Play each answer on, with its own side unsearching and `quick` for the rivals."""
        game, decision = self.game, outlook.decision

        def player(seat: str, rng: Random) -> Bot:
            ours = game.side[seat] == outlook.side
            return StrongBot(game, rng, 0, self.weights) if ours else quick.make_bot(game, rng)

        search = Search(
            game,
            player,
            lambda state: state.round > outlook.turn + TURNS_AHEAD,
            lambda state: standing(game.survey(state), outlook.side, self.weights),
        )
        offered = [Pick(option.id) for option in decision.picks]
        answers = sorted(offered, key=lambda answer: answer != habit.answer)
        choices = [Action(decision.seat, decision.id, answer) for answer in answers]
        found = search.best(outlook.europe.state, choices, int(WORK * self.budget), self.rng)
        if found is None:
            return habit
        why = (
            f"{crises.position(outlook)}; this came out {found.edge:.1f} points better "
            f"in {counted(found.worlds, 'trial')} of the coming turns"
        )
        return Reasoned(found.action.answer, why)


def make_bot(game: GatheringStorm, rng: Random, budget: float, weights: Weights) -> StrongBot:
    return StrongBot(game, rng, budget, weights)

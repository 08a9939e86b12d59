"""A crisis, step by step: aggression, threat, nerve, ultimatum, and retreat or war."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from maproom.engine.decisions import Option, warn
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.engine.wording import capitalised, listed
from maproom.games.gathering_storm import aggressions
from maproom.games.gathering_storm.ending import go_to_war
from maproom.games.gathering_storm.europe import Europe, explained
from maproom.games.gathering_storm.income import draw_tile
from maproom.games.gathering_storm.pact import OfferPact, turn_east
from maproom.games.gathering_storm.readiness import (
    best_readiness,
    outlook,
    readiness,
    ready_allies,
    russia_may_join,
)
from maproom.games.gathering_storm.state import Crisis, Term, War, total
from maproom.games.gathering_storm.support import show_support, support
from maproom.games.gathering_storm.values import Aggression
from maproom.games.gathering_storm.victory import scores_in_words

RULE = "GS-crises"


class Aggress(Step, tag="gs.aggress"):
    power: str

    def ask(self, play: Europe) -> Iterator[Prompt]:
        options = []
        for target in aggressions.open_targets(play, self.power):
            aim = play.values.aggressions[target]
            risk = outlook(play, best_readiness(play, Crisis(target)))
            detail = f"Gains {aggressions.gains(target, aim)}. {risk}."
            options.append(Option(target, f"Move against {aim.name}", detail, target))
        if options:
            hint = (
                "The Allies may let it pass or threaten war. You can always give way before war "
                "comes, at a price. Their secret cards may add to the readiness shown."
            )
            ask = Ask(self.power, "aggression", "Provoke a crisis?", aggressions.RULE, hint)
            prompt = ask.choose(options, partial(self._begin, play))
            yield prompt.button(Option("wait", "Not this turn"), partial(play.end, self))

    def _begin(self, play: Europe, target: str) -> None:
        play.end(self)
        state = play.state
        state.crisis, state.attempts[self.power] = Crisis(target), False
        name = play.values.aggressions[target].name
        _narrate(play, f"{play.name(self.power)} moves against {name}.", self.power, "news")
        play.then(RussiaReacts(), AlliesReact())
        if target in ("danzig", "poland") and state.pact == "unsigned":
            play.then(OfferPact())


def _current(play: Europe) -> tuple[Crisis, Aggression]:
    crisis = play.state.crisis
    assert crisis is not None
    return crisis, play.values.aggressions[crisis.aggression]


def _narrate(play: Europe, text: str, nation: str, kind: str = "note") -> None:
    crisis, _ = _current(play)
    play.state.crisis = replace(crisis, story=(*crisis.story, text))
    play.log(text, RULE, kind=kind, nation=nation, zone=crisis.aggression)


class CrisisStep(Step, tag="gs.crisis"):
    """One side's turn to yield or go on. It is always asked, so that the crisis can be followed."""

    def question(self, play: Europe) -> tuple[Ask, list[Option]]:
        raise NotImplementedError

    def answer(self, play: Europe, choice: str) -> None:
        raise NotImplementedError

    def ask(self, play: Europe) -> Iterator[Prompt]:
        ask, options = self.question(play)
        ask.zone, ask.always_ask = _current(play)[0].aggression, True
        yield ask.choose(options, partial(self._answer, play))

    def _answer(self, play: Europe, choice: str) -> None:
        play.end(self)
        self.answer(play, choice)


class RussiaReacts(CrisisStep, tag="gs.russia-reacts"):
    def ask(self, play: Europe) -> Iterator[Prompt]:
        if russia_may_join(play, _current(play)[0].aggression):
            yield from super().ask(play)

    def question(self, play: Europe) -> tuple[Ask, list[Option]]:
        title = f"Back the Allies over {_current(play)[1].name}?"
        hint = (
            f"Your backing adds {play.values.crises.russian_help} to their readiness, and puts "
            f"you in any war that follows. {scores_in_words(play)}"
        )
        options = [Option("join", "Back the Allies"), Option("aloof", "Stand aside")]
        return Ask("russia", "backing", title, "GS-readiness", hint), options

    def answer(self, play: Europe, choice: str) -> None:
        joins = choice == "join"
        play.state.crisis = replace(_current(play)[0], russia_joins=joins)
        _narrate(play, "Russia backs the Allies." if joins else "Russia stands aside.", "russia")


class AlliedStep(CrisisStep, tag="gs.allied-step"):
    """Britain answers for the Allies, and France may advise it."""

    def allow(self, play: Europe, seat: str) -> Iterator[Prompt]:
        if seat == "france":
            options = self.question(play)[1]
            advice = {each.id: f"France advises: {each.label.lower()}." for each in options}
            hint = "Britain answers for both of you. Only Britain hears your advice."
            ask = Ask(seat, "advice", "Advise Britain", RULE, hint)
            yield ask.choose(options, lambda choice: play.confide(seat, advice[choice], RULE))


class AlliesReact(AlliedStep, tag="gs.allies-react"):
    def question(self, play: Europe) -> tuple[Ask, list[Option]]:
        crisis, aim = _current(play)
        ready = best_readiness(play, crisis, with_secrets=True)
        hint = f"Counting your secret cards, {outlook(play, ready)}."
        options = [
            Option("acquiesce", "Let it pass", "It succeeds, at no cost to you."),
            Option(
                "threaten",
                "Threaten war",
                f"A tile is drawn. If {play.name(aim.by)} goes on and you back down, your support "
                f"changes by {play.values.crises.backing_down} next turn.",
            ),
        ]
        title = f"{play.name(aim.by)} moves against {aim.name}"
        return Ask("britain", "reaction", title, RULE, hint), options

    def answer(self, play: Europe, choice: str) -> None:
        crisis, aim = _current(play)
        if choice == "acquiesce":
            _narrate(play, "The Allies let it pass.", "britain")
            aggressions.succeed(play, crisis.aggression)
            return
        tile = draw_tile(play)
        play.state.crisis = replace(crisis, tile=tile)
        _narrate(play, f"The Allies threaten war. The resistance tile is {tile}.", "britain")
        show_support(play, aim.by)
        play.then(AggressorsNerve())


class AggressorsNerve(CrisisStep, tag="gs.nerve"):
    def question(self, play: Europe) -> tuple[Ask, list[Option]]:
        (crisis, aim), table = _current(play), play.values.crises
        hint = (
            f"Allied readiness shows {best_readiness(play, crisis)}, before their secret cards. "
            f"They need {table.ultimatum_needs} for an ultimatum."
        )
        detail = f"Support {table.withdrawal} and no aggression next turn."
        options = [Option("withdraw", "Withdraw", detail)]
        if support(play, aim.by) >= table.least_support:
            detail = "The Allies must back down or issue an ultimatum."
            options.insert(0, Option("continue", "Go on", detail))
        else:
            hint += f" Your support is below {table.least_support}, so you cannot go on."
        return Ask(aim.by, "nerve", "The Allies threaten war", RULE, hint), options

    def answer(self, play: Europe, choice: str) -> None:
        crisis, aim = _current(play)
        if choice == "withdraw":
            _give_way(play, "withdraws", play.values.crises.withdrawal)
            return
        play.state.crisis = replace(crisis, shown=True)
        _narrate(play, f"{play.name(aim.by)} goes on.", aim.by)
        for ally in play.members("allies"):
            show_support(play, ally)
            terms = readiness(play, crisis, ally)
            text = f"{play.adjective(ally)} readiness is {total(terms)} ({explained(terms)})."
            play.log(text, "GS-readiness", nation=ally)
        play.then(Ultimatum())


class Ultimatum(AlliedStep, tag="gs.ultimatum"):
    def question(self, play: Europe) -> tuple[Ask, list[Option]]:
        (crisis, aim), table = _current(play), play.values.crises
        detail = f"It succeeds, and Allied support changes by {table.backing_down} next turn."
        options = [Option("back-down", "Back down", detail)]
        hint = f"Your readiness is {best_readiness(play, crisis)}"
        if ready_allies(play, crisis):
            detail = f"{play.name(aim.by)} must retreat, which scores for you, or go to war."
            options.insert(0, Option("ultimatum", "Issue an ultimatum", detail))
            hint += f", enough for an ultimatum. {scores_in_words(play)}"
        else:
            hint += f", and an ultimatum needs {table.ultimatum_needs}."
        return Ask("britain", "ultimatum", f"{play.name(aim.by)} goes on", RULE, hint), options

    def answer(self, play: Europe, choice: str) -> None:
        crisis, _ = _current(play)
        if choice == "ultimatum":
            _narrate(play, "The Allies issue an ultimatum.", "britain", "news")
            play.then(LastChance())
            return
        _narrate(play, "The Allies back down.", "britain")
        for ally in play.members("allies"):
            penalty = Term("backing down", play.values.crises.backing_down, RULE)
            play.powers[ally].penalties += (penalty,)
        aggressions.succeed(play, crisis.aggression)


class LastChance(CrisisStep, tag="gs.last-chance"):
    def question(self, play: Europe) -> tuple[Ask, list[Option]]:
        _, aim = _current(play)
        detail = (
            f"Support {play.values.crises.retreat} and no aggression next turn. The Allies score."
        )
        options = [
            Option(
                "war",
                "Go to war",
                "The game ends.",
                confirm=warn("Ending the game", "This ends the game."),
            ),
            Option("retreat", "Retreat", detail),
        ]
        hint = (
            f"{capitalised(aim.name)} scores nothing if it starts the war. {scores_in_words(play)}"
        )
        return Ask(aim.by, "last-chance", "An ultimatum: war or retreat?", RULE, hint), options

    def answer(self, play: Europe, choice: str) -> None:
        crisis, aim = _current(play)
        if choice == "retreat":
            play.state.retreats += 1
            _give_way(play, "retreats", play.values.crises.retreat)
            return
        unsanctioned = aim.country == "poland" and play.state.pact != "holds"
        if unsanctioned or crisis.aggression == "baltic-states":
            turn_east(play)
        enemies = ready_allies(play, crisis) + ["russia"] * crisis.russia_joins
        names = listed(map(play.name, enemies))
        _narrate(play, f"War over {aim.name}: {play.name(aim.by)} against {names}.", aim.by, "news")
        go_to_war(play, War(crisis.aggression, (aim.by,), tuple(enemies)))


def _give_way(play: Europe, verb: str, penalty: int) -> None:
    _, aim = _current(play)
    _narrate(play, f"{play.name(aim.by)} {verb}.", aim.by, "news")
    nation = play.powers[aim.by]
    nation.penalties += (Term("giving way in a crisis", penalty, RULE),)
    nation.resting_until = play.state.round + 1
    play.state.crisis = None

"""From a game, or a form, to the sheets."""

from collections import Counter
from typing import Any

from msgspec import Struct

from maproom.engine.errors import InputError
from maproom.engine.game import Game
from maproom.games import catalog, overrides
from maproom.games.gathering_storm.box import SCENARIO
from maproom.games.gathering_storm.europe import Europe
from maproom.games.gathering_storm.game import GatheringStorm
from maproom.games.gathering_storm.income import trade_pacts
from maproom.games.gathering_storm.state import Storm
from maproom.games.gathering_storm.support import support
from maproom.games.gathering_storm.transition import form
from maproom.games.gathering_storm.transition.figures import Ending, Figure
from maproom.games.gathering_storm.transition.start_sheet import start_sheet
from maproom.games.gathering_storm.transition.values import Book
from maproom.games.gathering_storm.transition.worksheet import worksheet


class Sheets(Struct, frozen=True):
    start_sheet: list[Figure]
    worksheet: list[Figure]


def sheets(book: Book, filled: form.Form) -> Sheets:
    ending = Ending(book, filled)
    return Sheets(start_sheet(ending), worksheet(ending))


def new_game(override: str = "") -> GatheringStorm:
    game = overrides.new_game(catalog.choose_setup(SCENARIO.id), override)
    assert isinstance(game, GatheringStorm)
    return game


def blank_form(game: GatheringStorm) -> form.Form:
    """The set-up, to be changed into the ending of a game on a real table."""
    return _form_of(game.survey(game.start()))


def finished_form(game: Game[Any], state: Storm) -> form.Form:
    if not isinstance(game, GatheringStorm):
        raise InputError("Only a game of Gathering Storm has a start sheet.")
    if state.result is None:
        raise InputError("That game is not over, and its start sheet would show its secrets.")
    return _form_of(game.survey(state))


def _form_of(play: Europe) -> form.Form:
    state = play.state
    against = state.war.against if state.war else ()
    russia = form.RussiaForm(
        **_power(play, "russia"),
        **_alliance(play, "russia"),
        purge_events=state.purge_events,
        turns_at_full_cohesion=state.round - state.full_since if state.full_since else 0,
        turns_since_mobilizing=_turns_since_mobilizing(play),
        purge_infantry=state.excess_infantry,
        civilian_unlocked=state.russia_unlocked,
    )
    return form.Form(
        last_turn=play.date(),
        cause=state.war.cause if state.war else "none",
        britain_at_war="britain" in against,
        france_at_war="france" in against,
        russia_at_war="russia" in against,
        aggression_index=play.index,
        pact=state.pact,
        rumania_to_russia=state.rumania_to_russia,
        poland=state.poland,
        taken=dict.fromkeys(state.taken, True),
        germany=form.PowerForm(**_power(play, "germany")),
        italy=form.ItalyForm(**_power(play, "italy")),
        axis=form.AxisForm(**_alliance(play, "axis")),
        britain=form.PowerForm(**_power(play, "britain")),
        france=form.PowerForm(**_power(play, "france")),
        allies=form.AlliesForm(**_alliance(play, "allies")),
        russia=russia,
    )


def _turns_since_mobilizing(play: Europe) -> int:
    last = play.powers["russia"].last_mobilized
    return play.state.round - last if last else max(play.values.cohesion.intervals)


def _power(play: Europe, power: str) -> dict[str, Any]:
    nation = play.powers[power]
    return {
        "military_factories": nation.military,
        "civilian_factories": nation.civilian,
        "idle_factories": nation.idle,
        "tile_points": min(nation.tiles, play.values.tiles.savings),
        "support": support(play, power),
        "trade_pacts": len(trade_pacts(play, power)),
        "new_shipyards": nation.swaps,
        "civil_war_counters": nation.prizes,
        "active": dict(nation.active),
        "reserve": dict(nation.reserve),
        "completed_ships": dict(Counter(nation.launched)),
        "arriving": [form.Arrival(unit=a.unit, turn=play.date(a.turn)) for a in nation.arriving],
        "hulls": [form.Hull(ship=hull.ship, points=hull.points) for hull in nation.hulls],
    }


def _alliance(play: Europe, alliance: str) -> dict[str, Any]:
    minors = [place for place in play.state.flags if place not in play.powers]
    return {
        "research": dict(play.state.alliances[alliance].steps),
        "flags": {minor: count for minor in minors if (count := play.flags(minor, alliance))},
    }

"""A playable position made from what one seat sees, with every secret invented."""

from random import Random

from maproom.games.gathering_storm.cards import WHEN_SHOWN
from maproom.games.gathering_storm.crisis import Aggress, CrisisStep
from maproom.games.gathering_storm.declarations import Concede, Declare
from maproom.games.gathering_storm.europe import Europe
from maproom.games.gathering_storm.events import ChooseEvents
from maproom.games.gathering_storm.income import draw_income
from maproom.games.gathering_storm.orders import Economy, seal_as_suggested
from maproom.games.gathering_storm.pact import OfferPact, PolandsFate
from maproom.games.gathering_storm.research import open_projects
from maproom.games.gathering_storm.state import Orders, Storm, total

ALREADY_SHOWN: dict[type | tuple[type, ...], set[str]] = {
    ChooseEvents: set(),
    Economy: {"income", "purge"},
    (Aggress, OfferPact, CrisisStep, PolandsFate): WHEN_SHOWN.keys() - {"support"},
    (Declare, Concede): set(WHEN_SHOWN),
}
"""The steps at which a position can be rebuilt, with the kinds of card that no hand then holds."""


def can_invent(seen: Storm) -> bool:
    return bool(seen.steps) and isinstance(seen.steps[-1], tuple(ALREADY_SHOWN))


def invent(play: Europe, alliance: str | None, rng: Random) -> None:
    """Fill in the blanks of a masked position."""
    rivals = [power for power in play.powers if play.side[power] != alliance]
    play.state.pool = play.game.start().pool
    _cards(play, rng)
    for rival in play.rivals(alliance or ""):
        _research(play, rival, alliance, rng)
    for power in rivals:
        _purse(play, power, rng)
    for power in [power for power in rivals if play.powers[power].orders.sealed]:
        projects = list(open_projects(play, play.side[power]))
        play.powers[power].orders = Orders(research=tuple(rng.sample(projects, len(projects))))
        seal_as_suggested(play, power)


def _cards(play: Europe, rng: Random) -> None:
    state = play.state
    shown = next(kinds for at, kinds in ALREADY_SHOWN.items() if isinstance(state.steps[-1], at))
    seen = {state.news, *(card for p in play.powers.values() for card in p.hand + p.shown)}
    unseen = [card for card in play.game.cards if card not in seen]
    rng.shuffle(unseen)

    def take(power: str) -> int:
        card = next((c for c in unseen if play.happening(power, c).kind not in shown), unseen[0])
        unseen.remove(card)
        return card

    for power, nation in play.powers.items():
        nation.hand = tuple(card or take(power) for card in nation.hand)
    state.deck = tuple(sorted(unseen))


def _research(play: Europe, rival: str, alliance: str | None, rng: Random) -> None:
    """The steps that results and spies prove; then its other free points, short of any result."""
    state, tracks, projects = play.state, play.state.alliances[rival], play.values.projects
    glimpses = state.alliances[alliance].glimpses if alliance else {}
    turns = state.round - (state.phase != "Crises")
    room: list[str] = []
    for name, project in projects.items():
        marks = (0, *project.results)
        done = min(tracks.results.get(name, 0), len(project.results))
        most = marks[done + 1] - 1 if done < len(project.results) else marks[done]
        spied, since = glimpses.get(f"{rival}:{name}", (0, 0))
        if least := min(most, max(marks[done], spied)):
            tracks.steps[name] = least
        room += [name] * min(most - least, turns - since)
    open_to_it = open_projects(play, rival)
    room = [name for name in room if name in open_to_it]
    points = [play.values.powers[power].research for power in play.members(rival)]
    earned = turns * sum(each.general + each.intelligence + each.advanced for each in points)
    for name in rng.sample(room, min(len(room), max(0, earned - sum(tracks.steps.values())))):
        tracks.steps[name] = tracks.steps.get(name, 0) + 1


def _purse(play: Europe, power: str, rng: Random) -> None:
    state, nation, values = play.state, play.powers[power], play.values
    saved = values.powers[power].tiles if state.round == 1 else rng.randint(0, values.tiles.savings)
    nation.tiles = saved
    if state.phase != "Events":
        nation.income = draw_income(play, power)
        nation.tiles = max(0, saved + total(nation.income))
    if state.phase == "Crises":
        # Its counters, and most of its money, have gone on orders and diplomacy.
        nation.tiles = rng.randint(0, min(nation.tiles, values.tiles.savings))
    else:
        play.ready_counters(power, nation.placements)

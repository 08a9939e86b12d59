"""What every rule works with: the position, and the questions most often asked of it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeVar

from maproom.engine.dice import Dice
from maproom.engine.play import Play
from maproom.games.gathering_storm.deck import Happening
from maproom.games.gathering_storm.seasons import date_of, year_of
from maproom.games.gathering_storm.state import Names, Storm, Term, total

if TYPE_CHECKING:
    from maproom.games.gathering_storm.game import GatheringStorm

T = TypeVar("T")
FULL_COHESION = 3
OTHER_PLACES = {"croatia": "Croatia"}


class Europe(Play["GatheringStorm", Storm]):
    def __init__(self, game: "GatheringStorm", state: Storm, dice: Dice) -> None:
        super().__init__(game, state, dice)
        self.values = game.values
        self.side = game.side
        self.powers = state.powers

    def name(self, place: str) -> str:
        values = self.values
        known = values.powers.get(place) or values.minors.get(place) or values.alliances.get(place)
        return known.name if known else OTHER_PLACES[place]

    def adjective(self, owner: str) -> str:
        return (self.values.powers.get(owner) or self.values.alliances[owner]).adjective

    def date(self, turn: int = 0) -> str:
        return date_of(turn or self.state.round, self.values.calendar.first_year)

    def is_this_year(self, turn: int) -> bool:
        return year_of(turn, 0) == year_of(self.state.round, 0)

    def members(self, alliance: str) -> Names:
        return self.values.alliances[alliance].powers

    def partners(self, power: str) -> Names:
        """The powers that share this one's secrets, itself among them."""
        return self.members(self.side[power])

    def senior(self, alliance: str) -> str:
        return self.members(alliance)[0]

    def rivals(self, alliance: str) -> list[str]:
        return [other for other in self.values.alliances if other != alliance]

    def confide(self, power: str, text: str, rule: str) -> None:
        self.tell(self.partners(power), text, rule, nation=power)

    @property
    def index(self) -> int:
        return total(self.state.index)

    @property
    def cohesion(self) -> int:
        return self.values.cohesion.level(self.state.purge_events)

    def open_minors(self) -> list[str]:
        """The minor countries that still listen to diplomacy."""
        return [minor for minor in self.values.minors if minor not in self.state.closed]

    def flags(self, place: str, alliance: str) -> int:
        return sum([self.side[owner] == alliance for owner in self.state.flags[place]])

    def remove_flag(self, place: str, owner: str) -> None:
        self.state.flags[place] = without(self.state.flags[place], owner)

    def happening(self, power: str, card: int) -> Happening:
        return self.game.cards[card].national[power]

    def held(self, power: str, kind: str) -> list[Happening]:
        """This turn's events of a kind, face up or down. A card that is masked is number 0."""
        holder = self.powers[power]
        events = [self.happening(power, card) for card in holder.hand + holder.shown if card]
        return [event for event in events if event.kind == kind]

    def show(self, power: str, *kinds: str, target: str = "") -> list[Happening]:
        """Turn up a power's cards of these kinds."""
        holder, events = self.powers[power], []
        for card in holder.hand:
            event = self.happening(power, card)
            if event.kind in kinds and target in ("", event.target):
                holder.hand = tuple(each for each in holder.hand if each != card)
                holder.shown += (card,)
                events.append(event)
        self.reveal()
        return events

    def pay(self, power: str, amount: int) -> None:
        """Take tile points, or give them if negative. What cannot be paid costs support."""
        payer = self.powers[power]
        payer.unpaid += max(0, amount - payer.tiles)
        payer.tiles = max(0, payer.tiles - amount)

    def ready_counters(self, power: str, prizes: int) -> None:
        """All its activity counters, and one for each civil war prize."""
        extra = (self.values.civil_wars.prize_counter,) * prizes
        self.powers[power].ready = tuple(sorted(self.powers[power].counters + extra))

    def use_counters(self, power: str, counters: Iterable[int]) -> None:
        user = self.powers[power]
        for value in counters:
            user.ready = without(user.ready, value)
            self.pay(power, value)


def without(things: tuple[T, ...], one: T) -> tuple[T, ...]:
    at = things.index(one)
    return things[:at] + things[at + 1 :]


def explained(terms: Iterable[Term]) -> str:
    """ "support +3, resistance +2"."""
    return ", ".join(f"{term.label} {term.value:+}" for term in terms) or "nothing"

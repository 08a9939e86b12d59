"""What the shared planning needs of a game's bot."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Container, Hashable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from maproom.bots.random_bot import RandomBot
from maproom.bots.zone_war.chart import Chart
from maproom.bots.zone_war.outlook import Outlook
from maproom.engine.decisions import AnyAnswer, Choose, Counts, Decision, Go, Move, Pick, Share
from maproom.engine.view import View
from maproom.systems.zone_war.stacks import stack_up
from maproom.systems.zone_war.units import Unit, WarState


class Kind(NamedTuple):
    attack: float
    defence: float
    cost: int
    realm: str
    group: str
    """Those that planning knows: infantry, transport, ship and submarine."""
    move: int
    marches: bool
    """A land unit that can take part in an advance."""
    deck: bool


class Ground(Hashable, Protocol):
    @property
    def seas(self) -> Container[str]: ...

    @property
    def by_land(self) -> Mapping[str, tuple[str, ...]]: ...

    @property
    def coast(self) -> Mapping[str, tuple[str, ...]]:
        """A land zone's seas, and a sea's shores."""
        ...


class Sides(Protocol):
    def force(self, nation: str, /) -> Sequence[str]:
        """The nations that fight as one with it, their leader first."""
        ...

    def friends(self, nation: str, /) -> frozenset[str]: ...

    def enemies(self, nation: str, /) -> frozenset[str]: ...


class Mind(ABC):
    view: View[Any]
    rng: Random
    kinds: dict[str, Kind]
    map: Ground
    air: Chart

    @property
    @abstractmethod
    def state(self) -> WarState: ...

    @property
    @abstractmethod
    def sides(self) -> Sides: ...

    @abstractmethod
    def outlook(self, nation: str) -> Outlook: ...

    @abstractmethod
    def free_units(self, nation: str) -> dict[str, list[Unit]]:
        """The units of a nation's force that can be picked up."""

    @property
    def decision(self) -> Decision:
        """The one that play waits for."""
        return self.view.required[0]

    def go(
        self, origin: str, to: str, units: Iterable[Unit], decision: Decision | None = None
    ) -> Iterator[Go]:
        """The move of as many units like these as the rules let go there, if any."""
        decision = decision or self.decision
        assert isinstance(decision.form, Move)
        offered = Counter({item.id: item.most for item in decision.form.sources.get(origin, ())})
        stacks = stack_up(units, self.state.at(origin))
        pieces = dict(Counter({item: len(stack) for item, stack in stacks.items()}) & offered)
        if pieces and (route := self.view.routes(decision.id, origin, pieces).get(to)):
            yield Go(origin, to, route.pieces)

    def plain_answer(self, decision: Decision) -> AnyAnswer:
        """The suggestion, the first option that carries no warning, or the usual button."""
        match decision.form:
            case Counts(suggested=suggested):
                return Share(suggested)
            case Choose(options) if options:
                return Pick(min((*options, *decision.buttons), key=lambda o: bool(o.confirm)).id)
        if decision.buttons:
            return Pick(decision.buttons[0].id)
        answer = RandomBot(self.rng).answer(self.view, decision)
        if answer is None:
            raise LookupError(f"No answer exists to {decision}")
        return answer

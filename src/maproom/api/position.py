"""One moment of a game, as one seat sees it."""

from functools import cached_property
from typing import Any

from msgspec.structs import asdict

from maproom.api.answering import Typed, answer_to
from maproom.api.names import Units, find, tally
from maproom.api.showing import Question, Questions, Zone
from maproom.bots.hints import planning
from maproom.bots.hints.hint import Hint
from maproom.bots.roster import bots_for
from maproom.engine.decisions import Action, Go, Move, Route, Tally
from maproom.engine.errors import AmbiguousNameError, MalformedError, RefusedError
from maproom.engine.scene import Forecast, Nation, Page, Scene, ZoneInfo, ZoneScene
from maproom.engine.state import Result
from maproom.engine.view import View
from maproom.picture.board import WIDTH
from maproom.picture.position import contents, moment_of, position_svg, score_line


class Picture(str):
    """SVG text, which a notebook draws."""

    def __repr__(self) -> str:
        return f"<SVG picture, {len(self):,} characters>"

    def _repr_svg_(self) -> str:
        return str(self)


class Position:
    """It only reads. `answer`, `move` and `place` make actions, for a game or a bot to take."""

    def __init__(self, view: View[Any]) -> None:
        self.view = view
        self.seat = view.seat

    def __repr__(self) -> str:
        eyes = f"as {self.seat} sees it" if self.seat else "to a spectator"
        return f"<{self.view.game.scenario.title}: {self.moment}, {eyes}>"

    def __str__(self) -> str:
        scores = score_line(self.view.game, self.scene)
        lines = [f"{self.view.game.scenario.title}: {self.moment}", f"Scores: {scores}"]
        for nation in self.scene.nations:
            if figures := ", ".join(f"{name} {value}" for name, value in nation.figures.items()):
                lines.append(f"{nation.name}: {figures}")
        return "\n".join([*lines, *(each.heading for each in self.decisions)])

    def _repr_svg_(self) -> str:
        return self.picture()._repr_svg_()

    @cached_property
    def scene(self) -> Scene:
        return self.view.scene()

    @property
    def moment(self) -> str:
        if self.result:
            return self.result.reason.rstrip(".")
        return ", ".join(moment_of(self.scene))

    @property
    def result(self) -> Result | None:
        result: Result | None = self.view.state.result
        return result

    @property
    def scores(self) -> dict[str, int]:
        return self.scene.scores

    @property
    def nations(self) -> dict[str, Nation]:
        return {nation.id: nation for nation in self.scene.nations}

    @property
    def zones(self) -> dict[str, Zone]:
        return {zone: self.zone(zone) for zone in self._board}

    def zone(self, name: str) -> Zone:
        id = self._zone_id(name)
        info, seen = self._board[id], self.scene.zones.get(id, ZoneScene())
        value = info.value if seen.value is None else seen.value
        heading = f"{info.name} (worth {value})" if value else info.name
        text = "\n  ".join([heading, *contents(seen, self._called)])
        return Zone(
            id, info.name, info.sea, value, info.neighbours,
            seen.holders, seen.stacks, seen.markers, text,
        )  # fmt: skip

    def page(self, name: str) -> Page:
        """One of the pages in `scene.pages`: a nation's accounts, the politics, research."""
        return self.view.page(find("page", name, {p.id: [p.title] for p in self.scene.pages}))

    @cached_property
    def decisions(self) -> Questions:
        """Offers, what play waits for, and then all else that the seat may do."""
        every = (*self.view.offers, *self.view.required, *self.view.optional())
        return Questions({each.id: Question(**asdict(each)) for each in every}.values())

    def decision(self, name: str | None = None) -> Question:
        """The decision of that name, or else the one that is waited for."""
        if self.result:
            raise RefusedError("The game is over.")
        if name is not None:
            id = find("open decision", name, {each.id: [each.title] for each in self.decisions})
            return next(each for each in self.decisions if each.id == id)
        for decision in self.view.offers or self.view.required:
            return Question(**asdict(decision))
        raise RefusedError(f"Play waits for {' and '.join(self.view.waiting_for)}.")

    def routes(
        self, origin: str, units: Units | None = None, *, decision: str | None = None
    ) -> dict[str, Route]:
        """Each zone that some of these units can reach, with those that can."""
        question, form = self._moving(decision)
        source = origin if origin in form.trays else self._zone_id(origin)
        return self.view.routes(question.id, source, self._pieces(question, form, source, units))

    def odds(self) -> dict[str, Forecast]:
        """For each zone with a battle planned or under way."""
        return {forecast.zone: forecast for forecast in self.view.forecasts()}

    def hint(self, bot: str = "") -> Hint:
        """What the game's best bot, or the one named, would do."""
        able = {name: [name] for name in bots_for(self.view.game.scenario.id)}
        return planning.hint(self.view, bot and find("bot", bot, able))

    def picture(self, *around: str, hint: Hint | None = None, width: int = WIDTH) -> Picture:
        """The board, or a close-up of the zones named. A hint's moves are drawn as arrows."""
        zones = [self._zone_id(name) for name in around]
        lines = [line for advice in (hint.advice if hint else ()) for line in advice.lines]
        return Picture(position_svg(self.view.game, self.scene, zones, lines, width))

    def answer(self, answer: Typed = None, *, decision: str | None = None) -> Action:
        """A choice, counts, cards, zones, or True or False. With none, the usual answer."""
        question = self.decision(decision)
        return Action(question.seat, question.id, answer_to(question, answer, self._board))

    def move(
        self, origin: str, to: str, units: Units | None = None, *, decision: str | None = None
    ) -> Action:
        """With no `units`, all that can get there."""
        question, form = self._moving(decision)
        source = origin if origin in form.trays else self._zone_id(origin)
        pieces, target = self._pieces(question, form, source, units), self._zone_id(to)
        if units is None and (route := self.view.routes(question.id, source, pieces).get(target)):
            pieces = route.pieces
        return Action(question.seat, question.id, Go(source, target, pieces))

    def place(
        self, zone: str, units: Units | None = None, *, decision: str | None = None
    ) -> Action:
        """Move pieces that wait beside the board."""
        question, form = self._moving(decision)
        trays = [tray for tray in form.trays if form.sources.get(tray)]
        if not trays:
            raise RefusedError("Nothing waits to be placed.", question.rule)
        if trays[1:]:
            raise AmbiguousNameError(f"Pieces wait in {trays}. Name one as the origin of move().")
        return self.move(trays[0], zone, units, decision=decision)

    @cached_property
    def _board(self) -> dict[str, ZoneInfo]:
        return self.view.game.board().zones

    @cached_property
    def _called(self) -> dict[str, str]:
        return {id: nation.name for id, nation in self.nations.items()}

    def _zone_id(self, name: str) -> str:
        if isinstance(name, str) and name in self._board:
            return name
        return find("zone", name, {id: [zone.name] for id, zone in self._board.items()})

    def _moving(self, name: str | None) -> tuple[Question, Move]:
        question = self.decision(name)
        if not isinstance(question.form, Move):
            raise MalformedError(f"Nothing moves in {question.title!r}. Use answer().")
        return question, question.form

    def _pieces(self, question: Question, form: Move, source: str, units: Units | None) -> Tally:
        place = form.trays.get(source) or self._board[source].name
        if not (items := form.sources.get(source)):
            raise RefusedError(f"You have nothing in {place} that can move now.", question.rule)
        if units is not None:
            return tally(units, items, f"unit that can move from {place} called")
        return {item.id: item.most for item in [i for i in items if not i.aside] or items}

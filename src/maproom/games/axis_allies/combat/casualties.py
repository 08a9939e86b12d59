"""Taking hits."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import compress

from msgspec.structs import replace

from maproom.engine.answers import is_forced
from maproom.engine.decisions import Limit, Tally
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.engine.wording import counted
from maproom.games.axis_allies.combat.asking import fight_to_the_end, routine, spokesman
from maproom.games.axis_allies.combat.stating import Line, line_up
from maproom.games.axis_allies.deeds import BOUND
from maproom.games.axis_allies.show.pieces import ARRIVALS, item_for
from maproom.games.axis_allies.war import War
from maproom.odds.axis_allies.statement import Aim, may_hit
from maproom.systems.zone_war.losses import loss_form
from maproom.systems.zone_war.stacks import Stacks, stack_up
from maproom.systems.zone_war.units import Unit


class TakeHits(Step, tag="aa.take-hits"):
    """All of a volley's hits are shared out at once. Transports take only what nothing else can."""

    zone: str
    units: tuple[int, ...]
    attacking: bool
    hits: dict[Aim, int]
    rule: str = "AA-casualties"

    def _line(self, war: War) -> tuple[Line, list[Unit]]:
        """Those that take hits now, and the transports behind them."""
        ids = set(self.units)
        present = [unit for unit in war.state.at(self.zone) if unit.id in ids]
        line = line_up(war, present, attacking=self.attacking)
        front = sum(not stated.last for stated in line.stated) or len(line.units)
        return Line(line.units[:front], line.stated[:front]), line.units[front:]

    def _reaching(self, line: Line) -> list[int]:
        """For each unit, how many of the hits could fall on its like."""
        return [sum(n for aim, n in self.hits.items() if may_hit(aim, s)) for s in line.stated]

    def usual(self, line: Line) -> list[Unit]:
        """A unit is listed once for each hit. Ships take damage before anything is lost."""
        order = [p for p, s in enumerate(line.stated) for _ in range(s.lives - s.damage - 1)]
        reaching, taken, struck = self._reaching(line), Counter[object](), list[Unit]()
        for place in [*order, *range(len(line.units))]:
            like = line.stated[place].submarine, line.stated[place].domain == "air"
            if len(struck) < sum(self.hits.values()) and taken[like] < reaching[place]:
                taken[like] += 1
                struck.append(line.units[place])
        return struck

    def ask(self, war: War) -> Iterable[Prompt]:
        line, _ = self._line(war)
        if not (seat := spokesman(war, line.units)) or not (usual := self.usual(line)):
            return
        exposed = compress(line.units, self._reaching(line))
        stacks = stack_up((_plain(war, unit) for unit in exposed), war.state.at(self.zone))
        form = loss_form(
            stacks,
            partial(item_for, war, self.zone),
            lambda unit: war.lives(unit) - unit.damage,
            usual,
            *self._limits(war, stacks),
        )
        if is_forced(form):
            return
        title = f"Take {counted(len(usual), 'hit')}"
        hint = f"Choose your losses in {war.place(self.zone)}."
        take = partial(self._take_chosen, war, stacks)
        prompt = war.ask(seat, "losses", title, self.rule, hint, self.zone).counts(form, take)
        prompt.routine(routine(war, "casualties", usual, usual=form.suggested))
        yield fight_to_the_end(war, prompt, partial(take, form.suggested))

    def _limits(self, war: War, stacks: Stacks) -> Iterable[Limit]:
        total = sum(self.hits.values())
        submarines = {id: 1 for id, stack in stacks.items() if war.kind(stack[0]).submarine}
        aircraft = {id: 1 for id, stack in stacks.items() if war.domain(stack[0]) == "air"}
        if submarines and (missing := self.hits.get("air", 0)):
            yield Limit("Hits that can sink submarines", submarines, total - missing, shown=False)
        if aircraft and (missing := self.hits.get("torpedo", 0)):
            yield Limit("Hits that can down aircraft", aircraft, total - missing, shown=False)

    def _take_chosen(self, war: War, stacks: Stacks, counts: Tally) -> None:
        war.end(self)
        spread = (stacks[id][hit % len(stacks[id])] for id, n in counts.items() for hit in range(n))
        self._take(war, list(spread))

    def run(self, war: War) -> None:
        self._take(war, self.usual(self._line(war)[0]))

    def _take(self, war: War, struck: list[Unit]) -> None:
        transports = tuple(unit.id for unit in self._line(war)[1])
        if transports and (rest := sum(self.hits.values()) - len(struck)):
            war.then(TakeHits(self.zone, transports, self.attacking, {"any": rest}, self.rule))
        war.wound(self.zone, struck, self.rule)


def _plain(war: War, unit: Unit) -> Unit:
    """Without the differences that do not matter in choosing a loss."""
    deeds = tuple(deed for deed in unit.did if deed in ARRIVALS or deed.startswith(BOUND))
    fuel = unit.left if war.domain(unit) == "air" and unit.nation == war.active else None
    return replace(unit, left=fuel, did=deeds)

"""Who mobilizes in each turn of the war."""

from collections import Counter
from dataclasses import dataclass, field

from msgspec.structs import replace

from maproom.engine.errors import RefusedError
from maproom.games.gathering_storm.transition import openings
from maproom.games.gathering_storm.transition.figures import Ending, Line, Lines

WEST = ("germany", "italy", "britain", "france")
TRACKS = {"europe": "us-axis", "pacific": "us-japanese"}
ITEM = "Mobilizes"


@dataclass
class Pressures:
    """What has happened in one turn that bears on mobilization."""

    in_allied_turn: Counter[str] = field(default_factory=Counter)
    """The part of each tension's change that came in the Allied player turn."""
    rolls: dict[str, int] = field(default_factory=dict)
    japan_chooses: bool = False
    japan_attacks: bool = False
    shipbuilding: bool = False


class Mobilizations:
    def __init__(self, ending: Ending) -> None:
        self.ending = ending
        self.tensions = openings.tensions(ending)
        self.bases = {power: openings.base(ending, power) for power in ending.storm.powers}
        self.left = {
            power: ["idle"] * part.idle_factories + ["civilian"] * part.civilian_factories
            for power in ending.storm.powers
            for part in [ending.form.power(power)]
        }
        self.eastern_war = ending.is_at_war("russia") and ending.is_at_war("germany")
        self.germany_declared = ending.form.cause == "germany-on-russia"
        self.russia_last = ending.first_turn - 1 - ending.form.russia.turns_since_mobilizing
        self.russian_civilian = 0
        self.half_done = False
        japan, turn = ending.war.japan, ending.book.turn
        self.deadlines = [turn(date) for date in japan.deadlines]
        overdue = sum(deadline < ending.first_turn for deadline in self.deadlines)
        self.american = {"europe": 0, "pacific": overdue}
        self.japanese = (turn(japan.first) < ending.first_turn) + overdue

    def play(self, turn: int, pressures: Pressures) -> Lines:
        for power in WEST:
            if self.left[power]:
                yield self._factory(power, "GST-36.11A")
        yield from self._russia(turn, pressures)
        american = list(self._america(turn, pressures))
        yield from self._japan(turn, pressures)
        yield from american

    def _factory(self, power: str, rule: str, working: str = "") -> Line:
        kind = self.left[power].pop(0)
        self.bases[power] += self.ending.war.economy.military_factory
        value = "An idle factory" if kind == "idle" else "A civilian factory"
        return Line(self.ending.name(power), ITEM, value, rule, working)

    def _russia(self, turn: int, pressures: Pressures) -> Lines:
        if self.half_done:
            self.half_done = False
            rule = "GST-36.41A-2" if self.eastern_war else "GST-36.41A-1"
            yield Line("Russia", ITEM, "The second half of a mobilization", rule)
        elif self.left["russia"] and (due := self._russian_reason(turn, pressures)):
            self.russia_last = turn
            if self.left["russia"][0] == "idle":
                yield self._factory("russia", *due)
                return
            self.russian_civilian += 1
            slow = self.russian_civilian <= self.ending.war.russia.slow_mobilizations
            self.half_done = slow and not self.eastern_war
            line = self._factory("russia", *due)
            yield replace(line, value=f"{line.value}{', first half' * self.half_done}")
            if not self.eastern_war:
                yield Line("Russia", "Forces", "As in A World at War 36.32", "GST-9.32C")

    def _russian_reason(self, turn: int, pressures: Pressures) -> tuple[str, str] | None:
        """The rule by which Russia mobilizes this turn, and why."""
        table, cohesion = self.ending.war.russia, self.ending.storm.cohesion
        since, idle = turn - self.russia_last, self.left["russia"][0] == "idle"
        if self.eastern_war:
            return "GST-36.11B-5", "At war with Germany"
        if idle or "russo-german" not in self.tensions:
            interval = cohesion.intervals[self.ending.cohesion]
            why = f"Every {interval} turns at {cohesion.names[self.ending.cohesion]} cohesion"
            return ("GST-36.11B-1" if idle else "GST-36.11B-2", why) if since >= interval else None
        if self.russian_civilian:
            gap = (*table.pact_gaps[self.russian_civilian - 1 :], 1)[0]
            return ("GST-36.11B-4", "") if since >= gap else None
        level = self.tensions["russo-german"]
        if level < table.pact_tension:
            return None
        late = level - pressures.in_allied_turn["russo-german"] < table.pact_tension
        return (
            "GST-36.11B-3",
            f"Tensions reach {level}" + "; dates from the start of Russia's turn" * late,
        )

    def _america(self, turn: int, pressures: Pressures) -> Lines:
        table = self.ending.war.usa
        for theater, track in TRACKS.items():
            done, die = self.american[theater], pressures.rolls.get(theater)
            level = self.tensions[track] + (table.die[die - 1] if die else 0)
            reached = die and done < len(table.tensions) and level >= table.tensions[done]
            dated = theater == "pacific" and any(d <= turn for d in self.deadlines[done : done + 1])
            if reached or dated:
                self.american[theater] += 1
                why = f"Effective tension {level}" if reached else "At the latest"
                rule = "GST-36.11D" if reached else "GST-36.11C-2"
                yield Line("United States", ITEM, f"{theater.capitalize()} {done + 1}", rule, why)

    def _japan(self, turn: int, pressures: Pressures) -> Lines:
        book, table, done = self.ending.book, self.ending.war.japan, self.japanese
        level = self.tensions["us-japanese"]
        more = 0 < done <= len(table.tensions)
        by_status = (
            more and level - pressures.in_allied_turn["us-japanese"] >= table.tensions[done - 1]
        )
        forced = more and (level >= table.tensions[done - 1] or self.american["pacific"] >= done)
        if pressures.japan_chooses and not more:
            reason = (
                f"Japan mobilizes in {table.first}, and {len(table.tensions)} times after that."
            )
            raise RefusedError(reason, "GST-36.11C-1")
        if by_status or forced or pressures.japan_chooses or turn == book.turn(table.first):
            self.japanese += 1
            rule, why = "GST-36.11C-1", ""
            if by_status or (forced and not pressures.japan_chooses):
                air = book.date(turn + self.ending.storm.units["air"].delay)
                rule = "GST-36.11C-2" if by_status else "GST-36.11C-4"
                why = f"Forced; dates from this Japanese turn, so its air is built from {air}"
            yield Line("Japan", ITEM, f"Number {self.japanese}", rule, why)
        if pressures.japan_attacks:
            rise = by_status * (1 + pressures.shipbuilding)
            self.tensions["us-japanese"] += rise
            at = level - pressures.in_allied_turn["us-japanese"] + rise
            working = f"Raised {rise} by this turn's mobilization" if rise else ""
            yield Line("Japan", "Declares war at tension", at, "GST-36.11C-3", working)


def timetable(ending: Ending) -> Lines:
    """The mobilizations that will come if nothing hastens them."""
    plan, table = Mobilizations(ending), ending.war.russia
    lines = [
        replace(line, item=ending.book.date(turn))
        for turn in range(ending.first_turn, len(ending.book.dates) + 1)
        for line in plan.play(turn, Pressures())
        if line.item == ITEM
    ]
    if plan.left["russia"] and "russo-german" in plan.tensions:
        gaps = ", ".join(map(str, table.pact_gaps))
        item, value = f"At tensions of {table.pact_tension}", "Its civilian factories"
        lines.append(Line("Russia", item, value, "GST-36.11B-3", f"Then after {gaps} turns"))
    lines.append(Line("China", "Never", "Nothing", "GST-36.11E"))
    order = [ending.name(power) for power in ending.book.choices["powers"]]
    yield from sorted(lines, key=lambda line: order.index(line.who))

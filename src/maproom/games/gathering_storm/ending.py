"""The end of the game: closing research, and the verdict."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from maproom.engine.decisions import Counts, Tally
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.games.gathering_storm import research, victory
from maproom.games.gathering_storm.europe import Europe
from maproom.games.gathering_storm.purges import unspent_excess
from maproom.games.gathering_storm.state import Orders, War
from maproom.games.gathering_storm.support import show_support


def go_to_war(play: Europe, war: War | None) -> None:
    """End play, with a war or because time has run out."""
    play.state.war, play.state.phase = war, "Closing research"
    for power in play.powers:
        show_support(play, power)
    play.state.steps.clear()
    play.then(ClosingResearch(list(play.values.alliances)), Verdict())


class ClosingResearch(Step, tag="gs.closing-research"):
    choosing: list[str]

    def ask(self, play: Europe) -> Iterator[Prompt]:
        for alliance in self.choosing:
            rule = "GS-33.21C-1" if alliance == "russia" else "GS-33.21"
            hint = (
                "A last few points, which may go to atomic research too. Finish what you can: "
                "results count toward victory, and carry into the war."
            )
            power = play.senior(alliance)
            ask = Ask(power, "closing", "Closing research", rule, hint, always_ask=True)
            yield ask.counts(_closing_form(play, alliance), partial(self._assign, play, alliance))

    def _assign(self, play: Europe, alliance: str, counts: Tally) -> None:
        self.choosing.remove(alliance)
        steps = tuple(name for name, count in counts.items() for _ in range(count))
        play.powers[play.senior(alliance)].orders = Orders(research=steps)

    def run(self, play: Europe) -> None:
        for alliance in play.values.alliances:
            senior = play.powers[play.senior(alliance)]
            steps, senior.orders = senior.orders.research, Orders()
            research.add_infantry(play, steps.count(research.INFANTRY))
            for name in steps:
                if name != research.INFANTRY:
                    research.advance(play, alliance, name)


def _closing_form(play: Europe, alliance: str) -> Counts:
    values, points = play.values, play.values.closing[alliance]
    table, steps = values.research, play.state.alliances[alliance].steps
    room = {}
    for name, left in research.open_projects(play, alliance, closing=True).items():
        french = values.projects[name].french
        most = table.closing_per_french_project if french else table.closing_per_project
        room[name] = min(left, most)
    items = [research.project_item(play, alliance, name, most) for name, most in room.items()]
    deferred = unspent_excess(play) if alliance == "russia" else 0
    points = replace(points, general=points.general + deferred)
    limits = research.point_limits(play, room, points, {})
    price, infantry = values.excess.events_per_infantry, research.infantry_item(play)
    if most := min(infantry.most, deferred // price):
        items.append(replace(infantry, most=most))
        limits = [replace(each, weights=each.weights | {infantry.id: price}) for each in limits]

    def to_next_result(name: str) -> int:
        done = steps.get(name, 0)
        return values.projects[name].next_result(done) - done

    nearest = {name: min(room[name], to_next_result(name)) for name in room}
    suggested = research.spend_all(play, nearest, points, tuple(sorted(room, key=to_next_result)))
    return Counts(tuple(items), tuple(limits), suggested, "Finish")


class Verdict(Step, tag="gs.verdict"):
    def run(self, play: Europe) -> None:
        state, table, points = play.state, play.values.victory, victory.scores(play)
        eligible = [side for side in victory.contenders(play) if state.war or side != "axis"]
        winner, *others = sorted(eligible, key=points.__getitem__, reverse=True)
        lead = points[winner] - (points[others[0]] if others else points["axis"])
        grade = "decisive" if lead >= table.decisive else "clear" if lead >= table.clear else ""
        tally = ", ".join(f"{play.name(side)} {score}" for side, score in points.items())
        outbreak = "War comes in" if state.war else "Europe is still at peace in"
        reason = (
            f"{outbreak} {play.date()}. A {grade or 'marginal'} {play.adjective(winner)} "
            f"victory: {tally}."
        )
        state.phase = "War" if state.war else "Peace"
        play.finish(winner, reason, victory.RULE)

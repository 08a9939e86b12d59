"""The whole picture for one seat."""

from maproom.engine.scene import Line, Link, Nation, Scene
from maproom.games.gathering_storm import victory
from maproom.games.gathering_storm.europe import Europe
from maproom.games.gathering_storm.sequence import PHASES
from maproom.games.gathering_storm.show import chart, pages
from maproom.games.gathering_storm.show.desk import desk
from maproom.games.gathering_storm.support import support

NEUTRALS = Nation(chart.NEUTRAL, "Minor countries", "#e4dcc6")
SEQUEL = Link("transition", "Start sheet for A World at War")
GOAL = "Have the most victory points when war breaks out. With no war the Axis cannot win."


def scene(play: Europe, seat: str | None) -> Scene:
    state, crisis = play.state, play.state.crisis
    aggressor = play.values.aggressions[crisis.aggression].by if crisis else ""
    return Scene(
        date=play.date(),
        phase=state.phase,
        phases=PHASES if state.phase in PHASES else (),
        nations=(*(_nation(play, power, seat) for power in play.powers), NEUTRALS),
        zones=chart.zones(play),
        scores=victory.scores(play),
        goal=GOAL,
        active=aggressor or seat or "",
        lines=(Line((aggressor, crisis.aggression), "attack", aggressor),) if crisis else (),
        desk=tuple(desk(play, seat)),
        pages=pages.links(play),
        overlays=chart.OVERLAYS,
        sequel=SEQUEL if state.result else None,
    )


def _nation(play: Europe, power: str, seat: str | None) -> Nation:
    nation, values = play.powers[power], play.values.powers[power]
    figures: dict[str, int | str] = {
        "TP": nation.tiles if pages.knows(play, seat, play.side[power]) else "?",
        "Support": support(play, power),
        "Military factories": nation.military,
    }
    home = "eastern-poland" if power == "russia" else power  # Its middle is far from everything.
    return Nation(power, values.name, values.colour, play.side[power], power, home, figures)

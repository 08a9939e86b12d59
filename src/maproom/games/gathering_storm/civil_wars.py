"""Civil wars. While one lasts, diplomacy there wins war points in place of flags."""

from collections import Counter

from msgspec.structs import replace

from maproom.engine.wording import counted
from maproom.games.gathering_storm.europe import Europe
from maproom.games.gathering_storm.state import CivilWar

RULE = "GS-civil-wars"


def break_out(play: Europe, country: str) -> None:
    state = play.state
    if country in (*state.civil_wars, *state.wars_over, *state.closed):
        return
    state.civil_wars[country] = CivilWar(state.round)
    state.flags[country] = ()
    goal = play.values.civil_wars.points[country]
    text = f"Civil war in {play.name(country)}. Its flags are cleared; {goal} war points win it."
    play.log(text, RULE, kind="news", zone=country)


def win_points(play: Europe, country: str, power: str, points: int) -> None:
    war = play.state.civil_wars[country]
    play.state.civil_wars[country] = replace(war, points=war.points + (power,) * points)
    play.powers[power].prizes += 1
    text = (
        f"{play.name(power)} wins {counted(points, 'war point')} in {play.name(country)}, and an "
        "extra counter and placement next turn."
    )
    play.log(text, RULE, nation=power, zone=country)


def war_points(play: Europe, country: str) -> Counter[str]:
    return Counter(play.side[power] for power in play.state.civil_wars[country].points)


def settle(play: Europe, country: str) -> None:
    state, table = play.state, play.values.civil_wars
    war = state.civil_wars[country]
    (leader, most), (_, second), *_ = [*war_points(play, country).most_common(), ("", 0), ("", 0)]
    won = most >= table.points[country]
    if not won and state.round - war.began + 1 < table.turns:
        return
    text = f"The civil war in {play.name(country)} burns out with no victor."
    if most > second:
        power = max(play.members(leader), key=war.points.count)
        flags = table.victor_flags if won else table.leader_flags
        state.flags[country] = (power,) * flags
        text = f"The civil war in {play.name(country)} ends: {flags} {play.adjective(power)} flags."
    del state.civil_wars[country]
    state.wars_over += (country,)
    play.log(text, RULE, kind="news", zone=country)

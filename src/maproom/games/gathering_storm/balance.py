"""The balance of power between the Axis and the Allies, and the Russian garrison."""

from maproom.games.gathering_storm.europe import Europe
from maproom.games.gathering_storm.state import Term, Terms, nonzero, total

NAVY = "navy"


def arms(play: Europe) -> list[str]:
    return [*play.values.units, NAVY]


def research_counters(play: Europe, alliance: str, arm: str) -> int:
    projects, results = play.values.projects, play.state.alliances[alliance].results
    return sum([count for project, count in results.items() if projects[project].counter == arm])


def strength(play: Europe, alliance: str, arm: str) -> float:
    members = [play.powers[power] for power in play.members(alliance)]
    forces = sum([power.fleet if arm == NAVY else power.active[arm] for power in members])
    counters = research_counters(play, alliance, arm)
    return forces + min(counters, play.values.balance.research_counters)


def advantage(play: Europe, arm: str) -> int:
    """Axis advantages in one arm. Allied ones are negative."""
    lead = strength(play, "axis", arm) - strength(play, "allies", arm)
    count = sum([abs(lead) >= needed for needed in play.values.balance.leads])
    return count if lead > 0 else -count


def net_advantage(play: Europe) -> int:
    return sum([advantage(play, arm) for arm in arms(play)])


def garrison_strength(play: Europe) -> Terms:
    values = play.values
    counters = sum([research_counters(play, "russia", arm) for arm in values.units])
    friends = sum(["russia" in play.state.flags[minor] for minor in _bordering(play)])
    lines = {
        "active units": sum(play.powers["russia"].active.values()),
        "research counters": min(counters, values.garrison.research_counters),
        "friendly neighbours": friends,
    }
    return nonzero([Term(label, value, "GS-garrison") for label, value in lines.items()])


def garrison_requirement(play: Europe) -> Terms:
    state, table = play.state, play.values.garrison
    satellite = state.poland == "satellite"
    policies = state.alliances["axis"].results.get("occupation-policies", 0)
    lines = {
        "Manchuria": table.manchuria,
        "Axis advantages": max(0, sum([advantage(play, arm) for arm in play.values.units])),
        "aggression index": max(0, play.index),
        "hostile neighbours": sum([_is_hostile(play, minor) for minor in _bordering(play)]),
        "occupation policies": table.occupation[min(policies, len(table.occupation) - 1)],
    }
    terms = [Term(label, value, "GS-garrison") for label, value in lines.items()]
    polish_units = sum(table.satellite.values()) if satellite else 0
    return nonzero([*terms, Term("Polish satellite units", polish_units, "GS-29.22B-3")])


def garrison_margin(play: Europe) -> int:
    return total(garrison_strength(play)) - total(garrison_requirement(play))


def _bordering(play: Europe) -> list[str]:
    return [minor for minor, values in play.values.minors.items() if values.borders_russia]


def _is_hostile(play: Europe, minor: str) -> bool:
    state = play.state
    if minor == "poland" and state.poland != "free":
        return state.poland == "conquest"
    rival_flags = len(state.flags[minor]) - state.flags[minor].count("russia")
    return minor in state.taken or rival_flags >= play.values.garrison.rival_flags

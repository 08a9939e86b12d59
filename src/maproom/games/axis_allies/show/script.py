"""The conditions of a map's script, in words."""

from maproom.engine.wording import listed
from maproom.games.axis_allies.tables import ZoneTest
from maproom.games.axis_allies.war import War

MOST_NAMED = 12
SCOPES = {
    "original": "their original territories",
    "controlled": "their territories",
    "all": "their present and original territories",
    "map": "the map",
}
WHO = {
    "direct": "{}",
    "allied": "{} or their allies",
    "enemy": "enemies of {}",
    "unallied": "the other side",
}


def in_words(war: War, key: str) -> str:
    condition = war.map.conditions[key]
    who = listed(map(war.name, condition.nations or (condition.nation,)), "or")
    clauses = [_zone_clause(war, test, who) for test in condition.zones]
    if condition.wars:
        nations, count = condition.wars
        joiner = "and" if count == len(nations) else "or"
        clauses.append(f"{'' if count else 'no '}war with {listed(map(war.name, nations), joiner)}")
    for first, second, stance in condition.stances:
        name = war.map.stances[stance].name if stance in war.map.stances else stance[3:].lower()
        clauses.append(f"{war.name(first)} and {war.name(second)}: {name}")
    parts = [in_words(war, part) for part in condition.parts]
    if condition.needs[0] < len(parts):
        parts = [f"({'; or '.join(parts)})"]
    text = "; ".join(clauses + parts) or condition.title
    return f"not ({text})" if condition.invert else text


def _zone_clause(war: War, test: ZoneTest, nations: str) -> str:
    names = [war.place(zone) for zone in test.zones]
    if len(names) > MOST_NAMED:
        names[MOST_NAMED:] = [f"{len(names) - MOST_NAMED} more"]
    where = SCOPES.get(test.scope) or listed(names)
    if len(test.zones) > 1 and test.each:
        where = f"any of {where} (each one counts)"
    elif 0 < test.least < len(test.zones):
        where = f"{test.least} of {where}"
    who = WHO[test.who].format(nations)
    if test.test == "ownership":
        return f"{who} hold {where}"
    if test.test == "presence":
        return f"{who} have units in {where}"
    who = f"allies of {nations}" if test.who == "allied" else who
    return f"{who} have no {'units' if test.test == 'exclusion' else 'surface warships'} in {where}"

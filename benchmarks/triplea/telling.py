"""A game of the match in few words, for whoever looks for the blunder."""

import re
from collections import Counter

from benchmarks.triplea.record import income_and_units, share
from maproom.games.axis_allies.politics.victory import cities

THEIR_BATTLE = re.compile(r"(?:Battle|Strategic bombing raid) in ")
THEIR_DETAIL = re.compile(r"^  .*(attack with|defend with| win$|stalemate|retreat|raid|damage to)")


def our_story(events):
    lines = []
    for event in events:
        if event.kind == "battle" and lines and not event.text.startswith("Battle of"):
            lines[-1] += f" {event.text}"
        elif event.kind in ("buy", "battle", "place", "news"):
            lines.append(event.text)
    return lines


def their_story(log):
    lines, placed = [], {}
    for line in log:
        if found := re.fullmatch(r"(\d+) (\w+) placed in (.+)", line):
            placed.setdefault(found[3], Counter())[found[2]] += int(found[1])
        elif " placed in " in line or " buy " in line or THEIR_BATTLE.match(line):
            lines.append(line.partition("; Remaining")[0])
        elif THEIR_DETAIL.match(line) and lines:
            lines[-1] += f"; {line.strip()}"
    return lines + [f"New in {zone}: {_listed(units)}" for zone, units in placed.items()]


def _listed(counts):
    return ", ".join(f"{count} {kind}" for kind, count in counts.items())


def standing(record, position):
    bridge, side = record.bridge, record.terms.side
    war, ours = bridge.war(position), float(share(bridge, position, side))
    nations = "  ".join(f"{n[:3]} {i}/{u}" for n, (i, u) in income_and_units(war).items())
    return f"{nations}  our cities {cities(war)[side]}, share {ours:.1%}"


def show_game(record, whole=False):
    bridge = record.bridge
    print(record.terms, "\nincome/unit value:", standing(record, bridge.opening))
    for turn in record.turns:
        ours = bridge.side[turn.nation] == record.terms.side
        print(f"\n{turn.round} {turn.nation} ({'ours' if ours else 'TripleA'})")
        old = record.before(turn.round, turn.nation).owners
        changed = [zone for zone, owner in turn.position.owners.items() if owner != old.get(zone)]
        lines = [*(turn.log if whole else turn.story), *(f"DOUBT: {d}" for d in turn.doubts)]
        lines += [f"Taken: {', '.join(changed)}"] if changed else []
        print(*(f"  {line}" for line in [*lines, standing(record, turn.position)]), sep="\n")


def show_position(record, round, nation):
    war = record.bridge.war(record.before(round, nation))
    print("cash:", {each: war.state.cash[each] for each in record.bridge.order})
    for zone in sorted(war.state.units.keys() | war.state.owners.keys()):
        armies = {}
        for unit in war.state.at(zone):
            kind = unit.kind + (f"(-{unit.damage})" if unit.damage else "")
            armies.setdefault(unit.nation[:3], Counter())[kind] += 1
        if armies or war.owner(zone) != war.map.zones[zone].owner:
            owner = "" if war.is_sea(zone) else f" [{war.owner(zone)[:3]} {war.value(zone)}]"
            print(f"{zone}{owner}:", "; ".join(f"{n} {_listed(c)}" for n, c in armies.items()))

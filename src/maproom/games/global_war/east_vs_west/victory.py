"""How an East vs West game ends."""

from fractions import Fraction
from functools import lru_cache, partial

from maproom.engine.scene import Link, Overlay, Page, Row, Section
from maproom.engine.tints import AMBER, BLUE, BROWN, PINK
from maproom.engine.wording import listed
from maproom.games.global_war.calendar import date_name
from maproom.games.global_war.east_vs_west.objectives import points_on_offer
from maproom.games.global_war.east_vs_west.sequel import AXIS_SPLIT, has_opened, is_open
from maproom.games.global_war.east_vs_west.terms import Victory, in_play, terms
from maproom.games.global_war.economy.income import income_of
from maproom.games.global_war.geography import Geography
from maproom.games.global_war.hooks import Hooks, Linked
from maproom.games.global_war.politics.scoring import scores, sides
from maproom.games.global_war.war import War
from maproom.systems.zone_war.routes import distances

RULES = Hooks()

MOST_NAMED = 8
TINTS = {
    "Germany": BROWN,
    "Poland": PINK,
    "Balkans": AMBER,
    "Baltic States": BLUE,
}


@lru_cache(maxsize=8)
def _old_world(board: Geography) -> tuple[str, ...]:
    return tuple(distances(["moscow"], board.by_land))


def region(war: War, name: str) -> tuple[str, ...]:
    regions = terms(war).regions
    if name in regions:
        return regions[name]
    zones, russia = war.data.zones, regions["european-russia"]
    mainland = [zone for zone in _old_world(war.map) if zones[zone].region != "africa"]
    in_europe = name == "europe"
    return tuple(z for z in mainland if (zones[z].region == "europe" or z in russia) == in_europe)


def victories(war: War) -> list[Victory]:
    return [victory for each in in_play(war) for victory in each.victories]


def zones_wanting(war: War, victory: Victory) -> list[str]:
    """The zones that must change hands before it is won."""
    gone, free = war.relations.gone, (victory.side, "")

    def side(zone: str) -> str:
        return "nobody" if war.owner(zone) in gone else war.relations.side(war.owner(zone))

    unheld = [z for name in victory.holds for z in region(war, name) if side(z) != victory.side]
    held = [z for name, foe in victory.clears.items() for z in region(war, name) if side(z) == foe]
    unfree = [z for name in victory.frees for z in region(war, name) if side(z) not in free]
    return unheld + held + unfree


def is_won(war: War, victory: Victory) -> bool:
    return war.relations.gone.issuperset(victory.beaten) and not zones_wanting(war, victory)


@RULES.round_ends
def the_game_may_end(war: War) -> None:
    last = war.state.date >= terms(war).last_date
    for victory in sorted(victories(war), key=lambda each: not each.major):
        if (victory.major or last) and is_won(war, victory):
            war.finish(victory.side, f"{_title(war, victory)}. {victory.text}: done.", victory.rule)
            return
    majors = war.majors
    if last or len(set(map(war.relations.side, majors))) < 2:
        _count_the_objectives(war)


def _title(war: War, victory: Victory) -> str:
    return f"{'Major' if victory.major else 'Minor'} victory for the {sides(war)[victory.side]}"


def _count_the_objectives(war: War) -> None:
    """Income breaks a tie. Once the Axis has split, sides of unequal size compare their shares."""
    points, names = scores(war), sides(war)
    most = {side: points_on_offer(war, side) if is_open(war, AXIS_SPLIT) else 1 for side in points}

    def rank(side: str) -> tuple[Fraction, int]:
        income = sum(income_of(war, n) for n in war.powers if war.relations.side(n) == side)
        return Fraction(points[side], max(1, most[side])), income

    first, second, *_ = sorted(points, key=rank, reverse=True)
    winner = first if rank(first) > rank(second) else None
    tally = ", ".join(
        f"{names[side]} {points[side]}" + (f" of {most[side]}" if most[side] > 1 else "")
        for side in points
    )
    verdict = f"Victory for {names[first]}" if winner else "It is a draw"
    if winner and rank(first)[0] == rank(second)[0]:
        verdict += ", on income"
    war.finish(winner, f"{date_name(war.state.date)} is over. {verdict}: {tally}.", "EVW-1.1")


@RULES.goal
def how_to_win(war: War) -> str:
    last = date_name(terms(war).last_date)
    if listed_ := victories(war):
        majors = " ".join(f"{sides(war)[v.side]}: {v.text}." for v in listed_ if v.major)
        return f"{majors} If neither has by {last}, see the Victory conditions page."
    measure = (
        "the greatest share of its objectives" if is_open(war, AXIS_SPLIT) else "most objectives"
    )
    goal = f"The side with {measure} met when {last} ends wins."
    review = (
        f" The board at the end of {date_name(terms(war).review_date)} decides who fights whom."
    )
    return goal if has_opened(war) else goal + review


@RULES.pages
def conditions_page(war: War) -> Linked[Page]:
    if victories(war):
        yield Link("victory-conditions", "Victory conditions"), partial(_page, war)


def _page(war: War) -> Page:
    last = date_name(terms(war).last_date)
    texts = {
        True: ("Major victories", "One of these ends the game when any round ends."),
        False: ("Minor victories", f"Tested when {last} ends. If neither holds, points decide."),
    }
    return Page(
        "Victory conditions",
        tuple(
            Section(*words, rows=tuple(_row(war, v) for v in victories(war) if v.major == major))
            for major, words in texts.items()
        ),
    )


def _row(war: War, victory: Victory) -> Row:
    zones = zones_wanting(war, victory)
    lacks = [war.place(zone) for zone in zones[:MOST_NAMED]]
    if len(zones) > MOST_NAMED:
        lacks.append(f"{len(zones) - MOST_NAMED} more zones")
    lacks += [f"the surrender of {war.name(n)}" for n in victory.beaten if n in war.powers]
    cells = f"{sides(war)[victory.side]}: {victory.text}", f"Lacks {listed(lacks)}" if lacks else ""
    return Row(cells, rule=victory.rule, done=not lacks)


@RULES.overlays
def regions_overlay(war: War) -> Linked[Overlay]:
    def overlay() -> Overlay:
        regions = {name: region(war, name.lower().replace(" ", "-")) for name in TINTS}
        return Overlay({z: TINTS[name] for name in TINTS for z in regions[name]}, legend=TINTS)

    if victories(war):
        yield Link("victory-regions", "Victory regions"), overlay

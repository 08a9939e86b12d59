"""What can be edited in Gathering Storm. A seat edits only the secrets of its own alliance."""

from collections.abc import Iterator
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.errors import RefusedError
from maproom.engine.panels import Branch, Dial, Dials, Menu, entry, field, one_of
from maproom.games.gathering_storm.europe import Europe
from maproom.games.gathering_storm.orders import Economy
from maproom.games.gathering_storm.state import Orders, Power

MOST_PIECES, MOST_TILES, MOST_FLAGS = 20, 99, 5


def begin(play: Europe) -> None:
    if not isinstance(play.state.steps[-1], Economy):
        raise RefusedError("The board can be edited while the powers write a turn's orders.")
    # Orders written for the old position might not fit the new one.
    for power in play.powers.values():
        power.orders = Orders()


def editor(play: Europe, seat: str) -> Menu:
    state, alliance = play.state, play.side[seat]
    powers: list[Branch] = [
        (
            Option(power, play.name(power), "Factories, units and counters", nation=power),
            partial(Dials, play.name(power), _power(play, power, play.side[power] == alliance)),
        )
        for power in play.powers
    ]
    places: list[Branch] = [
        (Option(place, play.name(place)), partial(_flags, play, place)) for place in state.flags
    ]
    extreme = play.values.income.extreme_climate
    climates = [Option(str(level), f"{level:+}") for level in range(-extreme, extreme + 1)]
    turns = [Option(str(n), play.date(n)) for n in range(1, play.values.calendar.turns + 1)]

    def scale(name: str, title: str, options: list[Option], now: str) -> Branch:
        def put(chosen: str) -> None:
            setattr(state, name, int(chosen))

        return Option(name, title, now), partial(one_of, title, options, put)

    research = f"Research of {play.name(alliance)}"
    branches: list[Branch] = [
        *powers,
        (Option("flags", "Flags"), partial(Menu, "Flags in which country?", places)),
        (Option("research", research), partial(Dials, research, _research(play, alliance))),
        scale("climate", "Economic climate", climates, f"{state.climate:+}"),
        scale("round", "Turn", turns, play.date()),
    ]
    hint = "Orders already written are wiped. Each alliance edits its own secrets."
    return Menu("Edit the board", branches, hint)


def _power(play: Europe, name: str, own: bool) -> Iterator[Dial]:
    power = play.powers[name]
    for kind in "civilian", "military", "idle":
        yield field(power, kind, f"{kind.title()} factories", MOST_PIECES, group="Industry")
    yield field(power, "shipyards", "Shipyards", MOST_PIECES, group="Industry")
    for box, tally in ("active", power.active), ("reserve", power.reserve):
        for kind, unit in play.values.units.items():
            label, look = f"{box.title()} {unit.name}", {"icon": unit.icon, "nation": name}
            yield entry(tally, kind, label, MOST_PIECES, f"{box}:", group="Units", **look)
    halves, put = round(power.fleet * 2), partial(_set_fleet, power)
    yield Dial("fleet", "Fleet, in halves", halves, MOST_TILES, put, group="Units")
    for value in range(1, play.values.industry.best_counter + 1):
        count, put = power.counters.count(value), partial(_set_counters, power, value)
        label = f"Activity counters of {value}"
        yield Dial(f"counters:{value}", label, count, MOST_PIECES, put, group="Counters")
    if own:
        yield field(power, "tiles", "Tile points", MOST_TILES, group="Counters", secret=True)
    if name == "russia":
        yield field(play.state, "purge_events", "Purge events", MOST_PIECES, group="Counters")


def _set_fleet(power: Power, halves: int) -> None:
    power.fleet = halves / 2


def _set_counters(power: Power, value: int, count: int) -> None:
    """This turn's ready counters change by as many."""
    ready = max(0, power.ready.count(value) + count - power.counters.count(value))
    power.counters = tuple(sorted([c for c in power.counters if c != value] + [value] * count))
    power.ready = tuple(sorted([c for c in power.ready if c != value] + [value] * ready))


def _flags(play: Europe, place: str) -> Dials:
    flags = play.state.flags

    def plant(power: str, count: int) -> None:
        flags[place] = tuple(owner for owner in flags[place] if owner != power) + (power,) * count

    dials = [
        Dial(power, play.name(power), flags[place].count(power), MOST_FLAGS, partial(plant, power))
        for power in play.powers
        if power != place
    ]
    return Dials(f"Flags in {play.name(place)}", dials)


def _research(play: Europe, alliance: str) -> Iterator[Dial]:
    tracks = play.state.alliances[alliance]

    def advance(name: str, steps: int) -> None:
        tracks.steps[name] = steps
        tracks.results[name] = play.values.projects[name].results_at(steps)
        if name in tracks.spent:
            tracks.spent[name] = min(tracks.spent[name], tracks.results[name])

    for name, project in play.values.projects.items():
        if alliance in project.who:
            steps, put = tracks.steps.get(name, 0), partial(advance, name)
            most, group = project.results[-1], project.category.title()
            yield Dial(name, project.name, steps, most, put, group=group, secret=True)

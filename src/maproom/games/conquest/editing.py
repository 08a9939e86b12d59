"""What can be edited in Conquest & Consequence. A seat edits only the blocks that it may see."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.errors import RefusedError
from maproom.engine.panels import Branch, Dial, Dials, Menu, field, on_the_map, one_of
from maproom.games.conquest import diplomacy
from maproom.games.conquest.government import CardTurn
from maproom.games.conquest.partisans import add_partisans
from maproom.games.conquest.pieces import piece_id
from maproom.games.conquest.position import Block
from maproom.games.conquest.production import Enlistment, Spending
from maproom.games.conquest.seasons import Command
from maproom.games.conquest.theatre import Theatre, pair
from maproom.games.conquest.values import BRITAIN, FIRST_YEAR, NEUTRAL, SOVIETS

MOST_INDUSTRY, MOST_MARKERS, MOST_PARTISANS = 50, 2, 20


def begin(play: Theatre) -> None:
    if not isinstance(play.state.steps[-1], Enlistment | Spending | CardTurn | Command):
        raise RefusedError(
            "The board can be edited while a faction spends production, plays a Government card "
            "or chooses a command card."
        )


def editor(play: Theatre, seat: str) -> Menu:
    areas = {zone: area.name for zone, area in play.areas.items()}
    years = range(FIRST_YEAR, play.values.numbers.last_year + 1)
    calendar = [Option(str(year), str(year)) for year in years]
    year = partial(one_of, "Year", calendar, partial(_set_year, play), str(play.state.year))
    branches: list[Branch] = [
        (
            Option("zones", "An area", "Your blocks, control and partisans"),
            partial(on_the_map, areas, partial(_area, play, seat)),
        ),
        (Option("tracks", "Industry and loyalty"), partial(Dials, "Tracks", _tracks(play))),
        (Option("influence", "Influence"), partial(Dials, "Influence", _influence(play))),
        (Option("wars", "Wars"), partial(Dials, "Wars (1 is war, 0 is peace)", _wars(play))),
        (Option("year", "Year", str(play.state.year)), year),
    ]
    return Menu("Edit the board", branches, "Each faction edits its own blocks, from its own seat.")


def _area(play: Theatre, seat: str, zone: str) -> Menu:
    state, name, powers = play.state, play.name(zone), play.values.powers
    area = play.areas[zone]
    is_minor = area.nation in play.values.minors
    if not (state.britain_joined or area.sea or area.nation == BRITAIN):
        # While it is neutral, the British Empire keeps to its own land.
        powers = {id: power for id, power in powers.items() if id != BRITAIN}
    branches: list[Branch] = [
        (
            Option(power, f"{powers[power].adjective} blocks", nation=power),
            partial(Dials, f"{play.name(power)} in {name}", _blocks(play, zone, power)),
        )
        for power in powers
        if powers[power].faction == seat or (power == NEUTRAL and is_minor)
    ]
    if zone in state.holder:
        holders = [
            Option(power, play.name(power), nation=power)
            for power in powers
            if (power == NEUTRAL and is_minor) or powers[power].faction in state.factions
        ]
        give, holder = partial(state.holder.__setitem__, zone), state.holder[zone]
        control = partial(one_of, f"Control of {name}", holders, give, holder)
        branches.append((Option("owner", "Control", play.name(holder)), control))
    if play.areas[zone].china and SOVIETS in state.factions:
        now = state.partisans.get(zone, 0)
        put = partial(_set_partisans, play, zone)
        count = Dial("partisans", "Partisans", now, MOST_PARTISANS, put)
        branches.append((Option("partisans", "Partisans"), partial(Dials, name, [count])))
    return Menu(name, branches)


def _set_partisans(play: Theatre, zone: str, count: int) -> None:
    add_partisans(play, zone, count - play.state.partisans.get(zone, 0))


def _blocks(play: Theatre, zone: str, power: str) -> Iterator[Dial]:
    values, sea = play.values.powers[power], play.areas[zone].sea
    counts = Counter((b.kind, b.cv) for b in play.here(zone) if b.power == power)
    for kind in dict.fromkeys([*values.pool, *(kind for kind, _ in counts)]):
        fits = play.values.units[kind].floats if sea else play.fits_ashore(kind, zone)
        name, most = play.type_name(power, kind), values.pool.get(kind, 0) if fits else 0
        for cv in range(1, max([values.top_cv(kind), *(cv for k, cv in counts if k == kind)]) + 1):
            if most or counts[kind, cv]:
                put = partial(_set_blocks, play, zone, Block(power, kind, cv))
                look = kind, power, name, power != NEUTRAL
                yield Dial(f"{kind}:{cv}", f"{name} {cv}", counts[kind, cv], most, put, *look)


def _set_blocks(play: Theatre, zone: str, model: Block, count: int) -> None:
    like = [block for block in play.here(zone) if piece_id(block) == piece_id(model)]
    for block in like[count:]:
        play.take(zone, block)
    if count > len(like):
        play.put(zone, *[model] * (count - len(like)))
        if (short := -play.spares(model.power)[model.kind]) > 0:
            name = play.type_name(model.power, model.kind)
            raise RefusedError(f"That is {short} more {name} blocks than the box holds.")


def _tracks(play: Theatre) -> Iterator[Dial]:
    for name, faction in play.state.factions.items():
        look = {"prefix": f"{name}:", "nation": play.flag(name)}
        yield field(faction, "ind", f"{play.name(name)} industry", MOST_INDUSTRY, **look)
        if proxy := play.values.factions[name].proxy:
            most = play.values.numbers.most_loyalty
            yield field(faction, "loyalty", f"{play.name(proxy)} loyalty", most, **look)


def _influence(play: Theatre) -> Iterator[Dial]:
    influence = play.state.influence

    def mark(nation: str, faction: str, level: int) -> None:
        if level:
            influence[nation] = faction, level
        else:
            del influence[nation]

    for nation in filter(partial(diplomacy.is_open, play), play.values.minors):
        patron, level = influence.get(nation, ("", 0))
        for faction in play.state.factions:
            label = f"{play.name(faction)} in {play.name(nation)}"
            put = partial(mark, nation, faction)
            now, group = level * (patron == faction), play.name(nation)
            yield Dial(f"{nation}:{faction}", label, now, MOST_MARKERS, put, group=group)


def _wars(play: Theatre) -> Iterator[Dial]:
    def set_war(war: tuple[str, str], on: int) -> None:
        play.state.wars = tuple(each for each in play.state.wars if each != war) + (war,) * on

    factions = play.state.factions
    proxies = filter(None, (play.values.factions[faction].proxy for faction in factions))
    for camp in *factions, *proxies:
        for faction in factions:
            own = play.sides[camp] if camp not in factions else camp
            if own != faction and (camp not in factions or camp < faction):
                war, label = pair(camp, faction), f"{play.name(camp)} and {play.name(faction)}"
                at_war = int(war in play.state.wars)
                yield Dial(":".join(war), label, at_war, 1, partial(set_war, war))


def _set_year(play: Theatre, year: str) -> None:
    play.state.round = int(year) - FIRST_YEAR + 1

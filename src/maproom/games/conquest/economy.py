"""The tracks: IND, POP and RES, the Chinese tracks, blockade and victory points."""

from collections.abc import Collection
from typing import NamedTuple

from maproom.engine.state import Step
from maproom.engine.wording import listed
from maproom.games.conquest.supply import Lines
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.values import BRITAIN, JAPAN, NATIONALISTS, NEUTRAL, USA

ASSOCIATE, PROTECTORATE, SATELLITE = 1, 2, 3


class Tracks(NamedTuple):
    ind: int
    pop: int
    res: int
    level: int


def client(play: Theatre, faction: str, nation: str) -> str:
    """The power to which a faction's influence in a nation belongs."""
    values = play.values.factions[faction]
    return values.proxy if values.proxy and play.is_province(nation) else values.power


def beneficiary(play: Theatre, zone: str, least: int = ASSOCIATE) -> str:
    """The power that holds an area or, if it is neutral, has this much influence there."""
    holder, nation = play.state.holder[zone], play.areas[zone].nation
    if play.sides[holder] in play.state.factions:
        return holder
    faction, level = play.state.influence.get(nation, ("", 0))
    if level < least or (holder == BRITAIN and faction != USA):
        return NEUTRAL
    return client(play, faction, nation)


def sources(play: Theatre, faction: str) -> list[str]:
    """The areas that give a faction POP or RES. A proxy's provinces give none."""
    powers = {p for p, side in play.sides.items() if side == faction and not play.is_proxy(p)}
    return [zone for zone in play.atlas.sources if beneficiary(play, zone) in powers]


def tracks(play: Theatre, faction: str, without: Collection[str] = ()) -> Tracks:
    zones = [zone for zone in sources(play, faction) if zone not in without]
    ind = play.state.factions[faction].ind
    pop = sum(play.atlas.pop[zone] for zone in zones)
    res = sum(play.areas[zone].res for zone in zones)
    level = min(ind, pop, res) if play.belligerent(faction) else min(ind, pop)
    has_capital = play.holds(faction, play.values.factions[faction].capital)
    return Tracks(ind, pop, res, level if has_capital else 0)


def cut_off(play: Theatre, faction: str) -> tuple[str, ...]:
    if not play.belligerent(faction):
        return ()
    trading = Lines(play, faction).trading()
    return tuple(zone for zone in sources(play, faction) if zone not in trading)


def blockaded(play: Theatre, faction: str) -> tuple[str, ...]:
    """The sources that were cut off in Summer and still are."""
    marked = play.state.factions[faction].blockaded
    return tuple(zone for zone in cut_off(play, faction) if zone in marked) if marked else ()


class MarkBlockades(Step, tag="cnc.mark-blockades"):
    def run(self, play: Theatre) -> None:
        for faction, record in play.state.factions.items():
            record.blockaded = cut_off(play, faction)
            if record.blockaded:
                deed = f"is cut off from {listed(map(play.name, record.blockaded))}"
                play.announce(faction, deed, "CNC-season-2", "news")


def proxy_size(play: Theatre, faction: str) -> int:
    """NatCities or RedMuster: it counts the provinces that the proxy holds or protects."""
    proxy, atlas = play.values.factions[faction].proxy, play.atlas
    zones = [zone for zone in atlas.provinces if beneficiary(play, zone, PROTECTORATE) == proxy]
    if proxy == NATIONALISTS:
        return sum(atlas.pop[zone] > 0 for zone in zones)
    return sum(atlas.muster[zone] for zone in zones)


def proxy_level(play: Theatre, faction: str) -> int:
    return min(proxy_size(play, faction), play.state.factions[faction].loyalty)


def china_points(play: Theatre, faction: str) -> int:
    """The civil war's VP. Japan, with no proxy, scores the cities that it holds in China proper."""
    if play.values.factions[faction].proxy:
        intruded = play.state.factions[faction].intruded
        return proxy_level(play, faction) if intruded else proxy_size(play, faction)
    cities = (z for z in play.atlas.provinces if play.atlas.pop[z] and not play.areas[z].manchuria)
    return sum(play.holds(faction, zone) for zone in cities)


def captured_capitals(play: Theatre, faction: str) -> list[str]:
    return [
        zone
        for zone in play.atlas.capitals
        if play.holds(faction, zone) and play.sides[play.areas[zone].nation] in play.rivals(faction)
    ]


def achieved(play: Theatre, faction: str) -> list[str]:
    """A faction's technologies, open and secret."""
    record = play.state.factions[faction]
    secret = [each.subject for each in record.vault if each.subject in play.values.technologies]
    return [*record.technologies, *secret]


def atomic_stage(play: Theatre, faction: str) -> int:
    stages = (play.values.technologies[each].stage for each in achieved(play, faction))
    return max(stages, default=0)


def points(play: Theatre, faction: str, without: Collection[str] = ()) -> dict[str, int]:
    """A faction's victory points, by where they come from."""
    record, numbers = play.state.factions[faction], play.values.numbers
    found = {
        "Production": tracks(play, faction, without).level,
        "China": china_points(play, faction),
        "Capitals": numbers.capital_points * len(captured_capitals(play, faction)),
        "Dividends": sum(record.dividends),
        "Atomic": atomic_stage(play, faction),
        "Declarations": -record.penalty,
    }
    if scores_islands(play):
        islands = captured_islands(play) if faction == JAPAN else 0
        found["Islands"] = min(numbers.most_island_points, islands)
    return found


def scores_islands(play: Theatre) -> bool:
    return play.game.setup.options.get("island-points") == "on"


def captured_islands(play: Theatre) -> int:
    """The islets and bases that Japan has taken from others."""
    return sum(
        play.holds(JAPAN, zone) and area.nation != JAPAN
        for zone, area in play.areas.items()
        if area.islet or area.base
    )


def score(play: Theatre, faction: str, without: Collection[str] = ()) -> int:
    return sum(points(play, faction, without).values())

"""The expansion, its six direct starts, and the files that each is made from."""

from pathlib import Path

from msgspec.structs import replace

from maproom.engine.errors import InputError
from maproom.engine.game import Expansion, Scenario, Seat, Setting, Setup
from maproom.games.global_war.addons import Addon
from maproom.games.global_war.seats import SIDES, seats

DATA = Path(__file__).parent / "data"
PROVENANCE = (
    "The map, the set-up, the technology levels and the diplomacy chart are our own design."
)
OPTIONAL_RULES = (
    Setting("partisans", "East vs West: partisans", ("on", "off"), "Resistance in occupied land"),
    Setting("diplomacy", "East vs West: diplomacy", ("on", "off"), "Paying to win over neutrals"),
)
EARLY_BOMB = Setting(
    "atomic-research",
    "East vs West: atomic research",
    ("from-1945", "from-1936"),
    "Its atomic rules can apply from the start, in place of Going Nuclear",
)
BLURBS = {
    "germany": "Master of a continent, with a war still to finish",
    "ccp": "Fewer and poorer than the KMT, but China is there to win",
    "ussr": "The greatest army in the world, and few friends",
    "japan": "An empire to keep, and enemies on every side",
    "britain": "Britain, India and ANZAC, stretched round the world",
    "france": "A rebuilt army, with Paris to hold or to win",
    "italy": "A small purse, and the southern front",
    "kmt": "Nationalist China, with the civil war to finish",
    "usa": "The richest power, an ocean away from the front",
}
EVERYONE = "germany ccp ussr japan britain france italy kmt usa"


def _start(
    id: str, title: str, blurb: str, players: str, rounds: int = 11, **sides: str
) -> Scenario:
    """`sides` names the seats that have changed sides."""
    table: tuple[Seat, ...] = tuple(
        replace(seat, side=sides.get(seat.id, seat.side), blurb=BLURBS[seat.id])
        for seat in seats(*players.split())
    )
    known = SIDES | {"japan": "Japan"}
    names = {side: name for side, name in known.items() if any(s.side == side for s in table)}
    length = f"Up to {rounds} rounds"
    return Scenario(id, title, blurb, length, "world", table, names, (), OPTIONAL_RULES, PROVENANCE)


SCENARIOS = (
    _start(
        "operation-unthinkable",
        "Operation Unthinkable",
        "July 1945: the West turns on the Red Army, while Japan still fights.",
        "usa britain france italy ussr japan ccp kmt",
        italy="allies",
    ),
    _start(
        "operation-pluto",
        "Operation Pluto",
        "July 1946: the West has sent its armies home, and the USSR strikes.",
        "ussr usa britain france italy ccp kmt",
        rounds=9,
        italy="allies",
    ),
    _start(
        "german-soviet-truce",
        "The German-Soviet truce",
        "July 1945: a beaten USSR makes terms, and Germany turns west.",
        EVERYONE,
    ),
    _start(
        "german-western-truce",
        "The German-Western truce",
        "July 1945: the landing in France has failed, and the USSR faces Germany alone.",
        EVERYONE,
    ),
    _start(
        "japanese-western-truce",
        "The Japanese-Western truce",
        "July 1945: the West buys peace in the Pacific, and Japan marches on Siberia.",
        EVERYONE,
    ),
    _start(
        "axis-split",
        "The Axis split",
        "July 1945: Germany and Japan have both won, and fall out. Four sides fight.",
        EVERYONE,
        japan="japan",
    ),
)
STARTS = {
    "operation-unthinkable": ("divided-europe", "japan-at-bay", "unthinkable"),
    "operation-pluto": ("divided-europe", "pluto"),
    "german-soviet-truce": ("japan-at-bay", "german-soviet-truce"),
    "german-western-truce": ("japan-at-bay", "german-western-truce"),
    "japanese-western-truce": ("japan-victorious", "japanese-western-truce"),
    "axis-split": ("japan-victorious", "axis-split"),
}
"""The files in data/starts that each scenario lays over `world`."""


def _data(setup: Setup) -> tuple[Path, ...]:
    if "going-nuclear" in setup.expansions and setup.options.get(EARLY_BOMB.id) == "from-1936":
        raise InputError(
            "Going Nuclear cannot be played with East vs West's atomic research from 1936. "
            "Turn one of them off."
        )
    start = ("world", *STARTS[setup.scenario]) if setup.scenario in STARTS else ()
    return (*sorted(DATA.glob("*.toml")), *(DATA / "starts" / f"{name}.toml" for name in start))


ADDON = Addon(
    _data,
    scenarios=SCENARIOS,
    expansion=Expansion(
        "east-vs-west", "East vs West", "After January 1945 the war takes a new turn, until 1950"
    ),
    offered_in={"global-war-1936": False, "global-war-1939": False},
    settings={
        "global-war-1936": (*OPTIONAL_RULES, EARLY_BOMB),
        "global-war-1939": OPTIONAL_RULES,
    },
    without=("politics.victory", "politics.victory_objectives"),
)

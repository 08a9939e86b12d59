"""The expansion, where it is offered, and its options."""

from pathlib import Path

from maproom.engine.game import Expansion, Setting, Setup
from maproom.games.global_war.addons import Addon
from maproom.systems.going_nuclear.values import GLOBAL_1939, GLOBAL_WAR, RULES_FOLDER, files_of

JAPANESE_BOMB, SUBMARINES, CARPET = "japanese-bomb", "uranium-by-submarine", "carpet-bombing"
OPTIONAL_RULES = tuple(
    Setting(id, f"Going Nuclear: {title}", ("off", "on"), blurb)
    for id, title, blurb in (
        (JAPANESE_BOMB, "the Japanese bomb", "Japan starts with research and two plants"),
        (SUBMARINES, "uranium by submarine", "Submarines can carry it past a blockade"),
        (CARPET, "carpet bombing", "Strategic bombers attack troops with no technology"),
    )
)
EDITION = Setting(
    "nuclear-values",
    "Going Nuclear: values",
    (GLOBAL_WAR, GLOBAL_1939),
    "Maproom has no Global 1939 board: that game's values are played on this one",
)


def edition(setup: Setup) -> str:
    return setup.options.get(EDITION.id, GLOBAL_WAR)


def _data(setup: Setup) -> tuple[Path, ...]:
    return (*files_of(edition(setup)), Path(__file__).parent / "data" / "pieces.toml")


ADDON = Addon(
    _data,
    expansion=Expansion(
        "going-nuclear", "Going Nuclear", "The race for uranium, heavy water and the atomic bomb"
    ),
    offered_in={"global-war-1936": False, "global-war-1939": False},
    settings={"global-war-1936": OPTIONAL_RULES, "global-war-1939": (EDITION, *OPTIONAL_RULES)},
    shared_rules=(RULES_FOLDER,),
)

"""Global War's scenarios, and the files that each is made from."""

from pathlib import Path

from msgspec.structs import replace

from maproom.engine.game import Box, Game, Scenario, Setup, Tables
from maproom.engine.rules import Rule, read_rules
from maproom.engine.tables import read_tables
from maproom.games.global_war.addons import FOLDER, addons, addons_in
from maproom.games.global_war.seats import SEATS, SIDES
from maproom.games.global_war.state import Position

DATA = FOLDER / "data"
SETUPS = {"global-war-1936": "setup-1936.toml", "global-war-1939": "setup-1939.toml"}
SCENARIOS = (
    Scenario(
        "global-war-1936",
        "Global War 1936",
        "The whole world from July 1936. Three alliances arm, bargain and fight to a finish.",
        "About 20 rounds",
        "world",
        SEATS,
        SIDES,
        provenance="The map and most majors' opening forces are our own design.",
    ),
    Scenario(
        "global-war-1939",
        "Global War 1939",
        "July 1939: the armies are built, China is burning, and Poland is next.",
        "About 14 rounds",
        "world",
        SEATS,
        SIDES,
        provenance="The map and the whole 1939 set-up are our own design.",
    ),
)


def _scenarios() -> tuple[Scenario, ...]:
    first = [each for addon in addons().values() if addon.introductory for each in addon.scenarios]
    last = [each for addon in addons().values() for each in addon.scenarios if each not in first]
    return tuple(map(_with_expansions, (*first, *SCENARIOS, *last)))


def _with_expansions(scenario: Scenario) -> Scenario:
    expansions = tuple(
        replace(addon.expansion, default=addon.offered_in[scenario.id])
        for addon in addons().values()
        if addon.expansion and scenario.id in addon.offered_in
    )
    settings = [s for addon in addons().values() for s in addon.settings.get(scenario.id, ())]
    return replace(scenario, expansions=expansions, settings=(*scenario.settings, *settings))


def _rules() -> dict[str, Rule]:
    folders = [FOLDER / "rules", *sorted(FOLDER.glob("*/rules"))]
    folders += [folder for addon in addons().values() for folder in addon.shared_rules]
    return {rule.id: rule for folder in folders for rule in read_rules(folder).values()}


def _tables(setup: Setup) -> Tables:
    paths: list[Path] = [p for p in sorted(DATA.glob("*.toml")) if not p.name.startswith("setup-")]
    if setup.scenario in SETUPS:
        paths.append(DATA / SETUPS[setup.scenario])
    return read_tables(*paths, *(p for a in addons_in(setup).values() for p in a.data(setup)))


def _examples() -> Tables:
    """The 1939 set-up has owners, treaties and research, which the earlier ones leave out."""
    return {"setup": read_tables(DATA / SETUPS["global-war-1939"])["setup"]}


def _game(scenario: Scenario, setup: Setup, tables: Tables) -> Game[Position]:
    from maproom.games.global_war.game import GlobalWar  # noqa: PLC0415 - listing needs no rules

    return GlobalWar(scenario, setup, tables)


BOX = Box("Global War", _scenarios(), _rules, _tables, _game, examples=_examples)

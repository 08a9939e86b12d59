"""Expansions and special scenarios: folders of this package that hold only their differences."""

import importlib
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from maproom.engine.game import Expansion, Scenario, Setting, Setup

FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Addon:
    """A folder names one `ADDON` in its `addon` module. Its rule modules load when it is on."""

    data: Callable[[Setup], tuple[Path, ...]]
    """The TOML files that it lays over the base game's, a set-up among them for its scenarios."""
    scenarios: tuple[Scenario, ...] = ()
    """The scenarios that it brings. It is always on in them."""
    introductory: bool = False
    """Its scenarios are where a newcomer should start, and are listed first."""
    expansion: Expansion | None = None
    offered_in: dict[str, bool] = field(default_factory=dict)
    """The scenarios that offer it as an expansion, and whether it is on by default."""
    settings: dict[str, tuple[Setting, ...]] = field(default_factory=dict)
    """The options that it adds to each scenario."""
    without: tuple[str, ...] = ()
    """Base modules or folders that do not apply, such as "politics.victory"."""
    only: tuple[str, ...] = ()
    """If given, the only base modules or folders that apply."""
    shared_rules: tuple[Path, ...] = ()
    """Folders of rule texts that it shares with other games."""

    def brings(self, scenario: str) -> bool:
        return any(each.id == scenario for each in self.scenarios)

    def is_on(self, setup: Setup) -> bool:
        chosen = self.expansion is not None and self.expansion.id in setup.expansions
        return chosen or self.brings(setup.scenario)


@cache
def addons() -> dict[str, Addon]:
    """By folder name."""
    names = sorted(path.parent.name for path in FOLDER.glob("*/addon.py"))
    return {name: importlib.import_module(f"{__package__}.{name}.addon").ADDON for name in names}


def addons_in(setup: Setup) -> dict[str, Addon]:
    """Those that are on: the scenario's own first, so that expansions lie over it."""
    on = [(name, addon) for name, addon in addons().items() if addon.is_on(setup)]
    return dict(sorted(on, key=lambda each: not each[1].brings(setup.scenario)))


def rule_modules(setup: Setup) -> list[str]:
    """The modules of every base folder, then those of each addon that is on."""
    on = addons_in(setup)
    left_out = tuple(name for addon in on.values() for name in addon.without)
    only = tuple(name for addon in on.values() for name in addon.only)
    kept = (*only, *(f"{folder}." for folder in on)) if only else ""
    base = sorted({path.parent.name for path in FOLDER.glob("*/__init__.py")} - addons().keys())
    names = (
        ".".join(path.relative_to(FOLDER).with_suffix("").parts)
        for folder in [*base, *on]
        for path in sorted((FOLDER / folder).rglob("[a-z]*.py"))
    )
    wanted = (name for name in names if name.startswith(kept) and not name.startswith(left_out))
    return [f"{__package__}.{name}" for name in wanted]

"""The diplomacy chart: where each power's roundel stands with each neutral."""

from typing import Annotated

from msgspec import Meta

from maproom.engine.state import Record
from maproom.games.global_war.east_vs_west.sequel import has_opened
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.references import check_names
from maproom.games.global_war.tables import Face, Price, Row
from maproom.games.global_war.war import War

WON = 3
Positions = dict[str, dict[str, Annotated[int, Meta(ge=0, le=WON)]]]


class Influence(Row, frozen=True):
    price: Price
    from_neutral: Face
    """The roll, or lower, that reaches position 1."""
    onward: Face
    nations: tuple[str, ...]
    """Those on the chart."""
    strict: tuple[str, ...]
    """Known for their neutrality, which changes no roll."""
    charts: dict[str, Positions]
    """Opening positions. A scenario's row takes the place of the same row in `all`."""


RULES = Hooks()
values = RULES.table("influence", Influence)


class Roundels(Record, tag="evw.roundels"):
    positions: dict[str, dict[str, int]] = {}
    """For each minor, each power's position."""
    freed: tuple[str, ...] = ()
    """Neutrals that have joined the chart in play."""


@RULES.tables_read
def names_exist(war: War) -> None:
    table, nations = values(war), war.data.nations
    check_names("influence.nations", "nation", (*table.nations, *table.strict), nations)
    for name, chart in table.charts.items():
        check_names(f"influence.charts.{name}", "charted nation", chart, table.nations)
        for minor, powers in chart.items():
            check_names(f"influence.charts.{name}.{minor}", "nation", powers, nations)


def diplomacy_is_on(war: War) -> bool:
    return has_opened(war) and war.game.setup.options.get("diplomacy") != "off"


def roundels(war: War, minor: str) -> dict[str, int]:
    """Those of the powers still in the game. The Commonwealth has one, while it is one."""
    relations, here = war.relations, war.state.read(Roundels).positions.get(minor, {})
    return {
        power: position
        for power, position in here.items()
        if position and power not in relations.gone and relations.is_head(power)
    }


def winner(war: War, minor: str) -> str:
    here = war.state.read(Roundels).positions.get(minor, {})
    return next((power for power, position in here.items() if position == WON), "")


def charted(war: War) -> list[str]:
    return list(dict.fromkeys((*values(war).nations, *war.state.read(Roundels).freed)))


def open_to_influence(war: War) -> list[str]:
    landed = set(war.state.owners.values())
    neutrals = filter(war.relations.is_neutral, charted(war))
    return [minor for minor in neutrals if minor in landed and not winner(war, minor)]


def add_to_chart(war: War, minor: str) -> None:
    """With no roundels, whoever held sway there before."""
    record = war.state.edit(Roundels)
    record.positions.pop(minor, None)
    record.freed = tuple(dict.fromkeys((*record.freed, minor)))


def move_roundel(war: War, minor: str, power: str, position: int) -> None:
    """Each member of a force keeps a copy, in case the force should split."""
    here = war.state.edit(Roundels).positions.setdefault(minor, {})
    here.update(dict.fromkeys(war.relations.force(power), position))


def needed(war: War, minor: str, power: str) -> int:
    return values(war).onward if power in roundels(war, minor) else values(war).from_neutral


def standing(war: War, minor: str) -> str:
    ranked = sorted(roundels(war, minor).items(), key=lambda each: -each[1])
    return ", ".join(f"{war.name(power)} at {position}" for power, position in ranked)

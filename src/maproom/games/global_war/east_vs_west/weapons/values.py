"""The shapes of data/weapons.toml."""

from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.references import check_names
from maproom.games.global_war.research.stages import technologies
from maproom.games.global_war.tables import Count, Face, Moves, Price, Row
from maproom.games.global_war.war import War


class Advance(Row, frozen=True):
    name: str
    about: str
    needs: tuple[str, ...]
    """The technologies that must be complete. It takes one more success in the first."""
    rule: str

    def __post_init__(self) -> None:
        if not self.needs:
            raise ValueError("It needs at least one technology")


class Prototype(Row, frozen=True):
    nation: str
    kind: str
    zone: str


class Weapons(Row, frozen=True):
    late_armor_surcharge: Count
    launch: Price
    range: Moves
    carpet: Face
    """What a missile hits troops on."""
    advances: dict[str, Advance]
    prototypes: dict[str, tuple[Prototype, ...]]
    """By scenario."""


RULES = Hooks()
values = RULES.table("weapons", Weapons)


@RULES.tables_read
def names_exist(war: War) -> None:
    weapons, data = values(war), war.data
    for id, advance in weapons.advances.items():
        key = f"weapons.advances.{id}.needs"
        check_names(key, "technology", advance.needs, technologies(war))
    for each in weapons.prototypes.get(war.game.scenario.id, ()):
        check_names("weapons.prototypes", "nation", [each.nation], data.nations)
        check_names("weapons.prototypes", "unit", [each.kind], data.units)
        check_names("weapons.prototypes", "zone", [each.zone], data.zones)

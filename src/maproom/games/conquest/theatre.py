"""The questions that rules often ask of a position: who is with whom, and what stands where."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from msgspec.structs import replace

from maproom.engine.dice import Dice
from maproom.engine.play import Play
from maproom.engine.wording import listed
from maproom.games.conquest.position import Battle, Block, Position, Turn
from maproom.games.conquest.values import BRITAIN, JAPAN, NEUTRAL, USA

if TYPE_CHECKING:
    from maproom.games.conquest.game import Conquest


def pair(one: str, other: str) -> tuple[str, str]:
    return (one, other) if one < other else (other, one)


class Theatre(Play["Conquest", Position]):
    """A power fights on a *side*: its faction, or itself while it is neutral."""

    def __init__(self, game: "Conquest", state: Position, dice: Dice) -> None:
        super().__init__(game, state, dice)
        self.values = game.values
        self.atlas = game.atlas
        self.areas = game.atlas.areas

    @property
    def turn(self) -> Turn:
        assert self.state.turn is not None
        return self.state.turn

    @property
    def battle(self) -> Battle:
        assert self.state.battle is not None
        return self.state.battle

    @property
    def sides(self) -> dict[str, str]:
        """The side of each power."""
        return self.game.sides[self.state.britain_joined]

    def seat(self, side: str) -> str:
        """Who decides for a side. The USA defends a neutral British Empire."""
        return USA if side == BRITAIN else side

    def rivals(self, faction: str) -> list[str]:
        return [other for other in self.state.factions if other != faction]

    def is_proxy(self, power: str) -> bool:
        return self.values.powers[power].proxy

    def camp(self, power: str) -> str:
        """The name under which a power makes enemies: a proxy can do so apart from its faction."""
        return power if self.is_proxy(power) else self.sides[power]

    def foes(self, power: str) -> frozenset[str]:
        """The powers whose blocks this power's must fight. Armed neutrals fight everyone."""
        key = self.state.wars, self.state.britain_joined, power
        if key not in self.game.enmities:
            self.game.enmities[key] = frozenset(
                other for other in self.sides if other != power and self._hostile(power, other)
            )
        return self.game.enmities[key]

    def foes_in(self, side: str, zone: str) -> set[str]:
        """The powers that any of a side's blocks in an area must fight."""
        return {foe for block in self.force(side, zone) for foe in self.foes(block.power)}

    def _hostile(self, power: str, other: str) -> bool:
        return (
            NEUTRAL in (power, other)
            or self.at_war(self.sides[power], self.sides[other])
            or self.at_war(self.camp(power), self.camp(other))
        )

    def at_war(self, one: str, other: str) -> bool:
        return pair(one, other) in self.state.wars

    def belligerent(self, faction: str) -> bool:
        return any(self.at_war(faction, rival) for rival in self.state.factions)

    def knows(self, power: str) -> tuple[str, ...]:
        """The technologies and doctrines that work for a power. Chinese blocks have none."""
        faction = self.state.factions.get(self.sides[power])
        if faction is None or self.is_proxy(power):
            return ()
        return faction.technologies + (tuple(self.values.doctrines) if power == JAPAN else ())

    def is_province(self, nation: str) -> bool:
        """A province of China is a nation and an area at once."""
        return nation in self.areas and self.areas[nation].china

    def holds(self, side: str, zone: str) -> bool:
        return zone in self.state.holder and self.sides[self.state.holder[zone]] == side

    def here(self, zone: str) -> tuple[Block, ...]:
        return self.state.blocks.get(zone, ())

    def force(self, side: str, zone: str) -> list[Block]:
        sides = self.sides
        return [block for block in self.here(zone) if sides[block.power] == side]

    def army(self, side: str) -> Iterator[tuple[str, Block]]:
        """A side's blocks, in the order of the map."""
        sides, blocks = self.sides, self.state.blocks
        for zone in self.areas:
            for block in blocks.get(zone, ()):
                if sides[block.power] == side:
                    yield zone, block

    def is_ground(self, block: Block) -> bool:
        return block.kind in self.game.ground_kinds

    def has_ground(self, side: str, zone: str) -> bool:
        return any(map(self.is_ground, self.force(side, zone)))

    def fits_ashore(self, kind: str, zone: str) -> bool:
        """Ships need a coast."""
        return bool(self.atlas.shores[zone]) or not self.values.units[kind].floats

    def disputed(self, zone: str) -> bool:
        powers = {block.power for block in self.here(zone) if not block.escaped}
        return len(powers) > 1 and any(not self.foes(power).isdisjoint(powers) for power in powers)

    def spares(self, power: str) -> Counter[str]:
        """The blocks of a power that are off the map, by type."""
        spares = Counter(self.values.powers[power].pool)
        for blocks in self.state.blocks.values():
            for block in blocks:
                if block.power == power:
                    spares[block.kind] -= 1
        return spares

    def put(self, zone: str, *blocks: Block) -> None:
        self._set(zone, [*self.here(zone), *blocks])

    def take(self, zone: str, block: Block) -> None:
        blocks = list(self.here(zone))
        blocks.remove(block)
        self._set(zone, blocks)

    def swap(self, zone: str, old: Block, new: Block) -> None:
        self.take(zone, old)
        if new.cv > 0:
            self.put(zone, new)

    def weaken(self, zone: str, block: Block, loss: int = 1) -> None:
        self.swap(zone, block, replace(block, cv=block.cv - loss))

    def alter(self, zone: str, change: Callable[[Block], Block]) -> None:
        self._set(zone, [change(block) for block in self.here(zone)])

    def _set(self, zone: str, blocks: list[Block]) -> None:
        if blocks:
            self.state.blocks[zone] = tuple(sorted(blocks))
        else:
            self.state.blocks.pop(zone, None)

    def open_phase(self, phase: str, heading: str, rule: str) -> None:
        self.state.phase = phase
        for record in self.state.factions.values():
            record.resting = False
        self.log(heading, rule, kind="turn")

    def name(self, thing: str) -> str:
        """The name of a faction, power, minor, area or technology."""
        return self.game.names[thing]

    def flag(self, side: str) -> str:
        """The power whose colour stands for a side."""
        faction = self.values.factions.get(side)
        return faction.power if faction else side

    def type_name(self, power: str, kind: str) -> str:
        return "SNLF" if (power, kind) == (JAPAN, "marines") else self.values.units[kind].name

    def label(self, block: Block) -> str:
        """As in "Japanese Fleet 3"."""
        adjective = self.values.powers[block.power].adjective
        return f"{adjective} {self.type_name(block.power, block.kind)} {block.cv}"

    def describe(self, blocks: Iterable[Block]) -> str:
        """Like blocks are counted, not repeated."""
        counts = Counter(map(self.label, blocks)).items()
        return listed(
            label if n == 1 else f"{n} \N{MULTIPLICATION SIGN} {label}" for label, n in counts
        )

    def public_label(self, block: Block) -> str:
        return self.label(block) if block.exposed else f"A block of {self.name(block.power)}"

    def announce(self, side: str, deed: str, rule: str, kind: str = "note", zone: str = "") -> None:
        """Tell everyone what a side does."""
        self.log(f"{self.name(side)} {deed}.", rule, kind=kind, nation=self.flag(side), zone=zone)

    def confide(self, side: str, deed: str, rule: str, kind: str = "note", zone: str = "") -> None:
        """Note for a side alone what it does."""
        text = f"{self.name(side)} {deed}."
        self.tell([self.seat(side)], text, rule, kind=kind, nation=self.flag(side), zone=zone)

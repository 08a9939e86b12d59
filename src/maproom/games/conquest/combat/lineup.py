"""The blocks of a battle as the numbers that the dice and the odds both read."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from maproom.games.conquest.position import Block
from maproom.games.conquest.theatre import Theatre
from maproom.odds.conquest import statement
from maproom.odds.conquest.statement import CONVOY, NAVAL, Engagement, Fighter

KAMIKAZE_FIRE = 4
SHIPS = NAVAL, CONVOY
TARGET_NAMES = ("air", "naval", "ground", "submarine", "convoy")


def battle_groups(blocks: Iterable[Block]) -> list[list[Block]]:
    """Blocks that came by the same route, the strongest group first."""
    groups: dict[tuple[str, ...], list[Block]] = {}
    for block in blocks:
        groups.setdefault(block.route, []).append(block)
    return sorted(groups.values(), key=lambda group: -sum(block.cv for block in group))


def engagement(
    play: Theatre,
    zone: str,
    attackers: Sequence[Block],
    defenders: Sequence[Block],
    grouped: bool = False,
) -> Engagement:
    """With `grouped`, the attackers join a sea battle one BattleGroup at a time."""
    sea, turn = play.areas[zone].sea, play.state.turn
    groups = battle_groups(attackers) if grouped and sea else []
    rounds = {group[0].route: number for number, group in enumerate(groups)}

    def fighters(blocks: Sequence[Block], foes: Sequence[Block]) -> tuple[Fighter, ...]:
        foe_knows = {known for power in {b.power for b in foes} for known in play.knows(power)}
        return tuple(
            _fighter(play, zone, b, foe_knows, rounds.get(b.route, 0) if blocks is attackers else 0)
            for b in blocks
        )

    victims = (*turn.surprised, turn.sneak) if turn else ()
    surprise = any(play.sides[block.power] in victims for block in defenders)
    return Engagement(fighters(attackers, defenders), fighters(defenders, attackers), sea, surprise)


def _fighter(play: Theatre, zone: str, block: Block, foe_knows: set[str], group: int) -> Fighter:
    at_home = play.holds(play.sides[block.power], zone)
    fighter = play.values.fighter(
        block.kind,
        block.cv,
        sea=play.areas[zone].sea,
        knows=play.knows(block.power),
        foe_knows=foe_knows,
        at_home=at_home,
        invading=not at_home and bool(block.came_from) and play.areas[block.came_from].sea,
        group=group,
    )
    if not block.kamikaze:
        return fighter
    power = [KAMIKAZE_FIRE if t in SHIPS else at for t, at in enumerate(fighter.firepower)]
    return replace(fighter, firepower=tuple(power))


class Lineup(NamedTuple):
    """The blocks in this round of the battle under way, by side, and their numbers."""

    blocks: tuple[list[Block], list[Block]]
    numbers: Engagement

    def classes(self, side: int) -> set[int]:
        return {fighter.hit_as for fighter in self.numbers.sides[side]}

    def has_ships(self, side: int) -> bool:
        return not self.classes(side).isdisjoint(SHIPS)

    def order(self) -> list[tuple[int, Block, Fighter]]:
        return [
            (side, self.blocks[side][index], self.numbers.sides[side][index])
            for side, index in statement.firing_order(self.numbers)
        ]


def combatants(play: Theatre, side: str) -> list[Block]:
    """A side's blocks in the battle under way, those that have yet to join it too."""
    blocks = play.force(side, play.battle.zone)
    return sorted((b for b in blocks if b.slot and not b.escaped), key=lambda block: block.slot)


def lineup(play: Theatre) -> Lineup:
    battle = play.battle
    attackers = [block for block in combatants(play, battle.attacker) if not block.waiting]
    defenders = combatants(play, battle.defender)
    return Lineup((attackers, defenders), engagement(play, battle.zone, attackers, defenders))


def is_decided(play: Theatre) -> bool:
    return not all(combatants(play, side) for side in play.battle.sides)

"""Who answers for a side in a battle, and how a player leaves the answers to the table."""

from collections import Counter
from collections.abc import Callable, Iterable

from maproom.engine.decisions import Routine, Share, Tally
from maproom.engine.prompts import Prompt
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.losses import TO_THE_END
from maproom.systems.zone_war.units import Unit


def spokesman(war: War, units: Iterable[Unit]) -> str:
    """Of nations that fight together, the one with the most there chooses. "" if none is played."""
    seats = Counter(filter(None, (war.seat(unit.nation) for unit in units)))
    seat = max(seats, key=seats.__getitem__, default="")
    return "" if war.state.battle and seat in war.state.battle.automatic else seat


def routine(war: War, kind: str, at_stake: Iterable[Unit], **ways: Tally) -> Routine:
    """What a standing order needs to know."""
    stake = sum(war.atlas.prices.get(unit.kind, 0) for unit in at_stake)
    return Routine(kind, stake, {way: Share(counts) for way, counts in ways.items()})


def fight_to_the_end(war: War, prompt: Prompt, usual: Callable[[], object]) -> Prompt:
    """Add the button that gives the usual answer to this and the rest of a battle's questions."""

    def press() -> None:
        war.battle.automatic += (prompt.decision.seat,)
        usual()

    return prompt.button(TO_THE_END, press) if war.state.battle else prompt

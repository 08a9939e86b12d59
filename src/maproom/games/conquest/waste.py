"""What a faction would waste by ending a phase."""

from maproom.engine.decisions import Caution, Cautions, warn
from maproom.engine.wording import counted, listed
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.values import SOVIETS
from maproom.systems.capitals import empty_capital

UNSPENT = Caution("Unspent production", "You have {left} production left. It cannot be saved.")


def after_movement(play: Theatre, *, can_move: bool) -> Cautions:
    turn = play.turn
    idle_war = (turn.surprised or turn.sneak) and not turn.begun
    surprise = "You have gone to war and not attacked. Surprise lasts only this turn."
    return (
        *warn("Unused surprise", surprise if idle_war else ""),
        *(_unused_commands(play) if can_move else ()),
        *_empty_capitals(play),
    )


def _unused_commands(play: Theatre) -> Cautions:
    """Only if most are unused. The Soviets' go to recruit partisans."""
    turn = play.turn
    used = sum(bool(block.route) for _, block in play.army(turn.faction))
    if turn.commands <= used or turn.faction == SOVIETS:
        return ()
    text = f"You have {counted(turn.commands, 'command')} left, which cannot be saved."
    return warn("Unused commands", text)


def _empty_capitals(play: Theatre) -> Cautions:
    """Those whose last troops have just left."""
    faction = play.turn.faction
    troops = [(zone, block) for zone, block in play.army(faction) if play.is_ground(block)]
    left = {block.route[0] for _, block in troops if block.route} - {zone for zone, _ in troops}
    exposed = [z for z in play.atlas.capitals if z in left and play.holds(faction, z)]
    return empty_capital(listed(map(play.name, exposed))) if exposed else ()

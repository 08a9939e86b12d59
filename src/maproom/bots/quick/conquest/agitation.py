"""Where a command is well spent on raising Militia from partisans, insurgents or a card."""

from maproom.bots.quick.conquest.outlook import Outlook
from maproom.engine.decisions import Option
from maproom.games.conquest.partisans import UPRISING_CV
from maproom.games.conquest.position import Block

LEAST_WORTH = 1.0


def best_rising(outlook: Outlook, decision: str, options: tuple[Option, ...]) -> str | None:
    rated = [(_worth(outlook, decision, option), option.id) for option in options]
    worth, choice = max(rated)
    return choice if worth >= LEAST_WORTH else None


def _worth(outlook: Outlook, decision: str, option: Option) -> float:
    play, zone, power = outlook.play, option.zone, option.nation
    partisans = play.state.partisans.get(zone, 0)
    cv = {"uprising": UPRISING_CV, "insurrection": 1}.get(
        decision, min(partisans, play.turn.commands)
    )
    grows = 0.1 if decision == "militarize" and not option.id.endswith(":0") else 0
    if play.disputed(zone) and play.force(outlook.faction, zone):
        return 3 + grows
    if play.holds(outlook.faction, zone):
        # The last partisan keeps a province restive, and so recruiting.
        spare = decision == "uprising" or (decision == "militarize" and partisans > 1)
        unguarded = not play.here(zone) and outlook.menace(zone) >= 1
        return (2 if spare or unguarded else 0) + grows
    advantage = outlook.advantage([Block(power, "militia", cv)], zone)
    return outlook.prize(power, zone) if advantage >= 1.1 else 0

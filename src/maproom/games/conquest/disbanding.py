"""Taking one's own blocks off the map, so that they can be built elsewhere."""

from collections.abc import Iterator

from maproom.engine.decisions import Option, warn
from maproom.engine.prompts import Ask, Prompt
from maproom.games.conquest.pieces import piece_id
from maproom.games.conquest.position import Block
from maproom.games.conquest.theatre import Theatre


def disbanding(play: Theatre, faction: str) -> Iterator[Prompt]:
    def permanent(zone: str, block: Block) -> bool:
        own = block.power == play.areas[zone].nation
        return own and block.kind == "fortress" and zone in play.values.permanent_forts

    blocks = {
        f"{zone}:{piece_id(block)}": (zone, block)
        for zone, block in play.army(faction)
        if not block.route and not permanent(zone, block)
    }

    def disband(choice: str) -> None:
        zone, block = blocks[choice]
        play.take(zone, block)
        deed = f"disbands a block in {play.name(zone)}"
        play.announce(faction, deed, "CC-disbanding", "loss", zone)

    options = [
        Option(
            key,
            play.label(block),
            play.name(zone),
            icon=block.kind,
            nation=block.power,
            confirm=warn("Giving up your own pieces", "The block and all its CV are lost."),
        )
        for key, (zone, block) in blocks.items()
    ]
    if options:
        hint = "It goes back to your pool, to be built again as a cadre. It costs no command."
        rule = "CNC-rising-sun-3" if play.values.permanent_forts else "CC-disbanding"
        yield Ask(faction, "disband", "Disband a block", rule, hint).choose(options, disband)

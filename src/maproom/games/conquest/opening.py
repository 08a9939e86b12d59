"""The opening position, and the secret choice of each faction's cadres."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from maproom.engine.decisions import Counts, Item, Limit, Tally
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.games.conquest import cards
from maproom.games.conquest.atlas import Atlas
from maproom.games.conquest.position import Block, Faction, Position
from maproom.games.conquest.supply import is_snlf_garrison
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.values import NEUTRAL, Values
from maproom.games.conquest.year import NewYear


def opening_position(values: Values, atlas: Atlas) -> Position:
    factions = {
        name: Faction(faction.ind, faction.loyalty)
        for name, faction in values.factions.items()
        if name not in values.absent
    }
    holder, blocks = {}, {}
    for zone in atlas.land:
        nation = atlas.areas[zone].nation
        holder[zone] = nation if nation in values.powers else NEUTRAL
        cadres = ("fortress",) if zone in values.permanent_forts else values.cadres.get(zone, ())
        force = [(kind, 1) for kind in cadres]
        force += [(kind, cv) for kind, cv in values.forces.get(zone, {}).items() if cv]
        if force:
            blocks[zone] = tuple(sorted(Block(nation, kind, cv) for kind, cv in force))
    return Position(
        steps=[NewYear(), ChooseCadres(tuple(factions)), OpeningHands()],
        phase="New Year",
        order=tuple(factions),
        factions=factions,
        blocks=blocks,
        holder=holder,
        chits=tuple(vp for vp, count in enumerate(values.numbers.dividends) for _ in range(count)),
    )


class OpeningHands(Step, tag="cnc.opening-hands"):
    def run(self, play: Theatre) -> None:
        cards.reshuffle(play)
        for faction in play.state.factions:
            count = play.values.factions[faction].cards
            cards.draw(play, faction, cards.ACTION, count, "CNC-setup-5")


class ChooseCadres(Step, tag="cnc.choose-cadres"):
    """All factions choose at once. The suggested cadres stand on the map until they have."""

    factions: tuple[str, ...]

    def ask(self, play: Theatre) -> Iterator[Prompt]:
        hint = (
            "Choose the type of each 1 CV block; rivals will see only its colour. The suggested "
            "set-up is a sound one for a first game."
        )
        for faction in self.factions:
            ask = Ask(faction, "setup", "Set up in secret", "CC-setup", hint)
            yield ask.counts(_form(play, faction), partial(self._place, play, faction))

    def _place(self, play: Theatre, faction: str, counts: Tally) -> None:
        self.factions = tuple(other for other in self.factions if other != faction)
        for zone, kinds in _cadres(play, faction).items():
            for kind in kinds:
                play.take(zone, Block(play.areas[zone].nation, kind, 1))
        for key, count in counts.items():
            zone, kind = key.split(":")
            play.put(zone, *[Block(play.areas[zone].nation, kind, 1)] * count)
        play.announce(faction, "has set up", "CC-setup")


def _cadres(play: Theatre, faction: str) -> dict[str, tuple[str, ...]]:
    values = play.values
    return {
        zone: kinds
        for zone, kinds in values.cadres.items()
        if zone in play.areas
        and zone not in values.permanent_forts
        and values.powers[play.areas[zone].nation].faction == faction
    }


def _form(play: Theatre, faction: str) -> Counts:
    items, limits, suggested = [], [], Counter[str]()
    pools: dict[tuple[str, str], Tally] = {}
    for zone, kinds in _cadres(play, faction).items():
        area, weights = play.areas[zone], {}
        suggested.update(f"{zone}:{kind}" for kind in kinds)
        for kind in play.values.powers[area.nation].pool:
            if play.fits_ashore(kind, zone):
                single = kind == "fortress" or is_snlf_garrison(play, area.nation, kind, zone)
                key, label = f"{zone}:{kind}", play.type_name(area.nation, kind)
                most = 1 if single else len(kinds)
                items.append(Item(key, label, most, kind, area.nation, group=area.name, zone=zone))
                weights[key] = pools.setdefault((area.nation, kind), {})[key] = 1
        limits.append(Limit(f"Blocks in {area.name}", weights, len(kinds), len(kinds), shown=False))
    spares = {power: play.spares(power) for power in {power for power, _ in pools}}
    for (power, kind), weights in pools.items():
        most = spares[power][kind] + sum(suggested[key] for key in weights)
        limits.append(Limit(f"{play.type_name(power, kind)} blocks", weights, most, shown=False))
    return Counts(tuple(items), tuple(limits), dict(suggested), "Set up")

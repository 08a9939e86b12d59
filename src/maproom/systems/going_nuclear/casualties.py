"""Losses to an attack that nobody can answer."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Counts, Item, Limit, Tally
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.engine.wording import counted
from maproom.systems.going_nuclear.theatre import Theatre, theatre_of
from maproom.systems.going_nuclear.values import Dice
from maproom.systems.zone_war.stacks import pick_up, stack_up, tally
from maproom.systems.zone_war.units import Unit


def attack_units(
    theatre: Theatre, zone: str, nation: str, dice: Dice, rule: str, weapon: str = "The blast"
) -> None:
    play = theatre.play
    roll = play.roll(dice.sides, dice.count, at=dice.hits_on, label=weapon, nation=nation)
    text = f"{weapon} scores {counted(roll.hits, 'hit')} on the forces in {theatre.place(zone)}."
    play.log(text, rule, kind="dice", nation=nation, zone=zone, rolls=(roll,))
    if roll.hits:
        play.then(Casualties(zone, nation, roll.hits, rule))


def carpet_bomb(theatre: Theatre, zone: str, nation: str, bombers: int, *, heavy: bool) -> None:
    """The one round of the bombers that have come through interceptors and AA units."""
    each = theatre.values.carpet["heavy" if heavy else "ordinary"]
    dice = Dice(each.count * bombers, each.sides, each.hits_on)
    attack_units(theatre, zone, nation, dice, theatre.values.cite("GN-7.3a"), "Carpet bombing")


class Casualties(Step, tag="gn.casualties"):
    """The defender with the most units there picks for all. If nobody plays it, the cheapest go."""

    zone: str
    attacker: str
    hits: int
    rule: str

    def _exposed(self, theatre: Theatre) -> list[Unit]:
        units = theatre.exposed(self.zone, self.attacker)
        return sorted(units, key=lambda unit: theatre.likeness(unit).price)

    def ask(self, play: object) -> Iterable[Prompt]:
        theatre = theatre_of(play)
        units = self._exposed(theatre)
        seats = Counter(filter(None, (theatre.seat(unit.nation) for unit in units)))
        if not seats or self.hits >= len(units):
            return
        stacks = stack_up(units)
        looks = {id: theatre.likeness(stack[0]) for id, stack in stacks.items()}
        items = tuple(
            Item(id, looks[id].label, len(stack), looks[id].icon, stack[0].nation)
            for id, stack in stacks.items()
        )
        limit = Limit("Hits", dict.fromkeys(stacks, 1), self.hits, self.hits)
        form = Counts(items, (limit,), tally(stacks, units[: self.hits]), "Confirm losses")
        title = f"Take {counted(self.hits, 'hit')} from an atomic bomb"
        hint, seat = f"Choose your losses in {theatre.place(self.zone)}.", seats.most_common()[0][0]
        ask = Ask(seat, "blast-losses", title, self.rule, hint=hint, zone=self.zone)
        yield ask.counts(form, partial(self._lose, theatre, stacks))

    def _lose(self, theatre: Theatre, stacks: dict[str, list[Unit]], counts: Tally) -> None:
        theatre.play.end(self)
        theatre.destroy(self.zone, pick_up(stacks, counts), self.rule)

    def run(self, play: object) -> None:
        theatre = theatre_of(play)
        theatre.destroy(self.zone, self._exposed(theatre)[: self.hits], self.rule)

"""Where a bomb may fall, and what it does."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.errors import Bar
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.systems.going_nuclear.casualties import attack_units
from maproom.systems.going_nuclear.radiation import Radiation
from maproom.systems.going_nuclear.theatre import Structure, Theatre, theatre_of

UNITS = "units"


def target_bar(theatre: Theatre, nation: str, zone: str, *, troops: bool) -> Bar | None:
    """`troops` says whether friendly ground forces, partisans aside, are in it or attacking it."""
    place = theatre.place(zone)
    if not theatre.at_war(nation, theatre.holder(zone)):
        return Bar(f"A bomb falls only on enemy land, and {place} is not.", "GN-3.1a")
    if troops:
        return Bar(f"Friendly ground forces are in {place}.", "GN-3.1b")
    if theatre.side(nation).lower() == "allies":
        foes = (each for each in theatre.majors() if theatre.at_war(nation, each))
        if not any(zone in theatre.home(foe) for foe in foes):
            reason = f"The Allies bomb only an enemy's home country, and {place} is not in one."
            return Bar(reason, "GN-3.6a")
    return None


def announce(theatre: Theatre, zone: str, nation: str, rule: str) -> None:
    text = f"{theatre.name(nation)} drops an atomic bomb on {theatre.place(zone)}."
    theatre.play.log(text, rule, kind="news", nation=nation, zone=zone)


class Detonate(Step, tag="gn.detonate"):
    """A bomber has come through with its bomb, which has one effect of the attacker's choice."""

    zone: str
    nation: str

    def ask(self, play: object) -> Iterable[Prompt]:
        theatre = theatre_of(play)
        blast, wreck = theatre.values.blast, theatre.values.factory_blast
        structures = {each.id: each for each in theatre.structures(self.zone)}
        damage = f"{wreck.count} D{wreck.sides} of damage"
        options = [
            Option(id, each.name, damage if each.factory else "Destroyed outright", icon=each.icon)
            for id, each in structures.items()
        ]
        if units := theatre.exposed(self.zone, self.nation):
            detail = f"{blast.count} D{blast.sides}, each hitting on {blast.hits_on} or less"
            options.insert(0, Option(UNITS, f"The forces there: {len(units)}", detail, icon="army"))
        if options:
            title = f"Aim the atomic bomb in {theatre.place(self.zone)}"
            hint = "It has one of these effects, and leaves radiation."
            ask = Ask(theatre.seat(self.nation), "ground-zero", title, "GN-3.1a", hint, self.zone)
            yield ask.choose(options, partial(self._aim, theatre, structures))

    def _aim(self, theatre: Theatre, structures: dict[str, Structure], aim: str) -> None:
        play, values, zone = theatre.play, theatre.values, self.zone
        play.end(self)
        self.run(play)
        if aim == UNITS:
            attack_units(theatre, zone, self.nation, values.blast, values.cite("GN-3.2"))
        elif structures[aim].factory:
            self._wreck(theatre, structures[aim])
        else:
            theatre.raze(zone, structures[aim])
            text = f"{structures[aim].name}, {theatre.place(zone)}: destroyed."
            play.log(text, "GN-3.4", kind="loss", nation=theatre.holder(zone), zone=zone)

    def _wreck(self, theatre: Theatre, factory: Structure) -> None:
        dice, rule = theatre.values.factory_blast, theatre.values.cite("GN-3.3")
        roll = theatre.play.roll(dice.sides, dice.count, label="Damage", nation=self.nation)
        text = f"{factory.name}, {theatre.place(self.zone)}: {roll.total} damage from the blast."
        theatre.play.log(text, rule, kind="dice", nation=self.nation, zone=self.zone, rolls=(roll,))
        theatre.damage(self.zone, factory, roll.total, rule)

    def run(self, play: object) -> None:
        theatre = theatre_of(play)
        announce(theatre, self.zone, self.nation, "GN-3.1a")
        theatre.state.edit(Radiation).blasts.append(self.zone)

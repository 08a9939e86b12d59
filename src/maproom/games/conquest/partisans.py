"""Partisans and insurgents: planting them, raising Militia from them, and recruiting."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from maproom.engine.decisions import Option, Zones
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.engine.wording import counted, listed
from maproom.games.conquest import aggression
from maproom.games.conquest.cards import discard, face
from maproom.games.conquest.position import Block, Secret
from maproom.games.conquest.routes import FRIENDLY, Survey
from maproom.games.conquest.technology import lock_away, unlock
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.uses import Use, one_use
from maproom.games.conquest.values import NATIONALISTS, REDS, SOVIETS, USA
from maproom.odds.conquest.statement import SIDES

UPRISING_CV = 2


def add_partisans(play: Theatre, zone: str, count: int) -> None:
    partisans = play.state.partisans
    partisans[zone] = partisans.get(zone, 0) + count
    if partisans[zone] <= 0:
        del partisans[zone]


def provinces_on(play: Theatre, card_id: str) -> list[str]:
    card = play.values.actions.get(card_id)
    return [zone for zone in card.targets if zone in play.atlas.provinces] if card else []


def partisan_uses(play: Theatre, faction: str, card: str) -> Iterator[Use]:
    if faction != SOVIETS:
        return
    actions = play.values.actions
    for zone in provinces_on(play, card):
        name = play.name(zone)
        detail = "A command can later turn it into 1 CV of Militia."
        option = Option(f"plant:{zone}", f"Plant a partisan in {name}", detail, zone)
        yield Use(option, partial(_plant, play, card, zone))
        for other in play.state.factions[faction].hand:
            matches = other != card and zone in provinces_on(play, other)
            if matches and not (actions[card].wild or actions[other].wild):
                detail = f"They rise as a 2 CV Militia. With the card {face(play, other).title}."
                option = Option(f"insurgents:{zone}:{other}", f"Hide insurgents in {name}", detail)
                secret = Secret(zone, (other, card))
                what = f"insurgents of {name}"
                yield Use(option, partial(lock_away, play, faction, secret, what))


def _plant(play: Theatre, card: str, zone: str) -> None:
    discard(play, SOVIETS, card)
    add_partisans(play, zone, 1)
    rule = "CNC-partisan-2" if play.values.actions[card].wild else "CNC-partisan-1"
    play.announce(SOVIETS, f"plants a partisan in {play.name(zone)}", rule, "place", zone)


def risings(play: Theatre, faction: str) -> Iterator[Prompt]:
    """The ways in which a command can raise Militia."""
    if faction == SOVIETS:
        hint = (
            "For 1 command, a partisan becomes a new Militia or adds 1 CV to one in its province."
        )
        ask = Ask(faction, "militarize", "Arm a partisan", "CNC-partisan-5", hint)
        yield from _if_any(ask, _militarizations(play))
        hint = "For 1 command, a pair in your Vault becomes a 2 CV Militia in its province."
        ask = Ask(faction, "uprising", "Raise insurgents", "CNC-partisan-4", hint)
        yield from _if_any(ask, _uprisings(play))
    elif faction == USA and play.values.united_china:
        hint = (
            "For 1 command and a province's card, a 1 CV Militia appears there, even behind lines."
        )
        ask = Ask(faction, "insurrection", "Start an insurrection", "CNC-rising-sun-8", hint)
        yield from _if_any(ask, _insurrections(play))


def _if_any(ask: Ask, uses: Iterator[Use]) -> Iterator[Prompt]:
    if found := list(uses):
        yield one_use(ask, found)


def _can_rise(play: Theatre, power: str, zone: str) -> bool:
    peaceful = Survey(play, power).ground(zone) is FRIENDLY
    return peaceful or not play.turn.emergency


def _new_militia(play: Theatre, power: str, zone: str, key: str, detail: str) -> Option:
    label = f"New Militia in {play.name(zone)}"
    return Option(key, label, detail, zone, "militia", power, aggression.warning(play, power, zone))


def _militarizations(play: Theatre) -> Iterator[Use]:
    top_cv, spare = play.values.powers[REDS].top_cv("militia"), play.spares(REDS)["militia"] > 0
    for zone, count in play.state.partisans.items():
        if not _can_rise(play, REDS, zone):
            continue
        detail = f"{counted(count, 'partisan')} there"
        for block in play.here(zone):
            if (block.power, block.kind) == (REDS, "militia") and block.cv < top_cv:
                label = f"Militia {block.cv} to {block.cv + 1} in {play.name(zone)}"
                option = Option(f"{zone}:{block.cv}", label, detail, zone, "militia", REDS)
                yield Use(option, partial(_militarize, play, zone, block))
        if spare:
            option = _new_militia(play, REDS, zone, f"{zone}:0", detail)
            yield Use(option, partial(_militarize, play, zone, None))


def _militarize(play: Theatre, zone: str, block: Block | None) -> None:
    add_partisans(play, zone, -1)
    play.announce(SOVIETS, f"arms a partisan in {play.name(zone)}", "CNC-partisan-5", "place", zone)
    if block is None:
        _raise_militia(play, REDS, zone, 1)
    else:
        _spend_command(play)
        play.swap(zone, block, replace(block, cv=block.cv + 1))


def _uprisings(play: Theatre) -> Iterator[Use]:
    def rise(zone: str) -> None:
        unlock(play, SOVIETS, zone)
        deed = f"reveals insurgents, who rise in {play.name(zone)}"
        play.announce(SOVIETS, deed, "CNC-partisan-4", "place", zone)
        _raise_militia(play, REDS, zone, UPRISING_CV)

    for zone in (secret.subject for secret in play.state.factions[SOVIETS].vault):
        if zone in play.areas and _can_rise(play, REDS, zone) and play.spares(REDS)["militia"] > 0:
            option = _new_militia(play, REDS, zone, zone, f"{UPRISING_CV} CV")
            yield Use(option, partial(rise, zone))


def _insurrections(play: Theatre) -> Iterator[Use]:
    def rise(card: str, zone: str) -> None:
        discard(play, USA, card)
        deed = f"starts an insurrection in {play.name(zone)}"
        play.announce(USA, deed, "CNC-rising-sun-8", "place", zone)
        _raise_militia(play, NATIONALISTS, zone, 1)

    hand = play.state.factions[USA].hand if play.spares(NATIONALISTS)["militia"] > 0 else ()
    for card in hand:
        for zone in provinces_on(play, card):
            if _can_rise(play, NATIONALISTS, zone):
                detail = f"Discards {face(play, card).title}"
                option = _new_militia(play, NATIONALISTS, zone, f"{zone}:{card}", detail)
                yield Use(option, partial(rise, card, zone))


def _spend_command(play: Theatre) -> None:
    play.turn.commands -= 1
    play.turn.begun = True


def _raise_militia(play: Theatre, power: str, zone: str, cv: int) -> None:
    """It cannot move this turn. In land that is not friendly it commits an aggression."""
    _spend_command(play)
    aggression.enter(play, power, zone, with_ground=True)
    play.put(zone, Block(power, "militia", cv, route=(zone,)))


class Recruiting(Step, tag="cnc.recruiting"):
    """Each unused Soviet command buys a die, up to the number of restive provinces."""

    def run(self, play: Theatre) -> None:
        dice = min(play.turn.commands, len(play.state.partisans))
        if play.turn.faction != SOVIETS or play.state.phase == "Winter" or not dice:
            return
        stirred = "propaganda" in play.state.factions[SOVIETS].technologies
        at = SIDES - 1 if stirred else SIDES
        roll = play.roll(SIDES, dice, at=at, high=True, label="Recruiting", nation=REDS)
        recruits = counted(roll.hits, "partisan") if roll.hits else "nobody"
        text = f"Red China recruits {recruits} with the unused commands."
        play.log(text, "CNC-partisan-6", kind="dice", nation=REDS, rolls=(roll,))
        if roll.hits:
            play.then(PlaceRecruits(roll.hits))


class PlaceRecruits(Step, tag="cnc.place-recruits"):
    count: int

    def ask(self, play: Theatre) -> Iterator[Prompt]:
        title = f"Place {counted(self.count, 'new partisan')}"
        hint = "Each goes to a different province that already has partisans."
        form = Zones(tuple(play.state.partisans), self.count, self.count)
        ask = Ask(SOVIETS, "recruit", title, "CNC-partisan-7", hint)
        yield ask.zones(form, partial(self._place, play))

    def _place(self, play: Theatre, zones: tuple[str, ...]) -> None:
        play.end(self)
        for zone in zones:
            add_partisans(play, zone, 1)
        deed = f"adds a partisan in {listed(map(play.name, zones))}"
        play.announce(SOVIETS, deed, "CNC-partisan-7", "place")

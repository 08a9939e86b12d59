"""Influence on neutrals: diplomacy cards, wildcards, satellites and the British Empire."""

from collections.abc import Iterator
from functools import partial

from maproom.engine.decisions import Option, warn
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.games.conquest.cards import SPECIALS, discard
from maproom.games.conquest.economy import SATELLITE, client
from maproom.games.conquest.position import Block
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.uses import Use
from maproom.games.conquest.values import BRITAIN, NEUTRAL, RUSSIA, SOVIETS, USA

STANDINGS = ("unaligned", "Associate", "Protectorate", "Satellite")
BRITISH_CAPITAL = "delhi"
WILD_IN_CHINA = 2


def seat_of_government(play: Theatre, nation: str) -> str:
    return BRITISH_CAPITAL if nation == BRITAIN else play.values.minors[nation].capital


def is_open(play: Theatre, nation: str) -> bool:
    """Whether a nation is a neutral that still listens to diplomacy."""
    state = play.state
    if nation == BRITAIN:
        return not state.britain_joined and BRITAIN not in state.armed
    minor = play.values.minors.get(nation)
    return (
        minor is not None and state.holder[minor.capital] == NEUTRAL and nation not in state.armed
    )


def neutrals(play: Theatre) -> list[str]:
    return [nation for nation in (BRITAIN, *play.values.minors) if is_open(play, nation)]


def standing(play: Theatre, nation: str) -> str:
    faction, level = play.state.influence.get(nation, ("", 0))
    if not level:
        return STANDINGS[0]
    if nation == BRITAIN and faction != USA:
        return f"{play.name(faction)} {level}, which only obstructs"
    return f"{STANDINGS[level]} of {play.name(client(play, faction, nation))}"


def sway(play: Theatre, faction: str, nation: str, rule: str, markers: int = 1) -> None:
    """Each marker removes one of a rival's if there is any, and is otherwise placed."""
    influence = play.state.influence
    for _ in range(markers):
        patron, level = influence.pop(nation, (faction, 0))
        level = min(SATELLITE, level + (1 if patron == faction else -1))
        if level:
            influence[nation] = patron, level
    deed = f"sways {play.name(nation)}: now {standing(play, nation)}"
    play.announce(faction, deed, rule, zone=seat_of_government(play, nation))
    if influence.get(nation) != (faction, SATELLITE):
        return
    if nation != BRITAIN:
        power = client(play, faction, nation)
        zones = hand_over(play, nation, power)
        play.then(*(Muster(power, zone) for zone in zones if play.atlas.muster[zone]))
    elif faction == USA:
        britain_joins(play)


def hand_over(play: Theatre, nation: str, power: str) -> list[str]:
    """Make a minor a Satellite. Returns the areas that it brings."""
    state = play.state
    state.influence.pop(nation, None)
    state.armed.pop(nation, None)
    zones = [zone for zone in play.atlas.territory[nation] if state.holder[zone] == NEUTRAL]
    state.holder.update(dict.fromkeys(zones, power))
    text = f"{play.name(nation)} joins {play.name(power)} as a Satellite."
    play.log(text, "CC-satellite", kind="news", nation=power, zone=seat_of_government(play, nation))
    return zones


def britain_joins(play: Theatre) -> None:
    state = play.state
    state.britain_joined = True
    state.influence.pop(BRITAIN, None)
    state.armed.pop(BRITAIN, None)
    state.wars = tuple(war for war in state.wars if BRITAIN not in war)
    text = "The British Empire joins the USA, which now commands its blocks."
    play.log(text, "CC-british-empire", kind="news", nation=BRITAIN)


class Muster(Step, tag="cnc.muster"):
    """A new Satellite raises one block at each of its sites."""

    power: str
    zone: str

    def ask(self, play: Theatre) -> Iterator[Prompt]:
        if play.is_proxy(self.power):
            return
        power, zone, spares = self.power, self.zone, play.spares(self.power)
        options = [
            Option(kind, play.type_name(power, kind), icon=kind, nation=power)
            for kind in play.values.units
            if spares[kind] > 0 and play.fits_ashore(kind, zone)
        ]
        if options:
            title = f"Choose the block that {play.name(zone)} raises"
            hint = f"It has up to {play.atlas.muster[zone]} CV. Rivals see only its back."
            ask = Ask(
                play.sides[power], "muster", title, "CC-satellite", hint, zone, always_ask=True
            )
            yield ask.choose(options, partial(self._choose, play))

    def _choose(self, play: Theatre, kind: str) -> None:
        play.end(self)
        garrison(play, self.power, kind, self.zone)

    def run(self, play: Theatre) -> None:
        if play.is_proxy(self.power):
            garrison(play, self.power, "militia", self.zone)


def garrison(play: Theatre, power: str, kind: str, zone: str, cv: int | None = None) -> None:
    """Place a block at the area's Muster value, or at `cv`, if the power has one to spare."""
    cv = min(play.atlas.muster[zone] if cv is None else cv, play.values.powers[power].top_cv(kind))
    if cv and play.spares(power)[kind] > 0:
        play.put(zone, Block(power, kind, cv))


def wild_targets(play: Theatre, faction: str, wild: str) -> list[str]:
    """The neutrals on which a faction may play a wildcard."""
    state, united = play.state, play.values.united_china and faction == USA

    def borders(nation: str, sides: list[str]) -> bool:
        near = [n for zone in play.atlas.territory[nation] for n in play.atlas.borders[zone]]
        if united and wild == "intimidation" and any(_in_russia(play, zone) for zone in near):
            return True
        return any(play.holds(side, zone) for zone in near for side in sides)

    def allowed(nation: str) -> bool:
        match wild:
            case "intimidation":
                return nation != BRITAIN and borders(nation, [faction])
            case "guarantee":
                return nation != BRITAIN and borders(nation, play.rivals(faction))
            case "foreign-aid":
                return state.factions[faction].ind > 0
            case "isolationism":
                return state.influence.get(nation, (faction, 0))[0] != faction
        friends = play.values.affinities
        return nation in friends[faction] or (united and nation in friends[SOVIETS])

    return list(filter(allowed, neutrals(play)))


def _in_russia(play: Theatre, zone: str) -> bool:
    return play.values.areas[zone].nation == RUSSIA


def diplomacy_uses(play: Theatre, faction: str, card_id: str) -> Iterator[Use]:
    card = play.values.actions[card_id]
    if card.wild:
        for nation in wild_targets(play, faction, card.wild):
            option = _option(play, "sway", nation, f"Sway {play.name(nation)} at once")
            yield Use(option, partial(_play_wildcard, play, faction, card_id, nation))
        return
    for nation in card.targets:
        if is_open(play, nation):
            rival = _waiting_rival(play, faction, nation)
            deed = f"Cancel the card of {play.name(rival)} on" if rival else "Court"
            option = _option(play, "court", nation, f"{deed} {play.name(nation)}")
            yield Use(option, partial(_court, play, faction, card_id, nation))


def _option(play: Theatre, verb: str, nation: str, label: str) -> Option:
    pop, res = play.atlas.wealth(nation)
    detail = f"POP {pop}, RES {res}; now {standing(play, nation)}"
    return Option(f"{verb}:{nation}", label, detail, seat_of_government(play, nation))


def _waiting_rival(play: Theatre, faction: str, nation: str) -> str | None:
    waiting = play.state.diplomacy
    return next((who for who, target in waiting if target == nation and who != faction), None)


def _court(play: Theatre, faction: str, card: str, nation: str) -> None:
    discard(play, faction, card)
    waiting, deed = list(play.state.diplomacy), f"courts {play.name(nation)}"
    if rival := _waiting_rival(play, faction, nation):
        waiting.remove((rival, nation))
        deed += f", which cancels the card of {play.name(rival)}"
    else:
        waiting.append((faction, nation))
    play.state.diplomacy = tuple(waiting)
    play.announce(faction, deed, "CC-diplomacy", zone=seat_of_government(play, nation))


def _play_wildcard(play: Theatre, faction: str, card: str, nation: str) -> None:
    wild = play.values.actions[card].wild
    discard(play, faction, card)
    play.announce(faction, f"plays {SPECIALS[wild][0]}", "CC-wildcards")
    if wild == "foreign-aid":
        play.state.factions[faction].ind -= 1
    doubled = faction == USA and play.is_province(nation)
    markers = WILD_IN_CHINA if doubled else 1
    if wild == "isolationism":
        markers = min(markers, play.state.influence[nation][1])
    sway(play, faction, nation, "CNC-china-8" if doubled else "CC-wildcards", markers)


class ResolveDiplomacy(Step, tag="cnc.resolve-diplomacy"):
    def run(self, play: Theatre) -> None:
        state = play.state
        waiting, state.diplomacy = state.diplomacy, ()
        for faction, nation in sorted(waiting, key=lambda card: state.order.index(card[0])):
            if is_open(play, nation):
                sway(play, faction, nation, "CNC-government-6")


def withdrawal(play: Theatre, faction: str) -> Iterator[Prompt]:
    def withdraw(nation: str) -> None:
        level = play.state.influence.pop(nation)[1] - 1
        if level:
            play.state.influence[nation] = faction, level
        play.announce(faction, f"withdraws 1 influence from {play.name(nation)}", "CC-diplomacy")

    warning = warn("Giving up your own pieces", "The marker is lost.")
    options = [
        Option(nation, play.name(nation), f"Now {standing(play, nation)}", confirm=warning)
        for nation, (patron, _) in play.state.influence.items()
        if patron == faction
    ]
    if options:
        hint = "Give up one of your markers. It does not use your turn."
        ask = Ask(faction, "withdraw-influence", "Withdraw influence", "CC-diplomacy", hint)
        yield ask.choose(options, withdraw)

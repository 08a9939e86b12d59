"""Entering what is not yours: declarations of war and violations of neutrals and proxies."""

from collections.abc import Iterator
from functools import partial

from maproom.engine.decisions import Cautions, Option, warn
from maproom.engine.errors import Bar
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.wording import counted, listed
from maproom.games.conquest import cards
from maproom.games.conquest.diplomacy import britain_joins, garrison, hand_over
from maproom.games.conquest.economy import PROTECTORATE, beneficiary
from maproom.games.conquest.theatre import Theatre, pair
from maproom.games.conquest.values import BRITAIN, JAPAN, NEUTRAL, RUSSIA, USA

WAR = "Starting a war"
PROXY_REACTION_CARDS = 2
BRITISH_REACTION_CARDS = 2


def declarations(play: Theatre, faction: str) -> Iterator[Prompt]:
    """What a faction may declare before it moves."""
    rivals = [rival for rival in play.rivals(faction) if not play.at_war(faction, rival)]
    if not rivals or play.turn.sneak:
        return
    penalty = play.values.factions[faction].war_penalty
    warning = f"War is for good. You lose {penalty} VP, and RES limits both sides' production."
    options = [
        Option(rival, play.name(rival), nation=play.flag(rival), confirm=warn(WAR, warning))
        for rival in rivals
    ]
    hint = "Declare before you move. This turn your blocks fire ahead of enemies of their type."
    ask = Ask(faction, "declare-war", "Declare war", "CC-war", hint)
    yield ask.choose(options, partial(declare_war, play, faction))
    if faction == JAPAN and not play.state.sneak_used:
        hint = (
            "Once a game, in place of a declaration: sail through the rival's seas, strike with "
            "Air Forces and Carriers unanswered, then declare war and fight with surprise."
        )
        ask = Ask(faction, "sneak-attack", "Sneak Attack", "CNC-sneak-attack-1", hint)
        yield ask.choose(options, partial(_begin_sneak_attack, play))


def _begin_sneak_attack(play: Theatre, rival: str) -> None:
    play.state.sneak_used, play.turn.sneak = True, rival
    deed = f"launches a Sneak Attack on {play.name(rival)}"
    play.announce(JAPAN, deed, "CNC-sneak-attack-1", "news")


def declare_war(play: Theatre, faction: str, victim: str) -> None:
    state, penalty = play.state, play.values.factions[faction].war_penalty
    state.wars += (pair(faction, victim),)
    state.factions[faction].penalty += penalty
    state.factions[victim].attacked_by += ((faction, state.year),)
    play.turn.surprised += (victim,)
    deed = f"declares war on {play.name(victim)} and loses {penalty} VP"
    play.announce(faction, deed, "CNC-usa-5" if faction == USA else "CC-war", "news")
    _rally_britain(play)


def _rally_britain(play: Theatre) -> None:
    """A violated British Empire joins once the USA is at war with all who have attacked it."""
    violators = [each for each in play.state.factions if play.at_war(BRITAIN, each)]
    if violators and all(play.at_war(USA, each) for each in violators):
        britain_joins(play)


def _may_fight(play: Theatre, power: str, other: str) -> bool:
    """Whether one power may attack another with no new declaration."""
    side = play.sides[other]
    sneaking = play.state.turn is not None and play.state.turn.sneak == side
    return (
        other in play.foes(power)
        or play.is_proxy(power)
        or play.is_proxy(other)
        or side == BRITAIN
        or sneaking
    )


def _guardian(play: Theatre, power: str, zone: str) -> str:
    """The rival power that holds or protects an area, or else its neutral holder."""
    guardian = beneficiary(play, zone, PROTECTORATE)
    is_rival = guardian != NEUTRAL and play.sides[guardian] != play.sides[power]
    return guardian if is_rival else play.state.holder[zone]


def entry_bar(play: Theatre, power: str, zone: str) -> Bar | None:
    """Why a power may not enter land that its side does not hold."""
    guardian = _guardian(play, power, zone)
    if guardian == BRITAIN and play.sides[power] == USA:
        return Bar("The British Empire is neutral until it joins you.", "CC-british-empire")
    if _may_fight(play, power, guardian):
        return None
    rival = play.name(play.sides[guardian])
    verb = "holds" if guardian == play.state.holder[zone] else "protects"
    return Bar(f"{rival} {verb} {play.name(zone)}. Declare war first, before any move.", "CC-war")


def warning(play: Theatre, power: str, zone: str) -> Cautions:
    """What entering an area would start, for the player to confirm."""
    area, state, notes = play.areas[zone], play.state, []
    if area.sea:
        return ()
    if _is_violation(play, zone):
        notes.append(f"This violates the neutrality of {play.name(area.nation)}.")
        if area.nation != BRITAIN and (cv := play.atlas.muster[zone]):
            notes.append(f"A Fortress of {cv} CV will defend {area.name}.")
        if count := _reaction_cards(play, power, area.nation):
            notes.append(
                f"Each rival draws {counted(count, 'card')}; you forfeit a Peace Dividend."
            )
    if victims := [play.name(each) for each in _new_enemies(play, power, zone)]:
        notes.append(f"This makes an enemy of {listed(victims)}.")
    if is_intrusion(play, power, zone) and not state.factions[play.sides[power]].intruded:
        notes.append("Your civil war VP will be capped by your proxy's loyalty from now on.")
    return warn(WAR, " ".join(notes))


def enter(play: Theatre, power: str, zone: str, with_ground: bool) -> None:
    """All that follows when a power's blocks are about to enter an area."""
    area, state, faction = play.areas[zone], play.state, play.sides[power]
    if area.sea:
        return
    victims = _new_enemies(play, power, zone)
    if _is_violation(play, zone):
        _violate(play, power, zone)
    elif state.holder[zone] == NEUTRAL and with_ground:
        _intervene(play, power, area.nation)
    for victim in victims:
        _make_enemies(play, power, victim)
    if not play.holds(faction, zone) and not play.is_proxy(power):
        state.factions[faction].fought = True
    if is_intrusion(play, power, zone) and not state.factions[faction].intruded:
        state.factions[faction].intruded = True
        deed = "intrudes in China, so that loyalty now caps its civil war VP"
        play.announce(faction, deed, "CNC-china-4" if power == RUSSIA else "CNC-china-6", "news")
    _rally_britain(play)


def _is_violation(play: Theatre, zone: str) -> bool:
    holder = play.sides[play.state.holder[zone]]
    return holder in (NEUTRAL, BRITAIN) and play.areas[zone].nation not in play.state.armed


def is_intrusion(play: Theatre, power: str, zone: str) -> bool:
    area = play.areas[zone]
    exempt = power == JAPAN or play.is_proxy(power) or (power == RUSSIA and area.manchuria)
    return area.china and not exempt


def _new_enemies(play: Theatre, power: str, zone: str) -> list[str]:
    """The powers that this entry would set against the entrant without a war of factions."""
    guardian = _guardian(play, power, zone)
    met = [guardian] + [
        block.power
        for block in play.here(zone)
        if play.is_proxy(block.power) or play.sides[block.power] == play.sides[guardian]
    ]
    return [
        other
        for other in dict.fromkeys(met)
        if play.sides[other] not in (play.sides[power], NEUTRAL)
        and (play.is_proxy(power) or play.is_proxy(other) or play.sides[other] == BRITAIN)
        and not play.at_war(play.camp(power), play.camp(other))
    ]


def _make_enemies(play: Theatre, power: str, victim: str) -> None:
    if play.at_war(play.camp(power), play.camp(victim)):
        return
    play.state.wars += (pair(play.camp(power), play.camp(victim)),)
    text = f"{play.name(power)} and {play.name(victim)} are now enemies."
    if play.is_proxy(power) or not play.is_proxy(victim):
        rule = "CC-british-empire" if victim == BRITAIN else "CC-proxies"
        play.log(text, rule, kind="news", nation=power)
        return
    sponsor = play.sides[victim]
    record = play.state.factions[sponsor]
    record.loyalty = min(record.loyalty + 1, play.values.numbers.most_loyalty)
    text += f" Its loyalty rises to {record.loyalty}, and its sponsor draws two cards."
    play.log(text, "CNC-aggression-4", kind="news", nation=victim)
    cards.draw(play, sponsor, cards.ACTION, PROXY_REACTION_CARDS, "CNC-aggression-4")


def _reaction_cards(play: Theatre, power: str, nation: str) -> int:
    if play.is_proxy(power):
        return 0
    if nation == BRITAIN:
        return BRITISH_REACTION_CARDS
    return 1 if play.is_province(nation) else play.atlas.muster[play.values.minors[nation].capital]


def _violate(play: Theatre, power: str, zone: str) -> None:
    state, nation = play.state, play.areas[zone].nation
    guardian, count = _guardian(play, power, zone), _reaction_cards(play, power, nation)
    rule = "CC-violation"
    if play.is_province(nation):
        rule = "CNC-aggression-2" if play.is_proxy(power) else "CNC-aggression-1"
    text = f"{play.name(power)} violates the neutrality of {play.name(nation)}."
    if count:
        text += f" Each rival draws {counted(count, 'Action card')}."
    play.log(text, rule, kind="news", nation=power, zone=zone)
    state.influence.pop(nation, None)
    state.armed[nation] = power
    if nation != BRITAIN:
        for site in play.atlas.territory[nation]:
            garrison(play, guardian, "fortress", site)
        if guardian != NEUTRAL:
            hand_over(play, nation, guardian)
    elif guardian != BRITAIN:
        britain_joins(play)
    for rival in play.rivals(play.sides[power]):
        cards.draw(play, rival, cards.ACTION, count, rule)


def _intervene(play: Theatre, power: str, nation: str) -> None:
    """An armed neutral joins an enemy of its violator that comes with ground troops."""
    if play.state.armed[nation] in play.foes(power):
        for zone in hand_over(play, nation, power):
            for fort in play.force(NEUTRAL, zone):
                play.take(zone, fort)
                garrison(play, power, "fortress", zone, fort.cv)

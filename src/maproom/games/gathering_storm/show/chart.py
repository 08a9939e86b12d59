"""The map: its zones, who holds them, and the flags and counters on them."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from maproom.engine.errors import unknown
from maproom.engine.scene import Board, Link, Marker, Overlay, Stack, ZoneInfo, ZoneScene
from maproom.engine.wording import counted, listed
from maproom.games.gathering_storm.civil_wars import war_points
from maproom.games.gathering_storm.europe import Europe
from maproom.games.gathering_storm.income import trade_partner
from maproom.games.gathering_storm.placement_limits import russia_reaches
from maproom.games.gathering_storm.state import Placement
from maproom.games.gathering_storm.values import Values

NEUTRAL = "neutral"
REGIONS = {
    "rhineland": "Rhineland",
    "east-prussia": "East Prussia",
    "sudetenland": "Sudetenland",
    "danzig": "Danzig",
    "eastern-poland": "Eastern Poland",
    "croatia": "Croatia",
    "ethiopia": "Ethiopia",
}
PART_OF = {
    "sudetenland": "czechoslovakia",
    "danzig": "poland",
    "eastern-poland": "poland",
    "croatia": "yugoslavia",
}
OVERLAYS = (Link("trade", "Trade pacts"), Link("russia", "Russia's diplomatic reach"))


def board(values: Values) -> Board:
    zones = {name: ZoneInfo(power.name) for name, power in values.powers.items()}
    for name, minor in values.minors.items():
        armies = listed(values.powers[power].name for power in minor.military)
        notes = [f"Open to military counters from {armies}"] * bool(minor.military)
        notes += ["Borders Russia"] * minor.borders_russia
        zones[name] = ZoneInfo(minor.name, notes=(*notes, *_as_target(values, name)))
    for name, title in REGIONS.items():
        notes = [f"Part of {values.minors[PART_OF[name]].name}"] if name in PART_OF else []
        notes += ["An inset: it lies far to the south"] * (name == "ethiopia")
        zones[name] = ZoneInfo(title, notes=(*notes, *_as_target(values, name)))
    zones["sea"] = ZoneInfo("", sea=True)
    near = {
        zone: tuple(each for each in values.borders.get(zone, ()) if each != "sea")
        for zone in zones
    }
    zones = {zone: replace(info, neighbours=near[zone]) for zone, info in zones.items()}
    return Board("europe", zones)


def _as_target(values: Values, zone: str) -> Iterator[str]:
    if aim := values.aggressions.get(zone):
        worth = counted(aim.points, "victory point")
        yield f"{values.powers[aim.by].adjective} target: resistance {aim.resistance}, {worth}"


def zones(play: Europe) -> dict[str, ZoneScene]:
    state = play.state
    fought_over = {*state.civil_wars, *(e.aggression for e in (state.crisis, state.conquest) if e)}
    return {
        zone: ZoneScene(
            holders=(_holder(play, zone),),
            patron=_patron(play, zone),
            stacks=tuple(forces(play, zone) if zone in play.powers else _tokens(play, zone)),
            markers=tuple(_markers(play, zone)),
            contested=zone in fought_over,
        )
        for zone in (*play.powers, *play.values.minors, *REGIONS)
    }


def _holder(play: Europe, zone: str) -> str:
    state = play.state
    if zone in play.powers or zone == "east-prussia":
        return zone if zone in play.powers else "germany"
    if PART_OF.get(zone, zone) == "poland" and state.poland != "free":
        if zone == "eastern-poland" and state.poland != "satellite":
            return "russia"
        return NEUTRAL if zone == "poland" and state.poland == "neutral" else "germany"
    target = "yugoslavia" if zone == "croatia" else zone
    return play.values.aggressions[target].by if target in state.taken else NEUTRAL


def _patron(play: Europe, zone: str) -> str:
    if _holder(play, zone) != NEUTRAL or zone == "ethiopia":
        return ""
    return "germany" if zone == "rhineland" else trade_partner(play, PART_OF.get(zone, zone))


def forces(play: Europe, power: str) -> Iterator[Stack]:
    nation = play.powers[power]
    for unit, values in play.values.units.items():
        if nation.active[unit]:
            yield Stack(power, values.icon, f"Active {values.name}", nation.active[unit])
    if nation.fleet >= 1:
        yield Stack(power, "battleship", f"Fleet of {nation.fleet:g} points", int(nation.fleet))
    yield from _tokens(play, power)


def _tokens(play: Europe, zone: str) -> Iterator[Stack]:
    for owner, count in Counter(play.state.flags.get(zone, ())).items():
        yield Stack(owner, "flag", f"{play.adjective(owner)} flag", count)
    yield from (_counter(each) for each in play.state.placements if each.target == zone)


def _counter(counter: Placement) -> Stack:
    if counter.kind == "military":
        return Stack(counter.power, "swords", "Military counter")
    if counter.kind == "anti-comintern":
        return Stack(counter.power, "star", "Anti-Comintern counter")
    known = counter.face == "up" or counter.value
    label = f"Diplomatic counter of {counter.value}" if known else "Diplomatic counter, face down"
    return Stack(counter.power, "diplomat", label, block=True, strength=counter.value)


def _markers(play: Europe, zone: str) -> Iterator[Marker]:
    state = play.state
    if zone in state.civil_wars:
        points = [f"{play.name(side)} {n}" for side, n in war_points(play, zone).items()]
        goal = play.values.civil_wars.points[zone]
        yield Marker("flame", f"Civil war to {goal} points: {', '.join(points) or 'none yet'}")
    if zone == state.dispute:
        yield Marker("diplomat", "Dispute")
    if state.crisis and zone == state.crisis.aggression:
        yield Marker("crisis", "Crisis")
    if state.conquest and zone == state.conquest.aggression:
        yield Marker("crisis", "Italian conquest under way", "italy", str(state.conquest.left))
    for ring in state.rings:
        if ring.target == zone:
            label = "Active spy ring" if ring.active_in == state.round else "Spy ring"
            yield Marker("spy", label, ring.owner)
    if zone in state.flags and zone not in play.powers and (partner := trade_partner(play, zone)):
        yield Marker("coin", f"{play.adjective(partner)} trade pact", partner)


def overlay(play: Europe, overlay_id: str) -> Overlay:
    colours = {name: power.colour for name, power in play.values.powers.items()}
    places = [place for place in play.state.flags if place not in play.powers]
    if overlay_id == "trade":
        tints = {place: colours[p] for place in places if (p := trade_partner(play, place))}
        return Overlay(tints, legend={play.name(p): colour for p, colour in colours.items()})
    if overlay_id == "russia":
        reached = [minor for minor in play.open_minors() if russia_reaches(play, minor)]
        tints = dict.fromkeys(reached, colours["russia"])
        return Overlay(tints, legend={"Open to Russian counters": colours["russia"]})
    raise unknown("overlay", overlay_id, (link.id for link in OVERLAYS))

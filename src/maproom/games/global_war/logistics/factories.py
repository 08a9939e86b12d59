"""Factories that move by rail."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Go, Item, Move, Route, Tally
from maproom.engine.errors import RefusedError
from maproom.engine.prompts import Prompt
from maproom.engine.wording import capitalised, counted
from maproom.games.global_war.economy.facilities import built_or_building
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.logistics.rail import journeys, rail_left, spend_rail
from maproom.games.global_war.state import NON_COMBAT_MOVEMENT, Facility
from maproom.games.global_war.war import War

RULES = Hooks()

RULE = "GW-move-factory"


def _may_move_at_home(war: War, nation: str) -> bool:
    at_war = nation == "ussr" and war.relations.fights_a_major(nation)
    return at_war or war.has(nation, "logistics")


def _may_export(war: War, nation: str, factory: Facility) -> bool:
    allowed = war.perk(nation, "export-factory") > war.used("export-factory")
    return allowed and factory.kind == "minor-factory"


def _fare(factory: Facility) -> int:
    return 2 if factory.kind == "major-factory" else 1


@RULES.orders
def factory_order(war: War, nation: str) -> Iterable[Prompt]:
    if war.state.phase != NON_COMBAT_MOVEMENT:
        return
    at_home = _may_move_at_home(war, nation)
    if not at_home and not war.perk(nation, "export-factory"):
        return
    left = rail_left(war)
    movable = {
        zone: factory
        for zone in war.map.home(nation)
        if war.owner(zone) == nation and zone not in war.state.taken
        for factory in war.working(zone, "factory")
        if left.get(war.data.zones[zone].region, 0) >= _fare(factory)
        if not war.used(f"railed:{factory.id}") and (at_home or _may_export(war, nation, factory))
    }
    sources: dict[str, tuple[Item, ...]] = {
        zone: (Item(each.kind, capitalised(war.data.facilities[each.kind].name), 1, each.kind),)
        for zone, each in movable.items()
    }
    if sources:
        hint = "It takes 1 rail point, or 2 for a major factory, and builds nothing this turn."
        id, title = "move-factory", "Move a factory by rail"
        if nation != war.leader:
            id, title = f"{id}:{nation}", f"{title}: {war.name(nation)}"
        ask = war.ask(nation, id, title, RULE, hint)
        routes = partial(_routes, war, nation, movable)
        yield ask.move(Move(sources), routes, partial(_move, war, nation, movable))


def _has_a_factory(war: War, zone: str) -> bool:
    types = war.data.facilities
    return any(types[each.kind].group == "factory" for each in built_or_building(war, zone))


def _routes(
    war: War, nation: str, movable: dict[str, Facility], origin: str, pieces: Tally
) -> dict[str, Route]:
    factory, home = movable[origin], war.map.home(nation)
    abroad, at_home = _may_export(war, nation, factory), _may_move_at_home(war, nation)

    def admits(here: str, there: str) -> bool:
        held = war.owner(there) == nation and there not in war.state.taken
        return held and (abroad or there in home)

    return {
        to: Route(path, pieces, note=counted(_fare(factory), "rail point"))
        for to, path in journeys(war, origin, admits, _fare(factory)).items()
        if (at_home or to not in home) and not _has_a_factory(war, to)
    }


def _move(war: War, nation: str, movable: dict[str, Facility], go: Go) -> None:
    factory = movable[go.origin]
    route = _routes(war, nation, movable, go.origin, go.pieces).get(go.to)
    if route is None:
        reason = "A factory goes by rail to a zone of your home country that has none."
        raise RefusedError(reason, RULE)
    war.refit(go.origin, factory, None)
    war.refit(go.to, None, factory)
    spend_rail(war, route.path, _fare(factory))
    war.use(f"railed:{factory.id}")
    war.use("export-factory", int(go.to not in war.map.home(nation)))
    text = f"{war.name(nation)} moves its {war.data.facilities[factory.kind].name}"
    text += f" from {war.place(go.origin)} to {war.place(go.to)}."
    war.log(text, RULE, kind="move", nation=nation, zone=go.to, path=route.path)


@RULES.output
def idle_on_arrival(war: War, zone: str, facility: Facility, most: int) -> int:
    return 0 if war.used(f"railed:{facility.id}") else most

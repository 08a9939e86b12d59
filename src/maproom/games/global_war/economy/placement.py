"""The Placement phase: finished works, then what waits in the tray."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Go, Item, Move, Option, Route, Tally
from maproom.engine.errors import RefusedError
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.engine.wording import capitalised, listed
from maproom.games.global_war.economy.home_guard import empty_capitals
from maproom.games.global_war.economy.product import Product, products
from maproom.games.global_war.economy.supply import supply_of
from maproom.games.global_war.economy.works import finish
from maproom.games.global_war.phase_step import PhaseStep
from maproom.games.global_war.war import War
from maproom.systems.zone_war.cautions import Capital, unplaced
from maproom.systems.zone_war.trays import Allotment, allot, tray_routes

TRAY = "new:"


class FinishWorks(Step, tag="gw.finish-works"):
    def run(self, war: War) -> None:
        war.state.supplied = tuple(supply_of(war, war.leader))
        for work in list(war.state.works):
            if work.nation in war.movers and not work.unpaid:
                finish(war, work)


class Place(PhaseStep, tag="gw.place"):
    def ask(self, war: War) -> Iterable[Prompt]:
        trays = {n: products(war, n) for n in war.movers if war.state.tray.get(n)}
        sources = {
            TRAY + nation: items
            for nation, known in trays.items()
            if (items := tuple(_items(war, nation, known)))
        }
        names = {source: f"{war.name(source.removeprefix(TRAY))}: to place" for source in sources}
        title = "Place what you bought" if sources else "End your turn"
        hint = "Choose a lit zone to place pieces there." if sources else ""
        ask = war.ask(war.leader, "place", title, "GW-place", hint)
        # Once something is placed the player ends the turn himself, so that he can still undo.
        ask.always_ask = bool(war.used("placed"))
        prompt = ask.move(
            Move(sources, names), partial(_routes, trays), partial(_place, war, trays)
        )
        warning = unplaced("wait for your next turn") if sources else ()
        end = Option("end", "End turn", confirm=warning)
        capitals = partial(empty_capitals, war, Capital.after_placing)
        yield prompt.button(end, partial(war.end, self), capitals)


def _items(war: War, nation: str, known: dict[str, Product]) -> Iterable[Item]:
    for id, count in war.state.tray[nation].items():
        if id in known and known[id].sites():
            yield Item(id, capitalised(known[id].label), count, known[id].icon, nation)


def _allot(known: dict[str, Product], pieces: Tally) -> Allotment:
    return allot(lambda id: known[id].sites(), pieces)


def _routes(trays: dict[str, dict[str, Product]], origin: str, pieces: Tally) -> dict[str, Route]:
    return tray_routes(_allot(trays[origin.removeprefix(TRAY)], pieces))


def _place(war: War, trays: dict[str, dict[str, Product]], go: Go) -> None:
    nation = go.origin.removeprefix(TRAY)
    known, tray = trays[nation], war.state.tray[nation]
    allotment = [(known[id], site) for id, site in _allot(known, go.pieces).get(go.to, [])]
    left_over = Counter(go.pieces) - Counter(product.id for product, _ in allotment)
    if id := next(iter(left_over), None):
        raise RefusedError(f"{capitalised(known[id].label)}: {known[id].nowhere}", known[id].rule)
    placed = listed(known[id].counted(n) for id, n in go.pieces.items())
    text = f"New for {war.name(nation)} in {war.place(go.to)}: {placed}."
    war.log(text, "GW-place", kind="place", nation=nation, zone=go.to)
    war.use("placed")
    for product, site in allotment:
        tray[product.id] -= 1
        if not tray[product.id]:
            del tray[product.id]
        war.use(site.allowance)
        product.place(site)

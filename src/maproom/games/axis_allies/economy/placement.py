"""Placing what was bought."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, partial

from maproom.engine.decisions import Go, Item, Move, Option, Route, Tally
from maproom.engine.errors import RefusedError
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.engine.wording import listed
from maproom.games.axis_allies.economy import sites
from maproom.games.axis_allies.economy.home_guard import empty_capitals
from maproom.games.axis_allies.economy.shops import shop_of
from maproom.games.axis_allies.hooks import Site
from maproom.games.axis_allies.movement.decks import spare_room
from maproom.games.axis_allies.movement.landing import AWAITED
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.cautions import Capital, unplaced
from maproom.systems.zone_war.trays import allot, tray_routes

RULE, TRAY = "AA-place", "new:"


def sites_for(war: War, nation: str, id: str) -> list[Site]:
    kind = war.map.kinds[id]
    for rule in war.hooks.sites:
        if (special := rule(war, nation, id)) is not None:
            return special
    if kind.site:
        return sites.building_sites(war, nation, id, kind)
    if war.state.phase.startswith("bid"):
        return sites.bid_sites(war, nation, kind)
    if kind.domain == "sea":
        slips = sites.slipways(war, nation)
        awaited = [
            s
            for s in slips
            if kind.deck and war.used(AWAITED + s.zone) and spare_room(war, war.active, s.zone) < 0
        ]
        return awaited or slips
    if war.map.nations[nation].places_anywhere:
        found = sites.levy_sites(war, nation)
    else:
        found = [
            Site(zone, f"factory:{zone}", room)
            for zone, room in sites.factories(war, nation).items()
        ]
    if kind.aa_battle and war.rules.one_aa_gun:
        found = [s for s in found if not any(war.kind(u).aa_battle for u in war.state.at(s.zone))]
    found = [site for site in found if site.zone not in kind.barred]
    return (
        found + [s for s in sites.slipways(war, nation) if _deck_room(war, s.zone, id)]
        if kind.deck_size
        else found
    )


def _deck_room(war: War, sea: str, id: str) -> int:
    """New aircraft go only on their own nation's carriers."""
    own = sum(
        war.kind(ship).deck
        for ship in war.own(sea)
        if not ship.damage and (war.rules.new_aircraft_on_old_carriers or "new" in ship.did)
    )
    return (
        max(0, min(own, spare_room(war, war.active, sea))) // war.map.kinds[id].deck_size
        if own
        else 0
    )


def _allot(war: War, nation: str, pieces: Tally) -> dict[str, list[tuple[str, Site]]]:
    allotted = allot(cache(partial(sites_for, war, nation)), pieces)
    for zone, allotment in allotted.items():
        kept, planes, guns = [], 0, 0
        for id, site in allotment:
            kind = war.map.kinds[id]
            planes += (flies := kind.domain == "air" and war.is_sea(zone))
            guns += (gun := kind.aa_battle and war.rules.one_aa_gun)
            if not (flies and planes > _deck_room(war, zone, id)) and not (gun and guns > 1):
                kept.append((id, site))
        allotted[zone] = kept
    return allotted


class Place(Step, tag="aa.place"):
    nation: str

    def ask(self, war: War) -> Iterable[Prompt]:
        nation, tray = self.nation, war.state.trays.get(self.nation)
        if not tray and not war.used(f"placed:{nation}"):
            return
        able = war.has_capital(nation)
        items = tuple(
            Item(id, war.label(id), count, war.game.icons[id], nation)
            for id, count in (tray or {}).items()
            if able and sites_for(war, nation, id)
        )
        sources = {TRAY + nation: items} if items else {}
        title = (
            f"{war.name(nation)}: place what you bought" if items else "Nothing is left to place"
        )
        ask = war.ask(
            nation, "place", title, RULE, "Click a lit zone to place pieces there." * bool(items)
        )
        # Once something is placed the player ends the turn himself, so that he can still undo.
        ask.always_ask = bool(war.used(f"placed:{nation}"))
        form = Move(sources, dict.fromkeys(sources, f"{war.name(nation)}: to place"))
        prompt = ask.move(form, partial(self._routes, war), partial(self._place, war))
        if items and war.map.notes.refund_unplaced:
            yield prompt
            return
        fate = "wait for your next turn" if war.rules.keep_unplaced else "be lost"
        warning = unplaced(fate) if items else ()
        later = war.map.sequence[war.state.cursor + 1 :]
        last = not any(p.kind == "place" and war.seat(p.nation) == war.seat(nation) for p in later)
        end = Option("end", "End turn" if last else "Done placing", confirm=warning)
        capitals = partial(empty_capitals, war, Capital.after_placing, nation)
        yield prompt.button(end, partial(self._end, war), capitals)

    def _routes(self, war: War, origin: str, pieces: Tally) -> dict[str, Route]:
        return tray_routes(_allot(war, self.nation, pieces))

    def _place(self, war: War, go: Go) -> None:
        nation, state, zone = self.nation, war.state, go.to
        allotment = _allot(war, nation, go.pieces).get(zone, [])
        for id in Counter(go.pieces) - Counter(id for id, _ in allotment):
            where = (
                "a territory of yours that allows it"
                if war.map.kinds[id].site
                else "a factory with room"
            )
            reason = f"{war.label(id)}: it is placed at {where}, held since the turn began."
            raise RefusedError(reason, RULE)
        war.use(f"placed:{nation}")
        units = []
        for id, site in allotment:
            kind = war.map.kinds[id]
            state.trays[nation] = dict(Counter(state.trays[nation]) - Counter([id]))
            war.use(site.allowance)
            units += state.add(zone, id, nation if kind.site else war.leader(nation))
            for old in [unit for unit in state.at(zone) if unit.kind == kind.replaces][:1]:
                war.use(f"old-output:{zone}", sites.output_of(war, zone, old))
                state.remove(zone, [old])
                state.change(zone, units[-1:], damage=old.damage)
        state.note(zone, units, "new")
        text = f"New for {war.name(nation)} in {war.place(zone)}: {war.describe(units)}."
        war.log(text, RULE, kind="place", nation=nation, zone=zone)
        for rule in war.hooks.placed:
            rule(war, zone, units)

    def _end(self, war: War) -> None:
        war.end(self)
        nation, tray = self.nation, war.state.trays.get(self.nation)
        if not tray or (war.rules.keep_unplaced and not war.map.notes.refund_unplaced):
            return
        prices = {product.kind: product.cost // product.count for product in shop_of(war, nation)}
        back = (
            {id: n for id, n in tray.items() if id in prices}
            if war.map.notes.refund_unplaced
            else tray
        )
        refund = (
            sum(prices[id] * n for id, n in back.items()) if war.map.notes.refund_unplaced else 0
        )
        war.state.trays[nation] = {id: n for id, n in tray.items() if id not in back}
        war.state.cash[nation] += refund
        if back:
            pieces = listed(war.count(*each) for each in back.items())
            text = f"{war.name(nation)} leave {pieces} unplaced"
            war.log(
                text + (f", and get {refund} IPC back." if refund else "."), RULE, nation=nation
            )

"""Placing what was bought."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, partial

from maproom.engine.decisions import Counts, Go, Item, Limit, Move, Option, Route, Tally
from maproom.engine.errors import RefusedError
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.engine.wording import listed
from maproom.games.axis_allies.deeds import NEW
from maproom.games.axis_allies.economy import sites
from maproom.games.axis_allies.economy.home_guard import empty_capitals
from maproom.games.axis_allies.economy.shops import shop_of
from maproom.games.axis_allies.movement.decks import spare_room
from maproom.games.axis_allies.movement.landing import AWAITED
from maproom.games.axis_allies.movement.travel import carry_out
from maproom.games.axis_allies.show.pieces import items_for
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.cautions import Capital, unplaced
from maproom.systems.zone_war.plans import PEACEFUL, Leg, Plan
from maproom.systems.zone_war.stacks import Stacks, pick_up, stack_up
from maproom.systems.zone_war.trays import Allotment, Site, allot, tray_routes
from maproom.systems.zone_war.units import Unit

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
        slipways = sites.slipways(war, nation)
        awaited = [site for site in slipways if kind.deck and _is_awaited(war, site.zone)]
        return awaited or slipways
    found = [site for site in sites.on_land(war, nation) if site.zone not in kind.barred]
    if kind.aa_battle and war.rules.one_aa_gun:
        found = [s for s in found if not any(war.kind(u).aa_battle for u in war.state.at(s.zone))]
    if kind.deck_size:
        slipways = sites.slipways(war, nation)
        found += [site for site in slipways if _deck_room(war, site.zone) >= kind.deck_size]
    return found


def _is_awaited(war: War, sea: str) -> bool:
    """Whether aircraft hover there for a carrier, which must then come to them."""
    return bool(war.used(AWAITED + sea)) and spare_room(war, war.active, sea) < 0


def _deck_room(war: War, sea: str) -> int:
    """New aircraft go only on their own nation's carriers."""
    sound = (ship for ship in war.own(sea) if not ship.damage)
    open_to_them = (s for s in sound if war.rules.new_aircraft_on_old_carriers or NEW in s.did)
    room = sum(war.kind(ship).deck for ship in open_to_them)
    return room and min(room, spare_room(war, war.active, sea))


def _allot(war: War, nation: str, pieces: Tally) -> Allotment:
    """As far as the factories allow, and then the decks and the limit on AA guns."""
    allotted = allot(cache(partial(sites_for, war, nation)), pieces)
    for zone, allotment in allotted.items():
        kept, on_deck, guns = [], 0, 0
        for id, site in allotment:
            kind = war.map.kinds[id]
            if kind.domain == "air" and war.is_sea(zone):
                on_deck += kind.deck_size
                fits = on_deck <= _deck_room(war, zone)
            elif kind.aa_battle and war.rules.one_aa_gun:
                guns += 1
                fits = guns == 1
            else:
                fits = True
            if fits:
                kept.append((id, site))
        allotted[zone] = kept
    return allotted


class Place(Step, tag="aa.place"):
    nation: str

    def ask(self, war: War) -> Iterable[Prompt]:
        nation, tray = self.nation, war.state.trays.get(self.nation, {})
        begun = bool(war.used(f"placed:{nation}"))
        if not tray and not begun:
            return
        items = tuple(
            Item(id, war.label(id), count, war.game.icons[id], nation)
            for id, count in tray.items()
            if war.has_capital(nation) and sites_for(war, nation, id)
        )
        if items:
            title = war.title(nation, "place what you bought")
            ask = war.ask(nation, "place", title, RULE, "Choose a lit zone to place pieces there.")
            form = Move({TRAY + nation: items}, {TRAY + nation: war.title(nation, "to place")})
        else:
            ask, form = war.ask(nation, "place", "Nothing is left to place", RULE), Move({})
        # Once something is placed the player ends the turn, so that it can still be undone.
        ask.always_ask = begun
        prompt = ask.move(form, partial(self._routes, war), partial(self._place, war))
        if not (items and war.map.notes.refund_unplaced):
            capitals = partial(empty_capitals, war, Capital.after_placing, nation)
            prompt.button(self._ending(war, early=bool(items)), partial(self._end, war), capitals)
        yield prompt

    def _ending(self, war: War, *, early: bool) -> Option:
        fate = "wait for your next turn" if war.rules.keep_unplaced else "be lost"
        warning = unplaced(fate) if early else ()
        later = war.map.sequence[war.state.cursor + 1 :]
        more = any(p.kind == "place" and war.seat(p.nation) == war.seat(self.nation) for p in later)
        return Option("end", "Done placing" if more else "End turn", confirm=warning)

    def _routes(self, war: War, origin: str, pieces: Tally) -> dict[str, Route]:
        return tray_routes(_allot(war, self.nation, pieces))

    def _place(self, war: War, go: Go) -> None:
        nation, state, zone = self.nation, war.state, go.to
        allotment = _allot(war, nation, go.pieces).get(zone, [])
        kinds = [id for id, _ in allotment]
        for id in Counter(go.pieces) - Counter(kinds):
            is_facility = war.map.kinds[id].site
            where = "a territory of yours that allows it" if is_facility else "a factory with room"
            reason = f"{war.label(id)}: it is placed at {where}, held since the turn began."
            raise RefusedError(reason, RULE)
        war.use(f"placed:{nation}")
        state.trays[nation] = dict(Counter(state.trays[nation]) - Counter(kinds))
        units = war.raise_units(nation, zone, kinds, RULE)
        state.note(zone, units, NEW)
        launching = []
        for unit, (_, site) in zip(units, allotment, strict=True):
            war.use(site.allowance)
            _replace_old(war, zone, unit)
            if war.kind(unit).deck and site.source:
                launching.append(site.source)
        if war.rules.fighters_board_new_carriers:
            war.then(*(BoardCarrier(factory, zone) for factory in dict.fromkeys(launching)))
        war.hooks.placed.run(war, zone, units)

    def _end(self, war: War) -> None:
        war.end(self)
        nation, tray = self.nation, war.state.trays.get(self.nation, {})
        if war.map.notes.refund_unplaced:
            prices = {each.kind: each.cost // each.count for each in shop_of(war, nation)}
        else:
            prices = {} if war.rules.keep_unplaced else dict.fromkeys(tray, 0)
        if given_up := {id: tray.pop(id) for id in list(tray) if id in prices}:
            refund = sum(prices[id] * count for id, count in given_up.items())
            war.state.cash[nation] += refund
            pieces = listed(war.count(*each) for each in given_up.items())
            ending = f", and get {refund} IPC back" if refund else ""
            war.log(f"{war.name(nation)} leave {pieces} unplaced{ending}.", RULE, nation=nation)


def _replace_old(war: War, zone: str, upgrade: Unit) -> None:
    """An upgrade keeps the damage of what it replaces, and for this turn its output."""
    replaces = war.kind(upgrade).replaces
    if old := next((unit for unit in war.state.at(zone) if unit.kind == replaces), None):
        war.use(f"old-output:{zone}", sites.output_of(war, zone, old))
        war.state.remove(zone, [old])
        war.state.change(zone, [upgrade], damage=old.damage)


class BoardCarrier(Step, tag="aa.board-carrier"):
    """Fighters at a new carrier's factory may go aboard, however far they have flown."""

    factory: str
    sea: str

    def ask(self, war: War) -> Iterable[Prompt]:
        room = _deck_room(war, self.sea)
        stacks = stack_up(u for u in war.own(self.factory) if 0 < war.kind(u).deck_size <= room)
        if stacks:
            sizes = {id: war.kind(stack[0]).deck_size for id, stack in stacks.items()}
            form = Counts(items_for(war, self.factory, stacks), (Limit("Deck room", sizes, room),))
            title = f"Move fighters from {war.place(self.factory)} onto the new carrier?"
            hint = "Choose none to keep them ashore."
            ask = war.ask(war.active, "board-carrier", title, RULE, hint, self.sea)
            yield ask.counts(form, partial(self._board, war, stacks))

    def _board(self, war: War, stacks: Stacks, counts: Tally) -> None:
        war.end(self)
        if fighters := pick_up(stacks, counts):
            path = self.factory, self.sea
            carry_out(war, Plan(PEACEFUL, path, [Leg(fighters, path, 0, RULE)]))

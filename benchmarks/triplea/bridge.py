"""Between the driver's positions and our engine's, at the boundaries of turns."""

from collections import Counter

from msgspec import Struct

from benchmarks.triplea.driver import FailedTurnError
from maproom.bots.autoplay import autoplay
from maproom.engine.dice import SeededDice
from maproom.engine.game import Setup
from maproom.engine.state import Result
from maproom.engine.table import Table
from maproom.games.axis_allies.economy.income import land_income
from maproom.games.axis_allies.game import AxisAllies
from maproom.games.axis_allies.movement.decks import spare_room
from maproom.games.axis_allies.reading import read_game
from maproom.games.axis_allies.reading.document import parse
from maproom.games.axis_allies.reading.source import Source
from maproom.games.axis_allies.scenario import scenario_of
from maproom.games.axis_allies.sequence import NextPhase
from maproom.games.axis_allies.tables import NOBODY

MOST_ACTIONS = 5000
TURN_OVER = Result(None, "The turn is over.")


class Stack(Struct, frozen=True, omit_defaults=True):
    territory: str | None
    """None for units that are bought and not placed."""
    owner: str | None
    type: str
    count: int
    hits: int = 0
    damage: int = 0


class Position(Struct):
    """As the driver reads and writes it, in TripleA's names."""

    round: int
    owners: dict[str, str | None]
    pus: dict[str, int]
    units: list[Stack]


class OneTurnDice(SeededDice):
    """A table with these stops when a turn ends. A bot's own what-ifs do not."""


def _stop_after_one_turn(war):
    if isinstance(war.dice, OneTurnDice):
        war.state.result = TURN_OVER


def open_map(xml):
    tables, _ = read_game(xml)
    return AxisAllies(scenario_of("triplea-map", tables), Setup("triplea-map"), tables)


class Bridge:
    def __init__(self, xml):
        self.game, source = open_map(xml), Source(parse(xml))
        self.game.hooks.turn_ends(_stop_after_one_turn)
        self.zone_ids, self.kind_ids = source.zones.ids, source.kinds.ids
        self.nation_ids = source.nations.ids | {None: NOBODY}
        self.zone_names, self.kind_names, self.nation_names = (
            {id: name for name, id in ids.items()}
            for ids in (self.zone_ids, self.kind_ids, self.nation_ids)
        )
        self.order = list(self.game.atlas.seats)
        self.side = {seat.id: seat.side for seat in self.game.scenario.seats}
        self.opening = self.position(self.game.start())

    def position(self, state):
        kinds, stacks = self.game.map.kinds, Counter()
        for zone, units in state.units.items():
            stacks.update((self.zone_names[zone], u.nation, u.kind, u.damage) for u in units)
        for nation, tray in state.trays.items():
            stacks.update({(None, nation, kind, 0): count for kind, count in tray.items()})
        return Position(
            state.round,
            {self.zone_names[z]: self.nation_names[owner] for z, owner in state.owners.items()},
            {self.nation_names[nation]: state.cash[nation] for nation in self.order},
            [
                Stack(
                    zone,
                    self.nation_names[nation],
                    self.kind_names[kind],
                    count,
                    **{"damage" if kinds[kind].damageable else "hits": damage},
                )
                for (zone, nation, kind, damage), count in (+stacks).items()
            ],
        )

    def state(self, position):
        state = self.game.start()
        state.round, state.units, state.last_id = position.round, {}, 0
        state.owners = {
            self.zone_ids[zone]: self.nation_ids[owner]
            for zone, owner in position.owners.items()
            if owner and self.zone_ids[zone] not in self.game.atlas.seas
        }
        state.cash |= {self.nation_ids[nation]: cash for nation, cash in position.pus.items()}
        for stack in position.units:
            nation, kind = self.nation_ids[stack.owner], self.kind_ids[stack.type]
            if stack.territory is None:
                state.trays.setdefault(nation, {})[kind] = stack.count
            else:
                zone = self.zone_ids[stack.territory]
                units = state.add(zone, kind, nation, stack.count)
                state.change(zone, units, damage=stack.hits + stack.damage)
        for sea in sorted(self.game.atlas.seas.intersection(state.units)):
            self._embark(state, sea)
        return state

    def _embark(self, state, sea):
        """As the driver does: the bulkiest first, on their own nation's transports if possible."""
        kinds = self.game.map.kinds
        rooms = {ship: kinds[ship.kind].hold for ship in state.at(sea)}
        troops = [unit for unit in state.at(sea) if kinds[unit.kind].domain == "land"]
        for unit in sorted(troops, key=lambda unit: -kinds[unit.kind].size):
            size, side = kinds[unit.kind].size, self.side[unit.nation]
            ships = [s for s, room in rooms.items() if room >= size and self.side[s.nation] == side]
            if not ships:
                raise FailedTurnError(f"no transport for {unit.kind} in {sea}")
            ship = min(ships, key=lambda ship: ship.nation != unit.nation)
            rooms[ship] -= size
            state.change(sea, [unit], aboard=ship.id)

    def war(self, position):
        return self.game.survey(self.state(position))

    def table(self, position, round, nation, dice):
        """Our engine's table, at the first decision of a nation's turn."""
        state, phases = self.state(position), enumerate(self.game.map.sequence)
        first = next(at for at, phase in phases if phase.nation == nation and not phase.rounds)
        state.round, state.cursor, state.steps = round, first - 1, [NextPhase()]
        return Table(self.game, dice, state)

    def play(self, position, round, nation, bots, seed):
        """One nation's turn in our engine: the position after it, and its events."""
        table = self.table(position, round, nation, OneTurnDice.from_number(seed))
        events = list(table.opening)
        for count, (_, outcome) in enumerate(autoplay(table, bots)):
            events += outcome.events
            if count > MOST_ACTIONS:
                raise RuntimeError(f"The turn of {nation} does not end.")
        assert table.state.result == TURN_OVER
        return self.position(table.state), events

    def doubts(self, before, after, nation):
        """All in a turn's result that our rules would not allow."""
        old, new = self.war(before), self.war(after)
        return [*_board_doubts(new), *_ledger_doubts(old, new, nation)]


def forces(war):
    """The units that can move, placed or not, counted by nation and kind."""
    counts = Counter((u.nation, u.kind) for units in war.state.units.values() for u in units)
    for nation, tray in war.state.trays.items():
        counts.update({(nation, kind): count for kind, count in tray.items()})
    return Counter({key: count for key, count in counts.items() if war.map.kinds[key[1]].move})


def value_of(war, counts, nation):
    return sum(war.atlas.prices[kind] * n for (owner, kind), n in counts.items() if owner == nation)


def _board_doubts(war):
    for zone, units in war.state.units.items():
        for nation in dict.fromkeys(unit.nation for unit in units):
            if war.is_sea(zone) and spare_room(war, nation, zone) < 0:
                yield f"aircraft of {nation} have no deck in {zone}"
            if not war.is_sea(zone) and war.owner(zone) not in war.friends(nation):
                yield f"units of {nation} stand in hostile {zone}"


def _ledger_doubts(old, new, nation):
    gained = forces(new) - forces(old)
    yield from (f"{owner} gained {kind} out of turn" for owner, kind in gained if owner != nation)
    for zone, owner in new.state.owners.items():
        if owner != old.owner(zone) and owner not in new.friends(nation):
            yield f"{zone} went to {owner} out of turn"
    plunder = 0
    for other in new.atlas.seats:
        fell = old.has_capital(other) and not new.has_capital(other)
        plunder += old.state.cash[other] * fell
        if other != nation and new.state.cash[other] != (0 if fell else old.state.cash[other]):
            yield f"the cash of {other} changed out of turn"
    left = new.state.cash[nation] - land_income(new, nation) - plunder
    if not 0 <= left <= old.state.cash[nation] - value_of(new, gained, nation):
        yield f"the cash of {nation} does not follow from its income and purchases"

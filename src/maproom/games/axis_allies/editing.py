"""What can be edited in Axis & Allies. Facilities are units here, so they are edited as units."""

from collections.abc import Iterator
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.errors import RefusedError
from maproom.engine.panels import Branch, Dial, Dials, Menu, one_of
from maproom.games.axis_allies.economy.placement import Place
from maproom.games.axis_allies.economy.purchase import Purchase
from maproom.games.axis_allies.economy.technology import Research
from maproom.games.axis_allies.movement.phase import MoveUnits
from maproom.games.axis_allies.movement.shipping import room_in
from maproom.games.axis_allies.sequence import NextPhase
from maproom.games.axis_allies.state import COMBAT_MOVE, Position
from maproom.games.axis_allies.tables import NOBODY
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.editing import Piece, ZoneEditor
from maproom.systems.zone_war.units import Unit

MOST_ROUNDS = 40
GROUPS = {"sea": "Ships", "land": "Land units", "air": "Aircraft"}


def begin(war: War) -> None:
    state = war.state
    attacking = state.phase == COMBAT_MOVE and any(track.attack for track in state.tracks)
    if attacking or not isinstance(state.steps[-1], Research | Purchase | MoveUnits | Place):
        raise RefusedError(
            "The board can be edited while a nation buys, moves or places, "
            "but not with an attack under way."
        )


class Editor(ZoneEditor):
    state: Position

    def __init__(self, war: War) -> None:
        self.war = war
        zones = {zone: war.place(zone) for zone in war.map.zones}
        super().__init__(war.state, zones, {nation: war.name(nation) for nation in war.map.nations})

    def is_land(self, zone: str) -> bool:
        return not self.war.is_sea(zone)

    def commands_units(self, nation: str) -> bool:
        return self.war.leader(nation) == nation

    def pieces(self, zone: str) -> Iterator[Piece]:
        war, land = self.war, self.is_land(zone)
        for domain in ("land", "air") if land else GROUPS:
            for id, kind in war.map.kinds.items():
                if kind.domain == domain and (land or domain != "land" or kind.size):
                    group = "Facilities" if kind.captured else GROUPS[domain]
                    wounds = None if kind.damageable else kind.lives - 1
                    yield Piece(id, war.label(id), war.game.icons[id], group, wounds)

    def berth(self, zone: str, unit: Unit) -> int:
        war = self.war
        if self.is_land(zone) or war.domain(unit) != "land":
            return 0
        for ship in sorted(self.state.at(zone), key=lambda ship: ship.nation != unit.nation):
            friendly = ship.nation in war.friends(unit.nation)
            if friendly and room_in(war, ship, zone) >= war.kind(unit).size:
                return ship.id
        raise RefusedError(f"No ship there has room for {war.describe([unit])}.")

    def hand_over(self, zone: str, nation: str) -> None:
        state = self.state
        if nation == NOBODY:
            state.owners.pop(zone, None)
        else:
            state.owners[zone] = nation
        state.change(zone, [u for u in state.at(zone) if self.war.kind(u).captured], nation=nation)

    def more_in_zone(self, zone: str) -> Iterator[Branch]:
        war = self.war

        def dial(unit: Unit) -> Dial:
            def damage(points: int) -> None:
                self.state.change(zone, [unit], damage=points)

            most, icon = war.most_damage(zone, unit), war.game.icons[unit.kind]
            return Dial(str(unit.id), war.label(unit.kind), unit.damage, most, damage, icon)

        if dials := [dial(unit) for unit in self.state.at(zone) if war.kind(unit).damageable]:
            title = f"Damage in {self.zones[zone]}"
            yield Option("damage", "Damage to facilities"), partial(Dials, title, dials)

    def more(self) -> Iterator[Branch]:
        war = self.war
        seats = self.options(seat.id for seat in war.game.scenario.seats)
        relations = [(each, partial(self._relations, each.id)) for each in seats]
        yield Option("wars", "Wars and alliances"), partial(Menu, "Whose relations?", relations)
        if war.map.techs:
            research = [(each, partial(self._technologies, each.id)) for each in seats]
            yield Option("research", "Technology"), partial(Menu, "Whose technology?", research)
        rounds = [Option(str(number), str(number)) for number in range(1, MOST_ROUNDS + 1)]
        clock = partial(one_of, "Round", rounds, self._set_round)
        yield Option("date", "Round", str(self.state.round)), clock
        turn = Option("turn", "Whose turn", "It starts afresh when you finish")
        yield turn, partial(one_of, "Turn", seats, self._give_turn)

    def _relations(self, nation: str) -> Menu:
        war = self.war
        stances = [Option(id, stance.name) for id, stance in war.map.stances.items()]
        branches: list[Branch] = []
        for other, name in self.nations.items():
            if war.leader(other) != nation:
                now, title = war.relations.ids[nation][other], f"{self.nations[nation]} and {name}"
                option = Option(other, name, war.map.stances[now].name, nation=other)
                shift = partial(self._shift, nation, other)
                branches.append((option, partial(one_of, title, stances, shift, now)))
        return Menu(f"Relations of {self.nations[nation]}", branches)

    def _shift(self, nation: str, other: str, stance: str) -> None:
        pairs = [{purse, other} for purse in self.war.purses(nation)]
        kept = [shift for shift in self.state.shifts if set(shift[:2]) not in pairs]
        self.state.shifts = (*kept, *((min(pair), max(pair), stance) for pair in pairs))

    def _technologies(self, nation: str) -> Dials:
        techs = self.state.techs

        def learn(tech: str, known: int) -> None:
            techs[nation] = tuple(t for t in techs.get(nation, ()) if t != tech) + (tech,) * known

        dials = [
            Dial(id, tech.name, int(id in techs.get(nation, ())), 1, partial(learn, id))
            for id, tech in self.war.map.techs.items()
        ]
        return Dials(f"Technology of {self.nations[nation]}", dials)

    def _set_round(self, number: str) -> None:
        self.state.round = int(number)

    def _give_turn(self, seat: str) -> None:
        war, state = self.war, self.state
        if any(any(tray.values()) for tray in state.trays.values()):
            raise RefusedError("Units have been bought. Place them first.")
        first = next(
            place
            for place, phase in enumerate(war.map.sequence)
            if war.seat(phase.nation) == seat and not phase.kind.startswith("bid")
        )
        state.steps[:-1] = [NextPhase()]
        state.cursor, state.active, state.taken = first - 1, "", {}

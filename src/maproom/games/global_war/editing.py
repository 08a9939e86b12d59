"""What can be edited in Global War. An edit has none of the effects that the deed would have."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from maproom.engine.decisions import Option
from maproom.engine.errors import RefusedError
from maproom.engine.panels import Branch, Deed, Dial, Dials, Menu, entry, one_of
from maproom.engine.wording import capitalised
from maproom.games.global_war.calendar import date_name, july
from maproom.games.global_war.movement.shipping import stow
from maproom.games.global_war.politics.declarations import begin_war
from maproom.games.global_war.research.stages import technologies
from maproom.games.global_war.sequence import EndRound, Turn
from maproom.games.global_war.state import Facility, Position
from maproom.games.global_war.war import RESEARCH_STAGES, War
from maproom.systems.zone_war.editing import MOST_CASH, Piece, ZoneEditor
from maproom.systems.zone_war.units import Unit

LAST_DATE = july(1952)
GROUPS = {"sea": "Ships", "land": "Land units", "air": "Aircraft"}


class Editor(ZoneEditor):
    state: Position

    def __init__(self, war: War) -> None:
        self.war, state = war, war.state
        owners = {state.owners.get(zone, "") for zone in war.map.in_play}
        present = {unit.nation for units in state.units.values() for unit in units}
        minors = (owners | present).intersection(war.data.nations) - set(war.relations.gone)
        nations = {nation: war.name(nation) for nation in (*war.powers, *sorted(minors))}
        super().__init__(state, {zone: war.place(zone) for zone in war.map.in_play}, nations)

    def pieces(self, zone: str) -> Iterator[Piece]:
        for realm in ("land", "air") if self.is_land(zone) else GROUPS:
            for kind, unit in self.war.data.units.items():
                if unit.realm == realm:
                    name, wounds = capitalised(unit.name), max(0, unit.hits - 1)
                    yield Piece(kind, name, unit.icon, GROUPS[realm], wounds)

    def berth(self, zone: str, unit: Unit) -> int:
        war = self.war
        if self.is_land(zone) or war.realm(unit) != "land":
            return 0
        for ship, _ in stow(war, zone, [unit], self.state.at(zone)):
            return ship.id
        raise RefusedError(f"No ship there has room for {war.describe([unit])}.", "GW-transport")

    def hand_over(self, zone: str, nation: str) -> None:
        self.state.owners[zone] = nation
        self.state.coholders.pop(zone, None)

    def more_in_zone(self, zone: str) -> Iterator[Branch]:
        if self.is_land(zone):
            yield Option("facilities", "Facilities"), partial(self._facilities, zone)
        if self.war.facilities(zone):
            yield Option("damage", "Damage to facilities"), partial(self._damage, zone)

    def more(self) -> Iterator[Branch]:
        state = self.state
        incomes = [
            entry(state.peace_income, nation, self.nations[nation], MOST_CASH, nation=nation)
            for nation in state.peace_income
            if nation in self.nations
        ]
        if incomes:
            yield Option("income", "Peacetime incomes"), partial(Dials, "Income", incomes)
        leaders = self.options(n for n in self.war.powers if self.war.relations.is_head(n))
        wars = [(each, partial(self._wars, each.id)) for each in leaders]
        yield Option("wars", "Wars"), partial(Menu, "Whose wars?", wars)
        research = [(each, partial(self._research, each.id)) for each in leaders]
        yield Option("research", "Research"), partial(Menu, "Whose research?", research)
        dates = [Option(str(date), date_name(date)) for date in range(1, LAST_DATE + 1)]
        calendar = partial(one_of, "Date", dates, self._set_date, str(state.date))
        yield Option("date", "Date", date_name(state.date)), calendar
        first = self.options(turn[0] for turn in state.order if turn[0] in self.nations)
        turn = Option("turn", "Whose turn", "It starts afresh when you finish")
        yield turn, partial(one_of, "Turn", first, self._give_turn)

    def _facilities(self, zone: str) -> Dials:
        war, dials = self.war, []
        for kind, facility in war.data.facilities.items():
            ways = [""]
            if facility.group == "naval":
                ways = list(war.map.coast[zone])
            elif facility.group == "defence":
                ways += [*war.map.by_land[zone], *war.map.coast[zone]]
            built = [each for each in war.facilities(zone) if each.kind == kind]
            for way in dict.fromkeys([*ways, *map(_way, built)]):
                like = [each for each in built if _way(each) == way]
                facing = " and ".join(map(war.place, way.split()))
                label = capitalised(facility.name) + (f" facing {facing}" if way else "")
                build = partial(self._build, zone, kind, way, like)
                look = facility.icon, war.owner(zone), capitalised(facility.group)
                dials.append(Dial(f"{kind}:{way}", label, len(like), 1, build, *look))
        return Dials(f"Facilities in {self.zones[zone]}", dials)

    def _build(self, zone: str, kind: str, way: str, like: list[Facility], count: int) -> None:
        war = self.war
        for facility in like[count:]:
            war.refit(zone, facility, None)
        if count > len(like):
            guards = war.data.facilities[kind].group == "defence"
            seas, facing = ((), way) if guards else (tuple(way.split()), "")
            war.refit(zone, None, Facility(war.state.new_id(), kind, war.owner(zone), seas, facing))

    def _damage(self, zone: str) -> Dials:
        def dial(facility: Facility) -> Dial:
            def damage(points: int) -> None:
                self.war.refit(zone, facility, replace(facility, damage=points))

            kind = self.war.data.facilities[facility.kind]
            name, icon = capitalised(kind.name), kind.icon
            return Dial(str(facility.id), name, facility.damage, kind.damage, damage, icon)

        return Dials(f"Damage in {self.zones[zone]}", map(dial, self.war.facilities(zone)))

    def _wars(self, nation: str) -> Menu:
        relations, name, branches = self.war.relations, self.nations[nation], list[Branch]()
        for other, title in self.nations.items():
            if not relations.is_head(other) or other == nation:
                continue
            if relations.at_war(nation, other):
                deed = Deed(f"{name} is at peace with {title}", partial(self._peace, nation, other))
                option = Option(other, f"End the war with {title}", nation=other)
            else:
                deed = Deed(f"{name} is at war with {title}", partial(self._war, nation, other))
                option = Option(other, f"Go to war with {title}", nation=other)
            branches.append((option, partial(_same, deed)))
        return Menu(f"Wars of {name}", branches)

    def _war(self, nation: str, other: str) -> None:
        if self.war.seat(nation) == self.war.seat(other):
            raise RefusedError("One seat cannot be on both sides of a war.")
        begin_war(self.war, nation, other)

    def _peace(self, nation: str, other: str) -> None:
        force = self.war.relations.force
        ended = [{one, two} for one in force(nation) for two in force(other)]
        self.war.set_politics(
            wars=tuple(w for w in self.state.politics.wars if set(w) not in ended)
        )

    def _research(self, nation: str) -> Dials:
        def set_stage(technology: str, stage: int) -> None:
            self.state.research.setdefault(nation, {})[technology] = stage

        stages = self.state.research.get(nation, {})
        dials = [
            Dial(id, each.name, stages.get(id, 0), RESEARCH_STAGES, partial(set_stage, id))
            for id, each in technologies(self.war).items()
        ]
        return Dials(f"Research stages of {self.nations[nation]}", dials)

    def _set_date(self, date: str) -> None:
        self.state.date = int(date)

    def _give_turn(self, nation: str) -> None:
        """Drop what is left of this round, and go on from that nation."""
        state = self.state
        if any(any(tray.values()) for tray in state.tray.values()):
            raise RefusedError("Units have been bought. Place them first.")
        first = next(place for place, turn in enumerate(state.order) if nation in turn)
        end = next(place for place, step in enumerate(state.steps) if isinstance(step, EndRound))
        state.steps[end + 1 : -1] = [Turn(turn) for turn in reversed(state.order[first:])]
        state.forget_turn()
        state.incidents = {}


def _way(facility: Facility) -> str:
    return facility.facing or " ".join(facility.seas)


def _same(deed: Deed) -> Deed:
    return deed

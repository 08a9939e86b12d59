"""Air transports that fly money or supplies into China."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.global_war.china.factions import CCP, KMT, is_warlord
from maproom.games.global_war.china_at_war.supplies import MARKER
from maproom.games.global_war.china_at_war.values import values
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.marks import DONE
from maproom.games.global_war.movement.air import is_airfield, open_skies
from maproom.games.global_war.movement.legs import carry_out, moves_left
from maproom.games.global_war.state import NON_COMBAT_MOVEMENT
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import PEACEFUL, Leg, Plan
from maproom.systems.zone_war.routes import Gate, Path, explore
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

USSR = "ussr"
FLOWN_BY = {CCP: "CAW-4.2g", KMT: "CAW-4.3d"}
LANDED_BY = {CCP: "CAW-4.2i", KMT: "CAW-4.3e"}


def _recipient(war: War, nation: str) -> str:
    return CCP if nation == USSR else KMT if war.relations.side(nation) == "allies" else ""


def _flights(war: War, nation: str, origin: str, moves: int) -> dict[str, Path]:
    skies, relations = open_skies(war, nation), war.relations

    def gate(here: str, there: str) -> Gate:
        owner = war.owner(there)
        if nation == USSR:
            chinese = owner in (CCP, KMT, "mongolia") or is_warlord(war, owner)
            tolerated = chinese or relations.side(owner) == "axis"
        else:
            tolerated = relations.side(owner) == "allies"
        return Gate.OPEN if tolerated or owner in skies else Gate.SHUT

    return explore(origin, moves, war.map.by_air, gate)


def _ways_home(war: War, nation: str, zone: str, moves: int) -> dict[str, Path]:
    return {
        home: path
        for home, path in _flights(war, nation, zone, moves).items()
        if home != zone and is_airfield(war, nation, home)
        if nation != USSR or war.owner(home) == USSR
    }


def _cargoes(war: War, nation: str, origin: str) -> list[Option]:
    cash, money = war.state.cash[nation], values(war).air_bridge_money
    price = 0 if _stock(war, nation, origin) else war.data.units[MARKER].price
    detail = f"Turns a militia there into infantry, and costs you {price} IPP"
    cargoes = [
        (money, Option("money", f"{money} IPP", "From your own treasury")),
        (price, Option(MARKER, "A supply marker", detail, icon="supply")),
    ]
    return [option for cost, option in cargoes if cost <= cash]


def _stock(war: War, nation: str, zone: str) -> list[Unit]:
    return [u for u in war.state.at(zone) if u.kind == MARKER and u.nation == nation][:1]


@RULES.orders
def fly_an_air_bridge(war: War, nation: str) -> Iterable[Prompt]:
    recipient = _recipient(war, nation) if war.state.phase == NON_COMBAT_MOVEMENT else ""
    if recipient in ("", nation):
        return
    planes = {
        zone: unit
        for zone, unit in war.state.units_of(nation)
        if unit.left is None and "ferry" in war.type(unit).traits and not unit.did
        if nation != USSR or zone in war.map.home(USSR)
    }
    runs, options = {}, []
    for origin, plane in planes.items():
        if not _cargoes(war, nation, origin):
            continue
        moves = moves_left(war, plane, origin)
        for to, path in _flights(war, nation, origin, moves).items():
            id, left = f"{origin}:{to}", moves - len(path) + 1
            if war.owner(to) == recipient and to != origin and _ways_home(war, nation, to, left):
                runs[id] = AirBridge(nation, plane.id, path, left)
                options.append(Option(id, war.place(to), f"From {war.place(origin)}", to))
    if options:
        title = f"Fly an air bridge to the {war.name(recipient)}"
        hint = "An air transport delivers money or supplies, and flies back. It is not lend-lease."
        ask = war.ask(nation, f"air-bridge:{nation}", title, FLOWN_BY[recipient], hint)
        yield ask.choose(options, lambda id: war.then(runs[id]))


class AirBridge(Step, tag="caw.air-bridge"):
    nation: str
    plane: int
    path: tuple[str, ...]
    left: int
    cargo: str = ""

    def ask(self, war: War) -> Iterable[Prompt]:
        origin, to = self.path[0], self.path[-1]
        if not self.cargo:
            title = f"What goes to {war.place(to)}?"
            ask = war.ask(self.nation, "air-cargo", title, FLOWN_BY[war.owner(to)], zone=to)
            yield ask.choose(_cargoes(war, self.nation, origin), partial(setattr, self, "cargo"))
            return
        ways = _ways_home(war, self.nation, to, self.left)
        homes = sorted(ways, key=lambda home: home != origin)
        ask = war.ask(self.nation, "air-home", "Where does it land?", LANDED_BY[war.owner(to)])
        options = [Option(home, war.place(home), zone=home) for home in homes]
        yield ask.choose(options, lambda home: self._fly(war, ways[home]))

    def _fly(self, war: War, back: Path) -> None:
        war.end(self)
        state, origin, to = war.state, self.path[0], self.path[-1]
        recipient, path = war.owner(to), (*self.path, *back[1:])
        if self.cargo == MARKER:
            stock, delivered = _stock(war, self.nation, origin), "a supply marker"
            state.remove(origin, stock)
            state.cash[self.nation] -= 0 if stock else war.data.units[MARKER].price
            state.add(to, MARKER, recipient)
        else:
            money = values(war).air_bridge_money
            delivered = f"{money} IPP"
            state.cash[self.nation] -= money
            state.cash[recipient] += money
        text = f"{war.name(self.nation)} flies {delivered} to the {war.name(recipient)}."
        war.log(text, FLOWN_BY[recipient], kind="move", nation=self.nation, zone=to, path=self.path)
        plane = [unit for unit in state.at(origin) if unit.id == self.plane]
        leg = Leg(plane, path, 0, LANDED_BY[recipient], (DONE,), quiet=path[-1] == origin)
        carry_out(war, Plan(PEACEFUL, path, [leg]))

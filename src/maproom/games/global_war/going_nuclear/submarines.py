"""The optional rule by which submarines carry uranium."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Record, Step
from maproom.games.global_war.economy.supply import supply_lines
from maproom.games.global_war.going_nuclear.addon import SUBMARINES
from maproom.games.global_war.going_nuclear.theatre import majors_of
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.movement.missions import kinds_that, ready_of
from maproom.games.global_war.state import NON_COMBAT_MOVEMENT
from maproom.games.global_war.war import War
from maproom.systems.going_nuclear import materials, programme
from maproom.systems.going_nuclear.theatre import Site, theatre_of
from maproom.systems.going_nuclear.values import MINE, URANIUM
from maproom.systems.zone_war.routes import distances
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

RULE = "GN-7.2a"
LOADED = "uranium-loaded:"


class Consignments(Record, tag="gn.submarines"):
    bound_for: dict[str, str] = {}
    """The receiver of each loaded submarine's uranium, by the boat's id."""


def emptied_mines(war: War) -> list[Site]:
    """Those whose yield has gone aboard this turn."""
    return [Site(MINE, zone) for zone in war.used_with(LOADED)]


def _ports_on(war: War, sea: str) -> list[str]:
    shores = war.map.coast[sea]
    return [zone for zone in shores if war.opens_on(zone, "port", sea)]


def _loadings(war: War, nation: str) -> dict[str, tuple[str, str, Unit]]:
    """Each mine, with a sea to which its yield could be brought and an empty boat there."""
    mines = [
        m for m in programme.held(theatre_of(war), nation, MINE) if m not in emptied_mines(war)
    ]
    ready = ready_of(war, kinds_that(war, lambda kind: kind.group == "submarine")) if mines else {}
    boats = {sea: u for sea, units in ready.items() for u in units if URANIUM not in u.marks}
    if not boats:
        return {}
    hosts, lines, taken = war.relations.hosts(nation), supply_lines(war), war.state.taken
    found = {}
    for mine in mines:
        reach = distances([mine.zone], lines, lambda z: war.owner(z) in hosts and z not in taken)
        for sea, boat in boats.items():
            if any(port in reach for port in _ports_on(war, sea)):
                found[f"{mine.zone}:{sea}"] = mine.zone, sea, boat
    return found


@RULES.orders
def load_uranium(war: War, nation: str) -> Iterable[Prompt]:
    if war.state.phase != NON_COMBAT_MOVEMENT or war.game.setup.options.get(SUBMARINES) != "on":
        return
    if not programme.is_open(theatre_of(war)) or nation not in majors_of(war):
        return
    if loadings := _loadings(war, nation):
        options = [
            Option(id, war.place(sea), f"From {war.place(mine)}", sea, URANIUM)
            for id, (mine, sea, _) in loadings.items()
        ]
        hint = "It takes the mine's yield for this turn, and cannot be interdicted."
        ask = war.ask(nation, "load-uranium", "Load uranium on a submarine", RULE, hint)
        yield ask.choose(options, lambda id: war.then(Load(nation, *loadings[id])))


class Load(Step, tag="gn.load-uranium"):
    nation: str
    mine: str
    sea: str
    boat: Unit

    def ask(self, war: War) -> Iterable[Prompt]:
        receivers = [self.nation, *theatre_of(war).partners(self.nation)]
        options = [Option(each, war.name(each), nation=each) for each in receivers]
        hint = "It is landed when the boat ends a move beside a port in that home country."
        ask = war.ask(self.nation, "uranium-for", "Who is to get the uranium?", RULE, hint)
        yield ask.choose(options, partial(self._load, war))

    def _load(self, war: War, receiver: str) -> None:
        war.end(self)
        war.use(LOADED + self.mine)
        war.state.put(self.sea, [self.boat.marked(URANIUM)])
        war.state.edit(Consignments).bound_for[str(self.boat.id)] = receiver
        text = f"A submarine in {war.place(self.sea)} loads uranium for {war.name(receiver)}."
        war.log(text, RULE, nation=self.nation, zone=self.sea)


@RULES.at_end_of(NON_COMBAT_MOVEMENT)
def land_uranium(war: War) -> None:
    bound_for = war.state.read(Consignments).bound_for
    if not bound_for:
        return
    theatre = theatre_of(war)
    for sea, boat in war.state.units_of(*war.state.active):
        if receiver := bound_for.get(str(boat.id)):
            ports = (zone for zone in _ports_on(war, sea) if zone in theatre.home(receiver))
            if any(war.owns(receiver, port) for port in ports):
                del bound_for[str(boat.id)]
                war.state.put(sea, [boat.marked(URANIUM, on=False)])
                if programme.is_open(theatre):
                    cargo = "uranium from a submarine"
                    materials.receive(theatre, receiver, URANIUM, cargo, "GN-7.2b")

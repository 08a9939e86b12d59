"""What becomes of a nation that the bomb has beaten."""

from maproom.engine.wording import capitalised
from maproom.games.global_war.east_vs_west.atomic.commonwealth import split_commonwealth
from maproom.games.global_war.east_vs_west.atomic.values import Arsenals, values
from maproom.games.global_war.east_vs_west.diplomacy.chart import add_to_chart
from maproom.games.global_war.east_vs_west.settlements import cede, send_guests_home, share_land
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.movement.landing import airborne, bring_down
from maproom.games.global_war.politics.conquest import hand_over
from maproom.games.global_war.politics.neutrals import dissolve, revive
from maproom.games.global_war.politics.surrender import surrender
from maproom.games.global_war.state import PLACEMENT
from maproom.games.global_war.war import War

RULES = Hooks()

FORMER = "former-"


@RULES.at_end_of(PLACEMENT)
def the_beaten_lay_down_their_arms(war: War) -> None:
    beaten = war.state.read(Arsenals).beaten
    if not beaten:
        return
    war.state.edit(Arsenals).beaten = {}
    for nation, conqueror in beaten.items():
        if len(war.relations.force(nation)) > 1:
            split_commonwealth(war, nation)
        allies = [n for n in war.majors if n not in beaten]
        side = war.relations.side
        _dispose_of_ships(war, nation, conqueror, [n for n in allies if side(n) == side(nation)])
        _capitulate(war, nation, conqueror)


def _dispose_of_ships(war: War, nation: str, conqueror: str, allies: list[str]) -> None:
    figures, state = values(war), war.state
    for sea, ship in state.units_of(nation):
        if war.realm(ship) != "sea":
            continue
        roll = war.d12(nation, capitalised(war.type(ship).name))
        heir = conqueror if roll.total > figures.ship_scuttled else ""
        if roll.total <= figures.ship_joins_ally and allies:
            heir = allies[0]
        fate = f"joins {war.name(heir)}" if heir else "is scuttled"
        text = f"The {war.type(ship).name} in {war.place(sea)} {fate}."
        war.log(text, "EVW-9.1.7.3d", kind="dice", nation=nation, zone=sea, rolls=(roll,))
        if heir:
            state.change(sea, [ship], nation=heir, marks=())
        else:
            state.remove(sea, [ship])
        if guests := airborne(war, sea, allies):
            bring_down(war, sea, [plane for plane in guests if not plane.marks], moves=1)


def _capitulate(war: War, nation: str, conqueror: str) -> None:
    state, side = war.state, war.relations.side
    clients = war.relations.clients(nation)
    partners = war.relations.friends(conqueror).difference(war.relations.force(conqueror))
    # With this war over the victors may fight no major together, yet their units may stay.
    share_land(war, ((conqueror, each) for each in sorted(partners)))
    state.disband(*clients)
    for minor in clients:
        dissolve(war, minor)
    surrender(war, nation, conqueror, "EVW-9.1.7.3b")
    for zone in war.map.home(nation):
        if war.owner(zone) == nation or side(war.owner(zone)) == side(conqueror):
            cede(war, zone, conqueror, "EVW-9.1.7.4")
    freed = state.zones_of(nation, *clients)
    for zone in freed:
        _set_free(war, zone, nation)
    if freed:
        text = f"The minors and colonies of {war.name(nation)} are now strictly neutral."
        war.log(text, "EVW-9.1.7.5", kind="news", nation=nation)
    send_guests_home(war, [*war.map.home(nation), *freed], "EVW-9.1.7.5")


def _set_free(war: War, zone: str, loser: str) -> None:
    """Land goes back to its first owner, who is revived as a neutral if it is a minor."""
    heir, gone = war.data.zones[zone].owner, war.relations.gone
    if heir in gone and (heir in war.relations.majors or war.data.nations[heir].seat):
        heir = FORMER + loser
    if heir in gone or heir.startswith(FORMER):
        revive(war, heir)
        war.set_politics(sides=tuple(each for each in war.state.politics.sides if each[0] != heir))
        add_to_chart(war, heir)
    hand_over(war, zone, heir)


@RULES.patron
def colonies_find_no_patron(war: War, attacker: str, minor: str, usual: str) -> str:
    """Or an attack on one would give all the others to the attacker's enemy."""
    return "" if minor.startswith(FORMER) else usual

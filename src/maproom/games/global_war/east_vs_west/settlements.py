"""Wars that end, and land that changes hands, by the stroke of a pen."""

from collections.abc import Callable, Iterable

from maproom.games.global_war.politics.conquest import hand_over
from maproom.games.global_war.politics.guests import send_home
from maproom.games.global_war.state import Pairs, pair
from maproom.games.global_war.war import War

Party = Callable[[str], bool]
"""Whether a nation is among those meant."""


def _not_between(pairs: Pairs, one: Party, other: Party) -> Pairs:
    return tuple((a, b) for a, b in pairs if not ((one(a) and other(b)) or (one(b) and other(a))))


def make_peace(war: War, one: Party, other: Party) -> None:
    """Partners who now fight no major together still share their land."""
    friends = {nation: war.relations.friends(nation) for nation in war.powers}
    war.set_politics(wars=_not_between(war.state.politics.wars, one, other))
    for nation, before in friends.items():
        parted = before - war.relations.friends(nation)
        share_land(war, ((nation, each) for each in sorted(parted & war.relations.majors)))


def share_land(war: War, pairs: Iterable[tuple[str, str]]) -> None:
    pacts = (*war.state.politics.pacts, *(pair(*each) for each in pairs))
    war.set_politics(pacts=tuple(dict.fromkeys(pacts)))


def stop_sharing(war: War, one: Party, other: Party) -> None:
    war.set_politics(pacts=_not_between(war.state.politics.pacts, one, other))


def change_side(war: War, nation: str, side: str) -> None:
    war.set_politics(sides=tuple((war.relations.sides | {nation: side}).items()))
    stop_sharing(war, lambda each: each == nation, lambda each: True)


def cede(war: War, zone: str, owner: str, rule: str) -> None:
    if war.owner(zone) != owner:
        hand_over(war, zone, owner)
        war.state.works[:] = [work for work in war.state.works if work.zone != zone]
        text = f"{war.place(zone)} passes to {war.name(owner)}."
        war.log(text, rule, kind="capture", nation=owner, zone=zone)


def send_guests_home(war: War, zones: Iterable[str], rule: str) -> None:
    """Units on land where they are no longer welcome go to the nearest zone of their own."""
    for zone in zones:
        welcome = war.relations.friends(war.owner(zone)).union(war.state.coholders.get(zone, ()))
        guests = [u for u in war.state.at(zone) if u.nation not in welcome and war.type(u).cost]
        for nation in dict.fromkeys(unit.nation for unit in guests):
            if nation in war.relations.gone or war.owner(zone) in war.relations.gone:
                continue
            send_home(war, zone, (unit for unit in guests if unit.nation == nation), rule)

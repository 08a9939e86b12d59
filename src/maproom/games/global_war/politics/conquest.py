"""Land changes hands."""

from msgspec.structs import replace

from maproom.games.global_war.war import War


def capture(war: War, zone: str, victors: list[str]) -> None:
    """Take a zone with the land units of these nations. What is left of the enemy there is lost."""
    relations, loser = war.relations, war.owner(zone)
    conqueror = victors[0] if len(set(victors)) == 1 else relations.head(victors[0])
    war.destroy(zone, war.hostile(zone, conqueror), "GW-capture", "as the zone falls")
    if loser not in war.foes(zone, conqueror) and loser not in relations.gone:
        return
    owner = _rightful_owner(war, conqueror, zone)
    for rule in war.hooks.captor:
        owner = rule(war, conqueror, zone, owner)
    hand_over(war, zone, owner)
    freed = f" for {war.name(owner)}" if owner != conqueror else ""
    text = f"{war.name(conqueror)} takes {war.place(zone)}{freed}."
    war.log(text, "GW-capture", kind="capture", nation=owner, zone=zone)
    war.hooks.captured.run(war, conqueror, zone, loser)
    war.state.works[:] = [work for work in war.state.works if work.zone != zone]
    for facility in war.facilities(zone):
        if war.data.facilities[facility.kind].group == "defence":
            war.refit(zone, facility, None)


def hand_over(war: War, zone: str, owner: str) -> None:
    """Change a zone's owner, so that it does not count as held this turn."""
    war.state.taken.setdefault(zone, war.owner(zone))
    war.state.owners[zone] = owner
    war.state.coholders.pop(zone, None)


def adopt_facilities(war: War, zone: str, nation: str) -> None:
    """They count from now on as that nation's own work, not as captured."""
    for facility in war.facilities(zone):
        war.refit(zone, facility, replace(facility, builder=nation))


def _rightful_owner(war: War, conqueror: str, zone: str) -> str:
    """A partner gets its own land back, unless it has surrendered."""
    relations, original = war.relations, war.data.zones[zone].owner
    partner = original in relations.majors and relations.side(original) == relations.side(conqueror)
    return original if partner and original not in relations.gone else conqueror

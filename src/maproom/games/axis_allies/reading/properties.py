"""A map's properties: those that switch a rule, and those that are played one way only."""

from maproom.games.axis_allies.reading.source import Source
from maproom.games.axis_allies.tables import Switches

SWITCHES = {
    "low_luck": "Low Luck",
    "research": "Tech Development",
    "best_of_dice": "LHTR Heavy Bombers",
    "aa_always_on": "Always on AA",
    "aa_losses_chosen": "Choose AA Casualties",
    "repair_at_start": "Units Repair Hits Start Turn",
    "repair_needs_base": "Two HitPoint Units Require Repair Facilities",
    "scrambling": "Scramble Rules In Effect",
    "scramble_from_islands": "Scramble From Island Only",
    "scramble_at_landings": "Scramble To Any Amphibious Assault",
    "drops_need_battle": "Airborne Attacks Only In Existing Battles",
    "interception": "Raids May Be Preceeded By Air Battles",
    "raids_damage": "Damage From Bombing Done To Units Instead Of Territories",
    "bombard_limited": "Shore Bombard Per Ground Unit Restricted",
    "bombarded_fire_back": "Naval Bombard Casualties Return Fire",
    "air_needs_destroyer": "Air Attack Sub Restricted",
    "transports_last": "Transport Casualties Restricted",
    "pass_transports": "Ignore Transport In Movement",
    "pass_submarines": "Ignore Sub In Movement",
    "submerge_first": "Sub Retreat Before Battle",
    "submarines_stop_landings": "Submarines Prevent Unescorted Amphibious Assaults",
    "convoy_dice": "Convoy Blockades Roll Dice For Cost",
    "keep_unplaced": "Unplaced units live when not placed",
}
ALWAYS = (
    "Submersible Subs",
    "Allied Air Dependents",
    "Produce fighters on carriers",
)
"""Played as true. A map that leaves one out means false, and is told so."""

SINCE_REVISED = (
    "Partial Amphibious Retreat",
    "Defending Subs Sneak Attack",
    "Surviving Air Move To Land",
    "Blitz Through Factories And AA Restricted",
    "Placement Restricted By Factory",
)
"""Played as true, which the WW2V2 property implies."""
WITH_SWITCH = {
    "Unescorted Transport Dies": "transports_last",
    "Subs Can End NonCombat Move With Enemies": "pass_submarines",
}
"""Played as the named switch is set."""
FOR_SCRAMBLING = ("Scrambled Units Return To Base", "Scramble To Sea Only")
ENABLERS = (
    "Two hit battleship",
    "Use Shipyards",
    "Use Kamikaze Suicide Attacks",
    "Kamikaze Suicide Attacks Only Where Battles Are",
    "Movement By Territory Restricted",
    "Production Per X Territories Restricted",
    "Unit Placement Per Territory Restricted",
    "Place in Any Territory",
    "Occupied Territories",
    "Give Units By Territory",
    "Capture Units On Entering Territory",
    "Units Can Be Destroyed Instead Of Captured",
    "Units Can Be Changed On Capture",
    "Units May Give Bonus Movement",
    "Unit Placement Restrictions",
    "Use Bombing Max Dice Sides And Bonus",
    "Roll AA Individually",
    "Force AA Attacks For Last Step Of Fly Over",
    "Attacker Retreat Planes",
    "Hari-Kari Units",
    "Transport Restricted Unload",
    "Previous Units Fight",
    "Land existing fighters on new carriers",
)
"""Each turns on what the rules here always do. One that is set to false is listed."""

NO_RULE = (
    "notes",
    "mapName",
    "neutralCharge",
    "Neutrals Are Blitzable",
    "Display Units as Counters",
    "Display Sea Names",
    "Selectable Zero Movement Units",
)
VICTORIES = {
    "Total Victory": ("Total Victory VCs", 18),
    "Honorable Surrender": ("Honorable Victory VCs", 15),
    "Projection of Power": ("Projection of Power VCs", 13),
}


def read_switches(source: Source) -> Switches:
    on, revised = source.on, source.on("WW2V2")
    flags = {field: on(name) for field, name in SWITCHES.items()}
    played = {
        **dict.fromkeys(ALWAYS, True),
        **({} if revised else dict.fromkeys(SINCE_REVISED, True)),
        **{name: flags[field] for name, field in WITH_SWITCH.items()},
        **(dict.fromkeys(FOR_SCRAMBLING, True) if flags["scrambling"] else {}),
    }
    wrong = [name for name, value in played.items() if on(name) != value]
    wrong += [name for name in ENABLERS if not on(name, True)]
    source.unsupported += [f"Property {name} = {str(on(name)).lower()}" for name in wrong]
    source.asked.update(NO_RULE, SINCE_REVISED, FOR_SCRAMBLING)
    for name in ("Multiply PUs", "Air Battle Rounds"):
        if source.amount(name, 1) != 1:
            source.unsupported.append(f"Property {name} = {source.amount(name)}")
    # A second factory in a zone is only ever the upgrade that replaces the first.
    upgrades = any("consumesunits" in o.left for o in source.attachments.get("UnitAttachment", []))
    if source.amount("maxFactoriesPerTerritory", 1) > 1 + upgrades:
        source.unsupported.append("Property maxFactoriesPerTerritory")
    tokens = on("WW2V3 Tech Model")
    several = on("Multiple AA Per Territory")
    lhtr = on("LHTR Carrier production rules")
    awaited = on("Land existing fighters on new carriers")
    boarding = on("Move existing fighters to new carriers") and not lhtr
    return Switches(
        **flags,
        researchers_stay=not on("Remove All Tech Tokens At End Of Turn") and tokens,
        pick_research=(on("Selectable Tech Roll") or revised) and not tokens,
        aa_overflight=not on("AA Territory Restricted"),
        one_aa_gun=(on("WW2V3") or revised) and not several,
        repair_at_end=on("Units Repair Hits End Turn") or on("Battleships repair at end of round"),
        one_rocket=not (on("All Rockets Attack") or revised),
        one_rocket_a_target=on("Rocket Attack Per Factory Restricted")
        | (not on("Rocket Attacks Per Factory Infinite")),
        build_in_hostile_seas=on("Unit Placement In Enemy Seas") or revised,
        new_aircraft_on_old_carriers=on("Produce new fighters on old carriers"),
        fighters_board_new_carriers=boarding,
        no_waiting_for_carriers=boarding and not awaited,
        victory_cities=_victory_cities(source),
    )


def _victory_cities(source: Source) -> dict[str, int]:
    needed: dict[str, int] = {}
    for switch, (suffix, usual) in VICTORIES.items():
        wanted = source.on(switch)
        for side, name in source.sides.items():
            count = source.amount(f"{name} {suffix}", usual)
            if wanted:
                needed[side] = min(count, needed.get(side, count))
    return needed

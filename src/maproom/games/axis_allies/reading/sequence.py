"""The order of play."""

from maproom.engine.errors import InputError
from maproom.games.axis_allies.reading.source import Source
from maproom.games.axis_allies.tables import Phase

KINDS = {
    "InitializationDelegate": "pause",
    "BidPurchaseDelegate": "bid",
    "BidPlaceDelegate": "bid-place",
    "TechnologyDelegate": "research",
    "TechActivationDelegate": "activate",
    "PurchaseDelegate": "purchase",
    "NoPUPurchaseDelegate": "levy",
    "PoliticsDelegate": "politics",
    "MoveDelegate": "combat-move",
    "SpecialMoveDelegate": "airborne",
    "BattleDelegate": "battle",
    "PlaceDelegate": "place",
    "NoAirCheckPlaceDelegate": "place",
    "EndTurnDelegate": "income",
    "NoPUEndTurnDelegate": "end-turn",
    "EndRoundDelegate": "end-round",
}
FOR_NO_NATION = ("pause", "end-round")
# Play by forum, and turns that a commander shares with its second economy in any case.
NO_RULE = ("skipPosting", "turnSummaryPlayers", "combinedTurns")


def read_sequence(source: Source) -> tuple[Phase, ...]:
    delegates = {}
    for node in source.root.all("gamePlay", "delegate"):
        delegates[node.need("name")] = node.need("javaClass").rsplit(".", 1)[-1]
        node.get("display")
    phases = []
    for node in source.root.all("gamePlay", "sequence", "step"):
        name, delegate = node.need("name"), delegates.get(node.need("delegate"))
        node.get("display")
        if delegate is None:
            raise node.fault(f"there is no delegate {node.get('delegate')[:60]!r}")
        if delegate not in KINDS:
            source.unsupported.append(f"Phase {delegate}")
        kind = KINDS.get(delegate, "pause")
        noncombat = name.endswith("NonCombatMove")
        for each in node.all("stepProperty"):
            key, value = each.need("name"), each.get("value").lower()
            if key in ("combatMove", "nonCombatMove"):
                noncombat = (key == "nonCombatMove") == (value == "true")
            elif key not in NO_RULE:
                source.unsupported.append(f"Step property {key}")
        if kind == "combat-move" and noncombat:
            kind = "noncombat-move"
        nation = source.nations.at(node, "player") if node.get("player") else ""
        if not nation and kind not in FOR_NO_NATION:
            raise node.fault(f"the step {name[:60]!r} has no player")
        rounds = max(0, node.number(node.get("maxRunCount", "0")))
        phases.append(Phase(name, kind, "" if kind in FOR_NO_NATION else nation, rounds))
    if not any(phase.kind.endswith("combat-move") and not phase.rounds for phase in phases):
        raise InputError("The game file has no turn order in which a player moves.")
    for node in source.root.all("diceSides"):
        if node.get("value") != "6":
            source.unsupported.append(f"Dice with {node.get('value')} sides")
    return tuple(phases)

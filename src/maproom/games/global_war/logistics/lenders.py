"""Who may lend to whom."""

from maproom.engine.errors import Bar
from maproom.games.global_war.economy.income import income_level
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.logistics.values import values
from maproom.games.global_war.statecraft.civil_wars import SPAINS, spain_is_at_war
from maproom.games.global_war.statecraft.treaties import JAPANESE_SOVIET, MOSCOW_PEACE, stands
from maproom.games.global_war.war import War

RULES = Hooks()

RULE = "GW-lenders"
ALWAYS = {
    "germany": ("nationalist-spain", "vichy"),
    "italy": ("nationalist-spain",),
    "japan": ("dadao",),
    "ussr": ("ccp", "republican-spain"),
}
SOVIET_AID, ALLIED_AID = "lent:ussr:ccp", "lent:allies:spain"
"""Keys of `state.happened` that hold the date of the latest such loan."""


def recipients(war: War, sender: str) -> list[str]:
    """Those to whom it may lend now."""
    if sender not in war.relations.majors:
        return []
    wanting = (nation for nation in war.data.nations if _qualifies(war, sender, nation))
    landed = set(war.state.owners.values())
    return [each for each in wanting if each in landed and not lending_bar(war, sender, each)]


def is_non_intervention(war: War, sender: str, recipient: str) -> bool:
    """Whether this is Allied aid to Spain, which is limited to militia upgrades."""
    return recipient in SPAINS and spain_is_at_war(war) and war.relations.side(sender) == "allies"


def _qualifies(war: War, sender: str, recipient: str) -> bool:
    return (
        war.relations.fights_a_major(recipient)
        or recipient in ALWAYS.get(sender, ())
        or (recipient in SPAINS and is_non_intervention(war, sender, recipient))
    )


def lending_bar(war: War, sender: str, recipient: str) -> Bar | None:
    return war.hooks.lending_bar.first(war, sender, recipient)


@RULES.lending_bar
def the_norm(war: War, sender: str, recipient: str) -> Bar | None:
    relations, reason = war.relations, ""
    side = relations.side(sender)
    if sender not in relations.majors:
        reason = "Only a major may lend."
    elif recipient in relations.force(sender) or recipient in relations.gone:
        reason = "Aid goes to another nation, and never within the Commonwealth."
    elif recipient in ALWAYS.get(sender, ()):
        reason = "You are at war with it." if relations.at_war(sender, recipient) else ""
    elif is_non_intervention(war, sender, recipient):
        reason = ""
    elif not relations.fights_a_major(recipient):
        reason = "It is not at war with a major."
    elif any(relations.side(foe) == side for foe in relations.enemies(recipient)):
        reason = "It is fighting your side."
    elif f"interdicted:{recipient}:{side}" in war.state.happened:
        reason = "It has fired on your side's deliveries."
    return Bar(reason, RULE) if reason else None


@RULES.lending_bar
def national_limits(war: War, sender: str, recipient: str) -> Bar | None:
    if sender == "ussr" and war.relations.side(recipient) in ("axis", "allies"):
        return Bar("The USSR never lends to the Axis or the Allies.", RULE)
    if recipient == "abyssinia" and sender in war.relations.force("britain"):
        return Bar("The Commonwealth never lends to Abyssinia.", RULE)
    needed = values(war).american_lending_income
    answers_moscow = recipient == "kmt" and war.state.happened.get(SOVIET_AID) == war.state.date
    if sender == "usa" and income_level(war, sender) < needed and not answers_moscow:
        return Bar(f"The USA needs an income of {needed} to lend.", RULE)
    return None


@RULES.lending_bar
def treaty_limits(war: War, sender: str, recipient: str) -> Bar | None:
    other = {"japan": "ussr", "ussr": "japan"}.get(sender, "")
    if stands(war, JAPANESE_SOVIET) and war.relations.at_war(other, recipient):
        return Bar(
            f"The pact forbids aid to the enemies of {war.name(other)}.", "GW-japanese-soviet"
        )
    if recipient == "finland" and stands(war, MOSCOW_PEACE):
        return Bar("Finland takes no aid under the Moscow peace.", "GW-moscow-peace")
    return None

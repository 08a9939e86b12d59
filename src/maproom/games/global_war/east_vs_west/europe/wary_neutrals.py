"""In Pluto and Unthinkable, the neutrals who fear Moscow stand or fall together."""

from maproom.games.global_war.east_vs_west.sequel import PLUTO, is_open
from maproom.games.global_war.east_vs_west.terms import in_play
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.politics.declarations import declare_war
from maproom.games.global_war.politics.neutrals import align
from maproom.games.global_war.war import War

RULES = Hooks()


def _wary(war: War) -> list[str]:
    return [n for each in in_play(war) for n in each.wary if war.relations.is_neutral(n)]


def _rally(war: War, aggressor: str) -> None:
    protector = in_play(war)[0].protector
    if protector in war.powers:
        for minor in _wary(war):
            align(war, minor, protector, "EVW-2.2.5b" if is_open(war, PLUTO) else "EVW-3.2.1b")
        declare_war(war, aggressor, protector)


@RULES.war_declared
def an_attack_on_one(war: War, nation: str, target: str) -> None:
    if target in _wary(war) and war.relations.side(nation) != "allies":
        _rally(war, nation)


@RULES.captured
def paris_falls(war: War, conqueror: str, zone: str, loser: str) -> None:
    if zone == "paris" and conqueror == "ussr" and _wary(war):
        _rally(war, conqueror)

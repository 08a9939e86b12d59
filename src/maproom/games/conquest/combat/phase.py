"""The Combat phase: the active faction declares its battles and fights them, raids first."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from maproom.engine.decisions import Option, Zones
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.games.conquest.aggression import declare_war
from maproom.games.conquest.combat.battle import OpenBattle
from maproom.games.conquest.combat.bombing import bomb, can_bomb
from maproom.games.conquest.combat.firing import SNEAK_RAIDERS
from maproom.games.conquest.combat.retreats import UNSUPPORTED, Withdrawal
from maproom.games.conquest.combat.suppression import Suppression
from maproom.games.conquest.control import hide_blocks, settle
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.values import JAPAN, RUSSIA

FIGHT_ALL = Option(
    "auto", "Fight them all out", "In each battle every block fires at its best target."
)


def opponents(play: Theatre, faction: str, zone: str) -> list[str]:
    """The sides that a faction's blocks in an area could fight."""
    foes = play.foes_in(faction, zone)
    return list(dict.fromkeys(play.sides[b.power] for b in play.here(zone) if b.power in foes))


def fronts(play: Theatre, faction: str) -> tuple[tuple[str, str], ...]:
    shared = [zone for zone, b in play.state.blocks.items() if b[0].power != b[-1].power]
    return tuple((zone, side) for zone in sorted(shared) for side in opponents(play, faction, zone))


class SneakRaids(Step, tag="cnc.sneak-raids"):
    """Air Forces and Carriers fire unanswered wherever they have come upon the victim."""

    def run(self, play: Theatre) -> None:
        if victim := play.turn.sneak:
            struck = (z for z, b in play.army(JAPAN) if b.route and b.kind in SNEAK_RAIDERS)
            zones = [zone for zone in dict.fromkeys(struck) if play.force(victim, zone)]
            play.then(*(OpenBattle(zone, victim, sneak=True) for zone in zones), SneakWar())


class SneakWar(Step, tag="cnc.sneak-war"):
    def run(self, play: Theatre) -> None:
        declare_war(play, JAPAN, play.turn.sneak)


class Combat(Step, tag="cnc.combat"):
    def run(self, play: Theatre) -> None:
        settle(play)
        if not play.turn.emergency:
            winter = play.state.phase == "Winter"
            play.then(Bombing(), DeclareBattles(), *(() if winter else (Suppression(),)))


class Bombing(Step, tag="cnc.bombing"):
    """Air Forces over an undefended Main Capital bomb it with no battle."""

    def run(self, play: Theatre) -> None:
        faction = play.turn.faction
        for zone, block in list(play.army(faction)):
            if can_bomb(play, block, zone) and not opponents(play, faction, zone):
                bomb(play, block, zone)


class DeclareBattles(Step, tag="cnc.declare-battles"):
    def _sorted(self, play: Theatre) -> tuple[list[str], list[str]]:
        """The battles that must be fought, and those that may be."""
        turn, must, may = play.turn, list[str](), list[str]()
        for zone, side in fronts(play, turn.faction):
            if play.state.phase == "Winter" and play.areas[zone].nation != RUSSIA:
                continue
            if play.areas[zone].sea:
                blocks = (play.force(each, zone) for each in (side, turn.faction))
                forced = all(any(not block.escaped for block in force) for force in blocks)
            else:
                forced = (zone, side) not in turn.old_fronts
            (must if forced else may).append(zone)
        return list(dict.fromkeys(must)), [zone for zone in dict.fromkeys(may) if zone not in must]

    def ask(self, play: Theatre) -> Iterator[Prompt]:
        if may := tuple(self._sorted(play)[1]):
            hint = "New attacks are always fought; these older ones, only if you pick them."
            title = "Fight standing battles?"
            ask = Ask(play.turn.faction, "declare-battles", title, "CNC-combat-1", hint)
            prompt = ask.zones(Zones(may, 0, len(may)), partial(self._declare, play))
            every = "Fight them all" if may[1:] else "Fight it"
            prompt.button(Option("all", every), partial(self._declare, play, may))
            yield prompt.button(Option("none", "Fight none"), partial(self._declare, play, ()))

    def run(self, play: Theatre) -> None:
        self._declare(play, ())

    def _declare(self, play: Theatre, chosen: tuple[str, ...]) -> None:
        play.end(self)
        turn, zones = play.turn, sorted([*self._sorted(play)[0], *chosen])
        turn.raids = tuple(
            z for z in zones if not play.areas[z].sea and not play.has_ground(turn.faction, z)
        )
        turn.battlefields = tuple(zone for zone in zones if zone not in turn.raids)
        for zone in zones:
            facing = (turn.faction, *opponents(play, turn.faction, zone))
            for block in (b for side in facing for b in play.force(side, zone)):
                play.swap(zone, block, replace(block, exposed=True))
            play.reveal()
        play.then(ChooseBattle(tuple(zones)))


class ChooseBattle(Step, tag="cnc.choose-battle"):
    """In an area with two enemies, the faction fights one of them and the other stands aside."""

    zones: tuple[str, ...]
    automatic: bool = False
    """The faction has chosen to fight them all out."""

    def ask(self, play: Theatre) -> Iterator[Prompt]:
        turn = play.turn
        battles = [(z, side) for z in self.zones for side in opponents(play, turn.faction, z)]
        battles = [battle for battle in battles if battle[0] in turn.raids] or battles
        options = [_option(play, *battle) for battle in battles[: 1 if self.automatic else None]]
        if options:
            hint = "Raids by air and naval blocks alone come first."
            ask = Ask(turn.faction, "next-battle", "Choose the next battle", "CNC-combat-2", hint)
            prompt = ask.choose(options, partial(self._open, play))
            yield prompt.button(FIGHT_ALL, self._fight_all) if len(options) > 1 else prompt

    def _fight_all(self) -> None:
        self.automatic = True

    def _open(self, play: Theatre, choice: str) -> None:
        zone, side = choice.split(":")
        self.zones = tuple(other for other in self.zones if other != zone)
        play.then(OpenBattle(zone, side, automatic=self.automatic))


def _option(play: Theatre, zone: str, side: str) -> Option:
    seen = [block for block in play.force(side, zone) if block.exposed]
    enemy = play.describe(seen) if seen else play.name(side)
    return Option(f"{zone}:{side}", play.name(zone), f"Against {enemy}", zone)


class Regroup(Step, tag="cnc.regroup"):
    """Air and naval blocks left on foreign land with no ground troops go home."""

    def run(self, play: Theatre) -> None:
        stranded = [
            Withdrawal(zone, side, UNSUPPORTED)
            for zone, blocks in play.state.blocks.items()
            if not play.areas[zone].sea
            for side in dict.fromkeys(play.sides[block.power] for block in blocks)
            if not play.holds(side, zone) and not play.has_ground(side, zone)
        ]
        play.then(*stranded, StandDown())


class StandDown(Step, tag="cnc.stand-down"):
    def run(self, play: Theatre) -> None:
        play.state.turn, play.state.acting = None, ""
        settle(play)
        hide_blocks(play)

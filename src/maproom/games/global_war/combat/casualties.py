"""Taking hits."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from maproom.engine.answers import is_forced
from maproom.engine.decisions import Counts, Routine, Share, Tally
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.engine.wording import counted
from maproom.games.global_war.combat.stating import draw_up
from maproom.games.global_war.routines import CASUALTIES
from maproom.games.global_war.show.pieces import TOLD_DEEDS, item_for
from maproom.games.global_war.war import War
from maproom.odds.global_war.statement import (
    COMPANION,
    Aim,
    Combatant,
    is_double,
    usual_victim,
    victims,
)
from maproom.systems.zone_war.losses import TO_THE_END, loss_form
from maproom.systems.zone_war.stacks import Stacks, stack_up
from maproom.systems.zone_war.units import Unit

HINTS = {
    "GW-casualties": "Choose your losses",
    "GW-target-selection": "Your dice let you pick the enemy's losses",
    "GW-double-loss": "Each hit costs two units",
}


def is_asked(war: War, nation: str) -> bool:
    """Whether somebody makes a nation's choices in this battle."""
    seat = war.seat(nation)
    return bool(seat) and seat not in war.battle.automatic


def fight_to_the_end(war: War, prompt: Prompt, usual: Callable[[], object]) -> Prompt:
    """Add the button that gives the usual answer to this and the rest of a battle's questions."""

    def press() -> None:
        war.battle.automatic += (prompt.decision.seat,)
        usual()

    return prompt.button(TO_THE_END, press)


class Batch(NamedTuple):
    """Hits that can be shared out together, because the same units can take any of them."""

    aim: Aim
    hits: int
    rest: list[Aim]
    units: list[Unit]
    fighters: list[Combatant]
    chooser: str

    def usual(self) -> list[Unit]:
        """A unit is listed once for each hit that it takes."""
        fighters, places, struck = list(self.fighters), list(range(len(self.units))), []
        for _ in range(self.hits):
            place = usual_victim(self.aim, fighters, places)
            fighter = fighters[place] = replace(fighters[place], damage=fighters[place].damage + 1)
            struck.append(self.units[place])
            if fighter.damage >= fighter.lives:
                places.remove(place)
        return struck


class TakeHits(Step, tag="gw.take-hits"):
    attacking: bool
    hits: list[Aim]

    def ask(self, war: War) -> Iterable[Prompt]:
        battle = war.battle
        if not any(is_asked(war, nation) for nation in (battle.attacker, *battle.defenders)):
            return
        batch = self._batch(war)
        if batch is None or not is_asked(war, batch.chooser):
            return
        stacks = stack_up(map(_plain, batch.units), war.state.at(battle.zone))
        form = _form(war, stacks, batch)
        if is_forced(form):
            return
        hits = counted(batch.hits, "hit")
        title, rule = f"Take {hits}", "GW-casualties"
        if batch.aim.picked:
            title, rule = f"Aim {hits}", "GW-target-selection"
        elif batch.aim.companion:
            title, rule = f"Lose {batch.hits} more", "GW-double-loss"
        ask = war.ask(
            batch.chooser,
            "losses",
            title,
            rule,
            f"{HINTS[rule]} in {war.place(battle.zone)}.",
            battle.zone,
        )
        take = partial(self._take_chosen, war, batch, stacks)
        stake = sum(batch.fighters[batch.units.index(unit)].cost for unit in set(batch.usual()))
        routine = Routine(CASUALTIES.id, stake, {"usual": Share(form.suggested)})
        prompt = ask.counts(form, take).routine(routine)
        yield fight_to_the_end(war, prompt, partial(take, form.suggested))

    def run(self, war: War) -> None:
        if batch := self._batch(war):
            self._take(war, batch, batch.usual())

    def _take_chosen(self, war: War, batch: Batch, stacks: Stacks, counts: Tally) -> None:
        war.end(self)
        by_id, struck = {unit.id: unit for unit in batch.units}, []
        for item, count in counts.items():
            stack = [by_id[unit.id] for unit in stacks[item]]
            lives = war.lives(stack[0]) - stack[0].damage
            # An owner spreads hits over like ships; a firer sinks them one by one.
            picks = (hit // lives if batch.aim.picked else hit % len(stack) for hit in range(count))
            struck += [stack[pick] for pick in picks]
        self._take(war, batch, struck)

    def _take(self, war: War, batch: Batch, struck: list[Unit]) -> None:
        battle, fighters = war.battle, dict(zip(batch.units, batch.fighters, strict=True))
        doubled = sum(is_double(fighters[unit], battle.exchange) for unit in struck)
        rest = ([] if batch.aim.companion else [COMPANION] * doubled) + batch.rest
        if rest:
            war.then(TakeHits(self.attacking, rest))
        rule = "GW-double-loss" if batch.aim.companion else "GW-casualties"
        hits = Counter(struck)
        battle.fallen += tuple(u for u in hits if u.damage + hits[u] >= fighters[u].lives)
        war.wound(battle.zone, struck, "GW-target-selection" if batch.aim.picked else rule)

    def _batch(self, war: War) -> Batch | None:
        battle = war.battle
        array = draw_up(war, battle.zone)
        units, fighters = array.side(self.attacking, battle.exchange)
        reach = {aim: victims(aim, fighters, battle.exchange) for aim in dict.fromkeys(self.hits)}
        hits = [aim for aim in self.hits if reach[aim] or (aim.picked and not aim.companion)]
        # A picked hit whose targets are all gone is an ordinary one.
        hits = [aim if reach[aim] else Aim(only=_realms(aim), hunts=aim.hunts) for aim in hits]
        reach = {aim: victims(aim, fighters, battle.exchange) for aim in dict.fromkeys(hits)}
        hits = [aim for aim in hits if reach[aim]]
        if not hits:
            return None
        aim, places = hits[0], reach[hits[0]]
        same = takewhile(
            lambda a: (reach[a], a.picked, a.companion) == (places, aim.picked, aim.companion), hits
        )
        exposed = [fighters[place] for place in places]
        count = min(len(list(same)), _most_at_once(aim, exposed, battle.exchange))
        chooser = battle.attacker
        if self.attacking == aim.picked:
            chooser = _spokesman(war, array.defenders)
        return Batch(aim, count, hits[count:], [units[p] for p in places], exposed, chooser)


def _realms(aim: Aim) -> tuple[str, ...]:
    """A submarine's picked hit stays at sea."""
    return ("sea",) if "transport" in aim.only else ()


def _most_at_once(aim: Aim, exposed: list[Combatant], exchange: int) -> int:
    """Stop where a loss would expose other units, or a double loss would find no companion."""
    most = sum(fighter.lives - fighter.damage for fighter in exposed)
    if aim.companion:
        return most
    if landing := sum("landing" in fighter.tags for fighter in exposed):
        most = min(most, landing)
    if doubles := sum(is_double(fighter, exchange) for fighter in exposed):
        most = min(most, (doubles + 1) // 2)
    return most


def _spokesman(war: War, defenders: list[Unit]) -> str:
    """Of nations that defend together, the one with the most there chooses for all."""
    strengths = Counter(unit.nation for unit in defenders)
    return max(
        strengths, key=lambda n: (bool(war.seat(n)), strengths[n]), default=war.battle.defenders[0]
    )


def _plain(unit: Unit) -> Unit:
    """Without the differences that do not matter in choosing a loss."""
    deeds = tuple(deed for deed in unit.did if deed in TOLD_DEEDS)
    return replace(unit, left=None, did=deeds, aboard=0)


def _form(war: War, stacks: Stacks, batch: Batch) -> Counts:
    def lives(unit: Unit) -> int:
        return war.lives(unit) - unit.damage

    return loss_form(stacks, partial(item_for, war, war.battle.zone), lives, batch.usual())

"""The CCP may slip away from a KMT attack."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Counts, Limit, Option, Tally
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.engine.wording import counted
from maproom.games.global_war.china.factions import CCP, KMT
from maproom.games.global_war.combat.casualties import TakeHits
from maproom.games.global_war.combat.fire import Fire, roll_volley
from maproom.games.global_war.combat.stating import attackers_in, defenders_in, draw_up
from maproom.games.global_war.combat.withdrawal import lose_heart
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.show.pieces import item_for
from maproom.games.global_war.state import Battle
from maproom.games.global_war.war import War
from maproom.odds.global_war.statement import hit_order
from maproom.systems.zone_war.stacks import Stacks, pick_up, stack_up, tally
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

RULE = "CAW-3.2a"


def _refuges(war: War) -> list[str]:
    near = war.map.by_land[war.battle.zone]
    return [zone for zone in near if war.owner(zone) == CCP and not attackers_in(war, zone)]


def _marchers(war: War) -> list[Unit]:
    """The CCP's land units that have not yet fired, the best first."""
    battle = war.battle
    units = [
        unit
        for unit in defenders_in(war, battle.zone, KMT)
        if unit.nation == CCP and war.realm(unit) == "land" and unit.id not in battle.fired
    ]
    return sorted(units, key=lambda unit: -war.type(unit).attack - war.type(unit).defence)


@RULES.volley_begins
def kmt_fires_first(war: War, battle: Battle, first_strike: bool) -> None:
    opening = battle.attacker == KMT and battle.exchange == 1 and not first_strike
    if opening and _marchers(war) and _refuges(war):
        war.then(AttackerFires())


class AttackerFires(Step, tag="caw.attacker-fires"):
    """Half a volley. Those who stay then fire, the doomed among them, and take the hits."""

    def run(self, war: War) -> None:
        battle = war.battle
        array = draw_up(war, battle.zone)
        if not array.attackers:
            return
        battle.fought = True
        hits, fled = roll_volley(war, array, attacking=True)
        lose_heart(war, battle.zone, fled)
        losses = [TakeHits(False, hit_order(hits))] if hits else []
        war.then(LongMarch(len(array.defenders) - len(hits)), Fire(), *losses)


class LongMarch(Step, tag="caw.long-march"):
    survivors: int
    to: str = ""

    def ask(self, war: War) -> Iterable[Prompt]:
        zone, units = war.battle.zone, _marchers(war)
        most = min(self.survivors, len(units))
        if most <= 0 or not attackers_in(war, zone):
            return
        hint = f"Up to {counted(most, 'unit')} may leave instead of firing. It is now or never."
        if not self.to:
            options = [Option("stand", "Stand and fight")]
            options += [Option(to, f"March to {war.place(to)}", zone=to) for to in _refuges(war)]
            title = f"Make a Long March from {war.place(zone)}?"
            ask = war.ask(CCP, "long-march", title, RULE, hint, zone)
            yield ask.choose(options, partial(self._choose, war))
            return
        stacks = stack_up(units)
        items = tuple(item_for(war, zone, id, stack) for id, stack in stacks.items())
        limit = Limit("Units", dict.fromkeys(stacks, 1), most)
        form = Counts(items, (limit,), tally(stacks, units[:most]), "March")
        ask = war.ask(CCP, "marchers", f"Who marches to {war.place(self.to)}?", RULE, hint, zone)
        yield ask.counts(form, partial(self._march, war, stacks))

    def _choose(self, war: War, choice: str) -> None:
        if choice == "stand":
            war.end(self)
        else:
            self.to = choice

    def _march(self, war: War, stacks: Stacks, counts: Tally) -> None:
        war.end(self)
        if units := pick_up(stacks, counts):
            path = war.battle.zone, self.to
            war.state.move(*path, units)
            verb = "slips" if len(units) == 1 else "slip"
            text = f"The Long March: {war.describe(units)} {verb} away to {war.place(self.to)}."
            war.log(text, RULE, kind="move", nation=CCP, zone=self.to, path=path)

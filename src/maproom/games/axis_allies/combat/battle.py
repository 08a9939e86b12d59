"""One battle, from the landing to the capture."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from maproom.engine.decisions import Counts, Limit, Option, Tally
from maproom.engine.events import Roll
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.axis_allies.combat import stating
from maproom.games.axis_allies.combat.casualties import TakeHits
from maproom.games.axis_allies.combat.firing import fire, report
from maproom.games.axis_allies.combat.flak import open_fire
from maproom.games.axis_allies.combat.stating import Line, attackers_in, can_harm, defenders_in
from maproom.games.axis_allies.combat.withdrawal import PressOn, Submerge, call_off_landings
from maproom.games.axis_allies.conquest import capture, note_attack
from maproom.games.axis_allies.deeds import FOUGHT, LANDED, SHELLED, bound_for
from maproom.games.axis_allies.movement.frontiers import is_enemy_land
from maproom.games.axis_allies.movement.sea import blockers
from maproom.games.axis_allies.show.pieces import items_for
from maproom.games.axis_allies.state import Battle
from maproom.games.axis_allies.tables import Ids
from maproom.games.axis_allies.war import War
from maproom.odds.axis_allies import statement
from maproom.odds.axis_allies.statement import HIT_ORDER, Aim
from maproom.systems.zone_war.plans import ATTACK
from maproom.systems.zone_war.stacks import Stacks, pick_up, stack_up, tally
from maproom.systems.zone_war.units import Unit

ENDINGS = {
    (True, False): "is cleared",
    (False, True): "holds",
    (True, True): "is left undecided",
    (False, False): "is left empty",
}
"""By whether attackers, and defenders, remain."""


def sides(war: War) -> tuple[Line, Line]:
    zone = war.battle.zone
    return (
        stating.line_up(war, attackers_in(war, zone), attacking=True),
        stating.line_up(war, defenders_in(war, zone, war.active), attacking=False),
    )


class OpenBattle(Step, tag="aa.open-battle"):
    zone: str
    automatic: Ids = ()
    """The seats that have already chosen to fight it to the end."""

    def ask(self, war: War) -> Iterable[Prompt]:
        """Ships that escort a landing may leave submarines and transports alone, and bombard."""
        zone, own = self.zone, war.own(self.zone)
        if not war.is_sea(zone) or blockers(war, war.active, zone) or not any(map(bound_for, own)):
            return
        defenders = defenders_in(war, zone, war.active)
        if defenders and all(war.domain(unit) == "sea" for unit in defenders):
            title = f"Attack {war.describe(defenders)} in {war.place(zone)}?"
            options = [
                Option("ignore", "Leave them alone", "Your ships may then bombard"),
                Option("attack", "Attack them", "Your ships will not bombard"),
            ]
            ask = war.ask(war.active, "engage", title, "AA-assault", zone=zone)
            yield ask.choose(options, partial(self._choose, war))

    def _choose(self, war: War, choice: str) -> None:
        war.end(self)
        if choice == "attack":
            self.run(war)
        else:
            war.forget(self.zone, war.own(self.zone), ATTACK)

    def run(self, war: War) -> None:
        zone, state = self.zone, war.state
        state.battle = Battle(zone, automatic=self.automatic)
        landings = {} if war.is_sea(zone) else stating.landing_in(war, zone)
        for sea, troops in landings.items():
            state.move(sea, zone, [replace(u, aboard=0, did=(ATTACK, LANDED)) for u in troops])
        if war.is_sea(zone) or is_enemy_land(war, war.active, zone):
            note_attack(war, zone)
        attackers, defenders = attackers_in(war, zone), defenders_in(war, zone, war.active)
        if not defenders:
            war.then(CloseBattle())
            return
        war.use(f"fought:{zone}")
        forces = f"{war.describe(attackers)} against {war.describe(defenders)}"
        text = f"Battle of {war.place(zone)}: {forces}."
        war.log(text, "AA-battle", kind="battle", nation=war.active, zone=zone)
        shelling = (Bombard(sea, len(troops)) for sea, troops in landings.items())
        war.then(*shelling, OpeningFire(), Round())


class Bombard(Step, tag="aa.bombard"):
    """The player picks the ships only if another landing from that sea could use them."""

    sea: str
    landing: int

    def ask(self, war: War) -> Iterable[Prompt]:
        ships, most = stating.gunships(war, self.sea, self.landing)
        if most and war.landing_from(self.sea):
            stacks = stack_up(ships)
            items = items_for(war, self.sea, stacks)
            limit = Limit("Ships", dict.fromkeys(stacks, 1), most)
            form = Counts(items, (limit,), tally(stacks, ships[:most]), "Bombard")
            title = f"Bombard {war.place(war.battle.zone)}"
            hint = "A ship bombards one coast in a turn."
            ask = war.ask(war.active, "bombard", title, "AA-bombard", hint, self.sea)
            yield ask.counts(form, partial(self._choose, war, stacks))

    def _choose(self, war: War, stacks: Stacks, counts: Tally) -> None:
        war.end(self)
        self._aim(war, pick_up(stacks, counts))

    def run(self, war: War) -> None:
        ships, most = stating.gunships(war, self.sea, self.landing)
        self._aim(war, ships[:most])

    def _aim(self, war: War, ships: list[Unit]) -> None:
        war.state.note(self.sea, ships, SHELLED, FOUGHT)
        war.battle.shells += tuple(war.kind(ship).bombard for ship in ships)


class OpeningFire(Step, tag="aa.opening-fire"):
    def run(self, war: War) -> None:
        battle, zone = war.battle, war.battle.zone
        battle.flak_over = True
        targets = stating.under_flak(war, attackers_in(war, zone))
        if battle.shells and not war.rules.bombarded_fire_back:
            hits, rolls = fire(war, war.active, [("Bombardment", at, 1) for at in battle.shells])
            report(war, zone, war.active, "bombard", hits, rolls, "AA-bombard")
            battle.shells = ()
            ids = tuple(unit.id for unit in defenders_in(war, zone, war.active))
            war.then(TakeHits(zone, ids, False, {"any": hits}, "AA-bombard"))
        open_fire(war, zone, stating.battle_guns(war, zone, war.active), targets)


class Round(Step, tag="aa.round"):
    def run(self, war: War) -> None:
        war.battle.round += 1
        diving = war.is_sea(war.battle.zone) and (war.rules.submerge_first or war.battle.round > 1)
        war.then(*(Submerge(side) for side in (True, False) if diving), Engage())


class Engage(Step, tag="aa.engage"):
    def run(self, war: War) -> None:
        ours, theirs = sides(war)
        if _is_decided(war, ours, theirs):
            war.then(CloseBattle())
            return
        submarines = any(unit.submarine for unit in ours.stated + theirs.stated)
        first_strikes = [Volley(surprise=True)] if submarines else []
        war.then(*first_strikes, Volley(surprise=False), AfterRound())


def _is_decided(war: War, ours: Line, theirs: Line) -> bool:
    """Defenders that can do no harm, and cannot get away, are lost without dice."""
    if not theirs.units or not ours.units:
        return not (theirs.units and war.battle.shells)
    if can_harm(theirs, ours, attacking=False):
        return False
    if not can_harm(ours, theirs, attacking=True):
        return True
    doomed = []
    for unit, stated in zip(*theirs, strict=True):
        if can_harm(ours, Line([unit], [stated]), attacking=True):
            if stated.defence:
                return False
            doomed.append(unit)
    war.destroy(war.battle.zone, doomed, "AA-defenceless", "without a fight")
    return True


class Volley(Step, tag="aa.volley"):
    """Both sides roll, and then each takes its losses."""

    surprise: bool

    def run(self, war: War) -> None:
        ours, theirs = sides(war)
        losses = []
        for firing, target, attacking in (ours, theirs, True), (theirs, ours, False):
            if target.units and (hits := self._fire(war, firing, target, attacking)):
                ids = tuple(unit.id for unit in target.units)
                losses.append(TakeHits(war.battle.zone, ids, not attacking, hits))
        war.then(*losses)

    def _fire(self, war: War, firing: Line, target: Line, attacking: bool) -> dict[Aim, int]:
        hunted = any(unit.destroyer for unit in target.stated)
        escorted = any(unit.destroyer for unit in firing.stated)
        shots: dict[Aim, list[tuple[str, int, int]]] = {aim: [] for aim in HIT_ORDER}
        numbers = statement.hit_numbers(firing.stated, attacking=attacking)
        for unit, at in zip(firing.stated, numbers, strict=True):
            aim, dice = statement.aim_of(unit, escorted), unit.dice if attacking else 1
            useful = any(statement.may_hit(aim, other) for other in target.stated)
            if at and useful and statement.strikes_first(unit, hunted) == self.surprise:
                label = war.label(unit.kind)
                shots[aim] += [(label, at, dice)] if unit.best_die else [(label, at, 1)] * dice
        if attacking and not self.surprise:
            shots["any"] += [("Bombardment", at, 1) for at in war.battle.shells]
            war.battle.shells = ()
        if not any(shots.values()):
            return {}
        nation = war.active if attacking else firing.units[0].nation
        hits: dict[Aim, int] = {}
        rolls: list[Roll] = []
        for aim, each in shots.items():
            hits[aim], rolled = fire(war, nation, each)
            rolls += rolled
        what = "strike by surprise" if self.surprise else "attack" if attacking else "defend"
        rule = "AA-submarines" if self.surprise else "AA-battle"
        report(war, war.battle.zone, nation, what, sum(hits.values()), rolls, rule)
        return {aim: count for aim, count in hits.items() if count}


class AfterRound(Step, tag="aa.after-round"):
    def run(self, war: War) -> None:
        ours, theirs = sides(war)
        # Attackers that can do no harm still get their chance to retreat.
        helpless = not can_harm(theirs, ours, attacking=False)
        if helpless and _is_decided(war, ours, theirs):
            war.then(CloseBattle())
        else:
            war.then(PressOn(), Round())


class CloseBattle(Step, tag="aa.close-battle"):
    def run(self, war: War) -> None:
        zone, nation = war.battle.zone, war.active
        attackers, defenders = attackers_in(war, zone), defenders_in(war, zone, nation)
        fought = war.used(f"fought:{zone}")
        war.forget(zone, attackers, ATTACK)
        war.state.note(zone, attackers, FOUGHT)
        war.state.battle = None
        troops = any(war.domain(unit) == "land" for unit in attackers)
        if war.is_sea(zone):
            if blockers(war, nation, zone) or any(war.domain(unit) == "air" for unit in defenders):
                call_off_landings(war, zone)
        elif troops and not defenders and _may_be_taken(war, zone):
            capture(war, zone, nation)
            return
        if fought:
            text = f"{war.place(zone)} {ENDINGS[bool(attackers), bool(defenders)]}."
            war.log(text, "AA-battle", kind="battle", nation=nation, zone=zone)


def _may_be_taken(war: War, zone: str) -> bool:
    stance = war.stance(war.active, zone)
    return stance.take and stance.kind == "war"

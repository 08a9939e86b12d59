"""Triggers: what a map's script does when its conditions hold."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Counts, Item, Limit, Option, Tally
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.engine.wording import listed
from maproom.games.axis_allies.conquest import hand_over
from maproom.games.axis_allies.economy.shops import shop_of
from maproom.games.axis_allies.economy.technology import adopt
from maproom.games.axis_allies.politics.conditions import holds
from maproom.games.axis_allies.politics.stances import change_stances
from maproom.games.axis_allies.tables import Trigger, joined
from maproom.games.axis_allies.war import War

RULE = "AA-triggers"


class Moment(Step, tag="aa.moment"):
    """All of a moment's triggers are tested before any of them fires."""

    name: str

    def run(self, war: War) -> None:
        war.then(*(Fire(key) for key in war.atlas.moments.get(self.name, ()) if is_due(war, key)))


def moments(war: War, *names: str) -> list[Step]:
    return [Moment(name) for name in names if name in war.atlas.moments]


def is_left(war: War, key: str, uses: int) -> bool:
    return uses < 0 or war.state.uses.get(key, 0) < uses


def spend(war: War, key: str, uses: int) -> None:
    if uses >= 0:
        war.state.uses[key] = war.state.uses.get(key, 0) + 1


def is_due(war: War, key: str) -> bool:
    trigger = war.map.triggers[key]
    return is_left(war, key, trigger.uses) and holds(war, trigger.condition)


class Fire(Step, tag="aa.fire"):
    key: str

    def ask(self, war: War) -> Iterable[Prompt]:
        trigger = war.map.triggers[self.key]
        if trigger.optional and war.seat(trigger.nations[0]):
            ask = war.ask(trigger.nations[0], "enter-war", f"{trigger.title}?", "AA-politics")
            options = [Option("yes", trigger.title), Option("no", "Not now")]
            yield ask.choose(options, partial(self._choose, war))

    def _choose(self, war: War, answer: str) -> None:
        war.end(self)
        if answer == "yes":
            self.run(war)

    def run(self, war: War) -> None:
        trigger, state = war.map.triggers[self.key], war.state
        spend(war, self.key, trigger.uses)
        war.then(*(Fire(key) for key, tested in trigger.fires if _follows(war, key, tested)))
        state.switches |= trigger.switches
        state.kamikaze_zones = joined(state.kamikaze_zones, trigger.kamikaze)
        for zone, nations in trigger.joins.items():
            state.joins[zone] = joined(state.joins.get(zone, war.map.zones[zone].joins), nations)
        change_stances(war, trigger.shifts)
        for nation in trigger.nations:
            _favour(war, trigger, nation)
        _change_the_board(war, trigger)
        if trigger.victory:
            win(war, trigger)


def _follows(war: War, key: str, tested: bool) -> bool:
    """Whether a trigger fires when another calls on it."""
    if key not in war.map.triggers:
        return False
    return is_due(war, key) if tested else is_left(war, key, war.map.triggers[key].uses)


def reward(war: War, nation: str, amount: int, objective: str) -> None:
    war.state.cash[nation] = max(0, war.state.cash[nation] + amount)
    text = f"{war.name(nation)}: {amount} IPC for {objective}."
    war.log(text, "AA-objectives", kind="income", nation=nation)


def win(war: War, trigger: Trigger) -> None:
    side = war.side(trigger.nations[0])
    winner = side if side in war.game.scenario.sides else None
    war.finish(winner, f"{war.map.sides[side]} win the war.", "AA-victory")


def _favour(war: War, trigger: Trigger, nation: str) -> None:
    state, name = war.state, war.name(nation)
    if trigger.pays and war.has_capital(nation):
        reward(war, nation, trigger.pays, trigger.title)
    if trigger.shop in war.map.shops and trigger.shop != state.shops.get(nation):
        state.shops[nation] = trigger.shop
        wares = listed(war.map.kinds[product.kind].name for product in shop_of(war, nation))
        war.log(f"{name} may now buy {wares}.", RULE, nation=nation)
    if trigger.supports:
        state.supports[nation] = joined(state.supports.get(nation, ()), trigger.supports)
    for tech in trigger.techs:
        if tech in war.map.techs:
            adopt(war, nation, tech)
    if trigger.unbinds and nation not in state.unbound:
        state.unbound += (nation,)
        war.log(f"{name} may now go anywhere.", "AA-bounds", nation=nation)


def _change_the_board(war: War, trigger: Trigger) -> None:
    state, nation = war.state, trigger.nations[0]
    for zone, kinds, most in trigger.removes:
        for kind in kinds:
            doomed = [u for u in state.at(zone) if u.kind == kind and u.nation in trigger.nations]
            if trigger.places:
                state.remove(zone, doomed[:most])
            else:
                war.destroy(zone, doomed[:most], RULE)
    for zone, kinds in trigger.places:
        if trigger.grant and war.seat(nation):
            war.then(Grant(nation, zone, trigger.grant))
        elif not war.hostile(zone, nation) and war.owner(zone) not in war.enemies(nation):
            war.raise_units(nation, zone, kinds, RULE)
    for zone, old, new in trigger.gives:
        if not war.is_sea(zone) and old in ("any", holder := war.owner(zone)):
            hand_over(war, zone, new)
            garrison = [unit for unit in state.at(zone) if unit.nation == holder]
            state.change(zone, garrison, nation=new)
            text = f"{war.place(zone)} joins {war.name(new)}."
            war.log(text, RULE, kind="capture", nation=new, zone=zone)


class Grant(Step, tag="aa.grant"):
    nation: str
    zone: str
    worth: int

    def ask(self, war: War) -> Iterable[Prompt]:
        kinds = war.map.kinds
        prices = {
            p.kind: p.cost
            for p in shop_of(war, self.nation)
            if p.cost <= self.worth and kinds[p.kind].move and kinds[p.kind].domain != "sea"
        }
        items = tuple(
            Item(kind, war.label(kind), self.worth // cost, war.game.icons[kind], self.nation)
            for kind, cost in prices.items()
        )

        def choose(counts: Tally) -> None:
            war.end(self)
            war.raise_units(self.nation, self.zone, Counter(counts).elements(), RULE)

        if items:
            form = Counts(items, (Limit("IPC", prices, self.worth),), {items[0].id: items[0].most})
            title = f"Raise free units in {war.place(self.zone)}"
            yield war.ask(self.nation, "grant", title, RULE, zone=self.zone).counts(form, choose)

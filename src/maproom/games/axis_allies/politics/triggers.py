"""Triggers: what a map's script does when its conditions hold."""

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
from maproom.games.axis_allies.tables import Shift, Trigger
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
        war.then(
            *(
                Fire(key)
                for key, tested in trigger.fires
                if (other := war.map.triggers.get(key)) and is_left(war, key, other.uses)
                if not tested or holds(war, other.condition)
            )
        )
        state.switches |= trigger.switches
        state.kamikaze_zones = tuple(dict.fromkeys(state.kamikaze_zones + trigger.kamikaze))
        for zone, nations in trigger.joins.items():
            state.joins[zone] = tuple(
                dict.fromkeys(state.joins.get(zone, war.map.zones[zone].joins) + nations)
            )
        change_stances(war, trigger.shifts)
        for nation in trigger.nations:
            _favour(war, trigger, nation)
        _change_the_board(war, trigger)
        if trigger.victory:
            win(war, trigger)


def win(war: War, trigger: Trigger) -> None:
    side = war.map.nations[trigger.nations[0]].side
    winner = side if side in war.game.scenario.sides else None
    war.finish(winner, f"{war.map.sides[side]} win the war.", "AA-victory")


def _favour(war: War, trigger: Trigger, nation: str) -> None:
    state, name = war.state, war.name(nation)
    if trigger.pays and war.has_capital(nation):
        state.cash[nation] = max(0, state.cash[nation] + trigger.pays)
        war.log(
            f"{name}: {trigger.pays} IPC for {trigger.title}.",
            "AA-objectives",
            kind="income",
            nation=nation,
        )
    if trigger.shop in war.map.shops and trigger.shop != state.shops.get(nation):
        state.shops[nation] = trigger.shop
        wares = listed(war.map.kinds[product.kind].name for product in shop_of(war, nation))
        war.log(f"{name} may now buy {wares}.", RULE, nation=nation)
    if trigger.supports:
        state.supports[nation] = tuple(
            dict.fromkeys(state.supports.get(nation, ()) + trigger.supports)
        )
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
            _raise_units(war, nation, zone, kinds)
    for zone, old, new in trigger.gives:
        if not war.is_sea(zone) and old in ("any", holder := war.owner(zone)):
            hand_over(war, zone, new)
            state.change(
                zone, [unit for unit in state.at(zone) if unit.nation == holder], nation=new
            )
            war.log(
                f"{war.place(zone)} joins {war.name(new)}.",
                RULE,
                kind="capture",
                nation=new,
                zone=zone,
            )


def _raise_units(war: War, nation: str, zone: str, kinds: Iterable[str]) -> None:
    owners = ((kind, war.leader(nation) if war.map.kinds[kind].move else nation) for kind in kinds)
    if units := [unit for kind, owner in owners for unit in war.state.add(zone, kind, owner)]:
        text = f"New for {war.name(nation)} in {war.place(zone)}: {war.describe(units)}."
        war.log(text, RULE, kind="place", nation=nation, zone=zone)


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
            _raise_units(
                war, self.nation, self.zone, (k for k, n in counts.items() for _ in range(n))
            )

        if items:
            form = Counts(items, (Limit("IPC", prices, self.worth),), {items[0].id: items[0].most})
            title = f"Raise free units in {war.place(self.zone)}"
            yield war.ask(self.nation, "grant", title, RULE, zone=self.zone).counts(form, choose)


def changes(war: War, shifts: Iterable[Shift]) -> list[Shift]:
    """Those that would change something now."""
    relations = war.relations
    return [
        shift
        for shift in shifts
        if relations.fits(shift.first, shift.second, shift.was)
        if relations.ids[shift.first][shift.second] != shift.stance
    ]


def change_stances(war: War, shifts: Iterable[Shift]) -> None:
    wars = []
    made = changes(war, shifts)
    for shift in made:
        pair = shift.first, shift.second
        if war.map.stances[shift.stance].kind == "war" and pair[1] not in war.enemies(pair[0]):
            wars.append(f"{war.name(pair[0])} and {war.name(pair[1])}")
            if war.active in pair:
                war.use(f"war:{pair[pair[0] == war.active]}")
    if not made:
        return
    stances = {(a, b): stance for a, b, stance in war.state.shifts}
    stances |= {(min(s.first, s.second), max(s.first, s.second)): s.stance for s in made}
    war.state.shifts = tuple((a, b, stance) for (a, b), stance in stances.items())
    allies = [
        f"{war.name(s.first)} and {war.name(s.second)}"
        for s in made
        if war.map.stances[s.stance].kind == "allied"
    ]
    for what, pairs in ("Now at war", wars), ("Now friends", allies):
        if pairs:
            war.log(
                f"{what}: {'; '.join(pairs)}.",
                "AA-politics",
                kind="news" if pairs is wars else "note",
            )

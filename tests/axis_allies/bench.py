"""A small board with the 1940 units, and a position on it played through the real engine."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from maproom.engine.dice import FixedDice
from maproom.engine.table import Table
from maproom.games import axis_allies
from maproom.games.axis_allies.politics.triggers import moments
from maproom.games.axis_allies.reading import read_map
from maproom.games.axis_allies.sequence import BeginGame, NextPhase
from maproom.games.axis_allies.tables import NOBODY, Condition, Notes, Phase, Stance, Trigger, Zone
from tests.axis_allies.real_maps import GLOBAL, game_from, real_tables
from tests.global_war import bench
from tests.global_war.bench import pieces

TEACHING_MAP = Path(axis_allies.__file__).parent / "data/europe-1941/games/europe-1941.xml"
LAND = {
    "germany": ("germans", "poland slovakia-hungary italy baltic"),
    "poland": ("germans", "eastern-poland baltic"),
    "slovakia-hungary": ("germans", ""),
    "norway": ("germans", "baltic north-sea"),
    "eastern-poland": ("russians", "ukraine"),
    "ukraine": ("russians", "russia"),
    "russia": ("russians", "amur"),
    "amur": ("russians", "manchuria mongolia"),
    "mongolia": ("mongolians", ""),
    "manchuria": ("japanese", "pacific"),
    "japan": ("japanese", "pacific"),
    "italy": ("italians", "mediterranean"),
    "sicily": ("italians", "mediterranean"),
    "london": ("british", "scotland north-sea"),
    "scotland": ("british", "north-sea"),
    "belgian-congo": ("british", ""),
    "british-columbia": ("british", "western-united-states"),
    "india": ("uk-pacific", "pacific"),
    "eastern-united-states": ("americans", "western-united-states ocean-8"),
    "western-united-states": ("americans", ""),
}
SEAS = {
    "baltic": "north-sea",
    "north-sea": "mediterranean",
    "mediterranean": "",
    "pacific": "ocean-1",
    **{f"ocean-{n}": f"ocean-{n + 1}" for n in range(1, 8)},
    "ocean-8": "north-sea",
}
CAPITALS = ("germany", "russia", "japan", "italy", "london", "india", "eastern-united-states")
AXIS = ("germans", "japanese", "italians")
POWERS = ("germans", "russians", "japanese", "americans", "british", "italians")
TURN = ("research", "purchase", "combat-move", "battle", "noncombat-move", "place", "income")


def _zones():
    near = {zone: [] for zone in (*LAND, *SEAS)}
    for zone, others in (*((z, row[1]) for z, row in LAND.items()), *SEAS.items()):
        for other in others.split():
            near[zone].append(other)
            near[other].append(zone)
    zones = {sea: Zone(sea, True, tuple(near[sea]), convoy=sea == "north-sea") for sea in SEAS}
    for zone, (owner, _) in LAND.items():
        capital = owner * (zone in CAPITALS)
        zones[zone] = Zone(zone, False, tuple(near[zone]), owner, owner, 3, 3, capital)
    return zones


def _stance(first, second):
    if first != second and "mongolians" in (first, second):
        return "peace"
    return "default_allied" if (first in AXIS) == (second in AXIS) else "default_war"


@cache
def small_map():
    model = read_map(TEACHING_MAP.read_bytes())
    nations = {
        id: replace(model.nations["germans"], name=id, side="axis" if id in AXIS else "allies")
        for id in (*POWERS, "uk-pacific", "mongolians", NOBODY)
    }
    nations["uk-pacific"] = replace(nations["uk-pacific"], commander="british")
    nations["mongolians"] = replace(nations["mongolians"], yields_to=("russians",))
    nations["japanese"] = replace(nations["japanese"], kamikaze=6, kamikaze_at=2)
    sequence = [
        Phase(f"{nation}-{kind}", kind, nation)
        for power in POWERS
        for kind in TURN
        for nation in (power, "uk-pacific")
        if nation == power or (power == "british" and kind in ("purchase", "place", "income"))
    ]
    pact = Condition("Pact", "japanese", attacks=(("japanese", "russians", ("amur",)),))
    joins = (("mongolia", "mongolians", "russians"),)
    return replace(
        model,
        zones=_zones(),
        nations=nations,
        sequence=(*sequence, Phase("end", "end-round")),
        stances=model.stances | {"peace": Stance("peace", "neutral")},
        relations={a: {b: _stance(a, b) for b in nations} for a in nations},
        supports={name: replace(s, nations=POWERS) for name, s in model.supports.items()},
        switches=replace(model.switches, victory_cities={}),
        conditions={"pact": pact},
        triggers={
            "pact": Trigger(
                "Pact", "pact", ("japanese",), ("after:japanese-battle",), 1, gives=joins
            )
        },
        notes=Notes(refund_unplaced=True),
        setup=(),
        canals=(),
        declarations={},
    )


@cache
def game_of(board=None, expansions=(), options=(), switches=()):
    if board:
        return game_from(real_tables(board), expansions, options)
    game = replace(small_map(), switches=replace(small_map().switches, **dict(switches)))
    return game_from(msgspec.json.decode(msgspec.json.encode(game)), expansions, options)


class Bench(bench.Bench):
    """`units` is {zone: {nation: "2 infantry, artillery"}}, laid over an empty board.

    `board` names a real map, which keeps its units if none are given. Dice show the faces given
    to `roll`, and then always `then`.
    """

    def __init__(
        self,
        units=None,
        *,
        turn="germans",
        phase="combat-move",
        board=None,
        owners=None,
        cash=None,
        techs=None,
        damage=None,
        prepare=None,
        dice=(),
        then=6,
        expansions=(),
        options=None,
        switches=None,
    ):
        game = game_of(
            board, tuple(expansions), *(tuple((d or {}).items()) for d in (options, switches))
        )
        state = game.start()
        if units is not None:
            state.units = {}
        state.owners |= owners or {}
        state.cash |= cash or {}
        state.techs |= techs or {}
        war = game.play(state, FixedDice(then=then))
        BeginGame().run(war)
        for zone, forces in (units or {}).items():
            for nation, text in forces.items():
                for kind, count in pieces(text).items():
                    state.add(zone, kind, nation, count)
        for (zone, kind), points in (damage or {}).items():
            state.change(
                zone, [unit for unit in state.at(zone) if unit.kind == kind], damage=points
            )
        if prepare:
            prepare(war)
        state.cursor = [(p.nation, p.kind) for p in game.map.sequence].index((turn, phase)) - 1
        state.steps = [NextPhase(), *moments(war, "after:gameInitDelegate")]
        self.table = Table(game, FixedDice(*dice, then=then), state)
        self.events = [*war.events, *self.table.opening]

    def go_on(self):
        form = self.decision.form
        if self.decision.id == "place" and form.sources:
            origin = next(iter(form.sources))
            to, route = next(iter(self.routes(origin).items()))
            return self.answer(bench.Go(origin, to, route.pieces))
        return super().go_on()

    def fight(self):
        return (
            self.end().until("noncombat-move")
            if self.state.phase == "combat-move"
            else self.until("noncombat-move")
        )

    def until(self, phase=None, turn=None, decision=None):
        """A phase with nothing to ask goes by, so with no `turn` any later wait will do."""
        state, active = self.state, self.state.active
        for _ in range(2000):
            if phase and not turn:
                come = state.active != active or TURN.index(state.phase) >= TURN.index(phase)
            else:
                wanted = (phase, state.phase), (turn, state.active)
                come = all(a in (None, b) for a, b in wanted)
            if state.result or (come and decision in (None, self.decision.id)):
                return self
            state = self.go_on().state
        raise AssertionError("Play never came to that point")

    def declare(self, label):
        options = self.optional()["declare"].form.options
        return self.pick(next(each.id for each in options if each.label == label), "declare")


def world(units=None, **named):
    return Bench(units, board=GLOBAL, **named)

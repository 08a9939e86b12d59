"""What the Axis may take, how hard it resists, and what success brings."""

from collections.abc import Iterator
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.engine.wording import capitalised, counted, listed
from maproom.games.gathering_storm import pact
from maproom.games.gathering_storm.europe import Europe
from maproom.games.gathering_storm.industry import is_fully_mobilized
from maproom.games.gathering_storm.state import Conquest, Term, Terms, nonzero, total
from maproom.games.gathering_storm.values import Aggression

RULE = "GS-aggressions"
CONQUESTS = "GS-conquests"
DONE = "Done"


def bar_to(play: Europe, target: str) -> str:
    """Why an aggression cannot be made now, or nothing if it can."""
    state, aggressions = play.state, play.values.aggressions
    aim = aggressions[target]
    nation = play.powers[aim.by]
    if target in state.attacked or aim.country in state.closed:
        return "Under attack" if state.conquest and state.conquest.aggression == target else DONE
    if aim.after and not any(each in state.taken for each in aim.after):
        return f"After {listed((aggressions[each].name for each in aim.after), 'or')}"
    excused = aim.by == "germany" and is_fully_mobilized(play, aim.by)
    if nation.military < aim.needs and not excused:
        return f"Needs {aim.needs} military factories"
    if aim.country in state.civil_wars:
        return "Not during its civil war"
    if aim.by == "italy" and state.conquest:
        return "One conquest at a time"
    return "Not in the turn after giving way" if nation.resting_until >= state.round else ""


def open_targets(play: Europe, power: str) -> list[str]:
    aggressions = play.values.aggressions.items()
    return [target for target, aim in aggressions if aim.by == power and not bar_to(play, target)]


def resistance(play: Europe, target: str) -> Terms:
    aim, rule = play.values.aggressions[target], "GS-resistance"
    flags = play.state.flags.get(aim.country, ())
    military = [
        each.power
        for each in play.state.placements
        if each.kind == "military" and each.target == aim.country and each.face == "up"
    ]

    def net(owners: list[str]) -> int:
        return sum([-1 if play.side[owner] == "axis" else 1 for owner in owners])

    return nonzero(
        [
            Term("resistance", aim.resistance, rule),
            Term("flags there", net(list(flags)), rule),
            Term("military counters there", net(military), rule),
        ]
    )


def gains(target: str, aim: Aggression) -> str:
    parts = [counted(aim.points, "victory point")]
    parts += [f"a {aim.factory} factory"] * bool(aim.factory)
    parts += [f"Reserve {listed(aim.units)}"] * bool(aim.units)
    parts += [f"{aim.tiles} TP"] * bool(aim.tiles)
    parts += ["a trade pact"] * (aim.trade_pact or target == "yugoslavia")
    return listed(parts)


def succeed(play: Europe, target: str) -> None:
    """The Allies have let it happen. Only Italy may still have to fight for it."""
    state, aim = play.state, play.values.aggressions[target]
    state.attacked[target], state.attempts[aim.by], state.crisis = state.round, True, None
    left = aim.turns or total(resistance(play, target))
    if aim.by == "germany" or left <= 0:
        take(play, target)
        return
    state.conquest = Conquest(target, left)
    if aim.country:
        state.closed += (aim.country,)
    play.log(f"Italy invades {aim.name}.", CONQUESTS, kind="battle", nation="italy", zone=target)


def take(play: Europe, target: str) -> None:
    state, aim = play.state, play.values.aggressions[target]
    nation = play.powers[aim.by]
    state.taken[target] = state.round
    nation.bonus_cards += (state.round + aim.points,)
    nation.civilian += aim.factory == "civilian"
    nation.military += aim.factory == "military"
    nation.tiles += aim.tiles
    for unit in aim.units:
        nation.reserve[unit] += 1
    if target == aim.country:
        state.flags[target] = ()
        state.closed += (target,) * (target not in state.closed)
    if aim.trade_pact:
        state.trade_pacts[target] = aim.by
    text = f"{capitalised(aim.name)}: {play.name(aim.by)} gains {gains(target, aim)}."
    play.log(text, RULE, kind="capture", nation=aim.by, zone=target)
    _aftermath(play, target)


def _aftermath(play: Europe, target: str) -> None:
    state = play.state
    if target == "danzig":
        state.flags["poland"] = tuple(flag for flag in state.flags["poland"] if flag != "germany")
        if state.pact != "holds":
            pact.turn_east(play)
    elif target == "poland":
        play.then(pact.PolandsFate())
    elif target == "baltic-states":
        pact.turn_east(play)
    elif target == "yugoslavia":
        state.flags["croatia"] = ("italy",) * play.values.crises.croatian_flags
        state.trade_pacts["croatia"] = "italy"
        text = "Croatia becomes an Italian puppet."
        play.log(text, "GS-aggression-croatia-1", nation="italy", zone="croatia")


class PressConquest(Step, tag="gs.conquest"):
    def ask(self, play: Europe) -> Iterator[Prompt]:
        conquest, price = play.state.conquest, play.values.crises.conquest_cost
        if conquest is None or (aim := play.values.aggressions[conquest.aggression]).turns:
            return
        most = min(conquest.left, play.powers["italy"].tiles // price)
        options = [
            Option(str(points), f"Wear it down by {points}: {points * price} TP")
            for points in range(most, 0, -1)
        ]
        options.append(Option("0", "Spend nothing this turn"))
        hint = f"It falls when its resistance, now {conquest.left}, reaches 0."
        title = f"Press the war in {aim.name}?"
        ask = Ask("italy", "conquest", title, CONQUESTS, hint, conquest.aggression, always_ask=True)
        yield ask.choose(options, partial(self._pay, play, conquest))

    def _pay(self, play: Europe, conquest: Conquest, points: str) -> None:
        play.end(self)
        play.pay("italy", int(points) * play.values.crises.conquest_cost)
        _wear_down(play, conquest, int(points))

    def run(self, play: Europe) -> None:
        if play.state.conquest:
            _wear_down(play, play.state.conquest, 1)


def _wear_down(play: Europe, conquest: Conquest, points: int) -> None:
    target, left = conquest.aggression, conquest.left - points
    play.state.conquest = Conquest(target, left) if left else None
    if left:
        aim = play.values.aggressions[target]
        how = f"for {counted(left, 'more turn')}" if aim.turns else f"with resistance {left}"
        play.log(
            f"{capitalised(aim.name)} holds out {how}.", CONQUESTS, nation="italy", zone=target
        )
    else:
        take(play, target)

"""A round of diplomacy, in which some powers place their counters."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Literal

from msgspec.structs import replace

from maproom.engine.decisions import Cautions, Option, warn
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.engine.wording import counted, listed
from maproom.games.gathering_storm import placement_limits as limits
from maproom.games.gathering_storm.europe import FULL_COHESION, Europe
from maproom.games.gathering_storm.state import Placement
from maproom.games.gathering_storm.subversion import expel, expelling_counter

RULE = "GS-diplomacy"
FACE_UP_COUNTERS = {
    "military": "a military counter",
    "anti-comintern": "the anti-Comintern counter",
}
Reach = dict[str, list[str]]
"""The countries open to each kind of counter."""


class PlaceCounters(Step, tag="gs.place"):
    powers: list[str]
    round: Literal["open", "sealed", "first", "last"]
    """Open and sealed rounds come first, each for one country where a spy ring is active."""
    only: str = ""

    def ask(self, play: Europe) -> Iterator[Prompt]:
        for power in self.powers:
            reach = self._reach(play, power)
            if play.state.dispute in reach["diplomatic"] and limits.must_take_sides(play, power):
                yield self._take_sides(play, power, reach)
            elif target := play.powers[power].pointing:
                prompt = self._which_counter(play, power, target, reach)
                yield prompt.button(Option("back", "Back"), partial(_point, play, power, ""))
            elif self._has_a_move(play, power, reach):
                yield self._where(play, power, reach)

    def run(self, play: Europe) -> None:
        if self.round == "sealed":
            sealed = [each for each in play.state.placements if each.face == "sealed"]
            play.state.placements = tuple(
                replace(each, face="up") if each in sealed else each
                for each in play.state.placements
            )
            play.reveal()
            for each in sealed:
                play.log(_told(play, each), "GS-16.16B-6", nation=each.power, zone=each.target)

    def _reach(self, play: Europe, power: str) -> Reach:
        state, alliance = play.state, play.side[power]
        spied_on = {ring.target for ring in state.watched if play.side[ring.owner] != alliance}
        unwatched = [minor for minor in play.open_minors() if minor not in spied_on]
        targets = [self.only] if self.only else unwatched
        others = [] if self.round == "last" else targets
        return {
            "diplomatic": limits.diplomatic_targets(play, power, targets, self.round == "first"),
            "military": limits.military_targets(play, power, others),
            "anti-comintern": limits.anti_comintern_targets(play, power, others),
        }

    def _has_a_move(self, play: Europe, power: str, reach: Reach) -> bool:
        """Only what everyone can see decides whether a power is asked."""
        if self.round == "last":
            return bool(reach["diplomatic"] and limits.placed(play, "diplomatic", power))
        if self.only:
            return self.round == "sealed" or any(reach.values())
        may_hold_a_card = power == "russia" and not limits.is_purged(play, power)
        return bool(may_hold_a_card or any(reach.values()) or play.state.flags[power])

    def _where(self, play: Europe, power: str, reach: Reach) -> Prompt:
        if play.powers[power].tiles < play.values.diplomacy.military_cost:
            reach["military"] = []
        if self.only:
            prompt = self._which_counter(play, power, self.only, reach)
        else:
            options = [
                Option(minor, values.name, _prospect(play, power, minor, reach), minor)
                for minor, values in play.values.minors.items()
                if any(minor in targets for targets in reach.values())
            ]
            if counter := expelling_counter(play, power):
                label = f"Remove a foreign flag at home: {counter} TP"
                options.append(Option(power, label, f"Uses a counter of value {counter}.", power))
            title = "Place a last counter?" if self.round == "last" else "Court a minor country"
            full = power == "russia" and play.cohesion == FULL_COHESION
            rule, hint = "GS-22.73E-6" if full else RULE, self._advice(play, power, reach)
            ask = Ask(power, "court", title, rule, hint, always_ask=True)
            prompt = ask.choose(options, partial(_point, play, power))
        wasted = partial(self._wasted, play, power, reach)
        return prompt.button(Option("done", "Done"), partial(self.powers.remove, power), wasted)

    def _wasted(self, play: Europe, power: str, reach: Reach) -> Cautions:
        """Tile points that cannot be saved, while a counter could still put them to use."""
        nation, savings = play.powers[power], play.values.tiles.savings
        usable = reach["diplomatic"] and any(value <= nation.tiles for value in nation.ready)
        if self.only or not usable or nation.tiles <= savings:
            return ()
        text = f"You can save only {savings} of your {nation.tiles} TP, and could place more."
        return warn("Unspent money", text)

    def _advice(self, play: Europe, power: str, reach: Reach) -> str:
        spare = max(0, limits.allowance(play, power, self.round == "first"))
        left = [counted(spare, "diplomatic counter")] * bool(spare and reach["diplomatic"])
        left += ["an extra diplomatic counter"] * bool(reach["diplomatic"] and not spare)
        left += ["a military counter"] * bool(reach["military"])
        left += ["the anti-Comintern counter"] * bool(reach["anti-comintern"])
        return (
            f"You may place {listed(left)}. The strongest alliance in a country gains a flag or "
            f"removes a rival's; {play.values.diplomacy.trade_pact_flags} flags earn income and "
            "a victory point."
        )

    def _which_counter(self, play: Europe, power: str, target: str, reach: Reach) -> Prompt:
        name = play.name(target)
        title, rule = f"Which counter for {name}?", "GS-counters"
        hint = f"{standing(play, target)}. Rivals see where a counter goes, but not its value."
        if self.round == "open":
            title, rule = f"Spies watch {name}: place there now?", "GS-16.16B-5"
            hint = "A rival's spy ring is active. You may place there only now, and face up."
        elif self.round == "sealed":
            title, rule = f"Spy meets spy in {name}: place there now?", "GS-16.16B-6"
            hint = "Each side with a ring there commits in secret, and all are shown together."
        ask = Ask(power, "counter", title, rule, hint, target, always_ask=True)
        options = counter_options(play, power, [k for k in reach if target in reach[k]])
        return ask.choose(options, partial(self._place, play, power, target))

    def _take_sides(self, play: Europe, power: str, reach: Reach) -> Prompt:
        target, kinds = play.state.dispute, ["diplomatic"]
        serves = play.values.diplomacy.anti_comintern_disputes
        if target in serves and target in reach["anti-comintern"]:
            kinds.append("anti-comintern")
        title = f"Take a side in the dispute in {play.name(target)}"
        hint = (
            f"{standing(play, target)}. You must place a counter, though a bluff will do. It is "
            "an extra placement, and the winner gains an extra flag."
        )
        ask = Ask(power, "counter", title, "GS-events-dispute", hint, target, always_ask=True)
        options = counter_options(play, power, kinds)
        return ask.choose(options, partial(self._place, play, power, target))

    def _place(self, play: Europe, power: str, target: str, choice: str) -> None:
        table = play.values.diplomacy
        if choice == "military":
            play.pay(power, table.military_cost)
            counter = Placement(power, target, "military", table.military_strength, "up")
        elif choice == "anti-comintern":
            strength = table.anti_comintern_strength
            counter = Placement(power, target, "anti-comintern", strength, "up")
        else:
            value, extra = int(choice), limits.is_extra(play, power, target)
            play.use_counters(power, [value] if value else [])
            counter = Placement(power, target, "diplomatic", value, "up", extra)
            counter = counter if self.round == "open" else replace(counter, face="down")
        if self.round == "sealed":
            counter = replace(counter, face="sealed")
        play.state.placements += (counter,)
        play.powers[power].pointing = ""
        if counter.face == "sealed":
            play.confide(power, _told(play, counter), "GS-16.16B-6")
        else:
            rule = "GS-16.16B-5" if self.only else RULE
            play.log(_told(play, counter), rule, kind="place", nation=power, zone=target)


def _point(play: Europe, power: str, target: str) -> None:
    if target == power:
        expel(play, power)
    else:
        play.powers[power].pointing = target


def counter_options(play: Europe, power: str, kinds: list[str]) -> list[Option]:
    nation, table, options = play.powers[power], play.values.diplomacy, []
    if "diplomatic" in kinds:
        options += [
            Option(str(value), f"Strength {value}: {value} TP", "Uses that activity counter.")
            for value in sorted(set(nation.ready))
            if value <= nation.tiles
        ]
        options.append(Option("0", "Bluff: free", "Looks like any other counter, and counts 0."))
    if "military" in kinds and nation.tiles >= table.military_cost:
        label = f"Military counter, strength {table.military_strength}: {table.military_cost} TP"
        detail = "Face up. It also counts in a crisis there this turn."
        options.append(Option("military", label, detail))
    if "anti-comintern" in kinds:
        label = f"Anti-Comintern counter, strength {table.anti_comintern_strength}: free"
        options.append(Option("anti-comintern", label, "Face up. Once a turn."))
    return options


def _told(play: Europe, counter: Placement) -> str:
    diplomatic = (
        "a counter face down" if counter.face == "down" else f"a counter of {counter.value}"
    )
    what = FACE_UP_COUNTERS.get(counter.kind, diplomatic)
    return f"{play.name(counter.power)} places {what} in {play.name(counter.target)}."


def standing(play: Europe, minor: str) -> str:
    """A country's flags and counters, as anyone can see them."""
    state = play.state
    text = "Civil war" if minor in state.civil_wars else flags_in_words(play, minor)
    present = [e.power for e in state.placements if e.target == minor and e.face != "sealed"]
    if present:
        text += f"; counters from {', '.join(map(play.name, dict.fromkeys(present)))}"
    return text


def _prospect(play: Europe, power: str, minor: str, reach: Reach) -> str:
    return ". ".join(filter(None, (standing(play, minor), _stake(play, power, minor, reach))))


def _stake(play: Europe, power: str, minor: str, reach: Reach) -> str:
    if minor not in reach["diplomatic"]:
        kinds = [kind.replace("comintern", "Comintern") for kind in reach if minor in reach[kind]]
        return f"Only your {listed(kinds, 'or')} counter can go here"
    ours, pact = play.flags(minor, play.side[power]), play.values.diplomacy.trade_pact_flags
    theirs = len(play.state.flags[minor]) - ours
    if theirs == pact:
        return "A win breaks their trade pact"
    return "A win makes a trade pact" if ours == pact - 1 and not theirs else ""


def flags_in_words(play: Europe, place: str) -> str:
    flags = play.state.flags[place]
    if not flags:
        return "No flags"
    return ", ".join([counted(n, f"{play.adjective(p)} flag") for p, n in Counter(flags).items()])

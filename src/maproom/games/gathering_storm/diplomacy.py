"""The diplomatic phase: the order of placement, and what the counters win."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from maproom.engine.decisions import Option
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.games.gathering_storm import civil_wars
from maproom.games.gathering_storm.cards import effect, play_events
from maproom.games.gathering_storm.europe import Europe
from maproom.games.gathering_storm.intelligence import CovertOperation
from maproom.games.gathering_storm.placement_limits import watchers
from maproom.games.gathering_storm.placing import PlaceCounters, flags_in_words
from maproom.games.gathering_storm.subversion import Subvert

RULE = "GS-flags"


class Diplomacy(Step, tag="gs.diplomacy"):
    def run(self, play: Europe) -> None:
        steps: list[Step] = []
        for power, nation in play.powers.items():
            for event in play_events(play, power, "envoy", "subversion"):
                if event.kind == "envoy":
                    nation.placements += 1
                else:
                    steps.append(Subvert(power))
        if play.values.purges[play.state.purge].diplomacy == "fee":
            steps.append(PartyPurge())
        for target in dict.fromkeys(ring.target for ring in play.state.watched):
            if target not in play.state.closed:
                steps += _spied_rounds(play, target)
        steps += [
            PlaceCounters(list(play.members(alliance)), "first")
            for alliance in ("axis", "russia", "allies")
        ]
        play.then(*steps, PlaceCounters(list(play.members("axis")), "last"), ShowCounters())


def _spied_rounds(play: Europe, target: str) -> list[Step]:
    spies = watchers(play, target)
    for power in play.powers:
        if any(alliance != play.side[power] for alliance in spies):
            _show_influence(play, power, "GS-16.16B-4", target)
    exposed = [power for power in play.powers if play.side[power] not in spies]
    rounds: list[Step] = [PlaceCounters(exposed, "open", target)]
    if len(spies) > 1:
        rounds.append(PlaceCounters([p for p in play.powers if p not in exposed], "sealed", target))
    return rounds


def _show_influence(play: Europe, power: str, rule: str, target: str = "") -> None:
    for event in play.show(power, "influence", target=target):
        closed = event.target in play.state.closed
        outcome = "The country is closed to diplomacy." if closed else effect(play, event)
        text = f"{play.name(power)} shows “{event.title}”. {outcome}"
        play.log(text, rule, nation=power, zone=event.target)


class PartyPurge(Step, tag="gs.party-purge"):
    def ask(self, play: Europe) -> Iterator[Prompt]:
        fee = play.values.purges[play.state.purge].fee
        options = [Option("skip", "Place no diplomatic counters this turn")]
        if play.powers["russia"].tiles >= fee:
            options.append(Option("pay", f"Keep the embassies open: {fee} TP"))
        hint = "The purge has reached your diplomats. Military counters are not affected."
        ask = Ask("russia", "party-purge", "Pay for diplomacy?", "GS-purges", hint, always_ask=True)
        yield ask.choose(options, partial(self._answer, play, fee))

    def _answer(self, play: Europe, fee: int, choice: str) -> None:
        play.end(self)
        if choice == "pay":
            play.pay("russia", fee)
            play.state.purge_fee_paid = True
            play.log("Russia pays to keep its embassies open.", "GS-purges", nation="russia")


class ShowCounters(Step, tag="gs.show-counters"):
    def run(self, play: Europe) -> None:
        state = play.state
        state.placements = tuple(replace(each, face="up") for each in state.placements)
        for power in play.powers:
            _show_influence(play, power, "GS-events")
        play.then(*map(CovertOperation, play.values.alliances), ResolveDiplomacy())


class ResolveDiplomacy(Step, tag="gs.resolve-diplomacy"):
    def run(self, play: Europe) -> None:
        efforts: dict[str, Counter[str]] = {}
        for each in play.state.placements:
            efforts.setdefault(each.target, Counter())[each.power] += each.value
        for power in play.powers:
            for event in play.held(power, "influence"):
                effort = efforts.setdefault(event.target, Counter())
                effort[power] += play.values.diplomacy.event_strength
        for minor in play.open_minors():
            if minor in efforts:
                _resolve(play, minor, efforts[minor])
        for country in list(play.state.civil_wars):
            civil_wars.settle(play, country)


def _resolve(play: Europe, minor: str, effort: Counter[str]) -> None:
    state, table = play.state, play.values.diplomacy
    strengths = {side: sum(effort[p] for p in play.members(side)) for side in state.alliances}
    first, second, *_ = sorted(strengths, key=strengths.__getitem__, reverse=True)
    lead = strengths[first] - strengths[second]
    bids = ", ".join(f"{play.name(power)} {value}" for power, value in effort.items())
    text = f"{play.name(minor)}: {bids}."
    if not lead:
        play.log(f"{text} Nobody prevails.", RULE, zone=minor)
        return
    winner = max(play.members(first), key=effort.__getitem__)
    shifts = 1 + (lead >= table.double_shift_lead) + (minor == state.dispute)
    if minor in state.civil_wars:
        play.log(text, RULE, zone=minor)
        civil_wars.win_points(play, minor, winner, shifts)
        return
    for _ in range(shifts):
        if rivals := [owner for owner in state.flags[minor] if play.side[owner] != first]:
            play.remove_flag(minor, rivals[-1])
        elif len(state.flags[minor]) < table.most_flags:
            state.flags[minor] += (winner,)
    text += f" {play.name(winner)} prevails. {flags_in_words(play, minor)} there now."
    play.log(text, RULE, nation=winner, zone=minor)

"""Spy rings, counter-intelligence, covert operations and codebreaking."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from maproom.engine.decisions import Option
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.engine.wording import listed
from maproom.games.gathering_storm.cards import effect
from maproom.games.gathering_storm.europe import Europe, without
from maproom.games.gathering_storm.research import advance, open_projects
from maproom.games.gathering_storm.state import Placement, Ring

COUNTER_INTELLIGENCE = "counter-intelligence"
COVERT = "covert-operations"


def unspent(play: Europe, alliance: str, project: str) -> int:
    held = play.state.alliances[alliance]
    return held.results.get(project, 0) - held.spent.get(project, 0)


def _spend(play: Europe, alliance: str, project: str) -> None:
    spent = play.state.alliances[alliance].spent
    spent[project] = spent.get(project, 0) + 1


def ring_place(play: Europe, target: str) -> str:
    rival, _, category = target.partition(":")
    return f"{play.adjective(rival)} {category} research" if category else play.name(target)


class SpyRings(Step, tag="gs.spy-rings"):
    """One alliance places its new rings, and may wake its old ones."""

    alliance: str

    def ask(self, play: Europe) -> Iterator[Prompt]:
        power = play.senior(self.alliance)
        rings = [ring for ring in play.state.rings if ring.owner == power]
        if unspent(play, self.alliance, "espionage") and (places := self._places(play, rings)):
            hint = (
                "In a country, rivals must place there first and face up this turn, and your own "
                "counter there is an extra. In research, you see their tracks and may copy a step."
            )
            ask = Ask(power, "place-ring", "Place your new spy ring", "GS-16.16B-1", hint)
            yield ask.choose(places, partial(self._place, play))
        elif asleep := [ring for ring in rings if not play.is_this_year(ring.active_in)]:
            options = [
                Option(ring.target, f"Activate the ring in {ring_place(play, ring.target)}")
                for ring in asleep
            ]
            hint = "Each ring can work for one turn in each year."
            ask = Ask(power, "wake-ring", "Activate a spy ring?", "GS-16.16B-2", hint)
            prompt = ask.choose(options, partial(self._activate, play))
            yield prompt.button(Option("done", "Not this turn"), partial(play.end, self))

    def _places(self, play: Europe, rings: list[Ring]) -> list[Option]:
        projects, targets = play.values.projects.values(), play.open_minors()
        for rival in play.rivals(self.alliance):
            categories = dict.fromkeys(each.category for each in projects if rival in each.who)
            targets += [f"{rival}:{category}" for category in categories]
        taken = {ring.target for ring in rings}
        return [
            Option(target, ring_place(play, target), zone="" if ":" in target else target)
            for target in targets
            if target not in taken
        ]

    def _place(self, play: Europe, target: str) -> None:
        _spend(play, self.alliance, "espionage")
        self._activate(play, target)

    def _activate(self, play: Europe, target: str) -> None:
        state, power = play.state, play.senior(self.alliance)
        ring = Ring(power, target, state.round)
        state.rings = (*(r for r in state.rings if (r.owner, r.target) != (power, target)), ring)
        text = f"{play.name(power)} activates a spy ring in {ring_place(play, target)}."
        play.log(text, "GS-16.16B-3", nation=power, zone="" if ":" in target else target)
        if ":" not in target:
            state.watched += (ring,)
        hunters = [target.partition(":")[0]] if ":" in target else play.rivals(self.alliance)
        play.then(*(HuntRing(rival, ring) for rival in hunters), StealResearch(ring))


def _offer_counter_intelligence(play: Europe, alliance: str, title: str, hint: str) -> Ask:
    left = unspent(play, alliance, COUNTER_INTELLIGENCE)
    hint = f"{hint} It uses up a counter-intelligence result, and you have {left}."
    return Ask(play.senior(alliance), COUNTER_INTELLIGENCE, title, "GS-counter-intelligence", hint)


USE_OR_KEEP = (Option("use", "Use counter-intelligence"), Option("keep", "Keep it for later"))


class HuntRing(Step, tag="gs.hunt-ring"):
    alliance: str
    ring: Ring

    def ask(self, play: Europe) -> Iterator[Prompt]:
        if self.ring in play.state.rings and unspent(play, self.alliance, COUNTER_INTELLIGENCE):
            place = ring_place(play, self.ring.target)
            title = f"Break up the {play.adjective(self.ring.owner)} spy ring in {place}?"
            hint = "The ring is gone for good, though one in a country still works this turn."
            ask = _offer_counter_intelligence(play, self.alliance, title, hint)
            yield ask.choose(USE_OR_KEEP, partial(self._decide, play))

    def _decide(self, play: Europe, choice: str) -> None:
        play.end(self)
        if choice == "use":
            _spend(play, self.alliance, COUNTER_INTELLIGENCE)
            play.state.rings = without(play.state.rings, self.ring)
            text = f"{play.adjective(self.alliance)} counter-intelligence breaks up the ring."
            play.log(text, "GS-counter-intelligence", nation=play.senior(self.alliance))


class StealResearch(Step, tag="gs.steal-research"):
    ring: Ring

    def run(self, play: Europe) -> None:
        rival, _, category = self.ring.target.partition(":")
        if not category or self.ring not in play.state.rings:
            return
        alliance, projects = play.side[self.ring.owner], play.values.projects
        ours, theirs = play.state.alliances[alliance], play.state.alliances[rival]
        seen = {
            name: theirs.steps.get(name, 0)
            for name, project in projects.items()
            if project.category == category and rival in project.who
        }
        ours.glimpses |= {f"{rival}:{name}": (at, play.state.round) for name, at in seen.items()}
        text = f"Your spies report {listed(f'{projects[n].name} {at}' for n, at in seen.items())}."
        shared = [name for name in open_projects(play, alliance) if name in seen]
        leads = {name: seen[name] - ours.steps.get(name, 0) for name in shared}
        best = max(leads, key=leads.__getitem__, default="")
        copied = leads.get(best, 0) > 0
        text += f" You copy a step of {projects[best].name}." if copied else ""
        play.confide(self.ring.owner, text, "GS-research-spies")
        play.reveal()
        if copied:
            advance(play, alliance, best)


class CovertOperation(Step, tag="gs.covert"):
    alliance: str

    def ask(self, play: Europe) -> Iterator[Prompt]:
        if not unspent(play, self.alliance, COVERT):
            return
        placements = play.state.placements
        contested = {each.target for each in placements if play.side[each.power] == self.alliance}
        options = [
            Option(
                str(at),
                f"{play.name(each.target)}: the {play.adjective(each.power)} {each.value}",
                "You have a counter there too." if each.target in contested else "",
                each.target,
            )
            for at, each in enumerate(placements)
            if each.kind == "diplomatic" and each.value and play.side[each.power] != self.alliance
        ]
        if options:
            hint = "The counter that you pick counts as 0. It uses up a covert operations result."
            power = play.senior(self.alliance)
            ask = Ask(power, "covert", "Mount a covert operation?", "GS-covert", hint)
            prompt = ask.choose(options, partial(self._strike, play))
            yield prompt.button(Option("done", "Keep it for later"), partial(play.end, self))

    def _strike(self, play: Europe, at: str) -> None:
        victim = play.state.placements[int(at)]
        _spend(play, self.alliance, COVERT)
        text = (
            f"{play.adjective(self.alliance)} agents move against the "
            f"{play.adjective(victim.power)} counter in {play.name(victim.target)}."
        )
        play.log(text, "GS-covert", nation=play.senior(self.alliance), zone=victim.target)
        play.then(FoilOperation(victim))


class FoilOperation(Step, tag="gs.foil"):
    victim: Placement

    def ask(self, play: Europe) -> Iterator[Prompt]:
        alliance = play.side[self.victim.power]
        if unspent(play, alliance, COUNTER_INTELLIGENCE):
            title = f"Foil the covert operation in {play.name(self.victim.target)}?"
            hint = f"If you do not, your counter of {self.victim.value} there counts as 0."
            ask = _offer_counter_intelligence(play, alliance, title, hint)
            yield ask.choose(USE_OR_KEEP, partial(self._decide, play))

    def _decide(self, play: Europe, choice: str) -> None:
        play.end(self)
        if choice == "keep":
            self.run(play)
            return
        _spend(play, play.side[self.victim.power], COUNTER_INTELLIGENCE)
        play.log("Counter-intelligence foils the operation.", "GS-counter-intelligence")

    def run(self, play: Europe) -> None:
        play.state.placements = tuple(
            replace(each, value=0) if each == self.victim else each
            for each in play.state.placements
        )


def codebreaking(play: Europe, power: str) -> Iterator[Prompt]:
    alliance = play.state.alliances[play.side[power]]
    used = sum([play.is_this_year(turn) for _, turn in alliance.decrypts])
    if alliance.results.get("codebreaking", 0) > used:
        options = [
            Option(rival, f"Read the {play.adjective(rival)} cards", nation=rival)
            for rival, nation in play.powers.items()
            if rival not in play.partners(power)
            and nation.hand
            and (rival, play.state.round) not in alliance.decrypts
        ]
        hint = "Once a year for each codebreaking result, before you seal your orders."
        ask = Ask(power, "codebreaking", "Read a rival's secret cards", "GS-codebreaking", hint)
        if options:
            yield ask.choose(options, partial(_decrypt, play, power))


def _decrypt(play: Europe, power: str, rival: str) -> None:
    play.state.alliances[play.side[power]].decrypts += ((rival, play.state.round),)
    play.reveal()
    for card in play.powers[rival].hand:
        event = play.happening(rival, card)
        text = f"Decrypted: {play.name(rival)} holds “{event.title}”. {effect(play, event)}"
        play.confide(power, text, "GS-codebreaking")

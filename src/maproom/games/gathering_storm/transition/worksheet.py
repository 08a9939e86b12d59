"""The worksheet: the start sheet carried on, turn by turn, through the events entered."""

from collections import Counter
from collections.abc import Iterator

from maproom.engine.errors import RefusedError
from maproom.games.gathering_storm.seasons import SEASONS
from maproom.games.gathering_storm.transition import form, openings
from maproom.games.gathering_storm.transition.figures import Ending, Figure, Line, Lines
from maproom.games.gathering_storm.transition.minor_countries import MinorCountries
from maproom.games.gathering_storm.transition.mobilizations import Mobilizations, Pressures
from maproom.games.gathering_storm.transition.values import CARDS, DOMINIONS

TENSIONS = {
    "russo-german": ("Russia", "Russo-German tensions", "GST-9.43"),
    "us-axis": ("United States", "US-Axis tensions", "GST-usa"),
    "us-japanese": ("United States", "US-Japanese tensions", "GST-usa"),
}


def worksheet(ending: Ending) -> list[Figure]:
    """A section for each turn. An event that the rules do not allow is refused."""
    book, first, war = ending.book, ending.first_turn, Wartime(ending)
    turns = [book.turn(entry.turn) for entry in ending.form.events]
    if turns and min(turns) < first:
        reason = f"{book.date(min(turns))} is before the war, which starts in {book.date(first)}."
        raise RefusedError(reason, "GST-start")
    figures = []
    for turn in range(first, max([first + ending.form.turns_of_war - 1, *turns]) + 1):
        date = book.date(turn)
        entries = [entry for entry in ending.form.events if entry.turn == date]
        try:
            figures += [line.figure(date) for line in war.play(turn, entries)]
        except RefusedError as refusal:
            raise RefusedError(f"{date}: {refusal.reason}", refusal.rule) from None
    return figures


class Wartime:
    def __init__(self, ending: Ending) -> None:
        self.ending = ending
        self.name = ending.name
        self.plan = Mobilizations(ending)
        self.minors = MinorCountries(ending, self.plan.bases)
        self.cards = {p: openings.codebreaking_cards(ending, p) for p in ending.war.codebreaking}
        self.centres = 0

    def play(self, turn: int, entries: list[form.AnyEntry]) -> Lines:
        plan, pressures = self.plan, Pressures()
        centres_placed = not plan.left["russia"] and not plan.half_done
        for entry in entries:
            self._note(entry, pressures)
            yield from self.minors.enter(entry, turn)
            if isinstance(entry, form.CodebreakingCard):
                yield self._add_card(entry)
            elif isinstance(entry, form.StrategicWarfare):
                yield self._strategic_warfare(entry.power, turn)
        yield from plan.play(turn, pressures)
        if centres_placed and plan.germany_declared:
            growth = self.ending.war.russia.centre_growth
            self.centres += growth
            working = (
                f"Two centres share it, and Russia has the BRPs at once; {self.centres} so far"
            )
            yield Line("Russia", "Industrial centres gain", growth, "GST-37.13", working)
        yield from self._naval_air([each for each in entries if isinstance(each, form.NavalAir)])
        yield from self._limits(entries)
        for track, (who, item, rule) in TENSIONS.items():
            if track in plan.tensions:
                yield Line(who, item, plan.tensions[track], rule)

    def _note(self, entry: form.Entry, pressures: Pressures) -> None:
        plan = self.plan
        match entry:
            case form.Tension():
                if entry.track not in plan.tensions:
                    reason = "Russo-German tensions are kept only while the Pact holds."
                    raise RefusedError(reason, "GST-9.41")
                plan.tensions[entry.track] += entry.change
                if entry.during == "allied-turn":
                    pressures.in_allied_turn[entry.track] += entry.change
            case form.TensionRoll():
                if entry.theater in pressures.rolls:
                    raise RefusedError("Each theater rolls once a turn.", "GST-36.11D")
                pressures.rolls[entry.theater] = entry.die
            case form.Mobilizes():
                self._choose_to_mobilize(entry.power, pressures)
            case form.JapanAttacks():
                pressures.japan_attacks, pressures.shipbuilding = True, entry.shipbuilding
            case form.EasternWar():
                if plan.eastern_war:
                    raise RefusedError("Germany and Russia are at war already.", "GST-36.11B-5")
                plan.eastern_war, plan.germany_declared = True, entry.declarer == "germany"
                plan.tensions.pop("russo-german", None)
            case form.Base():
                if entry.power not in plan.bases:
                    reason = f"The worksheet keeps no BRP base for {self.name(entry.power)}."
                    raise RefusedError(reason, "GST-construction")
                plan.bases[entry.power] += entry.change

    def _choose_to_mobilize(self, power: str, pressures: Pressures) -> None:
        if power == "china":
            raise RefusedError("China never mobilizes.", "GST-36.11E")
        if power != "japan" or pressures.japan_chooses:
            reason = "A power mobilizes at most once a turn, and only Japan chooses when."
            raise RefusedError(reason, "GST-36.11B-1" if power == "russia" else "GST-36.11")
        pressures.japan_chooses = True

    def _add_card(self, entry: form.CodebreakingCard) -> Line:
        pool, cards = self.ending.war.codebreaking[entry.pool], self.cards[entry.pool]
        rule = openings.CARD_RULES[entry.pool]
        if entry.card in pool.barred:
            raise RefusedError(f"{pool.name} may never hold {CARDS[entry.card]} cards.", rule)
        cards[entry.card] = cards.get(entry.card, 0) + 1
        return Line(pool.name, "Codebreaking cards", openings.in_words(cards), rule)

    def _strategic_warfare(self, power: str, turn: int) -> Line:
        first = self.ending.first_turn
        opens = first + (1 - first) % len(SEASONS)
        if turn < opens:
            reason = f"Strategic warfare pools grow only from {self.ending.book.date(opens)}."
            raise RefusedError(reason, "GST-24.21")
        return Line(self.name(power), "Strategic warfare production", "Allowed", "GST-24.21")

    def _naval_air(self, entries: list[form.NavalAir]) -> Lines:
        for power in dict.fromkeys(entry.power for entry in entries):
            built = sum(each.rebuilt + each.new for each in entries if each.power == power)
            rate, who = openings.naval_air_rate(self.ending, power), self.name(power)
            if built > rate:
                raise RefusedError(
                    f"{who} may build {rate} NAS a turn, not {built}.", "GST-17.353A"
                )
            yield Line(who, "NAS built", built, "GST-17.353A", f"Of {rate}")

    def _limits(self, entries: list[form.AnyEntry]) -> Lines:
        changes = list(self._limit_changes(entries))
        for power in self.ending.book.choices["powers"]:
            who = self.name(power)
            own = [(item, change, rule) for whose, item, change, rule in changes if whose == power]
            yield from (Line(who, *each) for each in own)
            if power in self.plan.bases:
                base = self.plan.bases[power]
                normal = openings.construction_limit(self.ending, power, base)
                lost = -sum(change for _, change, _ in own if change < 0)
                gained = sum(change for _, change, _ in own if change > 0)
                working = f"{normal} on a base of {base}" + f", less {lost}" * bool(lost)
                working += f", then {gained} more" * bool(gained)
                limit = max(0, normal - lost) + gained
                yield Line(who, "Construction limit", limit, "GST-construction", working)

    def _limit_changes(self, entries: list[form.AnyEntry]) -> Iterator[tuple[str, str, int, str]]:
        """Whose limit changes this turn, why, by how much, and by which rule."""
        grants: Counter[tuple[str, str]] = Counter()
        for entry in entries:
            if isinstance(entry, form.Reduction):
                yield entry.power, "Reduction in the limit", -entry.brps, "GST-27.34A-2"
            elif isinstance(entry, form.Rockets):
                why = f"Limit change for damage to {self.name(entry.victim)}"
                yield "germany", why, entry.brps, "GST-27.34B"
            elif isinstance(entry, form.Grant):
                if entry.giver == entry.receiver:
                    raise RefusedError("A power cannot grant BRPs to itself.", "GST-27.34A-1")
                grants[entry.giver, entry.receiver] += entry.brps
        for (giver, receiver), brps in grants.items():
            points = brps // self.ending.war.limits.granted_per_point
            why = f"Limit change for {brps} BRPs to {self.name(receiver)}"
            yield giver, why, -points, "GST-27.34A-1"
            if receiver in DOMINIONS:
                yield "britain", why, 0, "GST-27.34A-3"
            else:
                yield receiver, why, points, "GST-27.34A-1"

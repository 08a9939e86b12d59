"""Minor countries during the war: the Czech result, Poland, and where partisans may rise."""

from maproom.engine.errors import RefusedError
from maproom.games.gathering_storm.transition import form, openings
from maproom.games.gathering_storm.transition.figures import Ending, Line, Lines

CZECHS = "czechoslovakia"


class MinorCountries:
    def __init__(self, ending: Ending, bases: dict[str, int]) -> None:
        self.ending = ending
        self.name = ending.name
        self.bases = bases
        self.czech = ""
        self.east_is_polish = ending.form.poland in ("free", "neutral", "satellite")
        self.restive = set(openings.victims(ending))
        self.attackers: set[tuple[str, str]] = set()
        if country := openings.fatal_country(ending):
            self.restive.add(country)
            self.attackers.add(("axis", country))

    def enter(self, entry: form.Entry, turn: int) -> Lines:
        match entry:
            case form.CzechResult():
                yield from self._czech_result(entry, turn)
            case form.DiplomaticRoll():
                yield self._diplomacy(entry.country)
            case form.Attack():
                self.attackers.add((self.ending.book.side[entry.power], entry.country))
                yield self._stir(entry.country, f"Attacked by {self.name(entry.power)}")
            case form.Association():
                yield self._stir(entry.country, "Associated or allied")
            case form.Conquest():
                yield from self._conquest(entry.power, entry.country)
            case form.Partisans():
                yield self._partisans(entry.power, entry.country)
            case form.EasternPoland():
                if not self.east_is_polish:
                    raise RefusedError("Eastern Poland is Russian already.", "GS-29.22C-3")
                self.east_is_polish = False
                yield Line("Poland", "Eastern Poland", "Russian", "GS-29.22C-3")

    def _stir(self, country: str, why: str) -> Line:
        self.restive.add(country)
        return Line(self.name(country), "Partisans", "May be built", "GST-11.34a", why)

    def _diplomacy(self, country: str) -> Line:
        name, ending = self.name(country), self.ending
        if country == CZECHS and self.czech == "annex":
            raise RefusedError("Czechoslovakia is part of Germany.", "GST-7-czech-3")
        if country == "poland" and ending.form.poland == "neutral":
            extent = "With eastern Poland" if self.east_is_polish else "Without eastern Poland"
            return Line(name, "Diplomatic target", "Allowed", "GS-29.22C-3", extent)
        if ending.took(country):
            raise RefusedError(f"{name} fell to an aggression before the war.", "GS-aggressions")
        return Line(name, "Diplomatic target", "Allowed", "GST-diplomacy")

    def _czech_result(self, entry: form.CzechResult, turn: int) -> Lines:
        if self.czech:
            raise RefusedError("Germany has made its Czech choice, for good.", "GST-7-czech-1")
        self._diplomacy(CZECHS)
        self.czech, table, name = entry.choice, self.ending.war.czech, self.name(CZECHS)
        if entry.choice == "ally":
            self.restive.add(CZECHS)
            working = "Its 2-5 armor bars neither Germany's twelfth armor unit nor Poland's 2-5"
            yield Line(name, "Status", "German minor ally", "GST-7-czech-2", working)
            return
        working = "Its hexes are German, its forces gone, and it is no diplomatic target"
        yield Line(name, "Status", "Annexed", "GST-7-czech-3", working)
        self.bases["germany"] += table.base
        yield Line("Germany", "Added to the BRP base", table.base, "GST-7-czech-4")
        for gain in table.infantry, table.air, table.armor:
            what, rule = gain.what, "GST-7-czech-4"
            if gain is table.armor and entry.twelfth_armor:
                what, rule = f"{entry.twelfth_armor} BRPs of infantry", "GST-7-czech-5"
            item = f"Allowable builds from {self.ending.book.date(turn + gain.delay)}"
            yield Line("Germany", item, what, rule)

    def _conquest(self, power: str, country: str) -> Lines:
        item = "Added to the BRP base and force pool"
        if power == "germany" and country in ("austria", CZECHS):
            yield Line("Germany", item, 0, "GST-5.24", f"For conquering {self.name(country)}")
        elif country == CZECHS and self.czech == "annex":
            yield Line("Germany", "Gains from annexation", "Kept", "GST-7-czech-6")
        yield self._stir(country, f"Conquered by {self.name(power)}")

    def _partisans(self, power: str, place: str) -> Line:
        country, rule = place, "GST-11.34a"
        if place == "spanish-morocco":
            country, rule = "spain", "GST-11.34c"
        name = self.name(country)
        if country not in self.restive:
            reason = f"{name} has not been a victim, attacked or allied, so it has no partisans."
            raise RefusedError(reason, "GST-11.34a")
        if (self.ending.book.side[power], country) in self.attackers:
            reason = f"{self.name(power)} or one of its partners declared war on {name}."
            raise RefusedError(reason, "GST-11.34b")
        return Line(self.name(power), f"Partisans in {self.name(place)}", "Allowed", rule)

"""The Production phase: each faction's proxy produces, and then the faction spends its level."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from maproom.engine.decisions import Counts, Item, Limit, Option, Tally
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.engine.wording import counted, listed
from maproom.games.conquest import cards, diplomacy, economy
from maproom.games.conquest.building import Yard, build
from maproom.games.conquest.disbanding import disbanding
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.values import SOVIETS, USA
from maproom.games.conquest.waste import UNSPENT

CARDS_FOR_INDUSTRY = 4
FIGHTING_KINDS = ("infantry", "militia", "fortress", "fleet")


class Production(Step, tag="cnc.production"):
    def run(self, play: Theatre) -> None:
        play.open_phase("Production", f"Production {play.state.year}", "CNC-sequence-4")
        for faction in reversed(play.state.order):
            play.then(ProxyProduction(faction), FixLevel(faction))


class ProxyProduction(Step, tag="cnc.proxy-production"):
    faction: str

    def run(self, play: Theatre) -> None:
        play.state.acting = self.faction
        level = economy.proxy_level(play, self.faction)
        if self.faction == SOVIETS and level:
            deed = f"draws {counted(level, 'Action card')} for Red China"
            play.announce(SOVIETS, deed, "CC-red-production", "income")
            cards.draw(play, SOVIETS, cards.ACTION, level, "CC-red-production")
        elif self.faction == USA and play.values.united_china:
            turned = cards.turn_up(play, cards.ACTION, play.state.factions[USA].loyalty)
            text = f"United China's activists turn up {cards.titles(play, turned)}."
            play.log(text, "CNC-rising-sun-5")
            play.then(Activism(tuple(turned), level))
        elif self.faction == USA:
            play.then(Enlistment(level))


class Activism(Step, tag="cnc.activism"):
    """Each card turned up places 1 influence in China if it can, and otherwise enlists 1 CV."""

    turned: tuple[str, ...]
    level: int

    def _provinces(self, play: Theatre) -> list[str]:
        card = play.values.actions[self.turned[0]]
        targets = diplomacy.wild_targets(play, USA, card.wild) if card.wild else card.targets
        return [n for n in targets if play.is_province(n) and diplomacy.is_open(play, n)]

    def ask(self, play: Theatre) -> Iterator[Prompt]:
        if self.turned and (provinces := self._provinces(play)):
            options = [
                Option(n, play.name(n), f"Now {diplomacy.standing(play, n)}", n) for n in provinces
            ]
            title = "Sway a province"
            hint = (
                f"Your activists turned up {cards.titles(play, self.turned[:1])}: place 1"
                " influence. At 2 a province's city counts for you; at 3 it joins you."
            )
            ask = Ask(USA, "activism", title, "CNC-rising-sun-5", hint)
            yield ask.choose(options, partial(self._place, play))

    def _place(self, play: Theatre, province: str) -> None:
        self.turned = self.turned[1:]
        diplomacy.sway(play, USA, province, "CNC-rising-sun-5")

    def run(self, play: Theatre) -> None:
        if self.turned:
            play.then(Activism(self.turned[1:], self.level + 1))
        else:
            play.then(Enlistment(self.level))


class Enlistment(Step, tag="cnc.enlistment"):
    level: int

    def ask(self, play: Theatre) -> Iterator[Prompt]:
        if not self.level:
            return
        yard = Yard(play, USA, proxy_only=True)
        budget = Limit(
            "Proxy production", {item.id: 1 for item in yard.items}, self.level, if_left=UNSPENT
        )
        suggested = {item.id: 1 for item in yard.steps[: self.level]}
        title = f"China builds {self.level} CV"
        hint = "Free Militia and Fortresses. A block gains only 1 CV a year, whoever pays for it."
        ask = Ask(USA, "enlist", title, "CC-nationalist-production", hint, always_ask=True)
        yield ask.counts(
            Counts(tuple(yard.items), (budget, *yard.limits), suggested, "Build"),
            partial(self._build, play),
        )

    def _build(self, play: Theatre, counts: Tally) -> None:
        play.end(self)
        build(play, USA, counts, "CC-nationalist-production")


class FixLevel(Step, tag="cnc.fix-level"):
    faction: str

    def run(self, play: Theatre) -> None:
        lost = economy.blockaded(play, self.faction)
        play.state.factions[self.faction].blockaded = ()
        if lost:
            deed = f"loses {listed(map(play.name, lost))} to blockade this year"
            play.announce(self.faction, deed, "CC-blockade", "loss")
        ind, pop, res, level = economy.tracks(play, self.faction, lost)
        figures = f"IND {ind}, POP {pop}"
        if play.belligerent(self.faction):
            figures += f", RES {res}"
        play.announce(self.faction, f"produces {level} ({figures})", "CC-production", "income")
        play.then(Spending(self.faction, level), EndProduction(self.faction))


class Spending(Step, tag="cnc.spending"):
    faction: str
    level: int

    def ask(self, play: Theatre) -> Iterator[Prompt]:
        if not self.level:
            return
        yard = Yard(play, self.faction)
        uses = {
            cards.ACTION: "Diplomacy, or a season's moves",
            cards.INVESTMENT: "Industry, technology or spies",
        }
        draws = [
            Item(deck, f"{deck.title()} card", self.level, detail=use, group="Cards")
            for deck, use in uses.items()
        ]
        items = (*draws, *yard.items)
        budget = Limit("Production", {item.id: 1 for item in items}, self.level, if_left=UNSPENT)
        suggested = self._suggestion(play, yard)
        hint = (
            "Each point buys a card, 1 CV for a block, or a new block of 1 CV. You cannot move "
            "without Action cards. Points left over are lost."
        )
        title = f"Spend {self.level} production"
        ask = Ask(self.faction, "produce", title, "CC-production", hint, always_ask=True)
        yield ask.counts(
            Counts(items, (budget, *yard.limits), suggested, "Produce"), partial(self._spend, play)
        )

    def _suggestion(self, play: Theatre, yard: Yard) -> Tally:
        """A card for each season that lacks one, factories while IND is low, and then troops."""
        actions, hand = play.values.actions, play.state.factions[self.faction].hand
        held = {actions[card].season for card in hand if card in actions}
        lacking = len(cards.SEASON_COLOURS.keys() - held)
        ind, pop, _, _ = economy.tracks(play, self.faction)
        wishes = [cards.ACTION] * lacking + [cards.INVESTMENT] * CARDS_FOR_INDUSTRY * (ind <= pop)
        for kind in FIGHTING_KINDS:
            steps = (item for item in yard.steps if item.icon == kind)
            wishes += [item.id for item in steps for _ in range(item.most)]
        wishes += [cards.INVESTMENT, cards.ACTION] * self.level
        return dict(Counter(wishes[: self.level]))

    def allow(self, play: Theatre, seat: str) -> Iterator[Prompt]:
        if seat == self.faction:
            yield from disbanding(play, seat)

    def _spend(self, play: Theatre, counts: Tally) -> None:
        play.end(self)
        bought = {deck: counts.pop(deck, 0) for deck in (cards.ACTION, cards.INVESTMENT)}
        build(play, self.faction, counts, "CC-building")
        if total := sum(bought.values()):
            play.announce(self.faction, f"buys {counted(total, 'card')}", "CC-production", "buy")
        for deck, count in bought.items():
            cards.draw(play, self.faction, deck, count, "CC-production")


class EndProduction(Step, tag="cnc.end-production"):
    faction: str

    def run(self, play: Theatre) -> None:
        play.state.acting = ""
        for zone in {zone for zone, block in play.army(self.faction) if block.fresh}:
            play.alter(zone, lambda block: replace(block, fresh=False))

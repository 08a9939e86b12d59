"""The Government phase: what each card is worth to keep, and what each of its uses would earn."""

from collections.abc import Callable
from itertools import combinations

from maproom.bots.quick.conquest.outlook import Outlook
from maproom.engine.decisions import Counts, Tally
from maproom.games.conquest import economy, factories
from maproom.games.conquest.government import hand_size, uses
from maproom.games.conquest.values import BRITAIN, JAPAN, NEUTRAL, SOVIETS, USA

TECHNOLOGY_WORTH = {
    "propaganda": 5,
    "land-reform": 2,
    "guerrilla-warfare": 2,
    "amphtracks": 2.5,
    "naval-radar": 2.5,
    "heavy-bombers": 3.5,
    "dive-bombing": 2,
}
SPYING_WORTH = {"sabotage": 4.5, "spy-ring": 2.5, "coup": 2.5, "mole": 0.7}
MOST_CARDS_PAID = 5


class Statecraft:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.play, self.faction = outlook, outlook.play, outlook.faction
        self.hand = outlook.record.hand

    def keep(self, card_id: str) -> float:
        """What a card is worth in the hand."""
        play, outlook = self.play, self.outlook
        if action := play.values.actions.get(card_id):
            season = [
                c
                for c in self.hand
                if getattr(play.values.actions.get(c), "season", "") == action.season
            ]
            if card_id != max(season, key=lambda card: play.values.actions[card].moves):
                return 0.3
            busy = self.faction != USA or outlook.at_war or outlook.quarry
            return 6 if busy else 2
        card = play.values.investments[card_id]
        stage = economy.atomic_stage(play, self.faction)
        stages = [play.values.technologies[name].stage for name in card.technologies]
        ahead = min((each - stage for each in stages if each > stage), default=0)
        atomic = 3.2 - 0.6 * ahead if 0 < ahead <= outlook.years_left + 1 else 0
        return max(atomic, 0.25 * card.factories)

    def best_card(self, offered: list[str]) -> str | None:
        """The card whose best use beats keeping it. Cards over the hand limit would be lost."""
        crowded = len(self.hand) > hand_size(self.play, self.faction)
        goals = factories.affordable(self.play, self.faction)
        paying = max((self.worth(goal) for goal in goals), default=0)
        best, choice = 0.0, None
        for card in offered:
            options = [use.option.id for use in uses(self.play, self.faction, card)]
            earned = max((self.worth(option, card) for option in options), default=0)
            if card in self.play.values.investments:
                earned = max(earned, paying)
            keep = self.keep(card)
            gain = earned - (0 if crowded and keep < 1.1 else keep)
            if gain > best:
                best, choice = gain, card
        return choice

    def worth(self, option: str, card: str = "") -> float:
        verb, _, rest = option.partition(":")
        subject = rest.partition(":")[0]
        match verb:
            case "court" | "sway":
                aid = card and self.play.values.actions[card].wild == "foreign-aid"
                dear = aid and self.outlook.record.ind <= self.outlook.production_cap
                return 0 if dear else self._influence(subject)
            case "plant":
                return self._partisan(subject)
            case "insurgents":
                return 0.5
            case "achieve" | "vault":
                return self._technology(subject, secretly=verb == "vault")
            case "spy":
                special = self.play.values.investments[card].special if card else ""
                return SPYING_WORTH.get(special, 0.5) * (
                    1 if subject == self.outlook.chief_rival else 0.4
                )
            case factories.INDUSTRY:
                spare = self.outlook.record.ind - self.outlook.production_cap
                return 7 if spare < 0 else 2.2 if spare < 2 and self.outlook.years_left else 0
            case factories.LOYALTY:
                size = economy.proxy_size(self.play, self.faction)
                return (
                    2.4 if self.outlook.record.loyalty < size and self.outlook.years_left > 1 else 0
                )
        return 0

    def _influence(self, nation: str) -> float:
        play, outlook = self.play, self.outlook
        patron, level = play.state.influence.get(nation, (self.faction, 0))
        level += play.state.diplomacy.count((patron, nation))
        rivals = [
            who for who, target in play.state.diplomacy if target == nation and who != self.faction
        ]

        def stake(faction: str) -> float:
            power = economy.client(play, faction, nation)
            useless = nation == BRITAIN and faction != USA
            return (
                0
                if useless
                else min(7, sum(outlook.gain(power, z) for z in play.atlas.territory[nation]))
            )

        if rivals or patron != self.faction:
            rival = rivals[0] if rivals else patron
            return 0.3 * stake(self.faction) + stake(rival) * (
                0.55 if rival == outlook.chief_rival else 0.25
            )
        counts_at = 2 if play.is_province(nation) and self.faction != JAPAN else 1
        share = 1 if level + 1 == counts_at else 0 if level >= economy.SATELLITE else 0.6
        return share * stake(self.faction)

    def _partisan(self, zone: str) -> float:
        play = self.play
        here = play.state.partisans.get(zone, 0)
        if play.holds(SOVIETS, zone):
            return 1.2
        open_to_attack = play.state.holder[zone] == NEUTRAL or len(play.here(zone)) <= 1
        return 1.4 + (0.5 if open_to_attack else 0) + (0.3 if here else 0)

    def _technology(self, name: str, secretly: bool) -> float:
        """Atomic stages stay secret only near the end, when the place in the hand is not missed."""
        stage, years_left = self.play.values.technologies[name].stage, self.outlook.years_left
        if stage:
            return 8 + (0.1 if secretly == (stage == 4 or years_left < 1) else 0)
        worth = TECHNOLOGY_WORTH.get(name, 1.2) * (years_left > 0)
        return worth - (0.1 if secretly else 0)

    def pay(self, form: Counts) -> Tally:
        limit = form.limits[0]
        paid = cheapest_payment(limit.weights, limit.least, self.keep)
        return dict.fromkeys(paid, 1) or form.suggested


def cheapest_payment(values: Tally, price: int, keep: Callable[[str], float]) -> tuple[str, ...]:
    """The cards least worth keeping whose factories reach a price; none if a few cannot."""
    keeps = {card: keep(card) for card in values}
    cheapest = sorted(keeps, key=lambda card: keeps[card] / values[card])[:10]
    sets = [
        cards
        for size in range(1, MOST_CARDS_PAID + 1)
        for cards in combinations(cheapest, size)
        if sum(map(values.__getitem__, cards)) >= price
    ]
    return min(sets, key=lambda cards: sum(map(keeps.__getitem__, cards)), default=())

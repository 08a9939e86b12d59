"""The Government phase: what each card is worth to keep, and what each of its uses would earn."""

from collections.abc import Iterable
from typing import NamedTuple

from maproom.bots.quick.conquest.statecraft import cheapest_payment
from maproom.bots.strong.conquest.appraisal import Appraisal
from maproom.games.conquest import diplomacy, economy, factories
from maproom.games.conquest.economy import PROTECTORATE, SATELLITE
from maproom.games.conquest.government import hand_size, uses
from maproom.games.conquest.technology import LAST_ATOMIC_STAGE
from maproom.games.conquest.values import JAPAN, SOVIETS, USA

TECHNOLOGY_A_YEAR = {"propaganda": 0.45, "land-reform": 0.05}
WEAPON_A_YEAR = 0.04
SPYING = {"sabotage": 1.0, "spy-ring": 0.35}
FACTORY = 0.1
"""The worth of a factory kept for next year."""
SHARE_OF_SEASON = {JAPAN: 1.3, SOVIETS: 0.6, USA: 0.2}
SHARE_AT_WAR = 1.0
SECOND_CARD = 0.15
"""The share of a turn that a second card of its season is worth, for next year."""
LEAST_GAIN = 0.01


class Play(NamedTuple):
    gain: float
    card: str
    use: str


class Cardplay:
    def __init__(self, appraisal: Appraisal) -> None:
        self.appraisal, self.play, self.faction = appraisal, appraisal.play, appraisal.faction
        self.weights, self.hand = appraisal.weights, appraisal.record.hand
        self._markers: dict[tuple[str, int], float] = {}

    def season_worth(self) -> float:
        appraisal = self.appraisal
        share = max(SHARE_OF_SEASON[self.faction], SHARE_AT_WAR * appraisal.at_war)
        return self.weights["season"] * share

    def keep(self, card_id: str) -> float:
        """What a card is worth in the hand."""
        play, appraisal, actions = self.play, self.appraisal, self.play.values.actions
        if action := actions.get(card_id):
            spare = self.weights["card"] * bool(appraisal.years_left)
            fellows = [c for c in self.hand if c in actions and actions[c].season == action.season]
            *others, best = sorted(
                {card_id, *fellows}, key=lambda card: (actions[card].moves, card)
            )
            if card_id != best:
                next_year = card_id == others[-1] and appraisal.years_left
                return max(spare, self.season_worth() * SECOND_CARD * bool(next_year))
            fewer = action.moves - actions[others[-1]].moves if others else action.moves
            return spare + self.season_worth() * max(SECOND_CARD, fewer / action.moves)
        card = play.values.investments[card_id]
        stage = economy.atomic_stage(play, self.faction)
        stages = [play.values.technologies[name].stage for name in card.technologies]
        ahead = min((each - stage for each in stages if each > stage), default=0)
        atomic = 0.4 / ahead if 0 < ahead <= appraisal.horizon else 0
        return max(atomic, FACTORY * card.factories * bool(appraisal.years_left))

    def best(self, offered: Iterable[str]) -> Play | None:
        """The play that most beats keeping its cards. Those over the hand limit would be lost."""
        play, faction = self.play, self.faction
        keeps = {card: self.keep(card) for card in self.hand}
        excess = len(self.hand) - hand_size(play, faction)
        if excess > 0:
            slack = sorted(keeps.values())[excess - 1]
            keeps = {card: max(keep / 10, keep - slack) for card, keep in keeps.items()}
        plays = []
        for card in offered:
            for use in (each.option.id for each in uses(play, faction, card)):
                partner = keeps.get(use.rpartition(":")[2], 0)
                plays.append(Play(self.worth(use, card) - keeps[card] - partner, card, use))
        for goal in factories.affordable(play, faction):
            price = factories.cost(play, faction, goal)
            paid = cheapest_payment(factories.factories(play, faction), price, self.keep)
            if paid:
                plays.append(Play(self.worth(goal) - sum(keeps[c] for c in paid), paid[0], goal))
        return max((each for each in plays if each.gain > LEAST_GAIN), key=_urgency, default=None)

    def worth(self, use: str, card: str = "") -> float:
        verb, _, rest = use.partition(":")
        subject, appraisal = rest.partition(":")[0], self.appraisal
        match verb:
            case "court":
                return self.marker(subject)
            case "sway":
                wild = self.play.values.actions[card].wild if card else ""
                doubled = self.faction == USA and self.play.is_province(subject)
                markers = diplomacy.WILD_IN_CHINA if doubled and wild != "isolationism" else 1
                return self.marker(subject, markers) - (wild == "foreign-aid") * self.industry(-1)
            case "plant":
                return self.partisan(subject)
            case "insurgents":
                return (
                    self.weights["partisan"]
                    + self.partisan(subject)
                    - self.appraisal.unrest(subject)
                )
            case "achieve" | "vault":
                return self._technology(subject, secretly=verb == "vault")
            case "spy":
                special = self.play.values.investments[card].special if card else ""
                if special == "coup":
                    return max(map(self.coup, self._clients_of(subject)), default=0)
                return SPYING.get(special, 0) * (0.4 - appraisal.stakes[subject])
            case factories.INDUSTRY:
                return self.industry(0)
            case factories.LOYALTY:
                return self.loyalty()
        return 0

    def industry(self, further: int) -> float:
        """The worth of the next step of IND, or of one so many further on."""
        appraisal = self.appraisal
        room = appraisal.useful_industry - appraisal.record.ind - further
        spare = 0.25 if appraisal.years_left and room > -2 else 0
        # IND rises only twice a year, so a step that is missed while far behind is never made up.
        return max(spare, appraisal.level_worth * min(1.5, room / 1.2, 0.9 + room / 8))

    def loyalty(self) -> float:
        appraisal, play = self.appraisal, self.play
        if not play.values.factions[self.faction].proxy:
            return 0
        room = economy.proxy_size(play, self.faction) - appraisal.record.loyalty
        cards = self.faction == SOVIETS or play.values.united_china
        yearly = self.weights["card"] * 1.4 if cards else appraisal.cv_price
        return yearly * appraisal.horizon * (1 if room > 0 else 0.5)

    def marker(self, nation: str, markers: int = 1) -> float:
        """What markers in a nation earn, once the cards that wait there have had their effect."""
        if (nation, markers) not in self._markers:
            state = self.play.state
            standing = state.influence.get(nation, (self.faction, 0))
            waiting = [who for who, target in state.diplomacy if target == nation]
            rivals = [who for who in waiting if who != self.faction]
            played = waiting[1:] if rivals else [*waiting, self.faction]
            before, after = (
                self.appraisal.influence(nation, *_after(standing, cards))
                for cards in (waiting, played + [self.faction] * (markers - 1))
            )
            self._markers[nation, markers] = after - before
        return self._markers[nation, markers]

    def _clients_of(self, patron: str) -> list[str]:
        influence = self.play.state.influence
        return [n for n in self.play.values.minors if influence.get(n, ("", 0))[0] == patron]

    def coup(self, nation: str) -> float:
        standing = self.play.state.influence.get(nation)
        return -self.appraisal.influence(nation, *standing) if standing else 0

    def partisan(self, zone: str) -> float:
        """A partisan is a CV of Militia wherever it is, and better where there is a prize."""
        play, worth = self.play, self.weights["partisan"]
        unrest = self.appraisal.unrest(zone) * (zone not in play.state.partisans)
        if play.holds(SOVIETS, zone):
            return worth + unrest
        prize = self.appraisal.capture(play.values.factions[SOVIETS].proxy, zone)
        guards = len(play.here(zone)) or play.atlas.muster[zone] * diplomacy.is_open(play, zone)
        near = any(play.holds(SOVIETS, other) for other, _ in play.atlas.by_land[zone])
        return unrest + worth * (0.6 + 0.3 * near) + prize * 0.6 / (1 + 2 * guards + guards**2)

    def _technology(self, name: str, secretly: bool) -> float:
        """A secret stage scores as well, and alarms no rival; but it costs a place in hand."""
        appraisal, stage = self.appraisal, self.play.values.technologies[name].stage
        if stage:
            hide = appraisal.scores[self.faction] >= 15 and len(appraisal.record.vault) < 2
            worth = 1.4 + 2 * (stage == LAST_ATOMIC_STAGE)
            return worth + 0.01 * (secretly == hide)
        yearly = TECHNOLOGY_A_YEAR.get(
            name, WEAPON_A_YEAR * ((self.faction == JAPAN) + 2 * appraisal.at_war)
        )
        return float(yearly * (appraisal.horizon + 1) - 0.01 * secretly)

    def reason(self, use: str) -> str:
        verb, _, rest = use.partition(":")
        play, subject = self.play, rest.partition(":")[0]
        match verb:
            case "court" | "sway":
                return self._stake_in(subject)
            case "plant" | "insurgents":
                return f"Partisans in {play.name(subject)} draw recruits, and can rise as Militia"
            case "achieve" | "vault":
                return play.values.technologies[subject].effect
            case "spy":
                return f"This sets {play.name(subject)} back"
            case factories.INDUSTRY:
                ind, pop, _, _ = self.appraisal.tracks
                idle = "it is ready for the POP that you mean to gain"
                return f"With IND {ind} and POP {pop}, " + (
                    "it adds production" if ind < pop else idle
                )
        return "Loyalty adds to what China gives you every year"

    def _stake_in(self, nation: str) -> str:
        play, name = self.play, self.play.name(nation)
        suitors = [who for who, target in play.state.diplomacy if target == nation]
        patron = play.state.influence.get(nation, (self.faction, 0))[0]
        if rival := next((who for who in (*suitors, patron) if who != self.faction), ""):
            return f"Keep {name} from {play.name(rival)}"
        if play.is_province(nation) and self.faction != JAPAN:
            return f"{name} counts for you at {PROTECTORATE} influence, and joins at {SATELLITE}"
        pop, res = play.atlas.wealth(nation)
        return f"{name} has POP {pop} and RES {res}; more influence makes them surer"


def _urgency(play: Play) -> tuple[bool, bool, float]:
    """Pairs come before their cards are spent as factories. The last to court is not cancelled."""
    pair = play.use.startswith(("achieve", "vault")) and play.gain > 0.5
    return pair, not play.use.startswith(("court", "sway", "plant", "insurgents")), play.gain


def _after(standing: tuple[str, int], markers: list[str]) -> tuple[str, int]:
    patron, level = standing
    for who in markers:
        patron = patron if level else who
        level = min(SATELLITE, level + (1 if who == patron else -1))
    return patron, level

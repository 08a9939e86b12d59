"""Spending production: each point goes to the card or the CV that is worth most at the margin."""

from collections import Counter
from statistics import fmean

from msgspec.structs import replace

from maproom.bots.strong.conquest.cardplay import Cardplay
from maproom.bots.strong.conquest.forces import Force, joined, without
from maproom.bots.strong.conquest.fronts import Fronts
from maproom.bots.strong.conquest.goals import Goals
from maproom.bots.strong.reasoned import Reasoned
from maproom.engine.decisions import Counts, Share
from maproom.engine.wording import listed
from maproom.games.conquest import cards, diplomacy, economy, factories, partisans
from maproom.games.conquest.position import Block
from maproom.games.conquest.values import SOVIETS

PUNCH = {"infantry": 1.0, "militia": 0.8, "tank": 0.7, "marines": 0.7}
NAVY = {"fleet": 1.0, "air-force": 0.9, "carrier": 0.6, "submarine": 0.5}
FIELD_ARMY = 12
"""The blocks that a year's commands can keep busy."""
WASTED_FACTORIES = 0.6
GLUT = 0.93
"""What is left of the worth of an Action card for each one that comes before it."""
FORT_TO_COME = 0.9
YEARLONG = 1.2
"""A garrison that is built guards for longer than one that is moved in for a season."""


class Shopping:
    def __init__(self, fronts: Fronts) -> None:
        self.fronts, self.appraisal, self.play = fronts, fronts.appraisal, fronts.play
        self.weights, self.faction = self.appraisal.weights, fronts.faction
        self.cardplay, self.goals = Cardplay(self.appraisal), Goals(fronts)
        self.bought = Counter[str]()
        self.forces: dict[str, Force] = {}
        self.blocks = Counter((b.power, b.kind) for _, b in self.play.army(self.faction))
        self._diplomacy = fmean(map(self._best_use, self.play.values.actions))

    def spend(self, form: Counts) -> Reasoned:
        room, aims = [limit.most for limit in form.limits], Counter[str]()
        bids = {item: self._bid(item.id) for item in form.items}
        while bids and room[0]:
            item = max(bids, key=bids.__getitem__)
            left = [
                r - limit.weights.get(item.id, 0)
                for r, limit in zip(room, form.limits, strict=True)
            ]
            if min(left) < 0 or self.bought[item.id] == item.most:
                del bids[item]
                continue
            room = left
            aims[bids[item][1]] += 1
            self._buy(item.id)
            for other in bids:
                if other.zone == item.zone or (item.icon and other.icon == item.icon):
                    bids[other] = self._bid(other.id)
        why = listed(f"{count} for {aim}" for aim, count in aims.most_common(3))
        return Reasoned(Share(dict(+self.bought)), f"Points do most here: {why}" if aims else "")

    def _buy(self, item: str) -> None:
        self.bought[item] += 1
        if ":" in item:
            zone, block, force = self._built(item)
            self.forces[zone] = force
            self.blocks[block.power, block.kind] += block.cv == 1

    def _built(self, item: str) -> tuple[str, Block, Force]:
        """The area, the block as it will be, and the force there with it."""
        zone, power, kind, cv = item.split(":")
        force = self.forces.setdefault(zone, self.fronts.garrison(zone))
        old, new = Block(power, kind, int(cv)), Block(power, kind, int(cv) + 1)
        return zone, new, joined(without(force, old) if old in force else force, new)

    def _bid(self, item: str) -> tuple[float, str]:
        """What one more of an item is worth, and what it is for."""
        if item == cards.ACTION:
            return self._action_card()
        if item == cards.INVESTMENT:
            return self._investment_card()
        zone, block, force = self._built(item)
        play, fronts, appraisal = self.play, self.fronts, self.appraisal
        if block.kind in NAVY:
            worth = self.weights["navy"] * NAVY[block.kind] * (1 + appraisal.at_war)
            bomber = block.kind == "air-force" and not self.blocks[block.power, block.kind]
            bomber &= economy.atomic_stage(play, self.faction) > 1 and not play.is_proxy(
                block.power
            )
            return worth * (0.7 if block.cv == 1 else 1) + bomber, "ships and aircraft"
        guard = YEARLONG * (fronts.value(zone, force) - fronts.value(zone, self.forces[zone]))
        if block.kind == "fortress" and block.cv == 1 and appraisal.horizon:
            # A new fort is bought as much for what it will be next year.
            grown = joined(self.forces[zone], replace(block, cv=2))
            guard = max(
                guard,
                (fronts.value(zone, grown) - fronts.value(zone, self.forces[zone])) * FORT_TO_COME,
            )
        attack = self.weights["troops"] * PUNCH.get(block.kind, 0) * self.goals.pull(block, zone)
        if block.cv == 1:
            mobile = sum(self.blocks[block.power, kind] for kind in PUNCH)
            attack *= (
                max(0.3, min(1.1, 2 - 1.2 * mobile / FIELD_ARMY)) if appraisal.horizon else 0.5
            )
        aim = f"the defence of {play.name(zone)}" if guard > attack else "troops to attack with"
        return max(guard, attack) + min(guard, attack) / 2 + 0.05, aim

    def _best_use(self, card_id: str) -> float:
        play, cardplay, card = self.play, self.cardplay, self.play.values.actions[card_id]
        nations = (
            diplomacy.wild_targets(play, self.faction, card.wild) if card.wild else card.targets
        )
        uses = [cardplay.marker(nation) for nation in nations if diplomacy.is_open(play, nation)]
        if self.faction == SOVIETS:
            uses += map(cardplay.partisan, partisans.provinces_on(play, card_id))
        return max(uses, default=0)

    def _action_card(self) -> tuple[float, str]:
        actions, number = self.play.values.actions, self.bought[cards.ACTION]
        held = [actions[card].season for card in self.appraisal.record.hand if card in actions]
        lacking = sum(season not in held for season in cards.SEASON_COLOURS)
        chance = 1 / len(cards.SEASON_COLOURS)
        turns = self.cardplay.season_worth() * lacking * chance * (1 - chance) ** number
        courting = self.weights["courting"] * self._diplomacy * GLUT ** (number + len(held))
        return max(turns, courting) + min(turns, courting) / 2, "cards to move and court with"

    def _investment_card(self) -> tuple[float, str]:
        play, faction, cardplay = self.play, self.faction, self.cardplay
        mean = fmean(card.factories for card in play.values.investments.values())
        have = (
            sum(factories.factories(play, faction).values()) + mean * self.bought[cards.INVESTMENT]
        )
        steps = [
            (
                cardplay.industry(further),
                factories.cost(play, faction, factories.INDUSTRY),
                "industry",
            )
            for further in range(play.values.numbers.raises_a_year)
        ]
        if loyalty := cardplay.loyalty():
            steps.append((loyalty, factories.cost(play, faction, factories.LOYALTY), "loyalty"))
        research = self.weights["research"] * 0.97 ** self.bought[cards.INVESTMENT]
        for worth, price, aim in sorted(steps, key=lambda step: -step[0] / step[1]):
            have -= price + WASTED_FACTORIES
            if have < 0 and worth * mean / price > research:
                return worth * mean / price + research / 2, aim
        return research, "research"

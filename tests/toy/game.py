"""Skirmish: a small game that uses every part of the contract.

Each round both seats seal an order and draw a card. Then each in turn recruits, marches, fights
and fortifies. The defender may fall back between rounds of a battle, and a truce can be offered.
"""

from functools import partial
from typing import Annotated

import msgspec

from maproom.engine.decisions import Card, Cards, Counts, Item, Limit, Move, Option, Route, Zones
from maproom.engine.errors import InputError, RefusedError
from maproom.engine.game import Box, Expansion, Game, Scenario, Seat, Setting
from maproom.engine.prompts import Ask
from maproom.engine.rules import Rule
from maproom.engine.scene import (
    Board,
    Forecast,
    Link,
    Marker,
    Nation,
    Overlay,
    Page,
    Scene,
    Section,
    Stack,
    ZoneInfo,
    ZoneScene,
)
from maproom.engine.state import Offer, Record, State, Step, clone

SEATS = (Seat("red", "Red", "reds", "#b33"), Seat("blue", "Blue", "blues", "#36b"))
FOE = {"red": "blue", "blue": "red"}
TABLES = {
    "units": {"infantry": {"cost": 1, "hits_at": 2}, "light-armor": {"cost": 3, "hits_at": 4}},
    "zones": {
        "west": {"name": "West March", "value": 2},
        "ford": {"name": "The Ford", "value": 1},
        "hill": {"name": "Königshügel", "value": 1, "terrain": ["mountain"]},
        "east": {"name": "East March", "value": 2, "capital": True},
    },
    "borders": {
        "west": ["ford", "hill"],
        "ford": ["west", "hill", "east"],
        "hill": ["west", "ford", "east"],
        "east": ["ford", "hill"],
    },
    "homes": {"red": "west", "blue": "east"},
    "setup": {
        "west": {"red": {"infantry": 3, "light-armor": 1}},
        "ford": {"blue": {"infantry": 2}},
        "east": {"blue": {"infantry": 3}},
    },
}
RULES = {
    name: Rule(name, name.title(), text, "house", "Skirmish")
    for name, text in {
        "ORDERS": "Each seat seals an order. A lone raid takes 1 coin.",
        "CARDS": "A seat draws a card each round, and holds two at most.",
        "RECRUIT": "Units are bought with coins and start at home.",
        "MARCH": "Pieces march one zone, once a turn.",
        "BATTLE": "Each piece rolls a die. The defender may fall back between rounds.",
        "FORT": "A seat fortifies one of its zones.",
        "TRUCE": "A truce stops attacks for the round.",
        "VICTORY": "Most pieces at the end wins.",
    }.items()
}


class Unit(msgspec.Struct, forbid_unknown_fields=True):
    cost: Annotated[int, msgspec.Meta(ge=1)]
    hits_at: Annotated[int, msgspec.Meta(ge=1, le=6)]


class Field(State):
    armies: dict[str, dict[str, dict[str, int]]] = {}
    coins: dict[str, int] = {}
    deck: list[str] = []
    hands: dict[str, list[str]] = {}
    orders: dict[str, str] = {}
    forts: dict[str, str] = {}

    def add(self, zone, seat, pieces, sign=1):
        army = self.armies.setdefault(zone, {}).pop(seat, {})
        for kind, count in pieces.items():
            army[kind] = army.get(kind, 0) + sign * count
        if any(army.values()):
            self.armies[zone][seat] = {kind: count for kind, count in army.items() if count}

    def army(self, zone, seat):
        return self.armies.get(zone, {}).get(seat, {})


class Truce(Record, tag="toy.truce"):
    round: int = 0
    offered: int = 0


class SignTruce(Step, tag="toy.sign"):
    def run(self, play):
        play.state.edit(Truce).round = play.state.round
        play.log("A truce is signed.", "TRUCE", kind="news")


class NewRound(Step, tag="toy.round"):
    def run(self, play):
        state = play.state
        play.log(f"Round {state.round} begins.", "ORDERS", kind="turn")
        for seat in FOE:
            if not state.deck:
                state.deck = [f"secret-{state.round}-{number}" for number in range(4)]
                play.shuffle(state.deck)
            state.hands[seat].append(state.deck.pop())
            state.coins[seat] += 3
            play.tell([seat], f"You draw {state.hands[seat][-1]}.", "CARDS")
            play.reveal()
        turns = [step(seat) for seat in FOE for step in (Discard, Recruit, March, Fortify)]
        play.then(Orders(), *turns, EndRound())


class Orders(Step, tag="toy.orders"):
    def ask(self, play):
        for seat in FOE:
            if seat not in play.state.orders:
                options = [Option("raid", "Raid"), Option("guard", "Guard")]
                ask = Ask(seat, "order", "Seal an order", "ORDERS")
                yield ask.choose(options, partial(self.seal, play, seat))

    def seal(self, play, seat, order):
        play.state.orders[seat] = order
        play.tell([seat], f"You seal a secret {order}.", "ORDERS")

    def run(self, play):
        orders, play.state.orders = play.state.orders, {}
        for seat in FOE:
            play.log(f"{seat.title()} ordered a {orders[seat]}.", "ORDERS", nation=seat)
            play.state.coins[seat] += (orders[seat], orders[FOE[seat]]) == ("raid", "guard")
        play.reveal()


class Discard(Step, tag="toy.discard"):
    seat: str

    def ask(self, play):
        hand = play.state.hands[self.seat]
        if len(hand) > 2:
            form = Cards(tuple(Card(card, card) for card in hand))
            ask = Ask(self.seat, "discard", "Discard a card", "CARDS")
            yield ask.cards(form, lambda ids: hand.remove(ids[0]))


class Recruit(Step, tag="toy.recruit"):
    seat: str

    def ask(self, play):
        costs = {kind: unit.cost for kind, unit in play.game.units.items()}
        items = tuple(Item(kind, kind, 9, icon=kind, nation=self.seat) for kind in costs)
        budget = Limit("Coins", costs, play.state.coins[self.seat])
        ask = Ask(self.seat, "recruit", "Recruit", "RECRUIT")
        yield ask.counts(Counts(items, (budget,)), partial(self.buy, play, budget))

    def buy(self, play, budget, counts):
        play.state.coins[self.seat] -= budget.used(counts)
        play.state.add(play.game.tables["homes"][self.seat], self.seat, counts)
        play.log(f"{self.seat.title()} recruits {sum(counts.values())}.", "RECRUIT", kind="buy")
        play.end(self)


class March(Step, tag="toy.march"):
    seat: str

    def ask(self, play):
        sources = {
            zone: tuple(Item(kind, kind, count, kind, self.seat) for kind, count in army.items())
            for zone in play.state.armies
            if (army := play.state.army(zone, self.seat))
        }
        ask = Ask(self.seat, "march", "March", "MARCH")
        prompt = ask.move(Move(sources), partial(self.routes, play), partial(self.go, play))
        yield prompt.button(Option("done", "Stay"), lambda: play.end(self))

    def routes(self, play, origin, pieces):
        truce = play.state.read(Truce).round == play.state.round
        return {
            zone: Route((origin, zone), pieces, attack)
            for zone in play.game.tables["borders"][origin]
            if not ((attack := bool(play.state.army(zone, FOE[self.seat]))) and truce)
        }

    def go(self, play, go):
        # The pieces leave before the check, so that a refusal has something to take back.
        play.state.add(go.origin, self.seat, go.pieces, -1)
        if go.to not in self.routes(play, go.origin, go.pieces):
            raise RefusedError("They cannot march there.", "MARCH")
        play.state.add(go.to, self.seat, go.pieces)
        play.log(f"{self.seat.title()} marches.", "MARCH", kind="move", path=(go.origin, go.to))
        play.end(self)
        play.then(Fire(go.to, self.seat))


class Fire(Step, tag="toy.fire"):
    zone: str
    attacker: str

    def run(self, play):
        armies = {seat: dict(play.state.army(self.zone, seat)) for seat in FOE}
        if not all(armies.values()):
            return
        for seat, army in armies.items():
            rolls = tuple(
                play.roll(6, count, at=play.game.units[kind].hits_at, label=kind, nation=seat)
                for kind, count in army.items()
            )
            play.log(f"{seat.title()} fires.", "BATTLE", kind="dice", zone=self.zone, rolls=rolls)
            for _ in range(sum(roll.hits for roll in rolls)):
                if targets := play.state.army(self.zone, FOE[seat]):
                    play.state.add(self.zone, FOE[seat], {min(targets): 1}, -1)
        play.then(Stand(self.zone, FOE[self.attacker]), self)


class Stand(Step, tag="toy.stand"):
    zone: str
    seat: str

    def ask(self, play):
        if all(play.state.army(self.zone, seat) for seat in FOE):
            options = [Option("stand", "Stand")] + [
                Option(zone, f"Fall back to {zone}", zone=zone)
                for zone in play.game.tables["borders"][self.zone]
                if not play.state.army(zone, FOE[self.seat])
            ]
            ask = Ask(self.seat, "stand", "Stand or fall back?", "BATTLE", zone=self.zone)
            yield ask.choose(options, partial(self.answer, play))

    def answer(self, play, choice):
        play.end(self)
        if choice != "stand":
            army = dict(play.state.army(self.zone, self.seat))
            play.state.add(self.zone, self.seat, army, -1)
            play.state.add(choice, self.seat, army)


class Fortify(Step, tag="toy.fortify"):
    seat: str

    def ask(self, play):
        held = tuple(zone for zone in play.state.armies if play.state.army(zone, self.seat))
        if held:
            ask = Ask(self.seat, "fortify", "Fortify a zone", "FORT")
            yield ask.zones(Zones(held), partial(self.dig, play))

    def dig(self, play, zones):
        play.state.forts[self.seat] = zones[0]
        play.log(f"{self.seat.title()} digs in.", "FORT", zone=zones[0])
        play.end(self)


class EndRound(Step, tag="toy.end"):
    def run(self, play):
        if play.state.round < int(play.game.setup.options["rounds"]):
            play.state.round += 1
            play.then(NewRound())
            return
        scores = play.game.scores(play.state)
        winner = max(scores, key=scores.get) if len(set(scores.values())) > 1 else None
        play.finish(winner, "The campaign is over.", "VICTORY")


class Skirmish(Game):
    state_type = Field

    def __init__(self, scenario, setup, tables):
        super().__init__(scenario, setup, tables)
        self.units = msgspec.convert(tables["units"], dict[str, Unit])
        for zone, armies in tables["setup"].items():
            if len(armies) > 1:
                raise InputError(f"Both seats cannot start in {zone}.")

    def start(self):
        return Field(
            steps=[NewRound()],
            armies=clone(self.tables["setup"]),
            coins=dict.fromkeys(FOE, 2 * len(self.setup.expansions)),
            hands={seat: [] for seat in FOE},
        )

    def anytime(self, play, seat):
        def propose(_):
            play.state.edit(Truce).offered = play.state.round
            play.offer(Offer(seat, FOE[seat], "truce", "A truce?", "TRUCE", SignTruce()))

        if play.state.read(Truce).offered < play.state.round:
            yield Ask(seat, "truce", "Truce", "TRUCE").choose([Option("offer", "Offer")], propose)

    def mask(self, state, seat):
        seen = clone(state)
        seen.deck = ["?"] * len(state.deck)
        for other in FOE.keys() - {seat}:
            seen.hands[other] = ["?"] * len(state.hands[other])
            if other in seen.orders:
                seen.orders[other] = "?"
        return seen

    def scores(self, state):
        return {
            seat.side: sum(sum(state.army(zone, seat.id).values()) for zone in state.armies)
            for seat in SEATS
        }

    def board(self):
        zones = {
            zone: ZoneInfo(
                info["name"], value=info["value"], neighbours=tuple(self.tables["borders"][zone])
            )
            for zone, info in self.tables["zones"].items()
        }
        return Board("toy", zones)

    def scene(self, state, seat):
        zones = {
            zone: ZoneScene(
                holders=tuple(armies),
                stacks=tuple(
                    Stack(owner, kind, kind, count)
                    for owner, army in armies.items()
                    for kind, count in army.items()
                ),
                markers=tuple(
                    Marker("fortification", "Fort", owner)
                    for owner in FOE
                    if state.forts.get(owner) == zone
                ),
            )
            for zone, armies in state.armies.items()
        }
        nations = tuple(
            Nation(s.id, s.name, s.colour, s.side, s.id, figures={"Coins": state.coins[s.id]})
            for s in SEATS
        )
        return Scene(
            f"Round {state.round}",
            type(state.steps[-1]).__name__ if state.steps else "Over",
            nations,
            zones,
            self.scores(state),
            desk=self.page(state, seat, "hands").sections,
            pages=(Link("hands", "Hands"),),
            overlays=(Link("forts", "Forts"),),
        )

    def page(self, state, seat, page_id):
        if page_id != "hands":
            return super().page(state, seat, page_id)
        sections = tuple(
            Section(owner, state.orders.get(owner, ""), cards=tuple(Card(c, c) for c in hand))
            for owner, hand in state.hands.items()
        )
        return Page("Hands", sections)

    def overlay(self, state, seat, overlay_id):
        return Overlay(dict.fromkeys(state.forts.values(), "#888"))

    def forecasts(self, state, seat):
        fights = [step.zone for step in state.steps if isinstance(step, Fire)]
        return [Forecast(zone, 0.5, 0.5, 0.0, "guessed") for zone in fights]


SCENARIO = Scenario(
    "skirmish",
    "Skirmish",
    "A toy.",
    "2 minutes",
    "toy",
    SEATS,
    {"reds": "The Reds", "blues": "The Blues"},
    (Expansion("war-chest", "War chest", "Two more coins."),),
    (Setting("rounds", "Rounds", ("4", "1", "40", "4000")),),
    secrets=True,
)
BOX = Box("Toy", (SCENARIO,), lambda: RULES, lambda setup: clone(TABLES), Skirmish)

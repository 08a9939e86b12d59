"""Lend-lease: named in Production, delivered in Placement."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option, warn
from maproom.engine.prompts import Prompt
from maproom.engine.scene import Row, Section
from maproom.engine.state import Record, Step
from maproom.engine.wording import capitalised
from maproom.games.global_war.calendar import date_name
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.logistics.delivery import Delivery, delivery_paths, risk
from maproom.games.global_war.logistics.interdiction import threats_along
from maproom.games.global_war.logistics.lenders import (
    ALLIED_AID,
    SOVIET_AID,
    is_non_intervention,
    lending_bar,
    recipients,
)
from maproom.games.global_war.logistics.loans import (
    Goods,
    Loan,
    deliver,
    goods_for,
    is_wanted,
    name_of,
    ways_for,
)
from maproom.games.global_war.state import PLACEMENT, PRODUCTION
from maproom.games.global_war.statecraft.right_to_declare import provoke
from maproom.games.global_war.war import War
from maproom.systems.zone_war.routes import Path

RULES = Hooks()

RULE = "GW-lend-lease"


class Loans(Record, tag="gw.loans"):
    waiting: list[Loan] = []


def open_to(war: War, sender: str) -> list[str]:
    """The recipients for whom it may still name something this turn."""
    spain_served = war.state.happened.get(ALLIED_AID) == war.state.date
    return [
        each
        for each in recipients(war, sender)
        if not war.used(f"lent:{each}")
        if not (spain_served and is_non_intervention(war, sender, each))
    ]


@RULES.orders
def lending_order(war: War, nation: str) -> Iterable[Prompt]:
    if war.state.phase != PRODUCTION or not war.state.cash.get(nation):
        return
    if options := [Option(each, war.name(each), nation=each) for each in open_to(war, nation)]:
        hint = "Pay for one thing a turn for each nation. It travels a supply path in Placement."
        ask = war.ask(nation, "lend-lease", "Lend-lease", RULE, hint)
        yield ask.choose(options, lambda recipient: war.then(NameLoan(nation, recipient)))


class NameLoan(Step, tag="gw.name-loan"):
    sender: str
    recipient: str

    def ask(self, war: War) -> Iterable[Prompt]:
        sender, recipient, cash = self.sender, self.recipient, war.state.cash[self.sender]
        goods = {g.item: g for g in goods_for(war, sender, recipient) if sum(g.cost) <= cash}
        paths = delivery_paths(war, sender, recipient)
        if zone := next(iter(paths), ""):
            danger = risk(war, paths[zone], sender, recipient)
            hint = f"A supply path reaches {war.place(zone)}. {danger}."
        else:
            hint = "No supply path reaches it now, so what you send will wait."
        options = [
            Option(
                item,
                capitalised(name_of(war, Loan(sender, recipient, item))),
                _terms(each.cost),
                icon=each.icon,
                nation=recipient,
                confirm=() if paths else warn("Aid with no route", f"{hint} Pay for it anyway?"),
            )
            for item, each in goods.items()
        ]
        title = f"What does {war.name(sender)} send to {war.name(recipient)}?"
        ask = war.ask(
            sender, "loan", title, RULE, hint if goods else "You can make nothing for it."
        )
        ask.always_ask = True
        prompt = ask.choose(options, lambda item: self._pay(war, goods[item]))
        yield prompt.button(Option("cancel", "Send nothing"), partial(war.end, self))

    def _pay(self, war: War, goods: Goods) -> None:
        war.end(self)
        state, sender, recipient = war.state, self.sender, self.recipient
        loan = Loan(sender, recipient, goods.item, state.date + len(goods.cost) - 1)
        state.cash[sender] -= sum(goods.cost)
        state.edit(Loans).waiting.append(loan)
        war.use(f"lent:{recipient}")
        if goods.allowance:
            war.use(goods.allowance)
        if is_non_intervention(war, sender, recipient):
            state.happened[ALLIED_AID] = state.date
        text = f"{war.name(sender)} spends {sum(goods.cost)} IPP on aid to {war.name(recipient)}:"
        war.log(f"{text} {name_of(war, loan)}.", RULE, kind="buy", nation=sender)


def _terms(cost: tuple[int, ...]) -> str:
    return f"{sum(cost)} IPP, {len(cost)} turns" if len(cost) > 1 else f"{sum(cost)} IPP"


@RULES.at_start_of(PLACEMENT)
def loans_set_out(war: War) -> None:
    due = (loan for loan in war.state.read(Loans).waiting if loan.ready <= war.state.date)
    war.then(*(Dispatch(loan) for loan in due if loan.sender in war.state.active))


class Dispatch(Step, tag="gw.dispatch"):
    loan: Loan

    def _ways(self, war: War) -> dict[str, Path]:
        loan = self.loan
        barred = lending_bar(war, loan.sender, loan.recipient) or not is_wanted(war, loan)
        return {} if barred or war.used(f"sent:{loan.recipient}") else ways_for(war, loan)

    def ask(self, war: War) -> Iterable[Prompt]:
        sender, recipient = self.loan.sender, self.loan.recipient
        if ways := self._ways(war):
            options = [
                Option(zone, war.place(zone), risk(war, path, sender, recipient), zone)
                for zone, path in ways.items()
            ]
            if all(threats_along(war, path, sender, recipient) for path in ways.values()):
                options.append(Option("wait", "Hold it back for a turn"))
            title = f"Where does the {name_of(war, self.loan)} for {war.name(recipient)} arrive?"
            ask = war.ask(sender, "deliver", title, RULE)
            yield ask.choose(options, partial(self._send, war, ways))

    def _send(self, war: War, ways: dict[str, Path], zone: str) -> None:
        war.end(self)
        if zone in ways:
            war.state.edit(Loans).waiting.remove(self.loan)
            war.use(f"sent:{self.loan.recipient}")
            war.then(Aid(self.loan.sender, self.loan.recipient, ways[zone], self.loan.item))

    def run(self, war: War) -> None:
        loan, fate = self.loan, "waits: it cannot be delivered this turn"
        if not is_wanted(war, loan):
            war.state.edit(Loans).waiting.remove(loan)
            fate = "is of no more use, and is written off"
        text = f"The {name_of(war, loan)} for {war.name(loan.recipient)} {fate}."
        war.log(text, RULE, nation=loan.sender)


class Aid(Delivery, tag="gw.aid"):
    item: str

    def cargo(self, war: War) -> str:
        return name_of(war, Loan(self.sender, self.recipient, self.item))

    def arrive(self, war: War) -> None:
        sender, recipient, zone = self.sender, self.recipient, self.path[-1]
        text = f"Aid from {war.name(sender)} reaches {war.name(recipient)} in {war.place(zone)}:"
        text += f" {self.cargo(war)}."
        war.log(text, RULE, kind="place", nation=sender, zone=zone, path=self.path)
        deliver(war, Loan(sender, recipient, self.item), self.path)
        if (sender, recipient) == ("ussr", "ccp"):
            war.state.happened[SOVIET_AID] = war.state.date
        relations = war.relations
        if relations.side(sender) == "axis" and relations.fights_a_major_of(recipient, "allies"):
            provoke(war, sender)


@RULES.nation_page
def aid_given(war: War, nation: str) -> Iterable[Section]:
    rows = tuple(
        Row(
            (
                war.name(loan.recipient),
                capitalised(name_of(war, loan)),
                f"Ready {date_name(loan.ready)}" if loan.ready > war.state.date else "Waiting",
            ),
            loan.recipient,
        )
        for loan in war.state.read(Loans).waiting
        if loan.sender == nation
    )
    names = ", ".join(map(war.name, recipients(war, nation))) or "nobody"
    if nation in war.relations.majors:
        yield Section("Lend-lease", f"It may now lend to {names}.", rows=rows, rule="GW-lenders")

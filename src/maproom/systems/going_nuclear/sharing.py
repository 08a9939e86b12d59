"""Helping a partner's programme, with a mine's yield or out of stock."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Counts, Item, Option, Tally
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.engine.wording import listed
from maproom.systems.going_nuclear.materials import consignee, consignment
from maproom.systems.going_nuclear.programme import (
    GRANT,
    Programmes,
    add_stock,
    has_technology,
    held,
    is_open,
    stock,
)
from maproom.systems.going_nuclear.theatre import Site, Theatre, theatre_of
from maproom.systems.going_nuclear.values import NAMES, RESEARCH, YIELDS
from maproom.systems.zone_war.routes import Path

RULE = "GN-2.6"


def orders(theatre: Theatre, nation: str) -> Iterable[Prompt]:
    """What it may do while it shops."""
    if not is_open(theatre) or nation not in theatre.majors():
        return
    if theatre.values.collection == "shipped":
        yield from _consigning(theatre, nation)
    options = [
        Option(partner, theatre.name(partner), nation=partner)
        for partner in theatre.partners(nation)
        if theatre.may_lend(nation, partner) and _gifts(theatre, nation, partner)
    ]
    if options:
        hint = "Lend uranium, heavy water, or money that pays for its research rolls."
        ask = Ask(theatre.seat(nation), "atomic-aid", "Aid an atomic programme", RULE, hint)
        yield ask.choose(options, lambda partner: theatre.play.then(Contribute(nation, partner)))


def _consigning(theatre: Theatre, nation: str) -> Iterable[Prompt]:
    changes = {
        f"{YIELDS[kind]}:{source.zone}:{to or 'nobody'}": (source, to)
        for kind in YIELDS
        for source in held(theatre, nation, kind)
        for to in (nation, *theatre.partners(nation), "")
        if to != consignee(theatre, nation, source)
    }
    options = [
        Option(id, _order(theatre, source, to), icon=YIELDS[source.kind], nation=to)
        for id, (source, to) in changes.items()
    ]
    if options:
        hint = "Each mine and plant ships 1 a turn, to you unless you say otherwise."
        title = "Redirect uranium or heavy water"
        ask = Ask(theatre.seat(nation), "atomic-shipments", title, "GN-2.2b", hint)
        yield ask.choose(options, lambda id: _consign(theatre, nation, *changes[id]))


def _order(theatre: Theatre, source: Site, to: str) -> str:
    cargo = f"the {NAMES[YIELDS[source.kind]]} from {theatre.place(source.zone)}"
    return f"Send {cargo} to {theatre.name(to)}" if to else f"Stop shipping {cargo}"


def _consign(theatre: Theatre, nation: str, source: Site, to: str) -> None:
    theatre.state.edit(Programmes).consignees[consignment(nation, source)] = to
    text = f"{theatre.name(nation)} gives a standing order: {_order(theatre, source, to)}."
    theatre.play.log(text, "GN-2.2b", nation=nation, zone=source.zone)


def _gifts(theatre: Theatre, sender: str, recipient: str) -> tuple[Item, ...]:
    items = [
        Item(material, NAMES[material].capitalize(), stock(theatre, sender, material), material)
        for material in YIELDS.values()
    ]
    if held(theatre, recipient, RESEARCH) and not has_technology(theatre, recipient):
        cash = theatre.state.cash.get(sender, 0)
        detail = f"A roll costs {theatre.values.research.price}"
        items.append(Item(GRANT, "Money for research", cash, "coin", detail=detail))
    return tuple(item for item in items if item.most)


class Contribute(Step, tag="gn.contribute"):
    sender: str
    recipient: str

    def ask(self, play: object) -> Iterable[Prompt]:
        theatre = theatre_of(play)
        title = f"What goes to the programme of {theatre.name(self.recipient)}?"
        ask = Ask(theatre.seat(self.sender), "atomic-gift", title, RULE, always_ask=True)
        path = theatre.way_to_lend(self.sender, self.recipient)
        if path is None:
            ask.hint = "No supply path reaches it, so nothing can be sent."
        gifts = () if path is None else _gifts(theatre, self.sender, self.recipient)
        prompt = ask.counts(Counts(gifts, submit="Send"), partial(self._send, theatre, path or ()))
        yield prompt.button(Option("cancel", "Send nothing"), partial(theatre.play.end, self))

    def _send(self, theatre: Theatre, path: Path, gifts: Tally) -> None:
        play, sender, recipient = theatre.play, self.sender, self.recipient
        play.end(self)
        if not gifts:
            return
        cargo = listed(f"{n} {NAMES.get(gift, 'in research money')}" for gift, n in gifts.items())
        text = f"{theatre.name(sender)} sends {cargo} to {theatre.name(recipient)}."
        play.log(text, RULE, nation=sender)
        arrives = not theatre.is_sunk(path, sender, recipient, "atomic aid")
        for gift, amount in gifts.items():
            if gift == GRANT:
                theatre.state.cash[sender] -= amount
            else:
                add_stock(theatre, sender, gift, -amount)
            add_stock(theatre, recipient, gift, amount * arrives)

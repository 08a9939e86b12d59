"""Routes for the people around a game: links, chat and consent."""

from collections.abc import Collection
from typing import Annotated

import msgspec
from fastapi import APIRouter, Depends, HTTPException, Query, Response

from maproom.engine.errors import InputError, unknown
from maproom.server import consent
from maproom.server.access import Held, Served, Services
from maproom.server.holdings import delete_what_ifs
from maproom.server.room_messages import (
    Asking,
    ChatLine,
    Consent,
    Guest,
    Key,
    NewLink,
    Room,
    Saying,
)
from maproom.server.wire import body, reply
from maproom.store import chat, desks, links
from maproom.store.links import Link
from maproom.store.shelf import MissingError, Shelf
from maproom.store.stored_game import StoredGame

MOST_LINKS = 50
MOST_NAME_CHARACTERS = 40
MESSAGES_AT_A_TIME = 200

router = APIRouter(prefix="/api/games/{game_id}")


@router.get("/room")
def room(served: Served, holder: Held, game_id: str) -> Response:
    with served.library.open(game_id).current() as stored:
        seats = holder.seats(stored.players)
        shelf = Shelf(served.database, game_id)
        acted = shelf.last_action(seats) if holder.shared and seats else None
        return reply(
            Room(
                holder.host,
                seats,
                [Guest(link.id, link.name, link.seats) for link in holder.links],
                consent.shown(served, stored, holder),
                chat.count(served.database, game_id, holder.sides(stored)),
                None if acted is None else holder.numbering(stored).number(acted),
                served.address,
                may_invite=holder.host and holder.owner is None,
            )
        )


@router.post("/links")
def invite(
    served: Served, holder: Held, game_id: str, wish: Annotated[NewLink, Depends(body(NewLink))]
) -> Response:
    holder.must_host()
    if holder.owner:
        raise HTTPException(403, "A what-if is private.")
    name = " ".join(wish.name.split())
    if len(name) > MOST_NAME_CHARACTERS or "\0" in name:
        raise InputError(f"A name is at most {MOST_NAME_CHARACTERS} characters of text.")
    with served.library.open(game_id).current() as stored:
        for seat in set(wish.seats) - stored.players.keys():
            raise unknown("seat", seat, stored.players)
        issued = links.of_game(served.database, game_id)
        old = [link for link in issued if set(link.seats) & set(wish.seats)]
        if len(issued) - len(old) >= MOST_LINKS:
            raise InputError(f"A game has at most {MOST_LINKS} links.")
        seats = [seat for seat in stored.players if seat in wish.seats]
        name = name or _named(stored, seats)[:MOST_NAME_CHARACTERS] or "Spectators"
        # The log is written first, so that no seat can change hands unseen.
        _take_back(served, stored, old, kept=seats)
        if seats:
            stored.announce(f"The host has made a link for {name} to play {_named(stored, seats)}.")
        # A new player does not inherit the orders, the address or the what-ifs of the last.
        same = {seat for link in old if link.name == name for seat in link.seats}
        _clear(served, stored, set(seats) - same)
        key = links.issue(served.database, game_id, name, seats, old)
    served.live.publish(game_id, "room")
    return reply(Key(key), 201)


@router.delete("/links/{link_id}")
def revoke(served: Served, holder: Held, game_id: str, link_id: str) -> Response:
    holder.must_host()
    link = next((link for link in holder.links if link.id == link_id), None)
    if link is None:
        raise MissingError("There is no such link.")
    with served.library.open(game_id).current() as stored:
        _take_back(served, stored, [link])
        links.revoke(served.database, link)
    served.live.publish(game_id, "room")
    return Response(status_code=204)


@router.get("/chat")
def hear(
    served: Served, holder: Held, game_id: str, skip: Annotated[int, Query(ge=0, lt=2**31)] = 0
) -> Response:
    with served.library.open(game_id).current() as stored:
        sides = holder.sides(stored)
    rows = chat.read(served.database, game_id, sides, skip, MESSAGES_AT_A_TIME)
    return reply([msgspec.convert(row, ChatLine, from_attributes=True) for row in rows])


@router.post("/chat")
def say(
    served: Served, holder: Held, game_id: str, saying: Annotated[Saying, Depends(body(Saying))]
) -> Response:
    with served.library.open(game_id).current() as stored:
        holder.must_play(stored.players)
        own = holder.seats(stored.players)
        # A host with no seat can still speak to everyone.
        if saying.seat not in own and (own or saying.seat or saying.to_side):
            raise HTTPException(403, "That seat is another player's.")
        sides = {seat.id: seat.side for seat in stored.game.scenario.seats}
    side = sides[saying.seat] if saying.to_side else chat.EVERYONE
    chat.say(served.database, game_id, saying.seat, holder.name(saying.seat), side, saying.text)
    served.live.publish(game_id, "room")
    return Response(status_code=204)


@router.post("/requests")
def ask(
    served: Served, holder: Held, game_id: str, asking: Annotated[Asking, Depends(body(Asking))]
) -> Response:
    with served.library.open(game_id).current() as stored:
        consent.ask(served, stored, holder, asking)
    return Response(status_code=204)


@router.put("/requests/{request_id}")
def answer(
    served: Served,
    holder: Held,
    game_id: str,
    request_id: str,
    given: Annotated[Consent, Depends(body(Consent))],
) -> Response:
    with served.library.open(game_id).current() as stored:
        consent.answer(served, stored, holder, request_id, given.agree)
    return Response(status_code=204)


def _take_back(
    served: Services, stored: StoredGame, old: list[Link], kept: Collection[str] = ()
) -> None:
    for link in old:
        if freed := [seat for seat in link.seats if seat not in kept]:
            names = _named(stored, freed)
            stored.announce(f"The host has revoked the link of {link.name}, and holds {names}.")
            _clear(served, stored, freed)


def _clear(served: Services, stored: StoredGame, seats: Collection[str]) -> None:
    desks.clear(served.database, stored.id, seats)
    delete_what_ifs(served, stored.id, seats)


def _named(stored: StoredGame, seats: Collection[str]) -> str:
    return " and ".join(seat.name for seat in stored.game.scenario.seats if seat.id in seats)

"""What a route is handed, and the one check of who may see or act for a seat."""

import secrets
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, HTTPException
from sqlalchemy import Engine
from starlette.requests import HTTPConnection

from maproom.engine.errors import unknown
from maproom.server.bot_pool import BotPool
from maproom.server.live import Live
from maproom.server.messages import Players
from maproom.server.notices import Notices
from maproom.server.warming import Warming
from maproom.store import links, what_ifs
from maproom.store.library import Library
from maproom.store.links import Link
from maproom.store.numbering import Numbering
from maproom.store.players import HUMAN
from maproom.store.stored_game import StoredGame

COOKIE = "maproom-key"
"""The start of each cookie's name. A browser keeps one for each key that it has been given."""
MOST_KEYS = 200


@dataclass(frozen=True)
class Services:
    library: Library
    bots: BotPool
    warming: Warming
    live: Live
    notices: Notices
    key: str | None
    """The host's. With none the server answers only its own machine, and everyone is the host."""
    address: str
    """Where other machines reach the server, if they can."""

    @property
    def database(self) -> Engine:
        return self.library.database

    def is_host_key(self, key: str) -> bool:
        return self.key is not None and secrets.compare_digest(
            links.hash_of(key), links.hash_of(self.key)
        )


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Served = Annotated[Services, Depends(_services)]


@dataclass(frozen=True)
class Keyring:
    host: bool
    keys: tuple[str, ...]


async def _keyring(served: Served, connection: HTTPConnection) -> Keyring:
    keys = [connection.headers.get("authorization", "").removeprefix("Bearer ")]
    keys += (key for name, key in connection.cookies.items() if name.startswith(COOKIE))
    shown = tuple(filter(None, keys[:MOST_KEYS]))
    return Keyring(served.key is None or any(map(served.is_host_key, shown)), shown)


Keys = Annotated[Keyring, Depends(_keyring)]


async def host_only(keys: Keys) -> None:
    if not keys.host:
        raise HTTPException(401, "That needs the host's key: the address that the server printed.")


def any_key(served: Served, keys: Keys) -> None:
    if not keys.host and not links.opened_by(served.database, keys.keys):
        raise HTTPException(401, "That needs a link to one of this server's games.")


@dataclass(frozen=True)
class Holder:
    """Whoever is asking, at one game."""

    host: bool
    """He runs this game: the server's host, or a guest in a what-if of his own."""
    links: tuple[Link, ...] = ()
    own: tuple[Link, ...] = ()
    owner: tuple[str, str] | None = None
    """In a guest's what-if, the game and seat that it belongs to."""

    @property
    def shared(self) -> bool:
        return bool(self.links)

    def seats(self, players: Players) -> tuple[str, ...]:
        """His links' seats, even while a bot minds them. The host has the other people's seats."""
        linked = {seat for link in self.links for seat in link.seats}
        own = {seat for link in self.own for seat in link.seats}
        return tuple(
            seat
            for seat, player in players.items()
            if seat in own or (self.host and seat not in linked and player == HUMAN)
        )

    def playing(self, players: Players) -> tuple[str, ...]:
        return tuple(seat for seat in self.seats(players) if players[seat] == HUMAN)

    def others(self, players: Players) -> list[str]:
        """The seats of every other person."""
        linked, own = {seat for link in self.links for seat in link.seats}, self.seats(players)
        return [s for s in players if s not in own and (s in linked or players[s] == HUMAN)]

    def sides(self, stored: StoredGame) -> set[str]:
        own = self.seats(stored.players)
        return {seat.side for seat in stored.game.scenario.seats if seat.id in own}

    def name(self, seat: str | None = None) -> str:
        named = (link.name for link in self.own if seat in link.seats or (not seat and link.seats))
        return next(named, "The host")

    def counted_by(self, players: Players) -> tuple[str, ...] | None:
        return self.seats(players) if self.shared else None

    def numbering(self, stored: StoredGame) -> Numbering:
        return stored.numbering(self.counted_by(stored.players))

    def admit(self, stored: StoredGame, seat: str | None) -> str | None:
        """The seat, if he may take it. No seat is a spectator."""
        if not seat:
            return None
        if seat not in stored.players:
            raise unknown("seat", seat, stored.players)
        if stored.players[seat] != HUMAN:
            raise HTTPException(403, "A bot holds that seat.")
        if seat not in self.seats(stored.players):
            raise HTTPException(403, "That seat is another player's.")
        return seat

    def sit(self, stored: StoredGame, seat: str) -> str:
        """As `admit`, for what a spectator cannot do."""
        if self.admit(stored, seat) is None:
            raise HTTPException(403, "That needs a seat.")
        return seat

    def must_host(self) -> None:
        if not self.host:
            raise HTTPException(403, "Only the host can do that.")

    def must_play(self, players: Players) -> None:
        if not self.host and not self.seats(players):
            raise HTTPException(403, "A spectator cannot do that.")


def holder_of(served: Served, keys: Keys, game_id: str) -> Holder:
    if not game_id.isalnum():
        raise HTTPException(404, "There is no such game.")
    issued = links.of_game(served.database, game_id)
    hashes = set(map(links.hash_of, keys.keys))
    if not issued and (owner := what_ifs.owner(served.database, game_id)):
        parents = links.of_game(served.database, owner.parent)
        if any(link.key_hash in hashes and owner.seat in link.seats for link in parents):
            return Holder(host=True, owner=(owner.parent, owner.seat))
    elif (own := [link for link in issued if link.key_hash in hashes]) or keys.host:
        return Holder(keys.host, tuple(issued), tuple(own))
    raise HTTPException(401, "This game needs a link. If yours was revoked, ask for a new one.")


Held = Annotated[Holder, Depends(holder_of)]

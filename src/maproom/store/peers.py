"""Other servers on one PostgreSQL database: news between them, and who plays a game's bots.

With SQLite there is one server, so nothing is sent and every claim is granted.
"""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, Engine, text
from sqlalchemy.exc import SQLAlchemyError

from maproom.store.database import is_postgresql

CHANNEL = "maproom"
RETRY_SECONDS = 1
_NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', :news)")
_LOCK = text("SELECT pg_try_advisory_lock(hashtextextended(:game, 0))")
_UNLOCK = text("SELECT pg_advisory_unlock(hashtextextended(:game, 0))")


def notify(connection: Connection, game_id: str, topic: str = "game") -> None:
    """The news goes out if and when the transaction commits."""
    if is_postgresql(connection):
        origin = connection.get_execution_options()["origin"]
        connection.execute(_NOTIFY, {"news": f"{origin} {game_id} {topic}"})


class Relay:
    """Hears the other servers' news. After any time without it, it calls `catch_up`."""

    def __init__(
        self, database: Engine, hear: Callable[[str, Any], None], catch_up: Callable[[], None]
    ) -> None:
        self._database, self._hear, self._catch_up = database, hear, catch_up
        self._stopping = threading.Event()

    def start(self) -> None:
        if is_postgresql(self._database):
            threading.Thread(target=self._keep_listening, name="relay", daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()

    def send(self, game_id: str, topic: str) -> None:
        """A new version needs no sending: the transaction that stores it does that."""
        if topic != "game" and is_postgresql(self._database):
            with suppress(SQLAlchemyError), self._database.begin() as connection:
                notify(connection, game_id, topic)

    def _keep_listening(self) -> None:
        from psycopg import Error  # noqa: PLC0415 - an optional extra

        while not self._stopping.is_set():
            with suppress(SQLAlchemyError, Error):
                self._listen()
            self._stopping.wait(RETRY_SECONDS)

    def _listen(self) -> None:
        own = self._database.get_execution_options()["origin"]
        pooled = self._database.raw_connection()
        driver: Any = pooled.driver_connection
        pooled.detach()
        with driver:
            driver.autocommit = True
            driver.execute(f"LISTEN {CHANNEL}")
            self._catch_up()
            while not self._stopping.is_set():
                for news in driver.notifies(timeout=RETRY_SECONDS):
                    match news.payload.split():
                        case origin, game_id, topic if origin != own:
                            self._hear(game_id, topic)


class Claims:
    """Advisory locks, one for each game. They end with the connection, so with a killed server.

    A claim only saves work: should two servers both think, just one can store the version.
    """

    def __init__(self, database: Engine) -> None:
        self._database = database
        self._connection: Connection | None = None
        self._held: set[str] = set()
        self._lock = threading.Lock()

    def take(self, game_id: str) -> bool:
        if not is_postgresql(self._database):
            return True
        with self._lock:
            if game_id not in self._held and self._ask(_LOCK, game_id):
                self._held.add(game_id)
            return game_id in self._held

    def drop(self, game_id: str) -> None:
        with self._lock, suppress(SQLAlchemyError):
            if game_id in self._held:
                self._held.remove(game_id)
                self._ask(_UNLOCK, game_id)

    def close(self) -> None:
        if self._connection is not None:
            self._connection.invalidate()
            self._connection.close()
        self._connection = None
        self._held.clear()

    def _ask(self, statement: Any, game_id: str) -> bool:
        for last_try in False, True:
            if self._connection is None:
                self._connection = self._database.connect()
                self._connection.execution_options(isolation_level="AUTOCOMMIT")
            try:
                return bool(self._connection.scalar(statement, {"game": game_id}))
            except SQLAlchemyError:
                self.close()
                if last_try:
                    raise
        return False

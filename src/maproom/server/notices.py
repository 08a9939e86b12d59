""" "Your move" notices, sent through Apprise to the targets that the host has listed."""

import importlib.util
import logging
import re
import threading
import time
import tomllib
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import quote

import msgspec
from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from maproom.engine.errors import InputError, unknown
from maproom.server.limits import Allowance
from maproom.store import desks
from maproom.store.players import HUMAN
from maproom.store.shelf import Shelf

log = logging.getLogger(__name__)

FILE_NAME = "notices.toml"
BLANK = "{}"
HANDLE = re.compile(r"[A-Za-z0-9+][A-Za-z0-9_.+@-]{0,99}")
# The blank stands after the server's name, so that no player chooses where the server connects.
TARGET = re.compile(r"\w+://[^/?{}]*([/?][^{}]*(\{\}[^{}]*)?)?")
QUIET_SECONDS = 60
"""Friends who play live answer sooner than this, and are not troubled."""
ROUND_SECONDS = 15
EXTRAS_AN_HOUR = 10
"""For each seat: trials, and word of requests for consent."""


def read_targets(path: Path) -> dict[str, str]:
    """Apprise URLs by name. They hold passwords, so no message repeats one."""
    if not path.exists():
        return {}
    try:
        targets = msgspec.convert(tomllib.loads(path.read_text("utf-8-sig")), dict[str, str])
    except (tomllib.TOMLDecodeError, msgspec.ValidationError, UnicodeError) as error:
        raise InputError(f'{path} must hold lines such as name = "URL": {error}.') from None
    if targets and importlib.util.find_spec("apprise") is None:
        raise InputError(f"{path} needs Apprise. Install Maproom with its `notices` extra.")
    for name, url in targets.items():
        if not TARGET.fullmatch(url.strip()):
            raise InputError(
                f"In {path}, {name!r} must be an Apprise URL, with at most one {BLANK}, "
                "which stands after the first / or ? that follows the server's name."
            )
    return {name: url.strip() for name, url in targets.items()}


class Notices:
    def __init__(self, database: Engine, targets: dict[str, str], address: str) -> None:
        self.targets = targets
        self._database = database
        self._address = address
        self._stopping = threading.Event()
        self._senders = ThreadPoolExecutor(4, "notices")
        self._extras = Allowance(EXTRAS_AN_HOUR / 3600, EXTRAS_AN_HOUR)
        self._counting = threading.Lock()
        # Apprise's own messages can quote a URL.
        logging.getLogger("apprise").disabled = True

    def start(self) -> None:
        if self.targets:
            threading.Thread(target=self._watch, name="notices", daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()
        self._senders.shutdown(wait=False, cancel_futures=True)

    def url(self, target: str, handle: str) -> str:
        if target not in self.targets:
            raise unknown("target for notices", target, self.targets)
        if BLANK in self.targets[target] and not HANDLE.fullmatch(handle):
            raise InputError("Give your address there: up to 100 letters, digits and _ . + @ -")
        return self.targets[target].replace(BLANK, quote(handle, safe=""))

    def allows_extra(self, game_id: str, seat: str) -> bool:
        with self._counting:
            return self._extras.take(f"{game_id} {seat}")

    def tell(self, game_id: str, seats: Iterable[str], text: str) -> None:
        """Send in the background, once to each address."""
        chosen = {seat: desks.read(self._database, game_id, seat) for seat in seats}
        for seat in {(d.target, d.handle): seat for seat, d in chosen.items() if d.target}.values():
            if self.allows_extra(game_id, seat):
                self._senders.submit(self.send, game_id, seat, text)

    def send_due(self) -> None:
        """One notice for each wait. It names the game, and says nothing of what is asked."""
        for row in desks.wanting_notices(self._database, time.time() - QUIET_SECONDS):
            if (
                row.seat in row.waiting_for
                and row.players[row.seat] == HUMAN
                and (
                    row.noticed == desks.NEVER
                    or Shelf(self._database, row.game).has_acted(row.seat, row.noticed)
                )
                and desks.claim_notice(self._database, row)
            ):
                self._senders.submit(self.send, row.game, row.seat, f"Your move in {row.name}.")

    def send(self, game_id: str, seat: str, text: str) -> bool:
        import apprise  # noqa: PLC0415 - an extra, and slow to import

        desk = desks.read(self._database, game_id, seat)
        body = f"{text} {self._address}#/game/{game_id}" if self._address else text
        try:
            sender = apprise.Apprise(self.url(desk.target, desk.handle))
            sent = bool(sender.notify(body, "Maproom", body_format=apprise.NotifyFormat.TEXT))
        except InputError:
            sent = False
        if not sent:
            log.warning("A notice to the target %r did not get through.", desk.target)
        if sent == desk.failed:
            desks.write(self._database, game_id, seat, failed=not sent)
        return sent

    def _watch(self) -> None:
        while not self._stopping.wait(ROUND_SECONDS):
            try:
                self.send_due()
            except SQLAlchemyError as error:
                log.warning("Notices wait for the database: %s", type(error).__name__)

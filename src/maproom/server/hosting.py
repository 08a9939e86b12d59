"""Listening: the port, the host's key, and the address to open."""

import errno
import gc
import logging
import re
import secrets
import socket
import sys
from collections.abc import Callable
from ipaddress import ip_address

import uvicorn

from maproom.engine.errors import InputError
from maproom.home import home
from maproom.server import notices
from maproom.server.app import create_app
from maproom.server.guard import is_loopback
from maproom.server.limits import MOST_CONNECTIONS
from maproom.store.database import open_database
from maproom.store.library import Library

USUAL_PORTS = range(1936, 1986)
KEY_FILE = "host-key"
LEAST_KEY_CHARACTERS = 20


def run(
    host: str,
    port: int | None,
    database: str | None,
    announce: Callable[[list[str]], None],
    public_url: str | None = None,
) -> None:
    """Serve until stopped. `announce` gets the addresses once requests are sure of an answer."""
    public = [] if public_url is None else [public_address(public_url)]
    with listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        key = None if is_loopback(bound) and not public else host_key()
        reached = addresses(bound, int(port or 0)) + public
        targets = notices.read_targets(home() / notices.FILE_NAME)
        app = create_app(Library(open_database(database)), key, reached[-1] if key else "", targets)
        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
        # A request needs the GIL many times, and by default waits 5 ms for a long one each time.
        sys.setswitchinterval(0.0005)
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            ws_max_size=1024,
            limit_concurrency=MOST_CONNECTIONS,
            timeout_graceful_shutdown=3,
        )
        announce([f"{address}#/key/{key}" if key else address for address in reached])
        gc.freeze()  # Or each full collection would walk all that has been imported.
        gc.set_threshold(50_000, 50, 100)  # Open games are many objects, and few of them die.
        app.state.services.warming.start()
        uvicorn.Server(config).run([listener])


def listen(host: str, port: int | None) -> socket.socket:
    """Listen on the port asked for, or else on the first free one."""
    if not host.strip():
        raise InputError("The host is empty. Give an address, such as 127.0.0.1.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in [*USUAL_PORTS, 0] if port is None else [port]:
        try:
            listener = socket.create_server((host.strip("[]"), candidate), family=family)
        except (OSError, TypeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise InputError(f"Cannot listen on {host}: {error}.") from None
        else:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise InputError(f"Port {port} is in use. Choose another, or leave --port out for a free one.")


def host_key() -> str:
    """The key is kept, so that an address still works after a restart."""
    path = home() / KEY_FILE
    path.touch(mode=0o600)
    key = path.read_text(encoding="utf-8-sig").strip()
    if len(key) < LEAST_KEY_CHARACTERS:
        key = secrets.token_urlsafe(24)
        path.write_text(key, encoding="utf-8")
    return key


def public_address(url: str) -> str:
    address = url.strip().rstrip("/")
    if not re.fullmatch(r"https?://[^\s/?#@]+", address, re.IGNORECASE):
        raise InputError("The public URL is a site with no path, such as https://maproom.example.")
    return f"{address.lower()}/"


def addresses(bound: str, port: int) -> list[str]:
    """The address for this machine, then any for others."""
    everywhere = ip_address(bound).is_unspecified
    names = (
        ["::1" if ":" in bound else "127.0.0.1", socket.gethostname()] if everywhere else [bound]
    )
    hosts = [f"[{name}]" if ":" in name else name for name in names]
    return [f"http://{host}:{port}/" for host in hosts]

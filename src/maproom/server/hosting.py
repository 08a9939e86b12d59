"""Listening: the port, the host's key, and the address to open."""

import errno
import logging
import secrets
import socket
import sys
from collections.abc import Callable
from ipaddress import ip_address

import uvicorn

from maproom.engine.errors import InputError
from maproom.home import home
from maproom.server.app import create_app
from maproom.server.guard import is_loopback
from maproom.server.odds_warming import warming
from maproom.store.database import open_database
from maproom.store.library import Library

USUAL_PORTS = range(1936, 1986)
KEY_FILE = "host-key"
LEAST_KEY_CHARACTERS = 20


def run(
    host: str, port: int | None, database: str | None, announce: Callable[[list[str]], None]
) -> None:
    """Serve until stopped. `announce` gets the addresses once requests are sure of an answer."""
    with listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        key = None if is_loopback(bound) else host_key()
        app = create_app(Library(open_database(database)), key)
        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
        # A request needs the GIL many times, and by default waits 5 ms for a busy bot each time.
        sys.setswitchinterval(0.0005)
        # No access log: the first request carries the key in its address.
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            ws_max_size=1024,
            timeout_graceful_shutdown=3,
        )
        announce(addresses(bound, int(port or 0), key))
        with warming():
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
    key = path.read_text(encoding="utf-8").strip()
    if len(key) < LEAST_KEY_CHARACTERS:
        key = secrets.token_urlsafe(24)
        path.write_text(key, encoding="utf-8")
    return key


def addresses(bound: str, port: int, key: str | None) -> list[str]:
    """The address for this machine, then any for others."""
    everywhere = ip_address(bound).is_unspecified
    names = (
        ["::1" if ":" in bound else "127.0.0.1", socket.gethostname()] if everywhere else [bound]
    )
    hosts = [f"[{name}]" if ":" in name else name for name in names]
    return [f"http://{host}:{port}/" + (f"?key={key}" if key else "") for host in hosts]

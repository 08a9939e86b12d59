"""How much one other machine may ask of the server. The server's own machine has no limit."""

import time
from collections import Counter
from dataclasses import dataclass, field
from ipaddress import ip_address, ip_network

from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from maproom.server.guard import is_loopback
from maproom.server.live import TRY_AGAIN
from maproom.server.wire import problem

REQUESTS_A_SECOND, BURST = 50, 1000
MOST_SOCKETS, MOST_SOCKETS_OF_AN_ADDRESS = 2000, 100
MOST_CONNECTIONS = 4000
MOST_REMEMBERED = 10_000


@dataclass
class Allowance:
    """A bucket for each name, which holds `burst` and refills at `rate` a second."""

    rate: float
    burst: int
    _full_at: dict[str, float] = field(default_factory=dict)

    def take(self, name: str) -> bool:
        now = time.monotonic()
        full_at = max(now, self._full_at.pop(name, now))
        allowed = full_at - now <= (self.burst - 1) / self.rate
        self._full_at[name] = full_at + allowed / self.rate
        if len(self._full_at) > MOST_REMEMBERED:
            del self._full_at[next(iter(self._full_at))]
        return allowed


class Limits:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._requests = Allowance(REQUESTS_A_SECOND, BURST)
        self._sockets: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        address = _network((scope.get("client") or ["localhost"])[0])
        hasty = not is_loopback(address) and not self._requests.take(address)
        if scope["type"] != "websocket":
            await (_too_many() if hasty else self.app)(scope, receive, send)
        elif hasty or self._is_crowded(address):
            await WebSocketClose(TRY_AGAIN)(scope, receive, send)
        else:
            self._sockets[address] += 1
            try:
                await self.app(scope, receive, send)
            finally:
                self._sockets -= Counter([address])

    def _is_crowded(self, address: str) -> bool:
        return self._sockets.total() >= MOST_SOCKETS or (
            not is_loopback(address) and self._sockets[address] >= MOST_SOCKETS_OF_AN_ADDRESS
        )


def _too_many() -> ASGIApp:
    answer = problem(429, f"Too many requests. The limit is {REQUESTS_A_SECOND} a second.")
    answer.headers["Retry-After"] = "1"
    return answer


def _network(host: str) -> str:
    """One household has a whole /64 of IPv6 addresses."""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if address.version == 4 or address.is_loopback:
        return host
    return str(getattr(address, "ipv4_mapped", None) or ip_network((address, 64), strict=False))

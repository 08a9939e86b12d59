"""What every request must pass: the right Host, no other site's page, and the key if one is set."""

import secrets
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from maproom.server.wire import problem

COOKIE = "maproom-key"
YEAR = 365 * 24 * 3600
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; "
    "style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


@dataclass
class Guard:
    app: ASGIApp
    key: str | None
    """With a key, any Host will do: a page that borrows our address does not get the cookie."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        answer = None if scope["type"] == "lifespan" else self._intercept(HTTPConnection(scope))
        if answer is not None and scope["type"] == "websocket":
            await WebSocketClose(1008)(scope, receive, send)
        else:
            await (answer or self.app)(scope, receive, send_with_headers)

    def _intercept(self, request: HTTPConnection) -> Response | None:
        host = request.headers.get("host", "").lower()
        if self.key is None and not is_loopback(_hostname(host)):
            return problem(403, "This server answers only to localhost.")
        if _is_from_another_site(request, host):
            return problem(403, "Requests from other sites' pages are refused.")
        if self.key is None:
            return None
        if request.scope["path"] == "/" and self._fits(request.query_params.get("key", "")):
            # Move the key out of the address bar, where it would be copied and shown.
            welcome = RedirectResponse("/", 303)
            secure = request.scope["scheme"] == "https"
            welcome.set_cookie(COOKIE, self.key, YEAR, secure=secure, httponly=True)
            return welcome
        bearer = request.headers.get("authorization", "").removeprefix("Bearer ")
        if self._fits(request.cookies.get(COOKIE, "")) or self._fits(bearer):
            return None
        return problem(401, "This server needs its key. Open the address that it printed.")

    def _fits(self, key: str) -> bool:
        return self.key is not None and secrets.compare_digest(key.encode(), self.key.encode())


def _hostname(host: str) -> str:
    try:
        return "" if "@" in host else urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def _is_from_another_site(request: HTTPConnection, host: str) -> bool:
    origin = request.headers.get("origin")
    if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
        return True
    # Links and images send no Origin. Another site may link to the front page, and no further.
    sender = request.headers.get("sec-fetch-site", "none")
    return sender not in ("same-origin", "none") and request.scope["path"] != "/"

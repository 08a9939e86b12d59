"""What every request must pass: the right Host, and no other site's page."""

from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from maproom.server.wire import problem

PROXY_HEADERS = "forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip"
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
    keyed: bool
    """With keys, any Host will do: a page that borrows our address does not get the cookies."""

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
        proxied = any(name in request.headers for name in PROXY_HEADERS)
        if not self.keyed and (proxied or not is_loopback(_hostname(host))):
            return problem(403, "This server answers only to localhost. See --public-url.")
        if _is_from_another_site(request, host):
            return problem(403, "Requests from other sites' pages are refused.")
        return None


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

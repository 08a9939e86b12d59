"""Routes that anyone may call: showing a key, and asking what one's keys open."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, Response

from maproom.server.access import COOKIE, Keys, Served
from maproom.server.holdings import summaries_of
from maproom.server.room_messages import Key, Visitor, Welcome
from maproom.server.wire import body, reply
from maproom.store import links, what_ifs

KEPT_SECONDS = 400 * 24 * 3600
"""The longest that a browser keeps a cookie."""

router = APIRouter(prefix="/api")


@router.post("/keys")
def show_key(
    served: Served, request: Request, shown: Annotated[Key, Depends(body(Key))]
) -> Response:
    """A link holds its key after the #, which no browser sends. The page moves it to a cookie."""
    key = shown.key.strip()
    if served.is_host_key(key):
        name, answer = COOKIE, reply(Welcome(None))
    elif found := links.opened_by(served.database, [key]):
        name, answer = f"{COOKIE}-{found[0].id}", reply(Welcome(found[0].game))
    else:
        raise HTTPException(401, "This link is cut short or revoked. Ask the host for a new one.")
    secure = request.scope["scheme"] == "https" or request.headers.get("origin", "").startswith(
        "https:"
    )
    answer.set_cookie(name, key, KEPT_SECONDS, path="/api", secure=secure, httponly=True)
    return answer


@router.get("/visitor")
def visitor(served: Served, keys: Keys) -> Response:
    own = links.opened_by(served.database, keys.keys)
    ids = {link.game for link in own}
    for link in own:
        ids.update(what_ifs.of_seats(served.database, link.game, link.seats))
    return reply(Visitor(keys.host, summaries_of(served, ids.__contains__) if ids else []))

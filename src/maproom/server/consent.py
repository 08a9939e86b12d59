"""What needs the other players' consent: a roll-back, a full export, an edit of the board."""

import secrets

from fastapi import HTTPException
from msgspec.structs import replace

from maproom.engine.errors import InputError
from maproom.engine.wording import counted
from maproom.server.access import Holder, Services
from maproom.server.room_messages import Asking, OpenRequest
from maproom.store import consents
from maproom.store.consents import Request, Wish
from maproom.store.shelf import StaleError
from maproom.store.stored_game import StoredGame

WISHES = {
    "export": "save the whole game to a file, with every secret and the dice to come",
    "edit": "edit the board",
    "dice": "change between real dice, which are typed in, and Maproom's",
}
MOST_LINES_COUNTED = 10**6


def ask(served: Services, stored: StoredGame, holder: Holder, asking: Asking) -> None:
    holder.must_play(stored.players)
    stored.must_be_in_play()
    old = consents.find(served.database, stored.id)
    if old and _is_live(stored, old) and not _is_own(stored, holder, old):
        if _waiting_for(stored, holder, old):
            raise InputError(f"{old.name} has asked to {old.what}. That must be answered first.")
        if not holder.host and old.wish == "edit":
            raise InputError(f"{old.name} is editing the board.")
    version = holder.numbering(stored).version(asking.version)
    what = WISHES.get(asking.wish) or _roll_back_words(stored, version)
    seats, rolled = holder.seats(stored.players), stored.table.dice.rolled
    new = Request(secrets.token_hex(6), asking.wish, holder.name(), seats, what, version, rolled)
    _settle(served, stored, holder, old, new)
    asked = _waiting_for(stored, holder, new)
    served.notices.tell(stored.id, asked, f"Your consent is asked in {stored.name}.")


def answer(served: Services, stored: StoredGame, holder: Holder, id: str, agree: bool) -> None:
    """Agree or decline, for all of one's seats. The asker declines to withdraw it."""
    holder.must_play(stored.players)
    old = consents.find(served.database, stored.id)
    if old is None or old.id != id:
        raise StaleError
    seats = holder.seats(stored.players)
    if _is_own(stored, holder, old) and not agree:
        _settle(served, stored, holder, old, None)
    elif not _is_live(stored, old):
        raise StaleError
    elif set(seats).isdisjoint(_waiting_for(stored, holder, old)):
        raise HTTPException(403, "This request does not wait for you.")
    elif agree:
        _settle(served, stored, holder, old, replace(old, agreed=(*old.agreed, *seats)))
    else:
        _settle(served, stored, holder, old, replace(old, declined_by=holder.name()))


def require(served: Services, stored: StoredGame, holder: Holder, wish: Wish) -> None:
    """Refuse unless the others have agreed. Consent to an export serves for one file."""
    holder.must_play(stored.players)
    if not holder.others(stored.players):
        return
    request = consents.find(served.database, stored.id)
    if not (
        request
        and request.wish == wish
        and _is_own(stored, holder, request)
        and _is_live(stored, request)
        and not _waiting_for(stored, holder, request)
    ):
        raise HTTPException(403, f"You need the other players' consent to {WISHES[wish]}.")
    if wish == "export":
        _settle(served, stored, holder, request, None)


def use_up(served: Services, stored: StoredGame, holder: Holder) -> None:
    request = consents.find(served.database, stored.id)
    if request and _is_own(stored, holder, request):
        _settle(served, stored, holder, request, None)


def shown(served: Services, stored: StoredGame, holder: Holder) -> OpenRequest | None:
    request = consents.find(served.database, stored.id) if holder.shared else None
    if request is None:
        return None
    own, live = _is_own(stored, holder, request), _is_live(stored, request)
    if not own and not live:
        return None
    ended = "Play has gone on since, so the request has lapsed."
    if request.declined_by:
        ended = f"{request.declined_by} declined."
    return OpenRequest(
        request.id,
        request.wish,
        f"{request.name} asks to {request.what}.",
        own,
        _waiting_for(stored, holder, request),
        holder.numbering(stored).number(request.version),
        "" if live else ended,
    )


def _settle(
    served: Services, stored: StoredGame, holder: Holder, old: Request | None, new: Request | None
) -> None:
    agreed = new is not None and not new.declined_by and not _waiting_for(stored, holder, new)
    consents.swap(
        served.database,
        stored.id,
        old,
        None if agreed and new and (new.wish == "roll-back" or not holder.shared) else new,
    )
    if new and agreed:
        if new.wish == "roll-back":
            leave = ", with the others' consent," if new.agreed else ""
            stored.roll_back(new.version, f"{new.name} chose{leave} to {new.what}.")
        elif new.agreed:
            stored.announce(f"{new.name} has the others' consent to {new.what}.")
    served.live.publish(stored.id, "room")


def _roll_back_words(stored: StoredGame, version: int) -> str:
    scene = stored.still(None, version).scene()
    if version == stored.version:
        raise InputError("The game is at that point now.")
    lines, _ = stored.log(None, version, None, MOST_LINES_COUNTED)
    dice = sum(len(roll.faces) for *_, event in lines for roll in event.rolls)
    lost = f"{counted(len(lines), 'line')} of the log and {counted(dice, 'die', 'dice')}"
    return f"go back to {scene.date}, {scene.phase}, taking back {lost}"


def _is_live(stored: StoredGame, request: Request) -> bool:
    """Nobody may hold a roll-back in hand until the dice go against him."""
    lapsed = request.wish != "export" and request.rolled != stored.table.dice.rolled
    return not (lapsed or request.declined_by or stored.is_over)


def _is_own(stored: StoredGame, holder: Holder, request: Request) -> bool:
    if not request.seats:
        return holder.host
    return not set(request.seats).isdisjoint(holder.seats(stored.players))


def _waiting_for(stored: StoredGame, holder: Holder, request: Request) -> list[str]:
    people = {*holder.seats(stored.players), *holder.others(stored.players)}
    people -= {*request.seats, *request.agreed}
    return [seat for seat in stored.players if seat in people]

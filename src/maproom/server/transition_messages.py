"""What the start sheet's routes take and answer."""

from typing import Any

from msgspec import Struct

from maproom.games.gathering_storm.transition.fields import FormField
from maproom.games.gathering_storm.transition.handover import Sheets


class HandoverQuery(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A form as data, or as the text of its file. With neither: the game's own, or the set-up."""

    form: dict[str, Any] | None = None
    text: str | None = None


class Handover(Struct, frozen=True):
    fields: FormField
    form: dict[str, Any]
    sheets: Sheets
    csv: str
    form_text: str

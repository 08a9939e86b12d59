"""A guest's what-if in an unfinished game with secrets."""

import pytest

from maproom.bots.bot import make_bot
from maproom.server.history_routes import EARLIER, INVENTED
from maproom.store.savefile import Save
from maproom.store.verify import verify
from tests.server.friends.party import Person


@pytest.fixture
def toy():
    """The real games stay in the catalog."""


def test_a_guest_branches_conquest_and_gets_no_secret(client, library):
    host = Person.hosting(client, "conquest-and-consequence")
    ann = host.invite("usa", name="Ann")
    assert ann.call("POST", "what-ifs?seat=japan", version=0).status_code == 403
    assert host.call("POST", "what-ifs?seat=usa", version=0).status_code == 403
    mine = ann.at(ann.call("POST", "what-ifs?seat=usa", version=0).json()["game"])
    real, made = library.open(ann.game), library.open(mine.game)
    with real.current(), made.current():
        assert real.game.mask(made.table.state, "usa") == real.view("usa").state
        assert made.table.state.factions["japan"].hand != real.table.state.factions["japan"].hand
        assert made.header.seed != real.header.seed
    for seat in mine.get("view")["yours"]:
        mine.seat = seat
        assert mine.log() == ["A what-if begins here, with dice of its own.", INVENTED]
    assert verify(Save(mine.call("GET", "export").content)).ok
    assert host.at(mine.game).call("GET").status_code == 401


def test_a_position_that_cannot_be_rebuilt_gives_the_nearest_earlier_one(client, library):
    ann = Person.hosting(client, "conquest-and-consequence").invite("usa", name="Ann")
    with library.open(ann.game).current() as stored:
        bots = {seat: make_bot("random", stored.game, seat) for seat in stored.players}
        while (seen := stored.still("usa").state).steps:
            last, seat = seen, stored.table.waiting[0].seat
            stored.act(bots[seat].act(stored.view(seat)), stored.version)
    mine = ann.at(ann.call("POST", "what-ifs?seat=usa", version=ann.version).json()["game"])
    assert mine.log()[1] == INVENTED + EARLIER
    with library.open(mine.game).current() as made:
        assert made.view("usa").state == last

"""Friends, each in a browser of his own, on a server that needs keys."""

import copy
import json
import re

import pytest
from playwright.sync_api import expect

from maproom.store.database import open_database
from maproom.store.library import Library
from maproom.store.savefile import read_save
from maproom.store.verify import verify
from tests.browser.axe import audit
from tests.browser.screen import DESKTOP, PHONE, Screen
from tests.browser.server import Server

SHARP = "<img src=x> [b]*"


class KeyedServer(Server):
    def __init__(self, home):
        super().__init__(home)
        self.home, self.key = home, ""
        self._command += ["--public-url", self.url]

    def api(self, method, path, **options):
        return super().api(method, path, headers={"authorization": f"Bearer {self.key}"}, **options)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = KeyedServer(tmp_path_factory.mktemp("home")).start()
    server.key = (server.home / "host-key").read_text()
    yield server
    server.kill()


class Friend(Screen):
    """Opens a link, and keeps all that the server sends."""

    def __init__(self, browser, server, key, device=DESKTOP):
        super().__init__(browser, copy.copy(server), device)
        self.server.key = key
        self.requests, self.frames = [], []
        self.page.on("requestfinished", lambda request: self.requests.append(request))
        self.page.on("websocket", self._tap)
        self.open(f"key/{key}")
        self.page.wait_for_url(lambda url: key not in url)

    def _tap(self, socket):
        socket.on("framereceived", lambda frame: self.frames.append(frame))

    def _hear(self, message):
        # The browser reports it when a seat has gone to a friend, or a link is revoked.
        if not any(f"status of {code}" in message.text for code in (401, 403)):
            super()._hear(message)

    def received(self):
        answers = (each.response() for each in self.requests if "/api/games" in each.url)
        return self.frames + [answer.text() for answer in answers if answer.status != 204]

    def catch_up(self):
        expect(self.bar).to_have_attribute("data-version", str(self.view()["version"]))

    def close_paper(self):
        self.dialog.get_by_role("button", name="Close").click()

    def invite(self, seat, name):
        if seat:
            self.dialog.get_by_role("checkbox", name=seat).check()
        self.dialog.get_by_label("Your friend's name").fill(name)
        self.dialog.get_by_role("button", name="Make a").click()
        expect(self.dialog.get_by_label("Your friend's name")).to_have_value("")
        return self.dialog.get_by_label("The link").input_value().split("#/key/")[1]


@pytest.fixture
def join(browser, server):
    friends = []

    def join(key, device=DESKTOP):
        friends.append(Friend(browser, server, key, device))
        return friends[-1]

    yield join
    for friend in friends:
        key = friend.server.key
        assert not [each for each in friend.requests if key in each.url + str(each.headers)]
        friend.close()


def things_in(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from things_in(each)


def test_three_play_conquest_and_nobody_is_sent_anothers_secrets(server, join):
    game = server.new_game("conquest-and-consequence", ["japan", "usa", "soviets"])
    host = join(server.key)
    host.resume(game)
    host.page.get_by_role("button", name="Invite friends").click()
    keys = host.invite("USA", "Ann"), host.invite("Soviet Union", SHARP)
    host.close_paper()
    table = {"japan": host, "usa": join(keys[0]), "soviets": join(keys[1], PHONE)}

    while (now := host.view())["scene"]["phase"] != "Summer":
        mover = table[now["waiting_for"][0]]
        mover.catch_up()
        mover.settle()
        mover.settle = lambda: None  # The next decision may be a friend's.
        mover.answer_somehow()
        del mover.settle
        if now["scene"]["date"] != "1936":
            break

    table["soviets"].page.get_by_role("button", name="Log and standings").click()
    table["soviets"].page.get_by_role("button", name="Chat").click()
    table["soviets"].page.get_by_label("Message").fill(SHARP)
    table["soviets"].page.keyboard.press("Enter")
    expect(host.page.locator(".unread .badge")).to_have_text("1")
    host.page.get_by_role("button", name="Log and standings").click()
    expect(host.page.locator(".chat p")).to_have_text(SHARP)
    audit(host, ".sidebar")

    database = open_database(f"sqlite:///{server.home}/games.sqlite3")
    with Library(database).open(game).current() as stored:
        state, seed = stored.table.state, stored.header.seed.hex()
        logs = {seat: stored.log(seat, -1, None, 10_000)[0] for seat in table}
    database.dispose()
    private = {seat: {e.text for *_, e in log if e.seen_by} for seat, log in logs.items()}
    for seat, friend in table.items():
        friend.catch_up()
        sent = friend.received()
        things = [thing for text in sent for thing in things_in(json.loads(text))]
        words = {value for thing in things for value in thing.values() if isinstance(value, str)}
        hands = {name: set(faction.hand) for name, faction in state.factions.items()}
        own = hands.pop(seat) | private[seat]
        secrets = set().union(*hands.values(), *state.decks.values(), *private.values()) - own
        assert len(friend.frames) > 3 and len(own) > 3 and own <= words
        assert not secrets & words
        assert not [text for text in sent if seed in text]
        theirs = {n["id"] for n in now["scene"]["nations"] if n.get("seat", seat) != seat}
        blocks = [thing for thing in things if thing.get("block") and thing["nation"] in theirs]
        assert blocks and not [block for block in blocks if block["icon"] or "strength" in block]
        assert {thing["seat"] for thing in things if "form" in thing and "seat" in thing} == {seat}

    host.menu("Invite friends")
    host.dialog.locator("li", has_text="Ann").get_by_text("Revoke").click()
    host.page.locator("dialog.warning .primary").click()
    expect(table["usa"].page.locator(".curtain")).to_contain_text("revoked")


def test_a_turn_a_day_with_standing_orders_a_replay_a_roll_back_and_a_what_if(server, join):
    game = server.new_game("china-1936", ["japan", "kmt", "ccp"])
    key = server.api("POST", f"games/{game}/links", json={"name": "Ann", "seats": ["kmt"]})
    ann = join(key["key"], PHONE)
    ann.menu("Standing orders")
    ann.dialog.get_by_label("Casualties, everywhere").select_option("usual")
    expect(ann.dialog.get_by_text("but ask if more than")).to_be_visible()
    ann.close_paper()
    ann.open()
    expect(ann.page.locator(".saved li")).to_have_count(1)

    host = join(server.key)
    host.resume(game)
    host.play_until(lambda asked: (asked["seat"], asked["form"]["form"]) == ("japan", "move"))
    before = host.version
    host.move("rehe", "beiping")
    host.press("Fight the battles")
    host.play_until(lambda decision: "Combat" not in host.view()["scene"]["phase"])
    host.menu("Turn summary")
    host.dialog.get_by_text("BBCode").click()
    expect(host.dialog.get_by_label("The summary")).to_have_value(
        re.compile(r"\[list\].*\[\*\]Battle of Beiping", re.DOTALL)
    )
    host.close_paper()
    host.menu("Dice and luck")
    expect(host.dialog.locator(".luck").first).to_contain_text("dice succeeded")
    audit(host, "dialog")
    host.close_paper()

    ann.page.locator(".saved h3").click()
    ann.page.locator(".notice", has_text="Since you last looked").get_by_text("Replay").click()
    expect(ann.bar).to_have_attribute("data-state", "replaying")
    ann.bar.get_by_role("button", name="Skip").click()

    host.menu("History")
    host.page.get_by_label("Point in the game").fill(str(before))
    expect(host.bar).to_have_attribute("data-version", str(before))
    host.bar.get_by_text("Roll back").click()
    host.page.locator("dialog.warning .primary").click()
    audit(ann, ".request")
    ann.page.get_by_role("button", name="Agree").click()
    expect(host.page.locator(".log")).to_contain_text("with the others' consent")
    host.pick_up("rehe")

    ann.menu("Export a save file")
    host.page.get_by_role("button", name="Agree").click()
    with ann.page.expect_download() as download:
        ann.page.get_by_role("link", name="Save the file").click()
    assert verify(read_save(download.value.path())).ok

    ann.menu("History")
    ann.bar.get_by_text("What if").click()
    expect(ann.page.locator(".what-if")).to_be_visible()
    ann.settle()
    assert ann.game != game and ann.view()["yours"] == ["japan", "kmt", "ccp"]


def test_a_guest_tries_a_what_if_in_an_unfinished_game_with_secrets(server, join):
    game = server.new_game("conquest-and-consequence", ["japan", "usa", "soviets"])
    host = join(server.key)
    host.resume(game)
    host.page.get_by_role("button", name="Invite friends").click()
    ann = join(host.invite("USA", "Ann"))
    ann.settle()
    ann.menu("History")
    with ann.page.expect_request("**/what-ifs?seat=usa"):
        ann.bar.get_by_text("What if").click()
    ann.page.get_by_role("button", name="I am Japan").click()
    expect(ann.page.locator(".what-if")).to_be_visible()
    ann.settle()
    assert ann.game != game and ann.view()["yours"] == ["japan", "usa", "soviets"]
    expect(ann.page.locator(".log")).to_contain_text("are invented")

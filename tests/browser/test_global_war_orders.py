"""The rarer orders of Global War, by clicking. An override file sets each position out."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP, PHONE
from tests.browser.test_global_war import is_production

WESTERN_FRONT = """
[setup]
wars = [["germany", "britain"], ["germany", "france"]]
treaties = []
owners = { picardy = "germany" }

[setup.units]
a23.britain.coastal-submarine = 0
london.britain.fighter = 0
southern-england.britain.seaplane = 0
a11.germany.battleship = 4
paris.france = { militia = 0, infantry = 0, artillery = 0, light-armor = 0, fighter = 0 }
picardy.france = { infantry = 0, motorized = 0, artillery = 0, cavalry = 0 }
picardy.germany.infantry = 1
"""
ENCIRCLED = """
[setup]
order = [["kmt"], ["ccp"], ["japan"]]
units.szechwan.kmt.mountain-infantry = 1

[zones.suiyuan]
owner = "ccp"
"""


def titled(title):
    return lambda decision: decision["title"] == title


def sit_down(screen, override, scenario="global-war-1939"):
    """People play every seat, on one screen."""
    server = screen.server
    screen.resume(server.new_game(scenario, server.seats(scenario), override=override))


def is_told(screen, text):
    """On a phone the log is out of sight, so this asks the server."""
    return text in str(screen.server.api("GET", f"games/{screen.game}/events"))


def close_order(screen):
    """A movement order stays open for further moves."""
    if screen.bar.get_attribute("data-decision") != "move":
        screen.bar.get_by_role("button", name="Done", exact=True).click()
    expect(screen.bar).to_have_attribute("data-decision", "move")


def take_only(screen, zone, kind):
    screen.pick_up(zone)
    for row in screen.panel.locator("[data-item]").all():
        if kind not in (item := row.get_attribute("data-item")):
            screen.set_count(item, 0)
    screen.destinations()


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], indirect=True)
def test_a_patrol_a_screen_the_fall_of_france_a_dock_and_a_railway(screen):
    sit_down(screen, WESTERN_FRONT)
    screen.play_until(is_production)
    screen.submit({"rough-railway": 1})

    screen.open_order("patrol")
    take_only(screen, "western-germany", "fighter")
    screen.send_to("a12")
    assert is_told(screen, "to patrol")
    close_order(screen)

    screen.move("picardy", "paris")
    take_only(screen, "a11", "battleship")
    screen.send_to("a23")
    screen.open_order("screen")
    take_only(screen, "a11", "destroyer")
    screen.send_to("a23")
    close_order(screen)
    screen.press("Fight the battles")
    screen.play_until(lambda decision: decision["id"] == "pass-on")
    screen.destinations()
    screen.send_to("a22")
    assert is_told(screen, "France falls")

    screen.play_until(titled("Move other units"))
    take_only(screen, "a12", "light-cruiser")
    screen.send_to("konigsberg")
    assert is_told(screen, "into dock in")

    screen.press("Done moving")
    screen.play_until(titled("Place what you bought"))
    screen.send_to("bavaria")
    assert is_told(screen, "opens a railway between Bavaria and Bohemia")


@pytest.mark.parametrize("screen", [PHONE], indirect=True)
def test_british_troops_go_by_sealift(screen):
    sit_down(screen, '[setup]\norder = [["britain", "fec", "anzac"], ["germany"]]')
    screen.play_until(titled("Move other units"))
    take_only(screen, "southern-england", ":infantry")
    screen.send_to("gibraltar")
    assert is_told(screen, "infantry from")


def test_two_people_sign_a_pact(screen):
    sit_down(screen, "")
    screen.play_until(is_production)
    screen.open_order("treaties:germany")
    screen.choose("sign:molotov-ribbentrop")
    screen.page.get_by_role("button", name="Read it").click()
    screen.press("Accept")
    assert is_told(screen, "sign the Molotov-Ribbentrop pact")


def test_the_ccp_makes_a_long_march(screen):
    sit_down(screen, ENCIRCLED, "china-1936")
    screen.play_until(titled("Send units to attack"))
    take_only(screen, "szechwan", "mountain-infantry")
    screen.send_to("shensi")
    screen.press("Fight the battles")
    screen.play_until(lambda decision: decision["id"] == "long-march")
    screen.choose("suiyuan")
    screen.submit()
    assert is_told(screen, "slip away to Suiyuan")

"""The tables of units, facilities and nations, written out from the rules."""

import pytest

from maproom.games.global_war.calendar import date_name
from tests.global_war.bench import game_of

UNITS = """
militia 0 2 1 2; infantry 2 4 1 3; airborne 2 2 1 3; elite-airborne 3 3 1 3; marines 2 4 1 4
mountain-infantry 2 4 1 4; colonial-infantry 2 4 1 4; foreign-legion 2 4 1 4; gurkhas 2 4 1 4
cavalry 3 2 2 3; motorized 2 4 2 4; mechanized 3 4 2 4; advanced-mechanized 4 5 2 4
panzergrenadiers 4 5 2 4; tank-destroyer 3 4 2 4; light-armor 3 1 2 4; medium-armor 6 5 2 6
t-34 6 5 2 5; heavy-armor 8 7 2 7; tiger 8 7 2 7; artillery 3 3 1 4
self-propelled-artillery 3 3 2 5; advanced-artillery 4 4 1 4
advanced-self-propelled-artillery 4 4 2 5; katyusha 5 4 2 5; aa-gun 3 3 1 4; rocket 0 0 1 3
fighter 6 6 4 10; jet-fighter 8 8 4 11; tactical-bomber 7 5 4 10; medium-bomber 7 4 5 10
strategic-bomber 2 2 6 10; heavy-strategic-bomber 2 3 7 11; b-29 2 3 8 11; seaplane 3 3 6 7
air-transport 0 0 6 8; heavy-air-transport 0 0 6 9; torpedo-boat-destroyer 2 2 2
destroyer 4 4 3 7; coastal-defence-ship 4 6 1; light-cruiser 5 5 3 9; heavy-cruiser 6 6 3 5 5
battlecruiser 7 7 3 7 7; battleship 8 8 2 6 6 6; heavy-battleship 10 10 3 7 7 7
light-carrier 0 1 3 4 4; fleet-carrier 0 2 3 5 5 5; heavy-carrier 0 2 3 6 6 6
coastal-submarine 2 2 1; submarine 3 3 3 6; advanced-submarine 4 4 3 7; transport 0 0 2 7
attack-transport 0 1 2 7
"""
FACILITIES = """
minor-factory 5 8; medium-factory 10 7 7; major-factory 20 6 6 6; minor-port 1 3; major-port 3 3 3
minor-dockyard 2 2 2; major-dockyard 4 4 4; minor-shipyard 3 3 3; major-shipyard 5 5 5
airbase 3 3 3; seaplane-base 3 3; submarine-base 3 3; fortification 0 5 5; coastal-artillery 0 6
"""


def rows(text):
    entries = (entry.split() for entry in text.strip().replace("\n", ";").split(";"))
    return {name: tuple(map(int, figures)) for name, *figures in entries}


@pytest.mark.rule("GW-units")
def test_attack_defence_move_and_cost_of_every_unit():
    units = game_of().data.units
    assert {k: (u.attack, u.defence, u.move, *u.cost) for k, u in units.items()} == rows(UNITS)


@pytest.mark.rule("GW-facilities")
def test_damage_cap_and_cost_of_every_facility():
    facilities = game_of().data.facilities
    for kind, figures in rows(FACILITIES).items():
        assert (facilities[kind].damage, *facilities[kind].cost) == figures, kind


@pytest.mark.rule("GW-round")
def test_order_of_play_opening_cash_and_dates():
    state = game_of().start()
    leaders = "germany ccp ussr japan britain france italy kmt usa"
    assert [turn[0] for turn in state.order] == leaders.split()
    assert list(state.cash.values()) == [20, 2, 4, 16, 11, 5, 3, 5, 10, 6, 6]
    assert [date_name(date) for date in (1, 7, 18)] == ["July 1936", "July 1939", "January 1945"]

"""Where East vs West and China at War change the same rule, both changes hold."""

from functools import partial

import pytest

from maproom.games.global_war.east_vs_west.far_east.civil_war import mainland
from maproom.games.global_war.politics.surrender import surrender
from maproom.games.global_war.state import NON_COMBAT_MOVEMENT
from tests.global_war.east_vs_west.plain import continued

both = partial(continued, "fight-on", expansions=["china-at-war"])


def beat_japan(war):
    surrender(war, "japan", "usa")


@pytest.mark.rule("EVW-8.2.3")
@pytest.mark.rule("EVW-8.2.5")
@pytest.mark.parametrize(("nation", "base"), [("ussr", "chita"), ("britain", "burma")])
@pytest.mark.parametrize("japan_is_beaten", [False, True])
def test_no_air_bridge_is_flown_in_the_renewed_civil_war(nation, base, japan_is_beaten):
    bench = both(
        {base: {nation: "air-transport"}},
        turn=nation,
        phase=NON_COMBAT_MOVEMENT,
        owners={"yunnan": "kmt"},
        before=beat_japan if japan_is_beaten else None,
    )
    assert (f"air-bridge:{nation}" in bench.optional(nation)) != japan_is_beaten


@pytest.mark.rule("EVW-8.2.8")
@pytest.mark.parametrize("expansions", [[], ["china-at-war"]])
def test_the_winner_of_the_civil_war_may_leave_china(expansions):
    def overrun(war):
        war.state.disband("ccp")
        war.state.owners |= dict.fromkeys([*mainland(war), "amur"], "kmt")

    units = {"eastern-manchuria": {"kmt": "infantry"}}
    bench = both(units, turn="kmt", before=beat_japan, prepare=overrun, expansions=expansions)
    assert "amur" in bench.until(NON_COMBAT_MOVEMENT, "kmt").routes("eastern-manchuria")

import pytest

from maproom.engine.decisions import Go
from maproom.games.global_war.combat.stating import draw_up
from maproom.games.global_war.movement.legs import moves_left
from maproom.games.global_war.research.rolls import Programmes, rolls_of
from maproom.games.global_war.research.stages import technologies
from maproom.games.global_war.state import PRODUCTION, Facility
from tests.global_war.bench import Bench, on_sale

JULY_1939 = 7


def lab(stages=None, chosen=(), **named):
    def prepare(war):
        war.state.research["germany"] = dict(stages or {})
        if chosen:
            war.state.edit(Programmes).chosen["germany"] = chosen

    return Bench(phase=PRODUCTION, research=True, prepare=prepare, **named)


def on_offer(bench):
    return on_sale(bench)


@pytest.mark.rule("GW-technologies")
def test_the_sixteen_targets():
    sevens = "mechanized artillery radar asw factories construction airborne amphibious"
    eights = "heavy-armor jets long-range submarines large-ships logistics"
    assert {id: each.target for id, each in technologies(Bench().war).items()} == {
        **dict.fromkeys(sevens.split(), 7),
        **dict.fromkeys(eights.split(), 8),
        **dict.fromkeys(("heavy-bombers", "rockets"), 9),
    }


@pytest.mark.rule("GW-research")
def test_each_major_factory_rolls_for_a_different_technology_at_the_target_or_higher():
    bench = lab(dice=(7, 7))
    bench.refusal(bench.share, "2 radar")
    bench.refusal(bench.share, "radar")
    bench.share("radar, jets")
    assert bench.state.research["germany"] == {"radar": 1}
    assert (bench.decision.id, bench.state.cash["germany"]) == ("buy", 20)


@pytest.mark.rule("GW-research")
def test_a_standing_choice_is_rolled_unasked_the_most_advanced_first():
    bench = lab({"rockets": 1}, ("asw", "radar", "rockets"))
    assert bench.decision.id == "buy"
    assert bench.state.research["germany"] == {"rockets": 2, "radar": 1}
    bench.share("jets, asw", "research-projects")
    resumed_in_1939 = "rockets"
    assert bench.state.read(Programmes).chosen["germany"] == ("asw", "jets", resumed_in_1939)
    assert bench.state.research["germany"] == {"rockets": 2, "radar": 1}


@pytest.mark.rule("GW-research")
def test_no_third_stage_before_july_1939():
    bench = lab({"jets": 2}, ("jets", "radar"), date=JULY_1939 - 1)
    assert bench.decision.id == "research"
    assert "jets" not in on_offer(bench)
    assert "radar" in bench.decision.form.suggested
    assert (
        lab({"jets": 2}, ("jets", "radar"), date=JULY_1939).state.research["germany"]["jets"] == 3
    )


@pytest.mark.rule("GW-research")
def test_the_fourth_stage_works_at_once():
    assert "jet-fighter" in on_offer(lab({"jets": 3}, ("jets", "radar"), date=JULY_1939))


@pytest.mark.rule("GW-research")
def test_who_rolls():
    war = Bench().war
    war.state.perks.clear()
    for usa, ussr, rolls in (9, 14, [0, 0]), (10, 15, [3, 2]):
        war.state.peace_income |= {"usa": usa, "ussr": ussr}
        assert [rolls_of(war, "usa"), rolls_of(war, "ussr")] == rolls
    war.refit("kiev", None, Facility(9999, "major-factory", "ussr", damage=1))
    war.state.owners["paris"] = "ussr"
    assert rolls_of(war, "ussr") == 2

    war.state.peace_income["ussr"] = 4
    war.state.perks["ussr"] = {"research": 1}
    war.state.owners |= dict.fromkeys(war.state.zones_of("poland"), "germany")
    war.set_politics(treaties=("molotov-ribbentrop",))
    assert rolls_of(war, "ussr") == 2


@pytest.mark.rule("GW-technologies")
def test_long_range_aircraft():
    def moves(*known):
        bench = Bench(
            {"bavaria": {"germany": "fighter, infantry"}}, technologies={"germany": known}
        )
        return [moves_left(bench.war, unit, "bavaria") for unit in bench.state.at("bavaria")]

    assert moves("long-range") == [moves()[0] + 1, 1]


@pytest.mark.rule("GW-technologies")
@pytest.mark.parametrize(("known", "double"), [([], (1, 0)), (["amphibious"], (0, 0))])
def test_amphibious_doctrine(known, double):
    units = {
        "western-germany": {"germany": "infantry"},
        "a11": {"germany": "transport"},
        "northern-england": {"britain": "infantry"},
    }
    bench = Bench(units, wars=[("germany", "britain")], technologies={"germany": known})
    bench.move("western-germany", "northern-england")
    assert draw_up(bench.war, "northern-england").statement.attacker.units[0].double == double


@pytest.mark.rule("GW-technologies")
@pytest.mark.parametrize("known", [[], ["airborne"]])
def test_airborne_doctrine(known):
    bench = Bench(
        {
            "eastern-germany": {"germany": "airborne, air-transport"},
            "warsaw": {"poland": "infantry"},
        },
        wars=[("germany", "poland")],
        facilities={"warsaw": ["fortification"]},
        technologies={"germany": known},
    )
    statement = draw_up(bench.move("eastern-germany", "warsaw").war, "warsaw").statement
    assert any(shot.source == "flak" for shot in statement.defender.covering) == (not known)
    assert any("fort" in unit.tags for unit in statement.attacker.units) == (not known)


@pytest.mark.rule("GW-improved-construction")
def test_construction_is_cheaper_or_quicker():
    bench = Bench(
        phase=PRODUCTION, technologies={"germany": ["construction"]}, cash={"germany": 40}
    )
    prices = bench.decision.form.limits[0].weights
    wanted = (
        "infantry",
        "destroyer",
        "battleship",
        "airbase",
        "hurried:airbase",
        "hurried:battleship",
    )
    assert [prices[each] for each in wanted] == [3, 6, 5, 2, 6, 13]
    bench.share("hurried:airbase, hurried:battleship").until(decision="place")
    tray = next(iter(bench.decision.form.sources))
    bench.answer(Go(tray, "bavaria", {"hurried:airbase": 1}))
    bench.answer(Go(tray, "a11", {"hurried:battleship": 1}))
    assert bench.war.working("bavaria", "airbase")
    assert [(work.kind, work.unpaid) for work in bench.state.works] == [("battleship", 1)]


def test_pages():
    bench = lab({"radar": 4, "jets": 1}, ("jets", "asw"), then=1)
    chart = bench.table.game.page(bench.state, "germany", "research").sections[0]
    assert {row.cells[0].split(":")[0]: row.cells[-1] for row in chart.rows}[
        "Radar"
    ] == "Germany has it"
    sections = {
        s.title: s for s in bench.table.game.page(bench.state, "germany", "germany").sections
    }
    assert [track.value for track in sections["Research"].tracks] == [4, 1]
    assert sections["Transport"].rows[-1].cells == ("Sealift, up to 4 seas", "2 of 2")

"""Card play: diplomacy, factories, technology, the Vault and intelligence."""

import pytest

from maproom.games.conquest import economy
from maproom.games.conquest.position import Secret
from tests.conquest.bench import TWO, Bench, action, investments, refused, rule


def worth(*values):
    return [investments(factories=value)[values[:n].count(value)] for n, value in enumerate(values)]


@rule("CNC-government-1")
def test_one_play_at_a_time():
    siam, indies = action("siam"), action("indies")
    jets, sonar = investments("jets")[0], investments("sonar")[0]
    bench = Bench().deal("japan", siam, indies, jets, sonar, *worth(4, 4)).government()
    with refused("CNC-government-1"):
        bench.select(siam, indies)
    with refused("CNC-government-1"):
        bench.select(jets).pick(f"achieve:jets:{sonar}")
    bench.pick("back").use(siam, "court:siam")
    assert bench.state.diplomacy == (("japan", "siam"),)


@rule("CNC-government-2", "CNC-government-3", "CNC-tech-12")
@pytest.mark.parametrize(
    ("goal", "known", "enough", "short"),
    [
        ("industry", (), (4, 3), (3, 2)),
        ("loyalty", (), (4, 2), (4, 1)),
        ("loyalty", ("land-reform",), (3, 1), (2, 1)),
    ],
)
def test_factories_must_meet_the_cost(goal, known, enough, short):
    hand = worth(*enough, *short)
    bench = Bench().deal("soviets", *hand).learn("soviets", *known).government("soviets")
    bench.use(hand[0], goal)
    with refused():
        bench.share(dict.fromkeys(hand[2:], 1))
    record = bench.share(dict.fromkeys(hand[:2], 1)).faction("soviets")
    assert (record.ind, record.loyalty) == ((5, 3) if goal == "industry" else (4, 4))


def test_industry_rises_twice_a_year_at_most():
    hand = worth(4, 4, 4, 4, 4, 4)
    bench = Bench().deal("japan", *hand).government()
    for first in 0, 2:
        bench.use(hand[first], "industry").share(dict.fromkeys(hand[first : first + 2], 1))
    assert bench.faction("japan").ind == 13
    with refused():
        bench.use(hand[4], "industry")


@rule("CNC-government-4")
def test_the_vault_hides_technologies_but_no_us_china_pair():
    one, other = investments("jets")[:2]
    peking = action("peking"), action("peking", skip=1)
    bench = Bench().deal("usa", one, other, *peking).government("usa")
    bench.use(one, f"vault:jets:{other}")
    assert bench.view("japan").state.factions["usa"].vault == (Secret("", ()),)
    assert not any("Jets" in event.text for event in bench.view("japan").events(bench.events))
    assert bench.faction("usa").technologies == ()
    with refused():
        bench.use(peking[0], f"insurgents:peking:{peking[1]}")
    assert bench.pick("jets", "reveal").faction("usa").technologies == ("jets",)


@rule("CNC-government-5")
def test_three_passes_in_a_row_end_card_play():
    card = action("siam")
    bench = (
        Bench().deal("japan", "a50").deal("usa", "a51").deal("soviets", card, "a52").government()
    )
    bench.pick("pass").pick("pass").use(card, "court:siam").pick("pass").pick("pass")
    assert bench.asked.id == "government"
    assert bench.pick("pass").asked.id != "government"


@rule("CNC-government-6")
def test_diplomacy_is_resolved_before_discards():
    card = action("indies")
    bench = Bench().deal("japan", card, *investments()[:9]).government()
    bench.use(card, "court:indies")
    assert economy.tracks(bench.play, "japan").res == 5
    bench.pick("pass")
    assert (bench.asked.id, bench.asked.form.least) == ("discard", 2)
    assert economy.tracks(bench.play, "japan")[1:3] == (11, 10)
    assert len(bench.select(*investments()[:2]).faction("japan").hand) == 7


def test_a_rival_card_cancels_and_three_influence_make_a_satellite():
    ours, theirs = [action("siam", skip=n) for n in range(4)], action("siam", skip=4)
    bench = Bench().deal("japan", *ours).deal("usa", theirs).government()
    bench.use(ours[0], "court:siam").use(theirs, "court:siam")
    assert bench.state.diplomacy == ()
    for card in ours[1:]:
        bench.use(card, "court:siam")
    assert bench.pick("infantry").at("siam") == "japan infantry 2"
    assert bench.state.holder["siam"] == "japan"


@rule("CNC-china-8")
def test_a_us_wildcard_counts_double_in_china():
    wild, plain = action(wild="affinity"), action("peking")
    bench = Bench().deal("usa", wild, plain).government("usa")
    bench.use(wild, "sway:canton").use(plain, "court:peking")
    assert bench.state.influence == {"canton": ("usa", 2), "peking": ("usa", 1)}


@rule("CNC-rising-sun-6")
def test_united_china_has_the_soviet_options():
    wild = action(wild="affinity")
    with refused():
        Bench().deal("usa", wild).government("usa").use(wild, "sway:kansu")
    bench = Bench(TWO).deal("usa", wild).government("usa").use(wild, "sway:kansu")
    assert bench.state.influence == {"kansu": ("usa", 2)}


@rule("CNC-rising-sun-7")
def test_united_china_intimidates_from_russia():
    wild = action(wild="intimidation")
    assert "sway:sinkiang" not in Bench().deal("usa", wild).government("usa").select(wild).options()
    assert "sway:sinkiang" in Bench(TWO).deal("usa", wild).government("usa").select(wild).options()


@rule("CNC-tech-3")
def test_atomic_stages_come_in_order_and_one_a_year():
    first, second = investments("atomic-1")[:2], investments("atomic-2")[:2]
    bench = Bench().deal("japan", *first, *second, *worth(4, 4)).government()
    with refused():
        bench.use(second[0], f"achieve:atomic-2:{second[1]}")
    bench.pick("back").use(first[0], f"achieve:atomic-1:{first[1]}")
    with refused():
        bench.use(second[0], f"achieve:atomic-2:{second[1]}")
    later = Bench().learn("japan", "atomic-1").deal("japan", *second).government()
    later.use(second[0], f"achieve:atomic-2:{second[1]}")
    assert economy.points(later.play, "japan")["Atomic"] == 2


def test_science_and_espionage_are_half_a_pair():
    jets, science, spy = (
        investments("jets")[0],
        investments(special="science")[0],
        investments(special="espionage")[0],
    )

    def pairs(bench):
        bench.deal("japan", jets, science, spy, *worth(4, 4)).government().select(jets)
        return {
            option.split(":")[2] for option in bench.options() if option.startswith("achieve:jets")
        }

    assert pairs(Bench()) == set()
    assert pairs(Bench(year=1938)) == {science}
    assert pairs(Bench().learn("usa", "jets")) == {spy}


def spy(special, bench=None, reply="allow"):
    card = investments(special=special)[0]
    bench = bench or Bench().deal("usa", action("siam"))
    return bench.deal("japan", card).government().use(card, "spy:usa").pick(reply)


def test_spy_ring_code_break_and_sabotage():
    assert spy("spy-ring").faction("japan").hand == (action("siam"),)
    assert spy("sabotage").faction("usa").ind == 5
    bench = spy("code-break")
    told = {
        seat: any("Siam" in e.text for e in bench.view(seat).events(bench.events))
        for seat in ("japan", "soviets")
    }
    assert told == {"japan": True, "soviets": False}


def test_agent_coup_and_mole():
    bench = spy("agent", Bench(hawaii="us fleet 3").deal("usa", "a01"))
    assert any("US Fleet 3" in event.text for event in bench.view("japan").events(bench.events))
    bench = Bench().deal("usa", "a01")
    bench.state.influence["siam"] = "usa", 2
    assert spy("coup", bench).state.influence == {}
    mole, jets = investments(special="mole")[0], investments("jets")
    bench = Bench().deal("japan", mole, jets[0])
    bench.faction("usa").vault = (Secret("jets", tuple(jets[1:3])),)
    bench.government().use(mole, "spy:usa").pick(f"achieve:jets:{jets[0]}")
    assert bench.faction("japan").technologies == ("jets",)


def test_a_double_agent_turns_the_card_round():
    agent = investments(special="double-agent")[0]
    bench = spy("sabotage", Bench().deal("usa", agent), reply=agent)
    assert (bench.faction("japan").ind, bench.faction("usa").ind) == (10, 6)


def test_industry_is_raised_without_picking_a_card_first():
    hand = worth(1, 2, 3)
    bench = Bench().deal("japan", *hand).government().pick("industry")
    assert set(bench.asked.form.suggested) == set(hand[1:])
    bench.share(bench.asked.form.suggested)
    assert (bench.faction("japan").ind, bench.faction("japan").hand) == (12, (hand[0],))

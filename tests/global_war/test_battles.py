import pytest

from maproom.engine.decisions import Share
from maproom.games.global_war.state import Facility
from tests.global_war.bench import Bench

HIT, MISS = 1, 12


def attack(attackers, defenders, zone="smolensk", *dice, **named):
    """Germany attacks a Soviet zone across a plain border, and the battle begins."""
    board = Bench().war
    plain = (z for z in board.map.by_land[zone] if z not in board.map.rivers[zone])
    origin = named.pop("origin", None) or next(
        z for z in plain if z not in board.data.approaches.get(zone, {})
    )
    units = {origin: {"germany": attackers}, zone: {"ussr": defenders}} | named.pop("units", {})
    owners = {origin: "germany", zone: "ussr"} | named.pop("owners", {})
    bench = Bench(units, wars=[("germany", "ussr")], owners=owners, **named)
    bench.origin = origin
    return bench.move(origin, zone).roll(*dice).end()


def first_exchange(bench):
    """Everything rolled up to the attacker's first chance to withdraw."""
    bench.until(decision="press-on")
    return sorted(bench.fired("germany")), sorted(bench.fired("ussr"))


def second_exchange(bench):
    bench.until(decision="press-on").events.clear()
    return first_exchange(bench.pick("fight"))


def sea_battle(attackers, defenders, *dice, **named):
    units = {"m5": {"italy": attackers}, "m6": {"france": defenders}} | named.pop("units", {})
    bench = Bench(units, turn="italy", wars=[("italy", "france")], **named)
    return bench.move("m5", "m6").roll(*dice).end()


def landing(troops, defenders, ships="2 transport", offshore=None, **named):
    units = {
        "sardinia": {"italy": troops},
        "m3": {"italy": ships, **(offshore or {})},
        "corsica": {"france": defenders},
    }
    return Bench(units, turn="italy", wars=[("italy", "france")], **named)


def land(bench, *dice):
    bench.move("sardinia", "m3")
    return bench.move("m3", "corsica", "9 infantry, 9 marines, 9 light-armor").roll(*dice).end()


@pytest.mark.rule("GW-battle", "GW-capture")
def test_a_doomed_defender_fires_back_and_a_survivor_takes_the_zone():
    bench = attack("2 infantry", "infantry", "smolensk", 2, 3, 4)
    assert bench.count("smolensk") == {"infantry": 1}
    assert bench.state.owners["smolensk"] == "germany"


@pytest.mark.rule("GW-capture")
def test_aircraft_alone_take_nothing():
    bench = attack("fighter", "infantry", "smolensk", HIT, MISS)
    assert bench.count("smolensk", "ussr") == {}
    assert bench.state.owners["smolensk"] == "ussr"


@pytest.mark.rule("GW-first-strike")
def test_artillery_kills_before_its_victim_fires_unless_that_is_artillery():
    assert attack("artillery, infantry", "infantry", "smolensk", HIT).fired("ussr") == []
    bench = attack("artillery", "artillery", "smolensk", HIT, HIT)
    assert bench.count("smolensk") == {}


@pytest.mark.rule("GW-support")
def test_each_gun_supports_one_infantry_and_unescorted_guns_fire_worse():
    ours, _ = first_exchange(attack("2 infantry, artillery", "infantry"))
    assert ours == [("Artillery", 3, 1), ("Infantry", 2, 1), ("Infantry", 3, 1)]
    ours, _ = first_exchange(attack("infantry, 3 artillery", "infantry"))
    assert ours == [("Artillery", 2, 2), ("Artillery", 3, 1), ("Infantry", 3, 1)]


@pytest.mark.rule("GW-battle")
def test_fighters_hit_aircraft_first_but_only_in_the_first_exchange():
    bench = attack("fighter", "militia, tactical-bomber", "smolensk", HIT).until(
        decision="press-on"
    )
    assert bench.count("smolensk", "ussr") == {"militia": 1}
    bench = attack("fighter", "militia, tactical-bomber").until(decision="press-on")
    assert bench.roll(HIT).pick("fight").count("smolensk", "ussr") == {"tactical-bomber": 1}


@pytest.mark.rule("GW-battle")
def test_an_aa_gun_rolls_a_die_for_each_aircraft_up_to_three_and_only_once():
    bench = attack("4 fighter", "aa-gun")
    assert first_exchange(bench)[1] == [("AA gun", 3, 3)]
    assert second_exchange(bench)[1] == []


@pytest.mark.rule("GW-battle", "GW-capture")
def test_grounded_aircraft_do_not_fight_and_die_with_the_zone():
    bench = attack("infantry", "militia, fighter").roll(HIT).pick("ground")
    assert bench.fired("ussr") == [("Militia", 2, 1)]
    assert bench.count("smolensk") == {"infantry": 1}


@pytest.mark.rule("GW-casualties")
def test_the_defender_chooses_his_losses_with_the_cheapest_suggested():
    bench = attack("infantry", "militia, medium-armor", "smolensk", HIT)
    assert (bench.decision.seat, bench.decision.form.suggested) == ("ussr", {"ussr:militia": 1})
    assert "1 is needed" in bench.refusal(bench.share).reason
    assert bench.answer(Share({"ussr:medium-armor": 1})).count("smolensk", "ussr") == {"militia": 1}


@pytest.mark.rule("GW-target-selection")
@pytest.mark.parametrize(("die", "chooser"), [(3, "germany"), (4, "ussr")])
def test_a_tactical_bomber_picks_its_victim_on_three_or_less(die, chooser):
    assert (
        attack("tactical-bomber", "militia, medium-armor", "smolensk", die).decision.seat == chooser
    )


@pytest.mark.rule("GW-terrain")
@pytest.mark.parametrize(
    ("zone", "attackers", "defenders", "ours", "theirs"),
    [
        ("transcaucasia", "infantry", "infantry", 1, 4),
        ("transcaucasia", "mountain-infantry", "mountain-infantry", 2, 5),
        ("western-egypt", "medium-armor", "medium-armor", 5, 5),
        ("western-egypt", "foreign-legion", "infantry", 3, 4),
        ("burma", "medium-armor", "medium-armor", 4, 3),
        ("burma", "gurkhas", "light-armor", 3, 1),
        ("annam-tonkin", "medium-armor", "infantry", 4, 4),
        ("viipuri-province", "cavalry", "infantry", 1, 4),
        ("transcaucasia", "fighter", "infantry", 6, 4),
        ("stalingrad", "medium-armor", "infantry", 4, 5),
    ],
)
def test_terrain_gives_the_one_worst_penalty(zone, attackers, defenders, ours, theirs):
    def no_forts(war):
        for fort in war.working(zone, "fort"):
            war.refit(zone, fort, None)

    fire = first_exchange(attack(attackers, defenders, zone, prepare=no_forts))
    assert (fire[0][0][1], fire[1][0][1]) == (ours, theirs)


@pytest.mark.rule("GW-terrain")
def test_a_river_hinders_the_first_exchange_but_not_marines():
    rivers = Bench().war.map.rivers
    bench = attack(
        "infantry, marines", "infantry", "eastern-ukraine", origin=rivers["eastern-ukraine"][0]
    )
    assert first_exchange(bench)[0] == [("Infantry", 1, 1), ("Marine", 2, 1)]
    assert second_exchange(bench)[0] == [("Infantry", 2, 1), ("Marine", 2, 1)]


@pytest.mark.rule("GW-withdraw")
@pytest.mark.parametrize(("zone", "exchanges"), [("stalingrad", 3), ("kola", 1)])
def test_the_attacker_withdraws_at_the_limit_of_a_city_or_tundra(zone, exchanges):
    bench = attack("infantry", "infantry", zone).fight()
    assert len(bench.fired("germany")) == exchanges
    assert bench.count(bench.origin) == {"infantry": 1}


@pytest.mark.rule("GW-battle")
def test_a_surrounded_city_loses_its_bonuses():
    ring = dict.fromkeys(Bench().war.map.by_land["stalingrad"], "germany")

    def no_airbase(war):
        war.state.facilities.pop("stalingrad", None)

    bench = attack("medium-armor", "infantry", "stalingrad", owners=ring, prepare=no_airbase)
    assert first_exchange(bench) == ([("Medium armor", 6, 1)], [("Infantry", 3, 1)])


@pytest.mark.rule("GW-withdraw")
def test_the_attacker_may_withdraw_and_then_moves_no_more():
    bench = attack("cavalry", "infantry", units={"berlin": {"germany": "infantry"}})
    bench.pick(bench.origin)
    assert bench.count(bench.origin) == {"cavalry": 1}
    assert bench.origin not in bench.decision.form.sources


@pytest.mark.rule("GW-fort", "GW-capture")
def test_a_fort_strikes_first_covers_infantry_and_falls_with_its_zone():
    def fortify(war):
        war.refit("smolensk", None, Facility(9999, "fortification", "ussr"))

    bench = attack("2 infantry", "infantry", prepare=fortify)
    assert first_exchange(bench)[1] == [("Fortification", 5, 2), ("Infantry", 6, 1)]
    assert second_exchange(bench)[1] == [("Infantry", 4, 1)]
    assert bench.roll(HIT).pick("fight").war.working("smolensk", "fort") == []


@pytest.mark.rule("GW-fort", "GW-double-loss")
def test_the_maginot_line_doubles_losses_but_only_from_bavaria():
    def assault(origin):
        units = {origin: {"germany": "5 infantry"}, "alsace-lorraine": {"france": "infantry"}}
        bench = Bench(units, wars=[("germany", "france")], owners={origin: "germany"})
        return bench.move(origin, "alsace-lorraine").roll(6).end()

    bench = assault("bavaria")
    assert bench.fired("france") == [("Maginot Line", 6, 2), ("Infantry", 7, 1)]
    assert bench.count("alsace-lorraine", "germany") == {"infantry": 3}
    assert assault("belgium").fired("france") == [("Infantry", 4, 1)]


@pytest.mark.rule("GW-blitz")
def test_a_tank_that_wins_quickly_attacks_again_with_one_follower():
    bench = attack(
        "medium-armor, 2 mechanized, infantry", "militia", "smolensk", HIT, HIT, HIT, HIT
    )
    assert bench.decision.id == "blitz"
    to, route = next(iter(bench.routes("smolensk").items()))
    assert sorted(id.split(":")[1] for id in route.pieces) == ["mechanized", "medium-armor"]
    assert set(route.pieces.values()) == {1}
    bench.move("smolensk", to, "medium-armor, mechanized").fight()
    assert bench.state.owners[to] == "germany"


@pytest.mark.rule("GW-blitz")
def test_no_blitz_after_a_third_exchange():
    bench = attack("medium-armor", "militia", "smolensk", MISS, MISS, MISS, MISS, HIT).pick(
        "to-the-end"
    )
    assert bench.state.owners["smolensk"] == "germany"
    assert bench.decision.id != "blitz"


@pytest.mark.rule("GW-casualties")
def test_a_battleship_takes_two_hits_and_fights_worse_damaged():
    bench = sea_battle("destroyer", "battleship", HIT, MISS).pick("fight")
    assert bench.fired("france") == [("Battleship", 8, 1), ("Battleship", 6, 1)]


@pytest.mark.rule("GW-first-strike")
def test_a_submarine_strikes_first_unless_it_faces_a_destroyer():
    assert sea_battle("submarine", "light-cruiser", 3).fired("france") == []
    assert sea_battle("submarine", "destroyer", 3).fired("france") == [("Destroyer", 4, 1)]


@pytest.mark.rule("GW-casualties")
def test_transports_die_last_and_their_cargo_with_them():
    def load(war):
        transport = next(unit for unit in war.state.at("m6") if unit.kind == "transport")
        war.state.change("m6", war.state.add("m6", "infantry", "france"), aboard=transport.id)

    bench = sea_battle("destroyer", "heavy-cruiser, transport", HIT, MISS, prepare=load)
    assert bench.count("m6", "france") == {"transport": 1, "infantry": 1}
    assert bench.roll(HIT).pick("fight").count("m6", "france") == {}


@pytest.mark.rule("GW-casualties")
def test_an_unhunted_submarine_cannot_be_hit_and_dives_after_one_exchange():
    bench = sea_battle("2 destroyer", "submarine, destroyer", HIT, HIT)
    assert bench.count("m6", "france") == {"submarine": 1}
    assert bench.state.battle is None


@pytest.mark.rule("GW-air-landing")
def test_aircraft_whose_carrier_sinks_get_one_move():
    def strike(**named):
        bench = sea_battle("submarine", "light-carrier, fighter", 2, **named)
        return bench.until(decision="press-on").pick("m5") if bench.state.battle else bench

    assert strike(owners={"peloponnese": "france"}).count("peloponnese") == {"fighter": 1}
    assert "nowhere to land" in strike().cited("GW-air-landing")[0]


@pytest.mark.rule("GW-landing", "GW-double-loss")
def test_a_hit_on_a_landing_removes_two_unless_they_are_marines():
    assert land(landing("2 infantry", "infantry"), MISS, MISS, HIT).count("corsica", "italy") == {}
    bench = land(landing("2 marines", "infantry"), MISS, MISS, HIT, HIT, MISS)
    assert bench.count("corsica") == {"marines": 1}


@pytest.mark.rule("GW-landing")
def test_tanks_land_in_the_second_exchange_or_stay_aboard_without_a_beachhead():
    bench = land(landing("marines, light-armor", "militia"), MISS, MISS, HIT, HIT)
    assert [label for label, *_ in bench.fired("italy")] == ["Marine", "Marine", "Light armor"]
    bench = land(landing("marines, light-armor", "militia"), MISS, HIT)
    assert bench.count("m3") == {"transport": 2, "light-armor": 1}
    assert bench.state.owners["corsica"] == "france"


@pytest.mark.rule("GW-landing", "GW-first-strike")
def test_only_one_ship_bombards_for_each_unit_that_lands():
    bench = land(landing("infantry", "infantry", "transport, battleship, heavy-cruiser"), 4)
    assert bench.fired("italy") == [("Battleship", 4, 1)]
    assert bench.state.owners["corsica"] == "italy"


@pytest.mark.rule("GW-landing")
def test_there_is_no_landing_if_the_sea_is_not_cleared():
    def load(war):
        transport = next(unit for unit in war.state.at("m5") if unit.kind == "transport")
        war.state.change("m5", war.state.add("m5", "infantry", "italy", 2), aboard=transport.id)

    units = {"m5": {"italy": "destroyer, transport"}, "m6": {"france": "destroyer"}}
    bench = Bench(
        units,
        turn="italy",
        wars=[("italy", "france")],
        owners={"peloponnese": "france"},
        prepare=load,
    )
    bench.move("m5", "m6", "destroyer").move("m5", "peloponnese").end().pick("m5")
    assert bench.count("m5") == {"destroyer": 1, "transport": 1, "infantry": 2}
    assert bench.state.owners["peloponnese"] == "france"


@pytest.mark.rule("GW-coastal-guns")
def test_coastal_guns_can_sink_a_transport_with_its_troops():
    bench = land(
        landing("2 infantry", "", "transport", facilities={"corsica": ["coastal-artillery"]}), 3
    )
    assert (bench.count("m3"), bench.count("corsica")) == ({}, {})
    assert bench.state.owners["corsica"] == "france"


@pytest.mark.rule("GW-coastal-guns", "GW-landing")
@pytest.mark.parametrize("reserve", ["", ", light-cruiser"])
def test_a_ship_sunk_by_coastal_guns_still_bombards_and_none_takes_its_place(reserve):
    guns = {"corsica": ["coastal-artillery"]}
    bench = landing("infantry", "infantry", f"transport, heavy-cruiser{reserve}", facilities=guns)
    land(bench, MISS, HIT, HIT)
    assert "heavy-cruiser" not in bench.count("m3")
    assert [label for label, *_ in bench.fired("italy")] == ["Heavy cruiser"]
    assert bench.state.owners["corsica"] == "italy"


@pytest.mark.rule("GW-airborne")
def test_paratroops_attack_at_three_once_and_share_their_aircrafts_fate_over_a_city():
    def drop(zone, *dice):
        units = {"konigsberg": {"germany": "airborne, air-transport"}, zone: {"poland": "militia"}}
        bench = Bench(units, wars=[("germany", "poland")])
        return bench.move("konigsberg", zone).roll(*dice).end()

    bench = drop("dolnoslaskie", MISS, MISS, HIT)
    assert bench.fired("germany") == [("Airborne", 3, 1), ("Airborne", 2, 1)]
    assert bench.state.owners["dolnoslaskie"] == "germany"
    assert drop("warsaw", 3).count("warsaw", "germany") == {}


@pytest.mark.rule("GW-carpet")
def test_heavy_bombers_carpet_bomb_once_and_cannot_be_hit_from_the_ground():
    technologies = {"germany": ["heavy-bombers"]}
    bench = attack(
        "heavy-strategic-bomber", "3 infantry", "smolensk", 2, 2, 3, 3, 3, technologies=technologies
    )
    assert bench.fired("germany") == [("Heavy strategic bomber", 2, 5)]
    assert (bench.fired("ussr"), bench.count("smolensk", "ussr")) == ([], {"infantry": 1})


@pytest.mark.rule("GW-capture", "GW-joint")
def test_the_commonwealth_attacks_as_one_and_a_partners_land_is_handed_back():
    units = {"burma": {"britain": "infantry", "fec": "infantry"}, "bengal": {"anzac": "infantry"}}
    owners = {"siam": "japan", "calcutta": "japan"}
    bench = Bench(units, turn="britain", wars=[("japan", "britain")], owners=owners)
    bench.move("burma", "siam", "2 infantry").move("bengal", "calcutta").fight()
    assert (bench.state.owners["siam"], bench.state.owners["calcutta"]) == ("britain", "fec")


@pytest.mark.rule("GW-joint")
def test_all_who_are_at_war_with_the_attacker_defend_and_others_stand_by():
    units = {
        "belgium": {"germany": "infantry"},
        "picardy": {"france": "militia", "britain": "infantry", "usa": "marines"},
    }
    bench = Bench(
        units, wars=[("germany", "france"), ("germany", "britain")], owners={"belgium": "germany"}
    )
    bench.move("belgium", "picardy").end()
    assert [len(bench.fired(nation)) for nation in ("france", "britain", "usa")] == [1, 1, 0]


def test_the_battle_board_keeps_the_fallen_in_view():
    bench = attack("infantry, cavalry", "militia", "smolensk", HIT, MISS, HIT)
    defence = bench.view().scene().battle.sides[1]
    assert [(rank.stack.label, rank.fire) for rank in defence.ranks] == [("Militia", "lost")]


def test_all_battles_are_fought_to_the_end_at_one_press_and_aircraft_fly_home_together():
    units = {
        "berlin": {"germany": "2 fighter"},
        "eastern-germany": {"germany": "4 infantry, 2 artillery"},
        "bohemia": {"germany": "4 infantry, 2 artillery"},
        "west-poland": {"poland": "1 infantry"},
        "dolnoslaskie": {"poland": "1 infantry"},
    }
    bench = Bench(units, wars=[("germany", "poland")])
    bench.move("eastern-germany", "west-poland").move("berlin", "west-poland")
    bench.move("bohemia", "dolnoslaskie").roll(*[HIT] * 40).end().pick("all-to-the-end")
    assert bench.decision.id == "move"
    assert bench.war.owner("west-poland") == bench.war.owner("dolnoslaskie") == "germany"
    flights = [event.text for event in bench.end().events if event.rule == "GW-air-landing"]
    assert flights == ["Germany moves 2 fighters from West Poland to Berlin."]

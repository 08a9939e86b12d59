"""The planning that knows no game."""

from maproom.bots.zone_war.attacks import Contingent, Verdict, reinforce, share_out, unused
from maproom.bots.zone_war.chart import Chart, radiate
from maproom.bots.zone_war.convoys import Beach, Escorts, Squadron, best_beach, within_means
from maproom.bots.zone_war.marching import Post, assign
from maproom.bots.zone_war.threats import Threats
from maproom.systems.zone_war.units import Unit

ROAD = {"a": "b", "b": "ac", "c": "bd", "d": "c"}


def troops(count, first=1):
    return [Unit(first + n, "foot", "us") for n in range(count)]


class Doubling:
    """An attack wins surely with twice the defence, and otherwise fails."""

    def __init__(self, **defences):
        self.defence = defences.__getitem__

    def prize(self, target):
        return 10

    def needs_troops(self, target):
        return True

    def verdict(self, target, force):
        wins = sum(each.strength for each in force) >= 2 * self.defence(target)
        return Verdict(1, 10) if wins else Verdict(0, -5)


def test_attacks_get_what_they_need_and_hopeless_ones_nothing():
    ways = dict.fromkeys("abc", "home")
    force = [Contingent("home", (unit,), 1, 3, True, ways) for unit in troops(8)]
    judge = Doubling(a=1, b=2, c=30)
    assaults = share_out(force, judge, nerve=0.6)
    assert {each.target: len(each.force) for each in assaults} == {"a": 2, "b": 4}
    reinforce(assaults, unused(force, assaults), judge, enough=4)
    assert {each.target: len(each.force) for each in assaults} == {"a": 3, "b": 5}


def test_aircraft_alone_take_no_ground():
    planes = [Contingent("home", (unit,), 3, 10, False, {"a": "home"}) for unit in troops(3)]
    assert share_out(planes, Doubling(a=1), nerve=0.6) == []


def test_every_post_gets_its_need_before_any_gets_more():
    posts = {"a": Post(need=2, urgency=50), "d": Post(need=3, urgency=1)}
    sent = assign({"b": troops(6)}, posts, Chart(ROAD), lambda unit: 1)
    assert {way: len(units) for way, units in sent.items()} == {("b", "a"): 3, ("b", "d"): 3}


def test_worth_fades_along_the_road_to_a_prize():
    assert radiate({"a": 1, "b": 1, "c": 8}, ROAD, 0.5) == {"a": 2, "b": 4, "c": 8}


def test_enemies_attack_separately_and_aircraft_need_troops():
    threats = Threats()
    threats.add("one", "a", 10)
    threats.add("other", "a", 10)
    threats.add_air("one", Chart(ROAD).around("d"), 1, 6)
    assert (threats.on_land("a"), threats.on_land("c"), threats.at_sea("c")) == (13, 0, 6)


def test_a_convoy_makes_for_the_best_beach_that_it_can_take():
    seas = Chart(ROAD)
    beaches = [Beach("fort", ("b",), 50, 20, 20), Beach("cove", ("d",), 9, 3, 3)]
    assert best_beach("a", within_means(beaches, {"a": 6}, seas), seas)[0].zone == "cove"
    assert best_beach("a", within_means(beaches, {"a": 24}, seas), seas)[0].zone == "fort"


def test_transports_go_only_as_far_as_they_can_be_covered():
    threat = {"a": 0, "b": 5, "c": 40, "d": 40}.__getitem__
    fleet = Squadron("a", troops(2), 8, "abc")
    escorts = Escorts([fleet], lambda sea: 8 * (sea == "a"), threat)
    assert escorts.course("abc", "d", Chart(ROAD)) == "b"
    assert escorts.call_to("b", 1.2) == [fleet]
    assert Escorts([], lambda sea: 0, threat).course("abc", "d", Chart(ROAD)) == "a"

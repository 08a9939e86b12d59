"""The Soviet and American Volunteer Groups."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.engine.wording import capitalised
from maproom.games.global_war.china.factions import JAPAN, KMT
from maproom.games.global_war.china.truce import is_at_truce
from maproom.games.global_war.china_at_war.recall import Recall
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.logistics.delivery import Delivery, delivery_paths, risk
from maproom.games.global_war.state import PLACEMENT, PRODUCTION
from maproom.games.global_war.statecraft.treaties import JAPANESE_SOVIET
from maproom.games.global_war.war import War
from maproom.systems.zone_war.routes import Path, distances
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

USSR, USA = "ussr", "usa"
RECALLED, TIGERS_SENT = "svg-recalled", "avg-sent"


class Group(NamedTuple):
    mark: str
    name: str
    sent_by: str
    serves_by: str
    """The last two are rule ids."""


GROUPS = {
    USSR: Group("SVG", "Soviet Volunteer Group", "CAW-4.2a", "CAW-4.2c"),
    USA: Group("AVG", "American Volunteer Group", "CAW-4.3a", "CAW-4.3b"),
}


def serving(war: War, lender: str) -> tuple[str, Unit] | None:
    if f"volunteered:{lender}" not in war.state.happened:
        return None
    return next(((z, unit) for z, unit in war.state.units_of(KMT) if unit.lender == lender), None)


def _may_send(war: War, nation: str) -> bool:
    if not war.relations.at_war(KMT, JAPAN) or war.relations.at_war(KMT, nation):
        return False
    happened = war.state.happened
    if nation == USA:
        return TIGERS_SENT not in happened
    free = is_at_truce(war) and f"signed:{JAPANESE_SOVIET}" not in happened
    return free and not war.used("volunteers") and not serving(war, USSR)


@RULES.orders
def call_for_volunteers(war: War, nation: str) -> Iterable[Prompt]:
    if nation not in GROUPS or war.state.phase != PLACEMENT or not _may_send(war, nation):
        return
    planes = {
        f"{unit.kind}:{zone}": (zone, unit)
        for zone, unit in war.state.units_of(nation)
        if war.realm(unit) == "air" and (nation == USSR or "fighter" in war.type(unit).traits)
        if zone in war.state.supplied and zone not in war.map.seas
    }
    options = [
        Option(id, capitalised(war.type(unit).name), f"In {war.place(zone)}", icon=unit.kind)
        for id, (zone, unit) in planes.items()
    ]
    if options:
        hint = "The aircraft travels a supply path to China, and fights for the KMT."
        group = GROUPS[nation]
        ask = war.ask(nation, "volunteers", f"Send the {group.name}", group.sent_by, hint)
        yield ask.choose(options, lambda id: war.then(ChooseAirfield(nation, *planes[id])))


class ChooseAirfield(Step, tag="caw.choose-airfield"):
    nation: str
    zone: str
    plane: Unit

    def ask(self, war: War) -> Iterable[Prompt]:
        group, paths = GROUPS[self.nation], delivery_paths(war, self.nation, KMT)
        options = [
            Option(zone, war.place(zone), risk(war, path, self.nation, KMT), zone)
            for zone, path in paths.items()
        ]
        hint = "" if paths else "No supply path reaches the KMT now."
        title = f"Where does the {group.name} arrive?"
        ask = war.ask(self.nation, "volunteers-arrive", title, group.sent_by, hint)
        ask.always_ask = True
        prompt = ask.choose(options, lambda zone: self._send(war, paths[zone]))
        yield prompt.button(Option("cancel", "Keep it at home"), partial(war.end, self))

    def _send(self, war: War, path: Path) -> None:
        war.end(self)
        war.use("volunteers")
        war.state.remove(self.zone, [self.plane])
        if self.nation == USA:
            war.first_time(TIGERS_SENT)
        group = GROUPS[self.nation]
        text = f"The {war.name(self.nation)} sends {war.describe([self.plane])} to China."
        war.log(text, group.sent_by, nation=self.nation, zone=self.zone)
        war.then(Volunteers(self.nation, KMT, path, self.plane.kind))


class Volunteers(Delivery, tag="caw.volunteers"):
    """On their way out, or on their way home."""

    kind: str
    homeward: bool = False

    def cargo(self, war: War) -> str:
        return GROUPS[self.sender].name

    def arrive(self, war: War) -> None:
        group, state = GROUPS[self.sender], war.state
        if self.homeward:
            path, rule = self.path[::-1], "CAW-4.3c"
            state.add(path[-1], self.kind, self.sender)
            del state.happened[TIGERS_SENT]
        else:
            path, rule = self.path, group.serves_by
            war.first_time(f"volunteered:{self.sender}")
            plane = Unit(state.new_id(), self.kind, KMT, self.sender, marks=(group.mark,))
            state.put(path[-1], [plane])
        text = f"The {group.name} reaches {war.place(path[-1])}."
        war.log(text, rule, kind="news", nation=self.sender, zone=path[-1], path=path)


def _go_home(war: War, lender: str, rule: str) -> None:
    """Straight to the nearest zone of its home country, or failing that of its other land."""
    if not (found := serving(war, lender)):
        return
    zone, plane = found
    own = [near for near in distances([zone], war.map.by_air) if war.owner(near) == lender]
    home = min(own, key=lambda near: near not in war.map.home(lender), default=None)
    if home is None:
        war.destroy(zone, [plane], rule, "with no home to go to")
        return
    war.state.move(
        zone, home, [replace(plane, nation=lender, lender="", marks=(), did=(), left=None)]
    )
    text = f"The {GROUPS[lender].name} returns to {war.place(home)}."
    war.log(text, rule, kind="news", nation=lender, zone=home)


def _recall_the_soviets(war: War) -> None:
    war.first_time(RECALLED)
    war.log("The USSR recalls its volunteers, who leave in its next turn.", "CAW-4.2e", nation=USSR)


@RULES.turn_begins
def recalled_soviets_go_home(war: War) -> None:
    if war.leader == USSR and war.state.happened.pop(RECALLED, 0):
        _go_home(war, USSR, "CAW-4.2e")


@RULES.signed
def the_pact_sends_them_home(war: War, treaty: str) -> None:
    if treaty == JAPANESE_SOVIET:
        _go_home(war, USSR, "CAW-4.2f")


@RULES.war_declared
def none_fights_its_own_country(war: War, nation: str, target: str) -> None:
    for lender, group in GROUPS.items():
        if war.relations.at_war(lender, KMT):
            _go_home(war, lender, group.sent_by)


@RULES.surrendered
def the_war_in_china_is_over(war: War, nation: str) -> None:
    if nation in (JAPAN, KMT):
        for lender, group in GROUPS.items():
            _go_home(war, lender, group.sent_by)


def _tigers_way_home(war: War) -> Path | None:
    return next(iter(delivery_paths(war, USA, KMT).values()), None) if serving(war, USA) else None


def _recall_the_tigers(war: War) -> None:
    found, path = serving(war, USA), _tigers_way_home(war)
    assert found and path
    war.state.remove(found[0], [found[1]])
    war.then(Volunteers(USA, KMT, path, found[1].kind, homeward=True))


Recall(
    id="recall-svg",
    name=GROUPS[USSR].name,
    owner=USSR,
    host=KMT,
    phase=PRODUCTION,
    rule="CAW-4.2e",
    possible=lambda war: RECALLED not in war.state.happened and bool(serving(war, USSR)),
    carry_out=_recall_the_soviets,
).register(RULES)
Recall(
    id="recall-avg",
    name=GROUPS[USA].name,
    owner=USA,
    host=KMT,
    phase=PLACEMENT,
    rule="CAW-4.3c",
    possible=lambda war: bool(_tigers_way_home(war)),
    carry_out=_recall_the_tigers,
).register(RULES)

"""Sending something along a supply path. Lend-lease, volunteers and ores all travel this way."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.global_war.economy.income import roll_income
from maproom.games.global_war.economy.supply import path_to, sources_of, trace_supply
from maproom.games.global_war.logistics import burma_road
from maproom.games.global_war.logistics.interdiction import (
    RULE,
    Threat,
    chance_of_loss,
    open_fire,
    threats_along,
    threats_in,
)
from maproom.games.global_war.statecraft.right_to_declare import provoke
from maproom.games.global_war.war import War
from maproom.systems.zone_war.routes import Path


def doorsteps(war: War, recipient: str) -> list[str]:
    """Where a delivery may end: the recipient's home country, or for a minor any of its land."""
    held = war.held(recipient)
    if recipient not in war.relations.majors or recipient in ("kmt", "ccp"):
        return held
    home = {*war.map.home(recipient), war.state.capitals.get(recipient)}
    return [zone for zone in held if zone in home]


def _canada(war: War, sender: str, recipient: str) -> list[str]:
    """American aid to Britain may stop there, or go on."""
    workshop = war.map.group(war.data.nations[recipient].workshop)
    return [zone for zone in war.held(recipient) if zone in workshop] if sender == "usa" else []


def delivery_paths(
    war: War,
    sender: str,
    recipient: str,
    goals: Iterable[str] | None = None,
    sources: Iterable[str] | None = None,
) -> dict[str, Path]:
    """A path to each goal in reach, round any threat if it can be: the safest and shortest first.

    Paths start in the sender's home country, and without `goals` stop on the first doorstep.
    """
    stops = doorsteps(war, recipient) if goals is None else []
    ends = [*stops, *_canada(war, sender, recipient)] if goals is None else list(goals)
    starts = list(sources_of(war, sender) if sources is None else sources)
    hosts = war.relations.hosts(recipient) | burma_road.keepers(war, sender, recipient)
    reach = int((sender, recipient) == ("germany", "nationalist-spain"))
    seas = (zone for zone in war.state.units if zone in war.map.seas)
    watched = [sea for sea in seas if threats_in(war, sea, sender, recipient)]
    paths: dict[str, Path] = {}
    for avoid in ([], watched) if watched else ([],):
        trail = trace_supply(war, sender, starts, hosts, reach, avoid)
        found = {zone: path_to(trail, zone) for zone in ends if zone in trail}
        paths |= {z: p for z, p in found.items() if set(p[:-1]).isdisjoint(stops)}
    danger = {z: chance_of_loss(threats_along(war, p, sender, recipient)) for z, p in paths.items()}
    return {zone: paths[zone] for zone in sorted(paths, key=lambda z: (danger[z], len(paths[z])))}


def risk(war: War, path: Path, sender: str, recipient: str) -> str:
    chance = chance_of_loss(threats_along(war, path, sender, recipient))
    return f"{chance:.0%} chance of loss if it is fired on" if chance else "A safe way"


class Delivery(Step, tag="gw.delivery"):
    """Something on its way. A subclass says what it is, and what its arrival or loss does."""

    sender: str
    recipient: str
    path: Path

    def cargo(self, war: War) -> str:
        raise NotImplementedError

    def arrive(self, war: War) -> None:
        raise NotImplementedError

    def lose(self, war: War) -> None:
        """Most deliveries are off the board while they travel, and leave nothing to remove."""

    def _waiting(self, war: War) -> list[list[Threat]]:
        """Each nation that has yet to fire or pass, the sender's enemies first."""
        threats: dict[str, list[Threat]] = {}
        for each in threats_along(war, self.path, self.sender, self.recipient):
            if not war.used(f"interdicting:{each.nation}"):
                threats.setdefault(each.nation, []).append(each)
        enemies = war.relations.enemies(self.sender)
        return sorted(threats.values(), key=lambda dice: dice[0].nation not in enemies)

    def ask(self, war: War) -> Iterable[Prompt]:
        dice = next(iter(self._waiting(war)), [])
        # The sender's enemies fire unasked.
        if dice and not war.relations.at_war(dice[0].nation, self.sender):
            nation, sender = dice[0].nation, war.name(self.sender)
            title = f"Interdict aid from {sender} to {war.name(self.recipient)}: {self.cargo(war)}?"
            hint = f"This starts no war, but if you sink it the peacetime income of {sender} rises."
            odds = f"{chance_of_loss(dice):.0%} chance to sink it"
            options = Option("pass", "Let it pass"), Option("fire", "Interdict", odds)
            ask = war.ask(nation, "interdict", title, RULE, hint, dice[0].sea)
            yield ask.choose(options, partial(self._decide, war, dice))

    def _decide(self, war: War, dice: list[Threat], choice: str) -> None:
        war.end(self)
        self._meet(war, dice, choice == "fire")

    def run(self, war: War) -> None:
        if waiting := self._waiting(war):
            self._meet(war, waiting[0], fire=True)
        else:
            _forget_threats(war)
            self.arrive(war)

    def _meet(self, war: War, dice: list[Threat], fire: bool) -> None:
        nation, relations = dice[0].nation, war.relations
        war.use(f"interdicting:{nation}")
        if fire:
            war.first_time(f"interdicted:{nation}:{relations.side(self.sender)}")
        if not fire or not open_fire(war, dice, self.sender, self.cargo(war)):
            war.then(self)
            return
        _forget_threats(war)
        if not relations.at_war(nation, self.sender):
            roll_income(war, self.sender, 1, 6, "Its shipping is sunk", RULE)
        if relations.side(self.sender) == "allies" and relations.side(nation) == "axis":
            provoke(war, nation)
        self.lose(war)


def _forget_threats(war: War) -> None:
    war.state.used = {k: n for k, n in war.state.used.items() if not k.startswith("interdicting:")}

"""Who is whose enemy, friend or client."""

from functools import lru_cache

from maproom.games.global_war.state import Pairs, Politics, pair

NOBODY: frozenset[str] = frozenset()


class Relations:
    """The sets are for testing membership. Sort one before looping over it."""

    def __init__(self, politics: Politics) -> None:
        self.politics = politics
        self.sides = dict(politics.sides)
        self.patrons = dict(politics.patrons)
        self.majors = frozenset(politics.majors)
        self.gone = frozenset(politics.gone)
        self._forces = {nation: force for force in politics.forces for nation in force}
        truces = _both_ways(politics.truces)
        self._enemies = {
            nation: foes - truces.get(nation, NOBODY)
            for nation, foes in _both_ways(politics.wars).items()
        }
        self._pacts = _both_ways(politics.pacts)
        self._friends: dict[str, frozenset[str]] = {}

    def force(self, nation: str) -> tuple[str, ...]:
        return self._forces.get(nation, (nation,))

    def head(self, nation: str) -> str:
        """The first of its force, under whose name the force's research and perks are kept."""
        return self.force(nation)[0]

    def is_head(self, nation: str) -> bool:
        return self.head(nation) == nation

    def master(self, nation: str) -> str:
        """Who moves its units: its patron, or else itself."""
        return self.patrons.get(nation, nation)

    def side(self, nation: str) -> str:
        """A controlled minor is on its patron's side. A neutral is on none."""
        return self.sides.get(self.master(nation), "")

    def enemies(self, nation: str) -> frozenset[str]:
        return self._enemies.get(nation, NOBODY)

    def at_war(self, nation: str, other: str) -> bool:
        return other in self.enemies(nation)

    def fights_a_major(self, nation: str) -> bool:
        return not self.majors.isdisjoint(self.enemies(nation))

    def fights_a_major_of(self, nation: str, side: str) -> bool:
        return any(self.side(foe) == side for foe in self.enemies(nation) & self.majors)

    def at_truce(self, nation: str, other: str) -> bool:
        return pair(nation, other) in self.politics.truces

    def fight_the_same_major(self, nation: str, other: str) -> bool:
        return bool(self.enemies(nation) & self.enemies(other) & self.majors)

    def clients(self, nation: str) -> list[str]:
        force = self.force(nation)
        return [minor for minor, patron in self.politics.patrons if patron in force]

    def is_neutral(self, nation: str) -> bool:
        return not self.side(nation) and nation not in self.gone

    def friends(self, nation: str) -> frozenset[str]:
        """Those whose land and bases it may use: itself, its force, and the aligned."""
        if nation not in self._friends:
            side = self.sides.get(nation)
            aligned = [
                other
                for other, other_side in self.sides.items()
                if other_side == side and self.fight_the_same_major(nation, other)
            ]
            pacts = self._pacts.get(nation, NOBODY)
            self._friends[nation] = pacts.union(self.force(nation), aligned) - self.gone
        return self._friends[nation]

    def hosts(self, nation: str) -> frozenset[str]:
        """Those who let it fly over and draw supply: its friends and its controlled minors."""
        return self.friends(nation).union(self.clients(nation))


@lru_cache(maxsize=64)
def relations_of(politics: Politics) -> Relations:
    return Relations(politics)


def _both_ways(pairs: Pairs) -> dict[str, frozenset[str]]:
    linked: dict[str, frozenset[str]] = {}
    for one, other in pairs:
        linked[one] = linked.get(one, NOBODY) | {other}
        linked[other] = linked.get(other, NOBODY) | {one}
    return linked

"""Where one more unit would do most good, and so what each place is worth standing in.

Each zone is contested by the strength of both sides, faded by distance. The gain from tilting all
those contests gives a unit's use at a place. Its *field* there is the best use that it could travel
to, less the wait. A field of 1 is the best that the nation's troops can do.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache

import numpy as np

from maproom.bots.strong.zone_war.arms import force_of, strength
from maproom.bots.strong.zone_war.menaces import Menaces
from maproom.bots.strong.zone_war.situation import Field, Piece, Situation, Steps
from maproom.bots.strong.zone_war.staff import Arm
from maproom.bots.zone_war.chart import FAR

PLAIN_PRICE = 3.0
UNGUARDED = 1.5
"""The strength that it takes to occupy even an empty zone."""
TURNS_OF_OUTPUT = 1.3
SECURE = 0.6
"""With less of the strength round its factories than this, it buys for defence."""
RESERVE = 0.05
"""The field of a unit that can reach no front."""
LEAST_USE, MOST_USE = 1e-3, 1.1
NEARER = 0.15
"""How much a step counts for aircraft even within their radius."""
STEPS: Field = np.arange(FAR + 1.0)


def fade(steps: Steps, by_step: Field) -> Field:
    found: Field = np.where(STEPS < FAR, by_step, 0.0)[steps]
    return found


def best_within(use: Field, steps: Steps, by_step: Field) -> Field:
    """For each zone, the greatest use anywhere, faded by the way there."""
    places = np.flatnonzero(use > LEAST_USE)
    found: Field = (fade(steps[places], by_step) * use[places, None]).max(0, initial=0.0)
    return found


class Fronts:
    def __init__(self, board: Situation, menaces: Menaces) -> None:
        self._board, self.weights = board, board.staff.weights
        self.use = self._uses(menaces)
        self.front = (board.marching[board.held].min(0, initial=FAR) <= 1) & ~board.sea
        self.field = cache(self._field)
        self.might = cache(self._might)
        army = Counter(p.arm for p in board.own if p.arm.realm != "sea" and p.arm.attack)
        raised = board.outputs * board.owned
        at_home = (self.upper_hand @ raised + 1) / (raised.sum() + 1)
        self._offence = self.weights.offence * min(1.0, float(at_home / SECURE) ** 2)
        size = army.total() + 2
        self._attack = (0.6 + sum(n * (a.attack + a.lends) for a, n in army.items())) / size
        self._defence = (0.7 + sum(n * a.defence for a, n in army.items())) / size
        guns = sum(n for arm, n in army.items() if arm.lends)
        foot = sum(n for arm, n in army.items() if arm.borrows)
        self._supported = 1.0 if foot > 1.5 * guns + 1 else 0.5 if foot > guns else 0.0

    def rescale(self, best: float) -> None:
        self.use = np.minimum(self.use / max(best, LEAST_USE), MOST_USE)
        self.field.cache_clear()

    def strengths(self, pieces: Iterable[Piece], realm: str, aboard: bool = False) -> Field:
        found, fears = self._board.field(), self._board.outlook.fears
        counts = Counter(
            (at, arm, unit.nation)
            for at, unit, arm in pieces
            if arm.realm == realm and (realm != "land" or bool(unit.aboard) == aboard)
        )
        for (at, arm, nation), count in counts.items():
            found[at] += count * _strength(arm) * fears.get(nation, 1.0)
        return found

    def _uses(self, menaces: Menaces) -> Field:
        board, weights = self._board, self.weights
        near = fade(board.marching, weights.influence**STEPS)
        overhead = fade(board.flying, weights.influence ** (np.maximum(STEPS - 1, 0) / 2))
        raised = TURNS_OF_OUTPUT * board.outputs

        def side(realm: str) -> Field:
            own = self.strengths(board.own, realm)
            return own + weights.allies * self.strengths(board.allied, realm)

        ours = near @ (side("land") + raised * board.held)
        afloat = self.strengths(board.own, "land", aboard=True)
        for at in np.flatnonzero(afloat):
            steps = board.grid.across_coasts(board.sailing()[at])
            ours += afloat[at] * fade(steps, weights.influence ** (1 + STEPS / 2))
        ours += np.minimum(ours, 0.8 * overhead @ side("air"))

        standing = self.strengths(board.enemy, "land")
        landings = menaces.strength("land", landing=True)
        theirs = near @ (standing + raised * board.enemy_land) + landings
        theirs += np.minimum(theirs, 0.8 * overhead @ self.strengths(board.enemy, "air"))
        neutral = board.coveted & ~board.enemy_land
        theirs += neutral * strength(board.defenders) + UNGUARDED * board.coveted

        stacks = PLAIN_PRICE * (standing + side("land"))
        contested = board.held | board.coveted
        worth = np.minimum(board.stakes + board.prizes, weights.most) + weights.stacks * stacks
        both = np.maximum(ours + theirs, 1e-9)
        self.upper_hand: Field = ours / both
        wanting = np.minimum(1.0, theirs / np.maximum(ours, 1e-9)) ** weights.surfeit
        uses: Field = near @ (contested * worth * wanting * theirs / both / (both + weights.lump))
        return uses * contested

    def _field(self, realm: str, move: int) -> Field:
        board, weights = self._board, self.weights
        use, move = self.use * self.front, max(1, move)
        if realm == "air":
            turns = (
                np.maximum(STEPS - move // 2, 0) + NEARER * np.minimum(STEPS, move // 2)
            ) / move
            return weights.air * best_within(use, board.flying, weights.patience ** (2 * turns))
        quickness = 1 + weights.speed * (min(move, 3) - 1)
        field = best_within(use, board.marching, weights.patience ** (STEPS / move))
        return quickness * np.maximum(field, RESERVE)

    def _might(self, arm: Arm, offence: float | None = None) -> float:
        """What a unit adds to the army that the nation has, in money, where its field is 1."""
        offence = self._offence if offence is None else offence
        lives = self.weights.bodies * arm.lives
        attack = lives + (arm.attack + self._supported * arm.lends) / self._attack
        defence = lives + arm.defence / self._defence
        attack *= bool(arm.attack) or arm.realm == "sea"
        mixed = offence * attack + (1 - offence) * defence
        return self.weights.position * PLAIN_PRICE * mixed / (1 + self.weights.bodies)

    def prey(self, submarines: bool) -> Field:
        """The price of the enemy's ships in each sea. Those that are easy to sink count more."""
        found = self._board.field()
        for at, _, arm in self._board.enemy:
            if arm.realm == "sea":
                found[at] += arm.cost * (3.0 * submarines if arm.dives else 2 if arm.hold else 0.5)
        return found


@cache
def _strength(arm: Arm) -> float:
    return float(strength(force_of(arm, True)) + strength(force_of(arm, False))) / 2

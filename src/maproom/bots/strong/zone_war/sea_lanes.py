"""Looking several turns ahead at sea: where troops should be shipped, and what that will need."""

from functools import cache
from typing import NamedTuple

import numpy as np

from maproom.bots.strong.zone_war.arms import strength
from maproom.bots.strong.zone_war.fronts import PLAIN_PRICE, STEPS, Fronts, best_within, fade
from maproom.bots.strong.zone_war.menaces import Menaces
from maproom.bots.strong.zone_war.situation import Field, Situation, Steps
from maproom.bots.strong.zone_war.staff import UNIT_PRICE, Arm
from maproom.bots.zone_war.chart import FAR

MOST_LANES = 8
WORTH_SHIPPING = 0.08
MARCH_TO_THE_QUAY = 2
SHIP_PRICE = 8.0
TURNS_TO_BUILD = 2.5
SHIPPED = 0.7
LEAST_WAVE = 6.0
MARGIN = 1.15
ON_STATION = 0.6
"""The field of a warship on a lane that has escorts enough."""
DECK = 0.5
"""The strength that room for one aircraft adds to an escort."""
GREAT_PREY = 60.0


class Lane(NamedTuple):
    """The best use, by sea, of troops at one quay."""

    quay: int
    beach: int
    sea: int
    """Where they land from."""
    steps: int
    delivered: float
    """Their field at the quay, if a ship will fetch them."""
    gain: float
    """How much that is above their field on foot."""
    flow: float
    """How many a turn the quay can supply."""
    stock: float
    """How many are there or near."""
    approach: Steps
    """From each sea to the quay."""


class Ferry(NamedTuple):
    lane: Lane
    wanted: int
    """How many more transports it could fill."""
    earning: float
    """What each would be worth in the long run."""
    berths: int
    """For how many more troops its transports will have room next turn."""


class SeaLanes:
    def __init__(self, board: Situation, fronts: Fronts, menaces: Menaces) -> None:
        self._board, self._fronts, self._weights = board, fronts, fronts.weights
        self._ship = ship = board.staff.transport
        self._move = max(1, ship.move) if ship else 2
        self._voyage = self._weights.patience ** np.maximum(1, 0.5 + STEPS / self._move)
        self._transports = sum(bool(piece.arm.hold) for piece in board.own)
        self._danger, self._cover = self._fleets(menaces)
        self._openings, self._seas = self._weigh_openings(menaces), self._weigh_seas()
        self._beaches = self._weigh_beaches()
        on_foot = fronts.field("land", 1)[[p.at for p in board.own if p.arm.realm == "land"]]
        fronts.rescale(max(on_foot.max(initial=0.0), self._beaches.max() * bool(ship)))
        self._beaches = self._weigh_beaches()
        self.lanes = self._find_lanes() if ship else []
        self._main = max(
            (lane for lane in self.lanes if lane.flow >= 1),
            key=lambda lane: (
                lane.gain * (lane.flow + lane.stock / 3) ** 0.5 / self._cycle(lane) ** 0.3
            ),
            default=None,
        )
        self.afloat = self._weigh_afloat()
        self.escort = self._escort_field()
        self.air_field, self._hunt = cache(self._air_field), cache(self._hunting_uses)
        self.serving = cache(self._serving)

    def _fleets(self, menaces: Menaces) -> tuple[Field, Field]:
        """For each sea, what could attack it soon, and what could gather to hold it."""
        board, fronts = self._board, self._fronts
        own, allied, enemy = (
            fronts.strengths(pieces, "sea") + board.sea * fronts.strengths(pieces, "air")
            for pieces in (board.own, board.allied, board.enemy)
        )
        steps = board.sailing()
        later = enemy @ fade(steps, 0.9**STEPS * (self._move < STEPS) * (3 * self._move >= STEPS))
        gathered = (own + 0.7 * allied) @ fade(steps, 0.85 ** np.maximum(STEPS - self._move, 0))
        return menaces.strength("sea", "air") + later, gathered

    def _weigh_openings(self, menaces: Menaces) -> Field:
        """How practical a landing on each shore is, from 0 to 1."""
        board = self._board
        wings = self._fronts.strengths(board.own, "air").sum()
        wave = max(LEAST_WAVE, 2 * self._transports + 2 + 0.4 * wings)
        garrisons = self._fronts.strengths([*board.own, *board.allied], "land")
        resistance = strength(board.defenders) + 0.5 * menaces.strength("land")
        resistance += board.outputs * board.enemy_land
        openings: Field = (wave + garrisons) ** 2 / ((wave + garrisons) ** 2 + resistance**2)
        return openings

    def _weigh_seas(self) -> Field:
        """How far the nation could hope to hold each sea, and prefers it for being there now."""
        board = self._board
        hope = self._cover + TURNS_TO_BUILD * board.staff.income / SHIP_PRICE
        holdable = hope**2 / (hope**2 + self._danger**2 + 1e-9)
        ships = [piece.at for piece in (*board.own, *board.allied) if piece.arm.hold]
        near = fade(board.sailing()[ships], 0.8**STEPS).sum(0)
        habit = 1 - self._weights.habit * (1 - near / max(near.max(), 1.0))
        seas: Field = board.sea * holdable * habit
        return seas / max(seas[board.sea].max(initial=0.0), 1e-9)

    def _weigh_beaches(self) -> Field:
        board, fronts = self._board, self._fronts
        inland = np.where(board.held, fronts.field("land", 1), fronts.use)
        offshore = np.append(self._seas, 0.0)[board.grid.coasts].max(1)
        beaches: Field = inland * self._openings * offshore
        return beaches

    def _weigh_afloat(self) -> Field:
        """The field of troops aboard, in each sea."""
        board = self._board
        best_shore = np.append(self._beaches, 0.0)[board.grid.coasts].max(1) * board.sea
        return best_within(best_shore, board.sailing(), self._voyage)

    def _find_lanes(self) -> list[Lane]:
        board, foot = self._board, self._fronts.field("land", 1)
        troops = board.field()
        for at, unit, arm in board.own:
            troops[at] += arm.boards and bool(arm.attack) and not unit.aboard
        raised = np.minimum(board.outputs * board.owned, board.staff.income / UNIT_PRICE)
        coastal = board.held & (board.grid.coasts[:, 0] >= 0)
        walk = fade(board.marching, 0.5**STEPS * (STEPS <= MARCH_TO_THE_QUAY))
        stocks, flows = walk @ troops, np.minimum(1.0, 1.8 * walk) @ raised
        supply = stocks + 2 * flows
        lanes = []
        for quay in np.flatnonzero(coastal & (supply >= 1)).tolist():
            approach = board.sailing()[board.shores(quay)].min(0)
            steps = board.grid.across_coasts(approach)
            uses = self._beaches * fade(steps, self._voyage)
            uses[quay] = 0
            # Ships that come back for more are tied up for the whole round trip.
            ties = self._weights.shuttle * min(1.0, flows[quay] / 3) * steps / self._move
            beach = int((uses / (1 + ties)).argmax())
            if (gain := uses[beach] - foot[quay]) > WORTH_SHIPPING:
                seas = board.shores(beach)
                sea = min(seas, key=lambda s: int(approach[s]) - 3 * self._seas[s])
                lanes.append(
                    Lane(
                        quay,
                        beach,
                        sea,
                        int(steps[beach]),
                        uses[beach],
                        gain,
                        flows[quay],
                        stocks[quay],
                        approach,
                    )
                )
        lanes.sort(key=lambda lane: -lane.gain * supply[lane.quay] ** 0.5)
        return lanes[:MOST_LANES]

    def by_sea(self) -> Field:
        """The field of troops at each quay, less the cost of the ships that they would need."""
        field = self._board.field()
        for lane in self.lanes:
            field[lane.quay] = lane.delivered * SHIPPED
        return field

    def waiting(self, at: int) -> tuple[Lane, float] | None:
        """The best lane for troops in a zone, and their field if it has a ship for them."""
        steps, patience = self._board.marching[at], self._weights.patience
        near = (
            (lane, lane.delivered * patience ** int(steps[lane.quay]))
            for lane in self.lanes
            if steps[lane.quay] <= MARCH_TO_THE_QUAY
        )
        return max(near, key=lambda each: each[1], default=None)

    def _load(self, lane: Lane) -> float:
        """What one trip is worth."""
        assert self._ship
        return self._ship.hold * PLAIN_PRICE * self._weights.position * lane.gain

    def _cycle(self, lane: Lane) -> float:
        return max(1.0, 2 * lane.steps / self._move)

    def _serving(self, sea: int) -> list[tuple[Lane, float, float]]:
        """Lanes for an empty transport, best first, with its worth and the cost of lateness."""
        found, patience = [], self._weights.patience
        for lane in self.lanes:
            if lane.approach[sea] < FAR:
                slack = max(0, self._move - lane.steps)
                late = max(0, int(lane.approach[sea]) - slack) / self._move
                later_trips = min(1.0, lane.flow / 2) * patience ** (late + self._cycle(lane) / 2)
                load = self._load(lane)
                found.append((lane, load * later_trips, load * (1 - patience ** (1.5 * late))))
        return sorted(found, key=lambda e: e[2] - e[1] - 0.7 * self._load(e[0]))

    @property
    def laden(self) -> float:
        """What the later trips of a transport are worth while it is on its way with a load."""
        best = max((self._load(lane) * min(1.0, lane.flow / 2) for lane in self.lanes), default=0.0)
        return best * self._weights.patience**3

    def ferry(self, cash: int) -> Ferry | None:
        """The main lane, from a factory, if there is one."""
        if not self._ship or not (lane := self._main):
            return None
        hold, cycle, share = self._ship.hold, self._cycle(lane), lane.gain / lane.delivered
        flow = share * min(lane.flow, self._board.staff.income / UNIT_PRICE)
        in_the_long_run = flow * cycle / hold + 1 - self._transports
        ships = (piece.at for piece in self._board.own if piece.arm.hold)
        lifted = hold * sum(lane.approach[at] <= lane.steps + self._move for at in ships) / cycle
        berths = lifted - max(0.0, lane.stock - lifted)
        at_once = (cash - UNIT_PRICE * berths) / (self._ship.cost + hold * UNIT_PRICE)
        earning = self._weights.ferry * hold * PLAIN_PRICE * lane.gain / cycle**0.5
        wanted = max(0, round(min(in_the_long_run, at_once)))
        return Ferry(lane, wanted, earning, max(0, round(berths)))

    def _escort_field(self) -> Field:
        """Warships are wanted off the main lane's beach, the more as the enemy outguns them."""
        uses, lane = self._board.field(), self._main
        if lane:
            danger, cover = (MARGIN * self._danger[lane.sea]) ** 3, self._cover[lane.sea] ** 3
            short = danger / (danger + cover + 1e-9)
            need = (lane.gain / lane.delivered) ** 2 * min(1.0, lane.flow / 3)
            uses[lane.sea] = need * (ON_STATION + self._weights.navy * short)
        by_step = self._weights.patience ** (STEPS / self._move)
        return best_within(uses, self._board.sailing(), by_step)

    def _hunting_uses(self, submarines: bool) -> Field:
        """A rich fleet draws hunters, the more as they could match it."""
        board = self._board
        wings = self._fronts.strengths(board.own, "air") * ~board.sea
        ours = self._cover + wings @ fade(board.flying, 0.7 ** np.maximum(STEPS - 2, 0))
        theirs = strength(board.defenders) + 1
        prey = np.minimum(1.0, self._fronts.prey(submarines) / GREAT_PREY)
        uses: Field = self._weights.hunt * prey * 4 * ours * theirs / (ours + theirs) ** 2
        return uses

    def _air_field(self, move: int) -> Field:
        """Aircraft serve the land fronts, the landings to come and the hunt."""
        board, weights = self._board, self._weights
        uses = self._hunt(False).copy()
        for lane in self.lanes:
            uses[lane.beach] = max(uses[lane.beach], lane.delivered * min(1.0, lane.flow / 3))
        turns = np.maximum(STEPS - move // 2, 0) / max(1, move)
        at_sea = weights.air * best_within(uses, board.flying, weights.patience ** (2 * turns))
        ashore = self._fronts.field("air", move)
        return np.maximum(ashore, at_sea) + 0.15 * np.minimum(ashore, at_sea)

    def worth(self, arm: Arm) -> Field:
        """Of a unit in each zone, by its own power."""
        might = self._fronts.might
        if arm.realm == "land":
            return might(arm) * self._fronts.field("land", arm.move)
        wing = DECK * arm.deck * self._weights.position * PLAIN_PRICE
        escorting = (might(arm, 0.1) + wing) * self.escort * (0.6 if arm.dives else 1.0)
        if arm.realm == "air":
            return might(arm) * self.air_field(arm.move) + 0.3 * escorting * self._board.sea
        hunting = best_within(self._hunt(arm.hunts), self._board.sailing(), self._voyage)
        return np.maximum(escorting, might(arm, 0.9) * hunting)

"""What can be built where: new cadres, and steps for the blocks on the map."""

from collections import Counter
from functools import cached_property

from msgspec.structs import replace

from maproom.engine.decisions import Item, Limit, Tally
from maproom.engine.wording import listed
from maproom.games.conquest.pieces import piece_id
from maproom.games.conquest.position import Block
from maproom.games.conquest.supply import Lines, is_snlf_garrison, needs_supply
from maproom.games.conquest.theatre import Theatre


class Yard:
    """One faction's choices, as items `zone:power:kind:cv`. A CV of 0 is a new cadre."""

    def __init__(self, play: Theatre, faction: str, proxy_only: bool = False) -> None:
        self.play = play
        self.faction = faction
        self.proxy_only = proxy_only
        self.spares = {p: play.spares(p) for p, side in play.sides.items() if side == faction}
        self.items: list[Item] = []
        self.limits: list[Limit] = []
        for zone in play.atlas.land:
            if play.holds(faction, zone) and not play.disputed(zone):
                self._offer(zone)
        self._limit_to_pools()

    @cached_property
    def _supplied(self) -> set[str]:
        return Lines(self.play, self.faction).supplied()

    def _offer(self, zone: str) -> None:
        play, holder = self.play, self.play.state.holder[zone]
        force, cadres = play.force(self.faction, zone), []
        steps = Counter(replace(b, exposed=False) for b in force if self._may_grow(b, zone))
        for block, count in steps.items():
            self._add(
                zone,
                block,
                count,
                f"{block.cv}\N{NO-BREAK SPACE}to\N{NO-BREAK SPACE}{block.cv + 1}",
            )
        for kind in play.values.units:
            most = self._cadres_allowed(Block(holder, kind, 0), zone, force)
            if most > 0:
                cadres.append(self._add(zone, Block(holder, kind, 0), most, "(new)"))
        if play.areas[zone].islet == "single" and len(cadres) > 1:
            room = dict.fromkeys(cadres, 1)
            self.limits.append(Limit(f"Room on {play.name(zone)}", room, 1, shown=False))

    def _add(self, zone: str, block: Block, most: int, change: str) -> str:
        play, key = self.play, f"{zone}:{block.power}:{block.kind}:{block.cv}"
        label = f"{play.type_name(block.power, block.kind)} {change}"
        item = Item(key, label, most, block.kind, block.power, group=play.name(zone), zone=zone)
        self.items.append(item)
        return key

    @property
    def steps(self) -> list[Item]:
        """The items that raise a block, and add none."""
        return [item for item in self.items if not item.id.endswith(":0")]

    def _is_fixed(self, block: Block, zone: str) -> bool:
        """Forts, and SNLFs on islands, can be built on any friendly land."""
        return block.kind == "fortress" or is_snlf_garrison(
            self.play, block.power, block.kind, zone
        )

    def _is_fed(self, block: Block, zone: str) -> bool:
        play = self.play
        if self.proxy_only:
            return play.is_proxy(block.power) and block.kind in ("militia", "fortress")
        return not needs_supply(play, block, zone) or zone in self._supplied

    def _may_grow(self, block: Block, zone: str) -> bool:
        play = self.play
        if block.fresh or block.cv >= play.values.powers[block.power].top_cv(block.kind):
            return False
        no_yard = play.areas[zone].islet in ("single", "group") and not self._is_fixed(block, zone)
        return not no_yard and self._is_fed(block, zone)

    def _cadres_allowed(self, block: Block, zone: str, force: list[Block]) -> int:
        play, area, spare = self.play, self.play.areas[zone], self.spares[block.power][block.kind]
        if spare <= 0 or (area.islet == "single" and force):
            return 0
        if self._is_fixed(block, zone):
            taken = any(other.kind == block.kind for other in force)
            return int(not taken and self._is_fed(block, zone))
        at_home = play.is_proxy(block.power) or (area.home and area.nation == block.power)
        allowed = at_home and play.fits_ashore(block.kind, zone) and self._is_fed(block, zone)
        return spare if allowed else 0

    def _limit_to_pools(self) -> None:
        cadres: dict[tuple[str, str], Tally] = {}
        for item in self.items:
            _, power, kind, cv = item.id.split(":")
            if cv == "0":
                cadres.setdefault((power, kind), {})[item.id] = 1
        for (power, kind), weights in cadres.items():
            label = f"{self.play.type_name(power, kind)} blocks left to {self.play.name(power)}"
            self.limits.append(Limit(label, weights, self.spares[power][kind], shown=False))


def build(play: Theatre, faction: str, counts: Tally, rule: str) -> None:
    """Rivals see new blocks appear, and nothing else."""
    built, new = [], Counter[str]()
    for key, count in counts.items():
        zone, power, kind, cv = key.split(":")
        grown = Block(power, kind, int(cv) + 1, fresh=True)
        for _ in range(count):
            if grown.cv > 1:
                like = (b for b in play.here(zone) if piece_id(b) == f"{power}:{kind}:{cv}")
                play.take(zone, next(block for block in like if not block.fresh))
            else:
                new[zone] += 1
            play.put(zone, grown)
            built.append(f"{play.label(grown)} in {play.name(zone)}")
    if built:
        play.confide(faction, f"builds {listed(built)}", rule, "buy")
    if new:
        places = listed(f"{new[zone]} in {play.name(zone)}" for zone in play.areas if zone in new)
        play.announce(faction, f"places new blocks: {places}", rule, "place")

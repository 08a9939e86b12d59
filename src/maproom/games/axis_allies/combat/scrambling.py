"""What a defender may do once the attacks are declared: scramble, and send kamikaze."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from maproom.engine.decisions import Counts, Limit, Tally
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.axis_allies.combat.asking import routine, spokesman
from maproom.games.axis_allies.combat.firing import report
from maproom.games.axis_allies.combat.stating import attackers_in
from maproom.games.axis_allies.combat.withdrawal import call_off_landings
from maproom.games.axis_allies.deeds import SCRAMBLED, bound_for
from maproom.games.axis_allies.show.pieces import item_for, items_for
from maproom.games.axis_allies.war import War
from maproom.odds.axis_allies.statement import SIDES
from maproom.systems.zone_war.plans import ATTACK
from maproom.systems.zone_war.stacks import Stacks, stack_up, tally
from maproom.systems.zone_war.units import Unit


def contested_seas(war: War) -> list[str]:
    units = war.state.units_of(war.active)
    busy = (z for z, u in units if u.did and (ATTACK in u.did or (u.aboard and bound_for(u))))
    return [zone for zone in dict.fromkeys(busy) if war.is_sea(zone)]


def on_alert(war: War, base: str) -> tuple[list[Unit], int]:
    """The aircraft that could scramble from a zone, and how many of them may."""
    if not war.rules.scrambling or (war.rules.scramble_from_islands and war.atlas.lands[base]):
        return [], 0
    planes = [unit for unit in war.hostile(base, war.active) if war.kind(unit).scrambles]
    room = sum(kind.scramble_room for kind in war.bases(base, planes[0].nation)) if planes else 0
    return planes, min(room, len(planes))


def could_scramble(war: War, sea: str) -> int:
    return sum(on_alert(war, base)[1] for base in war.atlas.lands[sea])


class Scramble(Step, tag="aa.scramble"):
    base: str

    def _seas(self, war: War) -> list[str]:
        def is_threatened(sea: str) -> bool:
            coasts = set(map(bound_for, war.landing_from(sea)))
            landing = self.base in coasts or (coasts and war.rules.scramble_at_landings)
            return bool(landing or attackers_in(war, sea))

        return list(filter(is_threatened, war.atlas.waters[self.base]))

    def ask(self, war: War) -> Iterable[Prompt]:
        planes, most = on_alert(war, self.base)
        if not most or not (seat := spokesman(war, planes)) or not (seas := self._seas(war)):
            return
        stacks = stack_up(planes)
        items = [
            replace(item, id=f"{sea}/{item.id}", group=_threat(war, sea), zone=sea)
            for sea in seas
            for item in items_for(war, self.base, stacks)
        ]
        limits = [Limit("Aircraft", {item.id: 1 for item in items}, most)]
        for id, stack in stacks.items():
            to_any_sea = {f"{sea}/{id}": 1 for sea in seas}
            limits.append(Limit(war.label(stack[0].kind), to_any_sea, len(stack), shown=False))
        title = f"Scramble from {war.place(self.base)}?"
        hint = "They defend at sea, and fight nowhere else this turn. Choose none to stay."
        ask = war.ask(seat, "scramble", title, "AA-scramble", hint, self.base)
        best = sorted(planes, key=lambda plane: -war.kind(plane).defence)[:most]
        everything = {f"{seas[0]}/{id}": count for id, count in tally(stacks, best).items()}
        prompt = ask.counts(Counts(tuple(items), tuple(limits)), partial(self._send, war, stacks))
        yield prompt.routine(routine(war, "scramble", best, all=everything, none={}))

    def _send(self, war: War, stacks: Stacks, counts: Tally) -> None:
        war.end(self)
        waiting = {id: list(stack) for id, stack in stacks.items()}
        for key, count in counts.items():
            sea, id = key.split("/")
            planes, waiting[id] = waiting[id][:count], waiting[id][count:]
            aloft = [replace(plane, start=self.base, did=(SCRAMBLED,)) for plane in planes]
            war.state.move(self.base, sea, aloft)
            war.state.note(sea, [unit for unit in war.own(sea) if not unit.aboard], ATTACK)
            war.state.used.setdefault(f"fought:{sea}", 1)
            nation, path = planes[0].nation, (self.base, sea)
            text = f"{war.name(nation)} scramble {war.describe(planes)} to {war.place(sea)}."
            war.log(text, "AA-scramble", kind="move", nation=nation, zone=sea, path=path)
            if not attackers_in(war, sea):
                call_off_landings(war, sea)


def _threat(war: War, sea: str) -> str:
    return f"To {war.place(sea)}, against {war.describe(u for u in war.own(sea) if not u.aboard)}"


class Kamikaze(Step, tag="aa.kamikaze"):
    sea: str
    nation: str

    def ask(self, war: War) -> Iterable[Prompt]:
        tokens = war.state.kamikaze.get(self.nation, 0)
        ships = [unit for unit in war.own(self.sea) if war.kind(unit).surface_warship]
        if not tokens or not ships:
            return
        items = []
        for ship in ships:
            item = item_for(war, self.sea, str(ship.id), [ship])
            items.append(replace(item, most=tokens, detail="damaged" if ship.damage else ""))
        form = Counts(tuple(items), (Limit("Kamikaze", {item.id: 1 for item in items}, tokens),))
        at = war.map.nations[self.nation].kamikaze_at
        title = f"Kamikaze in {war.place(self.sea)}?"
        hint = f"Each hits on {at} or less, and stops bombardment. Choose none to keep them."
        ask = war.ask(self.nation, "kamikaze", title, "AA-kamikaze", hint, self.sea)
        strike = partial(self._strike, war, {str(ship.id): ship for ship in ships}, at)
        yield ask.counts(form, strike).routine(routine(war, "kamikaze", ships, none={}))

    def _strike(self, war: War, ships: dict[str, Unit], at: int, counts: Tally) -> None:
        war.end(self)
        for id, count in counts.items():
            war.state.kamikaze[self.nation] -= count
            war.use(f"fought:{self.sea}")
            roll = war.roll(SIDES, count, at=at, label="Kamikaze", nation=self.nation)
            what = f"send kamikaze at {war.describe([ships[id]])}"
            report(war, self.sea, self.nation, what, roll.hits, [roll], "AA-kamikaze")
            war.wound(self.sea, [ships[id]] * roll.hits, "AA-kamikaze")


def responses(war: War) -> list[Step]:
    seas = contested_seas(war)
    bases = dict.fromkeys(base for sea in seas for base in war.atlas.lands[sea])
    senders = [n for n in war.state.kamikaze if n in war.enemies(war.active) and war.seat(n)]
    return [
        *(Scramble(base) for base in bases if on_alert(war, base)[1]),
        *(Kamikaze(sea, n) for sea in seas if sea in war.state.kamikaze_zones for n in senders),
    ]

"""Benches for the atomic rules."""

from msgspec.structs import replace

from maproom.games.global_war.calendar import july
from maproom.games.global_war.going_nuclear.theatre import GlobalTheatre, installed
from maproom.games.global_war.sequence import Turn
from maproom.games.global_war.state import PRODUCTION
from maproom.systems.going_nuclear import programme
from tests.global_war.bench import Bench

STRIKE = "atomic-strike"


def nuclear(units=None, *, stages=None, stocks=None, damage=None, prepare=None, **setting):
    """Going Nuclear in July 1939. `stocks` are (uranium, heavy water); `damage` is by kind."""

    def stock_up(war):
        record = war.state.edit(programme.Programmes)
        record.stages |= stages or {}
        for nation, (uranium, water) in (stocks or {}).items():
            record.stocks[nation] = {"uranium": uranium, "heavy-water": water}
        harm(war, damage)
        if prepare:
            prepare(war)

    setting.setdefault("date", july(1939))
    return Bench(units, expansions=("going-nuclear",), prepare=stock_up, **setting)


def shop(nation, cash=50, **setting):
    return nuclear(turn=nation, phase=PRODUCTION, cash={nation: cash}, **setting)


def harm(war, damage):
    for kind, points in (damage or {}).items():
        for zone, facility in installed(war, [kind]):
            war.refit(zone, facility, replace(facility, damage=points))


def prices(bench):
    """The price of each thing that can be bought."""
    form = bench.decision.form
    return {item.id: form.limits[0].weights[item.id] for item in form.items if item.most}


def sites(bench, kind):
    return {zone: facility.damage for zone, facility in installed(bench.war, [kind])}


def stocks(bench, nation):
    theatre = GlobalTheatre(bench.war)
    return tuple(programme.stock(theatre, nation, each) for each in ("uranium", "heavy-water"))


def stage(bench, nation):
    return programme.stage_of(GlobalTheatre(bench.war), nation)


def aim_at(bench, kind):
    return next(each.id for each in bench.decision.form.options if each.id.startswith(kind))


def raid(bench, origin, to, kind, *faces):
    """An ordinary raid by all that is in `origin`, on one facility."""
    bench.move(origin, to, decision="raid").roll(*faces).end()
    if bench.decision.id == "bomb":
        bench.share(next(i.id for i in bench.decision.form.items if i.id.startswith(kind)))
    return bench


def next_turn(bench, nation):
    """On to its Production in the next round. A turn with nothing left to do ends by itself."""
    date = getattr(bench, "last_round", bench.state.date)
    while bench.state.date <= date or nation not in bench.state.active:
        steps = bench.state.steps
        steps[:] = [s for s in steps if not isinstance(s, Turn) or nation in s.nations]
        bench.go_on()
    bench.last_round = bench.state.date
    return bench.until(decision="buy")

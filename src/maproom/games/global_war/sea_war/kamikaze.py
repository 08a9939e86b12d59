"""Japan's six kamikaze."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Record, Step
from maproom.games.global_war.combat.profile import Setting
from maproom.games.global_war.combat.skirmish import Skirmish, party
from maproom.games.global_war.combat.stating import attackers_in, defenders_in, landing_seas
from maproom.games.global_war.economy.income import income_level
from maproom.games.global_war.geography import waters_off
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.movement.missions import may_give_orders
from maproom.games.global_war.sea_war.values import values
from maproom.games.global_war.state import Battle
from maproom.games.global_war.war import War
from maproom.odds.global_war.statement import Aim, Shot, Statement
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

RULE = "GW-kamikaze"
JAPAN = "japan"
SURFACE = ("ship", "transport")


class Flown(Record, tag="gw.kamikaze"):
    dates: tuple[int, ...] = ()
    """When each was used."""
    diving: int = 0
    """Those committed to the battle under way."""


def stock(war: War) -> int:
    return values(war).kamikaze.stock - len(war.state.read(Flown).dates)


def on_hand(war: War) -> int:
    """How many could fly now."""
    figures = values(war).kamikaze
    if JAPAN not in war.powers or income_level(war, "usa") < figures.us_income:
        return 0
    return min(stock(war), figures.a_round - war.state.read(Flown).dates.count(war.state.date))


def _home_waters(war: War) -> dict[str, int]:
    return waters_off(war.map, tuple(war.map.home(JAPAN)), values(war).kamikaze.range)


def prey_in(war: War, sea: str) -> list[Unit]:
    if sea not in _home_waters(war):
        return []
    return [unit for unit in war.hostile(sea, JAPAN) if war.type(unit).group in SURFACE]


def _dice(war: War, count: int) -> Shot:
    figures = values(war).kamikaze
    return Shot("kamikaze", figures.fire, count, Aim(only=SURFACE), figures.select, SURFACE)


def _hint(war: War) -> str:
    figures = values(war).kamikaze
    return (
        f"Each strikes first at {figures.fire}, and on {figures.select} or less picks its victim."
    )


def _options(war: War, seas: Iterable[str]) -> list[Option]:
    return [
        Option(
            f"{sea}:{count}", f"{count} into {war.place(sea)}", war.describe(prey), sea, "kamikaze"
        )
        for sea in seas
        if (prey := prey_in(war, sea))
        for count in range(on_hand(war), 0, -1)
    ]


def _launch(war: War, choice: str) -> None:
    """In a sea battle they are part of Japan's first strike. Otherwise they strike at once."""
    sea, number = choice.split(":")
    count, flown = int(number), war.state.edit(Flown)
    flown.dates += (war.state.date,) * count
    text = f"Japan sends {count} kamikaze into {war.place(sea)}, and has {stock(war)} left."
    if war.state.battle and war.state.battle.zone == sea:
        flown.diving = count
        war.log(text, RULE, nation=JAPAN, zone=sea)
        return
    setting = Setting(sea, JAPAN, sea=True)
    ships = party(war, setting, prey_in(war, sea), attacking=False, silent=True)
    Skirmish(setting, {}, ships, (_dice(war, count),)).fight(war, text, RULE)


@RULES.orders
def order_kamikaze(war: War, nation: str) -> Iterable[Prompt]:
    if nation == JAPAN and may_give_orders(war, nation) and on_hand(war):
        seas = _home_waters(war)
        if options := _options(war, seas):
            ask = war.ask(
                JAPAN, "send-kamikaze", f"Send kamikaze ({stock(war)} left)", RULE, _hint(war)
            )
            yield ask.choose(options, partial(_launch, war))


@RULES.battle_begins
def offer_kamikaze(war: War, battle: Battle) -> None:
    """Against the ships behind a landing on Japanese land, or in any sea battle of Japan's."""
    if not on_hand(war):
        return
    if battle.zone in war.map.seas:
        defenders = defenders_in(war, battle.zone, battle.attacker)
        if defenders and JAPAN in (battle.attacker, *(unit.nation for unit in defenders)):
            war.then(OfferKamikaze((battle.zone,)))
    elif war.owner(battle.zone) == JAPAN:
        war.then(OfferKamikaze(tuple(landing_seas(attackers_in(war, battle.zone)))))


class OfferKamikaze(Step, tag="gw.send-kamikaze"):
    seas: tuple[str, ...]

    def ask(self, war: War) -> Iterable[Prompt]:
        if options := _options(war, self.seas):
            title = f"Battle of {war.place(war.battle.zone)}. Send kamikaze? {stock(war)} are left."
            ask = war.ask(JAPAN, "kamikaze", title, RULE, _hint(war), war.battle.zone)
            prompt = ask.choose(options, partial(self._choose, war))
            yield prompt.button(Option("none", "Keep them"), partial(war.end, self))

    def _choose(self, war: War, choice: str) -> None:
        war.end(self)
        _launch(war, choice)


@RULES.statement
def kamikaze_strike_first(war: War, setting: Setting, statement: Statement) -> Statement:
    battle = war.state.battle
    if not (battle and battle.zone == setting.zone and (count := war.state.read(Flown).diving)):
        return statement
    role = "attacker" if setting.attacker == JAPAN else "defender"
    side = getattr(statement, role)
    return replace(statement, **{role: replace(side, covering=(*side.covering, _dice(war, count)))})


@RULES.battle_ends
def kamikaze_are_spent(war: War, battle: Battle, won: bool) -> None:
    if war.state.read(Flown).diving:
        war.state.edit(Flown).diving = 0

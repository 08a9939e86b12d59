"""Powers that can be used once in a game."""

from collections.abc import Callable

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.games.global_war.war import War


def is_spent(war: War, power: str) -> bool:
    return f"power:{power}" in war.state.happened


def is_in_force(war: War, power: str) -> bool:
    """Whether it was used in this turn."""
    return bool(war.used(f"power:{power}"))


def spend(war: War, nation: str, power: str, news: str) -> None:
    """A power's rule has the id GW- and its name."""
    war.first_time(f"power:{power}")
    war.use(f"power:{power}")
    war.log(news, f"GW-{power}", kind="news", nation=nation)


def power_order(
    war: War,
    nation: str,
    power: str,
    title: str,
    effect: str,
    then: Callable[[], object] | None = None,
) -> Prompt:
    def use(choice: str) -> None:
        spend(war, nation, power, f"{war.name(nation)}: {title}. {effect}")
        if then:
            then()

    option = Option("use", f"{title}, once in the game", effect)
    return war.ask(nation, power, title, f"GW-{power}", effect).choose([option], use)

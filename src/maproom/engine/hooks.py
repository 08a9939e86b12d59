"""How rule modules and expansions join a game without the game knowing of them."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, ParamSpec, Self, TypeVar

F = TypeVar("F", bound=Callable[..., Any])
P = ParamSpec("P")
T = TypeVar("T")
AnyRule = Callable[..., Any]


class Hook(list[F]):
    """The rules that apply at one point of play. Use it as a decorator to add one."""

    def __call__(self, rule: F) -> F:
        self.append(rule)
        return rule

    def run(self: "Hook[Callable[P, None]]", *args: P.args, **kwargs: P.kwargs) -> None:
        for rule in self:
            rule(*args, **kwargs)

    def first(self: "Hook[Callable[P, T]]", *args: P.args, **kwargs: P.kwargs) -> T | None:
        """The first answer that is neither None nor false."""
        for rule in self:
            if answer := rule(*args, **kwargs):
                return answer
        return None

    def gather(
        self: "Hook[Callable[P, Iterable[T]]]", *args: P.args, **kwargs: P.kwargs
    ) -> list[T]:
        """All that the rules yield."""
        return [each for rule in self for each in rule(*args, **kwargs)]


class HookSet:
    """One module's rules. A game's subclass annotates a `Hook` for each point of play."""

    def __init__(self) -> None:
        self.dropped: list[AnyRule] = []
        self.amendments: list[tuple[AnyRule, AnyRule]] = []
        for name in type(self).__annotations__:
            setattr(self, name, Hook())

    def drop(self, *rules: AnyRule) -> None:
        """Turn off other modules' rules, wherever this module is in play."""
        self.dropped += rules

    def amends(self, rule: AnyRule) -> Callable[[F], F]:
        """Decorate a change to another module's rule. It is handed that rule before its arguments.

        It keeps the rule's place in the order, and several modules may amend the same rule.
        """

        def register(amendment: F) -> F:
            self.amendments.append((rule, amendment))
            return amendment

        return register

    def suspend(self, rule: AnyRule, during: Callable[[Any], bool], instead: object = None) -> None:
        """Have another module's rule answer `instead` whenever `during` holds of the game."""
        self.amends(rule)(
            lambda usual, play, *rest: instead if during(play) else usual(play, *rest)
        )

    @classmethod
    def combine(cls, modules: Iterable[Self]) -> Self:
        parts, whole = list(modules), cls()
        dropped = [rule for part in parts for rule in part.dropped]
        amended: dict[AnyRule, AnyRule] = {}
        for rule, amendment in (each for part in parts for each in part.amendments):
            amended[rule] = partial(amendment, amended.get(rule, rule))
        for name in cls.__annotations__:
            rules = (rule for part in parts for rule in getattr(part, name) if rule not in dropped)
            getattr(whole, name).extend(amended.get(rule, rule) for rule in rules)
        return whole

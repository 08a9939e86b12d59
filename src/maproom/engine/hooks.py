"""How rule modules and expansions join a game without the game knowing of them."""

from collections.abc import Callable, Iterable
from typing import Any, ParamSpec, Self, TypeVar

F = TypeVar("F", bound=Callable[..., Any])
P = ParamSpec("P")
T = TypeVar("T")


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
        self.dropped: list[Callable[..., Any]] = []
        for name in type(self).__annotations__:
            setattr(self, name, Hook())

    def drop(self, *rules: Callable[..., Any]) -> None:
        """Turn off other modules' rules, wherever this module is in play."""
        self.dropped += rules

    @classmethod
    def combine(cls, modules: Iterable[Self]) -> Self:
        parts, whole = list(modules), cls()
        dropped = [rule for part in parts for rule in part.dropped]
        for name in cls.__annotations__:
            rules = (rule for part in parts for rule in getattr(part, name))
            getattr(whole, name).extend(rule for rule in rules if rule not in dropped)
        return whole

"""What a nation buys besides its army."""

from collections.abc import Iterator

from maproom.bots.quick.global_war.habits import Habits, Wish
from maproom.bots.quick.global_war.mind import Mind
from maproom.engine.decisions import Counts

HABITS = Habits()


@HABITS.wishes
def finish_and_mend(mind: Mind, nation: str, form: Counts) -> Iterator[Wish]:
    for item in form.items:
        if item.group in ("Under way", "Repairs"):
            yield Wish(item.id, item.most, 2)


@HABITS.wishes
def spend_what_is_left(mind: Mind, nation: str, form: Counts) -> Iterator[Wish]:
    yield Wish("upgrade-to-infantry", 2, 0.3)
    yield Wish("militia", 4, 0.2)

"""The game on one page, for a first-time player."""

from collections.abc import Iterator

from maproom.engine.scene import Section
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.values import JAPAN, SOVIETS, USA

ADVICE = {
    JAPAN: (
        "You start strongest, and the others outgrow you. China's cities give you POP and a VP "
        "each, and attacking there is no war with a rival. Leave a block in what you take. Any war "
        "cuts your production to your RES, so win the Indies or China's mines first."
    ),
    USA: (
        "Your POP is far above your IND: buy Investment cards and raise IND twice a year. One "
        "influence on the British Empire gives you its POP. Keep the Nationalists' cities "
        "fortified, and guard Manila, Singapore and India before Japan strikes."
    ),
    SOVIETS: (
        "Your VP come from Red China. Court warlords to 2 influence, or plant partisans and arm "
        "them to take weakly held provinces. Commit a command each season, since unused moves "
        "recruit. Japan wins if it takes both Vladivostok and Novosibirsk."
    ),
}
LESSONS = (
    (
        "Blocks",
        "CC-blocks",
        "A block's pips are its CV: the dice that it rolls and the hits that it can take. Rivals "
        "see only its colour until it fights.",
    ),
    (
        "Production",
        "CC-production",
        "Each year you spend the lowest of your IND and POP, and at war your RES too, on cards "
        "and on blocks. POP comes from cities; RES is the number beside an area's name.",
    ),
    (
        "Government",
        "CNC-government-1",
        "Play cards in turn. Action cards sway neutrals, which then give you their POP and RES. "
        "Investment cards raise IND, pair up as technologies, or spy.",
    ),
    (
        "Seasons",
        "CC-command",
        "To move in Spring, Summer or Fall you must have kept an Action card of that season. Its "
        "number is how many blocks may move, and its letter how early.",
    ),
    (
        "Battles",
        "CNC-combat-3",
        "Moving into an enemy starts a battle. Only 2 ground blocks a turn can attack across "
        "plains, and 1 across a marked border or a coast. Land battles last one round a turn; "
        "forts fire first and hard.",
    ),
    (
        "Peace and war",
        "CC-war",
        "A year without attacking earns a secret 0 to 2 VP. A rival's own land is closed until "
        "you declare war, at the start of your movement.",
    ),
)


def primer(play: Theatre, seat: str | None) -> Iterator[Section]:
    numbers = play.values.numbers
    goal = (
        f"Reach {numbers.economic_victory} VP by a New Year, or lead after {numbers.last_year}. VP "
        "are mostly your production and your share of China. You also win by holding two rival "
        "capitals, which are starred, or with the atomic bomb."
    )
    yield Section("The aim", goal, rule="CC-points")
    for title, rule, text in LESSONS:
        yield Section(title, text, rule=rule)
    if seat in ADVICE:
        yield Section(f"Playing {play.name(seat)}", ADVICE[seat])

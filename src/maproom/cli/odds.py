"""`maproom odds`."""

from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from maproom.cli.printing import JsonFlag, print_json

if TYPE_CHECKING:
    from maproom.odds.questions import Cheapest, Report
    from maproom.odds.results import Odds, Remnant


def odds(
    system: Annotated[str, Argument(help="global-war, axis-allies or conquest.")],
    attack: Annotated[list[str], Option(metavar="UNITS", help='As in "6 inf, 2 art + tank".')],
    defend: Annotated[list[str], Option(metavar="UNITS", help="The defenders.")],
    sea: Annotated[bool, Option("--sea", help="Fight at sea.")] = False,
    bombard: Annotated[
        list[str] | None, Option(metavar="UNITS", help="Ships that support a landing.")
    ] = None,
    conditions: Annotated[
        list[str] | None,
        Option("--with", metavar="CONDITION", help="Terrain, a fort, a technology. Repeatable."),
    ] = None,
    in_order: Annotated[bool, Option("--in-order", help="Lose units in the order typed.")] = False,
    keep_land: Annotated[bool, Option("--keep-land", help="Keep a land unit to capture.")] = False,
    retreat_after: Annotated[
        int, Option(min=0, max=50, metavar="ROUNDS", help="Retreat after so many.")
    ] = 0,
    retreat_at: Annotated[
        int, Option(min=0, max=2000, metavar="UNITS", help="Retreat with so few left.")
    ] = 0,
    second_wave: Annotated[str, Option(metavar="UNITS", help="They attack whatever is left.")] = "",
    low_luck: Annotated[
        bool, Option("--low-luck", help="Add up hit numbers; roll the rest.")
    ] = False,
    by_round: Annotated[bool, Option("--by-round", help="Show each round.")] = False,
    at_least: Annotated[
        str,
        Option(metavar="PERCENT", help="Find the cheapest part of the attack with this chance."),
    ] = "0",
    as_json: JsonFlag = False,
) -> None:
    """Work out the odds of a battle."""
    import gc
    import sys

    # Loading Numba makes many objects and no garbage; looking for it takes a tenth of the run.
    gc.disable()
    from maproom.games import calculators
    from maproom.odds.kernels.compiling import done_without_compiling

    if not done_without_compiling(calculators.load_exact_solver):
        if sys.stderr.isatty():
            print("Compiling the solver for this machine, once: about 10 s.", file=sys.stderr)
        calculators.load_exact_solver()
    gc.freeze()
    gc.enable()
    report = calculators.report(
        system,
        ", ".join(attack),
        ", ".join(defend),
        sea=sea,
        bombard=", ".join(bombard or ()),
        conditions=[
            name for names in conditions or () for name in names.split(",") if name.strip()
        ],
        in_order=in_order,
        keep_land=keep_land,
        retreat_after=retreat_after,
        retreat_at=retreat_at,
        second_wave=second_wave,
        low_luck=low_luck,
        by_round=by_round,
        at_least=_percent(at_least),
    )
    assert report.odds
    if as_json:
        from msgspec.structs import asdict

        extras = {"seconds": report.seconds, "armies": report.armies, "cheapest": report.cheapest}
        print_json(asdict(report.odds) | extras)
    else:
        _print(report, report.odds, calculators.calculator(system).system.money)


def _percent(text: str) -> float:
    try:
        if 0 <= (number := float(text.strip().removesuffix("%"))) < 100:
            return number
    except ValueError:
        pass
    raise typer.BadParameter("Give a percentage under 100, such as 80.", param_hint="--at-least")


def _print(report: "Report", odds: "Odds", money: str) -> None:
    from maproom.odds.armies import written

    armies = report.armies
    facts = {
        "Attack": written(armies.attack),
        "Bombard": written(armies.bombard),
        "Second wave": written(armies.second_wave),
        "Defend": written(armies.defend),
        "Setting": ", ".join(("at sea",) * armies.sea + armies.conditions),
    }
    for title, fact in facts.items():
        if fact:
            print(f"{title:<15}{fact}")
    captures = "" if armies.sea else f"  (captures {odds.captures:.1%})"
    print(f"\nAttacker wins  {odds.attacker_wins:6.1%}{captures}")
    print(f"Defender wins  {odds.defender_wins:6.1%}")
    print(f"Draw           {odds.draw:6.1%}  (both destroyed {odds.both_destroyed:.1%})\n")
    sides = {"Attacker": odds.attacker, "Second wave": odds.second_wave, "Defender": odds.defender}
    for title, remnant in sides.items():
        if remnant:
            print(
                f"{title} loses {remnant.cost:.1f} {money} on average, and keeps {_kept(remnant)}."
            )
    if odds.rounds:
        print("\nBy round  Attacker  Defender      Draw")
    for number, row in enumerate(odds.rounds, 1):
        print(f"{number:8}{row.attacker_wins:10.1%}{row.defender_wins:10.1%}{row.draw:10.1%}")
    if report.cheapest:
        print(f"\n{_advice(report.cheapest, money)}")
    exactness = (
        "Exact"
        if odds.method == "exact"
        else f"Sampled, standard error {odds.error * 100:.2f} points"
    )
    print(f"\n{exactness}; {report.seconds * 1000:.1f} ms.")


def _kept(remnant: "Remnant") -> str:
    kept = [f"{mean:.1f} {kind}" for kind, mean in remnant.survivors.items() if mean >= 0.05]
    return ", ".join(kept) or "nothing"


def _advice(found: "Cheapest", money: str) -> str:
    from maproom.odds.armies import written

    chance = f"{found.chance:.1%} to {found.goal}"
    if not found.force:
        return f"Even the whole attack falls short: {chance}."
    title = "Cheapest force" if found.proven else "Cheapest force found"
    return f"{title}: {written(found.force)} ({found.cost} {money}, {chance})."

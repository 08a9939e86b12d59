"""`maproom arena`: a ladder of bots."""

from typing import Annotated

from typer import Option

from maproom.cli.options import Names, Rounds, ScenarioName, Settings, With, Without, read_setup
from maproom.cli.printing import JsonFlag, print_json
from maproom.cli.running import Jobs, Results, Scheduler, running
from maproom.engine.errors import InputError


def arena(
    scenario: ScenarioName,
    bots: Annotated[
        Names, Option(metavar="BOT", help="Each meets the next. Default: strong, quick, random.")
    ] = None,
    against: Annotated[
        str | None, Option(metavar="BOT", help="Plays the other sides. Default: the rival.")
    ] = None,
    seeds: Annotated[int, Option(min=1, max=10**5, metavar="N", help="How many seeds.")] = 20,
    seed: Annotated[int, Option(min=0, max=2**53, metavar="S", help="The first seed.")] = 1,
    rotate: Annotated[
        bool, Option("--rotate", help="Play each seed on one side, and not on all.")
    ] = False,
    rounds: Rounds = None,
    add: With = None,
    drop: Without = None,
    option: Settings = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    results: Results = None,
    as_json: JsonFlag = False,
) -> None:
    """Compare bots on the same seeds and sides, and print a ladder."""
    from maproom.bots.arena.bouts import Ring
    from maproom.bots.arena.ladder import climb, games_in, plan_ladder
    from maproom.bots.arena.printing import markdown
    from maproom.bots.choices import checked_choice
    from maproom.bots.roster import bots_for
    from maproom.games.catalog import open_game

    setup = read_setup(scenario, add, drop, option)
    ring, able = Ring(open_game(setup), rounds), bots_for(setup.scenario)
    typed = [name for name in ",".join(bots or able).split(",") if name.strip()]
    names = [checked_choice(name, able) for name in typed]
    if len(names) < 2:
        raise InputError("An arena needs two bots or more, as in --bots quick,random.")
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise InputError(f"{twice} is named twice, and would only tie with itself.")
    if len(ring.sides) < 2:
        raise InputError(f"{setup.scenario} has one side only, so bots cannot be compared on it.")
    opponent = checked_choice(against, able) if against else None
    plan = plan_ladder(ring, names, range(seed, seed + seeds), opponent, rotate)
    with running(games_in(plan), jobs, scheduler, results) as (runner, _):
        rungs = climb(ring, plan, runner)
    if as_json:
        for rung in rungs:
            print_json(rung)
    else:
        print(markdown(rungs))

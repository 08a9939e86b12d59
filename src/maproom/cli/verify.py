"""`maproom verify`."""

from pathlib import Path
from typing import Annotated

import typer

from maproom.cli.printing import JsonFlag, print_json, progress


def verify(
    file: Annotated[Path, typer.Argument(help="A save file.")], as_json: JsonFlag = False
) -> None:
    """Replay a save file, and check its dice and states."""
    from maproom.store import savefile, verify

    save = savefile.read_save(file)
    with progress() as bars:
        task = bars.add_task("Replaying", total=len(save))
        verdict = verify.verify(save, lambda: bars.advance(task))
    if as_json:
        print_json(verdict)
    elif verdict.ok:
        print(f"Verified: {verdict.actions:,} actions and {verdict.dice:,} dice.")
        print(f"The seed matches the commitment {verdict.commitment}.")
        if verdict.typed:
            print(f"Real dice that were typed in, and cannot be checked: {verdict.typed:,}.")
        if verdict.edits:
            print(f"Times that the board was edited: {verdict.edits:,}. The log has each change.")
        if not verdict.replayed:
            print("It was played under another rules version: only dice and hashes were checked.")
    if verdict.fault:
        from maproom.engine.errors import InputError

        raise InputError(f"This game does not verify. {verdict.fault}")

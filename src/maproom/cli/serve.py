"""`maproom serve`."""

from typing import Annotated

import typer

from maproom.cli.backup import Database


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. Beyond loopback, a key is required.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Default: the first free one from 1936.")
    ] = None,
    database: Database = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of a proxy. Keys are required.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
) -> None:
    """Serve games, and print the address to open."""
    import threading
    import webbrowser

    from maproom.server.hosting import run

    def announce(addresses: list[str]) -> None:
        print(f"Maproom is at {addresses[0]}", flush=True)
        for address in addresses[1:]:
            print(f"From other machines: {address}", flush=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=addresses[:1], daemon=True).start()

    run(host, port, database, announce, public_url)

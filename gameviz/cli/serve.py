"""`gameviz serve`."""

import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from gameviz.engine.errors import ReplayError
from gameviz.live.workspace import Workspace
from gameviz.record.formats.files import load


def command(
    file: Annotated[Path | None, typer.Argument(help="A replay to open at once.")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 5006,
    host: Annotated[str, typer.Option(help="0.0.0.0 lets your network in.")] = "127.0.0.1",
    workspace: Annotated[Path | None, typer.Option(help="Where your work is kept.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the dashboard in a browser.")] = True,
    visitors: Annotated[
        bool, typer.Option("--visitors", help="Ask for the owner's link on this computer too.")
    ] = False,
    public_url: Annotated[
        str | None, typer.Option(help="The address of a reverse proxy. It implies --visitors.")
    ] = None,
) -> None:
    """Open the dashboard."""
    if file is not None:
        try:
            load(file)
        except ReplayError as error:
            if error.replay is None:
                raise
            typer.echo(f"{error}\nIt opens as far as it is good.", err=True)

    from gameviz.hosts.addresses import checked_public_url
    from gameviz.hosts.server import LOCAL, serve
    from gameviz.ui.site import Site

    site = Site(Workspace(workspace), file, visitors or host not in LOCAL or bool(public_url))
    if public_url:
        site.address = checked_public_url(public_url)

    def ready(address: str) -> None:
        typer.echo(f"gameviz is running at {address}")
        if site.visitors:
            typer.echo(
                f"That link is the owner's: keep it to yourself. Visitors use {site.address}"
            )
        typer.echo(f"Your work is kept in {site.owner.workspace.folder}. Ctrl+C stops.")
        if browser:
            webbrowser.open(address)

    serve(site, host, port, ready)

"""`gameviz components`"""

import os
from pathlib import Path
from typing import Annotated

import typer

from gameviz.engine.errors import GamevizError
from gameviz.engine.registry import find_game
from gameviz.record.components.files import components_text, read_components
from gameviz.record.disk import as_path, read_file, write_file


def command(
    game: Annotated[str, typer.Argument(help="The game's id.")],
    out: Annotated[
        Path | None, typer.Option("--out", "-o", help="Where to write it. Default: print it.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Write over an edited file.")] = False,
    check: Annotated[
        Path | None, typer.Option(help="Check this edited file, and write nothing.")
    ] = None,
) -> None:
    """Write a game's cards and numbers as a commented file, to put in those of your own box."""
    found = find_game(game)
    if check is not None:
        values = found.values.changed(read_components(found, check))
        left = "Some stand-ins are left." if values.is_stand_in() else "No stand-ins are left."
        typer.echo(f"{check} makes a playable game of {found.title}. {left}")
        return
    text = components_text(found)
    if out is None:
        typer.echo(text, nl=False)
        return
    if not force and os.path.isfile(as_path(out)) and read_file(out) not in (b"", text.encode()):
        raise GamevizError(
            f"{out} exists and may hold your own values. Choose another name, or add --force."
        )
    write_file(out, text.encode())
    typer.echo(f"Wrote the components of {found.title} to {out}.")

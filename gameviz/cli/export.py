"""`gameviz export`: a game as a page, a picture or a move list."""

from pathlib import Path
from typing import Annotated

import typer

from gameviz.cli._files import SEAT_HELP, Encoding, check_output, node_in, opened, seat_in

MOVE_HELP = "The picture shows this move, the page opens at it, and the other formats end with it."


def command(
    file: Annotated[Path, typer.Argument(help="A replay or a move list.")],
    out: Annotated[Path, typer.Option("--out", "-o", help=".html .svg .csv .xlsx .txt .jsonl")],
    seat: Annotated[str | None, typer.Option(help=SEAT_HELP)] = None,
    move: Annotated[int | None, typer.Option(help=MOVE_HELP)] = None,
    notes: Annotated[
        bool, typer.Option("--notes", help="With --seat: keep the title and the notes.")
    ] = False,
    branches: Annotated[
        bool, typer.Option("--branches", help="With --seat: keep the branches.")
    ] = False,
    encoding: Encoding = None,
) -> None:
    """Write a game in the format that the ending of OUT names."""
    from gameviz.ui.export import export

    replay = opened(file, encoding)
    check_output(out, file)
    node = None if move is None else node_in(replay, move)
    export(replay, out, seat_in(replay, seat), node, notes=notes, branches=branches)
    print(f"Wrote {out}")

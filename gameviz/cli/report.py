"""`gameviz report`: a game on one page."""

from pathlib import Path
from typing import Annotated

import typer

from gameviz.cli._files import SEAT_HELP, Encoding, check_output, opened, seat_in


def command(
    file: Annotated[Path, typer.Argument(help="A replay or a move list.")],
    out: Annotated[Path, typer.Option("--out", "-o", help=".html to print, .png to send, or .svg")],
    seat: Annotated[str | None, typer.Option(help=SEAT_HELP)] = None,
    review: Annotated[
        bool, typer.Option("--review", help="Review the game first, to show its worst mistakes.")
    ] = False,
    encoding: Encoding = None,
) -> None:
    """Write a one-page report: the result, the board, the points and the turning points."""
    from gameviz import analysis
    from gameviz.analysis.report import check_ending, report, scored_report
    from gameviz.record.scored import result_beside

    check_ending(out.suffix)
    replay = opened(file, encoding)
    check_output(out, file)
    viewpoint = seat_in(replay, seat)
    # A result rests on everybody's secrets, so a seat's report is of the position.
    if viewpoint is None and result_beside(file, replay):
        scored_report(replay.root).save(out)
    else:
        found = analysis.review(replay, viewpoint) if review else None
        report(replay, viewpoint, review=found).save(out)
    print(f"Wrote {out}")

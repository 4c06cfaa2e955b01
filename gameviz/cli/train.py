"""`gameviz train`."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from gameviz.engine.errors import GamevizError


def command(
    game: Annotated[str, Argument(help="The game's id.")],
    out: Annotated[Path, Option("--out", "-o", help="Where to save the weights.")] = Path(
        "evaluator.npz"
    ),
    seed: Annotated[int, Option(help="The same seed gives the same weights.")] = 1,
    effort: Annotated[float, Option(help="Multiplies the games played, and the time.")] = 1,
    work: Annotated[
        Path | None, Option(help="The folder for the rounds done so far; by default beside --out.")
    ] = None,
    jobs: Annotated[int | None, Option(help="Processes to use; by default all cores.")] = None,
    dask: Annotated[
        str | None, Option(help="Play the games on the Dask scheduler at this address.")
    ] = None,
) -> None:
    """Train a game's evaluator. If interrupted, the same command goes on where it stopped."""
    from gameviz.analysis import pool
    from gameviz.analysis.evaluator.training import train

    if jobs is not None and jobs < 1:
        raise GamevizError(f"jobs must be a whole number from 1 up, not {jobs}.")
    with ExitStack() as stack:
        if dask is not None:
            executor = stack.enter_context(pool.on_dask(dask))
        elif jobs is None:
            executor = pool.shared()
        else:
            executor = pool.InProcess() if jobs == 1 else stack.enter_context(pool.private(jobs))
        train(game, out, seed=seed, effort=effort, work=work, executor=executor)
    typer.echo(f"Saved {out}. A game uses the evaluator.npz that lies beside its components.toml.")

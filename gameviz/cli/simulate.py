"""`gameviz simulate`."""

import json
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from gameviz.engine.errors import GamevizError


def command(
    game: Annotated[str, Argument(help="The game's id.")],
    players: Annotated[int | None, Option(help="How many seats.")] = None,
    bots: Annotated[str, Option(help="A bot for each seat, as a,b,… or one for all.")] = "steady",
    games: Annotated[int, Option(help="How many games.")] = 100,
    seed: Annotated[int | None, Option(help="The same seed gives the same games.")] = None,
    jobs: Annotated[int | None, Option(help="Processes to use; by default all cores.")] = None,
    option: Annotated[list[str] | None, Option(help="A game option, as name=value.")] = None,
    components: Annotated[Path | None, Option(help="Your own component file.")] = None,
    out: Annotated[Path | None, Option(help="Save each game in this folder.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print the totals as JSON.")] = False,
) -> None:
    """Let bots play many games, and count the wins."""
    from gameviz.analysis.bots.batch import Batch
    from gameviz.analysis.estimates import share

    seated = [name.strip() for name in bots.split(",")]
    batch = Batch.of(game, seated, players, _options(option or []), components, seed)
    seats = range(len(batch.bots))
    wins, scores, moves, no_winner = [0.0 for _ in seats], [0 for _ in seats], 0, 0
    for result in batch.results(games, jobs=jobs, out=out):
        moves += result.moves
        no_winner += not result.winners
        for seat, won in enumerate(result.wins()):
            wins[seat] += won
            scores[seat] += result.scores[seat]
    if as_json:
        totals = {"games": games, "moves": moves, "wins": wins, "no_winner": no_winner}
        means = {"mean_scores": [points / games for points in scores]}
        about = {"game": batch.kind.id, "bots": batch.bots, "seed": batch.seed}
        typer.echo(json.dumps(about | totals | means))
        return
    typer.echo(f"{batch.kind.title}. Games: {games}; moves: {moves}; seed: {batch.seed}")
    typer.echo(f"{'Seat':6}{'Bot':10}{'Wins':>8}  {'Share (95% interval)':22}Mean score")
    for seat in seats:
        rate, mean = share(wins[seat], games).as_chance(), scores[seat] / games
        typer.echo(f"{seat:<6}{batch.bots[seat]!s:10}{wins[seat]:8.1f}  {rate:22}{mean:10.1f}")
    if no_winner:
        typer.echo(f"Games that nobody won: {no_winner}")
    if out is not None:
        typer.echo(f"The games are saved in {out}.")


def _options(given: list[str]) -> dict[str, str]:
    for text in given:
        if "=" not in text:
            raise GamevizError(f"Write an option as name=value, not {text!r}.")
    return {name.strip(): value for name, _, value in (text.partition("=") for text in given)}

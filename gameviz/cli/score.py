"""`gameviz score`: the scoring breakdown."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from gameviz.cli._files import SEAT_HELP, Encoding, node_in, opened, seat_in, shown
from gameviz.engine.seats import Viewpoint
from gameviz.record import scoring
from gameviz.record.node import Node


def command(
    file: Annotated[Path, typer.Argument(help="A replay or a move list.")],
    move: Annotated[int | None, typer.Option(help="After this move, not at the end.")] = None,
    seat: Annotated[str | None, typer.Option(help=SEAT_HELP)] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
    encoding: Encoding = None,
) -> None:
    """Show each player's points by category: banked, and if the game were scored now."""
    replay = opened(file, encoding)
    report = _report(node := node_in(replay, move), viewpoint := seat_in(replay, seat))
    if as_json:
        print(json.dumps(report, indent=2))
    else:
        _print(node, viewpoint, report["seats"])


def _report(node: Node, viewpoint: Viewpoint) -> dict[str, Any]:
    replay, parts = node.replay, scoring.breakdown(node, viewpoint)
    seats = []
    for seat, player in enumerate(replay.players):
        banked, if_scored = (_by_category(node, points, seat) for points in parts)
        total = scoring.add(*banked.values(), *if_scored.values())
        seats.append(
            {
                "seat": seat,
                "player": player,
                "banked": banked,
                "if_scored_now": if_scored,
                "total": total,
            }
        )
    return {
        "game": replay.game.id,
        "move": node.number,
        "players": replay.players,
        "score": node.score,
        "winners": node.winners,
        "seats": seats,
    }


def _by_category(node: Node, points: scoring.Points, seat: int) -> dict[str, int | None]:
    """The categories in which anybody has points, in the game's order."""
    used = dict.fromkeys(category for _, category in points)
    ordered = dict.fromkeys([*node.replay.game.categories, *used])
    return {category: points.get((seat, category), 0) for category in ordered if category in used}


def _print(node: Node, viewpoint: Viewpoint, seats: list[dict[str, Any]]) -> None:
    from rich.box import SIMPLE_HEAD
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    replay, game = node.replay, node.replay.game
    table = Table(game.score_unit, box=SIMPLE_HEAD)
    for name in replay.players:
        table.add_column(Text(shown(name)), justify="right", overflow="fold")

    def row(label: str, amounts: list[int | None], style: str = "") -> None:
        table.add_row(Text(label), *("?" if n is None else str(n) for n in amounts), style=style)

    for key, heading in ("banked", "Banked"), ("if_scored_now", "If scored now"):
        if key == "banked" or node.actor is not None:
            row(heading, [scoring.add(*seat[key].values()) for seat in seats], "bold")
            for category in seats[0][key]:
                row(f"  {game.category_label(category)}", [seat[key][category] for seat in seats])
    row("Total", [seat["total"] for seat in seats], "bold")
    print(f"{game.title} after move {node.number} of {len(replay)}")
    Console().print(table)
    projection = "" if node.actor is None else f"If scored now: {game.projection}"
    for line in node.prompt(viewpoint), projection, game.stand_in_notice(replay.setup):
        if line:
            print(shown(line))

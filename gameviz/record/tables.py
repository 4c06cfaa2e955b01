"""The DataFrames that users get. pandas is imported only when one is asked for."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from gameviz.engine.seats import Viewpoint
from gameviz.engine.words import plain
from gameviz.record import scoring
from gameviz.record.event_columns import cells_of, columns_of
from gameviz.record.holdings import amounts

if TYPE_CHECKING:
    import pandas as pd

    from gameviz.record.node import Node
    from gameviz.record.replay import Replay

MOVES = {
    "number": "int64", "round": "str", "seat": "object", "player": "str",
    "move": "str", "words": "str", "by": "str", "note": "str",
}  # fmt: skip
LEDGER = {
    "number": "int64", "round": "str", "seat": "int64", "player": "str",
    "category": "str", "points": "Int64", "rule": "str", "why": "str",
}  # fmt: skip
EVENTS = {
    "number": "int64", "round": "int64", "seat": "Int64", "player": "string",
    "kind": "str", "rule": "str",
}  # fmt: skip
HOLDINGS = {
    "number": "int64", "round": "int64", "seat": "int64", "player": "str",
    "good": "str", "amount": "Int64",
}  # fmt: skip


def frame(rows: Iterable[Sequence[Any]], columns: Mapping[str, str]) -> pd.DataFrame:
    """A table with these column types, even when it has no rows."""
    import pandas as pd

    return pd.DataFrame(list(rows), columns=list(columns), dtype=object).astype(dict(columns))


def moves(replay: Replay, seat: Viewpoint) -> pd.DataFrame:
    """A seat's table has no notes, since a note may tell a secret."""
    seat = replay.viewpoint(seat)
    names = replay.players
    with_notes = seat is None or not replay.game.has_secrets
    rows = (
        (
            node.number,
            before.period,
            node.seat,
            names[node.seat] if isinstance(node.seat, int) else "",
            str(node.move_as(seat)),
            plain(node.headline(seat), names),
            node.by or "",
            node.note if with_notes else "",
        )
        for before, node in zip(replay.main_line, replay.main_line[1:], strict=False)
    )
    return frame(rows, MOVES)


def ledger(replay: Replay, seat: Viewpoint) -> pd.DataFrame:
    rows = (
        (
            node.number,
            (node.parent or node).period,
            fact.award.seat,
            replay.players[fact.award.seat],
            fact.award.category,
            fact.award.points,
            fact.rule,
            node.tell([fact], seat)[0].text,
        )
        for node, fact in scoring.awards(replay.end, seat)
        if fact.award
    )
    return frame(rows, LEDGER)


def events(replay: Replay, seat: Viewpoint) -> pd.DataFrame:
    """Every game of a title has the same columns, whatever has happened in it."""
    seat, fields, rows = replay.viewpoint(seat), columns_of(replay.game), []
    for node in replay.main_line:
        round_ = (node.parent or node).stage.round
        for fact in node.facts(seat):
            cells = cells_of(fact.event)
            who = cells.get("seat", fact.award and fact.award.seat)
            player = None if who is None else replay.players[who]
            kind = type(fact.event).__name__
            rows.append(
                (node.number, round_, who, player, kind, fact.rule, *map(cells.get, fields))
            )
    return frame(rows, EVENTS | fields)


def holdings(replay: Replay, seat: Viewpoint) -> pd.DataFrame:
    seat = replay.viewpoint(seat)
    rows = (
        (node.number, node.stage.round, who, replay.players[who], good, amount)
        for node in replay.main_line
        for who, good, amount in amounts(replay.game, node.view(seat))
    )
    return frame(rows, HOLDINGS)


def scores(node: Node, seat: Viewpoint) -> pd.DataFrame:
    points: dict[tuple[int, bool, str, str], int | None] = {}
    earlier = [fact for _, fact in scoring.awards(node, seat)]
    for banked, facts in (True, earlier), (False, scoring.if_scored_now(node, seat)):
        for fact in facts:
            if (award := fact.award) is not None:
                key = award.seat, banked, award.category, fact.rule
                points[key] = scoring.add(points.get(key, 0), award.points)
    rows = [(who, what, n, banked, rule) for (who, banked, what, rule), n in points.items()]
    columns = {"seat": "int64", "category": "str", "points": "Int64", "banked": "bool"}
    return frame(sorted(rows, key=lambda row: row[0]), columns | {"rule": "str"})

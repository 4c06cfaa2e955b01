"""Keeping reviews with their game, in `Replay.review`: one for each viewpoint.

Only moves and numbers are kept. The reasons in words are derived again when they are shown.
"""

from __future__ import annotations

import hashlib
import json
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from gameviz.analysis.arguments import knower_of
from gameviz.analysis.estimates import Estimate
from gameviz.analysis.reasons import Reason
from gameviz.analysis.review.findings import Chances, Mistake, Review, Stroke
from gameviz.analysis.review.grades import GradedTurn
from gameviz.engine import flow
from gameviz.engine.errors import GamevizError
from gameviz.engine.moves import Move
from gameviz.engine.notation import read_move
from gameviz.engine.seats import Viewpoint
from gameviz.record.node import Node
from gameviz.record.replay import Replay

FORMAT = 1

Number = Annotated[int, Meta(ge=0)]
Interval = tuple[float, float, float]


class SavedMistake(Struct):
    number: Annotated[int, Meta(ge=1)]
    turn: Annotated[list[str], Meta(min_length=1, max_length=20)]
    lead: Interval
    win: Interval
    reasons: list[tuple[str, Interval, str]]
    playouts: Number
    chance: float


class SavedReview(Struct):
    """`line` is a digest of the game that was reviewed, and moves are given by their numbers."""

    format: int
    line: str
    bot: str
    playouts: Number
    decisions: Number
    judged: Number
    notice: str
    chances: list[tuple[Number, list[float | Interval]]]
    turns: list[tuple[Number, float]]
    mistakes: list[SavedMistake]
    luck: list[tuple[Number, Number, Number, Interval, Interval, Number]]
    luck_totals: list[float]


def save_review(review: Review) -> None:
    """Put a finished review of the main line into its replay, in place of that viewpoint's last."""
    replay = review.end.replay
    replay.review = with_review(review)


def with_review(review: Review) -> dict[str, Any]:
    """What `Replay.review` becomes with this review in it. Raises GamevizError."""
    replay = review.end.replay
    if not review.finished:
        raise GamevizError("This review is not finished, so it cannot be saved.")
    if review.end is not replay.end:
        raise GamevizError("Only a review of the whole main line can be saved with the game.")
    saved = SavedReview(
        FORMAT, _digest(replay), review.bot, review.playouts, review.decisions, review.judged,
        review.notice,
        [(p.node.number, [_short(w) if w.spread else round(w.mean, 3) for w in p.wins])
         for p in review.chances],
        [(turn.node.number, turn.loss) for turn in review.turns],
        [SavedMistake(
            m.node.number, [str(move) for move in m.turn], _short(m.lead), _short(m.win),
            [(r.label, _short(r.change), r.rule) for r in m.reasons], m.playouts, m.chance,
        ) for m in review.mistakes],
        [(s.before.number, s.node.number, s.seat, _short(s.lead), _short(s.win), s.playouts)
         for s in review.luck],
        list(review.luck_totals),
    )  # fmt: skip
    return {**(replay.review or {}), _key(review.seat): json.loads(msgspec.json.encode(saved))}


def saved_review(replay: Replay, seat: Viewpoint = None) -> Review | None:
    """The review that was saved for this viewpoint. None also if it no longer fits the game."""
    knower = knower_of(replay, seat)
    try:
        saved = msgspec.convert((replay.review or {}).get(_key(knower)), SavedReview)
        if saved.format == FORMAT and saved.line == _digest(replay):
            return _restored(replay, knower, saved)
    except (msgspec.ValidationError, GamevizError, LookupError):
        pass
    return None


def _restored(replay: Replay, knower: Viewpoint, saved: SavedReview) -> Review:
    line, seats = replay.main_line, range(len(replay.players))

    def mover(number: int) -> int:
        seat = line[number].seat
        if not isinstance(seat, int) or (replay.game.has_secrets and knower not in (None, seat)):
            raise LookupError(number)
        return seat

    def chance(win: float | Interval) -> Estimate:
        found = Estimate(*win) if isinstance(win, tuple) else Estimate(win, win, win)
        if not 0 <= found.mean <= 1:
            raise LookupError(win)
        return found

    mistakes = []
    for m in saved.mistakes:
        seat = mover(m.number)
        better, *rest = _read_turn(line[m.number - 1], seat, m.turn)
        why = [Reason(a, Estimate(*b), rule) for a, b, rule in m.reasons if rule in replay.rules]
        numbers = Estimate(*m.lead), Estimate(*m.win), why, m.playouts, m.chance
        mistakes.append(Mistake(line[m.number], seat, better, *numbers, tuple(rest)))
    return Review(
        replay.end, knower, saved.bot, saved.playouts, saved.decisions, saved.judged,
        [Chances(line[n], [chance(wins[seat]) for seat in seats]) for n, wins in saved.chances],
        mistakes,
        [Stroke(line[a], line[b], seats[seat], Estimate(*lead), Estimate(*win), playouts)
         for a, b, seat, lead, win, playouts in saved.luck],
        [GradedTurn(line[number], mover(number), loss) for number, loss in saved.turns],
        [saved.luck_totals[seat] for seat in seats],
        saved.notice,
        finished=True,
    )  # fmt: skip


def _read_turn(node: Node, seat: int, texts: list[str]) -> list[Move]:
    replay, state, moves = node.replay, node.view(seat).copy(), []
    for text in texts:
        if flow.actor(state) != seat:
            raise LookupError(text)
        moves.append(read_move(replay.game, replay.setup, state, text, replay.players))
        flow.apply(replay.game, state, moves[-1])
    return moves


def _key(seat: Viewpoint) -> str:
    return "all" if seat is None else str(seat)


def _short(estimate: Estimate) -> Interval:
    return round(estimate.mean, 4), round(estimate.low, 4), round(estimate.high, 4)


def _digest(replay: Replay) -> str:
    setup, moves = replay.setup, [str(node.move) for node in replay.main_line]
    table = dict(setup.options), setup.values.changes, setup.rules_version, replay.start_position
    text = json.dumps([table, moves], default=str, sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]

"""From typed text to a legal move, or to the reason why not."""

from __future__ import annotations

from collections.abc import Sequence
from difflib import get_close_matches
from typing import TypeVar

from gameviz.engine import flow
from gameviz.engine.errors import IllegalMove
from gameviz.engine.game import Game, Setup
from gameviz.engine.moves import Correction, Move, split_move, whole_number
from gameviz.engine.rulebook import mark_up, spans_text
from gameviz.engine.state import State
from gameviz.engine.steps import Refusal
from gameviz.engine.words import listed, plain

S = TypeVar("S", bound=State)

# Enough of a long text to recognise it by.
QUOTED = 80


def read_move(game: Game[S], setup: Setup, state: S, text: str, names: Sequence[str]) -> Move:
    """The legal move that `text` spells. Raises IllegalMove."""
    words = split_move(text)
    step = flow.step_at_hand(state)
    move: Move | None
    if step is None:
        raise IllegalMove(_quoted(text), "The game is over.", game.end_rule)
    if words[:1] == (Correction.verb,):
        move = _read_correction(game, setup, words)
        refusal = _refuse_correction(game, state, move)
    else:
        move = step.read(state, words) if words else None
        if move is None and words in (("pass",), ("decline",)):
            move = step.read(state, ("skip",))
        if move is None:
            reason = f"That is no move here. {plain(game.words.prompt(state), names)}"
            nearest = nearest_moves(state, text)
            raise IllegalMove(_quoted(text), reason, step.rule, suggestions=nearest)
        refusal = step.refusal(state, move)
    if refusal is not None:
        reason = plain(reason_of(refusal, setup), names)
        raise IllegalMove(_quoted(text), reason, refusal.rule, refusal.rests_on)
    assert move is not None
    return move


def reason_of(refusal: Refusal, setup: Setup) -> str:
    """A refusal's reason with the numbers of this game."""
    return spans_text(mark_up(refusal.reason, setup.values))


def nearest_moves(state: State, text: str, most: int = 3) -> list[str]:
    """The legal moves that are spelled most like `text`."""
    step = flow.step_at_hand(state)
    legal = {" ".join(move.words): str(move) for move in step.legal(state)} if step else {}
    typed = " ".join(split_move(text[:QUOTED]))
    return [legal[match] for match in get_close_matches(typed, legal, most, cutoff=0.5)]


def _quoted(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= QUOTED else text[:QUOTED] + "…"


def _read_correction(game: Game[S], setup: Setup, words: tuple[str, ...]) -> Correction | None:
    if len(words) != 4 or words[2] not in ("points", *game.goods):
        return None
    seat, amount = whole_number(words[1]), whole_number(words[3])
    if seat is None or not 0 <= seat < setup.players or not amount:
        return None
    return Correction(seat, words[2], amount)


def _refuse_correction(game: Game[S], state: S, move: Correction | None) -> Refusal | None:
    if move is None:
        goods = listed(("points", *game.goods), "or")
        how = f"Write a correction as “correct 1 points -2”: a seat from 0, then {goods}"
        return Refusal("T1", f"{how}, then the change.")
    return flow.correct(game, state.copy(), move)

"""Moving a state along its agenda."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, TypeVar

from gameviz.engine.events import Corrected, Fact
from gameviz.engine.game import Game
from gameviz.engine.moves import Correction, Move
from gameviz.engine.seats import CHANCE, Actor, Viewpoint
from gameviz.engine.state import State
from gameviz.engine.steps import Choice, Decision, Refusal

S = TypeVar("S", bound=State)


def advance(state: State) -> None:
    """Run steps until one waits for a move, or the game is over."""
    agenda = state.agenda
    while agenda and not agenda[-1].waits(state):
        agenda.pop().run(state)
        agenda = state.agenda


def step_at_hand(state: State) -> Choice[Any, Any] | None:
    """The step that waits. None once the game is over, and in the middle of a scene."""
    step = state.next_step
    return step if isinstance(step, Choice) else None


def actor(state: State) -> Actor | None:
    step = state.next_step
    if isinstance(step, Decision):
        return step.seat
    return CHANCE if isinstance(step, Choice) else None


def forced_move(state: State) -> Move | None:
    """The only answer to a follow-up that keeps no secret."""
    step = step_at_hand(state)
    if not isinstance(step, Decision) or step.main or step.secret:
        return None
    legal = (move for move in step.candidates(state) if step.refusal(state, move) is None)
    first: Move | None = next(legal, None)
    return first if next(legal, None) is None else None


def apply(game: Game[S], state: S, move: Move) -> None:
    """Play a move that is known to be legal, and all that follows by itself."""
    _resolve(game, state, move)
    advance(state)


def _resolve(game: Game[S], state: S, move: Move) -> None:
    if isinstance(move, Correction):
        correct(game, state, move)
    else:
        step: Any = state.agenda.pop()
        step.resolve(state, move)


def correct(game: Game[S], state: S, move: Correction) -> Refusal | None:
    """Make a correction (T1). One of goods is in the ledger too, with no points."""
    seat, good, amount = move.seat, move.good, move.amount
    points = amount if good == "points" else 0
    state.award("T1", seat, points, "correction", Corrected, seat, good, amount)
    return None if good == "points" else game.correct(state, seat, good, amount)


def facts_of(game: Game[S], before: S, move: Move) -> list[Fact]:
    """All that a move does, unfiltered."""
    state = before.copy()
    facts = state.log = []
    apply(game, state, move)
    return facts


def scenes_of(game: Game[S], before: S, move: Move) -> Iterator[tuple[str, S, list[Fact]]]:
    """The titled scenes of a move, each with its state and the facts since the one before."""
    state = before.copy()
    state.log = []
    _resolve(game, state, move)
    while state.agenda and not state.agenda[-1].waits(state):
        step = state.agenda.pop()
        title = step.scene(state)
        step.run(state)
        if title is not None:
            yield title, state.copy(), state.log
            state.log = []


def view_of(game: Game[S], state: S, seat: Viewpoint) -> S:
    """The one place where secrets are filtered out of a state. Do not change the result."""
    return state if seat is None else game.view(state, seat)


def masked(state: State, move: Move, seat: Viewpoint) -> Move:
    """A move of the step at hand, as `seat` sees it."""
    step = step_at_hand(state)
    if seat is None or step is None or isinstance(move, Correction):
        return move
    shown: Move = step.mask(state, move, seat)
    return shown


def scored_now(game: Game[S], view: S) -> list[Fact]:
    """The awards that the game's own scoring steps would make if it ended here."""
    return [fact for fact in facts_if_scored(game, view) if fact.award is not None]


def facts_if_scored(game: Game[S], view: S) -> list[Fact]:
    """All that those steps would tell, unfiltered."""
    facts: list[Fact] = []
    _wound_up(game, view, facts)
    return facts


def winners_if_scored(game: Game[S], view: S) -> tuple[int, ...]:
    """Who would win if the game ended here, with its own tie-breaks."""
    return game.winners(_wound_up(game, view, []))


def _wound_up(game: Game[S], view: S, facts: list[Fact]) -> S:
    if not view.agenda:
        return view
    state = view.copy()
    state.log = facts
    game.wind_up(state)
    advance(state)
    while state.agenda:
        step = state.agenda.pop()
        if isinstance(step, Decision):
            step.resolve(state, step.default(state))
        advance(state)
    return state

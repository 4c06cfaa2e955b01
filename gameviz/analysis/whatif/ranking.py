"""A ranking orders the legal moves of a decision by how well each does in playouts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from copy import copy
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from gameviz.analysis import pool
from gameviz.analysis.arguments import node_of
from gameviz.analysis.bots.policies import deciding_seat
from gameviz.analysis.estimates import Estimate, average, differences, share
from gameviz.analysis.playouts import (
    PAUSE,
    Outcome,
    Playouts,
    Progress,
    best_first,
    chunks,
    playout_bot,
    worths,
)
from gameviz.analysis.reasons import Reason, by_category, reasons
from gameviz.engine.display import Shown
from gameviz.engine.errors import GamevizError
from gameviz.engine.moves import Move
from gameviz.engine.seats import Viewpoint
from gameviz.engine.words import count, listed, plain
from gameviz.record import scoring, tables
from gameviz.record.node import Node
from gameviz.record.replay import Replay

if TYPE_CHECKING:
    import pandas as pd

FEWEST_PLAYOUTS = 4
FINALISTS = 5
# With so many playouts behind them, so many options stay in the race.
FIELD = {4: 24, 8: 14, 16: 10, 32: 7}
# The bot's own choices are not dropped on the strength of fewer playouts than this.
BENEFIT_OF_DOUBT = 32
PLAYOUTS_PER_TASK = 12


@dataclass(frozen=True, eq=False)
class RankedMove:
    """A move with the final score, lead and chance to win that its playouts gave.

    `lead` is over the best rival. `close` says that the playouts cannot tell it from the best move.
    """

    move: Move
    score: Estimate
    lead: Estimate
    win: Estimate
    close: bool
    outcomes: Sequence[Outcome]

    @property
    def playouts(self) -> int:
        return len(self.outcomes)


@dataclass(frozen=True)
class Ranking(Shown):
    """The options of `seat` at `node`, best first, with 95% intervals.

    Options that fell behind early have fewer playouts, and come after those that stayed.
    """

    node: Node
    seat: int
    knower: Viewpoint
    bot: str
    options: Sequence[RankedMove]
    # How many moves are in the race; an early ranking has not tried them all.
    legal: int

    @property
    def best(self) -> RankedMove:
        return self.options[0]

    @property
    def contenders(self) -> list[RankedMove]:
        """The best option, and the finalists that the playouts cannot tell from it."""
        return [o for o in self.options if o.close and o.playouts == self.best.playouts]

    @property
    def too_close(self) -> bool:
        return len(self.contenders) > 1

    def option(self, move: Move | str) -> RankedMove:
        wanted = self.node.read(move)
        for option in self.options:
            if option.move == wanted:
                return option
        raise GamevizError(f"“{wanted}” is not among the ranked moves.")

    def label(self, option: RankedMove) -> str:
        replay = self.node.replay
        return plain(
            replay.game.words.label(self.node.view(self.knower), option.move), replay.players
        )

    def gain(self, option: RankedMove, other: RankedMove) -> Estimate:
        """What `option` brings over `other` in lead. Far sharper than their own two intervals."""
        these, those = ([o.lead(self.seat) for o in side.outcomes] for side in (option, other))
        return average(differences(these, those))

    def categories(self, option: RankedMove) -> dict[str, float]:
        """The seat's expected final points by category."""
        banked = {
            what: n for (who, what), n in scoring.banked(self.node).items() if who == self.seat
        }
        return {
            what: (banked.get(what) or 0) + average(by_category(option.outcomes, what)).mean
            for what in {**self.node.replay.game.categories, **banked}
        }

    def reasons(self, option: RankedMove, other: RankedMove) -> list[Reason]:
        """The categories in which `option` differs from `other`, the largest first."""
        return reasons(self.node.replay.game, self.seat, option.outcomes, other.outcomes)

    @property
    def method(self) -> str:
        knower = self.knower
        who = self.node.replay.players[knower] if isinstance(knower, int) else "a spectator"
        return (
            f"Estimated from {self.best.playouts} playouts by the {self.bot} bot, from what "
            f"{who} knew, with the same luck for each move."
        )

    @property
    def verdict(self) -> str:
        moves = [f"“{option.move}”" for option in self.contenders]
        if self.too_close:
            more = [count(len(moves) - FINALISTS, "other")] if moves[FINALISTS:] else []
            return f"{listed(moves[:FINALISTS] + more)} are too close to call."
        return f"{moves[0]} {'comes out best' if self.options[1:] else 'is the only move'}."

    def frame(self) -> pd.DataFrame:
        """A row per option: the estimates, then the expected final points by category."""
        estimates = [
            name + end for name in ("score", "lead", "win") for end in ("", "_low", "_high")
        ]
        columns = {
            "move": "str",
            "words": "str",
            "bot": "str",
            "playouts": "int64",
            "close": "bool",
        }
        numbers = [*estimates, *(f"points_{what}" for what in self.categories(self.best))]
        rows = (
            (
                *(str(o.move), self.label(o), self.bot, o.playouts, o.close),
                *(*o.score, *o.lead, *o.win, *self.categories(o).values()),
            )
            for o in self.options
        )
        return tables.frame(rows, columns | dict.fromkeys(numbers, "float64"))

    def __repr__(self) -> str:
        lines = [
            f"{o.move!s:28} score {o.score.as_points():12} lead {o.lead.as_points(True):12} "
            f"win {o.win.as_chance()}"
            for o in self.options[:FINALISTS]
        ]
        return "\n".join([*lines, self.verdict, self.method])


def rank(
    node: Node | Replay,
    *,
    playouts: int = 100,
    moves: Iterable[Move | str] | None = None,
    seat: Viewpoint = None,
    bot: str | None = None,
    seed: int | str = 0,
    executor: Executor | None = None,
) -> Ranking:
    """Rank the options at a decision, or just `moves`. The best few get `playouts` each.

    They are judged from what the deciding seat knew, or from what `seat` knew if given.

    >>> import gameviz as gv
    >>> node = gv.example("quebec")[224]
    >>> ranking = rank(node, playouts=4, moves=["send culture", "send economy"])
    >>> ranking.frame().move.tolist()
    ['send culture', 'send economy']
    """
    if isinstance(moves, str) or not isinstance(moves, Iterable | None):
        raise GamevizError(f"moves must be a list of moves, not {moves!r:.60}.")
    *_, last = Race(node_of(node), moves=moves, seat=seat, bot=bot, seed=seed).run(
        playouts, executor
    )
    return last.result


class Race:
    """A ranking in the making. Run it again with more playouts to sharpen it.

    Only the constructor reads the replay, so `run` may go on in another thread. Moves in `keep`,
    and the one that was played, stay in the race to the end.
    """

    def __init__(
        self,
        node: Node,
        *,
        moves: Iterable[Move | str] | None = None,
        keep: Iterable[Move | None] = (),
        seat: Viewpoint = None,
        bot: str | None = None,
        seed: int | str = 0,
    ) -> None:
        game, self.node, self.seat = node.replay.game, node, deciding_seat(node)
        knower = self.seat if seat is None else node.replay.viewpoint(seat)
        self.playouts = Playouts(
            type(game), node.view(knower), knower, playout_bot(game, bot), str(seed), itemised=True
        )
        step: Any = node.step
        legal = [] if step.secret and knower != self.seat else self.playouts.options()
        if not legal:
            name = node.replay.players[self.seat]
            raise GamevizError(f"{name}’s options here rest on secrets that this view lacks.")
        if moves is not None:
            keep = legal = [move for move in map(node.read, moves) if move in legal]
            if not legal:
                raise GamevizError("Give at least one legal move to rank.")
        # Another seat does not know yet which move was played.
        hindsight = knower == self.seat or not game.has_secrets
        played = [child.move for child in node.children[:1] if hindsight]
        self.kept = [move for move in legal if move in (*keep, *played)]
        self.favourites = [move for move in self.playouts.suggestions() if move in legal]
        self.field = list(
            dict.fromkeys([*self.favourites[:2], *self.kept, *self.favourites, *legal])
        )
        self.outcomes: dict[Move, list[Outcome]] = {move: [] for move in self.field}

    def copy(self) -> Race:
        """The race so far, for going on with it while a cancelled run may still be winding down."""
        twin = copy(self)
        twin.outcomes = {move: found[:] for move, found in self.outcomes.items()}
        return twin

    def run(self, playouts: int, executor: Executor | None = None) -> Iterator[Progress[Ranking]]:
        """Ever sharper rankings. Stop reading to cancel."""
        if not isinstance(playouts, int) or playouts < FEWEST_PLAYOUTS:
            raise GamevizError(
                f"A ranking takes {FEWEST_PLAYOUTS} playouts or more, not {playouts!r}."
            )
        stages = [FEWEST_PLAYOUTS]
        while stages[-1] < playouts:
            stages.append(min(playouts, stages[-1] + min(stages[-1], 32)))
        # A first answer comes from the likeliest few, before every option has had its turn.
        for finished in self._fill(self.field[:FINALISTS], FEWEST_PLAYOUTS, executor):
            if not finished:
                yield PAUSE
        ranking, work, done = self.ranking(), self._work(stages), 0
        yield Progress(0.0, ranking)
        for target in stages:
            if all(len(self.outcomes[move]) >= target for move in self.field) and target < playouts:
                continue
            for finished in self._fill(self.field, target, executor):
                done += finished
                yield Progress(min(0.99, done / work), ranking) if finished else PAUSE
            ranking = self.ranking()
            self._narrow(target)
        yield Progress(1.0, ranking)

    def ranking(self) -> Ranking:
        tried = {move: found[:] for move, found in self.outcomes.items() if found}
        worth, seat = worths(tried, self.seat), self.seat
        order = sorted(best_first(worth, tried), key=lambda move: -len(tried[move]))
        options = [
            RankedMove(
                move,
                average([outcome.scores[seat] for outcome in tried[move]]),
                average([outcome.lead(seat) for outcome in tried[move]]),
                share(sum(outcome.win(seat) for outcome in tried[move]), len(tried[move])),
                average(differences(worth[order[0]], worth[move])).low <= 1e-9,
                tried[move],
            )
            for move in order
        ]
        return Ranking(
            self.node, seat, self.playouts.knower, self.playouts.bot, options, len(self.outcomes)
        )

    def _fill(self, moves: Sequence[Move], target: int, executor: Executor | None) -> Iterator[int]:
        """Bring each move to `target` playouts, telling how many each task adds, or 0 to pause."""
        batches = []
        for have in sorted({len(self.outcomes[move]) for move in moves}):
            alike = [move for move in moves if len(self.outcomes[move]) == have]
            for numbers in chunks(range(have, target), FEWEST_PLAYOUTS):
                width = PLAYOUTS_PER_TASK // FEWEST_PLAYOUTS
                batches += [(alike[n : n + width], numbers) for n in range(0, len(alike), width)]
        futures = pool.futures_in_order(executor, (partial(self.playouts.run, *b) for b in batches))
        for (batch, numbers), future in zip(batches, futures, strict=True):
            while pool.must_pause(executor, future):
                yield 0
            for move, found in zip(batch, future.result(), strict=True):
                self.outcomes[move] += found
            yield len(batch) * len(numbers)

    def _narrow(self, target: int) -> None:
        racing: Mapping[Move, list[Outcome]] = {m: self.outcomes[m][:target] for m in self.field}
        order = best_first(worths(racing, self.seat), self.field)
        safe = [*self.kept, *(self.favourites if target < BENEFIT_OF_DOUBT else ())]
        self.field = [m for n, m in enumerate(order) if n < _room(target) or m in safe]

    def _work(self, stages: Sequence[int]) -> int:
        """About how many playouts are still to come."""
        width, work = len(self.field), 1
        have = min(len(self.outcomes[move]) for move in self.field)
        for target in stages:
            if target > have:
                work += width * (target - have)
                width, have = min(width, _room(target) + 1), target
        return work


def _room(target: int) -> int:
    return next((room for most, room in FIELD.items() if target <= most), FINALISTS)


Option = RankedMove  # The name that it had in version 1.0.

"""A seat view is all that a pane gets: one place in a game, as far as its viewer may know it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import groupby, islice
from typing import Any, NamedTuple

from gameviz.draw.layouts import board_of
from gameviz.engine import telling
from gameviz.engine.errors import GamevizError
from gameviz.engine.events import Fact
from gameviz.engine.game import Game
from gameviz.engine.moves import Move
from gameviz.engine.picture import Board, Drawing, Lens
from gameviz.engine.rulebook import Rule
from gameviz.engine.seats import CHANCE, Viewpoint
from gameviz.engine.state import State
from gameviz.engine.steps import Chance, Choice, Decision, Reveal
from gameviz.engine.words import Sentence
from gameviz.live.cursor import folded_run
from gameviz.live.knowledge import Knowledge, SeenMove, UnplayedMove
from gameviz.record import scoring
from gameviz.record.node import Node, Scene
from gameviz.record.replay import Replay
from gameviz.record.scoring import Breakdown


class Angle(NamedTuple):
    """How a viewer looks at a node, besides who they are."""

    scene: int | None = None
    focus: int | None = None
    pointed: tuple[str, ...] = ()
    # A lesson tells a move bit by bit: these facts in place of all that the move did.
    facts: list[Fact] | None = None


class Reason(NamedTuple):
    """Points and their reason. Those that scoring now would give have no move."""

    move: SeenMove | None
    fact: Fact


class SeatView:
    """A snapshot: the state, moves, branches and notes that one viewer may know at a node.

    `line` runs through the node. The viewer knows the `whole` of it, or else only up to the node.
    `fork` is the first move of the branch that the node is in.
    """

    def __init__(
        self,
        node: Node,
        knowledge: Knowledge,
        line: Sequence[Node],
        whole: bool,
        fork: Node | None = None,
        angle: Angle = Angle(),  # noqa: B008
    ) -> None:
        self._node, self._knowledge, self._line, self._fork = node, knowledge, line, fork
        self._told = folded_run(node) if angle.facts is None else [node]
        self._facts = angle.facts
        replay = node.replay
        self.game: Game[Any] = replay.game
        self.setup, self.names, self.bots = replay.setup, tuple(replay.players), tuple(replay.bots)
        self.seat, self.aids = knowledge.seat, knowledge.aids
        self.filtered = knowledge.knower is not None
        self.title = "" if self.filtered else replay.title
        self.date = replay.date
        # The seat that the file itself was exported for.
        self.exported_for = replay.view
        self.automatic_luck = replay.luck == "auto"
        self._whole = whole
        # How many moves may be listed.
        self.known = len(line) - 1 if whole else node.number
        self.scene_number, self.focus, self.pointed = angle[:3]
        self.lens = Lens(self.names, replay.lens_seat(self.seat), self.focus, self.aids)
        # The last move that somebody made, and the place after the forced moves folded into it.
        self.last, self.here = self._seen(self._told[0]), self._seen(node)
        # Equal for as long as the moves to list, with their notes and branches, are the same.
        self.history_key: object = self.at(self.known), replay.version
        self.version: object = replay.version
        # What follows from this view alone, kept by the pane that has drawn it.
        self.memo: dict[object, Any] = {}

    @property
    def rules(self) -> Mapping[str, Rule]:
        return self._node.replay.rules

    def unfiltered(self) -> Node:
        """The node itself, for a viewer who sees everything. Raises GamevizError for a seat."""
        if self.filtered:
            raise GamevizError("That is done with every secret in view: choose “All”.")
        return self._node

    def to_export(self, position: bool) -> tuple[Replay, Viewpoint, Node | None]:
        """The arguments of an export. A seat's holds what it knew at this move, and no more."""
        node = self._node if self.filtered or position else None
        return self._node.replay, self._knowledge.knower, node

    # The position

    @cached_property
    def state(self) -> State:
        return self.scene.state if self.scene else self._node.view(self.seat)

    @cached_property
    def board(self) -> Board:
        """The position as areas, to be laid out for a screen."""
        return board_of(self.game.picture, self.state, self.lens)

    @cached_property
    def drawing(self) -> Drawing:
        """The board as laid out for the desktop."""
        return self.game.picture.draw(self.state, self.lens)

    @property
    def prompt(self) -> str:
        return telling.prompt(self.game, self.state)

    @property
    def winners(self) -> tuple[int, ...]:
        return () if self.scene else self._node.winners or ()

    @property
    def step(self) -> Choice[Any, Any] | None:
        """The choice at hand. A step holds no secret."""
        return None if self.scene else self._node.step

    @property
    def knows_options(self) -> bool:
        step = self.step
        if step is None or not self.filtered:
            return step is not None
        if isinstance(step, Decision):
            return not step.secret or step.seat == self.seat
        return type(step).mask is Choice.mask

    @cached_property
    def options(self) -> dict[Move, tuple[str, ...]]:
        """The legal moves that the viewer may know, each with the spots to click for it."""
        legal = self.step.legal(self.state) if self.step and self.knows_options else []
        return {move: self.game.picture.clicks(self.state, move) for move in legal}

    def read(self, text: str) -> Move:
        """The legal move that the text spells. Raises IllegalMove."""
        if not self.knows_options:
            raise GamevizError("This choice is not yours to make.")
        return self._node.read(text)

    @property
    def may_draw(self) -> bool:
        """Whether the choice at hand can be left to chance. An unknown is never guessed."""
        return isinstance(self.step, Chance) and not isinstance(self.step, Reveal)

    @property
    def just_rolled(self) -> bool:
        return is_roll(self._told[0])

    # What the last move did

    @cached_property
    def scenes(self) -> list[Scene]:
        return [scene for node in self._told for scene in node.scenes(self.seat)]

    @property
    def scene(self) -> Scene | None:
        return None if self.scene_number is None else self.scenes[self.scene_number]

    @cached_property
    def facts(self) -> list[Fact]:
        if self._facts is not None:
            return self._facts
        if self.scene:
            return self.scene.facts
        return [fact for node in self._told for fact in node.facts(self.seat)]

    @property
    def changed(self) -> list[str]:
        """The spots that the move concerns."""
        return [piece for fact in self.facts for piece in fact.event.pieces()]

    @property
    def gains(self) -> dict[tuple[str, int], int]:
        """The points that the move brought, by the spot that they came from and the seat."""
        gains = Counter[tuple[str, int]]()
        for fact in self.facts:
            if fact.award and fact.award.points and (spots := fact.event.pieces()):
                gains[spots[0], fact.award.seat] += fact.award.points
        return gains

    def tell(self, facts: list[Fact], move: SeenMove | None = None) -> list[Sentence]:
        """Sentences for facts of this move, or of an earlier one."""
        return (self._line[move.number] if move else self._node).tell(facts, self.seat)

    # Scores

    @cached_property
    def breakdowns(self) -> tuple[Breakdown, Breakdown]:
        """Before the move and after it. Around a scene, only what has been banked counts."""
        if self.scene_number is None:
            before = self._told[0].parent or self._node
            return self._knowledge.breakdown(before), self._knowledge.breakdown(self._node)
        stages = []
        for node in self._told:
            points = scoring.banked(node.parent or node)
            for scene in node.scenes(self.seat):
                earlier, points = points, scoring.summed(scene.facts, points)
                stages.append((Breakdown(earlier, {}), Breakdown(points, {})))
        return stages[self.scene_number]

    def banked_awards(self) -> list[Reason]:
        """Every award so far, the newest first."""
        awards = reversed(scoring.awards(self._node, self.seat))
        return [Reason(self._seen(node), fact) for node, fact in awards]

    def awards_if_scored(self) -> list[Reason]:
        hidden = self._knowledge.hidden_categories(self._node)
        facts = scoring.if_scored_now(self._node, self.seat)
        return [Reason(None, f) for f in facts if f.award and f.award.category not in hidden]

    # The line

    @property
    def length(self) -> int | None:
        """How many moves the whole line has, if the viewer may know that."""
        return len(self._line) - 1 if self._whole else None

    @property
    def goes_on(self) -> bool:
        return self._node.number < len(self._line) - 1

    @property
    def next_move(self) -> Move | None:
        """What was played here. A seat has no hindsight of the others' moves."""
        node = self._node
        knows = self.goes_on and self._knowledge.knower in (None, node.actor)
        return self._line[node.number + 1].move if knows else None

    @property
    def address(self) -> str:
        return self._node.address

    def at(self, number: int) -> SeenMove:
        if not 0 <= number <= self.known:
            raise IndexError(f"Move {number} is not known here.")
        return self._seen(self._line[number])

    def rounds(self) -> list[tuple[str, int]]:
        """The label of each round so far, with its number of moves."""
        periods = (node.period for node in islice(self._line, self.known))
        return [(label, len(list(run))) for label, run in groupby(periods)]

    # Branches

    @property
    def fork(self) -> SeenMove | None:
        return self._seen(self._fork) if self._fork else None

    def branches(self, move: SeenMove, preview: int = 1) -> list[list[SeenMove]]:
        """The other moves tried in place of a move of the line, each with up to `preview` more."""
        more = 0 if self.filtered else preview
        return [
            [
                UnplayedMove(node, self._knowledge)
                for node in (first, *islice((n for n in first.onward() if n.by != "forced"), more))
            ]
            for first in self._knowledge.alternatives(self._line[move.number])
        ]

    @property
    def replaced_spot(self) -> tuple[str, ...]:
        """Just after a what-if, the spot where the move that it replaces ended."""
        fork = self._fork
        if self.filtered or fork is not self._told[0] or fork.parent is None:
            return ()
        recorded = fork.parent.children[0].move
        if recorded is None or recorded.verb == "correct":
            return ()
        return self.game.picture.clicks(fork.parent.state, recorded)[-1:]

    def _seen(self, node: Node) -> SeenMove:
        return SeenMove(node, self._knowledge)


def is_roll(node: Node) -> bool:
    return node.seat == CHANCE and node.move is not None and node.move.verb == "roll"

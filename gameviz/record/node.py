"""A place in a game's tree. Everything that users see is computed from one."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from gameviz.draw.diagram import Diagram
from gameviz.draw.marks import Arrow, Marks, whole_svg
from gameviz.engine import flow, telling
from gameviz.engine.display import Shown
from gameviz.engine.errors import GamevizError
from gameviz.engine.events import Fact, seen
from gameviz.engine.moves import Correction, Move
from gameviz.engine.notation import read_move
from gameviz.engine.picture import Drawing, Lens
from gameviz.engine.positions import position_of
from gameviz.engine.seats import Actor, Viewpoint
from gameviz.engine.stage import Stage
from gameviz.engine.state import State
from gameviz.engine.steps import Chance, Choice, Decision, Reveal
from gameviz.engine.words import Sentence, plain
from gameviz.record import diagrams, tables
from gameviz.record.annotations import NO_ANNOTATIONS, Annotatable, Annotations

if TYPE_CHECKING:
    import pandas as pd

    from gameviz.record.replay import Replay

# Every so many moves a node keeps its state, so any other is a few moves away.
CHECKPOINT = 16


class NoSuchMove(GamevizError, IndexError):
    """A move number or address that the replay does not have."""


class Scene(NamedTuple):
    """A moment inside a move, such as one zone of a scoring, as a seat sees it."""

    title: str
    state: State
    facts: list[Fact]

    def __repr__(self) -> str:
        return f"<scene: {self.title}>"


class Node(Annotatable, Shown):
    """The game after `number` moves. `seat` made the last of them, and `actor` makes the next.

    `by` says who entered the move: None (recorded), "user", "bot" or "forced"; on a branch
    also "carried" (as recorded), "fresh" (new luck) or "redrawn" (recorded luck that had become
    impossible). `key` names a chance move. `extra` holds the line's `x-` keys, and `unplayed`
    the lines after a conflict here, as they were written. `stage` is the round and phase to
    compute with, and `period` is that round's label.
    """

    __slots__ = (
        "_state", "actor", "by", "children", "extra", "id", "key", "memo",
        "move", "number", "parent", "period", "replay", "score", "seat", "stage", "unplayed",
    )  # fmt: skip

    def __init__(self, replay: Replay, parent: Node | None, move: Move | None, state: State):
        self.replay = replay
        self.parent = parent
        self.move = move
        self.children: list[Node] = []
        self.number: int = parent.number + 1 if parent else 0
        self.seat: Actor | None = parent.actor if parent else None
        self.actor: Actor | None = flow.actor(state)
        stage = replay.game.stage(state)
        if parent and parent.stage == stage:
            # One object serves the many nodes of a stage.
            self.stage: Stage = parent.stage
            self.period: str = parent.period
        else:
            self.stage, self.period = stage, replay.game.period(state)
        self.score = tuple(state.score)
        self.by: str | None = None
        self.id: str | None = None
        self.key: str | None = None
        self.extra: dict[str, Any] | None = None
        self.unplayed: tuple[dict[str, Any], ...] = ()
        # Results that follow from the position alone, kept by whoever computes them.
        self.memo: dict[object, Any] = {}
        self.annotations = NO_ANNOTATIONS
        self._state: State | None = None if self.number % CHECKPOINT else state
        replay.recent_states.put(self, state)

    # Where the game stands

    @property
    def state(self) -> State:
        """The unfiltered state. It is shared: copy it before changing it."""
        recent = self.replay.recent_states
        if (state := self._state or recent.get(self)) is not None:
            return state
        moves, node = [], self
        while (state := node._state or recent.get(node)) is None:
            assert node.parent is not None and node.move is not None
            moves.append(node.move)
            node = node.parent
        state = state.copy()
        for move in reversed(moves):
            flow.apply(self.replay.game, state, move)
        recent.put(self, state)
        return state

    def view(self, seat: Viewpoint = None) -> State:
        """The state as `seat` knows it. Shared, like `state`."""
        view: State = flow.view_of(self.replay.game, self.state, self.replay.viewpoint(seat))
        return view

    @property
    def invented(self) -> bool:
        """Whether this is luck that the app made up, where the game has real or recorded luck."""
        return self.by in ("fresh", "redrawn")

    @property
    def step(self) -> Choice[Any, Any] | None:
        return flow.step_at_hand(self.state)

    @property
    def winners(self) -> tuple[int, ...] | None:
        return None if self.actor is not None else self.replay.game.winners(self.state)

    @property
    def starts_turn(self) -> bool:
        step = self.step
        return isinstance(step, Decision) and step.main

    def legal_moves(self) -> list[Move]:
        """Empty at the end, and for chance with too many outcomes to list."""
        step = self.step
        return step.legal(self.state) if step else []

    def position(self, seat: Viewpoint = None) -> dict[str, Any]:
        return position_of(self.replay.game, self.view(seat))

    def scores(self, seat: Viewpoint = None) -> pd.DataFrame:
        """A row per seat, category and rule. `banked` is False for "if scored now"."""
        return tables.scores(self, seat)

    def drawing(self, seat: Viewpoint = None) -> Drawing:
        lens = Lens(self.replay.players, self.replay.lens_seat(seat))
        return self.replay.game.picture.draw(self.view(seat), lens)

    def svg(self, seat: Viewpoint = None) -> str:
        changed = [piece for fact in self.facts(seat) for piece in fact.event.pieces()]
        title = f"{self.replay.game.title} after move {self.number}"
        marks = Marks(changed=changed, arrows=self.drawn_arrows(seat))
        return whole_svg(self.drawing(seat), self.replay.players, marks, title)

    def drawn_arrows(self, seat: Viewpoint = None) -> list[Arrow]:
        """What has been drawn on the move that leads here. A seat with secrets sees its own."""
        node, author = self, self.replay.viewpoint(seat) if self.replay.game.has_secrets else None
        while node.by == "forced" and node.parent is not None:
            node = node.parent
        return [mark.arrow for mark in node.marks_of(author)]

    def _repr_svg_(self) -> str:
        return self.picture().svg

    def spots(self, seat: Viewpoint = None) -> list[str]:
        """The names of all that a diagram can highlight or point an arrow at."""
        return list(self.drawing(seat).spots)

    def areas(self, seat: Viewpoint = None) -> dict[str, str]:
        """The title of each area that a diagram can pick, by its name."""
        return diagrams.area_titles(self, seat)

    def picture(
        self,
        seat: Viewpoint = None,
        *,
        highlight: str | Sequence[str] | Mapping[str, str] = (),
        arrows: Sequence[Sequence[str]] = (),
        areas: str | Sequence[str] | None = None,
        scene: int | str | None = None,
        width: int | None = None,
        caption: str = "",
    ) -> Diagram:
        """A diagram of this position, which shows itself in a notebook and can be saved.

        `highlight` names the spots to ring while the rest is dimmed, or maps them to labels. An
        arrow is `(start, end)` or `(start, end, colour)`. `scene` is the title or the index of one
        of `scenes()`. A wrong name raises GamevizError, with the nearest right ones.
        """
        return diagrams.diagram(self, seat, highlight, arrows, areas, scene, width, caption)

    # What the last move did

    def facts(self, seat: Viewpoint = None) -> list[Fact]:
        return seen(self.all_facts(), self.replay.viewpoint(seat))

    def all_facts(self) -> list[Fact]:
        """Unfiltered, and with the engine's own bookkeeping."""
        if self.parent is None or self.move is None:
            return self.replay.opening_facts
        if "facts" not in self.memo:
            self.memo["facts"] = flow.facts_of(self.replay.game, self.parent.state, self.move)
        facts: list[Fact] = self.memo["facts"]
        return facts

    def explain(self, seat: Viewpoint = None) -> list[Sentence]:
        """What the move did. Each sentence is a string, with `.text` and `.rule`."""
        return self.tell(self.facts(seat), seat)

    def tell(self, facts: list[Fact], seat: Viewpoint = None) -> list[Sentence]:
        """Sentences for facts that are already filtered for `seat`."""
        game, names, view = self.replay.game, self.replay.players, self.view(seat)
        return [
            Sentence.of(telling.sentence(game, view, f.event), f.rule, f.event.pieces(), names)
            for f in facts
        ]

    def scenes(self, seat: Viewpoint = None) -> list[Scene]:
        if self.parent is None or self.move is None:
            return []
        game, seat = self.replay.game, self.replay.viewpoint(seat)
        return [
            Scene(title, flow.view_of(game, state, seat), seen(facts, seat))
            for title, state, facts in flow.scenes_of(game, self.parent.state, self.move)
        ]

    def move_as(self, seat: Viewpoint) -> Move | None:
        """The move with unknowns for what `seat` could not see of it."""
        if self.parent is None or self.move is None:
            return None
        return flow.masked(self.parent.state, self.move, self.replay.viewpoint(seat))

    def headline(self, seat: Viewpoint = None) -> str:
        """The move in a line of marked-up text."""
        if (key := ("headline", seat)) not in self.memo:
            move = self.move_as(seat)
            self.memo[key] = (
                telling.headline(self.replay.game, self.parent.view(seat), move)
                if self.parent and move
                else "The start"
            )
        return str(self.memo[key])

    def prompt(self, seat: Viewpoint = None) -> str:
        """Who is to decide what, or how the game has ended."""
        return plain(telling.prompt(self.replay.game, self.view(seat)), self.replay.players)

    # Playing

    def read(self, move: Move | str) -> Move:
        """The legal move that this is or spells. Raises IllegalMove."""
        replay = self.replay
        return read_move(replay.game, replay.setup, self.state, str(move), replay.players)

    def play(self, move: Move | str, by: str | None = None) -> Node:
        """Follow or add a move, then chance and forced moves, up to the next open decision.

        Raises IllegalMove. With `luck="manual"` it also stops at chance.
        """
        with self.replay.changing():
            return self.add(move, by).settle()

    def add(self, move: Move | str, by: str | None = None) -> Node:
        """Follow or add exactly one move. Raises IllegalMove."""
        legal = self.read(move)
        for child in self.children:
            if child.move == legal:
                return child
        return self.grow(legal, by)

    def grow(self, move: Move, by: str | None = None, *, unseen: bool = False) -> Node:
        """Add a child for a move that is known to be legal.

        If this node's state is `unseen` by anybody else, as while loading, it is handed on
        instead of copied.
        """
        state = self.state
        step = None if isinstance(move, Correction) else state.agenda[-1]
        key = step.key(state) if isinstance(step, Chance) else None
        if unseen and self._state is None:
            self.replay.recent_states.drop(self)
        else:
            state = state.copy()
        flow.apply(self.replay.game, state, move)
        child = Node(self.replay, self, move, state)
        child.by, child.key = by, key
        self.children.append(child)
        self.replay.grown(child)
        return child

    def put_first(self, step: Decision[Any, Any]) -> None:
        """Let a seat make its simultaneous choice out of order. For a scratch copy only."""
        self._state = state = self.state.copy()
        state.agenda = [*(other for other in state.agenda if other is not step), step]
        self.actor = step.seat

    def settle(self) -> Node:
        """Go past chance and forced moves, following the recorded ones where there are any."""
        node = self
        while (step := node.step) is not None:
            if isinstance(step, Chance):
                if node.children:
                    node = node.children[0]
                elif self.replay.luck == "manual" or isinstance(step, Reveal):
                    break  # An unknown is never guessed.
                else:
                    node = node.grow(*self.replay.draw(node, step))
            elif (move := flow.forced_move(node.state)) is not None:
                node = node.children[0] if node.children else node.grow(move, "forced")
            else:
                break
        return node

    # The tree

    def set_annotations(self, annotations: Annotations) -> None:
        self.annotations = annotations
        self.replay.changed()

    def path(self) -> list[Node]:
        """The nodes from the start to here, so that `path()[n]` is after n moves."""
        nodes = [self]
        while (parent := nodes[-1].parent) is not None:
            nodes.append(parent)
        return nodes[::-1]

    def onward(self) -> Iterator[Node]:
        """The nodes after this one, by first children."""
        node = self
        while node.children:
            node = node.children[0]
            yield node

    def line(self) -> list[Node]:
        """The whole line through this node."""
        return [*self.path(), *self.onward()]

    @property
    def on_main_line(self) -> bool:
        line = self.replay.main_line
        return self.number < len(line) and line[self.number] is self

    def forks(self) -> list[Node]:
        """The first move of each branch that this node lies in, from the outermost."""
        if self.on_main_line:
            return []
        return [n for n in self.path() if n.parent and n.parent.children[:1] != [n]]

    @property
    def address(self) -> str:
        """`40` on the main line; `43-41.1` takes the first branch at move 41. See `Replay.at`."""
        if not self.replay.holds(self):
            raise NoSuchMove("That move is no longer in the game, so it has no address.")
        turns = (f"-{n.number}.{n.parent.children.index(n)}" for n in self.forks() if n.parent)
        return f"{self.number}{''.join(turns)}"

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy or a pickle of a node is the same place in a copy of its replay."""
        return type(self.replay).at, (self.replay, self.address)

    def __repr__(self) -> str:
        return f"<node {self.number}: {self.move or 'start'}>"

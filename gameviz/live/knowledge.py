"""What one viewer may know of a game's tree. Every rule of secrecy above the engine is here.

The engine filters states, moves and events. On top of that, a seat in a game with secrets

- knows the line up to where it looks, and has no hindsight,
- reads only the notes and branch names that it wrote itself,
- is told only of its own other moves, since another player's would show that player's hand, and
- sees another line only as far as it could have worked it out for itself.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from gameviz.engine.events import TurnedUp
from gameviz.engine.seats import Actor, Viewpoint
from gameviz.live.cursor import unfolded
from gameviz.live.node_ids import node_id
from gameviz.record import scoring
from gameviz.record.annotations import BLANK, Annotation, Mark
from gameviz.record.node import Node
from gameviz.record.scoring import Breakdown


class Knowledge(NamedTuple):
    """Who is looking. `knower` is `seat` if the game keeps secrets from it, and otherwise None.

    A `published` tree is a copy made for this viewer, so its lines and notes are meant for them.
    """

    seat: Viewpoint
    knower: Viewpoint
    aids: bool
    published: bool = False

    @property
    def author(self) -> Viewpoint:
        """Whose notes, names and marks are shown."""
        return None if self.published else self.knower

    def foresees(self, node: Node) -> bool:
        """Whether the viewer could have told where this move leads, without seeing it played."""
        if self.knower is None:
            return True
        own = node.seat == self.knower or node.by == "forced"
        return own and not any(isinstance(fact.event, TurnedUp) for fact in node.all_facts())

    def foreseen(self, start: Node) -> list[Node]:
        """The line from `start` on, for as long as the viewer foresees it."""
        return list(takewhile(self.foresees, (start, *start.onward())))

    def alternatives(self, node: Node) -> list[Node]:
        """The other moves that have been tried in place of this one."""
        if node.parent is None or self.author not in (None, node.seat):
            return []
        return [other for other in node.parent.children if other is not node]

    def hidden_categories(self, node: Node) -> tuple[str, ...]:
        """In strict play, what the memory aid would tell counts as unknown."""
        return () if self.aids else node.replay.game.aid_categories

    def breakdown(self, node: Node) -> Breakdown:
        banked, now = scoring.breakdown(node, self.seat)
        if hidden := self.hidden_categories(node):
            now = {key: points for key, points in now.items() if key[1] not in hidden}
            if node.actor is not None:
                now |= {(seat, what): None for seat in range(len(node.score)) for what in hidden}
        return Breakdown(banked, now)


@dataclass(frozen=True, slots=True)
class SeenMove:
    """A node as one viewer knows it. It leads to no state, and to no other part of the tree."""

    _node: Node = field(repr=False)
    _knowledge: Knowledge = field(repr=False)

    @property
    def id(self) -> str:
        return node_id(self._node, self._knowledge.knower)

    @property
    def number(self) -> int:
        return self._node.number

    @property
    def seat(self) -> Actor | None:
        """Who made the move."""
        return self._node.seat

    @property
    def actor(self) -> Actor | None:
        """Who makes the next one."""
        return self._node.actor

    @property
    def by(self) -> str | None:
        return self._node.by

    @property
    def period(self) -> str:
        return self._node.period

    @property
    def on_main_line(self) -> bool:
        return self._node.on_main_line

    @property
    def headline(self) -> str:
        return self._node.headline(self._knowledge.seat)

    @property
    def note(self) -> str:
        """The note that this viewer can change."""
        return self._annotation.note

    @property
    def marks(self) -> tuple[Mark, ...]:
        """What this viewer has drawn on the board, or can rub out."""
        return self._annotation.marks

    @property
    def _annotation(self) -> Annotation:
        return self._node.annotations.get(self._knowledge.author, BLANK)

    @property
    def seat_notes(self) -> dict[Viewpoint, str]:
        """With everything in view, also what each seat wrote while it saw less."""
        return dict(self._node.seat_notes.items()) if self._knowledge.knower is None else {}

    @property
    def name(self) -> str:
        """The name of the branch that starts here."""
        if self._knowledge.knower is None and not self._node.name:
            return next(iter(self._node.seat_names.values()), "")
        return self._annotation.name

    @property
    def scored(self) -> bool:
        node = self._node
        return node.parent is not None and node.score != node.parent.score

    @property
    def gain(self) -> int:
        """What the mover banked with this move and its forced follow-ups."""
        node = self._node
        if node.parent is None or not isinstance(node.seat, int):
            return 0
        return unfolded(node).score[node.seat] - node.parent.score[node.seat]

    @property
    def lead(self) -> list[float]:
        """Each seat's lead over the average, if the game were scored here."""
        node, knowledge = self._node, self._knowledge
        if (key := ("lead", knowledge)) not in node.memo:
            totals = scoring.comparable_totals(node, knowledge.breakdown(node).if_scored)
            node.memo[key] = [round(total - sum(totals) / len(totals), 1) for total in totals]
        lead: list[float] = node.memo[key]
        return lead


class UnplayedMove(SeenMove):
    """A move off the viewer's line. A seat knows what it is, but not what would come of it."""

    __slots__ = ()

    @property
    def gain(self) -> int:
        return super().gain if self._knowledge.knower is None else 0

"""Moves as they were written, apart from any position: what an edit rearranges and replays."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from gameviz.record.annotations import (
    NO_ANNOTATIONS,
    Annotatable,
    Annotations,
    changed,
    from_keys,
    to_keys,
)
from gameviz.record.node import Node

# In `Node.unplayed`, the `after` of a line that follows the node itself.
HOLDER = "start"

_OWN_KEYS = ("seat", "move", "by", "id", "after")


class Draft(Annotatable):
    """A move and the moves after it. `seat` is None where anybody may have made it."""

    def __init__(
        self,
        move: str,
        seat: object = None,
        by: str | None = None,
        id: str | None = None,
        name: str = "",
        note: str = "",
        extra: dict[str, Any] | None = None,
        children: list[Draft] | None = None,
        annotations: Annotations = NO_ANNOTATIONS,
    ) -> None:
        self.move, self.seat, self.by, self.id, self.extra = move, seat, by, id, extra
        self.children = children or []
        self.annotations = changed(annotations, None, note, name) if note or name else annotations

    @classmethod
    def of_line(cls, line: dict[str, Any]) -> Draft:
        extra = {key: value for key, value in line.items() if key.startswith("x-")}
        move, seat = str(line.get("move", "")), line.get("seat")
        return cls(
            move,
            seat,
            line.get("by"),
            line.get("id"),
            extra=extra or None,
            annotations=from_keys(line),
        )

    def line(self, after: str | None) -> dict[str, Any]:
        values = self.seat, self.move, self.by, self.id, after
        own = {
            key: value for key, value in zip(_OWN_KEYS, values, strict=True) if value is not None
        }
        return own | to_keys(self.annotations) | (self.extra or {})


def drafts_after(node: Node) -> list[Draft]:
    """All that follows a node: its children in order, then the moves that wait there."""
    top: list[Draft] = []
    pending = [(node, top)]
    while pending:
        parent, drafts = pending.pop()
        for n in parent.children:
            drafts.append(
                Draft(str(n.move), n.seat, n.by, n.id, extra=n.extra, annotations=n.annotations)
            )
            pending.append((n, drafts[-1].children))
        drafts += waiting_at(parent)
    return top


def waiting_at(node: Node) -> list[Draft]:
    """The tree that `node.unplayed` spells."""
    top: list[Draft] = []
    by_id: dict[str, list[Draft]] = {}
    following = top
    for line in node.unplayed:
        draft = Draft.of_line(line)
        (by_id.get(line["after"], top) if "after" in line else following).append(draft)
        following = draft.children
        if draft.id:
            by_id[draft.id] = following
    return top


def keep_waiting(node: Node, drafts: Iterable[Draft], fresh_ids: Iterator[str]) -> None:
    """Add drafts to `node.unplayed`, a whole line and then the lines that branch from it."""
    lines: list[dict[str, Any]] = []
    first, *others = *waiting_at(node), *drafts
    starts = [*((draft, HOLDER) for draft in reversed(others)), (first, None)]
    while starts:
        draft, after = starts.pop()
        branches: list[tuple[Draft, str | None]] = []
        while True:
            if len(draft.children) > 1:
                draft.id = draft.id or next(fresh_ids)
                branches += [(child, draft.id) for child in draft.children[1:]]
            lines.append(draft.line(after))
            if not draft.children:
                break
            draft, after = draft.children[0], None
        starts += reversed(branches)
    node.unplayed = tuple(lines)

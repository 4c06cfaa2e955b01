"""A match is the one owner of a game in a process. Every tab and pane changes it through here."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, nullcontext
from time import monotonic
from typing import ClassVar, TypeVar, cast
from weakref import WeakValueDictionary

from gameviz.engine.errors import GamevizError
from gameviz.engine.seats import SPECTATOR, Viewpoint
from gameviz.live.autosave import Autosave
from gameviz.live.bot_turns import BotTurns
from gameviz.live.commands import Command, Undo, Write
from gameviz.live.listeners import Listeners
from gameviz.live.node_ids import find_node, node_id
from gameviz.live.recent_views import RecentViews
from gameviz.live.workspace import Document
from gameviz.record.replay import Replay

R = TypeVar("R")

REMEMBERED_COMMANDS = 2000
# Bots that need no pause still let the page breathe this often.
BURST_SECONDS = 0.25


class Match:
    """It carries out commands, runs the bots, saves, and tells its `subscribers`.

    Without a `document`, as in a notebook, nothing is saved. `source` is the document's name in
    an address, and `news` lists what every viewer is to be told.
    """

    _unsaved: ClassVar[set[Match]] = set()
    _in_notebooks: ClassVar[WeakValueDictionary[int, Match]] = WeakValueDictionary()

    def __init__(self, replay: Replay, document: Document | None = None, source: str = "") -> None:
        self.replay = replay
        self.before_change, self.subscribers = Listeners(), Listeners()
        # True in the middle of a change.
        self.busy = False
        self.bots, self.views = BotTurns(), RecentViews()
        self.news: list[str] = []
        self._autosave = Autosave(document, source, self.news.append) if document else None
        self._done: deque[str] = deque(maxlen=REMEMBERED_COMMANDS)
        # Who may know of each edit that can be undone, by its place among them.
        self._editors: dict[int, Viewpoint] = {}
        # What was last written to, and the edit that it made.
        self._typing: object = None

    @classmethod
    def of(cls, replay: Replay) -> Match:
        """The owner of a replay that lives in memory only."""
        return cls._in_notebooks.setdefault(id(replay), cls(replay))

    @property
    def document(self) -> Document | None:
        return self._autosave.document if self._autosave else None

    @property
    def source(self) -> str:
        return self._autosave.source if self._autosave else ""

    @property
    def unsaved(self) -> str:
        """Why the latest changes are not in the file yet, or nothing if they are."""
        return self._autosave.fault if self._autosave else ""

    def has_done(self, command_id: str) -> bool:
        return command_id in self._done

    def undoable(self, seat: Viewpoint) -> str | None:
        """What `Undo` would take back. A seat is not told of edits that it could not see."""
        editor = self._editors.get(self.replay.undo_count)
        return self.replay.undoable if seat is None or editor in (seat, SPECTATOR) else None

    def apply(self, command: Command[R]) -> R | None:
        """Carry out a command and save. Returns None for one that has been carried out before.

        Raises GamevizError if it is stale or illegal, and then nothing is changed.
        """
        if self.has_done(command.id):
            return None
        with self._editing():
            if isinstance(command, Undo) and not self.undoable(command.seat):
                raise GamevizError("There is nothing to undo.")
            replay = self.replay
            node = find_node(replay, command.at)
            field = (node, command.what, command.seat) if isinstance(command, Write) else None
            if isinstance(command, Write) and self._typing == (field, replay.undo_count):
                # A run of typing is one edit to undo.
                command = cast("Command[R]", command.merged(node))
                replay.undo()
            edits = replay.undo_count
            result = command.run(node)
            self._typing = (field, replay.undo_count) if replay.undo_count > edits else None
            for edit in range(edits + 1, replay.undo_count + 1):
                self._editors[edit] = SPECTATOR if command.public else command.seat
            if isinstance(result, Replay) and self.document:
                self.replay = self.document.replay = result
            if command.id:
                self._done.append(command.id)
        return result

    def run_bots(self, executor: Executor) -> None:
        """Play the bots' moves that are due on the live line."""
        fault, end = self.bots.fault, self.replay.end
        if (move := self.bots.move(end, executor)) is not None:
            at, until = node_id(end), monotonic() + BURST_SECONDS
            with self._editing():
                # Another process may have played here in the meantime.
                while move is not None and node_id(self.replay.end) == at:
                    end = self.replay.end.play(move, "bot")
                    at, move = node_id(end), self.bots.move(end, executor)
                    if monotonic() > until:
                        break
        elif self.bots.fault != fault:
            self.before_change.tell()
            self.subscribers.tell()

    def catch_up(self) -> None:
        """Take in what another process has written, and save what could not be saved before."""
        autosave = self._autosave
        if autosave and not self.busy and (autosave.touched() or autosave.dirty):
            with self._editing():
                pass

    @contextmanager
    def _editing(self) -> Iterator[None]:
        """Subscribers hear of a change once, when it has been saved."""
        before = self._outwardly()
        self.before_change.tell()
        self.busy = True
        try:
            with self._autosave.editing() if self._autosave else nullcontext():
                if self.document and self.document.replay is not self.replay:
                    self.replay, self._editors, self._typing = self.document.replay, {}, None
                with self.replay.changing():
                    yield
        finally:
            self.busy = False
            self.views.clear()
            # Unsaved work outlives its last tab, and is saved when the game is next opened.
            (self._unsaved.add if self.unsaved else self._unsaved.discard)(self)
            if self._outwardly() != before:
                self.subscribers.tell()

    def _outwardly(self) -> object:
        return self.replay, self.replay.version, self.source, self.unsaved

"""One tab's view of a lesson that is being edited, which follows the changes of all tabs."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress

from gameviz.engine.errors import GamevizError
from gameviz.live.lesson_owner import LessonOwner
from gameviz.record.node import Node
from gameviz.record.replay import Replay
from gameviz.record.starting import player_names
from gameviz.teach import Kind, Step
from gameviz.teach.authoring import commands
from gameviz.teach.authoring.faults import first_fault
from gameviz.teach.authoring.fields import fields_of
from gameviz.teach.authoring.recorded_line import Recording
from gameviz.teach.authoring.versions import Change, with_ids
from gameviz.teach.lesson.checked import Checked
from gameviz.teach.lesson.script import moves_between
from gameviz.teach.lesson.work import NotYet, briefly
from gameviz.teach.reel import shots, still
from gameviz.ui.page import Request
from gameviz.ui.pages.learn.author_form import Seen, Typing, kind_shown
from gameviz.ui.pages.learn.finding import LessonSource
from gameviz.ui.pages.learn.loading import CHECKING, check_later
from gameviz.ui.pages.learn.theatre import Theatre
from gameviz.ui.tab import Tab

# How often the file is looked at, for what another server has written.
LOOK_SECONDS = 3.0
# A step that takes more moves than this to set up is left to the check in the background.
QUICK_MOVES = 1000
NOT_SET_UP = "That needs a step which has not been set up yet, so nothing was changed."


def source_of_draft(owner: LessonOwner) -> LessonSource:
    return LessonSource(owner.lesson.text.encode(), owner.draft.key)


class FollowingPage(Theatre):
    """The board shows `step`, takes a `recording`, or picks highlights while `pointing`.

    `changes` are this tab's own, which it can undo.
    """

    def __init__(self, tab: Tab, owner: LessonOwner, index: int) -> None:
        self.owner, self.draft = owner, owner.draft
        self.go_to(owner.lesson.steps[index])
        super().__init__(tab, still(_quick_place(self.step) or _empty_table(self.step), None), None)
        self.typing = Typing()
        self.changes: list[Change] = []
        self.setting_up = False
        self._goes_on: object = None
        self._shown: object = None
        owner.listeners.append(tab.refresh)

    def close(self) -> None:
        with suppress(ValueError):
            self.owner.listeners.remove(self.tab.refresh)

    def go_to(self, step: Step, keep_kind: bool = False) -> None:
        self.step = step
        self.recording: Recording | None = None
        self.pointing = False
        if not keep_kind:
            # A half-made step has no kind of its own yet.
            self.kind: Kind = kind_shown(step)

    # Changing the lesson

    def step_seen(self, request: Request) -> Step:
        """The step that the user saw when acting. Raises Stale if it has been deleted."""
        self.owner.catch_up()
        return self.owner.lesson.steps[self.draft.index_of(Seen.of(request).step or self.step.id)]

    def submit(
        self, command: commands.Command, request: Request, goes_on: object = None
    ) -> Change | None:
        """Changes in a row with the same `goes_on`, as in typing, are undone as one."""
        try:
            with briefly(5 * QUICK_MOVES):
                change = self.owner.submit(command, request.id and f"{request.id} {goes_on}")
        except NotYet:
            raise GamevizError(NOT_SET_UP) from None
        if change:
            last = self.changes[-1] if self.changes else None
            if last and goes_on and goes_on == self._goes_on and last.after is change.before:
                self.changes[-1] = Change(last.before, change.after)
            else:
                self.changes.append(change)
            self._goes_on = goes_on
            self._follow(own=True)
        return change

    def do_undo(self, request: Request) -> None:
        if not self.changes:
            raise GamevizError("There is nothing to undo.")
        change, self._goes_on = self.changes.pop(), None
        self.owner.submit(commands.Undo(change))
        self._follow(own=True)
        after = with_ids(change.after).steps
        restored = (step.id for step in with_ids(change.before).steps if step not in after)
        self.go_to(self.owner.lesson.step_with(next(restored, "")) or self.step)

    # Following it

    def update(self) -> None:
        self._follow(own=False)
        self.unsaved = bool(self.draft.unsaved)
        self.typing.follow(fields_of(self.owner.lesson.file, self.step.index))
        if self.draft.notice:
            self.tab.notify(self.draft.notice, error=True)
            self.draft.notice = ""
        if not self.owner.is_checked:
            check_later(self.tab, "check", source_of_draft(self.owner), self.owner.take_check, "")
        self._project()

    def _follow(self, own: bool) -> None:
        steps, before = self.owner.lesson.steps, self.step
        step = self.owner.lesson.step_with(before.id)
        if step is None:
            self.go_to(steps[min(before.index, len(steps) - 1)])
            if not own:
                self.tab.notify("The step that you had open was deleted elsewhere.")
            return
        self.step = step
        if step.kind is not before.kind and (step.file.kinds or not own):
            self.kind = kind_shown(step)

    def _project(self) -> None:
        """The learner's view; while a line is played, everything, so that any seat can move."""
        self.setting_up = False
        if recording := self.recording:
            first, wanted = recording.places[0], (recording.places[0], recording.node, "line")
            if wanted != self._shown:
                reel = [still(first, None), *shots(moves_between(first, recording.node), None)]
                self.projector.load(reel, None, len(reel))
            self._shown = wanted
            return
        if (node := _quick_place(self.step)) is None:
            self.setting_up = True
            return
        seat = self.step.seat if 0 <= self.step.seat < len(node.score) else None
        if (node, seat) != self._shown:
            self._shown = node, seat
            self.projector.load([still(node, seat)], seat)

    def wake_after(self) -> float | None:
        return LOOK_SECONDS

    def tick(self) -> None:
        self.owner.catch_up()

    def attributes(self) -> Mapping[str, object]:
        return {**super().attributes(), "at": self.step.id}

    # Checking it

    @property
    def fault(self) -> str:
        return first_fault(self.owner.checked) if self.owner.checked else ""

    def when_sound(self, then: Callable[[Checked], object]) -> None:
        """Go on once the lesson has been checked as it is now. Raises GamevizError for a fault."""

        def go_on(checked: Checked) -> None:
            self.owner.take_check(checked)
            if fault := first_fault(checked):
                raise GamevizError(fault)
            then(checked)

        self.owner.catch_up()
        if self.owner.checked and self.owner.is_checked:
            go_on(self.owner.checked)
        else:
            check_later(self.tab, "go on", source_of_draft(self.owner), go_on, CHECKING)

    # The board

    def learner(self) -> int:
        return self.step.seat

    def highlights(self) -> Mapping[str, str]:
        return {} if self.recording else self.step.highlights

    def in_side_line(self) -> bool:
        return self.recording is not None or self.pointing

    def takes_moves(self) -> bool:
        return self.recording is not None


def _quick_place(step: Step) -> Node | None:
    """Where a step asks, or as near to it as a half-made lesson gets. None if that takes long."""
    with suppress(NotYet), briefly(QUICK_MOVES):
        for earlier in reversed(step.lesson.steps[: step.index + 1]):
            with suppress(GamevizError):
                return earlier.node
            with suppress(GamevizError):
                return earlier.opening
    return None


def _empty_table(step: Step) -> Node:
    game = step.lesson.game
    return Replay(game, player_names(game, None)).root

"""Making a lesson without Python: words in a form, and answers played on the board."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress

from markupsafe import Markup

from gameviz.engine.errors import GamevizError, IllegalMove
from gameviz.engine.moves import whole_number
from gameviz.record.node import Node
from gameviz.teach import Kind, Step
from gameviz.teach.authoring import suggestions
from gameviz.teach.authoring.draft import Draft, Role
from gameviz.teach.authoring.recorded_line import Recording
from gameviz.teach.lesson.grading import candidate
from gameviz.teach.lesson.script import moves_between
from gameviz.teach.reel import shots, still
from gameviz.ui.markup import render
from gameviz.ui.page import Request
from gameviz.ui.pages.learn import author_form
from gameviz.ui.pages.learn.finding import DRAFT, OWN, shelf_of
from gameviz.ui.pages.learn.links import Sharer
from gameviz.ui.pages.learn.theatre import Theatre
from gameviz.ui.tab import Tab


class AuthorPage(Theatre):
    """The board takes a `recording`, or picks highlights while `pointing`."""

    def __init__(self, tab: Tab, draft: Draft, index: int) -> None:
        self.draft, self.index = draft, index
        super().__init__(tab, still(self._place(), None), None)
        self.title = "Lesson editor · gameviz"
        self.sharer = Sharer(tab)
        self.parts.append(self.sharer)
        # Goes up when the form's fields must be filled anew.
        self.edition = 0
        self._reset()

    @property
    def step(self) -> Step:
        return self.draft.lesson.steps[self.index]

    def _reset(self, keep_kind: bool = False) -> None:
        self.index = max(0, min(self.index, len(self.draft.lesson.steps) - 1))
        self.recording: Recording | None = None
        self.pointing = False
        self._typing: set[str] = set()
        self.edition += 1
        if not keep_kind:
            self.kind = author_form.kind_shown(self.step)
        self._project()

    def _place(self) -> Node:
        """Where the step asks, or as near to it as a half-made lesson gets."""
        for step in reversed(self.draft.lesson.steps[: self.index + 1]):
            with suppress(GamevizError):
                return step.node
            with suppress(GamevizError):
                return step.opening
        return self.draft.lesson.steps[0].opening

    def _project(self) -> None:
        """The learner's view; while a line is played, everything, so that any seat can move."""
        if recording := self.recording:
            first = recording.places[0]
            reel = [still(first, None), *shots(moves_between(first, recording.node), None)]
            self.projector.load(reel, None, len(reel))
        else:
            node = self._place()
            seat = self.step.seat if self.step.seat < len(node.score) else None
            self.projector.load([still(node, seat)], seat)

    def learner(self) -> int:
        return self.step.seat

    def highlights(self) -> Mapping[str, str]:
        return {} if self.recording else self.step.highlights

    def in_side_line(self) -> bool:
        return self.recording is not None or self.pointing

    def takes_moves(self) -> bool:
        return self.recording is not None

    def moved(self, text: str) -> None:
        if self.recording and self.recording.role is Role.FORBIDDEN:
            raise GamevizError("That move is allowed. Try one that the rules refuse.")
        self._record(text)

    def refused(self, error: IllegalMove) -> None:
        wanted = self.recording and self.recording.role is Role.FORBIDDEN
        if wanted and candidate(self.node, error.move):
            with self.draft.editing() as file:
                file.steps[self.index].forbidden = error.move
            self._reset()

    def _record(self, text: str | None) -> None:
        if self.recording:
            self.recording.play(text)
            self._project()

    def caption(self) -> str:
        return "Lesson editor"

    def sheet(self) -> Markup:
        step, draft, names = self.step, self.draft, self.view.names
        return render(
            "pages/learn/recording.html" if self.in_side_line() else "pages/learn/author.html",
            page=self,
            draft=draft,
            step=step,
            file=step.file,
            names=names,
            kind=self.kind.value,
            kinds=author_form.KINDS,
            lines=author_form.lines_of(step),
            goals=suggestions.goals(step) if self.kind is Kind.MOVE else {},
            predictions=suggestions.predictions(step, names),
            solution=author_form.prediction_of(step),
            saved=not draft.shelf.has_draft(draft.key),
        )

    def query(self) -> Mapping[str, object]:
        return {"page": "author", "lesson": self.draft.key, "step": self.index + 1}

    # The form

    def do_edit(self, request: Request) -> None:
        if request.arg != str(self.edition):
            return  # Typed into a form that has since been replaced.
        before = author_form.fields_of(self.draft.lesson.file, self.index)
        changed = {k for k, v in request.fields.items() if before.get(k, "") != v.replace("\r", "")}
        with self.draft.editing(with_last=changed == self._typing) as file:
            author_form.fill(file, self.index, request.fields)
        self._typing = changed

    def do_kind(self, request: Request) -> None:
        chosen = request.fields.get("kind")
        self.kind = next((kind for kind in Kind if kind.value == chosen), self.kind)
        self.draft.change_kind(self.index, self.kind)
        self._reset(keep_kind=True)

    def do_seat(self, request: Request) -> None:
        seat = request.number("seat")
        self.node.replay.viewpoint(seat)
        step = self.step.file
        played = bool(step.good or step.wrong or step.forbidden)
        with self.draft.editing() as file:
            edited = file.steps[self.index]
            edited.seat, edited.good, edited.wrong = seat, [], []
            edited.forbidden = edited.goal = ""
        self._reset(keep_kind=True)
        if played:
            self.tab.notify("The other seat's answers are deleted.", undo="undo")

    def do_condition(self, request: Request) -> None:
        with self.draft.editing() as file:
            key = "goal" if self.kind is Kind.MOVE else "predict"
            setattr(file.steps[self.index], key, request.fields.get("condition", ""))
            file.steps[self.index].answer = None
        self._reset(keep_kind=True)

    def do_remove(self, request: Request) -> None:
        with self.draft.editing() as file:
            what = author_form.remove(file.steps[self.index], request.arg)
        self._reset(keep_kind=True)
        self.tab.notify(f"{what} deleted.", undo="undo")

    def do_undo(self, request: Request) -> None:
        self.draft.undo()
        self._reset()

    # Steps

    def do_step(self, request: Request) -> None:
        self.index = request.number() - 1
        self._reset()

    def do_add_step(self, request: Request) -> None:
        self.draft.add_step(self.index, same_place=request.arg == "same")
        self.index += 1
        self._reset()

    def do_delete_step(self, request: Request) -> None:
        self.draft.delete_step(self.index)
        self._reset()
        self.tab.notify("The step is deleted.", undo="undo")

    # The board

    def do_record(self, request: Request) -> None:
        role = next((role for role in Role if role.value == request.arg), Role.GOOD)
        self.recording = Recording.begin(self.draft, self.index, role)
        self._project()

    def do_auto(self, request: Request) -> None:
        self._record(None)

    def do_take_back(self, request: Request) -> None:
        if self.recording:
            self.recording.take_back()
            self._project()

    def do_point(self, request: Request) -> None:
        self.pointing = True

    def picks(self, spot: str) -> bool:
        if self.pointing and spot in self.view.drawing.spots:
            spots = dict(self.step.highlights)
            if spots.pop(spot, None) is None:
                spots[spot] = ""
            with self.draft.editing() as file:
                file.steps[self.index].highlight = spots if any(spots.values()) else list(spots)
        return self.pointing

    def do_type_move(self, request: Request) -> None:
        self.entry.do_play(Request(request.fields.get("move", "")))

    def do_done(self, request: Request) -> None:
        self._reset(keep_kind=True)

    # The whole lesson

    def _require_sound(self) -> None:
        if self.draft.faults:
            raise GamevizError(self.draft.faults[0].cause)

    def do_preview(self, request: Request) -> None:
        self._require_sound()
        self.tab.go(page="lesson", lesson=f"{DRAFT}:{self.draft.key}", step=self.index + 1)

    def do_save(self, request: Request) -> None:
        self._require_sound()
        self.draft.save()
        self.tab.notify("Saved. It is under “Your lessons” on the Learn page.")

    def do_share(self, request: Request) -> None:
        self._require_sound()
        self.draft.save()
        self.sharer.do_link(Request(f"{OWN}:{self.draft.key}"))


def open_author(tab: Tab, query: Mapping[str, str]) -> AuthorPage:
    draft = Draft(shelf_of(tab.visitor), query.get("lesson", ""))
    number = whole_number(query.get("step", "")) or 1
    return AuthorPage(tab, draft, max(0, min(number, len(draft.lesson.steps)) - 1))

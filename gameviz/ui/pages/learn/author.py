"""Making a lesson without Python: words in a form, and answers played on the board."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from gameviz.engine.errors import GamevizError, IllegalMove
from gameviz.engine.moves import whole_number
from gameviz.engine.words import listed
from gameviz.live.lesson_owner import LessonOwner
from gameviz.teach import Kind
from gameviz.teach.authoring import commands, suggestions
from gameviz.teach.authoring.draft import Role, Stale
from gameviz.teach.authoring.fields import fields_of, parts_lost
from gameviz.teach.authoring.recorded_line import Recording
from gameviz.teach.authoring.versions import Change
from gameviz.teach.classroom import Share
from gameviz.teach.lesson.checked import Checked, remember
from gameviz.teach.lesson.grading import candidate
from gameviz.ui.markup import render
from gameviz.ui.page import Request
from gameviz.ui.pages.learn import author_form
from gameviz.ui.pages.learn.author_conditions import Conditions
from gameviz.ui.pages.learn.author_following import FollowingPage
from gameviz.ui.pages.learn.author_form import THE_END, Seen
from gameviz.ui.pages.learn.finding import DRAFT, OWN, lesson_owners, sharing, shelf_of
from gameviz.ui.pages.learn.links import Sharer
from gameviz.ui.tab import Tab

DELETED = {
    "watch": "The opening moves are deleted.",
    "then": "The moves are deleted.",
    "highlight": "The highlights are deleted.",
    "tip": "The tip is deleted.",
}


class AuthorPage(FollowingPage):
    """Turns the form's actions and the moves on the board into commands for the lesson's owner."""

    def __init__(self, tab: Tab, owner: LessonOwner, index: int) -> None:
        super().__init__(tab, owner, index)
        self.title = "Lesson editor · gameviz"
        self.sharer = Sharer(tab)
        self.conditions = Conditions(self.step_seen, self.submit)
        self.parts += [self.sharer, self.conditions]

    def caption(self) -> str:
        return "Lesson editor"

    def sheet(self) -> Markup:
        step, draft, names = self.step, self.draft, self.view.names
        if self.setting_up:
            return render(
                "pages/learn/setting_up.html", step=step, fault=self.owner.is_checked and self.fault
            )
        return render(
            "pages/learn/recording.html" if self.in_side_line() else "pages/learn/author.html",
            page=self,
            owner=self.owner,
            step=step,
            file=step.file,
            fields=fields_of(step.lesson.file, step.index),
            following=[*step.lesson.file.step_ids, THE_END][step.index + 1],
            names=names,
            kind=self.kind.value,
            kinds=author_form.KINDS,
            lines=author_form.lines_of(step),
            predictions=suggestions.predictions(step, names),
            solution=author_form.prediction_of(step),
            most_turns=commands.MOST_TURNS,
            fault=self.fault,
            saved=not draft.shelf.has_draft(draft.key),
        )

    def query(self) -> Mapping[str, object]:
        return {"page": "author", "lesson": self.draft.key, "step": self.step.index + 1}

    # The form

    def do_edit(self, request: Request) -> None:
        seen = Seen.of(request)
        step = seen.step or self.step.id
        for name, text in request.fields.items():
            known = self.typing.stamps_known(step, name, seen.stamp)
            write = commands.Write(step, name, text.replace("\r", ""), known)
            try:
                self.submit(write, request, goes_on=(step, name))
            except Stale:
                self.typing.refused(name)
                raise
            if written := self.owner.lesson.step_with(step):
                field = fields_of(written.lesson.file, written.index).get(name)
                if field:
                    self.typing.typed(step, name, field)

    def do_kind(self, request: Request) -> None:
        step, chosen = self.step_seen(request), request.fields.get("kind")
        kind = next((kind for kind in Kind if kind.value == chosen), self.kind)
        change = self.submit(commands.ChangeKind(step.id, kind), request)
        self.kind = kind if step.id == self.step.id else self.kind
        self._tell_losses(
            change, step.id, "This kind of step has no use for these, so they are deleted: {parts}."
        )

    def do_seat(self, request: Request) -> None:
        step, seat = self.step_seen(request), request.number("seat")
        self.node.replay.viewpoint(seat)
        change = self.submit(commands.ChangeSeat(step.id, seat), request)
        self._tell_losses(
            change, step.id, "These were for the other seat, so they are deleted: {parts}."
        )

    def _tell_losses(self, change: Change | None, step: str, sentence: str) -> None:
        if change:
            before, after = (file.steps[file.step_ids.index(step)] for file in change)
            if lost := parts_lost(before, after):
                self.tab.notify(sentence.format(parts=listed(lost)), undo="undo")

    def do_ask_for(self, request: Request) -> None:
        formula = request.fields.get("condition", "")
        self.submit(commands.AskFor(self.step_seen(request).id, formula), request)

    def do_remove(self, request: Request) -> None:
        remove = commands.Remove(self.step_seen(request).id, request.arg, Seen.of(request).about)
        if self.submit(remove, request):
            said = DELETED.get(request.arg.partition("-")[0], "The answer is deleted.")
            self.tab.notify(said, undo="undo")

    # Steps

    def do_step(self, request: Request) -> None:
        steps = self.owner.lesson.steps
        by_number = steps[max(0, min(request.number(), len(steps)) - 1)]
        self.go_to(self.step_seen(request) if request.at else by_number)

    def do_add_step(self, request: Request) -> None:
        step, following = self.step_seen(request), Seen.of(request).stamp
        add = commands.AddStep(
            step.id, request.arg == "same", following and following.strip(THE_END)
        )
        if self.submit(add, request):
            self.go_to(self.owner.lesson.steps[self.draft.index_of(step.id) + 1])

    def do_delete_step(self, request: Request) -> None:
        if self.submit(commands.DeleteStep(Seen.of(request).step or self.step.id), request):
            self.tab.notify("The step is deleted.", undo="undo")

    # The board

    def do_record(self, request: Request) -> None:
        role = next((role for role in Role if role.value == request.arg), Role.GOOD)
        step = self.step_seen(request)
        if role.is_the_learners:
            self.submit(commands.ReachLearner(step.id), request)
        self.go_to(self.owner.lesson.steps[self.draft.index_of(step.id)], keep_kind=True)
        self.recording = Recording.begin(self.draft, self.step.index, role)

    def moved(self, text: str) -> None:
        if self.recording and self.recording.role is Role.FORBIDDEN:
            raise GamevizError("That move is allowed. Try one that the rules refuse.")
        if self.recording:
            self.submit(commands.PlayOn(self.recording, text), Request())

    def refused(self, error: IllegalMove) -> None:
        wanted = self.recording and self.recording.role is Role.FORBIDDEN
        if wanted and candidate(self.node, error.move):
            self.submit(commands.Forbid(self.step.id, error.move), Request())
            self.do_done(Request())

    def do_auto(self, request: Request) -> None:
        if self.recording:
            self.submit(commands.PlayOn(self.recording, None), request)

    def do_take_back(self, request: Request) -> None:
        if self.recording:
            self.submit(commands.TakeBack(self.recording), request)

    def do_point(self, request: Request) -> None:
        self.pointing = True

    def picks(self, spot: str) -> bool:
        if self.pointing and spot in self.view.drawing.spots:
            lit = spot not in self.step.highlights
            self.submit(commands.Highlight(self.step.id, spot, lit), Request())
        return self.pointing

    def do_type_move(self, request: Request) -> None:
        self.entry.do_play(Request(request.fields.get("move", "")))

    def do_done(self, request: Request) -> None:
        self.go_to(self.step, keep_kind=True)

    # The whole lesson

    def do_preview(self, request: Request) -> None:
        def preview(checked: Checked) -> None:
            remember(checked)
            self.tab.go(page="lesson", lesson=f"{DRAFT}:{self.draft.key}", step=self.step.index + 1)

        self.when_sound(preview)

    def do_save(self, request: Request) -> None:
        def save(checked: Checked) -> None:
            self._save(checked)
            self.tab.notify("Saved. It is under “Your lessons” on the Learn page.")

        self.when_sound(save)

    def do_share(self, request: Request) -> None:
        self.when_sound(lambda checked: self.sharer.do_link(Request(self._save(checked))))

    def _save(self, checked: Checked) -> str:
        """A class that is meeting gets the lesson at once. Returns the lesson's name."""
        self.owner.submit(commands.Save(checked.lesson.text))
        share = Share(self.tab.visitor.id, f"{OWN}:{self.draft.key}")
        self.tab.site.shared(sharing).revise(share, remember(checked).lesson)
        return share.lesson

    def do_download(self, request: Request) -> None:
        self.tab.download(f"{self.draft.key}.toml", self.owner.lesson.text.encode())

    def do_restore(self, request: Request) -> None:
        self.draft.shelf.restore(self.draft.key)
        self.owner.catch_up()


def open_author(tab: Tab, query: Mapping[str, str]) -> AuthorPage:
    owner = tab.site.shared(lesson_owners).open(shelf_of(tab.visitor), query.get("lesson", ""))
    number = whole_number(query.get("step", "")) or 1
    return AuthorPage(tab, owner, max(0, min(number, len(owner.lesson.steps)) - 1))

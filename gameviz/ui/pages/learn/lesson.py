"""The lesson player. The browser gets a hint or an answer only once it is asked for or earned."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from gameviz.draw.marks import Marks
from gameviz.engine.errors import IllegalMove
from gameviz.engine.moves import whole_number
from gameviz.teach import Kind, Lesson, Outcome, Step
from gameviz.teach.lesson.grading import candidate
from gameviz.teach.reel import shots, still
from gameviz.teach.step_progress import StepProgress
from gameviz.ui.markup import NOTHING, render
from gameviz.ui.page import Key, Page, Request
from gameviz.ui.pages.learn import finding, theatre
from gameviz.ui.pages.learn.coach import CoachPage
from gameviz.ui.pages.learn.finding import Marker
from gameviz.ui.pages.learn.loading import lesson_page
from gameviz.ui.tab import Tab

KEYS = {
    "ArrowRight": Key("next", "", "Continue, or skip this step"),
    "ArrowLeft": Key("previous", "", "Back one step"),
    "h": Key("hint", "", "A hint"),
    **theatre.KEYS,
}


class Offered(NamedTuple):
    """An answer on a button. `label` is in lesson markup."""

    answer: str
    label: str
    chosen: bool


class LessonPage(theatre.Theatre):
    """`marker.name` is the lesson's name in the address; in a notebook it has none."""

    def __init__(self, tab: Tab, step: Step, marker: Marker) -> None:
        super().__init__(tab, still(step.opening, step.seat), step.seat)
        self.marker = marker
        self.title = f"{step.lesson.title} · gameviz"
        self.finished = False
        self.sitting = StepProgress(step)
        self._project(None)

    @property
    def step(self) -> Step:
        return self.sitting.step

    @property
    def lesson(self) -> Lesson:
        return self.step.lesson

    def sit(self, sitting: StepProgress) -> None:
        """The user has done something."""
        self.display(sitting)
        with self.marker.changing() as mark:
            mark.step = sitting.step.index
            if sitting.passed and sitting.step.kind is not Kind.COACHED:
                mark.passed.add(mark.step)

    def display(self, sitting: StepProgress) -> None:
        _ = sitting.span  # A step that cannot be set up fails here, and leaves the page as it is.
        before, self.sitting, self.finished = self.sitting, sitting, False
        if replace(before, hints=sitting.hints) != sitting:
            self._project(before)

    def _project(self, before: StepProgress | None) -> None:
        """Play what is new. A place that has been seen is shown at once."""
        sitting, seat = self.sitting, self.step.seat
        first, nodes = sitting.span[0], sitting.nodes
        is_setup = first.parent is None and first.replay.start_position is None
        opening = shots([first], seat)[-1] if is_setup else still(first, seat)
        reel = [opening, *shots(nodes, seat)]
        cursor = 0
        if before is not None and before.step is sitting.step:
            seen = {first, *before.nodes}
            cursor = max(n for n, shot in enumerate(reel) if shot.node in seen)
            if not sitting.side and (before.side or not sitting.answer):
                cursor = len(reel)
            elif nodes and not sitting.shown:
                cursor += 1
        self.projector.load(reel, seat, cursor)
        self.window.look(focus=self.step.file.focus)
        self.entry.do_close(Request())

    # The board

    def learner(self) -> int:
        return self.step.seat

    def in_side_line(self) -> bool:
        return bool(self.sitting.side)

    def takes_moves(self) -> bool:
        return self.node is self.sitting.to_move and not self.finished

    def highlights(self) -> Mapping[str, str]:
        at_question = self.node is self.step.node and not self.projector.shot.scene
        return self.step.highlights if at_question and not self.sitting.side else {}

    def adjust(self, marks: Marks) -> Marks:
        marks, verdict = super().adjust(marks), self.sitting.verdict
        if self.step.file.offer and self.node is self.step.node and not self.sitting.side:
            marks = self._only_offered(marks)
        if verdict is None or verdict.refusal is None or self.sitting.side:
            return marks
        node = self.step.node if verdict.right else verdict.end
        move = candidate(node, self.sitting.answer[-1])
        if move is None or self.node is not node:
            return marks
        clicks = self.lesson.game.picture.clicks(node.view(self.step.seat), move)
        return replace(marks, wrong=(self.entry.wrong,) if self.entry.wrong else clicks[-1:])

    def _only_offered(self, marks: Marks) -> Marks:
        """Outline and name the moves on the buttons. The others can still be clicked."""
        if self.entry.selected:
            return marks
        offered = (candidate(self.step.node, text) for text in self.step.file.offer)
        spots = {spot for move in offered if move for spot in self.entry.moves.get(move, ())[:1]}
        tags = {spot: tag for spot, tag in marks.tags.items() if tag}
        return replace(marks, legal=[spot for spot in marks.legal if spot in spots], tags=tags)

    def picks(self, spot: str) -> bool:
        """A click on the board after a wrong move puts the pieces back."""
        sitting = self.sitting
        played_out = sitting.outcome is Outcome.WRONG and bool(sitting.nodes) and not sitting.side
        if played_out:
            self.sit(sitting.again())
        return played_out

    def moved(self, text: str) -> None:
        self.sit(self.sitting.side_move(text) if self.sitting.side else self.sitting.give(text))

    def refused(self, error: IllegalMove) -> None:
        """A refused move is an answer too. A click that is no move at all is not."""
        if self.sitting.side or candidate(self.node, error.move) is None:
            return
        tries = [self.sitting.give(refusal.move) for refusal in self.entry.refusals]
        self.sit(next((sitting for sitting in tries if sitting.passed), tries[0]))
        self.entry.refusals = []

    # The sheet

    def caption(self) -> str:
        place = finding.place_in_course(self.lesson)
        return f"Lesson {place[0]} of {len(place[1])}" if place else self.lesson.title

    def banner(self) -> Markup:
        """Above the step."""
        kind, _, key = self.marker.name.partition(":")
        if kind != finding.DRAFT:
            return NOTHING
        return render("pages/learn/preview.html", key=key, step=self.step.index + 1)

    def below(self) -> Markup:
        """Under the step."""
        return NOTHING

    def sheet(self) -> Markup:
        place = finding.place_in_course(self.lesson)
        number, course = place or (0, [])
        following = course[number] if number < len(course) else None
        return render(
            "pages/learn/finished.html" if self.finished else "pages/learn/step.html",
            page=self,
            step=self.step,
            sitting=self.sitting,
            verdict=self.sitting.verdict,
            kind=self.step.kind.value,
            number=number,
            passed=self.marker.mark.passed,
            offers=self._offers(),
            following=following and (finding.name_in_course(following), following.title),
            served=self.tab.served,
        )

    def _offers(self) -> list[Offered]:
        step, sitting = self.step, self.sitting
        if step.kind is Kind.CHOICE:
            return [Offered(id, o.text, sitting.answer == (id,)) for id, o in step.options.items()]
        if not step.kind.takes_moves or sitting.to_move not in (step.node, None):
            return []
        game, view = step.lesson.game, step.node.view(step.seat)
        moves = [move for text in step.file.offer if (move := candidate(step.node, text))]
        forbidden = candidate(step.node, step.file.forbidden)
        if not moves and forbidden and not game.picture.clicks(view, forbidden):
            moves = [forbidden]
        given = candidate(step.node, sitting.answer[0]) if sitting.answer else None
        return [Offered(str(move), game.words.label(view, move), move == given) for move in moves]

    def query(self) -> Mapping[str, object] | None:
        name = self.marker.name
        return {"page": "lesson", "lesson": name, "step": self.step.index + 1} if name else None

    def attributes(self) -> Mapping[str, object]:
        outcome = self.sitting.outcome
        own = {
            "lessonStep": self.step.index + 1,
            "outcome": outcome.name.lower() if outcome else "",
        }
        return {**super().attributes(), **own}

    def keys(self) -> Mapping[str, Key]:
        return KEYS

    # Actions

    def do_answer(self, request: Request) -> None:
        if not self.sitting.passed:
            self.sit(self.sitting.give(request.arg or request.fields.get("number", "")))

    def do_again(self, request: Request) -> None:
        self.sit(self.sitting.again())

    def do_hint(self, request: Request) -> None:
        self.sit(self.sitting.hint())
        if self.tab.device.column:  # It may lie below the screen, or under the buttons.
            self.tab.focus(".callout.hint")

    def do_show(self, request: Request) -> None:
        if self.step.kind.asks:
            self.sit(self.sitting.show_me())

    def do_step(self, request: Request) -> None:
        self._go_to(request.number() - 1)

    def do_previous(self, request: Request) -> None:
        self._go_to(self.step.index - (not self.finished))

    def do_next(self, request: Request) -> None:
        self.sit(self.sitting)
        if self.step is not self.lesson.steps[-1]:
            self._go_to(self.step.index + 1)
            return
        self.finished = True
        self.projector.seek(len(self.projector.reel))
        with self.marker.changing() as mark:
            open_steps = [s.index for s in self.lesson.steps if s.index not in mark.passed]
            mark.finished |= not open_steps
            mark.step = open_steps[0] if open_steps else 0

    def _go_to(self, index: int) -> None:
        if 0 <= index < len(self.lesson.steps):
            self.sit(self.arriving_at(self.lesson.steps[index]))

    def arriving_at(self, step: Step) -> StepProgress:
        """A solved question shows its answer, unless the whole lesson is being taken again."""
        mark, fresh = self.marker.mark, StepProgress(step)
        solved = step.kind.asks and step.index in mark.passed and not mark.finished
        return fresh.show_me() if solved else fresh

    def do_coach(self, request: Request) -> None:
        if self.step.kind is not Kind.COACHED:
            return
        if self.marker.name:
            self.tab.go(page="coach", lesson=self.marker.name, step=self.step.index + 1)
        else:
            self.tab.show(CoachPage(self.tab, self.step, self.marker))

    def do_explore(self, request: Request) -> None:
        """From the picture at hand; after a wrong answer, from the question."""
        wrong = self.sitting.outcome is Outcome.WRONG
        self.sit(self.sitting.explore(self.step.node if wrong else self.node))

    def do_side_bot(self, request: Request) -> None:
        self.sit(self.sitting.side_move(None))

    def do_side_back(self, request: Request) -> None:
        self.sit(self.sitting.side_back())

    def do_side_leave(self, request: Request) -> None:
        self.sit(self.sitting.leave_side())


def open_lesson(tab: Tab, query: Mapping[str, str]) -> Page:
    """At the step that the address names, or else where the learner left off."""
    name = query.get("lesson", "")

    def player(lesson: Lesson) -> LessonPage:
        in_course = name.startswith(f"{lesson.game.id}:")
        marker = Marker(tab, finding.name_in_course(lesson) if in_course else name, lesson)
        index = (whole_number(query.get("step", "")) or marker.mark.step + 1) - 1
        return LessonPage(tab, lesson.steps[max(0, min(index, len(lesson.steps) - 1))], marker)

    return lesson_page(tab, query, name, player)

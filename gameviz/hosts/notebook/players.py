"""Lessons, questions and stills as Panel objects."""

from __future__ import annotations

from typing import Any

import panel as pn
from markupsafe import Markup

from gameviz.draw.diagram import Diagram
from gameviz.hosts.notebook import outputs
from gameviz.hosts.notebook.component import Embedded
from gameviz.hosts.notebook.layouts import HasStill
from gameviz.teach import Kind, Lesson, Outcome, Question, Step
from gameviz.teach.lesson.answers import GivenAnswer
from gameviz.teach.lesson.grading import choice_id, read_number
from gameviz.teach.step_progress import StepProgress
from gameviz.ui.page import Page, Request
from gameviz.ui.pages.learn.finding import Marker
from gameviz.ui.pages.learn.lesson import LessonPage
from gameviz.ui.pages.learn.practice import PracticePage, fresh_tally
from gameviz.ui.stills import still
from gameviz.ui.tab import Tab


def as_panel(subject: object) -> Any:
    """The Panel object for anything that is `Shown`."""
    if isinstance(subject, Lesson | Step):
        return LessonPlayer(subject)
    return PracticePlayer(subject) if isinstance(subject, Question) else Still(subject)


class Still(pn.pane.HTML, HasStill):
    """A still picture in a layout. A diagram keeps its width where there is room for it."""

    # Panel must not pick this pane for the user's own HTML.
    priority = False
    controls = False

    def __init__(self, subject: object, **params: Any) -> None:
        widest = subject.width if isinstance(subject, Diagram) else None
        sizing = {"sizing_mode": "stretch_width", "max_width": widest, "styles": {"min-width": "0"}}
        super().__init__(str(still(subject)), disable_math=True, **sizing | params)
        outputs.prepare()

    def still(self) -> Markup:
        return Markup(self.object)


class LessonPlayer(Embedded):
    """After a reload, it goes on where the learner was."""

    def __init__(self, subject: Lesson | Step, **params: Any) -> None:
        super().__init__(**{"margin": 0} | params)
        self._subject = subject
        self._progress = StepProgress(subject.steps[0] if isinstance(subject, Lesson) else subject)
        self._marker: Marker | None = None

    def _page(self, tab: Tab) -> Page:
        self._marker = self._marker or Marker(tab)
        page = _AnswerKeepingPage(tab, self._progress.step, self._marker)
        page.player = self
        page.display(self._progress)
        return page

    def still(self) -> Markup:
        return still(self._subject)


class _AnswerKeepingPage(LessonPage):
    """It adds each finished answer to its step's `answers`."""

    player: LessonPlayer

    def sit(self, sitting: StepProgress) -> None:
        before = self.sitting
        super().sit(sitting)
        self.player._progress = sitting
        is_new = (sitting.step, sitting.answer) != (before.step, before.answer)
        if is_new and not sitting.shown:
            self._keep()

    def do_show(self, request: Request) -> None:
        was_open = not self.sitting.passed
        super().do_show(request)
        if was_open:
            self._keep()

    def _keep(self) -> None:
        sitting, step = self.sitting, self.sitting.step
        if sitting.outcome in (None, Outcome.UNFINISHED):
            return
        given: int | str = "; ".join(sitting.answer)
        if step.kind is Kind.NUMBER:
            given = read_number(given)
        elif step.kind is Kind.CHOICE:
            given = step.choice_texts[choice_id(step, given)]
        right = sitting.passed and not sitting.shown
        step.answers.append(GivenAnswer(given, right, sitting.hints, sitting.shown))


class PracticePlayer(Embedded):
    def __init__(self, question: Question, **params: Any) -> None:
        super().__init__(**{"margin": 0} | params)
        self._question = question

    def _page(self, tab: Tab) -> Page:
        return PracticePage(tab, self._question, fresh_tally())

    def still(self) -> Markup:
        return still(self._question)

"""Lessons, steps and practice questions as live players in a notebook."""

from __future__ import annotations

from gameviz.hosts.notebook import embed
from gameviz.hosts.screen import Screen
from gameviz.teach import Lesson, Question, Step
from gameviz.ui.pages.learn.finding import Marker
from gameviz.ui.pages.learn.lesson import LessonPage
from gameviz.ui.pages.learn.practice import PracticePage, fresh_tally


def live(subject: Lesson | Step | Question) -> Screen:
    if isinstance(subject, Question):
        return embed(lambda tab: PracticePage(tab, subject, fresh_tally()))
    step = subject.steps[0] if isinstance(subject, Lesson) else subject
    return embed(lambda tab: LessonPage(tab, step, Marker(tab)))

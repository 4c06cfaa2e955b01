"""Learning and teaching: courses, lessons, practice, authoring and the classroom."""

from gameviz.ui.pages.learn.author import open_author
from gameviz.ui.pages.learn.classroom import open_class, open_teacher
from gameviz.ui.pages.learn.coach import open_coach
from gameviz.ui.pages.learn.course_ends import ChecklistPage, OpenerPage
from gameviz.ui.pages.learn.courses import CoursesPage
from gameviz.ui.pages.learn.lesson import open_lesson
from gameviz.ui.pages.learn.mistakes import MistakesPage
from gameviz.ui.pages.learn.panel import TeachPanel
from gameviz.ui.pages.learn.practice import open_practice

PAGES = {
    "learn": CoursesPage,
    "opener": OpenerPage,
    "checklist": ChecklistPage,
    "lesson": open_lesson,
    "coach": open_coach,
    "practice": open_practice,
    "mistakes": MistakesPage,
    "author": open_author,
    "teach": open_teacher,
    "class": open_class,
}
PANELS = [TeachPanel]

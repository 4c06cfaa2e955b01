"""Lessons, their grading, and practice."""

from gameviz._moved import moved_children
from gameviz.teach.authoring.lesson_file import exercise, position_toml
from gameviz.teach.course import common_rules, lessons
from gameviz.teach.lesson.checking import check_lesson, load_lesson
from gameviz.teach.lesson.format import Kind, LessonError
from gameviz.teach.lesson.grading import Outcome, Verdict
from gameviz.teach.lesson.model import Lesson, Step
from gameviz.teach.practice_questions import Question, practice

__getattr__ = moved_children(__name__)

__all__ = [
    "Kind", "Lesson", "LessonError", "Outcome", "Question", "Step", "Verdict", "check_lesson",
    "common_rules", "exercise", "lessons", "load_lesson", "position_toml", "practice",
]  # fmt: skip

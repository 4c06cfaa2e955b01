"""Lessons, their grading, and practice."""

from gameviz.teach.checking import check_lesson, load_lesson
from gameviz.teach.course import common_rules, lessons
from gameviz.teach.format import Kind, LessonError
from gameviz.teach.grading import Outcome, Verdict
from gameviz.teach.lesson import Lesson, Step
from gameviz.teach.practising import Question, practice
from gameviz.teach.writing import exercise, position_toml

__all__ = [
    "Kind", "Lesson", "LessonError", "Outcome", "Question", "Step", "Verdict", "check_lesson",
    "common_rules", "exercise", "lessons", "load_lesson", "position_toml", "practice",
]  # fmt: skip

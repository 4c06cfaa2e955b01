"""A lesson: its file format, its steps set up in the engine, and how answers are marked."""

from gameviz.engine.display import Live
from gameviz.teach.lesson.model import Lesson, Step, open_lesson, read_lesson

__all__ = ["Lesson", "Live", "Step", "open_lesson", "read_lesson"]

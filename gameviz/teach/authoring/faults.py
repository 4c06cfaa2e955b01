"""What is wrong with a lesson, in the editor's words instead of the file's keys."""

from __future__ import annotations

import re

from gameviz.teach.lesson.checked import Checked

# The editor's label for each key that a fault can name.
LABELS = {
    "title": "heading", "text": "sentences", "ask": "question", "good": "good answer",
    "wrong": "mistake", "tips": "coach’s tip", "watch": "moves to watch first",
    "then": "moves after the answer", "forbidden": "forbidden move", "predict": "points asked for",
    "success": "after a right answer", "otherwise": "after any other answer",
}  # fmt: skip


def first_fault(checked: Checked) -> str:
    """Empty if the lesson can be saved."""
    if checked.faults:
        return re.sub(r"^(Step \d+, )(\w+)", _labelled, checked.faults[0].cause)
    for step in checked.lesson.steps:
        for number, tip in enumerate(step.file.tips, 1):
            if not tip.say.strip():
                return f"Step {step.index + 1}, tip {number}: Write what the coach says."
    return ""


def _labelled(match: re.Match[str]) -> str:
    return match[1] + LABELS.get(match[2], match[2])

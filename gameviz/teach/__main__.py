"""For a course's author: `python -m gameviz.teach GAME [LESSON]`."""

from collections.abc import Sequence
from typing import Annotated

import typer

from gameviz.engine.errors import GamevizError
from gameviz.engine.registry import find_game
from gameviz.record.node import Node
from gameviz.teach.course import common_rules, course_files
from gameviz.teach.lesson.checking import check_lesson
from gameviz.teach.lesson.model import Lesson, open_lesson
from gameviz.teach.lesson.script import moves_between
from gameviz.teach.lesson.texts import plain_text


def report(
    game: str,
    lesson: Annotated[str, typer.Argument(help="The start of a file's name, such as 03.")] = "",
) -> None:
    """Check a course and list the common rules that it lacks, or print how one lesson plays."""
    found = find_game(game)
    covered: set[str] = set()
    faulty = False
    for path in course_files(found):
        if not path.name.startswith(lesson):
            continue
        errors = check_lesson(str(path))
        faulty |= bool(errors)
        print(*errors, sep="\n", end="\n" if errors else "")
        if lesson:
            _transcript(open_lesson(str(path)))
        elif not errors:
            sound = open_lesson(str(path))
            covered |= sound.rules
            print(f"ok {path.name}: {len(sound.steps)} steps; {' '.join(sorted(sound.rules))}")
    if not lesson:
        common = common_rules(found)
        missing = [rule for rule in common if rule not in covered]
        print(f"Exercises {len(common) - len(missing)} of {len(common)} common rules.")
        for rule in missing:
            print(f"  lacks {rule} {found.rules[rule].title} (in {common[rule]:.0%} of games)")
    raise typer.Exit(faulty)


def _transcript(lesson: Lesson) -> None:
    for step in lesson.steps:
        print(f"\nStep {step.index + 1} ({step.kind.value}) {step.title}")
        print(plain_text(step.file.text, step.opening.replay))
        _moves(moves_between(step.opening, step.node), step.seat)
        print("  at:", step.node.prompt(step.seat))
        if step.kind.takes_moves:
            print("  legal:", "; ".join(map(str, step.node.legal_moves()[:30])))
        if step.kind.asks:
            verdict = step.check(*step.solution)
            print(f"  {step.question} {step.solution} {verdict}")
            _moves(verdict.nodes, step.seat)


def _moves(nodes: Sequence[Node], seat: int) -> None:
    for node in nodes:
        print(f"    {node.seat}: {node.move} |", *node.explain(seat))


if __name__ == "__main__":
    try:
        typer.run(report)
    except GamevizError as error:
        raise SystemExit(str(error)) from None

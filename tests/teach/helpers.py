from gameviz.teach.lesson.checking import faults
from gameviz.teach.lesson.format import LessonError
from gameviz.teach.lesson.model import read_lesson

HEAD = 'lesson = 1\ngame = "doubloons"\ntitle = "Test"\nplayers = 2\n'


def lesson_of(*steps, head=""):
    """A lesson on the example game. Its first step starts on line 5."""
    text = HEAD + head + "".join(f"[[steps]]\n{step.strip()}\n" for step in steps)
    return read_lesson(text, "test", "test.toml")


def auction(keys):
    """A step at the first auction, for a prize of 5, with 6 coins each."""
    return f'moves = ["roll 5"]\nask = "?"\n{keys}'


def step_of(keys):
    return lesson_of(auction(keys)).steps[0]


def faults_of(*steps, head=""):
    try:
        return faults(lesson_of(*steps, head=head))
    except LessonError as error:
        return [error]

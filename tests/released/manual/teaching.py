import gameviz as gv
from gameviz.teach import exercise

lesson = gv.lessons("quebec")[0]  # or gv.load_lesson("my-lesson.toml")
print(lesson.title, sorted(lesson.rules))

game = gv.example("quebec")
last = game.end
question = exercise(
    last.parent,
    "How many points does the last move bring @0?",
    then=[str(last.move)],
    predict="gain(0)",
)
print(question.check(12))
assert question.check(*question.solution).right

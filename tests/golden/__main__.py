"""Renew the golden files: `python -m tests.golden [GAME ...]`. Then read the diff."""

import sys

from tests.golden.files import EXAMPLES, FOLDER, current, stored


def renew(game):
    old, new = stored(game), current(game)
    (FOLDER / game).mkdir(exist_ok=True)
    for name in sorted(old.keys() - new.keys()):
        (FOLDER / game / name).unlink()
        print(f"removed {game}/{name}")
    for name, text in new.items():
        if text != old.get(name):
            (FOLDER / game / name).write_text(text, "utf-8", newline="\n")
            print(f"renewed {game}/{name}")


games = sys.argv[1:] or list(EXAMPLES)
if unknown := [game for game in games if game not in EXAMPLES]:
    sys.exit(f"There is no game {unknown[0]!r}. The games are: {', '.join(EXAMPLES)}.")
for game in games:
    renew(game)

"""For a game's author: `python -m gameviz.teach.show_me GAME` writes its `show_me.json`."""

from pathlib import Path
from typing import Annotated

import msgspec
import typer

from gameviz.engine.errors import GamevizError
from gameviz.engine.registry import find_game
from gameviz.teach.show_me.moments import STORED_FILE, Stored, rules_of_play, shown_node
from gameviz.teach.show_me.search import find_moments


def write(
    game: str,
    seeds: Annotated[int, typer.Option(help="Games for each seating and bot.", min=1)] = 3,
) -> None:
    """Find a moment for each rule, store them, and print what each one shows."""
    found = find_game(game)
    stored = find_moments(found, seeds)
    Path(str(found.folder / STORED_FILE)).write_bytes(_an_entry_a_line(stored))
    for rule in rules_of_play(found):
        lacking = f"LACKING {rule}, {found.rules[rule].title}"
        print(shown_node(found, rule).note if rule in stored.moments else lacking)
    print(f"{len(stored.moments)} of {len(rules_of_play(found))} rules of play are shown.")


def _an_entry_a_line(stored: Stored) -> bytes:
    encode = msgspec.json.encode
    moments = b",\n".join(encode({rule: moment})[1:-1] for rule, moment in stored.moments.items())
    games = b",\n".join(map(encode, stored.games))
    return b'{"moments":{\n%s\n},"games":[\n%s\n]}\n' % (moments, games)


if __name__ == "__main__":
    try:
        typer.run(write)
    except GamevizError as error:
        raise SystemExit(str(error)) from None

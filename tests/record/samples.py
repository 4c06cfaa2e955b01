"""Small files of the example game, written out by hand."""

import json

HEADER = {"gameviz": 1, "game": "doubloons", "rules": 1, "players": ["Zoë", "Ben"]}
# Zoë takes a prize of 4 and Ben one of 6. The third is tied, and Zoë's 3 coins left score 1.
MOVES = [
    ("chance", "roll 4"), (0, "pledge 2"), (1, "pledge 1"),
    ("chance", "roll 6"), (0, "pledge 0"), (1, "pledge 3"),
    ("chance", "roll 1"), (0, "pledge 1"), (1, "pledge 1"),
]  # fmt: skip
SCORE = (5, 6)
LINES = [{"seat": seat, "move": move} for seat, move in MOVES]


def jsonl(*lines, **header):
    tables = [HEADER | header, *lines]
    return "".join(json.dumps(table, ensure_ascii=False) + "\n" for table in tables)


def moves_of(replay):
    return [(node.seat, str(node.move)) for node in replay[1:]]


def annotated():
    """The whole game, with a note, a user's key and two nested branches."""
    lines = [dict(line) for line in LINES]
    lines[0] |= {"id": "first", "note": "Café au lait – „gut“"}
    lines[1] |= {"x-clock": {"left": [1, 2.5]}}
    lines += [
        {"seat": 0, "move": "pledge 6", "after": "first", "id": "m1", "name": "All in"},
        {"seat": 1, "move": "pledge 0"},
        {"seat": 1, "move": "pledge 6", "after": "m1", "by": "bot"},
    ]
    return jsonl(*lines, title="Friday", **{"x-club": "Meeples"})

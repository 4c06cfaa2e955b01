"""What the golden files should hold today, made from the released example games.

The files only guard against unintended change. They say nothing about what is right.
"""

import hashlib
import json
import re
from pathlib import Path

import gameviz as gv
from gameviz.engine import SPECTATOR, plain

FOLDER = Path(__file__).parent

# The examples of each game. The first one is also drawn.
EXAMPLES = {
    "quebec": ["quebec", "quebec-events"],
    "alba_longa": ["alba_longa", "alba_longa-two-players"],
    "krakow": ["krakow"],
    "crystal_palace": ["crystal_palace"],
}
STOPS = 6
MOVES_LISTED = 12


def stored(game):
    """The golden files of a game, as text by file name."""
    return {path.name: path.read_text("utf-8") for path in sorted((FOLDER / game).glob("*"))}


def current(game):
    """What `stored` would give after renewing."""
    replays = {name: gv.example(name) for name in EXAMPLES[game]}
    files = {f"{name}.txt": playthrough(replay) for name, replay in replays.items()}
    return files | pictures(replays[game])


def stops(replay):
    """The first decision, the end, and evenly spaced decisions between them."""
    decisions = [node for node in replay if isinstance(node.actor, int)]
    return [*(decisions[len(decisions) * i // STOPS] for i in range(STOPS)), replay.end]


def onlookers(replay):
    return [*range(len(replay.players)), SPECTATOR] if replay.game.has_secrets else []


def playthrough(replay):
    """Every move with its narration, and the whole position at each stop."""
    lines, shown = [], stops(replay)
    for node in replay:
        lines += by_seat(node, told)
        if node in shown:
            lines += ["", *by_seat(node, position), *choices(node), ""]
    return "\n".join(lines)


def by_seat(node, describe):
    """The lines for one who sees all, then each line that some seats get differently."""
    whole = describe(node, None)
    differences = {}
    for seat in onlookers(node.replay):
        own = describe(node, seat)
        changes = [f"sees {line.strip()}" for line in own if line not in whole]
        if len(own) < len(whole):
            changes.append(f"gets {len(own)} of these {len(whole)} lines")
        for change in changes:
            differences.setdefault(change, []).append(str(seat))
    return whole + [f"      [{' '.join(seats)}] {text}" for text, seats in differences.items()]


def told(node, seat):
    headline = plain(node.headline(seat), node.replay.players)
    return [
        f"{node.number} `{node.move_as(seat) or ''}` {headline}",
        *(f"    {sentence.rule}: {sentence.text}" for sentence in node.explain(seat)),
    ]


def position(node, seat):
    status = plain(node.replay.game.words.status(node.view(seat)), node.replay.players)
    lines = [f"  | {node.period} | {status} | {node.prompt(seat)}"]
    for key, value in node.position(seat).items():
        nested = isinstance(value, list) and any(isinstance(item, dict) for item in value)
        parts = {f"{key}[{i}]": item for i, item in enumerate(value)} if nested else {key: value}
        lines += [f"  | {k} = {json.dumps(v, ensure_ascii=False)}" for k, v in parts.items()]
    return lines


def choices(node):
    moves, words = node.legal_moves(), node.replay.game.words
    return [
        f"  | {len(moves)} legal moves",
        *(f"  |   `{move}` {words.label(node.state, move)}" for move in moves[:MOVES_LISTED]),
    ]


def pictures(replay):
    """The middle of the game as an SVG with one element a line, and a digest of each stop."""
    nodes = stops(replay)
    lines = []
    for node in nodes:
        for seat in [None, *onlookers(replay)[:1]]:
            svg, spots = node.svg(seat), node.drawing(seat).spots
            tips = "\n".join(f"{name} {spot.tip}" for name, spot in spots.items())
            lines.append(
                f"move {node.number}, seat {seat}: {svg.count('<') - svg.count('</')} elements "
                f"{digest(svg)}, {len(spots)} spots {digest(tips)}\n"
            )
    middle = re.sub(r"><(?!/|tspan)", ">\n<", nodes[STOPS // 2].svg())
    return {"pictures.txt": "".join(lines), "middle.svg": middle + "\n"}


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()[:12]

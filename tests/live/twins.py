"""Twin games: two that differ in everything that one seat may not know, and in nothing else."""

import gameviz as gv
from gameviz.engine.steps import Chance


def twin_of(node, seat, rng):
    """The twin's node. It has other secrets, another future, and nobody else's lines or notes."""
    path = _with_other_secrets(node, seat, rng)
    for real, copy in zip(node.path(), path, strict=True):
        _copy_own(real, copy, seat, copy.children[:1])
    end = path[-1]
    if node.children and not end.children:
        end.add(any_move(end, rng, but=node.children[0].move), node.children[0].by)
    end.replay.title = "A title that tells who won"
    return end


def secrets_differ(node, twin):
    return [n.move for n in node.path()] != [n.move for n in twin.path()]


def any_move(node, rng, but=None):
    if isinstance(node.step, Chance):
        return node.step.sample(node.state, rng)
    moves = node.legal_moves()
    return rng.choice([move for move in moves if move != but] or moves)


def _copy_own(real, copy, seat, known):
    """What the seat wrote at a node, and the lines that it tried from there with its own moves."""
    note, name = real.seat_notes.get(seat), real.seat_names.get(seat)
    copy.replay.annotate(copy, note=note, name=name, seat=seat)
    for child in real.children[len(known) :]:
        if child.seat == seat or (child.by == "forced" and not real.on_main_line):
            _copy_own(child, copy.add(child.move, child.by), seat, [])


def _with_other_secrets(node, seat, rng):
    path = node.path()[1:]
    moves = [str(step.move) for step in path]
    for other in _variants(path, moves, seat, rng):
        if found := _replayed(path, other, seat):
            return found
    return _replayed(path, moves, seat) or [node.replay.blank_copy().root]


def _variants(path, moves, seat, rng):
    """Another latest secret move, or two unseen cards that have changed places."""
    hidden = [index for index, step in enumerate(path) if step.move_as(seat) != step.move]
    seen = {word for step in path for word in step.move_as(seat).words}
    unseen = sorted({word for index in hidden for word in path[index].move.words} - seen)
    for _ in range(12 if hidden else 0):
        if len(unseen) > 8:
            one, other = rng.sample(unseen, 2)
            swap = {one: other, other: one}
            yield [" ".join(swap.get(word, word) for word in move.split()) for move in moves]
        index = hidden[-1]
        other = any_move(path[index].parent, rng, but=path[index].move)
        yield [*moves[:index], str(other), *moves[index + 1 :]]


def _replayed(path, moves, seat):
    """The nodes of these moves, if they are legal and look to the seat as the real ones do."""
    if not path:
        return None
    copy = path[0].replay.blank_copy().root
    for real, move in zip(path, moves, strict=True):
        try:
            copy = copy.add(move, real.by)
        except gv.GamevizError:
            return None
        if (copy.move_as(seat), copy.view(seat)) != (real.move_as(seat), real.view(seat)):
            return None
    return copy.path()

"""A game in which every text of the user's is markup."""

import gameviz as gv

MARKUP = '"><img id=planted src=x onerror=alert(1)></script>**@0**'


def marked_up_branch(game):
    """The first move of a branch, near the end of the game's opening."""
    example = gv.example(game)
    names = [f"{MARKUP}{seat}" for seat in range(len(example.players))]
    replay = example.blank_copy(players=names, title=MARKUP)
    replay.root.note = MARKUP
    for node in example[1 : example.first_decision.number + 14]:
        replay.end.add(node.move, node.by).note = MARKUP
    fork = next(n for n in replay[-2::-1] if n.starts_turn and len(n.legal_moves()) > 1)
    branch = fork.add(next(m for m in fork.legal_moves() if m != fork.children[0].move))
    branch.name = branch.note = MARKUP
    return branch

"""Set-up positions for the tests. Whatever a test does not name is unknown."""

import gameviz as gv
from gameviz.games.krakow.components.terms import Box
from gameviz.games.krakow.moves import Deal, Discard, Gold, Identities, Play, SeasonCards
from tests.games.helpers import play

IDENTITIES = ["green", "blue", "yellow", "red"]
SEASON_CARDS = ["spring", "winter", "summer", "autumn"]


def start(options=None, components=None, luck="auto", **position):
    position = {"to_move": 0, "score": [0] * 4, "season_cards": SEASON_CARDS} | position
    options = options or {}
    return gv.new(
        "krakow", position=position, components=components, luck=luck, seed=1, **options
    ).end


def trick(leader, cards, **position):
    """The node after these cards, written as in the rules: `"G11 B06 G08 R08"`."""
    return play(start(to_move=leader, **position), *(f"play {card}" for card in cards.split()))


def gold_phase(years=1, options=None, **position):
    return start({"years": years, **(options or {})}, phase="gold", **position)


def final(identities, team_points, counts, points, **options):
    """The end of a game with an empty board."""
    ledger = {
        c: {"count": n, "points": p} for c, n, p in zip(identities, counts, points, strict=True)
    }
    node = gold_phase(options=options, identities=identities, score=team_points, ledger=ledger)
    return node.play("gold none")


def cubes(node):
    """White's and Black's cubes in each box that has any."""
    return {box.id: pair for box, pair in node.state.board.items() if any(pair)}


def box(node, district, kind):
    return node.state.board[Box(district, kind)]


def ledger(node):
    return {colour: (t.count, t.points) for colour, t in node.state.ledger.items() if t.count}


def hand_sizes(node):
    return [len(hand) for hand in node.state.hands]


def rules(node):
    return [sentence.rule for sentence in node.explain()]


def real_card(**changes):
    """A card that our deck does not have."""
    numbers = {"green": 2, "blue": 2, "red": 2, "yellow": 2}
    card = {"name": "Amber Road", "colour": "green", "strength": 9, "points": 2}
    return (
        card
        | {"support": numbers, "opposition": numbers, "district": "market", "fame": 1}
        | changes
    )


def deck(colours="GBRY", numbers=range(1, 15)):
    return [f"{colour}{number:02}" for colour in colours for number in numbers]


def cards_seen(node, seat):
    """Every card that was played, or dealt to this seat, up to `node`."""
    moves = [n.move for n in node.path()]
    dealt = (move.cards for move in moves if isinstance(move, Deal) and move.seat == seat)
    return {move.card for move in moves if isinstance(move, Play)}.union(*dealt)


def shuffled_among(dealt, movable, rng):
    values = [dealt[seat] for seat in movable]
    rng.shuffle(values)
    return tuple(values.pop() if seat in movable else card for seat, card in enumerate(dealt))


def other_history(node, seat, rng):
    """A first year up to `node` with other secrets. It uses the moves alone, and not `view`."""
    line, others = node.path()[1:], [other for other in range(4) if other != seat]
    seen = cards_seen(node, seat)
    unseen = [key for key in deck() if key not in seen]
    swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
    twin = node.replay.blank_copy().root
    for move, mover, by in ((n.move, n.seat, n.by) for n in line):
        match move:
            case Identities(colours):
                move = Identities(shuffled_among(colours, others, rng))
            case SeasonCards(seasons):
                unshown = [s for s in others if seasons[s] not in node.state.seasons_shown]
                move = SeasonCards(shuffled_among(seasons, unshown, rng))
            case Deal(holder, cards):
                move = Deal(holder, tuple(swap.get(key, key) for key in cards))
            case Discard(key):
                move = Discard(swap.get(key, key))
            case Gold() if mover != seat:
                move = twin.step.sample(twin.state, rng)
        twin = twin.add(move, by)
    return twin

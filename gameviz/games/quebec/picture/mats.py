"""A player's mat: the workers, the leader and the architects that are off the board."""

from collections.abc import Iterable
from statistics import mean

from gameviz.draw import seats, svg
from gameviz.draw.canvas import Canvas
from gameviz.draw.names import shortened
from gameviz.draw.palette import MUTED, PAGE, WHITE
from gameviz.engine import Frame, Lens, Sketch, Spot, flow
from gameviz.games.quebec.components.board import Zone
from gameviz.games.quebec.components.terms import Leader
from gameviz.games.quebec.events.spots import leader_card, mat
from gameviz.games.quebec.picture.style import BOARD_HEIGHT, SHADES, WIDTH
from gameviz.games.quebec.picture.tiles import architect, architect_key
from gameviz.games.quebec.state import NEUTRAL, State

HEIGHT = 55


def gate(owners: Iterable[int], players: int) -> tuple[float, float]:
    """Where an arrow to these seats' mats ends on the desktop, clear of the map's corners."""
    middle = mean(WIDTH * (seat + 0.5) / players for seat in owners)
    return min(max(middle, 180), WIDTH - 180), BOARD_HEIGHT - 12


def draw(state: State, lens: Lens, seat: int, frame: Frame) -> Sketch:
    canvas, width, right = Canvas(), frame.width, frame.width - 7
    edge = seats.mat_edge(flow.actor(state) == seat)
    canvas.add(svg.rect(1, 1, width - 2, HEIGHT - 2, WHITE, 10, **edge), seats.mark(seat, 17, 18))
    if leader := state.leaders[seat]:
        shades = SHADES[Zone(leader)]
        words = leader.capitalize() + (" leader" if width > 280 else "")
        size = svg.text_width(words, 12) + 16
        pill = svg.pill(0, 0, words, shades.ground, shades.dark)
        canvas.piece(f"leader-{leader}-{seat}", pill, right - size / 2, 18, leader_card(leader))
        right -= size + 2
    controlled = [seat, NEUTRAL] if leader == Leader.ECONOMY else [seat]
    waiting = [each for each in controlled if state.site_of(each) is None]
    for each in waiting:
        canvas.piece(architect_key(each), architect(each, 0, 0, 0.9), right - 10, 29, mat(seat))
        right -= 20
    canvas.add(svg.label(30, 23, shortened(lens.names, seat, 14, right - 32), 14, bold=True))
    _workers(canvas, state, seat, width)
    canvas.spots[mat(seat)] = Spot(1, 1, width - 2, HEIGHT - 2, 10, _tip(state, seat, waiting))
    return canvas.sketch(HEIGHT)


def _workers(canvas: Canvas, state: State, seat: int, width: float) -> None:
    """The hand tile with the active workers, if there is room, then both counts."""
    active, hand = state.active[seat], min(width - 160, 150)
    if hand < 40:
        hand = -4
    else:
        gap = min(15, (hand - 20) / max(1, active - 1))
        canvas.add(svg.rect(9, 31, hand, 18, PAGE, 9))
        canvas.add(*(seats.mark(seat, 19 + gap * k, 40, 5) for k in range(active)))
    passive = f"{state.passive[seat]} passive"
    canvas.add(
        svg.label(hand + 15, 45, f"{active} active", 13, bold=True),
        svg.text(min(width - 10, hand + 160), 45, passive, 12, MUTED, anchor="end"),
    )


def _tip(state: State, seat: int, waiting: list[int]) -> str:
    lines = [
        f"@{seat}’s workers",
        f"{state.active[seat]} active, ready to contribute or to be sent.",
        f"{state.passive[seat]} passive, in the supply.",
    ]
    if leader := state.leaders[seat]:
        lines.append(f"Holds the {leader} leader.")
    for each in waiting:
        lines.append(f"The {'neutral ' * (each == NEUTRAL)}architect is off the board.")
    return "\n".join(lines)

"""The players' mats, below the board."""

from collections.abc import Iterable
from statistics import mean

from gameviz.draw import seats, svg
from gameviz.draw.canvas import Canvas
from gameviz.draw.palette import MUTED, PAGE, WHITE
from gameviz.engine import Lens, Spot, flow
from gameviz.games.quebec.components.board import Zone
from gameviz.games.quebec.components.terms import Leader
from gameviz.games.quebec.events.spots import mat
from gameviz.games.quebec.picture.style import HEIGHT, SHADES, WIDTH
from gameviz.games.quebec.picture.tiles import architect
from gameviz.games.quebec.state import NEUTRAL, State

TOP, GAP, MARGIN = 579, 6, 3
MAT_HEIGHT = HEIGHT - TOP - MARGIN


def _span(seat: int, players: int) -> tuple[float, float]:
    """A mat's left edge and width."""
    width = (WIDTH - 2 * MARGIN - GAP * (players - 1)) / players
    return MARGIN + seat * (width + GAP), width


def gate(owners: Iterable[int], players: int) -> tuple[float, float]:
    """Where an arrow to these seats' mats ends: above their middle, and clear of the corners."""
    middle = mean(left + width / 2 for left, width in (_span(seat, players) for seat in owners))
    return min(max(middle, 165), WIDTH - 165), TOP - 14


def draw(canvas: Canvas, state: State, lens: Lens) -> None:
    parts = []
    for seat in state.seats:
        left, width = _span(seat, len(state.seats))
        waiting = _architects_in_hand(state, seat)
        edge = seats.mat_edge(flow.actor(state) == seat)
        parts.append(
            svg.group(
                svg.rect(0, 0, width, MAT_HEIGHT, WHITE, 11, **edge),
                _heading(state, lens, seat, width, waiting),
                _workers(state, seat, width),
                x=left,
                y=TOP,
            )
        )
        canvas.spots[mat(seat)] = Spot(left, TOP, width, MAT_HEIGHT, 11, _tip(state, seat, waiting))
    canvas.add(*parts)


def _architects_in_hand(state: State, seat: int) -> list[int]:
    controlled = [seat, NEUTRAL] if state.leaders[seat] == Leader.ECONOMY else [seat]
    return [each for each in controlled if state.site_of(each) is None]


def _heading(state: State, lens: Lens, seat: int, width: float, waiting: list[int]) -> str:
    parts, right = [seats.mark(seat, 19, 21, 7.5)], width - 8
    if leader := state.leaders[seat]:
        shades = SHADES[Zone(leader)]
        label = leader.capitalize() + (" leader" if width > 260 else "")
        size = svg.text_width(label, 12) + 16
        parts.append(svg.pill(right - size / 2, 21, label, shades.ground, shades.dark))
        right -= size + 2
    for each in waiting:
        parts.append(architect(each, right - 10, 33, 0.95))
        right -= 20
    name = svg.text(33, 26.5, lens.names[seat], 15, anchor="start", bold=True, fit=right - 34)
    return "".join(parts) + name


def _workers(state: State, seat: int, width: float) -> str:
    """The hand tile with the active workers, then both counts."""
    active, hand = state.active[seat], min(width - 144, 150)
    parts = []
    if hand < 40:
        hand = -4
    else:
        gap = min(15, (hand - 22) / max(1, active - 1))
        parts.append(svg.rect(9, 40, hand, 21, PAGE, 10.5))
        parts += (seats.mark(seat, 20 + gap * k, 50.5, 5.3) for k in range(active))
    parts += [
        svg.text(hand + 15, 55, f"{active} active", 13, anchor="start", bold=True),
        svg.text(
            min(width - 9, hand + 160),
            55,
            f"{state.passive[seat]} passive",
            12,
            MUTED,
            anchor="end",
        ),
    ]
    return "".join(parts)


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

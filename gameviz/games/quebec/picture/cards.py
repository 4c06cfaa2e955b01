"""The leaders on display, the event cards and the century."""

from gameviz.draw import seats, svg
from gameviz.draw.art import icon
from gameviz.draw.canvas import Canvas
from gameviz.draw.palette import INK, MUTED
from gameviz.engine import Spot, listed
from gameviz.games.quebec.components.board import Zone
from gameviz.games.quebec.components.terms import Leader
from gameviz.games.quebec.events.spots import leader_card
from gameviz.games.quebec.picture.style import CREAM, SHADES, WALL
from gameviz.games.quebec.picture.tiles import architect
from gameviz.games.quebec.state import NEUTRAL, State
from gameviz.games.quebec.words import phrases

LEADER_ICONS = {
    Leader.RELIGION: "cross",
    Leader.POLITICS: "flag",
    Leader.CULTURE: "col",
    Leader.CITADEL: "fort",
}
GOAL_BOX = (156, 489, 134, 77)
EVENT_BOX = (558, 6, 174, 72)


def draw(canvas: Canvas, state: State) -> None:
    parts = [_century(state, canvas.spots)]
    if leaders := state.config.leaders:
        top = 296 - 23.5 * len(leaders)
        parts.append(svg.text(39, top - 6, "Leaders", 13, INK, bold=True, serif=True))
        parts += (
            _leader(state, each, top + 47 * k, canvas.spots) for k, each in enumerate(leaders)
        )
    if goal := state.card_of(1):
        parts.append(_event(state, "goal", goal, GOAL_BOX, canvas.spots))
    if state.century > 1 and (event := state.card_of(state.century)):
        parts.append(_event(state, "event", event, EVENT_BOX, canvas.spots))
    canvas.add(*parts)


def _century(state: State, spots: dict[str, Spot]) -> str:
    began = 1508 + 100 * state.century
    tip = (
        f"{phrases.century_name(state.century)}\n{began}–{began + 100}, round {state.century} of 4."
    )
    spots["century"] = Spot(668, 510, 64, 54, 9, tip)
    return (
        svg.rect(668, 510, 64, 54, CREAM, 9, stroke=WALL)
        + svg.text(700, 528, "Century", 12, MUTED)
        + svg.text(700, 554, phrases.NUMERALS[state.century], 24, bold=True, serif=True)
    )


def _leader(state: State, leader: Leader, y: float, spots: dict[str, Spot]) -> str:
    shades, holder = SHADES[Zone(leader)], state.holder(leader)
    where = "On display." if holder is None else f"@{holder} holds it until the century ends."
    effect = phrases.sentence(phrases.leader_text(state.config, leader))
    tip = f"{leader.capitalize()} leader\n{effect}\n{where}"
    spots[leader_card(leader)] = Spot(6, y, 66, 41, 7, tip)
    if holder is not None:
        return (
            svg.rect(6, y, 66, 41, CREAM, 7, stroke=WALL, stroke_dasharray="3 3", fill_opacity=0.5)
            + seats.mark(holder, 39, y + 14, 6.5)
            + svg.text(39, y + 35, leader.capitalize(), 12, MUTED)
        )
    glyph = LEADER_ICONS.get(leader)
    return (
        svg.rect(6, y, 66, 41, shades.pale, 7, stroke=shades.dark, stroke_width=1.2)
        + (
            icon(glyph, 39, y + 14, 17, shades.dark)
            if glyph
            else architect(NEUTRAL, 39, y + 23.5, 0.8)
        )
        + svg.text(39, y + 35, leader.capitalize(), 12, shades.dark, font_weight=600)
    )


def _event(
    state: State, spot: str, year: str, box: tuple[int, int, int, int], spots: dict[str, Spot]
) -> str:
    x, y, width, _ = box
    card = state.config.parts.events[year]
    effect = phrases.event_text(state.config, card)
    lasts = "for the whole game (house rule)" if spot == "goal" else "in this century"
    tip = f"Event {phrases.card_name(state.config, year)}\n{effect}.\nIt applies {lasts}."
    heading = f"{spot.capitalize()} {year.replace('-', '–')}"
    parts = [
        svg.rect(*box, CREAM, 8, stroke=INK),
        svg.text(x + 8, y + 19, heading, 14, anchor="start", bold=True, serif=True),
    ]
    for row, line in enumerate(svg.wrapped(effect, 12, width - 8)[:3]):
        parts.append(svg.text(x + 8, y + 36 + 15 * row, line, 12, anchor="start"))
    if spot == "goal" and state.race:
        tip += f"\nReached by {listed(f'@{seat}' for seat in state.race)}."
        for place, seat in enumerate(state.race):
            parts.append(seats.mark(seat, x + width - 32 + 19 * place, y + 14, 7, place + 1))
    spots[spot] = Spot(*box, 8, tip)
    return "".join(parts)

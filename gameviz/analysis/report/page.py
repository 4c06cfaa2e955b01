"""The report's page as SVG, in the proportions of A4."""

from __future__ import annotations

from html import escape

from gameviz.analysis.report import chart
from gameviz.analysis.report.course import Course, TurningPoint
from gameviz.analysis.report.story import Story
from gameviz.draw import art, fonts, seats, svg
from gameviz.draw.marks import Marks, marks_layer
from gameviz.draw.names import shortened
from gameviz.draw.palette import CHANGED, GAIN, INK, LINE, LOSS, MUTED, PAGE, SANS, WHITE
from gameviz.engine.picture import Drawing
from gameviz.engine.seats import CHANCE
from gameviz.engine.words import numeral

WIDTH, HEIGHT, MARGIN, GAP = 924, 1307, 42, 12
ROOM = WIDTH - 2 * MARGIN
BOARD_HEIGHT = 360
CARD_HEIGHT, CLOSE_UP_HEIGHT = 300, 120
SHADE = "#EFE8D6"

Box = tuple[float, float, float, float]


def draw(story: Story, board: bool = True) -> tuple[str, int]:
    """The page and its height. Without a course of the game, it ends after the points."""
    middle, tall = _board_and_points(story, board)
    sections = {0: _heading(story), 147: _standings(story), 246: middle}
    height = HEIGHT if story.course else round(345 + tall)
    if story.course:
        sections[round(296 + tall)] = _course(story, story.course, 200 + BOARD_HEIGHT - tall)
        sections[912] = _turning_points(story, story.course)
    sections[height - 55] = _footer(story)
    body = "".join(svg.group(part, x=MARGIN, y=top) for top, part in sections.items())
    label = escape(svg.printable(f"{story.title}. {story.summary}"))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}"'
        f' height="{height}" style="max-width:100%;height:auto" font-family="{SANS}"'
        f' aria-label="{label}">{art.icon_defs("crown")}{svg.rect(0, 0, WIDTH, height, WHITE)}'
        f"{body}<style>{fonts.font_css_for(body)}</style></svg>"
    ), height


def _heading(story: Story) -> str:
    size = 42 if svg.text_width(story.title, 42, fonts.Face.SERIF) < ROOM else 30
    return (
        svg.label(0, 50, " · ".join(story.facts).upper(), 14, MUTED, bold=True, fit=ROOM - 230)
        + svg.text(ROOM, 50, story.date, 15, MUTED, anchor="end")
        + svg.label(0, 97, story.title, size, serif=True, fit=ROOM)
        + svg.label(0, 127, story.summary, 17, fit=ROOM)
    )


def _title(words: str, aside: str = "", x: float = 0) -> str:
    after = x + svg.text_width(words, 19, fonts.Face.SERIF) + 10
    return svg.label(x, 0, words, 19, serif=True) + svg.label(after, 0, aside, 14, MUTED)


def _standings(story: Story) -> str:
    cards, names = [], story.end.replay.players
    width = (ROOM + GAP) / len(names) - GAP
    for index, (seat, points, place, won) in enumerate(story.standings):
        ink, shown = WHITE if won else INK, _number(points)
        # On five cards, the name has the first line to itself.
        size, left, base = (30, 44, 42) if len(names) < 5 else (22, 38, 53)
        room = width - left - (18 + svg.text_width(shown, size) if len(names) < 5 else 8)
        name, high = shortened(names, seat, 17, room), bool(place) or len(names) > 4
        card = (
            svg.rect(0, 0, width, 64, INK if won else WHITE, 12, stroke=INK if won else LINE),
            seats.mark(seat, left / 2 + 2, 32, 10, keyline=won),
            svg.label(left, 28 if high else 38, name, 17, ink, bold=True),
            art.icon("crown", left + 7, 43, 15, CHANGED) if won else "",
            svg.label(left + 18 * won, 48, place, 13, CHANGED if won else MUTED),
            svg.text(width - 12, base, shown, size, ink, anchor="end", bold=True),
        )
        cards.append(svg.group(*card, x=index * (width + GAP)))
    return "".join(cards)


def _number(points: int | None) -> str:
    return "?" if points is None else numeral(points)


def _board_and_points(story: Story, with_board: bool) -> tuple[str, float]:
    """Also gives their height, since the chart takes what they leave."""
    end = story.end
    table = 150 + 42 * len(end.score)
    rows = min(BOARD_HEIGHT, 72 + 30 * len(story.categories))
    left = ROOM - table if with_board else (ROOM - table) / 2
    points = _title("Points", "Best in each row shaded", left)
    points += svg.group(_points(story, table), x=left, y=14)
    if not with_board:
        return points, rows
    width, drawing = ROOM - table - 20, end.drawing(story.knower)
    scale = min(width / drawing.width, BOARD_HEIGHT / drawing.height)
    size = drawing.width * scale, drawing.height * scale
    board = _picture("board", drawing, Marks(), (0, 0, drawing.width, drawing.height), *size)
    title = _title("Final board" if end.actor is None or not story.course else "The board")
    return title + svg.group(board, y=14) + points, max(size[1], rows)


def _picture(
    name: str, drawing: Drawing, marks: Marks, part: Box, width: float, height: float
) -> str:
    """A part of a drawing, with rounded corners."""
    return (
        f'<clipPath id="report-{name}">{svg.rect(0, 0, width, height, WHITE, 10)}</clipPath>'
        f'<g clip-path="url(#report-{name})">{svg.rect(0, 0, width, height, PAGE)}'
        f'<g transform="scale({width / part[2]:.4f}) translate({-part[0]:.1f} {-part[1]:.1f})">'
        f"{drawing.backdrop}{drawing.pieces}{marks_layer(drawing, marks)}</g></g>"
    )


def _points(story: Story, width: float) -> str:
    names = story.end.replay.players
    columns = {s.seat: 171 + 42 * index for index, s in enumerate(story.standings)}
    step = min(30, (BOARD_HEIGHT - 72) / max(1, len(story.categories)))
    size, top = min(14, step * 0.68), 42.0
    parts = [
        seats.mark(seat, x, 11, 7) + svg.text(x, 35, shortened(names, seat, 12, 41), 12, bold=True)
        for seat, x in columns.items()
    ]
    for label, points in story.categories:
        base = top + step / 2 + size * 0.36
        best = max(each or 0 for each in points)
        small = min(size, max(11, size * 148 / svg.text_width(label, size, fonts.Face.REGULAR)))
        parts += svg.line(0, top, width, top, LINE), svg.label(0, base, label, small, fit=150)
        for seat, x in columns.items():
            if shaded := points[seat] == best > 0 and len(set(points)) > 1:
                parts.append(svg.rect(x - 18, top + 2, 36, step - 4, SHADE, 7))
            shown = "–" if points[seat] == 0 else _number(points[seat])
            parts.append(svg.text(x, base, shown, size, bold=shaded))
        top += step
    parts += svg.line(0, top, width, top, INK), svg.label(0, top + 24, "Total", 16, bold=True)
    parts += (
        svg.text(x, top + 24, _number(standing.points), 16, bold=True)
        for standing, x in zip(story.standings, columns.values(), strict=True)
    )
    return "".join(parts)


def _course(story: Story, course: Course, height: float) -> str:
    title = _title("Points over the game", "If it had been scored after each move")
    if course.in_chances:
        title = _title("Chance to win", "An estimate by the computer")
    strong = {standing.seat for standing in story.standings[:2]}
    return title + svg.group(chart.draw(course, strong, ROOM, height), y=16)


def _turning_points(story: Story, course: Course) -> str:
    turns, width = course.turns, (ROOM - 2 * GAP) / 3
    if not turns:
        return _title("Turning points") + svg.label(
            0, 32, "No move has turned the game.", 15, MUTED
        )
    cards = (
        svg.group(_card(story, course, turn, number, width), x=(number - 1) * (width + GAP), y=14)
        for number, turn in enumerate(turns, 1)
    )
    return _title("Turning points") + "".join(cards)


def _card(story: Story, course: Course, turn: TurningPoint, number: int, width: float) -> str:
    node, names = turn.node, story.end.replay.players
    drawing = node.drawing(story.knower)
    pieces = (piece for fact in node.facts(story.knower) for piece in fact.event.pieces())
    changed = [piece for piece in pieces if piece in drawing.spots]
    part = _close_up(drawing, changed, width / CLOSE_UP_HEIGHT)
    mover = names[node.seat] if isinstance(node.seat, int) else CHANCE.capitalize()
    old, new = _number(round(turn.before)), _number(round(turn.after))
    figure = f"{names[turn.seat]}’s points: {old} to {new}"
    if course.in_chances:
        figure = f"{names[turn.seat]}’s chance: {turn.before:.0%} to {turn.after:.0%}"
    grade = f"{turn.mistake.grade.label} {turn.mistake.grade.sign}" if turn.mistake else ""
    top, room = CLOSE_UP_HEIGHT, width - 24
    parts = (
        _picture(f"turn-{number}", drawing, Marks(changed=changed), part, width, top),
        svg.rect(0, 0, width, CARD_HEIGHT, "none", 10, stroke=LINE),
        chart.numbered(24, top + 24, number),
        svg.label(
            44,
            top + 30,
            f"Move {node.number}: {mover}",
            17,
            serif=True,
            fit=room - 32 - svg.text_width(grade, 13),
        ),
        svg.text(width - 12, top + 29, grade, 13, LOSS, anchor="end", bold=True),
        svg.paragraph(12, top + 58, turn.text, room, 6, 14),
        svg.label(
            12,
            CARD_HEIGHT - 13,
            figure,
            14,
            GAIN if turn.after > turn.before else LOSS,
            bold=True,
            fit=room,
        ),
    )
    return "".join(parts)


def _close_up(drawing: Drawing, changed: list[str], aspect: float) -> Box:
    """The part round the first thing that has changed, or the top if nothing has."""
    if not changed:
        return 0, 0, drawing.width, drawing.width / aspect
    spot = drawing.spots[changed[0]]
    width = min(drawing.width, max(330, spot.width + 30, (spot.height + 30) * aspect))
    height = width / aspect
    left = max(0, min(drawing.width - width, spot.x + (spot.width - width) / 2))
    top = max(0, min(drawing.height - height, spot.y + (spot.height - height) / 2))
    return left, top, width, height


def _footer(story: Story) -> str:
    game, setup = story.end.replay.game, story.end.replay.setup
    small_print = f"{game.title}. {game.credits} This report is unofficial."
    if game.stand_in_notice(setup):
        small_print += " Some component values in this game are stand-ins for the printed ones."
    return svg.label(0, 12, "gameviz", 16, bold=True) + svg.paragraph(
        100, 11, small_print, ROOM - 100, 2, 12, MUTED
    )

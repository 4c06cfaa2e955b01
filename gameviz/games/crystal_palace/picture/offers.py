"""The foot of each location: its display, track, condition or options."""

from __future__ import annotations

from functools import lru_cache

from gameviz.draw import seats, svg
from gameviz.draw.canvas import FINGER
from gameviz.draw.fonts import Face
from gameviz.draw.palette import LOSS, WHITE
from gameviz.engine import capital, listed, series
from gameviz.games.crystal_palace.components.config import Config
from gameviz.games.crystal_palace.components.effects import Counter, Op
from gameviz.games.crystal_palace.components.terms import SITE_OF, Pile, Site
from gameviz.games.crystal_palace.events import spots
from gameviz.games.crystal_palace.picture import cards, glyphs
from gameviz.games.crystal_palace.picture.canvas import Box, Canvas
from gameviz.games.crystal_palace.picture.cards import stand_in
from gameviz.games.crystal_palace.picture.glyphs import Sign
from gameviz.games.crystal_palace.picture.style import ART, BROWN, PAPER, SAND, SAND_EDGE
from gameviz.games.crystal_palace.state import State
from gameviz.games.crystal_palace.words import phrases

PILE_AT = {site: pile for pile, site in SITE_OF.items()}
# Cards to choose from must end here, for a phone to show them all over the player's mat.
LOWEST_ON_PHONE = 490
# Where the full name is too long for the board.
SHORT_COUNTERS = {
    Counter.INSTANT_RESEARCH: "instant tiles",
    Counter.RECURRING_RESEARCH: "recurring tiles",
    Counter.MARKET_ASSISTANTS: "in the market",
    Counter.WESTMINSTER: "at Westminster",
    Counter.RESOURCES: "energy + gears",
}


def counter_label(what: Counter) -> str:
    return SHORT_COUNTERS.get(what) or phrases.counter_name(what)


def _rows(room: Box, count: int, touch: bool) -> list[Box]:
    """The lines of a list. They share the room's height, if it has one."""
    gap = 1.5 if room.height else 2
    pitch = min(36, (room.height + gap) / count) if room.height else FINGER + gap if touch else 23
    return room._replace(height=pitch - gap).grid(count, 1, gap)


@lru_cache(maxsize=256)
def draw_fixed(config: Config, site: Site, key: str, box: Box) -> str:
    """An option of the Port or of Waterloo: in words if they fit, else in signs."""
    option, words = config.options(site)[key], capital(phrases.option_words(config, site, key))
    ground = box.fill(WHITE, 3, stroke=SAND_EDGE)
    lines = len(svg.wrapped(words, 12, box.width - 10, Face.REGULAR))
    if lines * 15 <= box.height:
        top = box.cy + 4.3 - 7.5 * (lines - 1)
        return ground + svg.paragraph(box.x + 5, top, words, box.width - 10, lines)
    terms = [Sign("", f"−£{option.cost}", LOSS)] if option.cost else []
    terms += glyphs.signs(config.effects[option.effect])
    room = min(glyphs.width_of(terms), box.width - 8)
    return ground + glyphs.inline(terms, box.x + 4 + room / 2, box.cy, room)


def draw(canvas: Canvas, state: State, site: Site, room: Box, touch: bool, acting: bool) -> float:
    """Gives the y at which the offers end."""
    if site in PILE_AT:
        return _display(canvas, state, PILE_AT[site], room, touch, acting)
    if site == Site.WESTMINSTER:
        return _westminster(canvas, state, room)
    if site == Site.TIMES:
        return _times(canvas, state, room)
    rows = _rows(room, len(state.config.options(site)) + (site == Site.PORT), touch)
    _options(canvas, state, site, rows)
    if site == Site.PORT:
        _berths(canvas, state, rows[-1])
    return rows[-1].bottom


def _display(
    canvas: Canvas, state: State, pile: Pile, room: Box, touch: bool, acting: bool
) -> float:
    config, site, shown = state.config, SITE_OF[pile], state.displays[pile]
    year = config.year_index[state.round - 1]
    if touch:
        faces, boxes, y = [], [], room.y
        foot = y + sum(cards.whole(config, pile, card, room.width, year)[1] + 3 for card in shown)
        brief = acting and foot > LOWEST_ON_PHONE
        for card in shown:
            markup, height = cards.whole(config, pile, card, room.width, year, brief)
            faces.append(markup)
            boxes.append(room._replace(y=y, height=height))
            y += height + 3
        boxes = boxes or [room._replace(height=23)]
    else:
        boxes = _rows(room, max(1, config.layouts[site].display), touch)
        faces = [cards.face(config, pile, card, boxes[0].centred(), year) for card in shown]
    for box in boxes[len(shown) :]:
        canvas.add(box.grown(-0.5).fill("none", 3, stroke=SAND_EDGE, stroke_dasharray="3 3"))
    renewed = "It is not refilled during a round. What is left then leaves the game."
    whole = room._replace(height=boxes[-1].bottom - room.y)
    canvas.spot(spots.display(site), whole, f"Display at {site.phrase}", renewed)
    for card, markup, box in zip(shown, faces, boxes, strict=False):
        canvas.piece(cards.key(card), markup, box.cx, box.cy)
        canvas.spot(card, box, cards.tip(config, pile, card), *_partners(state, card), radius=4)
    return whole.bottom


def _partners(state: State, card: str) -> list[str]:
    """Who holds a card that links to this one."""
    return [
        f"**@{seat} has {'the patent ' if other in player.patents else ''}"
        f"{state.config.name(other)}.**"
        for other in state.config.links.get(card, ())
        for seat, player in enumerate(state.players)
        if other in (*player.patents, *player.prototypes, *player.characters)
    ]


def _westminster(canvas: Canvas, state: State, room: Box) -> float:
    config, track = state.config, state.config.parts.westminster
    steps = room._replace(height=70).row(len(track.bonuses) + 1, gap=1)
    canvas.add(
        svg.text(room.cx, room.y + 84, "Each step pays its bonus.", 12, BROWN),
        svg.text(room.cx, room.y + 98, "Higher steps cut your salaries.", 12, BROWN),
    )
    for space, box in enumerate(steps):
        bonus = track.bonuses[space - 1] if space else ""
        here = [seat for seat, player in enumerate(state.players) if player.westminster == space]
        first = glyphs.signs(config.effects[bonus])[:1] if bonus else []
        signs = [each._replace(text=each.text.lstrip("+")) for each in first]
        canvas.add(
            box.fill(SAND, 3),
            glyphs.inline(signs, box.cx, box.y + 10, box.width),
            svg.text(box.cx, box.bottom - 4, space, 12, BROWN, bold=True),
        )
        wages = ", ".join(f"{name} £{pay[space]}" for name, pay in track.salaries.items())
        tip = (
            f"Westminster space {space}",
            bonus and f"On arrival: {phrases.does_what(config, bonus)}.",
            f"Salaries by class: {wages}.",
            f"Here: {listed(f'@{seat}' for seat in here)}." if here else "",
            stand_in(config, "westminster"),
        )
        canvas.spot(spots.parliament(space), box.grown(2), *tip)
        for n, seat in enumerate(here):
            x, y, radius = box.cx, box.y + 37, 7.0
            if len(here) > 1:
                x, radius = box.cx + (n % 2 - 0.5) * 11, 4.4
                y = box.y + 37 + (n // 2 - (len(here) - 1) // 2 / 2) * 11
            canvas.piece(f"parliament{seat}", seats.mark(seat, 0, 0, radius), x, y)
            canvas.spot(spots.holding(seat, Op.WESTMINSTER), box.grown(2), *tip)
    return room.y + 102


def _times(canvas: Canvas, state: State, room: Box) -> float:
    times = state.config.parts.times
    now = times[state.conditions[state.round - 1]]
    *rows, last = _rows(room, len(now.thresholds) + 1, touch=False)
    for needs, buzz, row in zip(now.thresholds, now.buzz, rows, strict=True):
        words = f"With {phrases.counted(now.counter, needs)}"
        if svg.text_width(words, 12, Face.REGULAR) > row.width - 42:
            words = f"{needs} {counter_label(now.counter)}"
        canvas.add(
            row.fill(WHITE, 3, stroke=SAND_EDGE),
            glyphs.named(words, [glyphs.sign(Op.BUZZ, buzz)], row),
        )
    for key in state.conditions[state.round : state.round + 1]:
        later = f"Next round: {counter_label(times[key].counter)}"
        canvas.add(svg.text(last.cx, last.cy + 4.3, later, 12, BROWN, fit=last.width))
    box = room._replace(height=last.bottom - room.y)
    rounds = [
        f"{'**This round**' if n == state.round else f'Round {n}'}: "
        f"{phrases.condition_words(times[key])}."
        for n, key in enumerate(state.conditions, 1)
    ]
    note = stand_in(state.config, "times")
    canvas.spot(spots.CONDITION, box, "London Times conditions", *rounds, note)
    return box.bottom


def _options(canvas: Canvas, state: State, site: Site, rows: list[Box]) -> None:
    config = state.config
    for key, box in zip(config.options(site), rows, strict=False):
        canvas.add(draw_fixed(config, site, key, box))
        if gone := (site, key) in state.chosen:
            canvas.add(box.fill(PAPER, opacity=0.75))
        words = capital(phrases.option_words(config, site, key))
        status = "Chosen already this round." if gone else "One player can choose it each round."
        canvas.spot(spots.option(site, key), box, f"Option at {site.phrase}", f"{words}.", status)


def _berths(canvas: Canvas, state: State, area: Box) -> None:
    parts = state.config.parts
    canvas.add(svg.text(area.x + 2, area.cy + 4.3, "Berths", 12, BROWN, anchor="start", bold=True))
    boxes = Box(area.x + 48, area.y, area.width - 48, area.height).row(len(parts.berths), 48)
    years = series(dict.fromkeys(parts.years))
    for index, (vp, box) in enumerate(zip(parts.berths, boxes, strict=True)):
        canvas.add(ART.use("berth", box.cx, box.cy, min(1.2, box.height / 21)))
        if index < len(state.berths):
            die = state.berths[index]
            face = glyphs.die(die.seat, die.value, box.centred()._replace(x=-15, width=30))
            canvas.piece(f"shipped{index}", face, box.cx, box.cy, Site.PORT.word)
            status = f"@{die.seat} has shipped a {die.value} here, for good."
        else:
            canvas.add(svg.text(box.cx, box.cy + 4.3, f"+{state.this_year(vp)}", 12, bold=True))
            status = "A die with an action here can be shipped, and never comes back."
        worth = f"Worth {series(vp)} VP in {years}, plus the die’s pips."
        note = stand_in(state.config, "berths")
        canvas.spot(spots.berth(index + 1), box, f"Berth {index + 1}", worth, status, note)

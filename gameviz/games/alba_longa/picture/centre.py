"""The central board: season, dice cost, stalls, weather and blessings."""

from functools import lru_cache

from gameviz.draw import palette, svg
from gameviz.draw.canvas import Box
from gameviz.engine import Frame, Lens, Sketch, count, listed
from gameviz.games.alba_longa.components.terms import WEATHERS, Phase
from gameviz.games.alba_longa.events import spots
from gameviz.games.alba_longa.picture.canvas import Canvas, caption, glyph, heading, rect, text, use
from gameviz.games.alba_longa.picture.style import BROWN, CREAM, GOLD, PARCHMENT, SAND, TAN
from gameviz.games.alba_longa.rules.harvest import blessing_deck
from gameviz.games.alba_longa.rules.weather import cards_left, unseen_prices
from gameviz.games.alba_longa.state import State
from gameviz.games.alba_longa.words.phrases import gifts, stand_in

_SEASONS = (
    ("Growing", "sprout", "#55793F"),
    ("Harvest", "wheat", "#8F6A10"),
    ("Year end", "moon", "#4A4F7A"),
)
_SKIES = ("#F8E3A8", "#B9D5E5", "#8FB0CC")
_BLESSING = "#8A5A86"


# The height of the stalls' area, and of the weather's.
HEIGHT = 88


@lru_cache(64)
def backdrop(width: float, height: float) -> str:
    return rect(0.5, 0.5, width - 1, height - 1, PARCHMENT, 10, stroke=TAN)


def draw(state: State, lens: Lens, frame: Frame) -> Sketch:
    """The season and the dice cost. The compact form is one line."""
    canvas, height = Canvas(state, lens, frame.width), 30 if frame.compact else 2 * HEIGHT + 4
    _season(canvas, frame.compact)
    _cost(canvas, frame.compact)
    return canvas.sketch(height, backdrop(frame.width, height))


def draw_stalls(state: State, lens: Lens, frame: Frame) -> Sketch:
    canvas = Canvas(state, lens, frame.width)
    canvas.add(heading(10, 18, "Market stalls"))
    _stalls(canvas)
    return canvas.sketch(HEIGHT, backdrop(frame.width, HEIGHT))


def draw_weather(state: State, lens: Lens, frame: Frame) -> Sketch:
    """The weather card and the blessings."""
    canvas = Canvas(state, lens, frame.width)
    _weather(canvas)
    _blessings(canvas, frame.width / 2 + 16)
    return canvas.sketch(HEIGHT, backdrop(frame.width, HEIGHT))


def _season(canvas: Canvas, compact: bool) -> None:
    state = canvas.state
    now = 2 if state.phase >= Phase.FEEDING else state.season
    year = f"Year {state.year} of {state.config.max_years}"
    tip = f"Season\n{year}: {_SEASONS[now][0].lower()}. Farmers work only in the harvest season."
    if compact:
        name, icon, colour = _SEASONS[now]
        canvas.add(glyph(icon, 17, 15, 17, colour), heading(31, 20, name), caption(108, 19.5, year))
        canvas.spot("season", (2, 2, 190, 26), tip)
        return
    row = Box(10, 27, canvas.width - 20, 58)
    canvas.add(heading(10, 18, "Season"), caption(row.right, 18, year, "end"))
    for index, box in enumerate(row.row(len(_SEASONS), gap=4)):
        (name, icon, colour), on = _SEASONS[index], index == now
        canvas.add(
            box.fill(colour if on else SAND, 8),
            glyph(icon, box.cx, 47, 22, palette.WHITE if on else GOLD),
            text(box.cx, 76, name, 12, palette.WHITE if on else BROWN, bold=True),
        )
    canvas.spot("season", row, tip)


def _cost(canvas: Canvas, compact: bool) -> None:
    state = canvas.state
    tip = (
        f"Dice cost\nHolding court costs {state.dice_cost} silver in lap {state.lap}. Buying "
        f"somebody else's die always costs {state.config.die_price}."
    )
    if compact:
        canvas.add(caption(canvas.width - 10, 19.5, f"Dice cost {state.dice_cost} silver", "end"))
        canvas.spot("cost", (canvas.width - 122, 2, 120, 26), tip)
        return
    track, row = state.config.dice_cost_track, Box(8, 116, canvas.width - 16, 38)
    now, stops = min(state.lap, len(track)) - 1, row.row(len(track))
    canvas.add(heading(10, 109, "Dice cost"), caption(10, 170, "Rises with each lap of the table"))
    canvas.add(rect(stops[0].cx, row.cy - 2, stops[-1].cx - stops[0].cx, 4, TAN))
    for index, (cost, box) in enumerate(zip(track, stops, strict=True)):
        on = index == now
        canvas.add(
            svg.circle(box.cx, box.cy, min(17, box.width / 2), BROWN if on else CREAM, stroke=TAN),
            text(
                box.cx,
                box.cy + 5,
                state.dice_cost if on else cost,
                15,
                CREAM if on else BROWN,
                bold=True,
            ),
        )
    canvas.spot("cost", row, tip, 19)


def _coins(silver: int) -> str:
    if silver > 3:
        return use("coin", -10, -1, 0.9) + text(9, 4, silver, 14, bold=True)
    return "".join(use("coin", 11.5 * c - 5.75 * (silver - 1), 0) for c in range(silver))


def _stalls(canvas: Canvas) -> None:
    stalls = canvas.state.stalls
    boxes = Box(6, 22, canvas.width - 12, 63).row(len(stalls), 64)
    for index, (silver, box) in enumerate(zip(stalls, boxes, strict=True)):
        x = box.cx
        canvas.add(use("stall", x, 22), text(x, 80.5, index + 1, 12, palette.WHITE, bold=True))
        if silver:
            canvas.piece(f"silver-{spots.stall(index + 1)}", _coins(silver), x, 56, number=silver)
        tip = (
            f"Stall {index + 1}\n{silver} silver. Each season the bank empties the richest stall, "
            "and then each player with merchants empties one."
        )
        canvas.spot(spots.stall(index + 1), (x - 24, 22, 48, 63), tip, 4)


def _weather(canvas: Canvas) -> None:
    state, config, kind = canvas.state, canvas.state.config, canvas.state.weather
    past = listed(f"{card.kind} ({card.price} faith)" for card in state.past_weather)
    canvas.add(heading(66, 22, "Weather"))
    history = f"\nDiscarded: {past}." if past else ""
    if kind is None:
        canvas.add(rect(10, 11, 46, 64, SAND, 5), caption(66, 48, "No card shows"))
        canvas.spot("weather", (10, 11, 46, 64), f"Weather\nNo card shows.{history}", 5)
        return
    yields = config.kinds[kind]
    label = stand_in(config, f"weather.{kind}")
    if state.price is None:
        prices = listed(map(str, sorted(set(unseen_prices(state, kind)))), "or")
        price, line = f"Its price is face down: {prices} faith", "Price face down"
    else:
        price, line = (
            f"The offering costs {state.price} faith",
            f"{yields.improved} for {state.price} faith",
        )
    if state.phase >= Phase.HANDOVER and state.season:
        line = "Next year"
    canvas.add(
        rect(13, 14, 46, 64, TAN, 5),
        rect(10, 11, 46, 64, _SKIES[kind], 5, stroke=palette.WHITE, stroke_width=2),
        use(f"weather-{kind}", 33, 43 if state.price is None else 33),
        text(66, 41, str(kind).title(), 14, anchor="start", bold=True),
        caption(66, 58, f"{yields.normal} wheat each"),
        caption(66, 74, line),
    )
    if state.price is not None:
        canvas.add(glyph("flame", 25, 63, 14, BROWN), text(39, 68, state.price, 14, bold=True))
    left = cards_left(state)
    below = listed(f"{left[other] - (other == kind)} {other}" for other in WEATHERS)
    tip = (
        f"Weather: {kind}\nA farmer reaps {yields.normal} wheat, {yields.improved} after an "
        f"offering, {yields.sabotaged} if sabotaged{label}. {price}{label}.\n"
        f"Below it: {below}.{history}"
    )
    canvas.spot("weather", (10, 11, 46, 64), tip, 5)


def _blessings(canvas: Canvas, x: float) -> None:
    state, config = canvas.state, canvas.state.config
    deck = blessing_deck(state)
    canvas.add(
        rect(x + 3, 14, 46, 64, TAN, 5),
        rect(x, 11, 46, 64, _BLESSING, 5, stroke=palette.WHITE, stroke_width=2),
        svg.circle(x + 23, 43, 15, "none", stroke="#F1CF6B"),
        glyph("flame", x + 23, 43, 18, "#F1CF6B"),
        heading(x + 56, 22, "Blessings"),
        text(x + 56, 41, count(len(deck), "card"), 14, anchor="start", bold=True),
        caption(x + 56, 58, "face down"),
        caption(x + 56, 74, f"{config.blessing_price} faith each"),
    )
    cards = listed(f"{deck.count(name)} × {gifts(card)}" for name, card in config.blessings.items())
    tip = (
        f"Blessings\nIn the deck: {cards or 'nothing'}. After an offering, one costs "
        f"{config.blessing_price} more faith{stand_in(config, 'blessing_price')}."
    )
    canvas.spot("blessings", (x, 11, 46, 64), tip, 5)

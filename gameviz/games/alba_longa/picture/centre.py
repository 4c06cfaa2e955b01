"""The central board: season, dice cost, stalls, weather and blessings."""

from gameviz.draw import palette, svg
from gameviz.engine import count, listed
from gameviz.games.alba_longa.components.terms import WEATHERS, Phase
from gameviz.games.alba_longa.events import spots
from gameviz.games.alba_longa.picture.canvas import Canvas, caption, glyph, heading, rect, text, use
from gameviz.games.alba_longa.picture.style import BROWN, CREAM, GOLD, PARCHMENT, SAND, TAN, WIDTH
from gameviz.games.alba_longa.rules.harvest import blessing_deck
from gameviz.games.alba_longa.rules.weather import cards_left, unseen_prices
from gameviz.games.alba_longa.words.phrases import gifts, stand_in

_SEASONS = (
    ("Growing", "sprout", "#55793F"),
    ("Harvest", "wheat", "#8F6A10"),
    ("Year end", "moon", "#4A4F7A"),
)
_SKIES = ("#F8E3A8", "#B9D5E5", "#8FB0CC")
_BLESSING = "#8A5A86"


def _stall_x(index: int, stalls: int) -> float:
    return 292 + index * min(60, 256 / max(1, stalls - 1))


def backdrop(stalls: int) -> str:
    parts = [
        rect(0.5, 0.5, WIDTH - 1, 211, PARCHMENT, 12, stroke=palette.LINE),
        rect(6, 6, WIDTH - 12, 200, "none", 8, stroke=TAN, stroke_width=1.4),
        heading(20, 29, "Season"),
        heading(20, 123, "Dice cost"),
        heading(268, 29, "Market stalls"),
        heading(268, 123, "Weather"),
        heading(436, 123, "Blessings"),
        rect(439, 134, 46, 64, TAN, 5),
        rect(436, 131, 46, 64, _BLESSING, 5, stroke=palette.WHITE, stroke_width=2),
        svg.circle(459, 163, 15, "none", stroke="#F1CF6B"),
        glyph("flame", 459, 163, 18, "#F1CF6B"),
    ]
    for index in range(stalls):
        x = _stall_x(index, stalls)
        parts += use("stall", x, 37), text(x, 95.5, index + 1, 12, palette.WHITE, bold=True)
    return "".join(parts)


def draw(canvas: Canvas) -> None:
    _season(canvas)
    _cost(canvas)
    _stalls(canvas)
    _weather(canvas)
    _blessings(canvas)


def _season(canvas: Canvas) -> None:
    state = canvas.state
    now = 2 if state.phase >= Phase.FEEDING else state.season
    year = f"Year {state.year} of {state.config.max_years}"
    canvas.add(caption(244, 28, year, "end"))
    for index, (name, icon, colour) in enumerate(_SEASONS):
        x, on = 20 + 76 * index, index == now
        canvas.add(
            rect(x, 38, 72, 60, colour if on else SAND, 8),
            glyph(icon, x + 36, 59, 22, palette.WHITE if on else GOLD),
            text(x + 36, 88, name, 12, palette.WHITE if on else BROWN, bold=True),
        )
    tip = f"Season\n{year}: {_SEASONS[now][0].lower()}. Farmers work only in the harvest season."
    canvas.spot("season", (20, 38, 224, 60), tip)


def _cost(canvas: Canvas) -> None:
    state = canvas.state
    track = state.config.dice_cost_track
    now = min(state.lap, len(track)) - 1
    step = min(47.5, 190 / max(1, len(track) - 1))
    canvas.add(rect(37, 151, step * (len(track) - 1), 4, TAN))
    for index, cost in enumerate(track):
        x, on = 37 + index * step, index == now
        canvas.add(
            svg.circle(x, 153, min(17, step / 2), BROWN if on else CREAM, stroke=TAN),
            text(x, 158, state.dice_cost if on else cost, 15, CREAM if on else BROWN, bold=True),
        )
    canvas.add(caption(20, 192, "Rises with each lap of the table"))
    tip = (
        f"Dice cost\nHolding court costs {state.dice_cost} silver in lap {state.lap}. Buying "
        f"somebody else's die always costs {state.config.die_price}."
    )
    canvas.spot("cost", (17, 133, 230, 40), tip, 20)


def _stalls(canvas: Canvas) -> None:
    stalls = canvas.state.stalls
    for index, silver in enumerate(stalls):
        x = _stall_x(index, len(stalls))
        if silver > 3:
            canvas.add(use("coin", x - 10, 70, 0.9), text(x + 9, 75, silver, 14, bold=True))
        else:
            canvas.add(
                *(use("coin", x + 11.5 * c - 5.75 * (silver - 1), 71) for c in range(silver))
            )
        tip = (
            f"Stall {index + 1}\n{silver} silver. Each season the bank empties the richest stall, "
            "and then each player with merchants empties one."
        )
        canvas.spot(spots.stall(index + 1), (x - 24, 37, 48, 63), tip, 4)


def _weather(canvas: Canvas) -> None:
    state, config, kind = canvas.state, canvas.state.config, canvas.state.weather
    past = listed(f"{card.kind} ({card.price} faith)" for card in state.past_weather)
    history = f"\nDiscarded: {past}." if past else ""
    if kind is None:
        canvas.add(rect(268, 131, 46, 64, SAND, 5), caption(324, 167, "No card shows"))
        canvas.spot("weather", (268, 131, 46, 64), f"Weather\nNo card shows.{history}", 5)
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
        rect(271, 134, 46, 64, TAN, 5),
        rect(268, 131, 46, 64, _SKIES[kind], 5, stroke=palette.WHITE, stroke_width=2),
        use(f"weather-{kind}", 291, 163 if state.price is None else 153),
        text(326, 151, str(kind).title(), 14, anchor="start", bold=True),
        caption(326, 169, f"{yields.normal} wheat each"),
        caption(326, 185, line),
    )
    if state.price is not None:
        canvas.add(glyph("flame", 283, 183, 14, BROWN), text(297, 188, state.price, 14, bold=True))
    left = cards_left(state)
    below = listed(f"{left[other] - (other == kind)} {other}" for other in WEATHERS)
    tip = (
        f"Weather: {kind}\nA farmer reaps {yields.normal} wheat, {yields.improved} after an "
        f"offering, {yields.sabotaged} if sabotaged{label}. {price}{label}.\n"
        f"Below it: {below}.{history}"
    )
    canvas.spot("weather", (268, 131, 46, 64), tip, 5)


def _blessings(canvas: Canvas) -> None:
    state, config = canvas.state, canvas.state.config
    deck = blessing_deck(state)
    canvas.add(
        text(494, 151, count(len(deck), "card"), 14, anchor="start", bold=True),
        caption(494, 169, "face down"),
        caption(494, 185, f"{config.blessing_price} faith each"),
    )
    cards = listed(f"{deck.count(name)} × {gifts(card)}" for name, card in config.blessings.items())
    tip = (
        f"Blessings\nIn the deck: {cards or 'nothing'}. After an offering, one costs "
        f"{config.blessing_price} more faith{stand_in(config, 'blessing_price')}."
    )
    canvas.spot("blessings", (436, 131, 46, 64), tip, 5)

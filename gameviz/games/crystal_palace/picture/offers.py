"""The foot of each location: its display, track, condition or options."""

from __future__ import annotations

from gameviz.draw import seats, svg
from gameviz.draw.palette import INK, LOSS, WHITE
from gameviz.engine import capital, listed, series
from gameviz.games.crystal_palace.components.config import Config
from gameviz.games.crystal_palace.components.effects import Counter, Op
from gameviz.games.crystal_palace.components.terms import SITE_OF, Pile, Site
from gameviz.games.crystal_palace.events import spots
from gameviz.games.crystal_palace.picture import cards, glyphs
from gameviz.games.crystal_palace.picture.canvas import Box, Canvas
from gameviz.games.crystal_palace.picture.cards import stand_in
from gameviz.games.crystal_palace.picture.glyphs import Sign
from gameviz.games.crystal_palace.picture.locations import counter
from gameviz.games.crystal_palace.picture.style import ART, BROWN, PAPER, SAND, SAND_EDGE
from gameviz.games.crystal_palace.state import State
from gameviz.games.crystal_palace.words import phrases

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


def _parliament_boxes(config: Config) -> list[Box]:
    return counter(Site.WESTMINSTER).row(len(config.parts.westminster.bonuses) + 1, 30, 1)


def _option_boxes(config: Config, site: Site) -> dict[str, Box]:
    """At the Port they share their room with the berths."""
    area, options = counter(site), config.options(site)
    area = area._replace(height=25) if site == Site.PORT else area
    return dict(zip(options, area.row(len(options), 56), strict=True))


def draw_fixed(canvas: Canvas, config: Config) -> None:
    for site in SITE_OF.values():
        for box in counter(site).row(config.layouts[site].display, 56):
            canvas.add(box.grown(-1).fill("none", stroke=SAND_EDGE, stroke_dasharray="3 3"))
        renewed = "It is not refilled during a round. What is left then leaves the game."
        canvas.spot(spots.display(site), counter(site), f"Display at {site.phrase}", renewed)
    bonuses = ("", *config.parts.westminster.bonuses)
    for bonus, box in zip(bonuses, _parliament_boxes(config), strict=True):
        first = glyphs.signs(config.effects[bonus])[:1] if bonus else []
        signs = [each._replace(text="" if each.icon else "£") for each in first]
        canvas.add(box.fill(SAND, 3), glyphs.inline(signs, box.cx, box.y + 9, box.width))
    for site in (Site.PORT, Site.WATERLOO):
        for key, box in _option_boxes(config, site).items():
            canvas.add(box.fill(WHITE, stroke=SAND_EDGE), _option_face(config, site, key, box))


def _option_face(config: Config, site: Site, key: str, box: Box) -> str:
    option = config.options(site)[key]
    terms = glyphs.signs(config.effects[option.effect])
    if option.cost:
        terms = [*(each._replace(text="") for each in terms[:1]), Sign("", f"£{option.cost}", LOSS)]
    if site == Site.PORT:
        return glyphs.inline(terms, box.cx, box.cy, box.width - 3)
    return glyphs.stacked(terms, box)


def draw(canvas: Canvas, state: State) -> None:
    for pile in Pile:
        _display(canvas, state, pile)
    _westminster(canvas, state)
    _times(canvas, state)
    _options(canvas, state, Site.PORT)
    _options(canvas, state, Site.WATERLOO)
    port = counter(Site.PORT)
    _berths(canvas, state, port._replace(y=port.y + 28, height=21))


def _display(canvas: Canvas, state: State, pile: Pile) -> None:
    config, site = state.config, SITE_OF[pile]
    boxes = counter(site).row(config.layouts[site].display, 56)
    year = config.year_index[state.round - 1]
    for card, box in zip(state.displays[pile], boxes, strict=False):
        canvas.add(cards.face(config, pile, card, box, year))
        canvas.spot(card, box, cards.tip(config, pile, card), *_partners(state, card), radius=4)


def _partners(state: State, card: str) -> list[str]:
    """Who holds a card that links to this one."""
    return [
        f"**@{seat} has {'the patent ' if other in player.patents else ''}"
        f"{state.config.name(other)}.**"
        for other in state.config.links.get(card, ())
        for seat, player in enumerate(state.players)
        if other in (*player.patents, *player.prototypes, *player.characters)
    ]


def _westminster(canvas: Canvas, state: State) -> None:
    config, track = state.config, state.config.parts.westminster
    for space, box in enumerate(_parliament_boxes(config)):
        bonus = track.bonuses[space - 1] if space else ""
        here = [seat for seat, player in enumerate(state.players) if player.westminster == space]
        if not here:
            canvas.add(svg.text(box.cx, box.y + 37, space, 12, BROWN, bold=True))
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
            x, y, radius = box.cx, box.y + 33, 7.0
            if len(here) > 1:
                x, radius = box.cx + (n % 2 - 0.5) * 11, 4.4
                y = box.y + 33 + (n // 2 - (len(here) - 1) // 2 / 2) * 11
            canvas.add(seats.mark(seat, x, y, radius))
            canvas.spot(spots.holding(seat, Op.WESTMINSTER), box.grown(2), *tip)


def _times(canvas: Canvas, state: State) -> None:
    box, times = counter(Site.TIMES), state.config.parts.times
    now = times[state.conditions[state.round - 1]]
    needs = f"{series(now.thresholds)} {counter_label(now.counter)}"
    coming = state.conditions[state.round : state.round + 1]
    canvas.add(
        svg.text(box.cx, box.y + 13, needs, 12, INK, bold=True, fit=box.width),
        svg.text(box.cx, box.y + 28, f"earn {series(now.buzz)} buzz", 12, BROWN),
    )
    for key in coming:
        later = f"Next: {counter_label(times[key].counter)}"
        canvas.add(svg.text(box.cx, box.y + 45, later, 12, BROWN, font_style="italic"))
    rounds = [
        f"{'**This round**' if n == state.round else f'Round {n}'}: "
        f"{phrases.condition_words(times[key])}."
        for n, key in enumerate(state.conditions, 1)
    ]
    note = stand_in(state.config, "times")
    canvas.spot(spots.CONDITION, box, "London Times conditions", *rounds, note)


def _options(canvas: Canvas, state: State, site: Site) -> None:
    config = state.config
    for key, box in _option_boxes(config, site).items():
        if gone := (site, key) in state.chosen:
            canvas.add(box.fill(PAPER, opacity=0.75))
        words = capital(phrases.option_words(config, site, key))
        status = "Chosen already this round." if gone else "One player can choose it each round."
        canvas.spot(spots.option(site, key), box, f"Option at {site.phrase}", f"{words}.", status)


def _berths(canvas: Canvas, state: State, area: Box) -> None:
    parts = state.config.parts
    canvas.add(svg.text(area.x + 2, area.cy + 4.3, "Berths", 12, BROWN, anchor="start", bold=True))
    boxes = Box(area.x + 48, area.y, area.width - 48, area.height).row(len(parts.berths), 40)
    years = series(dict.fromkeys(parts.years))
    for index, (vp, box) in enumerate(zip(parts.berths, boxes, strict=True)):
        canvas.add(ART.use("berth", box.cx, box.cy))
        if index < len(state.berths):
            die = state.berths[index]
            canvas.add(glyphs.die(die.seat, die.value, box))
            status = f"@{die.seat} has shipped a {die.value} here, for good."
        else:
            canvas.add(svg.text(box.cx, box.cy + 4.3, f"+{state.this_year(vp)}", 12, bold=True))
            status = "A die with an action here can be shipped, and never comes back."
        worth = f"Worth {series(vp)} VP in {years}, plus the die’s pips."
        note = stand_in(state.config, "berths")
        canvas.spot(spots.berth(index + 1), box, f"Berth {index + 1}", worth, status, note)

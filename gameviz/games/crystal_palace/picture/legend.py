"""What Crystal Palace's icons mean, and what its cards and locations do."""

from gameviz.draw import seats, svg
from gameviz.draw.art import icon_symbol, symbol
from gameviz.draw.palette import GAIN, INK, WHITE
from gameviz.engine import Details, Symbol, capital, ordinal
from gameviz.games.crystal_palace.components.effects import Op
from gameviz.games.crystal_palace.components.terms import Pile, Site
from gameviz.games.crystal_palace.picture import cards, glyphs
from gameviz.games.crystal_palace.picture.offers import PILE_AT
from gameviz.games.crystal_palace.picture.style import ART, BROWN, MAROON, SAND
from gameviz.games.crystal_palace.picture.tracks import FLYER_COLOURS
from gameviz.games.crystal_palace.rules.actions import action_holders
from gameviz.games.crystal_palace.state import State
from gameviz.games.crystal_palace.words import phrases

_GOODS = {
    Op.VP: ("Points", "Victory points (VP). The most win."),
    Op.ENERGY: ("Energy", "Pays for prototypes and some characters."),
    Op.GEAR: ("Gear", "Pays for prototypes and some characters."),
    Op.BUZZ: ("Buzz", "Steps on the buzz track."),
    Op.INCOME: ("Income", "Steps on the income track."),
    Op.NEWSPAPER: ("Newspaper", "Can be exchanged at any decision."),
    Op.ASSISTANT: ("Assistant", "An assistant action. On a mat, the assistants at home."),
    Op.WESTMINSTER: ("Step up", "A step up at Westminster."),
    Op.RESEARCH: ("Research", "A research tile."),
    Op.PHASE6_ACTION: ("Phase 6", "A Phase 6 action. On a tile, one that comes every round."),
}


def legend() -> list[Symbol]:
    """The goods first, then the pieces and the signs of the board."""
    goods = ((glyphs.sign(op, 1), words) for op, words in _GOODS.items())
    slot = svg.rect(-13, -13, 26, 26, SAND, 5) + svg.text(0, 4.6, "4+", 13, BROWN, bold=True)
    poster = svg.rect(-9, -11, 18, 22, MAROON, 2) + svg.text(0, 4.3, 2, 12, WHITE, bold=True)
    pawn = ART.copy("pawn", 0, 0, 0.9, color=seats.LOOKS[0].fill)
    flyer = ART.copy("flyer", 0, 0, color=FLYER_COLOURS["blue"])
    return [
        *(icon_symbol(sign.icon, sign.colour, *words) for sign, words in goods),
        symbol("Die", "One more die.", ART.copy("die", -12, -12, color=INK)),
        symbol("Dice slot", "Takes a die of this number or more.", slot),
        symbol(
            "Place in the queue",
            "The action slot that a die would get.",
            glyphs.badge(0, 0, "1", GAIN),
        ),
        symbol("Assistant in the market", "Earns its level’s bonus in Phase 6.", pawn),
        symbol("Flyer", "Gives its bonus to everybody who passes it.", flyer),
        symbol("Poster", "A marker here scores so many VP in every Phase 6.", poster),
        icon_symbol("flag", BROWN, "Poster markers", "The markers that a player has left."),
        icon_symbol("fig", INK, "Character", "Hired at the Reform Club, and paid a salary."),
        icon_symbol("swap", BROWN, "Trade", "Give one thing to get another."),
    ]


def details(state: State, spot: str) -> Details | None:
    """A card or tile, or a location with its queue and the names on display."""
    config = state.config
    for pile in Pile:
        if spot in config.cards[pile]:
            return cards.details(config, pile, spot, config.year_index[state.round - 1])
    site = next((site for site in Site if site.word == spot), None)
    if site is None:
        return None
    more = []
    holders = action_holders(state, site)
    for place, ((_, die), slot) in enumerate(
        zip(holders, config.layouts[site].actions, strict=False), 1
    ):
        terms = phrases.slot_terms(config, slot) or "no cost and no bonus"
        more.append((capital(ordinal(place)), f"@{die.seat}’s {die.value}: {terms}"))
    if site in PILE_AT:
        shown = state.displays[PILE_AT[site]]
        more += [("On display", cards.name(config, PILE_AT[site], card)) for card in shown]
    action = f"{capital(phrases.ACTIONS[site])}."
    return Details(site.title, "Location", effect=action, more=tuple(more))

"""What Kraków's icons mean, and what its cards do."""

from gameviz.draw.art import SCENERY, icon_symbol, symbol
from gameviz.draw.palette import INK
from gameviz.engine import Details, Symbol, capital
from gameviz.games.krakow.components.terms import Colour, Kind
from gameviz.games.krakow.events import spots
from gameviz.games.krakow.picture.style import (
    ART,
    BROWN,
    GOLD,
    KIND_ICONS,
    LIVERIES,
    PLUM,
    SEASON_ICONS,
    kind_ink,
)
from gameviz.games.krakow.state import State
from gameviz.games.krakow.words import phrases


def legend() -> list[Symbol]:
    """The colours, the kinds of box, and then the pieces."""
    return [
        *(
            icon_symbol(
                livery.icon,
                livery.fill,
                colour.title(),
                f"The colour of {phrases.faction(colour)}.",
            )
            for colour, livery in LIVERIES.items()
        ),
        *(
            icon_symbol(KIND_ICONS[kind], kind_ink(kind), kind.title(), f"A district’s {kind} box.")
            for kind in Kind
        ),
        symbol("White cube", "The White team’s influence.", SCENERY.copy("cube-white", 0, 11, 1.3)),
        symbol("Black cube", "The Black team’s influence.", SCENERY.copy("cube-black", 0, 11, 1.3)),
        symbol(
            "District’s worth",
            "The VP for each partner of the team that holds it.",
            ART.copy("shield", 0, 0, 1.2, color=BROWN),
        ),
        icon_symbol("chest", GOLD, "Chest", "A player’s gold, to be shared out at the year’s end."),
        icon_symbol("lock", INK, "Secret", "The other players cannot see this."),
        *(
            icon_symbol(name, PLUM, season.title(), f"The season card for {season}.")
            for season, name in SEASON_ICONS.items()
        ),
    ]


def details(state: State, spot: str) -> Details | None:
    """A card in a hand, or one of the intrigue at hand."""
    shown = {spots.card(key): key for hand in state.hands for key in hand if key}
    shown |= {spots.slot(place): key for place, key in enumerate(state.intrigue.cards)}
    if spot not in shown:
        return None
    card = state.config.cards[shown[spot]]

    def row(values: dict[Colour, int]) -> str:
        return capital(", ".join(f"{colour} {value}" for colour, value in values.items()))

    more = [
        ("Strength", str(card.strength)),
        ("Support", row(card.support)),
        ("Opposition", row(card.opposition)),
    ]
    if function := phrases.function(state.config, card):
        label, _, text = function.partition(": ")
        more.append((label, capital(text)))
    effect = f"A successful lead takes {phrases.reward(card)}."
    kind = f"{card.colour.title()} intrigue card"
    return Details(card.name, kind, "", effect, tuple(more), card.points, card.stand_in)

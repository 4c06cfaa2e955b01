"""The icons of the player aid, as the board and the cards draw them."""

from gameviz.draw.art import badge, icon
from gameviz.games.krakow.picture.style import BROWN, KIND_ICONS, LIVERIES, SEASON_ICONS, kind_ink


def aid_icons() -> dict[str, str]:
    return (
        {colour.value: badge(look.icon, look.fill, look.ink) for colour, look in LIVERIES.items()}
        | {kind.value: icon(sign, 16, 16, 24, kind_ink(kind)) for kind, sign in KIND_ICONS.items()}
        | {season.value: icon(sign, 16, 16, 24, BROWN) for season, sign in SEASON_ICONS.items()}
    )

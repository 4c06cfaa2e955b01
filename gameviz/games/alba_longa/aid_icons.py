"""The icons of the player aid, as the cities' banners draw them."""

from gameviz.draw import svg
from gameviz.draw.art import badge
from gameviz.games.alba_longa.components.terms import PLACES
from gameviz.games.alba_longa.picture.style import BANNER_INKS, BANNERS, BROWN, PLACE_ICONS


def aid_icons() -> dict[str, str]:
    rim = svg.circle(16, 16, 14, "none", stroke=BROWN)
    return {
        str(place): badge(PLACE_ICONS[place], BANNERS[place], BANNER_INKS[place]) + rim
        for place in PLACES
    }

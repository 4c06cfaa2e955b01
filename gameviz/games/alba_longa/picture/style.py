"""The picture's measures, colours and art."""

from gameviz.draw import palette
from gameviz.draw.art import Sheet

PARCHMENT = "#F5E9CE"
CREAM = "#FFFAEE"
SAND = "#EADBB4"
TAN = "#D2BC8C"
BROWN = "#6B4E2B"
GOLD = "#97741A"
TERRACOTTA = "#BF5B3C"
SKY = "#CFE2E8"
GRASS = "#C6D39C"
FELT = "#41654F"

# By place.
BANNERS = ("#2B2B30", "#A9ADB4", "#FFFFFF", "#855434", "#E2BE5B")
BANNER_INKS = (palette.WHITE, palette.INK, palette.INK, palette.WHITE, palette.INK)
PLACE_ICONS = ("swords", "scales", "pick", "flame", "wheat")

ART = Sheet(__package__, "art.svg", "alba-")

"""The picture's measures, colours and art."""

from __future__ import annotations

from gameviz.draw.art import Sheet

ART = Sheet("gameviz.games.crystal_palace.picture", "art.svg", "palace-")

TABLE = "#27424A"
NIGHT = "#18242B"
BRASS = "#C9A55B"
PAPER = "#F8EFDB"
SAND = "#E7DAB6"
SAND_EDGE = "#C2B083"
BROWN = "#5E4B22"
MAROON = "#6E2C33"
PATENT_BLUE = "#3A6088"
CLUB_PLUM = "#7E4A68"
SHARE_GREEN = "#62854A"
RESEARCH_GREEN = "#4A7D74"
LAMPLIGHT = "#F3D58A"

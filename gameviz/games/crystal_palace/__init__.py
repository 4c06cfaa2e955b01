"""Crystal Palace: nations prepare for the Great Exhibition with dice that they set and pay for."""

from gameviz.games.crystal_palace.game import CrystalPalace

GAME = CrystalPalace()

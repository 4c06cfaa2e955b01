"""Alba Longa, by Graeme Jahns."""

from gameviz.games.alba_longa.game import AlbaLonga

GAME = AlbaLonga()

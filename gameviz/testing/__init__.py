"""The conformance suite, which any game's own tests can run."""

from gameviz.testing.conformance import check_game, option_mixes, random_game

__all__ = ["check_game", "option_mixes", "random_game"]

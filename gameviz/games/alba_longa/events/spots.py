"""The ids of the picture's spots, which events, clicks and lessons share.

A city's spots end in its seat: `quarry0`, `housing0`, `monuments0`, `faith0`, `silver0`, `wheat0`,
`heroes0`, `slaves0`. The centre has `season`, `cost`, `weather`, `blessings`, `tray`, a spot for
each die (`white`) and the stalls.
"""

from gameviz.games.alba_longa.components.terms import ASSISI, Good, Place


def city(target: int) -> str:
    return "assisi" if target == ASSISI else f"city{target}"


def of(seat: int, *parts: Place | Good | str) -> tuple[str, ...]:
    """Parts of one city."""
    return tuple(f"{'slaves' if part == Good.SLAVE else part}{seat}" for part in parts)


def stall(number: int) -> str:
    return f"stall{number}"

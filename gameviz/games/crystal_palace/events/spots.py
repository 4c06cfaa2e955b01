"""The ids of the picture's spots. A card, tile, flyer or poster goes by its own id."""

from gameviz.games.crystal_palace.components.effects import Op
from gameviz.games.crystal_palace.components.terms import Site

MARKET = "market"
GEAR_STOCK = "stock"
CONDITION = "condition"


def dice_slot(site: Site, number: int) -> str:
    return f"{site.word}{number}"


def action_slot(site: Site, number: int) -> str:
    return f"{site.word}-action{number}"


def display(site: Site) -> str:
    return f"{site.word}-display"


def option(site: Site, key: str) -> str:
    return f"{site.word}-{key}"


def level(number: int) -> str:
    return f"level{number}"


def berth(number: int) -> str:
    return f"berth{number}"


def parliament(space: int) -> str:
    return f"parliament{space}"


def nation(key: str) -> str:
    return f"nation-{key}"


def name(seat: int) -> str:
    return f"seat{seat}"


def dice(seat: int) -> str:
    return f"dice{seat}"


def die(seat: int, value: int) -> str:
    """All of a seat's unplaced dice that show this value."""
    return f"die{seat}-{value}"


def objective(seat: int) -> str:
    return f"objective{seat}"


def spaces(seat: int) -> str:
    """A seat's free research spaces."""
    return f"spaces{seat}"


def covered(seat: int) -> str:
    """A seat's research spaces that leftover money has covered."""
    return f"covered{seat}"


def loan(seat: int, number: int) -> str:
    return f"loan{seat}-{number}"


def holding(seat: int, op: Op) -> str:
    """Where a seat's amount of something shows: `money0`, `buzz2`, `newspaper1`."""
    if op == Op.DIE:
        return f"reserve{seat}"
    return f"parliament-seat{seat}" if op == Op.WESTMINSTER else f"{op}{seat}"

"""Set-up positions in a few keywords."""

from copy import deepcopy
from functools import cache

import gameviz as gv

GAME = gv.games()["crystal_palace"]
A, B, C, D = range(4)
NATIONS = ["france", "spain", "united_kingdom", "japan", "italy"]
FLYERS = {
    2: "FL02",
    6: "FL01",
    11: "FL03",
    16: "FL05",
    18: "FL06",
    23: "FL07",
    29: "FL09",
    35: "FL11",
}


@cache
def _opening(players):
    return gv.new(GAME, players, seed=0).end.position() | {
        "phase": "setting",
        "to_move": A,
        "watch": A,
        "nation": NATIONS[:players],
        "display": {},
        "flyers": [{"space": space, "flyer": flyer} for space, flyer in FLYERS.items()],
        "times": ["TM0", "TM2a", "TM1a", "TM3a", "TM4a"],
    }


def position(players=3, **changes):
    """The start of round 1 with empty displays. A dict by seat changes those seats alone.

    `placed` holds (location, slot, seat, value), and `market` maps levels to seats. From Phase 2
    on, dice that are not on the board are 1s in the hand.
    """
    result = deepcopy(_opening(players))
    keys = "location", "slot", "seat", "value"
    result["placed"] = [dict(zip(keys, die, strict=True)) for die in changes.pop("placed", ())]
    result["market"] = [{"level": n, "seat": s} for n, s in changes.pop("market", {}).items()]
    for key, value in changes.items():
        if isinstance(result[key], list) and isinstance(value, dict):
            for seat, each in value.items():
                result[key][seat] = each
        else:
            result[key] = value
    if result["phase"] in ("placing", "actions"):
        for seat, hand in enumerate(result["dice"]):
            out = sum(die["seat"] == seat for die in result["placed"])
            result["dice"][seat] = hand + [1] * (result["active_dice"][seat] - out - len(hand))
    return result


def start(players=3, reading="standard", components=None, rules=None, passing=False, **changes):
    """A game from `position`, in which the test supplies all luck."""
    given = position(players, **changes)
    setup = {"reading": reading, "components": components, "rules": rules, "passing": passing}
    return gv.new(GAME, position=given, luck="manual", **setup).end


def offered(location, value=5, players=3, **changes):
    """A's lone die is offered the first action slot of a location. It lies on the last slot."""
    slot = len(GAME.values.get(f"locations.{location}.{players}.dice"))
    return start(players, phase="actions", placed=[(location, slot, A, value)], **changes)


def own(node, *keys, seat=A):
    """A seat's entries in the position: one value, or a tuple of several."""
    values = tuple(node.position()[key][seat] for key in keys)
    return values if len(keys) > 1 else values[0]


def market(node):
    return {assistant["level"]: assistant["seat"] for assistant in node.position()["market"]}


def legal(node):
    """The legal moves without the free actions."""
    return [str(move) for move in node.legal_moves() if not move.free]


def loans(*penalties):
    return [{"penalty": penalty, "repaid": False} for penalty in penalties]


def points(node, seat=A, banked=True):
    """A seat's points by category, without the zeros."""
    table = node.scores()
    rows = table[(table.seat == seat) & (table.banked == banked)]
    return {key: n for key, n in rows.groupby("category").points.sum().items() if n}


# A patent that nobody can afford keeps the game in Phase 5, before the income changes anything.
BEFORE_INCOME = {"patents": {B: ["PT27"]}}

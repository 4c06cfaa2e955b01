"""For each game, a last decision that one move wins. Each gives the node and that move."""

import gameviz as gv
from tests.analysis.helpers import bot_game


def quebec():
    """Ben has no worker left, so the game ends after Ann's turn (Q4.1). She is one short of Cy.

    Her worker scores 1 anywhere, but in culture it makes a pair, of which one cascades (Q8.4).
    """
    tiles = bot_game("quebec").end.position()["tiles"]
    building, *available = (site for site, century in tiles.items() if century == 4)
    zones = {zone: [0, 0, 0] for zone in ("citadel", "religion", "politics")}
    position = {
        "century": 4,
        "to_move": 0,
        "tiles": tiles,
        "available": available,
        "under_construction": {building: {"architect": 0, "spots": []}},
        "markers": {},
        "zones": zones | {"culture": [1, 0, 0], "economy": [23, 25, 0]},
        "active": [1, 0, 0],
        "passive": [0, 0, 25],
        "leaders": [None] * 3,
        "score": [0, -10, 25],
    }
    return gv.new("quebec", position=position).end, "send culture"


def alba_longa():
    """In the last season, Ann's last worker would make the pair for her tenth monument (A8.5)."""
    working = {"quarry": 1, "market": 5, "temple": 5, "barracks": 4}
    ann = {"population": 16, "silver": 0, "wheat": 30, "monuments": 9, "working": working}
    other = {"population": 8, "silver": 0, "wheat": 8, "monuments": 0, "withdrawn": True}
    position = {"year": 7, "season": "harvest", "phase": "court", "weather": "wet"}
    position |= {"start_player": 0, "to_move": 0, "stalls": [0] * 4}
    position |= {"cities": [ann, other, other], "score": [25, 8, 8]}
    replay = gv.new("alba_longa", position=position, luck="manual")
    return replay.end.play("court").play("roll 1 1 1 1"), "take white 1"


def krakow():
    """White will score 12 for six districts. Dee has 10, and two gold to take the Castle's 3."""
    districts = gv.new("krakow").end.position()["white"]
    white = {
        name: {next(iter(boxes)): 1 if name == "castle" else 5} for name, boxes in districts.items()
    }
    position = {"year": 2, "phase": "gold", "to_move": 3, "white": white}
    position |= {"score": [0, 0, 0, 10], "chests": [0, 0, 0, 2]}
    position |= {"identities": ["green", "blue", "red", "yellow"]}
    return gv.new("krakow", position=position).end, "gold castle 2"


def crystal_palace():
    """The last player's closing window (C19.1). Repaying the loan cuts its 10 VP to 5 (C19.6)."""
    position = [node for node in bot_game("crystal_palace") if node.starts_turn][-1].position()
    seat = position["to_move"]
    for key, value in ("money", 10), ("newspapers", 0), ("loans", [{"penalty": 10}]):
        position[key][seat] = value
    scores = gv.new("crystal_palace", position=position).end.play("done").score
    # Without repaying, the best rival wins by 2.
    position["score"][seat] += max(scores[:seat] + scores[seat + 1 :]) - 2 - scores[seat]
    return gv.new("crystal_palace", position=position).end, "repay 10"

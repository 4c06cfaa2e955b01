"""Set-up positions and scripts, with chance entered by hand."""

import gameviz as gv

A, B, C, D, E = range(5)


def city(population=8, silver=5, *, withdrawn=False, **rest):
    """A city. Places, such as `quarry=4`, are the workers there."""
    places = ("barracks", "market", "quarry", "temple", "fields")
    working = {place: rest.pop(place) for place in places if place in rest}
    return dict(population=population, silver=silver, working=working, withdrawn=withdrawn, **rest)


def position(*cities, **changes):
    return {
        "year": 1,
        "season": "growing",
        "phase": "court",
        "start_player": A,
        "to_move": A,
        "weather": "moderate",
        "stalls": [0] * (len(cities) + 1),
        "cities": list(cities),
    } | changes


def at(*cities, options=None, components=None, **changes):
    """A's court turn in the first growing season, unless changed."""
    given = position(*cities, **changes)
    replay = gv.new(
        "alba_longa", position=given, luck="manual", components=components, **options or {}
    )
    return replay.end


def all_withdraw(node):
    while node.step.rule == "A6.3":
        node = node.play("withdraw")
    return node


def jobs(*cities, **changes):
    """The first choice after assigning, which ends with the workers as given."""
    waiting = (s for s, c in enumerate(cities) if c["population"] > sum(c["working"].values()))
    return all_withdraw(at(*cities, to_move=next(waiting), **changes))


def year_end(*cities, **changes):
    """The first choice after feeding, in a harvest with no farmers. A is start player again."""
    node = jobs(*cities, season="harvest", start_player=B, **changes).play("price 4")
    node = node.play("weather dry") if node.actor == gv.CHANCE else node
    return node.play("name 0")


def each(node, key):
    return [entry[key] for entry in node.position()["cities"]]


def legal(node):
    return [str(move) for move in node.legal_moves()]


def told(node, rule):
    """All that has been said under a rule up to here."""
    return [s.text for step in node.path() for s in step.explain() if s.rule == rule]

"""Set-up positions for the tests. Ann moves, and what is not said is empty."""

import gameviz as gv
from gameviz.games.quebec import GAME
from gameviz.games.quebec.components.board import DISTRICT_AT, ZONES

ANN, BEN, CY, DEE = range(4)
WORKERS = {2: 25, 3: 25, 4: 22, 5: 20}
COST = {site: GAME.values.get(f"costs.{district.id}") for site, district in DISTRICT_AT.items()}


def position(players=3, century=3, tiles=None, markers=None, zones=None, supply=None, **keys):
    """A position that adds up.

    `tiles` maps a site to its architect and then the owners of its spots, and `markers` to a
    seat and stars. `supply` gives some seats' passive workers; the surplus waits in the citadel.
    """
    tiles = tiles or {}
    zones = {str(zone): list((zones or {}).get(zone, [0] * players)) for zone in ZONES}
    active = keys.pop("active", [3] * players)
    passive = [
        WORKERS[players]
        - active[seat]
        - sum(workers[seat] for workers in zones.values())
        - sum(COST[site] * work[1:].count(seat) for site, work in tiles.items())
        for seat in range(players)
    ]
    for seat, workers in (supply or {}).items():
        zones["citadel"][seat] += passive[seat] - workers
        passive[seat] = workers
    return {
        "century": century,
        "to_move": ANN,
        "available": [],
        "under_construction": {
            site: {"architect": work[0], "spots": list(work[1:])} for site, work in tiles.items()
        },
        "markers": {s: {"seat": m[0], "stars": m[1]} for s, m in (markers or {}).items()},
        "zones": zones,
        "active": active,
        "passive": passive,
        "score": [0] * players,
        "leaders": [None] * players,
    } | keys


def at(*, mode="full", reading="standard", send_to_citadel=False, **keys):
    """The first decision of such a position. Naming `events` turns them on."""
    mode = "full_events" if "events" in keys else mode
    options = {"mode": mode, "reading": reading, "send_to_citadel": send_to_citadel}
    return gv.new("quebec", position=position(**keys), seed=1, **options).end


def visiting(site, **keys):
    """Ann is about to contribute to Ben's tile on `site`. Her architect is on G13, Cy's on G15."""
    tiles = {"G13": [ANN], site: [BEN], "G15": [CY]} | keys.pop("tiles", {})
    return at(tiles=tiles, **keys)


def legal(node):
    return sorted(map(str, node.legal_moves()))


def reserve(node, seat=ANN):
    """Active and passive workers."""
    return node.state.active[seat], node.state.passive[seat]


def zone(node, name):
    return node.position()["zones"][name]


def marker(node, site):
    found = node.position()["markers"].get(site)
    return found and (found["seat"], found["stars"])


def points(node, *rules):
    """Each seat's points so far under these rules."""
    awards = [f.award for n in node.path() for f in n.facts() if f.award and f.rule in rules]
    return [sum(a.points for a in awards if a.seat == seat) for seat in node.state.seats]


def scored(century, zones, **keys):
    """The points from a century's zones, and the workers that come back active."""
    players = len(next(iter(zones.values())))
    node = at(players=players, century=century, zones=zones, active=[0] * players, **keys)
    end = node.add("start none")
    return points(end, "Q8.2", "Q8.6", "Q10.17"), end.state.active

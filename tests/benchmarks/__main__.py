"""Every speed figure beside its peer: `python -m tests.benchmarks [MEASURE…] [GAME…]`."""

import sys

import gameviz as gv
from tests.benchmarks import bystander, core, crowd, home, static_site, stepping, tables
from tests.benchmarks.figures import HEADER

MEASURES = {
    "playouts": core.playouts,
    "loading": core.loading,
    "drawing": core.drawing,
    "served": stepping.served,
    "jupyter": stepping.in_jupyter,
    "site": static_site.against_native,
    "crowd": crowd.crowd,
    "bystander": bystander.bystander,
    "tables": tables.twenty_tables,
    "home": home.first_home_page,
    "check": core.checking,
}


def main(words):
    games = gv.games()
    if unknown := set(words) - {*MEASURES, *games}:
        sys.exit(f"Unknown: {', '.join(unknown)}. Choose from {', '.join([*MEASURES, *games])}.")
    print(HEADER)
    for measure in [word for word in words if word in MEASURES] or MEASURES:
        for game in [word for word in words if word in games] or games:
            for figure in MEASURES[measure](games[game]):
                print(figure, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])

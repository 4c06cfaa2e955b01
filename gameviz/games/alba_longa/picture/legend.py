"""What Alba Longa's icons mean, and what its places and cards do."""

from gameviz.draw import seats
from gameviz.draw.art import icon_symbol, symbol
from gameviz.engine import Details, Symbol, count
from gameviz.games.alba_longa.components.terms import DICE, FIELDS, PLACES
from gameviz.games.alba_longa.picture import tips
from gameviz.games.alba_longa.picture.canvas import hero_card
from gameviz.games.alba_longa.picture.style import ART, BROWN, GOLD, PLACE_ICONS, TERRACOTTA
from gameviz.games.alba_longa.state import State

_JOBS = (
    "Soldiers attack and defend.",
    "Merchants earn silver.",
    "Quarry workers build monuments.",
    "Priests bring faith.",
    "Farmers reap wheat in the harvest season.",
)


def legend() -> list[Symbol]:
    """The pieces and goods first, then the places."""
    look = seats.LOOKS[0]
    worker = ART.copy("meeple", 0, 0, fill=look.fill, stroke=look.edge)
    return [
        symbol("Worker", "Idle in a house, or at work in a place.", worker),
        symbol("Silver", "Pays for dice.", ART.copy("coin", 0, 0, 1.2)),
        icon_symbol("wheat", GOLD, "Wheat", "Feeds the workers, and pays for new ones."),
        icon_symbol("flame", GOLD, "Faith", "Pays for a better crop and for blessings."),
        icon_symbol("col", GOLD, "Monuments", "Built in the quarry, and needed to win."),
        icon_symbol("home", TERRACOTTA, "Housing", "The idle workers, out of the population."),
        symbol(
            "Free placement",
            "Each golden house reached gives one a season.",
            ART.copy("house", 0, 0, 0.65, color="#F3D987"),
        ),
        icon_symbol("star", GOLD, "Goal", "The population that is needed to win."),
        icon_symbol("crown", GOLD, "King of Kings", "Its holder is the start player."),
        symbol("Hero", "Adds its number to the soldiers.", hero_card(0, 0, 18, 24, 3)),
        symbol("Hit", "This worker has been sabotaged.", ART.copy("hit", 0, 0)),
        *(icon_symbol(PLACE_ICONS[p], BROWN, str(p).title(), _JOBS[p]) for p in PLACES),
    ]


def details(state: State, spot: str) -> Details | None:
    """A place of a city, or a die that has been rolled."""
    config = state.config
    for seat in state.seats:
        for place in PLACES:
            if spot == f"{place}{seat}":
                name, now, job = tips.place(state, seat, place).split("\n")
                colour = "Any" if place == FIELDS else str(DICE[place]).title()
                return Details(name, "Place", effect=job, more=(("Die", colour), ("Now", now)))
    for die in DICE:
        if state.dice and spot == str(die):
            effect = f"Sends up to {count(state.dice[die], 'worker')} to the {die.place}."
            cost = f"{config.die_price} silver for anybody but the roller"
            return Details(f"{str(die).title()} {state.dice[die]}", "Die", cost, effect)
    return None

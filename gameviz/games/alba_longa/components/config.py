"""What never changes in one game: its checked components and its options."""

from msgspec.structs import asdict, astuple

from gameviz.engine import ComponentError, Setup, Values, cache_shipped, turn_orders
from gameviz.games.alba_longa.components import Components, WeatherKind
from gameviz.games.alba_longa.components.terms import ASSISI, WEATHERS


class Config(Components, frozen=True):
    """The components, with the options and the tables that follow from them."""

    values: Values
    players: int
    with_planning: bool
    with_spoils: bool
    with_assisi: bool
    # The summary's reading: the dice cost rises beyond its track.
    endless_cost: bool
    # By seat, and `ASSISI` if it is in play.
    names: dict[int, str]
    # By place.
    room: tuple[int, ...]
    # By weather.
    kinds: tuple[WeatherKind, ...]
    # By start player.
    turn_orders: tuple[tuple[int, ...], ...]

    @property
    def goal(self) -> int:
        return self.goal_monuments + self.goal_population

    @property
    def with_slaves(self) -> bool:
        return self.with_spoils or self.with_assisi

    def key(self, target: int) -> str:
        """The word for a city in a move."""
        return self.names[target].split()[0].lower()


@cache_shipped
def config_for(setup: Setup) -> Config:
    """Raises ComponentError."""
    parts = setup.values.typed(Components)
    _check(parts)
    players, neutral = setup.players, bool(setup.options["neutral_city"])
    # Assisi is printed on the back of Reate (A13.2).
    seated = [name for name in parts.cities if not (neutral and name == "Reate")][:players]
    names: dict[int, str] = dict(enumerate(seated))
    return Config(
        **asdict(parts),
        values=setup.values,
        players=players,
        with_planning=bool(setup.options["planning_bonuses"]),
        with_spoils=bool(setup.options["spoils_of_war"]),
        with_assisi=neutral,
        endless_cost=setup.options["reading"] == "summary",
        names=names | {ASSISI: "Assisi"} if neutral else names,
        room=astuple(parts.capacity),
        kinds=astuple(parts.weather),
        turn_orders=turn_orders(players),
    )


def _check(parts: Components) -> None:
    if len(set(parts.cities)) < len(parts.cities):
        raise ComponentError("cities", "each of the five cities must be named once")
    for key in ("start_population", "goal_population"):
        if getattr(parts, key) > parts.max_population:
            raise ComponentError(key, f"a city holds only {parts.max_population} workers")
    if list(parts.hit_steps) != sorted(parts.hit_steps):
        raise ComponentError("hit_steps", "each hit must need at least the lead of the one before")
    if parts.merchant_income[0]:
        raise ComponentError("merchant_income", "the list starts with 0, for no merchants")
    if not parts.dice_cost_track[-1]:
        raise ComponentError(
            "dice_cost_track", "the last cost must be above 0, or courts never end"
        )
    cards = 0
    for weather, kind in zip(WEATHERS, astuple(parts.weather), strict=True):
        if len(kind.prices) < parts.weather_removed:
            cause = f"there are fewer cards than the {parts.weather_removed} to be removed"
            raise ComponentError(f"weather.{weather}.prices", cause)
        cards += len(kind.prices) - parts.weather_removed
    if cards < parts.max_years:
        cause = (
            f"only {cards} cards are left for the deck, and the game has {parts.max_years} years"
        )
        raise ComponentError("weather", cause)

"""The keys of a position. `?` stands for what is not known."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from gameviz.engine.hints import ADVANCED, PER_SEAT, SEAT, key_of, one_of
from gameviz.games.krakow.components.terms import SEATS, Colour, District, Kind, Season
from gameviz.games.krakow.state import Phase, Reshuffle, Tally

MOST_GOLD = 999
MOST_CUBES = 999
LARGEST_HAND = 24

Seat = Annotated[int, Meta(ge=0, le=3), SEAT]
CardId = Annotated[str, key_of("cards")]
Points = Annotated[int, Meta(ge=-9999, le=9999)]
Chest = Annotated[int, Meta(ge=0, le=MOST_GOLD)]
Cubes = dict[District, dict[Kind, Annotated[int, Meta(ge=0, le=MOST_CUBES)]]]
Identity = Literal["green", "blue", "red", "yellow", "?"]
SeasonCard = Literal["spring", "summer", "autumn", "winter", "?"]
STARTS = {"intrigue": "Intrigues", "gold": "Gold and scoring"}


class Position(Struct, kw_only=True):
    """Only `to_move` and `score` must be given. Secrets that are left out are unknown."""

    to_move: Annotated[Seat, Meta(title="To move")] = 0
    score: Annotated[list[Points], Meta(title="Points so far"), PER_SEAT]
    year: Annotated[int, Meta(title="Year", ge=1, le=3)] = 1
    season: Annotated[Season, Meta(title="Season")] = Season.SPRING
    phase: Annotated[Phase, Meta(title="Phase"), one_of(STARTS)] = Phase.INTRIGUE
    intrigue: Annotated[int, Meta(title="Intrigue", ge=1, le=12)] = 1
    identities: Annotated[list[Identity], Meta(title="Identities"), PER_SEAT] = []
    white: Annotated[Cubes, Meta(title="White's cubes")] = {}
    black: Annotated[Cubes, Meta(title="Black's cubes")] = {}
    chests: Annotated[list[Chest], Meta(title="Gold in the chests"), PER_SEAT] = field(
        default_factory=lambda: [0] * len(SEATS)
    )
    ledger: Annotated[dict[Colour, Tally], Meta(title="Each colour's successes")] = {}
    season_cards: Annotated[list[SeasonCard], Meta(title="Season cards"), PER_SEAT, ADVANCED] = []
    hands: Annotated[list[list[CardId]], Meta(title="Hands"), PER_SEAT, ADVANCED] = []
    table: Annotated[
        list[CardId], Meta(title="Cards played to this intrigue", max_length=3), ADVANCED
    ] = []
    blocker: Annotated[Seat | None, Meta(title="Who has blocked it"), ADVANCED] = None
    sealed: Annotated[list[str], Meta(title="Gold sealed so far"), ADVANCED] = []
    announced: Annotated[
        dict[Colour, Tally], Meta(title="Colour count last announced"), ADVANCED
    ] = {}
    success_pile: Annotated[list[CardId], Meta(title="Success pile, oldest first"), ADVANCED] = []
    discards: Annotated[list[CardId], Meta(title="Played and discarded"), ADVANCED] = []
    face_down: Annotated[
        list[list[CardId]], Meta(title="Discarded face down"), PER_SEAT, ADVANCED
    ] = []
    draws: Annotated[int, Meta(title="Cards drawn this season", ge=0, le=12), ADVANCED] = 0
    reshuffle: Annotated[Reshuffle | None, Meta(title="Reshuffled stock"), ADVANCED] = None

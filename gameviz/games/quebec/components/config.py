"""What never changes in one game: its checked components and its options."""

from msgspec import Struct

from gameviz.engine import ComponentError, Setup, cache_shipped
from gameviz.games.quebec.components import Components
from gameviz.games.quebec.components.board import (
    CENTURIES,
    CORNERS,
    DISTRICT_AT,
    DISTRICTS,
    SITES_OF,
)
from gameviz.games.quebec.components.terms import GOALS, Leader, Mode


class Config(Struct, frozen=True):
    parts: Components
    mode: Mode
    # With leaders, the cascade and the main group (Q1.1).
    full: bool
    summary: bool
    send_to_citadel: bool
    # The house variant of Q11.
    two_players: bool
    workers: int
    cost: dict[str, int]
    leaders: tuple[Leader, ...]
    culture_points: tuple[int, int, int]


@cache_shipped
def config_for(setup: Setup) -> Config:
    """Raises ComponentError."""
    parts, players = setup.values.typed(Components), setup.players
    _check(parts)
    mode, summary = Mode(str(setup.options["mode"])), setup.options["reading"] == "summary"
    # Q3.4, Q11.3
    leaders = [each for each in Leader if summary or players > 3 or each != Leader.RELIGION]
    return Config(
        parts=parts,
        mode=mode,
        full=mode != Mode.FAMILY,
        summary=summary,
        send_to_citadel=bool(setup.options["send_to_citadel"]),
        two_players=players == 2,
        workers=parts.workers[players],
        cost={site: parts.costs[district.id] for site, district in DISTRICT_AT.items()},
        leaders=() if mode == Mode.FAMILY else tuple(leaders),
        culture_points=parts.culture_leader.many if players > 3 else parts.culture_leader.few,
    )


def _check(parts: Components) -> None:
    for table, given, needed in (
        ("workers", set(map(str, parts.workers)), set("2345")),
        ("tiles", set(map(str, parts.tiles)), set(map(str, CORNERS))),
        ("costs", set(parts.costs), {district.id for district in DISTRICTS}),
    ):
        for key in sorted(given ^ needed):
            cause = "a value is missing" if key in needed else "there is no such key"
            raise ComponentError(f"{table}.{key}", cause)
    if parts.active_at_start > min(parts.workers.values()):
        raise ComponentError("active_at_start", "that is more workers than a player has")
    for colour, mix in parts.tiles.items():
        if sum(mix) != (sites := len(SITES_OF[colour])):
            raise ComponentError(f"tiles.{colour}", f"these are {sum(mix)} tiles for {sites} sites")
    for year, card in parts.events.items():
        if (card.effect in GOALS) != (card.century == 1):
            raise ComponentError(
                f"events.{year}", "the cards of century I, and no others, are goals"
            )
    for century in CENTURIES:
        if all(card.century != century for card in parts.events.values()):
            raise ComponentError("events", f"century {century} needs at least one card")

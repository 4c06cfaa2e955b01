"""What Québec's icons mean, and what its tiles and cards do."""

from gameviz.draw import seats, svg
from gameviz.draw.art import icon_symbol, symbol
from gameviz.draw.palette import INK, WHITE
from gameviz.engine import Details, Symbol
from gameviz.games.quebec.components.board import DISTRICT_AT, DISTRICTS
from gameviz.games.quebec.events.spots import leader_card
from gameviz.games.quebec.picture.style import ACTION_ICONS, ART, NEUTRAL_EDGE, NEUTRAL_FILL, SHADES
from gameviz.games.quebec.state import State
from gameviz.games.quebec.words import phrases


def legend() -> list[Symbol]:
    """The pieces first, then each district's icon."""
    look = seats.LOOKS[0]
    pawn = ART.copy("architect", 0, 12, 0.95, fill=look.fill, stroke=look.edge)
    neutral = ART.copy("architect", 0, 12, 0.95, fill=NEUTRAL_FILL, stroke=NEUTRAL_EDGE)
    square = svg.rect(-6, -6, 12, 12, WHITE, 2, stroke=INK)
    return [
        symbol("Architect", "Stands on the building that its owner has started.", pawn),
        symbol("Neutral architect", "Works for the holder of the economy leader.", neutral),
        symbol("Workers", "So many of one player’s workers.", seats.mark(0, 0, 0, 11, 2)),
        symbol("Available", "An architect can start here.", ART.copy("disc", 0, 0, 1.3)),
        symbol("Cost", "A spot in this district takes one worker for each square.", square),
        icon_symbol("star", INK, "Star", "A finished building has one for each filled spot."),
        icon_symbol("crown", INK, "Majority", "This player has the most workers in the zone."),
        *(
            icon_symbol(
                ACTION_ICONS[each.action],
                SHADES[each.colour].dark,
                each.name,
                "Contributing to a rival’s building next to this icon gives its action.",
            )
            for each in DISTRICTS
            if each.action in ACTION_ICONS
        ),
    ]


def details(state: State, spot: str) -> Details | None:
    """A tile, a district, a leader or an event card."""
    config = state.config
    if district := DISTRICT_AT.get(spot) or next((d for d in DISTRICTS if d.hub == spot), None):
        cost = f"{phrases.workers(config.cost[district.sites[0]])} for each spot"
        action = phrases.sentence(phrases.action_text(config, district))
        if spot == district.hub:
            return Details(district.name, "District", cost, action)
        return Details(f"Tile {spot}", district.name, cost, more=(("Helping a rival", action),))
    for leader in config.leaders:
        if spot == leader_card(leader):
            effect = phrases.sentence(phrases.leader_text(config, leader))
            return Details(f"{leader.capitalize()} leader", "Leader", effect=effect)
    if spot in ("goal", "event") and (
        year := state.card_of(1 if spot == "goal" else state.century)
    ):
        effect = f"{phrases.event_text(config, config.parts.events[year])}."
        return Details(phrases.card_name(config, year), spot.capitalize(), effect=effect)
    return None

"""What the game's things are called, and what each district, leader and event does."""

from gameviz.engine import capital, count, listed, series
from gameviz.games.quebec.components import EventCard
from gameviz.games.quebec.components.board import DISTRICT_AT, DISTRICT_OF, Action, District, Zone
from gameviz.games.quebec.components.config import Config
from gameviz.games.quebec.components.terms import Effect, Leader

NUMERALS = {1: "I", 2: "II", 3: "III", 4: "IV"}


def century_name(century: int) -> str:
    return f"Century {NUMERALS[century]}"


def zone_name(zone: Zone) -> str:
    """As it stands in a sentence."""
    return "the citadel" if zone == Zone.CITADEL else zone.value


def workers(number: int) -> str:
    return count(number, "worker")


def tile_name(site: str) -> str:
    return f"{site} · {DISTRICT_AT[site].action.capitalize()}"


def card_name(config: Config, year: str) -> str:
    return f"{year.replace('-', '–')}, {config.parts.events[year].name}"


def action_text(config: Config, district: District) -> str:
    points = series(config.parts.district_points[1:])
    others = (a.capitalize() for a, d in DISTRICT_OF.items() if d.colour == district.colour)
    return {
        Action.CHOICE: f"take the {listed(others, 'or')} action",
        Action.PROTESTANT: "add 1 worker to the citadel and 1 to a corner zone",
        Action.IRISH: "score 1 VP, activate 1 worker and add 1 to any zone",
        Action.JEWISH: "add 1 worker to any zone, then shift 1 or 2 between zones",
        Action.MUNICIPAL: "add 2 workers to religion or to economy",
        Action.NATIONAL: "add 2 workers to politics or to culture",
        Action.MILITARY: "add 2 workers to the citadel",
        Action.RICH: "start a building at once",
        Action.BUSINESS: "fill a spot on another tile from the reserve",
        Action.PORT: f"activate {workers(config.parts.port_activation)}",
        Action.ENTERTAINMENT: f"score {points} VP for 1 / 2 / 3 active workers left",
        Action.ACADEMIC: f"score {points} VP for being in 1 / 2 / 3 zones",
        Action.ARTS: "add a star to one of your markers",
    }[district.action]


def leader_text(config: Config, leader: Leader) -> str:
    if config.two_players and leader == Leader.POLITICS:
        return "2 workers each to religion and economy, or to politics and culture (house rule)"
    if config.two_players and leader == Leader.ECONOMY:
        return "the neutral architect starts a tile at once, with a spot to fill (house rule)"
    points = series(config.culture_points)
    return {
        Leader.RELIGION: "district actions under one’s own architect too",
        Leader.POLITICS: "the holder’s workers on a completed tile go to any corner zone",
        Leader.ECONOMY: "the neutral architect is a second architect",
        Leader.CULTURE: f"{points} VP for completing a tile with 1 / 2 / 3 stars",
        Leader.CITADEL: f"{workers(config.parts.citadel_leader)} to the citadel at once",
    }[leader]


def event_text(config: Config, card: EventCard) -> str:
    amount, (first, second) = card.amount, config.parts.race_prizes
    race = f"{first} VP, then {second}, for"
    return {
        Effect.LARGEST_GROUP: f"{amount} VP at the end for the largest group",
        Effect.CULTURE_RACE: f"{race} {count(amount, 'culture building')}",
        Effect.PAIRS_RACE: f"{race} 2 buildings each in {count(amount, 'colour')}",
        Effect.STARS_RACE: f"{race} 3-star buildings in {count(amount, 'colour')}",
        Effect.OPEN_CITADEL: "Everybody cascades out of the citadel",
        Effect.NO_SINGLE_STARS: "A tile with one filled spot gets no marker",
        Effect.IDLE_LEADERS: "Taking a leader activates no workers",
        Effect.NO_LEADERS: "No leader may be taken",
        Effect.MORE_WORKERS: f"Starting a building activates {workers(amount)}",
        Effect.FEWER_WORKERS: f"Starting a building activates {workers(amount)}",
        Effect.ACTIVATE_BY_RANK: "Activate 1 worker if you lead on VP, 2 if second, and so on",
        Effect.ACTIVE_LIMIT: f"After scoring, at most {workers(amount)} stay active",
        Effect.ALL_ZONES_PRIZE: f"{amount} VP for being in all five zones at scoring",
        Effect.CONSCRIPTION: f"Before scoring, leave each zone where you have {amount} or fewer",
        Effect.CORNERS_TO_CASCADE: "Only players in all four corners cascade",
        Effect.COMPANY_TO_CASCADE: "Cascade only into a zone that you are in",
    }[card.effect]


def sentence(phrase: str) -> str:
    return f"{capital(phrase)}."

"""The game's fixed vocabulary, apart from the board's."""

from enum import StrEnum


class Mode(StrEnum):
    FAMILY = "family"
    FULL = "full"
    FULL_EVENTS = "full_events"


class Phase(StrEnum):
    SETUP = "setup"
    TURNS = "turns"
    SCORING = "scoring"
    OVER = "over"


class Leader(StrEnum):
    RELIGION = "religion"
    POLITICS = "politics"
    ECONOMY = "economy"
    CULTURE = "culture"
    CITADEL = "citadel"


class Effect(StrEnum):
    """What an event card does, in the order of Q10.5 to Q10.20."""

    LARGEST_GROUP = "largest_group"
    CULTURE_RACE = "culture_race"
    PAIRS_RACE = "pairs_race"
    STARS_RACE = "stars_race"
    OPEN_CITADEL = "open_citadel"
    NO_SINGLE_STARS = "no_single_stars"
    IDLE_LEADERS = "idle_leaders"
    NO_LEADERS = "no_leaders"
    MORE_WORKERS = "more_workers"
    FEWER_WORKERS = "fewer_workers"
    ACTIVATE_BY_RANK = "activate_by_rank"
    ACTIVE_LIMIT = "active_limit"
    ALL_ZONES_PRIZE = "all_zones_prize"
    CONSCRIPTION = "conscription"
    CORNERS_TO_CASCADE = "corners_to_cascade"
    COMPANY_TO_CASCADE = "company_to_cascade"


EFFECT_RULE = {effect: f"Q10.{number}" for number, effect in enumerate(Effect, start=5)}
RACES = (Effect.CULTURE_RACE, Effect.PAIRS_RACE, Effect.STARS_RACE)
GOALS = (Effect.LARGEST_GROUP, *RACES)

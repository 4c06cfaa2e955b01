"""The shape of `components.toml`."""

from typing import Annotated, Literal

from msgspec import Meta

from gameviz.engine import Table
from gameviz.engine.hints import key_of, one_of
from gameviz.games.crystal_palace.components.effects import Cost, Counter

Name = Annotated[str, Meta(title="Name", min_length=1, max_length=40)]
HOW_TO_WRITE = (
    "Such as “money +4, vp -1”, “vp per shares max 2”, “choose (energy +1) or (gear +1)” or "
    "“trade (energy 1) for (money +4)”. Anything that cannot be said so is entered as a correction."
)
EffectText = Annotated[str, Meta(title="Effect", description=HOW_TO_WRITE, max_length=200)]
Small = Annotated[int, Meta(ge=0, le=99)]
ByYear = Annotated[tuple[Small, ...], Meta(title="VP by year")]
Thresholds = Annotated[tuple[Small, ...], Meta(title="Thresholds", min_length=3, max_length=3)]
Awards = Annotated[tuple[Small, ...], Meta(title="VP by rank", min_length=1, max_length=5)]
PatentId = Annotated[str, key_of("patents")]
Colour = Literal["blue", "green", "violet"]


class Start(Table, frozen=True):
    money: Annotated[int, Meta(title="Money", ge=0, le=999)]
    energy: Annotated[int, Meta(title="Energy", ge=0, le=99)]
    gears: Annotated[int, Meta(title="Gears", ge=0, le=99)]
    dice: Annotated[int, Meta(title="Active dice", ge=1, le=6)]
    income: Annotated[int, Meta(title="Income", ge=-9, le=30)]


class Loans(Table, frozen=True):
    amount: Annotated[int, Meta(title="Money from a loan", ge=5, le=99)]
    repay_cost: Annotated[int, Meta(title="Cost of repaying", ge=1, le=99)]
    repaid_penalty: Annotated[int, Meta(title="Penalty once repaid", ge=0, le=99)]
    penalties: Annotated[tuple[Small, ...], Meta(title="Penalties", min_length=1, max_length=9)]
    copies: Annotated[int, Meta(title="Tiles of each penalty", ge=1, le=30)]
    last_penalty: Annotated[int, Meta(title="Penalty when no tile is left", ge=0, le=99)]


class Income(Table, frozen=True):
    lowest: Annotated[int, Meta(title="Bottom of the track", ge=-9, le=0)]
    highest: Annotated[int, Meta(title="Top of the track", ge=1, le=30)]


class Newspapers(Table, frozen=True):
    most: Annotated[int, Meta(title="End of the track", ge=1, le=20)]
    money: Annotated[int, Meta(title="Newspapers for £1", ge=1, le=20)]
    energy: Annotated[int, Meta(title="Newspapers for 1 energy", ge=1, le=20)]
    gear: Annotated[int, Meta(title="Newspapers for 1 gear", ge=1, le=20)]
    income: Annotated[int, Meta(title="Newspapers for 1 income step", ge=1, le=20)]
    die: Annotated[int, Meta(title="Newspapers for 1 die", ge=1, le=20)]


class PocketWatch(Table, frozen=True):
    vp: Annotated[int, Meta(title="VP at once", ge=0, le=99)]
    money: Annotated[int, Meta(title="Money in each Phase 6", ge=0, le=99)]


class DiceSlot(Table, frozen=True):
    min: Annotated[int, Meta(title="Minimum", ge=1, le=6)]
    fee: Annotated[int, Meta(title="Fee", ge=0, le=9)] = 0
    assistant: Annotated[bool, Meta(title="Assistant action")] = False


class ActionSlot(Table, frozen=True):
    cost: Annotated[int, Meta(title="Cost", ge=0, le=9)] = 0
    bonus: EffectText = ""


class Layout(Table, frozen=True):
    dice: Annotated[tuple[DiceSlot, ...], Meta(title="Dice slots", min_length=1, max_length=5)]
    actions: Annotated[
        tuple[ActionSlot, ...], Meta(title="Action slots", min_length=1, max_length=4)
    ]
    display: Annotated[int, Meta(title="Cards on display", ge=0, le=6)] = 0


class SiteOption(Table, frozen=True):
    effect: EffectText
    cost: Annotated[int, Meta(title="Cost", ge=0, le=9)] = 0


class Level(Table, frozen=True):
    price: Annotated[int, Meta(title="Price to enter", ge=0, le=9)]
    bonus: EffectText


class MarketSize(Table, frozen=True):
    levels: Annotated[int, Meta(title="Levels in use", ge=2, le=10)]
    gears: Annotated[int, Meta(title="Gears in stock", ge=0, le=5)]


class Market(Table, frozen=True):
    gear_level: Annotated[int, Meta(title="Lowest level for a gear move", ge=1, le=10)]
    awards: Awards
    levels: Annotated[tuple[Level, ...], Meta(title="Levels", max_length=10)]
    size: Annotated[dict[str, MarketSize], Meta(title="By player count")]


class Westminster(Table, frozen=True):
    bonuses: Annotated[tuple[EffectText, ...], Meta(title="Bonuses", min_length=1, max_length=9)]
    salaries: Annotated[dict[str, tuple[Small, ...]], Meta(title="Salaries by class")]


class Buzz(Table, frozen=True):
    last: Annotated[int, Meta(title="Last space", ge=10, le=60)]
    awards: Awards
    flyer_spaces: Annotated[dict[Colour, tuple[Small, ...]], Meta(title="Flyer spaces")]


class Poster(Table, frozen=True):
    space: Annotated[int, Meta(title="Buzz space", ge=1, le=60)]
    vp: Annotated[int, Meta(title="VP in each Phase 6", ge=0, le=99)]


class Flyer(Table, frozen=True):
    colour: Annotated[Colour, Meta(title="Colour")]
    effect: EffectText


class Condition(Table, frozen=True):
    tile: Annotated[int, Meta(title="Publisher tile", ge=0, le=99)]
    counter: Annotated[Counter, Meta(title="What counts")]
    thresholds: Thresholds
    buzz: Annotated[tuple[Small, ...], Meta(title="Buzz", min_length=3, max_length=3)]


class Nation(Table, frozen=True):
    name: Name
    board: Annotated[int, Meta(title="Board", ge=1, le=99)]
    counter: Annotated[Counter, Meta(title="What counts")]
    thresholds: Thresholds
    vp: Annotated[tuple[Small, ...], Meta(title="VP by step", min_length=3, max_length=3)]


class Share(Table, frozen=True):
    income: Annotated[int, Meta(title="Income steps", ge=0, le=30)]
    vp: Annotated[int, Meta(title="VP", ge=0, le=99)]


class Tile(Table, frozen=True):
    name: Name
    effect: EffectText
    recurring: Annotated[bool, Meta(title="In every Phase 6")] = False


class Patent(Table, frozen=True):
    name: Name
    vp: ByYear
    cost: Annotated[Cost, Meta(title="Cost to build")] = Cost()
    effect: EffectText = ""


class Character(Table, frozen=True):
    name: Name
    vp: ByYear
    salary: Annotated[str, Meta(title="Salary class"), one_of({c: c for c in "ABCD"})]
    cost: Annotated[Cost, Meta(title="Cost to hire")] = Cost()
    instant: Annotated[str, Meta(title="On hiring", description=HOW_TO_WRITE, max_length=200)] = ""
    ability: Annotated[str, Meta(title="In Phase 4", description=HOW_TO_WRITE, max_length=200)] = ""
    links: Annotated[tuple[PatentId, ...], Meta(title="Linked patents", max_length=6)] = ()


class Components(Table, frozen=True):
    years: Annotated[
        tuple[Annotated[int, Meta(ge=1, le=9999)], ...],
        Meta(title="Year of each round", min_length=1, max_length=8),
    ]
    dice: Annotated[int, Meta(title="Dice per player", ge=1, le=6)]
    assistants: Annotated[int, Meta(title="Assistants for the market", ge=1, le=9)]
    poster_markers: Annotated[int, Meta(title="Poster markers", ge=0, le=6)]
    research_spaces: Annotated[int, Meta(title="Research spaces", ge=1, le=12)]
    free_space_penalty: Annotated[int, Meta(title="Penalty per free research space", ge=0, le=9)]
    cover_price: Annotated[int, Meta(title="Money that covers a space at the end", ge=1, le=99)]
    crowded_out_pay: Annotated[int, Meta(title="Money for a die without an action", ge=0, le=9)]
    price_per_pip: Annotated[int, Meta(title="Price per pip", ge=0, le=5)]
    builds_per_round: Annotated[int, Meta(title="Builds per round", ge=1, le=9)]
    income_drop: Annotated[int, Meta(title="Income drop per round", ge=0, le=9)]
    link_vp: Annotated[int, Meta(title="VP per link", ge=0, le=99)]
    start: Annotated[Start, Meta(title="At the start")]
    loans: Annotated[Loans, Meta(title="Loans")]
    income: Annotated[Income, Meta(title="Income track")]
    newspapers: Annotated[Newspapers, Meta(title="Newspapers")]
    pocket_watch: Annotated[PocketWatch, Meta(title="Pocket watch")]
    locations: Annotated[dict[str, dict[str, Layout]], Meta(title="Locations by player count")]
    port: Annotated[dict[str, SiteOption], Meta(title="Port options", min_length=1, max_length=5)]
    berths: Annotated[tuple[ByYear, ...], Meta(title="Berths", max_length=3)]
    waterloo: Annotated[
        dict[str, SiteOption], Meta(title="Waterloo options", min_length=1, max_length=5)
    ]
    market: Annotated[Market, Meta(title="Black Market")]
    westminster: Annotated[Westminster, Meta(title="Westminster track")]
    buzz: Annotated[Buzz, Meta(title="Buzz track")]
    posters: Annotated[dict[str, Poster], Meta(title="Posters")]
    flyers: Annotated[dict[str, Flyer], Meta(title="Flyers")]
    times: Annotated[dict[str, Condition], Meta(title="London Times conditions")]
    nations: Annotated[dict[str, Nation], Meta(title="Nations", max_length=14)]
    shares: Annotated[dict[str, Share], Meta(title="Shares")]
    research: Annotated[dict[str, Tile], Meta(title="Research tiles")]
    patents: Annotated[dict[str, Patent], Meta(title="Patents")]
    characters: Annotated[dict[str, Character], Meta(title="Characters")]


Option = SiteOption  # The name that it had in version 1.0.

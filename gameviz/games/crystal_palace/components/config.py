"""What never changes in one game: its checked components and its options."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from gameviz.engine import ComponentError, GamevizError, Setup, Values, cache_shipped, turn_orders
from gameviz.games.crystal_palace.components import Components, Layout, Level, SiteOption
from gameviz.games.crystal_palace.components.checks import check
from gameviz.games.crystal_palace.components.effects import Effect, Op, ops_in, parse_effect
from gameviz.games.crystal_palace.components.terms import Pile, Site
from gameviz.games.crystal_palace.components.versions import VERSIONS, Version


# Hashed by identity, so that what is derived from it can be cached cheaply.
@dataclass(frozen=True, slots=True)
class Config:
    parts: Components
    players: int
    # The option `reading` is `summary`.
    summary: bool
    # The option `passing` is on (C6.1).
    passing: bool
    version: Version
    values: Values = field(compare=False)
    layouts: tuple[Layout, ...]
    levels: tuple[Level, ...]
    gear_stock: int
    # Each effect of the components, by its text.
    effects: Mapping[str, Effect]
    cards: Mapping[Pile, tuple[str, ...]]
    # Each of those by its lower-case spelling.
    spellings: Mapping[str, str]
    # The linked cards of each patent and character.
    links: Mapping[str, tuple[str, ...]]
    # The poster on each buzz space that has one.
    posters: Mapping[int, str]
    # From each buzz space, the next one that has a flyer or a poster, or one past the end.
    next_stop: tuple[int, ...]
    # By round from 0, which of a card's VP counts.
    year_index: tuple[int, ...]
    # By start player.
    turn_orders: tuple[tuple[int, ...], ...]

    def __hash__(self) -> int:
        return id(self)

    @property
    def rounds(self) -> int:
        return len(self.year_index)

    def options(self, site: Site) -> Mapping[str, SiteOption]:
        return self.parts.port if site == Site.PORT else self.parts.waterloo

    def name(self, card: str) -> str:
        """Of a patent, character or research tile."""
        parts = self.parts
        return (parts.patents.get(card) or parts.characters.get(card) or parts.research[card]).name


@cache_shipped
def config_for(setup: Setup) -> Config:
    """Raises ComponentError."""
    values, players, version = setup.values, setup.players, VERSIONS[setup.rules_version]
    if setup.options["passing"] and not version.may_allow_passing:
        raise GamevizError(f"Version {setup.rules_version} of the rules has no passing.")
    parts = values.typed(Components)
    check(parts, values)
    size = parts.market.size[str(players)]
    posters = {poster.space: key for key, poster in parts.posters.items()}
    stops = {*posters, *(s for spaces in parts.buzz.flyer_spaces.values() for s in spaces)}
    end = parts.buzz.last + 1
    years = list(dict.fromkeys(parts.years))
    links = {
        key: tuple(patent for patent in dict.fromkeys(character.links) if patent in parts.patents)
        for key, character in parts.characters.items()
    }
    cards = {pile: tuple(getattr(parts, pile)) for pile in Pile}
    return Config(
        parts=parts,
        players=players,
        summary=setup.options["reading"] == "summary",
        passing=bool(setup.options["passing"]),
        version=version,
        values=values,
        layouts=tuple(parts.locations[site.word][str(players)] for site in Site),
        levels=parts.market.levels[: size.levels],
        gear_stock=size.gears,
        effects=_effects(parts),
        cards=cards,
        spellings={card.casefold(): card for pile in Pile for card in cards[pile]},
        links=links | {p: tuple(c for c in links if p in links[c]) for p in parts.patents},
        posters=posters,
        next_stop=tuple(min((s for s in stops if s > at), default=end) for at in range(end)),
        year_index=tuple(years.index(year) for year in parts.years),
        turn_orders=turn_orders(players),
    )


def _effects(parts: Components) -> dict[str, Effect]:
    effects = {}
    for key, text, repeatable in _effect_texts(parts):
        try:
            effects[text] = parse_effect(text)
        except ValueError as error:
            raise ComponentError(key, str(error)) from None
        if repeatable and Op.PHASE6_ACTION in ops_in(effects[text]):
            raise ComponentError(key, "a Phase 6 action here could trigger itself without end")
    return effects


def _effect_texts(parts: Components) -> Iterator[tuple[str, str, bool]]:
    """Each effect with its path, and whether a Phase 6 action can trigger it."""
    for word, layouts in parts.locations.items():
        for players, layout in layouts.items():
            for slot in layout.actions:
                yield f"locations.{word}.{players}.actions", slot.bonus, False
    for level in parts.market.levels:
        yield "market.levels", level.bonus, True
    for bonus in parts.westminster.bonuses:
        yield "westminster.bonuses", bonus, False
    for table in ("port", "waterloo", "flyers", "patents"):
        for key, item in getattr(parts, table).items():
            yield f"{table}.{key}.effect", item.effect, False
    for key, tile in parts.research.items():
        yield f"research.{key}.effect", tile.effect, tile.recurring
    for key, character in parts.characters.items():
        yield f"characters.{key}.instant", character.instant, False
        yield f"characters.{key}.ability", character.ability, False

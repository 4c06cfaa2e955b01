"""What a game provides. Everything outside `games/` knows a game by this class alone."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, wraps
from importlib.resources import files
from importlib.resources.abc import Traversable
from numbers import Integral
from random import Random
from typing import Any, Generic, TypeVar

from msgspec import Struct

from gameviz.engine.components import Values
from gameviz.engine.errors import GamevizError
from gameviz.engine.features import Features
from gameviz.engine.moves import Move
from gameviz.engine.options import Option, OptionValue, read_options
from gameviz.engine.picture import Picture
from gameviz.engine.quiz import Quiz
from gameviz.engine.rulebook import Rule, Rulebook
from gameviz.engine.seats import Onlooker, foremost
from gameviz.engine.stage import RoundNumbers, Stage
from gameviz.engine.state import State
from gameviz.engine.steps import Refusal
from gameviz.engine.tabletop import Tabletop
from gameviz.engine.versions import EarlierVersion
from gameviz.engine.words import Words, listed

S = TypeVar("S", bound=State)
C = TypeVar("C")

SHARED_CATEGORIES = {"carried": "Carried over", "correction": "Corrections"}


@dataclass(frozen=True)
class Setup:
    """All that is fixed before the first move."""

    players: int
    options: Mapping[str, OptionValue]
    values: Values
    rules_version: int = 1


def cache_shipped(build: Callable[[Setup], C]) -> Callable[[Setup], C]:
    """Build a game's config once for each setup that has the shipped components."""
    built: dict[object, C] = {}

    @wraps(build)
    def config_for(setup: Setup) -> C:
        if setup.values.changes:
            return build(setup)
        key = setup.players, setup.rules_version, *setup.options.items()
        if key not in built:
            built[key] = build(setup)
        return built[key]

    return config_for


class Game(Generic[S]):
    """A game's package makes one instance, beside its `components.toml` and `rulebook.toml`."""

    id: str
    title: str
    blurb: str
    # Designers, publisher and year.
    credits: str
    players: tuple[int, ...]
    options: Sequence[Option]
    # Its place in lists of games.
    order: int = 100
    # Raised by any change that could make a recorded move illegal. What an earlier version N had
    # in its components and rule texts goes into a `rules-N.toml`.
    rules_version: int = 1
    # The rule that ends the game and names the winner.
    end_rule: str
    # The word for a round that a typed move list may use in a heading, as in `century 2`.
    # Without it, the first word of `period` is taken.
    round_word: str = ""

    # Category id → label, in the order of the breakdown.
    categories: Mapping[str, str]
    score_title: str = "Scoring"
    score_unit: str = "VP"
    # What "if scored now" assumes.
    projection: str = "As if the game ended here."
    # Whether the banked score leads, since "if scored now" would baffle early in the game.
    leads_with_banked: bool = False
    # What a correction can change besides `points`: id → label.
    goods: Mapping[str, str] = {}

    # Each seat's team, in a game whose seats play in fixed teams.
    teams: tuple[str, ...] = ()
    has_secrets: bool = False
    # The name of the memory aid that strict play turns off, and the "if scored now" categories
    # that would give it away.
    aid: str = ""
    aid_categories: tuple[str, ...] = ()

    # Typed with `Annotated[…, Meta(title=…, ge=…)]`, from which forms and messages are made.
    components_type: type[Struct]
    position_type: type[Struct]
    # What `describe` gives, if that is a `position_type` with further keys that are only read.
    snapshot_type: type[Struct] | None = None

    words: Words[S]
    picture: Picture[S]
    # The pieces and sheets with which a position is copied from a real table.
    tabletop: type[Tabletop[Any]] = Tabletop
    # Without it, practice asks what a player scores in each category.
    quiz: Quiz[S] | None = None
    # Rule-of-thumb players: given the deciding seat's view, which they must leave unchanged.
    bots: Mapping[str, Callable[[S, Random], Move]] = {}
    # What its evaluator reads. The weights lie beside `components.toml`, as `evaluator.npz`.
    features: Features[S] | None = None

    def blank(self, setup: Setup) -> S:
        """The state before anything has happened, with the first steps on its agenda.

        Raises ComponentError if the owner's values make no playable game.
        """
        raise NotImplementedError

    def describe(self, state: S) -> Struct:
        """The state as a `position_type`. The engine adds `to_move` and `score`."""
        raise NotImplementedError

    def restore(self, state: S, position: Any) -> None:
        """Turn a blank state, its agenda emptied, into a `position_type` at the start of a turn.

        Points go through `carry_over`. Raises PositionError for what `faults` would not see.
        """
        raise NotImplementedError

    def faults(self, state: S) -> list[str]:
        """Sentences on pieces that do not add up. Legal play never has any."""
        raise NotImplementedError

    def stage(self, state: S) -> Stage:
        """The round and the phase, by which moves are grouped and what-ifs are lined up.

        Override it. This default can only go by the captions `period` and `words.status`, so
        rewording those would change the game's what-ifs.
        """
        return Stage(self._round_numbers.of(self.period(state)), self.words.status(state))

    def period(self, state: S) -> str:
        """The label of the stage's round, the same all through that round: `Century III`."""
        raise NotImplementedError

    def wind_up(self, state: S) -> None:
        """Set the agenda of a viewer's copy to the real steps that would score it now.

        Decisions take their `default`, and chance is left out.
        """
        raise NotImplementedError

    def winners(self, state: S) -> tuple[int, ...]:
        """Who has won a finished game."""
        return foremost(state.score)

    def view(self, state: S, seat: Onlooker) -> S:
        """The state with None for all that `seat` has not seen. May be `state` itself."""
        return state

    def redeal(self, view: S, seat: Onlooker, rng: Random) -> S:
        """A new state without unknowns that agrees with all that `seat` has seen."""
        return view.copy()

    def correct(self, state: S, seat: int, good: str, amount: int) -> Refusal | None:
        """Change one of the `goods`, or refuse. The decision at hand must keep a legal move."""
        raise NotImplementedError

    def stand_in_notice(self, setup: Setup) -> str:
        """What users must be told is not the published game's, as a short sentence."""
        return "Some numbers are stand-ins." if setup.values.is_stand_in() else ""

    def rules_notice(self, setup: Setup) -> str:
        """Which version of the rules a game uses, in plain words. Empty if there is only one."""
        used, current = setup.rules_version, self.rules_version
        if used == current:
            return f"This game uses version {used} of the rules, the latest." if used > 1 else ""
        notice = f"This game uses version {used} of the rules, and new games use version {current}."
        return f"{notice} {self._earlier_versions[used].notice}".strip()

    def icons(self) -> Mapping[str, str]:
        """The player aid's icons by name, each as SVG that fills a box from (0, 0) to (32, 32).

        They may use the shared icons, and the definitions of the board's backdrop.
        """
        return {}

    def complete_options(
        self, players: int, given: Mapping[str, OptionValue]
    ) -> dict[str, OptionValue]:
        """Every option's value. Override it where the player count matters."""
        return {option.name: given.get(option.name, option.default) for option in self.options}

    def setup(
        self,
        players: int,
        options: Mapping[str, object] | None = None,
        components: Mapping[str, Any] | None = None,
        rules_version: int | None = None,
    ) -> Setup:
        """Check what a user gave. Raises GamevizError."""
        if players not in self.players:
            counts = listed(map(str, self.players), "or")
            raise GamevizError(f"{self.title} takes {counts} players, not {players}.")
        version = self.rules_version if rules_version is None else rules_version
        if isinstance(version, bool) or not isinstance(version, int | Integral) or version < 1:
            known = listed(map(str, range(1, self.rules_version + 1)), "or")
            raise GamevizError(f"The version of the rules must be {known}, not {version!r}.")
        if version > self.rules_version:
            raise GamevizError(
                f"This needs version {version} of the rules of {self.title}, and this gameviz "
                f"has version {self.rules_version}. A newer gameviz may open it."
            )
        chosen = self.complete_options(players, read_options(self.options, options or {}))
        values = self.values_in(version).changed(components or {})
        return Setup(players, chosen, values, int(version))

    def values_in(self, version: int) -> Values:
        """The shipped component values under a version of the rules."""
        return self._earlier_values.get(version, self.values)

    def rules_for(self, setup: Setup) -> dict[str, Rule]:
        """The rules by id, in the words of a game's version and with its numbers."""
        values = setup.values
        rules = self.rules if values is self.values else self.rulebook.rules(values)
        earlier = self._earlier_versions.get(setup.rules_version)
        return rules if earlier is None else earlier.reworded(rules, values)

    def category_label(self, category: str) -> str:
        return self.categories.get(category) or SHARED_CATEGORIES[category]

    @cached_property
    def folder(self) -> Traversable:
        return files(type(self).__module__.rpartition(".")[0])

    @cached_property
    def values(self) -> Values:
        return Values.parse((self.folder / "components.toml").read_text("utf-8"))

    @cached_property
    def rulebook(self) -> Rulebook:
        return Rulebook.parse((self.folder / "rulebook.toml").read_text("utf-8"))

    @cached_property
    def rules(self) -> dict[str, Rule]:
        """The rules by id, with the shipped components' numbers."""
        return self.rulebook.rules(self.values)

    @cached_property
    def _round_numbers(self) -> RoundNumbers:
        return RoundNumbers()

    @cached_property
    def _earlier_versions(self) -> dict[int, EarlierVersion]:
        paths = {n: self.folder / f"rules-{n}.toml" for n in range(1, self.rules_version)}
        return {
            version: EarlierVersion.parse(path.read_text("utf-8") if path.is_file() else "")
            for version, path in paths.items()
        }

    @cached_property
    def _earlier_values(self) -> dict[int, Values]:
        return {n: earlier.values(self.values) for n, earlier in self._earlier_versions.items()}

    def __repr__(self) -> str:
        return f"<game {self.title}>"

"""A game's options, and the checks on what a user gives for them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from gameviz.engine.errors import GamevizError

OptionValue: TypeAlias = str | int | bool

_SPELLINGS = {"yes": "true", "on": "true", "no": "false", "off": "false"}


@dataclass(frozen=True)
class Option:
    """`choices` maps each value to plain words for it."""

    name: str
    label: str
    default: OptionValue
    choices: Mapping[OptionValue, str]
    help: str = ""

    def read(self, given: object) -> OptionValue:
        """The choice that `given` is, or spells."""
        text = str(given).strip().casefold()
        for choice in self.choices:
            if str(choice).casefold() in (text, _SPELLINGS.get(text)):
                return choice
        allowed = ", ".join(str(choice) for choice in self.choices)
        raise GamevizError(f"The option {self.name} cannot be {given!r}. Choose from: {allowed}.")


def reading_option(changes: str) -> Option:
    """The option that every game has. `changes` says what the summary's reading does."""
    choices: dict[OptionValue, str] = {
        "standard": "Standard rules",
        "summary": "As the German rules summary tells it",
    }
    return Option("reading", "Reading of the rules", "standard", choices, changes)


def read_options(options: Sequence[Option], given: Mapping[str, object]) -> dict[str, OptionValue]:
    """The given options, checked. Those not given are left out."""
    known = {option.name: option for option in options}
    for name in given:
        if name not in known:
            raise GamevizError(f"There is no option {name!r}. The options are: {', '.join(known)}.")
    return {name: known[name].read(value) for name, value in given.items()}

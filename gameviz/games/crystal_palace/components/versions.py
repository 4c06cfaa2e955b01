"""Every way in which the versions of the rules play differently.

The rules never ask for a version's number: they read these fields from `Config.version`.
Version 1's component values and rule texts are in `rules-1.toml`.
"""

from dataclasses import dataclass

from gameviz.games.crystal_palace.components.effects import Effect, Op, parse_effect


@dataclass(frozen=True, slots=True)
class Version:
    """The fields stand in the order of the rulebook."""

    # C3.3: in the summary's reading, newspapers are offered before the last pound is paid.
    offers_cash_for_last_pound: bool
    # C4.2: what newspapers buy.
    exchanges: tuple[Op, ...]
    # C5.3
    highest_die_breaks_ties: bool
    # C6.1: the option `passing` can be turned on.
    may_allow_passing: bool
    # C7.6
    pays_crowded_out_dice: bool
    # C7.11
    museum_draws_blind: bool
    # C11.3: what each step below the income track costs one of.
    below_income_track: Op
    # C12.1: what a step beyond the top gives.
    beyond_westminster: Effect
    # C19.7
    leftovers_cover_spaces: bool
    # C19.8
    money_breaks_ties: bool


VERSIONS = {
    1: Version(
        offers_cash_for_last_pound=False,
        exchanges=(Op.MONEY, Op.ENERGY, Op.GEAR, Op.DIE),
        highest_die_breaks_ties=False,
        may_allow_passing=False,
        pays_crowded_out_dice=False,
        museum_draws_blind=False,
        below_income_track=Op.VP,
        beyond_westminster=parse_effect("vp +1"),
        leftovers_cover_spaces=False,
        money_breaks_ties=True,
    ),
    2: Version(
        offers_cash_for_last_pound=True,
        exchanges=(Op.MONEY, Op.ENERGY, Op.GEAR, Op.INCOME, Op.DIE),
        highest_die_breaks_ties=True,
        may_allow_passing=True,
        pays_crowded_out_dice=True,
        museum_draws_blind=True,
        below_income_track=Op.MONEY,
        beyond_westminster=parse_effect("choose (energy +1) or (buzz +2)"),
        leftovers_cover_spaces=True,
        money_breaks_ties=False,
    ),
}

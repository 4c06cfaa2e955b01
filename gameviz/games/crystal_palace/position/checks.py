"""What must add up in any state, and at the start of a turn."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from gameviz.games.crystal_palace.components.terms import SITE_OF, Phase, Site
from gameviz.games.crystal_palace.position.corrections import GOODS, limits
from gameviz.games.crystal_palace.state import HAD_ACTION, Fate, State


def all_cards(state: State) -> Iterator[str]:
    yield from state.discarded
    for cards in (*state.stacks.values(), *state.displays.values()):
        yield from cards
    for player in state.players:
        yield from (*player.patents, *player.prototypes, *player.characters)
        yield from (*player.shares, *player.research)


def faults(state: State) -> list[str]:
    return list(_faults(state))


def _faults(state: State) -> Iterator[str]:
    config = state.config
    found = Counter(all_cards(state))
    for card in (card for cards in config.cards.values() for card in cards):
        if found[card] != 1:
            yield f"{card} is in {found[card]} places."
    for pile, cards in state.displays.items():
        if len(cards) > config.layouts[SITE_OF[pile]].display:
            yield f"There is too much on display at {SITE_OF[pile].phrase}."
    loans = config.parts.loans
    tiles = Counter(loan.penalty for player in state.players for loan in player.loans)
    for penalty in tiles + Counter(state.loan_stack) - Counter(loans.penalties * loans.copies):
        if state.loan_stack or penalty != loans.last_penalty:
            yield f"There are more loans with a penalty of {penalty} than the game has."
    if state.gear_stock > config.gear_stock:
        yield f"The Black Market holds at most {config.gear_stock} gears."
    if len(state.berths) > len(config.parts.berths):
        yield f"Only {len(config.parts.berths)} dice can be shipped."
    if sorted(state.arrivals) != list(state.seats):
        yield "The order of arrival on the buzz track must name each seat once."
    boards = [config.parts.nations[p.nation].board for p in state.players if p.nation]
    if len(set(boards)) < len(boards):
        yield "Two players have nations of the same board."
    for seat in state.seats:
        yield from (f"Seat {seat} {fault}." for fault in _player_faults(state, seat))
    for site in Site:
        yield from _site_faults(state, site)


def _player_faults(state: State, seat: int) -> Iterator[str]:
    parts, player = state.config.parts, state.players[seat]
    for good, (low, high) in limits(state, player).items():
        if not low <= getattr(player, good) <= high:
            yield f"has {GOODS[good]} {getattr(player, good)}, outside {low} to {high}"
    owned = player.active + player.waiting + sum(die.seat == seat for die in state.berths)
    if player.reserve < 0 or owned + player.reserve != parts.dice or not player.active:
        yield f"must have at least one active die, and at most {parts.dice} dice in all"
    placed = [die for slots in state.board for die in slots if die and die.seat == seat]
    out = len(player.hand) + sum(die.fate != Fate.SHIPPED for die in placed)
    if out != player.active and (out or state.phase in (Phase.PLACING, Phase.ACTIONS)):
        yield f"has {player.active} active dice, but {out} in hand and on the board"
    if None in player.hand and (not player.sealed or any(player.hand)):
        yield "can have unknown dice only before the reveal, and then all of them"
    if state.market.count(seat) > parts.assistants:
        yield f"has more than {parts.assistants} assistants in the Black Market"
    if len(player.posters) > min(parts.poster_markers, len(set(player.posters))):
        yield f"has more than {parts.poster_markers} poster markers, or two on one poster"
    if len(player.research) > parts.research_spaces:
        yield f"has more than {parts.research_spaces} research tiles"


def _site_faults(state: State, site: Site) -> Iterator[str]:
    layout = state.config.layouts[site]
    dice = state.ranking(site)
    for slot, die in dice:
        if die.value < layout.dice[slot].min:
            yield f"The {die.value} at {site.phrase} is below the minimum of its slot."
    if sum(die.fate in HAD_ACTION for _, die in dice) > len(layout.actions):
        yield f"More dice have acted at {site.phrase} than it has action slots."


def start_faults(state: State, to_move: int) -> Iterator[str]:
    """What must hold at the start of a turn, besides."""
    parts, phase = state.config.parts, state.phase
    if None not in state.market:
        yield "A full Black Market would have been blown up."
    if phase != Phase.SETUP and not all(player.nation for player in state.players):
        yield "Every player needs a nation."
    if phase == Phase.SETUP and state.round != 1:
        yield "Setup comes before round 1: choose a later phase."
    if phase == Phase.CLOSING and state.round != state.config.rounds:
        yield "The closing window comes after the last round."
    if state.builds > (parts.builds_per_round if phase == Phase.BUILDING else 0):
        yield f"Up to {parts.builds_per_round} prototypes are built in a turn, and only in Phase 5."
    tiles = {parts.times[key].tile for key in state.conditions}
    if not len(tiles) == len(state.conditions) == state.config.rounds:
        yield "Each round needs a Times condition from a tile of its own."
    colours = {at: colour for colour, spaces in parts.buzz.flyer_spaces.items() for at in spaces}
    laid = {space: parts.flyers[flyer].colour for space, flyer in state.flyers.items()}
    if laid != colours or len(set(state.flyers.values())) < len(laid):
        yield "Each flyer space needs a different flyer of its own colour."
    dice = [(site, die) for site in Site for die in state.board[site] if die]
    if phase in (Phase.SETUP, Phase.SETTING):
        for seat, player in enumerate(state.players):
            if bool(player.hand) != (phase == Phase.SETTING and seat < to_move):
                yield "Exactly the seats before the one to move have set their dice."
                break
        if dice or any(player.idle for player in state.players):
            yield "No die is placed or idle before Phase 2."
    if phase in (Phase.SETUP, Phase.SETTING, Phase.PLACING):
        if state.chosen or state.site != Site.PATENT or any(d.fate != Fate.PLACED for _, d in dice):
            yield "No location is resolved before Phase 3."
    elif any(site > state.site and die.fate != Fate.PLACED for site, die in dice):
        yield "A die has been resolved at a location that has not had its turn."

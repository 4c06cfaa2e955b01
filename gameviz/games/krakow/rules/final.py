"""The final scoring (K11). Run on a seat's view, it leaves open what needs an unknown identity."""

from collections.abc import Mapping, Sequence
from itertools import permutations

from gameviz.engine import Auto, Refusal, Reveal, foremost
from gameviz.games.krakow import events
from gameviz.games.krakow.components.terms import COLOURS, ENEMY, SEATS, Colour
from gameviz.games.krakow.events import SecretPoints
from gameviz.games.krakow.moves import ShowIdentities
from gameviz.games.krakow.rules.setup import one_each
from gameviz.games.krakow.state import Phase, State, Tally

SHOWINGS = [ShowIdentities(order) for order in permutations(COLOURS)]
NOT_AS_DEALT = Refusal("K3.3", "That differs from an identity that was noted earlier.")


def most_intrigues(ledger: Mapping[Colour, Tally]) -> list[Colour]:
    most = max(tally.count for tally in ledger.values())
    return [colour for colour, tally in ledger.items() if tally.count == most]


def bonus(state: State, colour: Colour) -> int:
    """K11.4"""
    return state.config.parts.bonus if most_intrigues(state.ledger) == [colour] else 0


def compared_points(state: State, colour: Colour, team_points: int) -> int:
    """What the arch-enemy penalty compares (K11.5)."""
    points = state.ledger[colour].points
    return points + team_points + bonus(state, colour) if state.config.summary else points


def possible_holders(state: State, colour: Colour) -> list[int]:
    identities = state.identities or [None] * len(SEATS)
    wanted = colour if colour in identities else None
    return [seat for seat in SEATS if identities[seat] == wanted]


def is_behind(state: State, colour: Colour, team_points: Sequence[int]) -> bool | None:
    """Whether a colour pays the penalty. None if that depends on who holds which identity."""
    enemy = ENEMY[colour]
    answers = {
        compared_points(state, colour, team_points[seat])
        < compared_points(state, enemy, team_points[rival])
        for seat in possible_holders(state, colour)
        for rival in possible_holders(state, enemy)
        if rival != seat
    }
    return answers.pop() if len(answers) == 1 else None


def winners(state: State) -> tuple[int, ...]:
    """K11.7"""
    ranks = [
        (total, state.ledger[colour].points if colour else 0)
        for total, colour in zip(state.score, state.identities, strict=True)
    ]
    return foremost(ranks)


class TurnUpIdentities(Reveal[State, ShowIdentities], frozen=True):
    rule = "K11.1"

    def key(self, state: State) -> str:
        return "identities/shown"

    def scene(self, state: State) -> str:
        return "The identities are revealed"

    def held(self, state: State) -> ShowIdentities | None:
        known = tuple(colour for colour in state.identities if colour is not None)
        return ShowIdentities(known) if len(known) == len(SEATS) else None

    def candidates(self, state: State) -> Sequence[ShowIdentities]:
        return SHOWINGS

    def read(self, state: State, words: tuple[str, ...]) -> ShowIdentities | None:
        named = words[2:] if words[1:2] == ("identities",) else words[1:]
        colours = one_each(named, COLOURS) if words[0] == "reveal" else None
        return next((move for move in SHOWINGS if move.colours == colours), None)

    def refusal(self, state: State, move: ShowIdentities) -> Refusal | None:
        pairs = zip(state.identities, move.colours, strict=True)
        return None if all(known in (None, shown) for known, shown in pairs) else NOT_AS_DEALT

    def resolve(self, state: State, move: ShowIdentities) -> None:
        state.identities, state.phase = list(move.colours), Phase.FINAL
        state.emit("K11.1", events.IdentitiesShown, move.colours)


class FinalScoring(Auto[State], frozen=True):
    """A part of the final scoring."""


class ScoreColours(FinalScoring, frozen=True):
    def scene(self, state: State) -> str:
        return "Faction points"

    def run(self, state: State) -> None:
        state.team_points = tuple(state.score)
        for seat, colour in enumerate(state.identities):
            if colour is None:
                state.award(
                    "K11.3", seat, None, "faction", events.Undecided, seat, SecretPoints.FACTION
                )
            else:
                tally = state.ledger[colour]
                state.award(
                    "K11.3", seat, tally.points, "faction", events.ColourScored, seat, colour, tally
                )


class ScoreBonus(FinalScoring, frozen=True):
    def scene(self, state: State) -> str:
        return "The bonus for most intrigues"

    def run(self, state: State) -> None:
        leaders = most_intrigues(state.ledger)
        count = state.ledger[leaders[0]].count
        if len(leaders) > 1:
            state.emit("K11.4", events.NoBonus, tuple(leaders), count)
        for seat, colour in enumerate(state.identities):
            if colour is None:
                state.award(
                    "K11.4", seat, None, "bonus", events.Undecided, seat, SecretPoints.BONUS
                )
            elif points := bonus(state, colour):
                state.award("K11.4", seat, points, "bonus", events.BonusWon, seat, colour, count)


class ScorePenalties(FinalScoring, frozen=True):
    def scene(self, state: State) -> str:
        return "The arch-enemy penalty"

    def run(self, state: State) -> None:
        team_points = state.team_points
        for seat, colour in enumerate(state.identities):
            behind = None if colour is None else is_behind(state, colour, team_points)
            if colour is None or behind is None:
                state.award(
                    "K11.5", seat, None, "penalty", events.Undecided, seat, SecretPoints.PENALTY
                )
            elif behind:
                _penalise(state, seat, colour, team_points)
            elif colour in COLOURS[:2] and is_behind(state, ENEMY[colour], team_points) is False:
                state.emit("K11.5", events.EnemiesLevel, colour)


def _penalise(state: State, seat: int, colour: Colour, team_points: Sequence[int]) -> None:
    enemy = ENEMY[colour]
    own = compared_points(state, colour, team_points[seat])
    rivals = {compared_points(state, enemy, team_points[s]) for s in possible_holders(state, enemy)}
    rival = rivals.pop() if len(rivals) == 1 else None
    lost = -state.config.parts.penalty
    state.award("K11.5", seat, lost, "penalty", events.Penalised, seat, colour, own, rival)


FINAL_SCORING = ScoreColours(), ScoreBonus(), ScorePenalties()


class NameWinner(Auto[State], frozen=True):
    def run(self, state: State) -> None:
        seats, total = winners(state), max(state.score)
        state.emit("K11.7", events.Won, seats, total, state.score.count(total) > len(seats))

"""The yearly scoring of the districts (K10.1 to K10.5, K10.7)."""

from gameviz.engine import Auto
from gameviz.games.krakow.components.terms import DISTRICTS, District
from gameviz.games.krakow.events import Announced, BoardCleared, DistrictCounted, DistrictScored
from gameviz.games.krakow.state import State


def standing(state: State, district: District) -> tuple[int, int]:
    """White's and Black's cubes in a district (K10.2), or the boxes that they win (K10.3)."""
    white = black = 0
    by_boxes = state.config.by_boxes
    for box in state.config.boxes[district]:
        whites, blacks = state.board[box]
        white += whites > blacks if by_boxes else whites
        black += blacks > whites if by_boxes else blacks
    return white, black


def holder(white: int, black: int) -> int | None:
    """The team that holds a district with this standing."""
    return None if white == black else int(black > white)


class ScoreDistrict(Auto[State], frozen=True):
    district: District

    def scene(self, state: State) -> str:
        return f"Scoring the {self.district.title()}"

    def run(self, state: State) -> None:
        district, config = self.district, state.config
        stands = standing(state, district)
        state.emit("K10.3" if config.by_boxes else "K10.2", DistrictCounted, district, stands)
        if (team := holder(*stands)) is not None:
            points = config.parts.districts[district].points
            for seat in team, team + 2:
                state.award(
                    "K10.4", seat, points, "districts", DistrictScored, district, stands, seat
                )


SCORE_DISTRICTS = tuple(map(ScoreDistrict, DISTRICTS))


class ClearBoard(Auto[State], frozen=True):
    def run(self, state: State) -> None:
        state.board = dict.fromkeys(state.board, (0, 0))
        state.sealed, state.opened = [], 0
        state.emit("K10.5", BoardCleared)
        if state.config.yearly_tally:
            state.announced = state.ledger.copy()
            state.emit("K10.7", Announced, tuple(state.ledger.items()))

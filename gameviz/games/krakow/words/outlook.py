"""The districts and the colours as they would score now."""

from collections.abc import Sequence

from gameviz.engine import Outlook, Row, signed
from gameviz.engine.flow import advance
from gameviz.games.krakow.components.terms import COLOURS, DISTRICTS, TEAMS, Colour
from gameviz.games.krakow.rules import calendar, final
from gameviz.games.krakow.rules.scoring import holder, standing
from gameviz.games.krakow.state import Phase, State


def outlook(state: State) -> list[Outlook]:
    if state.phase == Phase.FINAL:
        return [_colours(state)]
    return [_colours(state), _districts(state), *([_announced(state)] if state.announced else [])]


def _districts(state: State) -> Outlook:
    by_boxes, rows = state.config.by_boxes, []
    for district in DISTRICTS:
        white, black = standing(state, district)
        side, points = holder(white, black), state.config.parts.districts[district].points
        scores = "nobody" if side is None else f"{TEAMS[side]} {signed(points)}"
        cells = district.title(), str(white), str(black), scores
        rows.append(Row(cells, "K10.3" if by_boxes else "K10.2", (district.value,)))
    title = f"Districts if scored now, by {'boxes won' if by_boxes else 'cubes'}"
    return Outlook(title, ("District", *TEAMS, "Scores"), rows)


def _player(state: State, colour: Colour) -> str:
    return f"@{state.identities.index(colour)}" if colour in state.identities else "?"


def _team_points(state: State) -> Sequence[int]:
    """The scores once the districts that are still to score this year have done so."""
    if state.team_points:
        return state.team_points
    scored = state.copy()
    calendar.wind_up(scored)
    advance(scored)
    return scored.team_points


def _colours(state: State) -> Outlook:
    rows, team_points = [], _team_points(state)
    for colour in COLOURS:
        tally, bonus = state.ledger[colour], final.bonus(state, colour)
        behind = final.is_behind(state, colour, team_points)
        penalty = {None: "?", False: "–", True: signed(-state.config.parts.penalty)}[behind]
        numbers = str(tally.count), str(tally.points), signed(bonus) if bonus else "–", penalty
        rows.append(Row((colour.title(), _player(state, colour), *numbers), "K11.2", ("success",)))
    columns = "Colour", "Player", "Cards", "VP", "Bonus", "Enemy"
    return Outlook("Colour count", columns, rows, aid=state.phase != Phase.FINAL)


def _announced(state: State) -> Outlook:
    rows = [
        Row((colour.title(), _player(state, colour), str(tally.count), str(tally.points)), "K10.7")
        for colour, tally in state.announced.items()
    ]
    return Outlook("Colours at the last scoring", ("Colour", "Player", "Cards", "VP"), rows)

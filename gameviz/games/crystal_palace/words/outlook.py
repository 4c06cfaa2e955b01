"""The tables beside the scores: who would act, and what the round will still cost."""

from __future__ import annotations

from gameviz.engine import Outlook, Row
from gameviz.games.crystal_palace.components.effects import Op
from gameviz.games.crystal_palace.components.terms import Phase, Site
from gameviz.games.crystal_palace.events import spots
from gameviz.games.crystal_palace.rules.actions import action_holders
from gameviz.games.crystal_palace.rules.salaries import payroll
from gameviz.games.crystal_palace.state import Die, State
from gameviz.games.crystal_palace.words.phrases import pounds


def outlook(state: State) -> list[Outlook]:
    tables = []
    if state.phase in (Phase.PLACING, Phase.ACTIONS) and (rows := _action_rows(state)):
        tables.append(Outlook("Actions as things stand", ("Location", "Act", "Left out"), rows))
    if state.phase in (Phase.SETTING, Phase.PLACING, Phase.ACTIONS):
        rows = [_budget_row(state, seat) for seat in state.seats]
        tables.append(Outlook("Money this round", ("Player", "Cash", "Salaries", "Income"), rows))
    return tables


def _action_rows(state: State) -> list[Row]:
    rows = []
    for site in Site:
        if ranking := state.ranking(site):
            acting = action_holders(state, site)
            left_out = [each for each in ranking if each not in acting]
            pieces = tuple(spots.dice_slot(site, slot + 1) for slot, _ in ranking)
            rows.append(Row((site.title, _dice(acting), _dice(left_out)), "C7.3", pieces))
    return rows


def _dice(dice: list[tuple[int, Die]]) -> str:
    return ", ".join(f"@{die.seat} {die.value}" for _, die in dice) or "–"


def _budget_row(state: State, seat: int) -> Row:
    player = state.players[seat]
    cells = map(pounds, (player.money, payroll(state, seat), player.income))
    return Row((f"@{seat}", *cells), "C12.2", (spots.holding(seat, Op.MONEY), *player.characters))

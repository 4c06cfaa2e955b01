"""Telling the moves of a list from its headings and remarks."""

from __future__ import annotations

from collections.abc import Sequence

from gameviz.engine.seats import CHANCE
from gameviz.record.formats.move_list.grammar import WrittenMove
from gameviz.record.formats.move_list.remarks import (
    is_heading,
    is_labelled,
    is_result,
    starts_with_verb,
    verbs_of,
)
from gameviz.record.formats.move_list.settings import Settings
from gameviz.record.formats.move_list.spelling import name_key, words_of
from gameviz.record.pacing import give_way


def sort_rows(rows: Sequence[WrittenMove], settings: Settings) -> list[WrittenMove]:
    """The rows to play. Remarks above and below them go to `settings`, and others to a note.

    Between moves, a line is a remark only if it says so. Any other may be a garbled move.
    """
    game = settings.game()
    verbs = verbs_of(game)
    players = {CHANCE, *map(name_key, settings.players())}
    moves: list[WrittenMove] = []
    since: list[WrittenMove] = []
    for row in rows:
        give_way()
        known = name_key(row.player) in players
        if not known and row.player.casefold() in verbs and not is_labelled(row.text):
            row.player, row.move = "", f"{row.player} {row.move}"  # `Weather: good`
        if not known and not is_labelled(row.text) and _is_heading(row, game.round_word, verbs):
            continue
        if row.text and (
            (is_labelled(row.text) and not known) or not starts_with_verb(row.move, verbs)
        ):
            since.append(row)
            continue
        _sort_between(since, moves, players, settings)
        moves.append(row)
        since = []
    return moves + _sort_closing(since, players, settings)


def _sort_between(
    rows: Sequence[WrittenMove], moves: list[WrittenMove], players: set[str], settings: Settings
) -> None:
    """Add the rows above a sure move to the moves so far, or to a note."""
    last, remarks = moves[-1] if moves else None, []
    for row in rows:
        if _claims_to_be_move(row, players) or (moves and _may_be_move(row)):
            moves.append(row)
        else:
            remarks.append(row.text)
    if last is None:
        settings.remarks += remarks
    elif remarks:
        last.note = "\n".join(filter(None, [last.note, *remarks]))


def _sort_closing(
    rows: Sequence[WrittenMove], players: set[str], settings: Settings
) -> list[WrittenMove]:
    """Of the rows below the last sure move, those that are meant as moves."""
    moves, results = [], False
    for row in rows:
        words = words_of(row.move)
        results = results or is_result(row.text)
        is_score = bool(row.player and words) and (words[0].isdigit() or words[0] in _WINS)
        if not results and not is_score and _claims_to_be_move(row, players):
            moves.append(row)
            continue
        settings.remarks.append(row.text)
        if not results and not is_score and _may_be_move(row):
            settings.warnings.append(
                f"Line {row.line} is no move, and was kept in the game's note: “{row.text[:60]}”."
            )
    return moves


_WINS = ("wins", "won", "is", "has", "scored", "scores")


def _is_heading(row: WrittenMove, round_word: str, verbs: frozenset[str]) -> bool:
    """`Round 2: roll 6` is a move, and `Year 1 – gold` a heading."""
    if not is_heading(row.text, round_word):
        return False
    words = words_of(row.move)
    return (
        not words
        or words[0] not in verbs
        or (is_heading(row.move) or (len(words) == 1 and not row.numbered))
    )


def _claims_to_be_move(row: WrittenMove, players: set[str]) -> bool:
    return name_key(row.player) in players or (row.numbered and bool(row.move))


def _may_be_move(row: WrittenMove) -> bool:
    return bool(row.move) and not is_labelled(row.text)

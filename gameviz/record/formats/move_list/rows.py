"""Playing the rows of a move list."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from gameviz.engine import flow
from gameviz.engine.errors import GamevizError, IllegalMove, ReplayError
from gameviz.engine.moves import Move, whole_number
from gameviz.engine.seats import CHANCE, Actor
from gameviz.engine.words import listed
from gameviz.record.drafts import Draft
from gameviz.record.encodings import CUT_OFF
from gameviz.record.formats.move_list.grammar import FORCED, WrittenMove
from gameviz.record.formats.move_list.remarks import doubts_about
from gameviz.record.formats.move_list.settings import Settings
from gameviz.record.formats.move_list.sorting import sort_rows
from gameviz.record.formats.move_list.spelling import BRACKETED, name_key
from gameviz.record.formats.move_list.versions import Attempt, best_attempt
from gameviz.record.formats.reader import CUT_SHORT, MOST_WARNINGS, cut_short, gathered, legal_move
from gameviz.record.limits import MOST_MOVES, TOO_LONG
from gameviz.record.names import folded, with_seat_numbers
from gameviz.record.node import Node
from gameviz.record.pacing import give_way
from gameviz.record.replay import Replay
from gameviz.record.starting import player_names

# Rows beyond the moves are for headings and remarks.
SPARE_ROWS = 100
SEVERAL = "This line seems to hold several moves. Put each on a line of its own."


def play(settings: Settings, found: Iterable[WrittenMove], hold: bool = False) -> Replay:
    rows, unreadable = gathered(found, MOST_MOVES + SPARE_ROWS)
    if unreadable and not rows and not settings.players():
        raise unreadable
    rows = sort_rows(rows, settings)
    if len(rows) > MOST_MOVES:
        raise ReplayError(TOO_LONG)
    unreadable = unreadable or _check_length(rows, settings)
    names = settings.players() or _names_in(rows, settings)
    replay, fault = best_attempt(
        settings.versions(), lambda version: _attempt(settings, names, rows, version)
    )
    remarks = settings.unused()
    replay.root.note = "\n".join(filter(None, [replay.root.note, *remarks]))
    replay.warnings += [*settings.doubts(), *doubts_about(remarks, replay)][:MOST_WARNINGS]
    replay.real_luck = not any(replay.bots)
    if fault and hold:
        waiting = [row for row in rows if row.line >= (fault.line or 0)]
        replay.end.unplayed = tuple(_draft(row, replay).line(None) for row in waiting)
    if not settings.players():
        guess = f"The list has no “Players” line with names. The seats are {listed(names)}."
        replay.warnings.append(guess)
        fault = fault and ReplayError(f"{fault.cause} {guess}", line=fault.line)
    if fault := fault or unreadable:
        fault.replay, fault.held = replay, hold and not unreadable
        raise fault
    return replay


def _check_length(rows: list[WrittenMove], settings: Settings) -> ReplayError | None:
    """Tell a saved list that is cut short. Half a last move could end a game, so it is left out."""
    saved = settings.saved_moves()
    if settings.has_end_line:
        return None
    if len(rows) < saved:
        settings.warnings.append(cut_short(saved, len(rows)))
    elif len(rows) == saved > 0 and not settings.has_whole_rows:
        if rows[-1].line == settings.open_line:
            return ReplayError(CUT_OFF, line=rows.pop().line)
        settings.warnings.append(f"The list lacks its last line. {CUT_SHORT}")
    return None


def _draft(row: WrittenMove, replay: Replay) -> Draft:
    """A row to put on hold. A name that is nobody's stays in sight, as part of the move."""
    try:
        move, seats = row.move, _seats(row, replay)
    except GamevizError:
        move, seats = f"{row.player or row.seat}: {row.move}", []
    return Draft(move, seats[0] if len(seats) == 1 else None, row.by or None, note=row.note)


def _attempt(
    settings: Settings, names: Sequence[str], rows: Sequence[WrittenMove], version: int | None
) -> Attempt:
    replay = settings.blank(names, version)
    first = Attempt(replay, _play_rows(replay, rows, forced_written=True))
    if first.fault is None:
        return first
    # A forced `skip` that was left out looks like the chosen `skip` that follows it.
    replay = settings.blank(names, version)
    second = Attempt(replay, _play_rows(replay, rows, forced_written=False))
    return second if second.reach > first.reach else first


def _names_in(rows: Sequence[WrittenMove], settings: Settings) -> list[str]:
    """In the order of their seats if the list has them, else of their first moves."""
    first: dict[str, WrittenMove] = {}
    for row in rows:
        if name_key(row.player) not in ("", CHANCE):
            first.setdefault(folded(row.player), row)
    count = settings.player_count()
    if not first and count in settings.game().players:
        return player_names(settings.game(), count)
    if not first or count not in (None, len(first)):
        raise ReplayError(
            "The list does not name its players. Add a line such as “Players: Ann, Ben, Cy”."
        )
    return [row.player.strip('*"“”') for row in sorted(first.values(), key=lambda row: row.seat)]


def _play_rows(
    replay: Replay, rows: Sequence[WrittenMove], forced_written: bool
) -> ReplayError | None:
    node = replay.root
    for row in rows:
        give_way()
        if not row.move:
            return ReplayError("This line has no move.", line=row.line)
        try:
            seats = _seats(row, replay)
            while (forced := flow.forced_move(node.state)) is not None:
                if forced_written and _fits(node, row, seats):
                    break
                node = node.grow(forced, FORCED)
            move, remark = _read(node, row, seats)
        except GamevizError as error:
            several = _holds_several(row, replay.players)
            return ReplayError(SEVERAL if several else str(error), line=row.line)
        node = node.grow(move, row.by or (FORCED if move == forced else None))
        if row.note or remark:
            node.note = "\n".join(filter(None, [remark, row.note]))
    while (forced := flow.forced_move(node.state)) is not None:
        node = node.grow(forced, FORCED)
    return None


def _holds_several(row: WrittenMove, players: Sequence[str]) -> bool:
    """Whether more than one name on the line is followed by a colon."""
    names = "|".join(re.escape(name) for name in players)
    return len(re.findall(rf"(?<!\w)(?:{names}) ?:", row.text, re.IGNORECASE)) > 1


def _seats(row: WrittenMove, replay: Replay) -> list[Actor]:
    """Whom the row may mean. There are several only where names are nearly the same."""
    if not (written := row.player or row.seat):
        return []
    seats: list[Actor] = []
    for spelled in str, folded, name_key:
        who = spelled(written)
        if seats := [seat for seat, name in enumerate(replay.players) if spelled(name) == who]:
            break
    who = name_key(written)
    number = whole_number(re.sub(r"^seat |[.,]0+$", "", who))
    if who == CHANCE:
        seats.append(CHANCE)
    elif number is not None and number >= 0 and not (seats and row.player):
        seats = [number]
    if not seats:
        raise GamevizError(
            f"There is no player called “{(row.player or row.seat)[:60]}”. "
            f"The players are {listed(replay.players)}."
        )
    return seats


def _fits(node: Node, row: WrittenMove, seats: Sequence[Actor]) -> bool:
    try:
        _read(node, row, seats)
    except GamevizError:
        return False
    return True


def _read(node: Node, row: WrittenMove, seats: Sequence[Actor]) -> tuple[Move, str]:
    """The move, and any remark in brackets after it."""
    try:
        return legal_move(node, row.move, seats), ""
    except IllegalMove as refusal:
        readings = [(re.sub(r"[():\[\]]", " ", row.move), "")]
        if bracketed := BRACKETED.search(row.move):
            readings.append((row.move[: bracketed.start()], bracketed[1]))
        readings += [(_as_notation(text), remark) for text, remark in readings]
        for text, remark in readings:
            with suppress(IllegalMove):
                return node.read(with_seat_numbers(text, node.replay.players)), remark
        raise refusal from None


def _as_notation(text: str) -> str:
    """`takes` for `take`, and `2-1-4-3` for a row of dice."""
    text = re.sub(r"(?i)^([a-z]+?)(?:(?<=ss)e)?s\b", r"\1", text)
    return re.sub(r"\b\d(?:-\d){2,}\b", lambda dice: dice[0].replace("-", " "), text)


Row = WrittenMove  # The name that it had in version 1.0.

"""Playing the rows of a move list."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gameviz.engine import flow
from gameviz.engine.errors import GamevizError, IllegalMove, ReplayError
from gameviz.engine.moves import Move, split_move, whole_number
from gameviz.engine.seats import CHANCE, Actor
from gameviz.engine.words import listed
from gameviz.record.formats.move_list.settings import Settings, folded
from gameviz.record.formats.move_list.versions import Attempt, best_attempt
from gameviz.record.formats.reader import gathered, legal_move
from gameviz.record.limits import MOST_MOVES
from gameviz.record.node import Node
from gameviz.record.replay import Replay
from gameviz.record.starting import player_names

FORCED = "forced"


@dataclass(slots=True)
class WrittenMove:
    """A move as it was written. All but `move` may be empty."""

    line: int
    player: str
    move: str
    by: str = ""
    note: str = ""
    seat: str = ""


def play(settings: Settings, found: Iterable[WrittenMove]) -> Replay:
    rows, unreadable = gathered(found, MOST_MOVES)
    if unreadable and not rows and not settings.players():
        raise unreadable
    settings.game()
    names = settings.players() or _names_in(rows, settings)
    replay, fault = best_attempt(
        settings.versions(), lambda version: _attempt(settings, names, rows, version)
    )
    if not settings.players():
        guess = f"The list has no “Players” line with names. The seats are {listed(names)}."
        replay.warnings.append(guess)
        fault = fault and ReplayError(f"{fault.cause} {guess}", line=fault.line)
    if fault := fault or unreadable:
        fault.replay = replay
        raise fault
    return replay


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
        if folded(row.player) not in ("", CHANCE):
            first.setdefault(folded(row.player), row)
    count = settings.player_count()
    if not first and count in settings.game().players:
        return player_names(settings.game(), count)
    if not first or count not in (None, len(first)):
        raise ReplayError(
            "The list does not name its players. Add a line such as “Players: Ann, Ben, Cy”."
        )
    return [row.player for row in sorted(first.values(), key=lambda row: row.seat)]


def _play_rows(
    replay: Replay, rows: Sequence[WrittenMove], forced_written: bool
) -> ReplayError | None:
    node = replay.root
    names = [folded(name) for name in replay.players]
    for row in rows:
        if _is_heading(row, node):
            continue
        if not row.move:
            return ReplayError("This line has no move.", line=row.line)
        try:
            seats = _seats(row, names, replay)
            while (forced := flow.forced_move(node.state)) is not None:
                if forced_written and _fits(node, row, seats, names):
                    break
                node = node.grow(forced, FORCED)
            move = _read(node, row, seats, names)
        except GamevizError as error:
            return ReplayError(str(error), line=row.line)
        node = node.grow(move, row.by or (FORCED if move == forced else None))
        if row.note:
            node.note = row.note
    while (forced := flow.forced_move(node.state)) is not None:
        node = node.grow(forced, FORCED)
    return None


def _is_heading(row: WrittenMove, node: Node) -> bool:
    """Such as `Moves:`, `Round 2`, or the same in the game's own word for a round."""
    if row.player or row.seat:
        return False
    text = folded(row.move).strip("=-*: ")
    word = re.escape(node.replay.game.round_word or folded(node.period).partition(" ")[0])
    if not re.fullmatch(f"moves?|(round|{word}) ([0-9]+|[ivx]+)", text):
        return False
    return node.step is None or node.step.read(node.state, split_move(text)) is None


def _seats(row: WrittenMove, names: Sequence[str], replay: Replay) -> list[Actor]:
    """Whom the row may mean. There are several only where names differ in case alone."""
    if not (who := folded(row.player or row.seat)):
        return []
    seats: list[Actor] = [seat for seat, name in enumerate(names) if name == who]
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


def _fits(node: Node, row: WrittenMove, seats: Sequence[Actor], names: Sequence[str]) -> bool:
    try:
        _read(node, row, seats, names)
    except GamevizError:
        return False
    return True


def _read(node: Node, row: WrittenMove, seats: Sequence[Actor], names: Sequence[str]) -> Move:
    try:
        return legal_move(node, row.move, seats)
    except IllegalMove as refusal:
        # The notation has seat numbers where people write names: `first Ben`.
        verb, _, rest = folded(row.move).rstrip(".").partition(" ")
        for name in sorted(names, key=len, reverse=True):
            rest = f" {rest} ".replace(f" {name} ", f" {names.index(name)} ").strip()
        try:
            return node.read(f"{verb} {rest}")
        except IllegalMove:
            raise refusal from None


Row = WrittenMove  # The name that it had in version 1.0.

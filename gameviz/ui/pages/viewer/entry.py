"""Making a move: by clicks on the board, from a list, or with a picker."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from markupsafe import Markup

from gameviz.engine import telling
from gameviz.engine.errors import IllegalMove
from gameviz.engine.moves import Move
from gameviz.engine.notation import reason_of
from gameviz.engine.steps import Choice, Decision
from gameviz.engine.words import Picker
from gameviz.ui.markup import render
from gameviz.ui.page import Part, Request
from gameviz.ui.pages.viewer.sight import Sight

# So few moves are all buttons, even those that the board offers too.
FEW = 3
MOST_BUTTONS = 6


class Offer(NamedTuple):
    move: Move
    label: str
    detail: str


class Entry(Part):
    """The region `decision`. A legal move goes to `on_move`, a refused one to `on_refusal`.

    While `allowed` is false, the prompt is shown and nothing is offered.
    """

    name = "entry"

    def __init__(self, sight: Sight, on_move: Callable[[Move], None]) -> None:
        self.sight = sight
        self.on_move = on_move
        self.on_refusal: Callable[[IllegalMove], None] = lambda error: None
        self.allowed: Callable[[], bool] = lambda: True
        self.moves: dict[Move, tuple[str, ...]] = {}
        self._at: object = None
        self._reset()

    def _reset(self) -> None:
        self.selected: tuple[str, ...] = ()
        self.menu: list[Move] = []
        self.refusals: list[IllegalMove] = []
        self.wrong = ""
        self._listing = ""
        self._picked: list[int] = []

    def sync(self) -> None:
        """Forget half-made moves of another position, and find the clicks for this one."""
        sight = self.sight
        is_open = self._open()
        if self._at != (at := (sight.node, sight.seat, is_open)):
            self._at = at
            self._reset()
            view, step = sight.view(), sight.node.step
            legal = step.legal(view) if step and is_open else []
            self.moves = {move: sight.game.picture.clicks(view, move) for move in legal}

    def _open(self) -> bool:
        """Whether the viewer may know the options."""
        sight, step = self.sight, self.sight.node.step
        if step is None or sight.scene_number is not None or not self.allowed():
            return False
        if not sight.filtered:
            return True
        if isinstance(step, Decision):
            return not step.secret or step.seat == sight.seat
        return type(step).mask is Choice.mask

    def targets(self) -> dict[str, Move | None]:
        """The spots to click next, each with the move that it completes by itself."""
        depth, found = len(self.selected), dict[str, Move | None]()
        for move, clicks in self.moves.items():
            if len(clicks) > depth and clicks[:depth] == self.selected:
                spot = clicks[depth]
                found[spot] = move if len(clicks) == depth + 1 and spot not in found else None
        return found

    def offers(self, moves: list[Move]) -> list[Offer]:
        words, view = self.sight.game.words, self.sight.view()
        return [Offer(move, words.label(view, move), words.detail(view, move)) for move in moves]

    def regions(self) -> dict[str, Markup]:
        self.sync()
        sight, picker, scene = self.sight, self._picker(), self.sight.scene()
        free = [move for move in self.moves if move.free]
        main = [] if picker else [move for move in self.moves if not move.free]
        buttons = main if len(main) <= FEW else [move for move in main if not self.moves[move]]
        if len(buttons) > MOST_BUTTONS:
            buttons = [move for move in buttons if move.words == ("skip",)]
        listed = {"all": main, "free": free}.get(self._listing, [])
        html = render(
            "pages/viewer/decision.html",
            names=sight.names,
            actor=None if scene else sight.node.actor,
            prompt=f"Step by step: **{scene.title}**"
            if scene
            else telling.prompt(sight.game, sight.view()),
            buttons=self.offers(buttons),
            more=len(main) if len(main) > len(buttons) else 0,
            on_board=any(self.moves[move] for move in main),
            free=len(free),
            recorded=bool(sight.node.children),
            listing=self._listing,
            listed=self.offers(listed),
            picker=picker,
            picked=self._picked,
            preview=self._preview(picker) if picker else None,
            refusals=self.refusals,
        )
        return {"decision": html}

    def _picker(self) -> Picker | None:
        picker = self.sight.game.words.picker(self.sight.view()) if self._open() else None
        if picker and len(self._picked) != len(picker.fields):
            self._picked = self._recorded(picker) or [field.start for field in picker.fields]
        return picker

    def _recorded(self, picker: Picker) -> list[int]:
        """The numbers of the move that was played here, so that one of them is easy to change."""
        node = self.sight.node
        if not node.children or (self.sight.filtered and node.actor != self.sight.seat):
            return []
        pattern = re.escape(picker.template).replace(r"\{\}", r"(\d+)")
        match = re.fullmatch(pattern, str(node.children[0].move))
        return [int(number) for number in match.groups()] if match else []

    def _preview(self, picker: Picker) -> Offer | IllegalMove:
        try:
            return self.offers([self.sight.node.read(picker.template.format(*self._picked))])[0]
        except IllegalMove as error:
            return error

    def do_play(self, request: Request) -> None:
        self.sync()
        if not self._open():
            return
        try:
            move = self.sight.node.read(request.arg)
        except IllegalMove as error:
            self._refuse([error])
        else:
            self._reset()
            self.on_move(move)

    def do_spot(self, request: Request) -> None:
        self.sync()
        spot, before = request.arg, self.selected
        self._reset()
        if before[-1:] == (spot,):
            return
        paths = list(dict.fromkeys([(*before, spot), (*before[:-1], spot), (spot,)]))
        for path in paths:
            onward = [move for move, clicks in self.moves.items() if clicks[: len(path)] == path]
            if len(onward) == 1 and self.moves[onward[0]] == path:
                self.on_move(onward[0])
                return
            if onward:
                self.selected = path
                self.menu = [move for move in onward if self.moves[move] == path]
                return
        # A click on where a move ends, before its piece was picked up.
        if not before and (ending := [m for m, path in self.moves.items() if path[-1:] == (spot,)]):
            self.selected, self.menu = (spot,), ending
        else:
            self._miss(spot, paths)

    def _miss(self, spot: str, paths: list[tuple[str, ...]]) -> None:
        """A click that makes no move gets its reason, or brings a board forward."""
        sight, step = self.sight, self.sight.node.step
        errors = next(filter(None, map(self._reasons, paths)), []) if self._open() else []
        target = sight.game.picture.draw(sight.view(), sight.lens).spots.get(spot)
        if not errors and target and target.focus is not None:
            sight.focus = None if sight.focus == target.focus else target.focus
        elif step and self._open():
            idle = IllegalMove(spot, "That is no part of the decision at hand.", step.rule)
            self._refuse(errors or [idle])
            self.wrong, self.selected = spot, paths[0][:-1]

    def _reasons(self, path: tuple[str, ...]) -> list[IllegalMove]:
        sight, step, view = self.sight, self.sight.node.step, self.sight.view()
        found: dict[str, IllegalMove] = {}
        for move in step.candidates(view) if step else ():
            if sight.game.picture.clicks(view, move)[: len(path)] != path:
                continue
            if step and (refusal := step.refusal(view, move)):
                reason = reason_of(refusal, sight.replay.setup)
                error = IllegalMove(str(move), reason, refusal.rule, refusal.rests_on)
                found.setdefault(reason, error)
        return list(found.values())[:2]

    def _refuse(self, errors: list[IllegalMove]) -> None:
        self.refusals = errors
        self.on_refusal(errors[0])

    def do_list(self, request: Request) -> None:
        self.sync()
        listing = "" if self._listing == request.arg else request.arg
        self._reset()
        self._listing = listing

    def do_pick(self, request: Request) -> None:
        self.sync()
        if picker := self._picker():
            self._picked = [request.number(f"n{index}") for index in range(len(picker.fields))]

    def do_confirm(self, request: Request) -> None:
        self.do_pick(request)
        if picker := self._picker():
            self.do_play(Request(picker.template.format(*self._picked)))

    def do_close(self, request: Request) -> None:
        picked = self._picked
        self._reset()
        self._picked = picked

"""Makes a node's diagram from what a teacher asks for, and says what is wrong with a request."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from difflib import get_close_matches
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any

from gameviz.draw import layouts
from gameviz.draw.diagram import Diagram
from gameviz.draw.marks import PENS, Arrow, Marks
from gameviz.engine.errors import GamevizError
from gameviz.engine.picture import Board, Lens
from gameviz.engine.seats import Viewpoint
from gameviz.engine.state import State
from gameviz.engine.words import listed, plain

if TYPE_CHECKING:
    from gameviz.record.node import Node, Scene

NARROWEST, WIDEST = 50, 4000


def area_titles(node: Node, seat: Viewpoint) -> dict[str, str]:
    """See `Node.areas`."""
    areas = _board(node, node.view(seat), seat).areas
    return {name: plain(area.title, node.replay.players) for name, area in areas.items()}


def diagram(
    node: Node,
    seat: Viewpoint,
    highlight: str | Sequence[str] | Mapping[str, str],
    arrows: Sequence[Sequence[str]],
    areas: str | Sequence[str] | None,
    scene: int | str | None,
    width: int | None,
    caption: str,
) -> Diagram:
    """See `Node.picture`."""
    if width is not None and not (isinstance(width, Real) and NARROWEST <= width <= WIDEST):
        raise GamevizError(f"A picture's width is {NARROWEST} to {WIDEST} pixels, not {width!r}.")
    moment = None if scene is None else _scene(node.scenes(seat), scene, node.number)
    board = _board(node, moment.state if moment else node.view(seat), seat)
    if chosen := [_known(name, board.areas, "area") for name in _each(areas)]:
        drawing = layouts.areas(board, chosen)
        if width and width < drawing.width:  # Rows keep the text larger than shrinking would.
            drawing = layouts.areas(board, chosen, width)
    else:
        drawing = layouts.desktop(board)

    def spot(name: object) -> str:
        if isinstance(name, str) and name not in drawing.spots:
            for area in layouts.areas_of(board, [name])[: bool(chosen)]:
                raise GamevizError(f"“{name}” lies in the area “{area}”. Add that to the areas.")
        return _known(name, drawing.spots, "spot")

    lit, drawn = [spot(name) for name in _each(highlight)], []
    for arrow in _each(arrows):
        if not isinstance(arrow, tuple | list) or len(arrow) not in (2, 3):
            raise GamevizError(
                f"Give arrows as a list of (start, end) pairs. {arrow!r} is not one."
            )
        colour = _known(arrow[2], PENS, "colour") if len(arrow) == 3 else "blue"
        drawn.append(Arrow(spot(arrow[0]), spot(arrow[1]), colour))
    facts = () if lit or drawn else moment.facts if moment else node.facts(seat)
    labels = highlight if isinstance(highlight, Mapping) else {}
    marks = Marks(
        changed=[piece for fact in facts for piece in fact.event.pieces()],
        selected=lit,
        tags={name: str(label) for name, label in labels.items() if label},
        arrows=drawn if drawn or lit or moment else node.drawn_arrows(seat),
        lit=lit and [*lit, *(end for arrow in drawn for end in arrow[:2])],
    )
    caption = str(caption or "")
    title = caption or f"{node.replay.game.title} after move {node.number}"
    return Diagram.of(drawing, node.replay.players, marks, title, width and int(width), caption)


def _board(node: Node, view: State, seat: Viewpoint) -> Board:
    lens = Lens(node.replay.players, node.replay.lens_seat(seat))
    return layouts.board_of(node.replay.game.picture, view, lens)


def _each(given: Any) -> list[Any]:
    """One name may stand for a list of one."""
    if given is None:
        return []
    return [given] if isinstance(given, str) or not hasattr(given, "__iter__") else list(given)


def _folded(name: str) -> str:
    """The letter O passes for a zero."""
    return name.casefold().replace("0", "o")


def _known(name: object, names: Collection[str], kind: str) -> str:
    if isinstance(name, str) and name in names:
        return name
    folded = {_folded(each): each for each in names}
    if near := get_close_matches(_folded(str(name)), folded, 3):
        hint = f"Did you mean {listed((f'“{folded[each]}”' for each in near), 'or')}?"
    elif kind == "spot":
        hint = "node.spots() lists the names."
    else:
        hint = f"Choose {listed((f'“{each}”' for each in names), 'or')}."
    raise GamevizError(f"There is no {kind} “{name}”. {hint}")


def _scene(scenes: list[Scene], wanted: int | str, number: int) -> Scene:
    if not scenes:
        raise GamevizError(f"Move {number} has no scenes. Only a scoring or the like has them.")
    if isinstance(wanted, Integral):
        if not -len(scenes) <= int(wanted) < len(scenes):
            raise GamevizError(
                f"Move {number} has the scenes 0 to {len(scenes) - 1}, not {wanted}."
            )
        return scenes[int(wanted)]
    titled = {scene.title: scene for scene in reversed(scenes)}
    return titled[_known(wanted, titled, "scene")]

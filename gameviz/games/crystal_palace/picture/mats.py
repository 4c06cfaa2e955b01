"""Each player's nation board."""

from __future__ import annotations

from gameviz.draw import seats, svg
from gameviz.draw.canvas import FINGER
from gameviz.draw.names import shortened
from gameviz.draw.palette import INK, LOSS, MUTED, WHITE
from gameviz.engine import Frame, Lens, Sketch, count, flow, numeral, signed
from gameviz.games.crystal_palace.components.effects import Op
from gameviz.games.crystal_palace.components.terms import Phase, Pile
from gameviz.games.crystal_palace.events import spots
from gameviz.games.crystal_palace.picture import cards, glyphs, owned
from gameviz.games.crystal_palace.picture.canvas import Box, Canvas
from gameviz.games.crystal_palace.picture.cards import stand_in
from gameviz.games.crystal_palace.picture.glyphs import Sign
from gameviz.games.crystal_palace.picture.offers import counter_label
from gameviz.games.crystal_palace.picture.style import (
    ART,
    BRASS,
    BROWN,
    RESEARCH_GREEN,
    SAND_EDGE,
)
from gameviz.games.crystal_palace.rules.building import HandOver
from gameviz.games.crystal_palace.rules.scoring import leftovers_count, loan_penalty
from gameviz.games.crystal_palace.state import State
from gameviz.games.crystal_palace.words import phrases

HEADER = 23


def draw(state: State, lens: Lens, seat: int, frame: Frame) -> Sketch:
    """Only the name during setup. The compact form ends with the dice."""
    canvas, large = Canvas(), frame.touch and not frame.compact
    acting = flow.actor(state) == seat
    head = Box(1, 1, frame.width - 2, FINGER if large else HEADER - 1)
    _header(canvas, state, seat, lens, head)
    placing = frame.touch and state.phase == Phase.PLACING and (acting or large)
    rows = [(_holdings, 17), (_dice, FINGER if placing else 22)]
    if not frame.compact:
        rows += [(_research, 22 if large else 15), (_objective, FINGER if large else 16)]
    y = head.bottom
    if state.phase != Phase.SETUP:
        for part, height in rows:
            part(canvas, state, seat, Box(6, y, frame.width - 12, height))
            y += height + 1.5
        if not frame.compact:
            y = owned.draw(canvas, state, seat, Box(6, y, frame.width - 12, 0), frame)
    box = Box(1, 1, frame.width - 2, (frame.height or y + 4) - 2)
    if frame.compact and isinstance(state.next_step, HandOver):
        # A player is to be chosen, so a tap anywhere on the mat must reach them.
        name = canvas.spots.pop(spots.name(seat))
        canvas.spots[spots.name(seat)] = name._replace(height=box.height)
    ground = box.fill("#FBF6E9", 8) + head.fill(WHITE, 8)
    canvas.add(box.fill("none", 8, **seats.mat_edge(acting)))
    return canvas.sketch(box.height + 2, ground)


def _header(canvas: Canvas, state: State, seat: int, lens: Lens, box: Box) -> None:
    starts, y = seat == state.watch, box.cy + 5
    score = numeral(state.score[seat])
    left_of_score = box.right - 29 - svg.text_width(score, 16)
    watch_at = left_of_score - (36 if starts else 10)
    holds = seat == state.pocket_watch
    room = left_of_score - box.x - 28 - 26 * starts - 18 * holds
    canvas.add(
        seats.mark(seat, box.x + 14, box.cy, 6.5),
        svg.label(box.x + 26, y, shortened(lens.names, seat, 14, room), 14, bold=True),
        _start_marker(left_of_score - 14, box.cy) if starts else "",
        ART.use("watch", watch_at, box.cy + 1) if holds else "",
        svg.text(box.right - 27, y + 0.5, score, 16, anchor="end", bold=True),
        svg.text(box.right - 7, y + 0.5, "VP", 12, MUTED, anchor="end"),
    )
    lines = ["The start player."] if starts else []
    if holds and state.watch_pays:
        pay = state.config.parts.pocket_watch.money
        lines.append(f"Holds the pocket watch, which pays £{pay} in each Phase 6.")
    elif holds:
        lines.append("Holds the pocket watch, and has scored its VP.")
    canvas.spot(spots.name(seat), box, f"@{seat}", *lines, radius=9)


def _start_marker(x: float, y: float) -> str:
    pill = svg.rect(x - 12, y - 8, 24, 16, BROWN, 8)
    return pill + svg.text(x, y + 4.2, "1st", 12, WHITE, bold=True)


def _holdings(canvas: Canvas, state: State, seat: int, row: Box) -> None:
    player, rates = state.players[seat], state.config.parts.newspapers
    home = state.config.parts.assistants - state.market.count(seat)
    markers = state.config.parts.poster_markers - len(player.posters)
    purse = Box(row.x - 4, row.y - 1, 41, row.height + 2)
    canvas.add(svg.text(row.x + 2, row.cy + 5, f"£{player.money}", 14, anchor="start", bold=True))
    canvas.spot(spots.holding(seat, Op.MONEY), purse, f"@{seat} has £{player.money}")
    exchange = (
        f"Give {phrases.exchange_rates(state.config)}, at any decision. "
        f"The track ends at {rates.most}."
    )
    items = (
        (Op.ENERGY, player.energy, ""),
        (Op.GEAR, player.gears, ""),
        (Op.NEWSPAPER, player.newspapers, f"{exchange}\n{stand_in(state.config, 'newspapers')}"),
    )
    boxes = Box(row.x + 38, row.y, row.width - 38, row.height).row(5, 44, 0, centred=False)
    for (op, n, more), box in zip(items, boxes, strict=False):
        canvas.add(glyphs.inline([glyphs.sign(op, n)], box.cx, box.cy, box.width))
        heading = f"@{seat} has {phrases.amount(op, n)}"
        canvas.spot(spots.holding(seat, op), box, heading, more.strip())
    for key, each, box, heading in (
        ("home", Sign("hat", str(home), INK), boxes[3], f"{count(home, 'assistant')} at home"),
        (
            "markers",
            Sign("flag", str(markers)),
            boxes[4],
            f"{count(markers, 'poster marker')} left",
        ),
    ):
        canvas.add(glyphs.inline([each], box.cx, box.cy, box.width))
        canvas.spot(f"{key}{seat}", box, f"@{seat} has {heading}")


def _dice(canvas: Canvas, state: State, seat: int, row: Box) -> None:
    """The hand, then dice that wait for the next round, then the reserve."""
    player = state.players[seat]
    unset = player.active if state.phase == Phase.SETTING and not player.hand else 0
    shown = len(player.hand) + unset
    spare = player.waiting + player.reserve
    boxes = row._replace(width=row.width - 15 * spare).row(shown, row.height, centred=False)
    if unset:
        status = "Not set yet."
    elif player.sealed:
        status = "Set in secret, and still under the chest."
    else:
        status = "They stay unplaced this round." if player.idle else ""
    heading = f"@{seat} has {count(player.active, 'active die', 'active dice')}"
    to_place = f"Still to place: {phrases.pips(player.hand)}." if any(player.hand) else ""
    width = boxes[-1].right - row.x if boxes else row.width - 15 * spare
    canvas.spot(spots.dice(seat), row._replace(width=width), heading, status or to_place)
    if not shown:
        out = "All dice are out" if state.phase == Phase.PLACING else ""
        words = out or count(player.active, "active die", "active dice")
        canvas.add(svg.text(row.x + 2, row.cy + 4.3, words, 12, MUTED, anchor="start"))
    for box in boxes[:unset]:
        canvas.add(box.fill(seats.LOOKS[seat].fill, 5, stroke=seats.LOOKS[seat].edge, opacity=0.4))
    for value, box in zip(player.hand, boxes, strict=False):
        canvas.add(glyphs.die(seat, value, box.grown(-3 * (row.height > 30)), faded=player.idle))
        if value and state.phase == Phase.PLACING:
            left = boxes[player.hand.index(value)].x
            same = box._replace(x=left, width=box.right - left)
            canvas.spot(spots.die(seat, value), same, f"@{seat}’s {value}", status)
    if player.sealed:
        canvas.add(glyphs.badge(boxes[-1].right - 2, row.y + 3, "lock", INK))
    store = Box(row.right - 15 * spare, row.cy - 6.5, 15 * spare, 13)
    for index, box in enumerate(store.row(spare, 13)):
        look, waits = seats.LOOKS[seat], index < player.waiting
        fill, dashes = (look.fill, "none") if waits else ("none", "2 2")
        canvas.add(box.fill(fill, 3, stroke=look.edge, stroke_dasharray=dashes))
    if spare:
        waiting = f"{player.waiting} more can be set from the next round." if player.waiting else ""
        if player.waiting and state.round == state.config.rounds:
            waiting = f"{player.waiting} more came too late to be set."
        heading = f"@{seat} has {count(player.reserve, 'die', 'dice')} in reserve"
        canvas.spot(spots.holding(seat, Op.DIE), store, heading, waiting)


def _research(canvas: Canvas, state: State, seat: int, row: Box) -> None:
    config, player, free = state.config, state.players[seat], state.free_spaces(seat)
    tiles = len(player.research) + len(player.loans)
    covered = tiles + player.covered
    boxes = row.row(covered + free, 26, 1.5, centred=False)
    for card, box in zip(player.research, boxes, strict=False):
        name = "undo" if config.parts.research[card].recurring else "bulb"
        tile = box.centred().fill(RESEARCH_GREEN, 3) + glyphs.picto(name, 0, 0, 12, WHITE)
        canvas.piece(cards.key(card), tile, box.cx, box.cy)
        canvas.spot(card, box, cards.tip(config, Pile.RESEARCH, card), radius=3)
    loan_boxes = boxes[len(player.research) : tiles]
    for number, (loan, box) in enumerate(zip(player.loans, loan_boxes, strict=True), 1):
        canvas.add(box.fill("#8B7D74" if loan.repaid else LOSS, 3))
        labels = signed(-loan_penalty(state, loan)), "£"
        label = next((text for text in labels if svg.text_width(text, 12) < box.width - 2), "")
        canvas.add(svg.text(box.cx, box.cy + 4.3, label, 12, WHITE, bold=True))
        terms = config.parts.loans
        repay = f"Repaying £{terms.repay_cost} lowers that to {terms.repaid_penalty} VP."
        canvas.spot(
            spots.loan(seat, number),
            box,
            "Loan, repaid" if loan.repaid else "Loan",
            f"Costs {loan_penalty(state, loan)} VP at the end.",
            "" if loan.repaid else repay,
            radius=3,
        )
    if paid := boxes[tiles:covered]:
        for box in paid:
            canvas.add(box.fill(BRASS, 3), svg.text(box.cx, box.cy + 4.3, "£", 12, bold=True))
        span = row._replace(x=paid[0].x, width=paid[-1].right - paid[0].x)
        heading = f"{count(len(paid), 'space')} covered by leftover money"
        canvas.spot(spots.covered(seat), span, heading, "A covered space costs no VP.", radius=3)
    if free:
        canvas.add(svg.group(*(box.fill(WHITE, 3) for box in boxes[covered:]), stroke=SAND_EDGE))
        empty = row._replace(x=boxes[covered].x, width=boxes[-1].right - boxes[covered].x)
        penalty = f"Each costs {config.parts.free_space_penalty} VP at the end."
        if leftovers_count(state) and state.phase != Phase.SCORING:
            penalty += f" Before that, each £{config.parts.cover_price} left over covers one."
        canvas.spot(
            spots.spaces(seat), empty, count(free, "empty research space"), penalty, radius=3
        )


def _objective(canvas: Canvas, state: State, seat: int, row: Box) -> None:
    player = state.players[seat]
    nation = state.config.parts.nations[player.nation]
    has, room = state.count(seat, nation.counter), row.width - 58
    name = svg.clipped(nation.name, 12, room)
    if player.objective < len(nation.thresholds):
        progress = f"{name} · {has}/{nation.thresholds[player.objective]}"
        longest = f"{progress} {counter_label(nation.counter)}"
        name = next((t for t in (longest, progress) if svg.text_width(t, 12) <= room), name)
    canvas.add(svg.text(row.x + 2, row.cy + 4.3, name, 12, BROWN, anchor="start"))
    for step, vp in enumerate(nation.vp, 1):
        x, reached = row.right - 8 - (len(nation.vp) - step) * 18, step == player.objective
        canvas.add(
            svg.circle(x, row.cy, 7.8, BROWN if reached else WHITE, stroke=SAND_EDGE),
            svg.text(x, row.cy + 4.3, vp, 12, WHITE if reached else BROWN, bold=reached),
        )
    canvas.spot(
        spots.objective(seat),
        row,
        f"Objective of {nation.name}",
        f"{phrases.objective_words(nation)}. Each step takes an assistant action.",
        f"@{seat} has {phrases.counted(nation.counter, has)}, and is on step {player.objective}.",
        stand_in(state.config, f"nations.{player.nation}"),
    )

"""Stills of comparisons, rankings, advice and reviews, in the game's own words."""

from __future__ import annotations

from markupsafe import Markup

from gameviz.analysis.review.findings import Review
from gameviz.analysis.review.grades import TurnGrade
from gameviz.analysis.whatif.advice import Advice
from gameviz.analysis.whatif.comparison import Comparison
from gameviz.analysis.whatif.ranking import Ranking
from gameviz.draw.diagram import Diagram
from gameviz.draw.marks import Marks
from gameviz.engine.words import plain, signed
from gameviz.ui.chart import Chart, Curve
from gameviz.ui.markup import points
from gameviz.ui.stills.parts import beside, bold, chart_image, paragraphs, picture, still, table
from gameviz.ui.stills.positions import small

OPTIONS_LISTED = 8
SIDE_WIDTH = 440


@still.register
def _(comparison: Comparison) -> Markup:
    seat, fork, names = comparison.seat, comparison.fork, comparison.first.replay.players
    marks = Marks(changed=comparison.differences, tags=dict.fromkeys(comparison.differences, ""))
    sides = []
    for title, end, result in zip(
        ("First line", "Second line"),
        (comparison.first, comparison.second),
        comparison.results,
        strict=True,
    ):
        parting = end.path()[fork + 1 : fork + 2]
        board = Diagram.of(end.drawing(seat), end.replay.players, marks, title, SIDE_WIDTH)
        sides.append(
            paragraphs(
                bold(f"{title}, after move {end.number}"),
                *(
                    f"Move {n.number}: {plain(n.headline(seat), end.replay.players)}."
                    for n in parting
                ),
                picture(board),
                result,
            )
        )
    rows: dict[str, list[str]] = {}
    for row in *comparison.scores, *comparison.holdings:
        if row.difference != 0:
            cells = rows.setdefault(row.label, [""] * len(names))
            cells[row.seat] = f"{points(row.first)} → {points(row.second)}"
    head = "First line → second line", *names
    differences = table(head, ([label, *cells] for label, cells in rows.items()))
    differences = differences if rows else paragraphs("No number differs.")
    return beside(*sides) + paragraphs(" ".join(comparison.why)) + differences


@still.register
def _(ranking: Ranking) -> Markup:
    rows = (
        (
            *(ranking.label(option), Markup("<code>{}</code>").format(option.move)),
            *(option.score.as_points(), option.lead.as_points(True), option.win.as_chance()),
        )
        for option in ranking.options[:OPTIONS_LISTED]
    )
    head = "Option", "Move", "Final score", "Lead", "Chance to win"
    return (
        paragraphs(bold(ranking.node.prompt(ranking.knower)))
        + table(head, rows, words=2)
        + paragraphs(ranking.verdict, small(ranking.method))
    )


@still.register
def _(advice: Advice) -> Markup:
    rows = ((advice.label(o), f"{o.win:.0%}") for o in advice.options[:OPTIONS_LISTED])
    return (
        paragraphs(bold(advice.node.prompt(advice.knower)))
        + table(["Option", "Chance to win"], rows)
        + paragraphs(str(advice.why() or ""), advice.notice and small(advice.notice))
    )


@still.register
def _(review: Review) -> Markup:
    names = review.end.replay.players
    turns = table(
        ["Turns", *(grade.label for grade in TurnGrade), "Luck"],
        ((names[p.seat], *p.turns.values(), p.luck_words) for p in review.players),
    )
    mistakes = (
        (
            mistake.node.number,
            plain(mistake.node.headline(mistake.seat), names),
            mistake.better_words,
            f"{mistake.grade.label}. {mistake.verdict} {mistake.explanation}",
        )
        for mistake in review.mistakes
    )
    luck = (
        (
            stroke.node.number,
            plain(stroke.headline(review.seat), names),
            names[stroke.seat],
            f"{signed(round(100 * stroke.win.mean))}%",
        )
        for stroke in review.luck
    )
    parts = [_chances(review), turns, paragraphs(bold("Decisions that cost most"))]
    if review.mistakes:
        parts.append(table(["Move", "Played", "Better", "Why"], mistakes, words=4))
    else:
        parts.append(paragraphs("None found: no loss stood out from the noise."))
    if review.luck:
        parts.append(paragraphs(bold("Swings of luck")))
        parts.append(table(["Move", "What came", "For", "Chance to win"], luck, words=3))
    return Markup().join([*parts, paragraphs(small(review.method))])


def _chances(review: Review) -> Markup:
    if len(review.chances) < 2:
        return Markup()
    names = review.end.replay.players
    curves = [
        Curve(seat, [(node.number, wins[seat].mean) for node, wins in review.chances], seat > 1)
        for seat in range(len(names))
    ]
    chart = Chart((0, review.end.number), (0, 1), curves, shares=True)
    return chart_image(chart, names, "Each player’s chance to win, move by move")

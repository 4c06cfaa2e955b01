import struct
from xml.etree import ElementTree

import pytest

import gameviz as gv
from gameviz.analysis.estimates import Estimate
from gameviz.analysis.review.findings import Chances, Mistake, Review
from gameviz.record.formats.files import loads
from tests.record.samples import LINES, jsonl

pytestmark = pytest.mark.usefixtures("doubloons")


def texts(report):
    root = ElementTree.fromstring(report.svg)
    return [each.text or "" for each in root.iter("{http://www.w3.org/2000/svg}text")]


def test_it_tells_the_result_the_date_and_the_turning_points():
    said = texts(gv.report(loads(jsonl(*LINES, title="Friday", date="2025-03-14"))))
    assert {"Friday", "Friday 14 March 2025", "Winner", "2nd"} <= set(said)
    assert any(text.startswith("Ben wins ahead of Zoë, 6 to 5.") for text in said)
    assert said[said.index("Total") + 1 :][:2] == ["6", "5"]
    assert "Move 6: Ben" in said  # It takes the prize of 6.


@pytest.mark.parametrize("game", gv.games())
def test_any_game_has_one_at_any_stage(game):
    replay = gv.example(game)
    for node in replay.root, replay[40]:
        assert f"stands after move {node.number} (" in " ".join(texts(gv.report(node)))
    said = texts(gv.report(replay))
    totals = said[said.index("Total", said.index("Best in each row shaded")) + 1 :]
    totals = totals[: len(replay.players)]
    assert sorted(map(int, totals)) == sorted(replay.end.score)
    assert "PLAYED BY BOTS" in said[0] and len([t for t in said if t.startswith("Move ")]) == 3


def test_a_seats_report_holds_no_secret():
    def report(secret, seat):
        sealed = LINES[4] | {"move": f"pledge {secret}"}
        lines = *LINES[:2], LINES[2] | {"note": f"Next: {secret}"}, LINES[3], sealed
        return gv.report(loads(jsonl(*lines, title=f"Zoë bids {secret}")), seat).svg

    assert report(0, 1) == report(3, 1) and report(0, None) != report(3, None)


def test_a_reviews_mistakes_are_the_turning_points():
    replay, sure = loads(jsonl(*LINES)), Estimate(0.5, 0.5, 0.5)
    mistake = Mistake(replay[5], 0, replay[4].read("pledge 4"), sure, sure, [], 10, chance=0.7)
    chances = [Chances(node, [sure, sure]) for node in replay[1::4]]
    review = Review(replay.end, None, "steady", 10, 6, chances=chances, mistakes=[mistake])
    said = texts(gv.report(replay, review=review))
    assert {"Move 5: Zoë", "Blunder ??", "Zoë’s chance: 70% to 20%"} <= set(said)
    assert mistake.explanation.sentences[0].text in " ".join(said)
    with pytest.raises(gv.GamevizError, match="another game, line or seat"):
        gv.report(replay, 1, review=review)


def test_it_saves_as_a_page_or_a_picture_and_names_stay_text(tmp_path):
    report = gv.report(gv.new("doubloons", ["<b>&", "Ben"], title="</title><script>\x01"))
    assert "<b>&" in texts(report)
    assert "<script" not in report.save(tmp_path / "a.html").read_text("utf-8")
    width, height = struct.unpack(">II", report.save(tmp_path / "a.PNG").read_bytes()[16:24])
    assert height / width == pytest.approx(297 / 210, abs=0.01)
    with pytest.raises(gv.GamevizError, match="must end in"):
        report.save(tmp_path / "a.pdf")

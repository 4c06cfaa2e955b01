"""The What-if, Options and Review tabs, driven without a browser."""

import re
import time
from html import unescape

import pytest

import gameviz as gv
from gameviz.live.match import Match
from gameviz.live.node_ids import node_id
from gameviz.live.seating import Seating
from gameviz.live.window import Window
from gameviz.record.formats.files import dumps
from gameviz.ui.pages.replay import viewer_page
from gameviz.ui.tab import Tab
from tests.analysis.helpers import auctions, last_auction, moves_of
from tests.analysis.test_continuation import GAME

pytestmark = pytest.mark.usefixtures("doubloons")


class Screen:
    def __init__(self, node, side, seat=None, playing=False):
        self.tab, self.cursor = Tab(), gv.Cursor(node, seat=seat)
        match = Match(node.replay)
        window = Window(self.cursor, match, Seating.of_people(node.replay) if playing else None)
        self.tab.page = viewer_page(self.tab, window, match, side=side)
        self.regions = {}
        self.do("hello")

    def do(self, action, arg="", **fields):
        self.frame = self.tab.handle({"do": action, "arg": str(arg), "fields": fields})
        self.regions |= self.frame["regions"]
        assert "error" not in self.regions.get("notice", ""), self.regions["notice"]
        return self

    def wait(self):
        """Tick as the browser would, until the page stops asking."""
        while self.frame["wake"] is not None:
            time.sleep(min(0.05, self.frame["wake"]))
            self.do("tick")
        return self

    def text(self, region="panel"):
        bare = re.sub(r"</?b>", "", self.regions[region])
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", bare)).split())


def won_by_pledging_one():
    return last_auction(coins=[0, 3], score=[5, 0], prize=5, sealed=[0])


def test_carrying_on_says_why_it_stops_and_bots_finish():
    replay = auctions(*GAME)
    screen = Screen(replay[1], "whatif").do("entry.play", "pledge 4").do("whatif.carry")
    assert "no longer fits. You cannot pledge more" in screen.text("tools")
    assert "no longer fits. You cannot" in Screen(screen.cursor.node, "whatif").text("tools")
    screen.do("whatif.carry", "bots")
    assert screen.cursor.node.winners and moves_of(replay.end) == list(GAME)
    assert re.search(r"Moves: \d as recorded, 1 yours and \d by a bot", screen.text())
    assert "Luck: 2 as recorded" in screen.text()


def test_the_moves_can_be_kept_and_the_luck_set_by_hand():
    replay = auctions(*GAME)
    screen = Screen(replay[1], "whatif").do("whatif.luck", "manual").do("whatif.carry")
    screen.do("entry.play", "roll 1").do("whatif.carry")
    assert moves_of(screen.cursor.node)[3:6] == ["roll 1", *GAME[4:6]]
    assert "1 set by hand" in screen.text()


def test_any_two_lines_can_be_compared_and_names_stay_text():
    replay = auctions(*GAME, players=["<i>Ann", "Ben"])
    tie, shy = replay[2].add("pledge 1"), replay[2].add("pledge 0")
    shy.name = "<script>shy"
    screen = Screen(tie, "whatif")
    screen.do("whatif.other", other=node_id(shy)).do("whatif.seat", 0)
    assert "Other line" in screen.text() and "Prizes 3 0 −3" in screen.text()
    screen.do("whatif.boards")
    assert screen.regions["both-boards"].count('role="img"') == 2
    assert not re.search("<script|<i>Ann", "".join(screen.regions.values()))


def test_options_say_why_and_an_option_opens_as_a_branch():
    replay = won_by_pledging_one()
    replay.end.play("pledge 0")
    screen = Screen(replay.root, "options").wait()
    assert "Why A? Compared with “Pledge 0 coins”:" in screen.text()
    assert "Doubloons has no trained evaluator" in screen.text()
    screen.do("options.more").wait()
    assert "A comes out best. Estimated from 200 playouts by the steady bot" in screen.text()
    screen.do("options.try", "pledge 1")
    assert screen.cursor.node.winners == (1,) and replay.end.winners == (0,)
    assert (
        "A Pledge 1 coin This what-if" in screen.text() and "Prizes 0.0 5.0 +5.0" in screen.text()
    )
    assert "400 playouts" in screen.do("options.more").wait().text()


def test_another_seats_secret_options_are_not_ranked():
    screen = Screen(auctions(*GAME)[1], "options", seat=1).wait()
    assert "rest on secrets" in screen.text() and "Pledge" not in screen.text()


def test_a_review_can_be_cancelled():
    screen = Screen(auctions(*GAME).root, "review").do("review.start", "deep")
    assert "<progress" in screen.regions["panel"]
    assert "Stopped before the review was complete" in screen.do("review.cancel").wait().text()


def test_a_mistake_becomes_an_exercise_that_leaves_the_game_alone():
    replay = won_by_pledging_one()
    replay.end.play("pledge 0")
    screen = Screen(replay.end, "review").do("review.start", "quick").wait()
    before = dumps(replay)
    assert "fell from about 100% to 0%" in screen.text() and "Pledge 1" not in screen.text()
    screen.do("review.again", 1)
    answers = {0: "the move from the game", 3: "a stronger move still", 1: "Yes"}
    for coins, verdict in answers.items():
        assert verdict in screen.do("entry.play", f"pledge {coins}").wait().text()
    assert dumps(replay) == before
    finding = screen.do("review.show", 1).text()
    assert "Played Pledge 0 coins move 1 Better Pledge 1 coin" in finding
    assert str(screen.do("review.better", 1).cursor.node.move) == "pledge 1"


def test_a_comparison_opens_with_who_won_each_line():
    replay = won_by_pledging_one()
    replay.end.play("pledge 0")
    better = replay.root.play("pledge 1")
    text = Screen(better, "whatif").text()
    assert re.search(r"As played Ann wins by .* What-if Ben wins.* Ben has 5 VP for “Prizes”", text)
    assert re.search(r"Move 1: Ben pledges 1 coin. Ben wins", Screen(replay.end, "whatif").text())


def test_play_has_a_hint_and_nothing_that_could_tell_a_secret():
    replay = won_by_pledging_one()
    replay.bots = ["steady", None]
    screen = Screen(replay.end, "", playing=True)
    assert "What-if" not in screen.text("main") and "Review" not in screen.text("main")
    screen.do("whatif.carry", "bots").do("whatif.boards").do("review.start")
    assert len(replay) == 0 and not screen.tab.dialog
    hint = screen.do("hint.ask").wait().text("tools")
    assert "what you know: Pledge 1 coin" in hint and "Compared with “Pledge" in hint


@pytest.mark.parametrize("side", ["whatif", "options", "review"])
def test_every_tab_shows_at_every_move_as_every_seat(side):
    replay = auctions(*GAME)
    gv.carry_on(replay[1].play("pledge 4"), bots="steady")
    for seat in None, 0, gv.SPECTATOR:
        screen = Screen(replay.root, side, seat)
        for node in replay.nodes():
            assert screen.do("step.to", node_id(node)).text()

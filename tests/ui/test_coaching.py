"""The chances to win, saved reviews, the tutor and the practice of one's own mistakes."""

import re
import time
from dataclasses import replace

import pytest

import gameviz as gv
from gameviz.analysis.estimates import Estimate
from gameviz.analysis.evaluator import shipped
from gameviz.analysis.review.findings import Stroke
from gameviz.analysis.review.saving import save_review, saved_review
from gameviz.analysis.whatif.advice import AdvisedMove, Adviser
from gameviz.engine.words import plain
from gameviz.live.workspace import Workspace
from gameviz.ui.pages.analysis.reasons import reason_html
from gameviz.ui.site import Site
from tests.analysis.helpers import HERE, bot_game, last_auction
from tests.live.test_many_tabs import quiet_site
from tests.ui.driving import Session

pytestmark = pytest.mark.usefixtures("doubloons")


def waited(session):
    """Tick as the browser would, until the page stops asking."""
    while session.frame["wake"] is not None:
        time.sleep(min(0.05, session.frame["wake"]))
        session.do("tick")
    return session


def percents(html):
    return [int(number) for number in re.findall(r"<b>(\d+)%</b>", html)]


def blundered():
    """Ben would have won by pledging 1 coin, but pledged none."""
    replay = last_auction(coins=[0, 3], score=[5, 0], prize=5, sealed=[0])
    replay.end.play("pledge 0")
    return replay


def reviewed(replay, seat=None):
    save_review(gv.review(replay, seat, effort=0.1, executor=HERE, progress=False))
    return replay


def test_the_bar_follows_steps_frames_sent_ahead_and_branches(tmp_path):
    session = Session(tmp_path, "replay=example:quebec&move=183")
    ahead = session.do("ahead").stops
    session.do("step.move", 1)
    assert ahead[session.attributes["at"]]["win-bar"] == session.regions["win-bar"]
    recorded = percents(session.regions["win-bar"])
    session.do("step.move", -1).do("entry.play", "send culture")
    wins = [round(100 * win) for win in gv.evaluate(session.node).win]
    assert percents(session.regions["win-bar"]) == wins != recorded
    assert percents(session.do("branch.leave").do("step.end").regions["win-bar"]) == [100, 0, 0, 0]


def test_the_bar_stays_off_after_a_reload(tmp_path):
    session = Session(tmp_path, "replay=example:quebec").do("chances.toggle", "off")
    again = Session(None, session.address, session.tab.site)
    assert not session.regions["win-bar"] and not again.regions["win-bar"]
    assert again.do("chances.toggle", again.arg("chances.toggle")).regions["win-bar"]


def test_without_a_server_no_evaluator_is_loaded_until_it_is_asked_for(tmp_path, monkeypatch):
    loads, load = [], shipped._loaded
    monkeypatch.setattr(shipped, "_loaded", lambda game: loads.append(game) or load(game))
    site = Site(Workspace(tmp_path), has_server=False)
    session = Session(None, "page=new&game=quebec", site)
    assert re.search("Beginner bot Casual bot Skilled bot Expert bot", session.text("main"))
    session.do("start")
    assert not loads and not session.regions["win-bar"]
    assert len(percents(session.do("chances.toggle", "on").regions["win-bar"])) == 4


def test_without_an_evaluator_the_bar_is_played_out_and_says_so(tmp_path):
    session = Session.of(tmp_path, blundered(), "&move=0")
    assert not session.regions["win-bar"]
    bar = waited(session.do("chances.toggle", "on")).regions["win-bar"]
    assert sum(percents(bar)) in (99, 100, 101) and "no trained evaluator" in bar


def test_options_are_ranked_and_explained_before_any_worker_has_run(tmp_path):
    address = "replay=example:quebec&move=183&side=options"
    panel = Session(None, address, quiet_site(tmp_path)).regions["panel"]
    before_statistics = panel.partition("<details")[0]
    assert len(percents(panel)) >= 5 and "±" not in before_statistics
    assert "Compared with" in before_statistics and 'data-do="rule"' in before_statistics


def test_the_best_move_is_set_against_one_that_it_visibly_beats():
    advice = Adviser(gv.example("quebec")[183]).advice
    best, economy = advice.option("send culture"), advice.option("send economy")
    twin = AdvisedMove(best.turn, best.win, best.lead)
    html = reason_html(replace(advice, options=[best, twin, economy]))
    assert "Compared with “Send a worker to economy”" in html and "cascade" in html


def test_a_lucky_deal_is_told_by_the_hand_of_the_player_it_favoured():
    replay, nothing = gv.example("krakow"), Estimate(0, 0, 0)
    for seat, name in enumerate(replay.players):
        stroke = Stroke(replay.root, replay.first_decision, seat, nothing, nothing, 1)
        assert plain(stroke.headline(seat), replay.players).startswith(f"{name} is dealt")


@pytest.mark.parametrize("game", ["quebec", "alba_longa", "krakow", "crystal_palace"])
def test_the_home_page_leads_to_an_annotated_game_by_expert_bots(tmp_path, game):
    replay = gv.example(f"{game}-expert")
    assert replay.bots == ["expert"] * 4 and "bots" in replay.title and replay.end.winners
    assert sum(bool(node.note) for node in replay) >= 5 and saved_review(replay)
    assert re.search(f'{game}-expert"[^>]*>Expert bots', Session(tmp_path, "").regions["main"])


def test_a_table_without_hints_has_no_help(tmp_path):
    session = Session(tmp_path, "page=new&game=quebec").do("start", who1="", who2="", who3="")
    assert (
        session.regions["win-bar"]
        and session.arg("tutor.toggle")
        and "Hint" in session.text("tools")
    )
    session.tab.page.window.seating.hints = False
    session.do("chances.toggle", "on").do("tutor.toggle", "on").do("hint.ask").do("side", "options")
    assert not session.regions["win-bar"] and not session.regions["panel"]
    assert not session.text("tools") and "Options" not in session.text("main")


def test_a_review_outlives_a_reload_and_stays_while_it_is_made_again(tmp_path):
    session = waited(Session.of(tmp_path, blundered(), "&side=review").do("review.start", "quick"))
    again = Session(tmp_path, session.address)
    assert again.regions["panel"] == session.regions["panel"]
    assert "Ben – – – 1 Even" in again.text("panel")
    assert 'class="pin grade blunder"' in again.regions["chances-chart"]
    for action in "review.start", "review.cancel":
        assert "Ben – – – 1 Even" in again.do(action, "deep").text("panel")
    assert 'aria-label="Blunder"' in again.do("side").do("step.end").regions["moves"]


def test_a_reviews_finding_is_sent_ahead_as_the_step_shows_it(tmp_path):
    session = Session.of(tmp_path, reviewed(blundered(), None), "&move=0&side=review").do("ahead")
    forecast = list(session.stops.values())[-1]
    assert forecast["panel"] != session.regions["panel"]
    assert session.do("step.move", 1).regions == forecast
    assert not session.do("side", "options").do("ahead").frame.get("ahead")


@pytest.mark.parametrize(("made_as", "hidden_from"), [(None, "1"), (1, "0"), (1, "spectator")])
def test_a_seat_is_never_shown_a_review_made_with_other_sight(tmp_path, made_as, hidden_from):
    more = f"&move=1&side=review&seat={made_as or ''}"
    session = Session.of(tmp_path, reviewed(blundered(), made_as), more)
    assert "fell from" in session.text("panel")
    assert "fell from" not in session.do("seat", hidden_from).text("panel")
    assert "chances-chart" not in session.regions
    assert "Blunder" not in "".join(session.do("side").regions.values())


def test_a_finding_draws_both_moves_on_the_board(tmp_path):
    replay = gv.simulate("quebec", position=bot_game("quebec")[-12].position(), seed=1)
    review = gv.review(reviewed(blundered()), effort=0.1, executor=HERE, progress=False)
    before = next(
        n for n in replay if {"send culture", "send economy"} <= set(map(str, n.legal_moves()))
    )
    node = before.add("send economy")
    replay.promote(node)
    found = replace(
        review.mistakes[0], node=node, seat=node.seat, better=before.read("send culture")
    )
    found = replace(found, reasons=[], follow_up=())
    save_review(
        replace(review, end=replay.end, chances=[], turns=[], luck_totals=[0] * 3, mistakes=[found])
    )
    session = Session.of(tmp_path, replay, f"&move={before.number}&side=review")
    assert session.text("marks") == "Better ! Played ??"
    assert "Better !" not in session.do("review.again", node.number).text("marks")


def tutored(tmp_path):
    """With 5 coins, Ann wins the second auction and the game, unless she pledges nothing."""
    position = {
        "round": 2,
        "prize": 6,
        "coins": [5, 0],
        "sealed": [],
        "score": [0, 9],
        "to_move": 0,
    }
    replay = gv.new("doubloons", position=position, seed=1)
    replay.bots = [None, "steady"]
    return Session.of(tmp_path, replay, "&play=1").do("tutor.toggle", "on")


def test_the_tutor_stops_the_bots_after_a_blunder_and_takes_it_back(tmp_path, monkeypatch):
    monkeypatch.setenv("GAMEVIZ_BOT_PAUSE", "0")
    session = waited(tutored(tmp_path).do("entry.play", "pledge 0"))
    assert "The tutor thinks that was a blunder" in session.text("tools")
    session.do("play.take_back", session.arg("play.take_back"))
    assert len(session.node.replay) == 0 and "blunder" not in session.text("tools")
    assert "blunder" not in waited(session.do("entry.play", "pledge 1")).text("tools")
    assert session.node.actor == 0 and len(session.node.replay) > 1


def test_ones_own_mistakes_become_exercises_with_the_kinds_that_recur(tmp_path):
    assert "nothing to practise yet" in Session(tmp_path, "page=mistakes").text("main")
    by_a_bot = blundered()
    by_a_bot.bots = [None, "steady"]
    for replay in blundered(), blundered(), by_a_bot:
        Workspace(tmp_path).keep(reviewed(replay))
    session = Session(tmp_path, "page=mistakes")
    assert "Doubloons: Planning ahead 2 times 2 exercises" in session.text("main")
    start = re.search(r'href="([^"]*at=[^"]*)"', session.regions["main"])[1].replace("&amp;", "&")
    assert "Pledge 1 coin." not in session.do("go", start).text("sheet")
    assert "the move from the game" in waited(session.do("entry.play", "pledge 0")).text("sheet")
    assert "Yes" in waited(session.do("entry.play", "pledge 1")).text("sheet")
    again = Session(tmp_path, session.do("next").address)
    assert re.search("2 of 2 .* Pledge 1 coin[.]", again.do("show").text("sheet"))


@pytest.mark.parametrize("bot", [None, "steady"])
def test_a_review_leads_to_practice_only_if_a_person_erred(tmp_path, bot):
    replay = blundered()
    replay.bots = [None, bot]
    panel = Session.of(tmp_path, reviewed(replay), "&side=review").text("panel")
    assert ("Practise my mistakes" in panel) == (bot is None)


def test_the_coachs_settings_outlast_a_restart_and_a_damaged_file(tmp_path):
    address = "replay=example:quebec&move=30"
    Session(tmp_path, address).do("chances.toggle", "off")
    assert not Session(tmp_path, address).text("win-bar")
    (tmp_path / "settings" / "coach.json").write_bytes(b"\xff{")
    assert "To win" in Session(tmp_path, address).text("win-bar")

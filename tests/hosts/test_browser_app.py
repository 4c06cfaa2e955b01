"""The static site's Python, driven without a browser."""

import html
import re
import subprocess
import sys
import zlib
from base64 import urlsafe_b64encode
from urllib.parse import urlsplit

import pytest

import gameviz as gv
from gameviz.analysis.pool import InProcess
from gameviz.analysis.review.reviewer import Reviewer
from gameviz.analysis.whatif.advice import Adviser
from gameviz.analysis.whatif.ranking import Race
from gameviz.hosts.browser.app import EXTRAS, site_in_browser
from gameviz.hosts.browser.preparing import add_files
from gameviz.hosts.browser.runner import BrowserRunner, perform
from gameviz.hosts.browser.store import BrowserStore
from gameviz.live.extras import Extras
from gameviz.record.components.files import keep_components, kept_path
from gameviz.record.formats.files import dumps
from gameviz.record.limits import MOST_BYTES
from gameviz.ui.share_links import pack, unpack
from tests.ui.driving import Session


class Bridge:
    """Does a worker's task only when no timer is left to ring, so every job has to pause."""

    def __init__(self):
        self.timers, self.tasks = [], {}
        self.runner = BrowserRunner(self, 1)

    def set_timer(self, number, seconds):
        self.timers.append(number)

    def run(self, worker, task):
        self.tasks[worker] = task

    def kill(self, worker):
        self.tasks.pop(worker, None)

    def finish(self, job):
        while job.running:
            for _ in range(2):
                if self.timers:
                    self.runner.ring(self.timers.pop(0))
            for worker in list(self.tasks)[:1]:
                self.runner.finish(worker, perform(self.tasks.pop(worker)))
        assert not job.error
        return job.result


def visit(address="", site=None, extras=None):
    if site is None:
        extras = extras or Extras()
        site = site_in_browser(extras, BrowserStore(extras.component_files()))
        site.runner, site.address = Bridge().runner, "https://club.example/app/"
    return Session(None, address, site)


def link_in(session):
    return html.unescape(re.search(r'value="([^"]*)"', session.regions["dialog"])[1])


def follow(link, site=None):
    return visit(f"page=link&{urlsplit(link).fragment}", site)


def games_of(session):
    return session.tab.visitor.workspace.entries()


# The runner


@pytest.mark.parametrize("kind", ["ranking", "advice", "review"])
def test_an_analysis_that_may_not_block_gives_the_same_result(kind, doubloons):
    replay = gv.simulate(doubloons, "random", seed=3)
    node = next(node for node in replay if isinstance(node.actor, int))
    if kind == "advice":
        node = gv.example("quebec")[-8]
    steps, read = {
        "ranking": (lambda pool: Race(node).run(16, pool), lambda r: [o.win for o in r.options]),
        "advice": (lambda pool: Adviser(node).run(pool), lambda r: r.options),
        "review": (
            lambda pool: Reviewer(replay, effort=0.1, executor=pool).run(),
            lambda r: r.chances,
        ),
    }[kind]
    bridge = Bridge()
    queue = bridge.runner.queue("me")
    *_, expected = steps(InProcess())
    assert read(bridge.finish(queue.follow(steps(queue)))) == read(expected.result) != []


def test_a_task_is_tried_again_when_its_worker_dies_and_an_error_comes_back():
    bridge = Bridge()
    future = bridge.runner.queue("me").submit(int, "seven")
    bridge.runner.finish(*bridge.tasks)
    assert not future.done()
    worker, task = bridge.tasks.popitem()
    bridge.runner.finish(worker, perform(task))
    assert isinstance(future.exception(0), ValueError)


# The store


def test_changes_are_offered_until_they_are_saved():
    store = BrowserStore()
    store.write("lessons/a.toml", b"one")
    store.rename("lessons/a.toml", "lessons/b.toml")
    expected = {"lessons/a.toml": None, "lessons/b.toml": b"one"}
    for _ in range(2):
        assert {change.name: change.data for change in store.unsaved()} == expected
    store.write("lessons/b.toml", b"written while saving")
    store.saved()
    assert [change[:2] for change in store.unsaved()] == [
        ("lessons/b.toml", b"written while saving")
    ]
    assert list(store.stamps("lessons")) == ["b.toml"] and not store.stamps()


def test_unsaved_work_becomes_a_copy_when_another_tab_has_changed_its_file():
    store = BrowserStore()
    store.take("game.jsonl", b"old", 1)
    store.write("game.jsonl", b"ours")
    store.take("game.jsonl", b"theirs", 2)
    assert store.read("game.jsonl") == b"theirs"
    [(name, data, _)] = store.unsaved()
    assert data == b"ours" and name.endswith(".jsonl") and name != "game.jsonl"


# Share links


def test_a_game_opens_from_its_link_in_another_browser_and_is_kept_once():
    link = link_in(visit("replay=example:quebec&move=40").do("export.link", "game"))
    assert link.startswith("https://club.example/app/#")
    friend = follow(link)
    assert dumps(friend.node.replay) == dumps(gv.example("quebec"))
    assert len(games_of(follow(link, friend.tab.site))) == 1


def test_a_position_opens_at_its_move_and_holds_no_later_one():
    sender = visit("replay=example:quebec&move=40").do("export.link", "position")
    node = follow(link_in(sender)).node
    assert node.position() == sender.node.position() and not node.children


@pytest.mark.parametrize("what", ["game", "position"])
def test_a_seats_link_holds_no_other_hand(what):
    sender = visit("replay=example:krakow&move=30&seat=1").do("export.link", what)
    hands = follow(link_in(sender)).node.replay.end.state.hands
    assert hands[1] == sender.node.state.hands[1]
    assert all(hands[seat] and set(hands[seat]) == {None} for seat in (0, 2, 3))


def test_a_lesson_opens_from_its_link():
    teacher = visit("page=learn").do("copy", "quebec:1")
    friend = follow(link_in(teacher.do("share")))
    assert friend.tab.page.lesson.text == teacher.tab.page.owner.lesson.text


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        (f"game={pack(b'a game' * 50)[:-6]}", "cut short"),
        ("game=é!", "cut short"),
        ("other=1", "cut short"),
        (f"game={pack(b'no game')}", "The game in this link"),
        (f"lesson={pack(b'no lesson')}", "The lesson in this link"),
    ],
)
def test_a_faulty_link_says_why_and_keeps_nothing(fragment, cause):
    session = follow(f"#{fragment}")
    assert cause in session.text("notice")
    assert not session.tab.visitor.workspace.store.unsaved()


@pytest.mark.parametrize("address", ["replay=saved:link-70e7", "page=lesson&lesson=own:link-70e7"])
def test_an_address_copied_from_another_browser_points_to_share(address):
    notice = visit(address).text("notice")
    assert "use Share" in notice and "70e7" not in notice


def test_a_link_has_the_limit_of_an_upload():
    assert len(unpack(pack(bytes(MOST_BYTES)))) == MOST_BYTES
    with pytest.raises(gv.GamevizError, match="10 MB"):
        unpack(urlsafe_b64encode(zlib.compress(bytes(MOST_BYTES + 1))).decode())


def test_a_dashboard_takes_no_game_from_an_address(tmp_path):
    session = Session(tmp_path, f"page=link&game={pack(dumps(gv.example('quebec')).encode())}")
    assert "static site" in session.text("notice") and not games_of(session)


# What is offered


def test_what_needs_a_server_is_neither_offered_nor_opened():
    for address in "page=home", "page=learn", "page=learn&game=quebec", "page=new":
        assert not re.search(
            r"share\.teach|to a class|page=join|[Oo]pen a table", visit(address).sent
        )
    for address in "page=class&code=abc", "page=teach&code=abc", "page=lesson&lesson=shared:abc":
        assert "needs a gameviz server" in visit(address).text("notice")


def test_a_teachers_files_are_listed_and_used(tmp_path):
    game = gv.games()["alba_longa"]
    (lesson := tmp_path / "Week 1.toml").write_text(gv.lessons(game)[1].text, "utf-8")
    replay = gv.example("quebec")
    replay.title = "Friday <b>"
    replay.save(tmp_path / "friday.jsonl")
    keep_components(tmp_path, game, {})
    add_files(tmp_path / EXTRAS, [lesson, tmp_path / "friday.jsonl", kept_path(tmp_path, game)])
    home = visit(extras=Extras(tmp_path / EXTRAS))
    assert "Friday &lt;b&gt;" in home.sent and "lesson=site:week-1" in home.sent
    assert home.do("go", "?replay=site:friday").node.replay.title == "Friday <b>"
    assert home.do(
        "go", "?page=lesson&lesson=site:week-1"
    ).tab.page.lesson.text == lesson.read_text("utf-8")
    store = home.tab.visitor.workspace.store
    assert store.read("components/alba_longa.toml") == kept_path(tmp_path, game).read_bytes()
    assert "nothing called" in home.do("go", "?replay=site:../index.json").text("notice")


def test_no_page_imports_what_a_browser_lacks_or_fetches_later():
    code = """if True:
        import sys
        from tests.hosts.test_browser_app import visit
        pages = "home games new learn record rules practice&game=quebec lesson&lesson=quebec:1"
        for page in [*pages.split(), "watch&replay=example:quebec"]:
            visit(f"page={page}")
        visit("page=new").do("start").do("tick")
        visit("replay=example:quebec&move=40").do("step.move", 1).do("tick")
        print(*sys.modules)"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    unwanted = "numpy pandas panel bokeh loky psutil filelock resvg_py rich segno openpyxl"
    assert not set(unwanted.split()) & set(done.stdout.split())

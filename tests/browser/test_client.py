"""The client on a page that logs what reaches it: double clicks, outages, leaving, patching."""

import re
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.browser.driving import Server

COUNTER = {"module": "tests.browser.counter", "cwd": Path(__file__).parents[2]}
# Lets a test cut the websocket, or make it deaf.
SOCKETS = """
window.WebSocket = class extends WebSocket {
  constructor(...details) { super(...details); window.socket = this; }
  set onmessage(listener) { super.onmessage = (event) => window.deaf || listener(event); }
};
"""


@pytest.fixture(scope="module")
def counter(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("counter") / "workspace", **COUNTER)
    yield running
    running.stop()
    assert "Traceback" not in running.log.read_text()


@pytest.fixture
def open_counter(browse, counter):
    def open_tab(server=counter, **options):
        (server.workspace / "log").write_text("")
        (server.workspace / "at").write_text("start")
        return browse(f"{server.url}?page=counter", script=SOCKETS, **options)

    return open_tab


def log(server):
    return (server.workspace / "log").read_text().splitlines()


def middle(tab, name):
    box = tab.page.get_by_text(name, exact=True).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def click_twice(tab, name, gap=0.18, finger=False):
    """The events carry their own times, so a busy machine does not stretch the gap."""
    session, (x, y) = tab.page.context.new_cdp_session(tab.page), middle(tab, name)
    now = tab.page.evaluate("Date.now()") / 1000
    for count, timestamp in (1, now - gap), (2, now):
        if finger:
            for kind, points in ("touchStart", [{"x": x + count, "y": y}]), ("touchEnd", []):
                touch = {"type": kind, "touchPoints": points, "timestamp": timestamp}
                session.send("Input.dispatchTouchEvent", touch)
        else:
            for kind in "mousePressed", "mouseReleased":
                click = {"x": x, "y": y, "button": "left", "clickCount": count}
                session.send(
                    "Input.dispatchMouseEvent", click | {"type": kind, "timestamp": timestamp}
                )
        tab.settle()


def cut(tab):
    """Close the socket, with a proxy's error page in the server's place until `mend`."""
    tab.page.route("**/alive", lambda route: route.fulfill(status=502, body="Bad Gateway"))
    tab.page.evaluate("socket.close()")
    tab.page.locator(".gv[data-offline]").wait_for()


def mend(tab):
    with tab.page.expect_event("load"):
        tab.page.unroute("**/alive")
    tab.forgive("502")
    return tab.settle()


def test_a_double_click_counts_once_but_stepping_and_deliberate_clicks_all_count(
    counter, open_counter
):
    tab = open_counter()
    for name in "Add", "Step", "Tick":
        click_twice(tab, name)
    assert log(counter) == ["start add", "start 1", "start 1", "start on"]
    click_twice(tab, "Add", gap=0.45)
    assert log(counter)[4:] == ["start add"] * 2

    tab.page.get_by_label("Card").fill("Hejnał")
    click_twice(tab, "Add a card")
    for key in "u", "Enter":
        for _ in range(3):  # The key is held, and repeats.
            tab.page.keyboard.down(key)
            tab.settle()
        tab.page.keyboard.up(key)
    assert log(counter)[6:] == ["start Hejnał", "start undo", "start Hejnał"]


def test_a_double_tap_counts_once(counter, open_counter):
    tab = open_counter(has_touch=True, is_mobile=True, width=390)
    for name in "Add", "Tick":
        click_twice(tab, name, finger=True)
    assert log(counter) == ["start add", "start on"]


def test_what_is_done_while_the_server_restarts_arrives_once(serve, open_counter):
    first = serve(**COUNTER)
    tab = open_counter(first)
    first.stop()
    tab.page.locator(".outage").wait_for()
    assert "saved" not in tab.text(".outage")
    tab.page.get_by_label("Note").fill("Pasted")
    tab.page.get_by_label("Title").fill("Friday")
    for _ in range(2):  # Nothing seems to happen, so the user tries again.
        tab.page.get_by_text("Add", exact=True).click()
    tab.page.get_by_label("Card").fill("Not yet submitted")
    assert "not saved yet" in tab.text(".outage")
    with tab.page.expect_event("load"):
        serve(port=first.port, **COUNTER)
    assert tab.settle().page.get_by_label("Card").input_value() == "Not yet submitted"
    tab.page.reload()
    assert not tab.settle().page.locator(".dialog, .outage:visible").count()
    assert log(first) == ["start Pasted", "start Friday", "start add"]
    tab.forgive("ERR_CONNECTION")


def test_what_no_longer_fits_is_listed_with_its_text_and_a_note_keeps_its_move(
    counter, open_counter
):
    tab = open_counter()
    cut(tab)
    tab.page.get_by_label("Note").fill("On the old move")
    tab.page.get_by_label("Title").fill("<b>Friday</b>")
    tab.page.get_by_text("Add", exact=True).click()
    (counter.workspace / "at").write_text("elsewhere")
    for _ in range(2):  # It goes on asking, so it has not taken the 502 for the server.
        tab.page.wait_for_event("response", lambda response: response.status == 502)
    assert tab.root.get_attribute("data-offline") is not None
    mend(tab)
    assert log(counter) == ["start On the old move"]
    assert tab.page.locator(".dialog b").all_inner_texts() == ["Title", "Add"]
    assert tab.page.locator(".dialog textarea").input_value() == "<b>Friday</b>"

    cut(tab)
    tab.page.get_by_label("Refused").fill("Keep me")
    assert "That move is gone." in mend(tab).text(".dialog")
    assert tab.page.locator(".dialog textarea").input_value() == "Keep me"


def test_an_action_whose_answer_never_comes_is_done_once_and_the_page_recovers(
    counter, open_counter
):
    tab = open_counter()
    tab.page.clock.install()
    tab.page.evaluate("window.deaf = true")
    tab.page.get_by_text("Add", exact=True).click()
    with tab.page.expect_event("load"):
        tab.page.clock.fast_forward(16_000)
    assert not tab.settle().page.locator(".dialog").count()
    assert log(counter) == ["start add"]


def test_leaving_unsaved_work_asks_first_and_the_page_still_reconnects(counter, browse):
    tab = browse(f"{counter.url}?page=rules", script=SOCKETS)
    tab.page.evaluate("history.pushState(null, '', '?page=counter'); history.go(0)")
    tab.button("Fill the disk").button("Review")
    assert "Leave without saving?" in tab.text(".dialog")
    tab.button("Stay").page.evaluate("history.pushState(null, '', '?page=x'); history.back()")
    tab.page.locator(".dialog").wait_for()
    assert tab.button("Stay").page.url.endswith("?page=counter")

    with tab.page.expect_event("dialog") as asked:
        tab.page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()
    cut(tab)
    assert "could not be saved" in mend(tab).text(".dialog")
    tab.button("Fill the disk").button("Review").button("Leave anyway")
    assert tab.page.url.endswith("?page=games")


def test_a_failure_in_painting_or_in_the_address_bar_does_not_stop_later_clicks(
    counter, open_counter
):
    tab = open_counter()
    tab.page.evaluate("""() => {
      const failOnce = (owner, name) => {
        const real = owner[name];
        owner[name] = () => { owner[name] = real; throw new Error("on purpose"); };
      };
      failOnce(Range.prototype, "createContextualFragment");
      failOnce(History.prototype, "pushState");
    }""")
    tab.button("Swap").button(re.compile("^Add$"))
    assert log(counter) == ["start add"] and "New" in tab.text()
    assert tab.button("Review").page.url.endswith("?page=games")
    tab.forgive("on purpose")


def test_patching_keeps_what_the_user_typed_and_opened_but_not_across_keys(open_counter):
    tab = open_counter()
    tab.page.get_by_text("More").click()
    tab.page.get_by_label("Keyed").fill("For the old key")
    tab.page.get_by_label("Draft").fill("Half")
    tab.page.get_by_text("Swap").dispatch_event("click")
    tab.settle().page.keyboard.type(" done")
    assert "New" in tab.text() and tab.page.locator("details[open]").count() == 1
    assert tab.page.get_by_label("Draft").input_value() == "Half done"
    assert tab.page.get_by_label("Keyed").input_value() == ""


def load_slowly(tab, meanwhile):
    """Reload, and call `meanwhile` after the page is made and before its script runs."""
    held = []
    tab.page.route("**/bokeh.min.js*", lambda route: held.append(route))
    with tab.page.expect_request("**/bokeh.min.js*"):
        tab.page.reload(wait_until="commit")
    meanwhile()
    while not held:
        tab.page.evaluate("0")
    held[0].continue_()
    return tab.settle()


def test_a_served_page_asks_for_the_frames_that_it_missed_while_loading(counter, open_counter):
    tab = open_counter()
    load_slowly(tab, lambda: (counter.workspace / "at").write_text("moved on"))
    assert tab.root.get_attribute("data-at") == "moved on"


def test_a_page_whose_session_has_expired_asks_no_other_host(counter, open_counter):
    tab = open_counter()

    load_slowly(tab, lambda: urlopen(f"{counter.url}?page=expire").close())
    tab.button(re.compile("^Add$"))
    assert log(counter) == ["start add"] and not tab.problems


def test_nothing_fixed_to_the_window_lies_in_a_css_container(server, browse):
    """Some browsers would fix it to the container, far off the screen of a scrolled page."""
    tab = browse(f"{server.url}?page=rules&game=quebec", width=390).press("?")
    containers = tab.page.locator(".dialog").evaluate("""(element) => {
      const found = [];
      while ((element = element.parentElement)) found.push(getComputedStyle(element).containerType);
      return found;
    }""")
    assert set(containers) == {"normal"}
    box = tab.page.locator(".dialog").bounding_box()
    assert (box["x"], box["width"]) == (12, 366), "the rules for a phone apply"

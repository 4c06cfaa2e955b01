"""A user's lesson is played through in the background, and within a limit."""

import threading
from base64 import b64encode

import pytest

from gameviz.teach.lesson import checked, work
from tests.ui.learn.helpers import User

LONG = 'lesson = 1\ngame = "doubloons"\ntitle = "Long"\n' + 60 * (
    '[[steps]]\nfrom = "new"\nmoves = ["until over"]\ntext = "The end."\n'
)


def upload(user, text):
    return user.send(do="upload", name="mine.toml", file=b64encode(text.encode()).decode())


@pytest.mark.parametrize("way", ["lesson", "coach", "upload", "share", "edit"])
def test_no_lesson_is_checked_on_the_tabs_own_thread(site, shelf, monkeypatch, way):
    threads, faults = [], checked.faults

    def watched(lesson):
        threads.append(threading.current_thread())
        return faults(lesson)

    monkeypatch.setattr(checked, "faults", watched)
    monkeypatch.setattr(checked, "_remembered", {})
    if way == "upload":
        assert "now among" in upload(User(site, "page=learn"), shelf.latest("club").text).notice
    elif way == "share":
        assert "Teaching" in User(site, "page=learn").do("share.teach", "own:club").sent
    elif way == "edit":
        assert "Saved" in User(site, "page=author&lesson=club").do("save").notice
    else:
        assert User(site, f"page={way}&lesson=own:club").page.step.lesson.title == "Club night"
    assert threads and threading.current_thread() not in threads


def test_a_lesson_beyond_the_limit_is_refused_with_the_limit(site, shelf, monkeypatch):
    monkeypatch.setattr(work, "MOST_WORK", 500)
    assert "limit of 500 moves" in upload(User(site, "page=learn"), LONG).notice
    assert shelf.listing() == ["club"]
    shelf.publish("long", LONG)
    assert "limit of 500 moves" in User(site, "page=lesson&lesson=own:long").regions["main"]


def test_the_editor_leaves_a_far_step_to_the_background(site, shelf, monkeypatch):
    monkeypatch.setattr("gameviz.ui.pages.learn.author_following.QUICK_MOVES", 5)
    shelf.publish("long", LONG)
    user = User(site, "page=author&lesson=long&step=60", patient=False)
    assert "Setting up" in user.sheet
    assert "The end." in user.wait().sheet

"""Files that are damaged, unreadable or cannot be written stop nobody and erase nothing."""

import os

import pytest

from gameviz.teach.progress import Bookmark, progress_in
from tests.ui.learn.helpers import User

LESSON = "doubloons:01-bidding"


def test_a_failed_read_erases_no_progress(site, doubloons, tmp_path, failing):
    with progress_in(tmp_path).changing() as progress:
        progress.lessons["earlier"] = Bookmark(finished=True)
    failing.add("read")
    user = User(site, f"page=lesson&lesson={LESSON}")
    assert "cannot be read" in user.notice
    user.do("next")
    failing.clear()
    lessons = progress_in(tmp_path).read().lessons
    assert lessons["earlier"].finished and lessons[LESSON].step == 1


@pytest.mark.parametrize("address", ["page=home", "page=learn", f"page=lesson&lesson={LESSON}"])
def test_damaged_progress_is_set_aside_with_a_notice(site, doubloons, tmp_path, address):
    (tmp_path / "progress").mkdir()
    (tmp_path / "progress" / "progress.json").write_text('{"lessons": {')
    assert "damaged" in User(site, address).notice
    assert [f.read_text() for f in tmp_path.glob("progress/*.damaged-*")] == ['{"lessons": {']


def test_a_damaged_draft_does_not_hide_its_lesson(site, shelf, tmp_path):
    shelf.keep_draft("club", "title = ")
    listed = User(site, "page=learn").regions["main"]
    assert "Club night" in listed and "draft is damaged" in listed
    user = User(site, "page=author&lesson=club")
    assert "set aside" in user.notice and "Club night" in user.sheet
    assert [f.read_text() for f in tmp_path.glob("drafts/*.damaged-*")] == ["title = "]


def test_lessons_and_practice_go_on_with_a_full_disk(site, doubloons, tmp_path, failing):
    failing.add("write")
    user = User(site, f"page=lesson&lesson={LESSON}").do("next")
    assert user.page.step.index == 1 and "disk is full" in user.notice
    assert User(site, "page=practice&game=quebec").do("show").page.tally.asked == 1
    failing.clear()
    user.do("next")
    assert b'"asked":1' in (tmp_path / "progress" / "progress.json").read_bytes()


def test_an_unsaved_draft_is_kept_and_written_later(site, shelf, failing):
    user = User(site, "page=author&lesson=club")
    failing.add("write")
    assert "disk is full" in user.do("edit", title="Hello").sheet
    assert "could not be saved" in user.do("save").notice
    assert "leave_unsaved" in user.do("go", "page=learn").regions["dialog"]
    user.do("leave_unsaved", "page=learn").do("go", "page=author&lesson=club")
    failing.clear()
    assert not user.do("tick").page.unsaved
    assert shelf.latest("club").steps[0].title == "Hello"


@pytest.mark.parametrize("name", ["Ann's lesson.toml", "CLUB2.TOML", "Que\u0301bec 1.2.toml"])
def test_a_lesson_of_any_name_is_listed_and_opens(site, shelf, tmp_path, name):
    (tmp_path / "lessons" / "club.toml").rename(tmp_path / "lessons" / name)
    (key,) = shelf.listing()
    user = User(site, "page=learn")
    assert "Club night" in user.regions["main"]
    user.tab.go(page="author", lesson=key)
    assert "Saved" in user.do("edit", title="Hello").do("save").notice
    assert os.listdir(tmp_path / "lessons") == [name]

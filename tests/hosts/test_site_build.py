"""What `gameviz site` refuses. tests/browser/test_static_site.py builds and uses a site."""

import sys

import pytest

import gameviz as gv
from gameviz.hosts.browser import runtime
from gameviz.hosts.browser.build import build_site


def test_without_node_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(gv.GamevizError, match=r"needs Node\.js .* https://nodejs\.org"):
        build_site(tmp_path / "site")
    assert not (tmp_path / "site").exists()


def test_another_website_is_not_written_over(tmp_path):
    (tmp_path / "index.html").write_text("My club")
    with pytest.raises(gv.GamevizError, match="another website"):
        build_site(tmp_path)
    assert (tmp_path / "index.html").read_text() == "My club"


def test_a_faulty_file_is_named_and_nothing_is_written(tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "node_program", str)
    (tmp_path / "week.toml").write_text('title = "Half a lesson"')
    with pytest.raises(gv.GamevizError, match=r"week\.toml"):
        build_site(tmp_path / "site", [tmp_path / "week.toml"])
    assert not (tmp_path / "site").exists()


def test_a_runtime_with_another_hash_is_refused_from_the_cache_and_the_registry(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("GAMEVIZ_CACHE", str(tmp_path))
    (tmp_path / "runtime").mkdir()
    (tmp_path / "runtime" / runtime.PYODIDE.sha256).write_text("damaged")
    fetch = [sys.executable, "-c", "open('pyodide.tgz', 'w').write('something else')"]
    monkeypatch.setattr(runtime, "_command", lambda pin: fetch)
    with pytest.raises(gv.GamevizError, match="its hash differs"):
        runtime.files_of(runtime.PYODIDE, print)

from tests.test_installed import as_wheel, install


def test_a_wheel_installed_outside_the_checkout_serves_the_examples(
    tmp_path, monkeypatch, serve, browse
):
    install(as_wheel(tmp_path), tmp_path / "site")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    tab = browse(serve(cwd=tmp_path).url).button("Watch a game")
    tab.button("Step by hand").button("Leave Watch")
    assert tab.press("End").step > 100 and "wins" in tab.text(".prompt")
    assert list((tmp_path / "site" / "gameviz" / "_shipped" / "replays").glob("*.jsonl"))

import json
import subprocess
import sys
from importlib.metadata import version

import pytest

import gameviz as gv
from gameviz.cli import main
from gameviz.record.examples import example_files
from tests.record.samples import LINES, MOVES, annotated, jsonl, moves_of


@pytest.fixture
def run(doubloons, tmp_path, monkeypatch, capsys):
    """Runs a command in a folder that holds `game.jsonl`; gives its exit code and output."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.jsonl").write_text(annotated(), "utf-8")

    def command(line):
        monkeypatch.setattr(sys, "argv", ["gameviz", *line.split()])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, "".join(capsys.readouterr())

    return command


def test_check_passes_a_good_file(run):
    summary = "game.jsonl: OK: Doubloons, 9 moves, 2 branches, finished (Zoë 5, Ben 6)\n"
    assert run("check game.jsonl") == (0, summary)


def test_check_names_each_faulty_file_and_goes_on(run, tmp_path):
    (tmp_path / "bad.jsonl").write_text(jsonl(LINES[0], {"seat": 0, "move": "pledge 9"}), "utf-8")
    (tmp_path / "lesson.toml").write_text("lesson = 1\ntitle = \n")
    code, said = run("check bad.jsonl gone.txt lesson.toml game.jsonl")
    assert code == 1
    for part in "bad.jsonl, line 3", "rule D2", "gone.txt", "lesson.toml, line 2", "jsonl: OK":
        assert part in said


def test_check_tells_of_changed_scores_and_keeps_control_codes_from_the_terminal(run, tmp_path):
    text = jsonl(LINES[0] | {"scores": [3, 0]}, players=["\x1b[2JAnn", "Ben"])
    (tmp_path / "old.jsonl").write_text(text)
    code, said = run("check old.jsonl")
    assert code == 0 and "now has 0 instead of 3" in said and "\x1b" not in said


def test_check_loads_neither_panel_nor_pandas():
    program = (
        "import sys; from gameviz.cli import build; build()(sys.argv[1:], standalone_mode=False);"
        "sys.exit(any(name in sys.modules for name in ('panel', 'bokeh', 'pandas')))"
    )
    command = [sys.executable, "-c", program, "check", *example_files().values()]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "") and "OK" in done.stdout


def test_score_gives_banked_points_apart_from_those_if_scored_now(run):
    report = json.loads(run("score game.jsonl --move 3 --json")[1])
    parts = [(s["banked"], s["if_scored_now"], s["total"]) for s in report["seats"]]
    assert parts == [({"prizes": 4}, {"coins": 2}, 6), ({"prizes": 0}, {"coins": 2}, 2)]
    rows = [line.split() for line in run("score game.jsonl")[1].splitlines()]
    assert ["Total", "5", "6"] in rows and ["Coins", "left", "1", "0"] in rows


def test_export_writes_one_seats_view_up_to_a_move(run):
    assert run("export game.jsonl -o ben.txt --seat Ben --move 2")[0] == 0
    assert moves_of(gv.load("ben.txt")) == [MOVES[0], (0, "pledge ?")]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("score game.jsonl --move 10", "no move 10"),
        ("score game.jsonl --move -1", "no move -1"),
        ("export game.jsonl -o out.pdf", "must end in"),
        ("export game.jsonl -o out.txt --seat 2", "no seat 2"),
        ("export game.jsonl -o gone/out.txt", "no folder gone"),
        ("export game.jsonl -o game.jsonl --seat 0", "another name"),
    ],
)
def test_a_mistake_gets_its_cause_and_writes_nothing(run, tmp_path, line, cause):
    code, said = run(line)
    assert code == 1 and cause in said
    assert [path.read_text("utf-8") for path in tmp_path.iterdir()] == [annotated()]


def test_check_takes_a_component_file(run, tmp_path):
    run("components doubloons -o mine.toml")
    code, said = run("check mine.toml")
    assert code == 0 and "OK: components" in said
    path = tmp_path / "mine.toml"
    path.write_text(path.read_text("utf-8").replace("purse =", "prose ="), "utf-8")
    code, said = run("check mine.toml")
    assert code == 1 and "mine.toml, line" in said and "prose" in said


@pytest.mark.parametrize("command", ["export", "review"])
@pytest.mark.parametrize(
    ("out", "cause"), [("game.jsonl", "the file being read"), ("no/a.jsonl", "no folder no")]
)
def test_a_bad_output_path_is_refused_before_the_work(run, command, out, cause):
    code, said = run(f"{command} game.jsonl -o {out}")
    assert code == 1 and cause in said and said.count("\n") == 1


@pytest.mark.parametrize("command", ["export game.jsonl", "components doubloons"])
def test_an_overlong_output_name_gets_a_message(run, command):
    code, said = run(f"{command} -o {'x' * 300}.txt")
    assert code == 1 and "could not be saved" in said


def test_an_error_cannot_steer_the_terminal(run, tmp_path):
    (tmp_path / "bad.jsonl").write_text(jsonl({"seat": "chance", "move": "\x1b[2J"}))
    code, said = run("score bad.jsonl")
    assert code == 1 and "\x1b" not in said


def test_the_version_can_be_asked_for(run):
    assert run("--version") == (0, f"gameviz {version('gameviz')}\n")


def test_train_saves_weights_and_explains_bad_arguments(run, tmp_path, monkeypatch):
    monkeypatch.setattr("gameviz.analysis.evaluator.training.ROUNDS", 2)
    code, said = run("train quebec -o net.npz --effort 0.005 --jobs 1")
    assert not code and "Saved net.npz" in said and (tmp_path / "net.npz").stat().st_size > 10_000
    for line, cause in ("train chess", "chess"), ("train quebec --jobs 0", "jobs"):
        code, said = run(line)
        assert code == 1 and cause in said and said.count("\n") == 1


def test_report_writes_a_page_and_refuses_other_endings(run, tmp_path):
    assert run("report game.jsonl -o friday.html")[0] == 0
    assert "Ben wins" in (tmp_path / "friday.html").read_text("utf-8")
    code, said = run("report game.jsonl -o friday.pdf")
    assert code == 1 and ".png" in said

import gzip
import re
import subprocess
import sys
from base64 import b64decode
from xml.etree import ElementTree

import pytest

import gameviz as gv
from gameviz.record.formats.files import dumps, loads
from gameviz.record.formats.move_list.workbook import read_workbook
from gameviz.ui.export import FORMATS
from gameviz.ui.export import render as render_bytes
from tests.record.samples import LINES, MOVES, annotated, jsonl, moves_of

pytestmark = pytest.mark.usefixtures("doubloons")
formats = pytest.mark.parametrize("extension", FORMATS)


def render(replay, extension, *arguments, **wishes):
    """A workbook comes as the text of its cells."""
    data = render_bytes(replay, extension, *arguments, **wishes)
    return read_workbook(data)[0].encode() if extension == ".xlsx" else data


def everything_in(data):
    """An export's text, with what a page holds in compressed form."""
    packed = re.search(rb'id="film">([^<]*)', data)
    return (
        data.replace(packed[1], gzip.decompress(b64decode(packed[1]))) if packed else data
    ).decode()


@formats
@pytest.mark.parametrize("seat", [1, gv.SPECTATOR])
def test_games_that_differ_only_in_secrets_export_alike_for_a_seat(extension, seat):
    def game(secret):
        sealed = LINES[4] | {"move": f"pledge {secret}", "id": f"s{secret}", "x-it": secret}
        lines = *LINES[:3], LINES[3] | {"id": "roll"}, sealed | {"note": f"{secret} coins"}
        other = {"seat": 0, "move": f"pledge {secret + 1}", "after": "roll", "name": str(secret)}
        return loads(jsonl(*lines, other, title=f"Zoë bids {secret}", **{"x-it": secret}))

    assert render(game(0), extension, seat) == render(game(3), extension, seat)
    assert render(game(0), extension) != render(game(3), extension)


@formats
def test_no_format_names_a_card_in_another_hand(extension):
    replay = gv.example("krakow")
    node = replay[replay.first_decision.number + 6]
    own, *others = node.position()["hands"]
    text = everything_in(render(replay, extension, 0, node))
    assert all(card in text for card in own)
    assert not [card for hand in others for card in hand if re.search(rf"\b{card}\b", text)]


@formats
def test_a_seats_export_up_to_a_move_holds_nothing_later(extension):
    whole, opening = loads(jsonl(*LINES)), loads(jsonl(*LINES[:2]))
    assert render(whole, extension, 1, whole[2]) == render(opening, extension, 1, opening.end)


@pytest.mark.parametrize("extension", [".html", ".jsonl"])
def test_a_seat_gets_notes_and_branches_only_on_request(extension):
    def holds(**wishes):
        text = everything_in(render(loads(annotated()), extension, 0, **wishes))
        return "au lait" in text, "All in" in text

    assert holds() == (False, False)
    assert holds(notes=True) == (True, False)
    assert holds(notes=True, branches=True) == (True, True)


@pytest.mark.parametrize("extension", [".jsonl", ".txt", ".csv"])
def test_a_seats_moves_load_again_and_reach_the_same_score(extension):
    replay = loads(render(loads(annotated()), extension, 1))
    assert moves_of(replay)[:4] == [MOVES[0], (0, "pledge ?"), MOVES[2], ("chance", "reveal 0 2")]
    assert (replay.view, replay.end.score) == (1, (5, 6))
    with pytest.raises(gv.GamevizError, match="another seat"):
        render(replay, ".svg", 0)


def test_export_goes_by_the_ending_and_leaves_the_game_as_it_was(tmp_path):
    replay = loads(annotated())
    gv.export(replay, tmp_path / "three.JSONL", move=3)
    gv.export(replay, tmp_path / "three.svg", move=3)
    assert moves_of(gv.load(tmp_path / "three.JSONL")) == MOVES[:3]
    picture = ElementTree.parse(tmp_path / "three.svg").getroot()
    assert "Zoë: 4 coins" in "".join(picture.itertext())
    assert dumps(replay) == dumps(loads(annotated()))


@pytest.mark.parametrize("game", gv.games())
def test_the_page_of_a_whole_game_is_under_2_mb(game):
    assert len(render(gv.example(game), ".html")) < 2_000_000


def test_a_page_is_made_without_panel(tmp_path):
    program = (
        "import sys, gameviz as gv; gv.export(gv.new('quebec'), sys.argv[1]);"
        "sys.exit('panel' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program, tmp_path / "game.html"], check=True)

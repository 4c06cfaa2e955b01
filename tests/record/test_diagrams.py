"""A node's diagrams: their marks, their files and their error messages."""

import io
import re
from xml.etree import ElementTree

import panel as pn
import pytest
from PIL import Image

import gameviz as gv
from gameviz.draw import fonts, layouts, svg
from gameviz.draw.marks import Marks, marks_layer
from gameviz.engine import Drawing, Lens, Picture, Spot
from gameviz.testing.legibility import text_faults


@pytest.fixture(scope="module")
def replay():
    return gv.example("quebec")


def test_a_diagram_dims_the_rest_and_has_its_arrow_label_caption_and_width(replay):
    picture = replay[70].picture(
        highlight={"economy": "Here"}, arrows=[("citadel", "religion")], width=400, caption="A <b>"
    )
    root = ElementTree.fromstring(picture.svg)
    texts = [element.text for element in root.findall(".//{*}text")]
    assert root.get("width") == "400" and {"Here", "A <b>"} <= set(texts)
    assert len(root.findall(".//*[@data-arrow]")) == 1
    assert len(root.find(".//{*}mask/{*}g")) == 3, "the highlight and both ends stay lit"
    assert "@font-face" in root.find("{*}style").text


def test_areas_and_scenes_are_picked_by_name(replay):
    picture = replay.end.picture(areas=["zones", "scoring"], scene="Citadel", width=400)
    assert "Citadel is scored" in picture.svg and "Tile C5" not in picture.svg
    assert replay.end.picture(scene=1) == replay.end.picture(scene="Citadel")
    assert replay.end.areas()["seat0"] == replay.players[0]


def test_it_saves_as_svg_and_as_png_with_its_text(replay, tmp_path):
    picture = replay[70].picture(areas="seat0", caption="MMMMMM")
    assert picture.save(tmp_path / "a.svg").read_text("utf-8") == picture.svg
    image = Image.open(io.BytesIO(picture.save(tmp_path / "a.PNG").read_bytes())).convert("L")
    assert image.size == (2 * picture.width, 2 * picture.height)
    inked = image.crop((0, 120, *image.size)).point(lambda shade: shade < 128).getbbox()
    assert inked[2] - inked[0] == pytest.approx(
        2 * 14 * fonts.width_of("M" * 6, "inter-regular"), abs=7
    )
    for path, cause in ("a.jpg", "neither"), ("missing/a.svg", "cannot be saved"):
        with pytest.raises(gv.GamevizError, match=cause):
            picture.save(tmp_path / path)


def test_it_shows_in_panel(replay):
    pane = pn.panel(replay[70].picture(width=300))
    assert "<img" in pane.object and pane.max_width == 300


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"highlight": ["econmy"]}, "There is no spot “econmy”. Did you mean “economy”"),
        ({"highlight": "c5"}, "Did you mean “C5”"),
        ({"highlight": "F1O"}, "Did you mean “F10”"),
        ({"highlight": 7.5}, "There is no spot “7.5”"),
        ({"areas": "zone"}, "Did you mean “zones”"),
        ({"areas": "zones", "highlight": "C5"}, "“C5” lies in the area “map”"),
        ({"arrows": ("citadel", "religion")}, "a list of (start, end) pairs"),
        ({"arrows": [("citadel", "religion", "puce")]}, "There is no colour “puce”"),
        ({"scene": 0}, "Move 3 has no scenes"),
        ({"width": "wide"}, "width is 50 to 4000 pixels"),
    ],
)
def test_a_wrong_request_names_its_cause(replay, asked, message):
    with pytest.raises(gv.GamevizError, match=re.escape(message)):
        replay[3].picture(**asked)


def test_a_seats_diagram_names_no_other_hand():
    node = gv.new("krakow", seed=1).end
    others = [card for hand in node.state.hands[1:] for card in hand]
    shown = re.sub("<style>.*</style>", "", node.picture(0).svg) + " ".join(node.spots(0))
    assert all(card in shown for card in node.state.hands[0])
    assert not [card for card in others if re.search(rf"\b{card}\b", shown)]


def test_a_game_with_only_a_drawing_is_a_single_area():
    whole = Drawing(890, 650, "<g/>", svg.text(9, 20, "Hi"), {"die": Spot(1, 2, 30, 30, 0, "Die")})
    board = layouts.board_of(Picture(lambda state, lens: whole), None, Lens([]))
    for drawing in layouts.watch(board), layouts.phone(board), layouts.areas(board, ["board"]):
        assert (drawing.width, drawing.height) == (890, 650)
        assert (drawing.pieces, drawing.spots) == (whole.pieces, whole.spots)


def test_a_target_cannot_hide_the_changed_ring():
    drawing = Drawing(99, 99, "", "", {"a": Spot(20, 20, 30, 30, 0, "A")})
    rings = ElementTree.fromstring(f"<g>{marks_layer(drawing, Marks(['a'], legal=['a']))}</g>")
    changed, _, target, _ = (float(r.get("x")) - float(r.get("stroke-width")) / 2 for r in rings)
    assert target - changed > 4


@pytest.mark.parametrize(
    ("pieces", "fault"),
    [
        (svg.label(0, 20, "3 active") + svg.label(30, 22, "22 passive"), "overlaps"),
        (svg.label(80, 20, "Final scoring"), "is clipped"),
        (svg.group(svg.label(0, 20, "Small"), transform="scale(0.9)"), "is 10.8 px"),
    ],
)
def test_the_check_of_legibility_finds_each_fault(pieces, fault):
    (found,) = text_faults(Drawing(120, 60, "", pieces, {}))
    assert fault in found


def test_a_right_to_left_caption_keeps_its_order_round_a_site():
    node = gv.example("quebec")[20]
    assert "&#x202B;בנה את C13 עכשיו&#x202C;" in node.picture(caption="בנה את C13 עכשיו").svg
    assert "&#x202B;" not in node.picture(caption="Build C13, דנה").svg

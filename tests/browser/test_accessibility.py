"""axe-core finds nothing serious, no page is wider than its window, and small screens work."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import gameviz as gv

PAGES = [
    "?page=home",
    "?page=games",
    "?page=new&game=alba_longa",
    "?page=learn&game=quebec",
    "?page=lesson&lesson=alba_longa:3",
    "?page=practice&game=krakow",
    "?page=rules&game=krakow",
    "?page=record",
    *(f"?replay=example:{game}&move=100" for game in gv.games()),
    *(f"?replay=example:quebec&move=40&side={side}" for side in ("whatif", "review", "record")),
]


@pytest.mark.parametrize(("scheme", "width"), [("light", 1440), ("dark", 390)])
def test_every_page_is_accessible_and_fits(server, browse, scheme, width):
    tab, faults = browse(server.url, width=width, color_scheme=scheme), []
    for address in PAGES:
        tab.open(server.url + address)
        assert not tab.page.locator(".notice").count(), address
        if tab.page.evaluate("document.documentElement.scrollWidth") > width:
            faults.append((address, "too wide"))
        faults += [
            (address, violation["id"], violation["nodes"][0]["html"][:120])
            for violation in Axe().run(tab.page).response["violations"]
            if violation["impact"] in ("serious", "critical")
        ]
    assert not faults


@pytest.mark.parametrize(("width", "height"), [(1024, 768), (390, 844), (360, 740)])
def test_board_steps_and_narration_share_a_small_screen(server, browse, width, height):
    tab = browse(f"{server.url}?replay=example:krakow&move=151", width=width, height=height)
    for part in ".board-holder", ".step-buttons", ".narration":
        expect(tab.page.locator(part)).to_be_in_viewport(ratio=0.99)
    unclipped = "e => e.scrollWidth <= e.clientWidth && e.scrollHeight <= e.clientHeight + 1"
    assert tab.page.locator(".top-status").evaluate(unclipped)
    # A phone shows the top of its column, which has to include the card that was just played.
    tab.press("ArrowRight")
    expect(tab.page.locator('[data-region="marks"] > *').first).to_be_in_viewport(ratio=0.5)


def test_the_keyboard_chooses_a_seat_to_review_in_a_game_without_secrets(server, browse):
    tab = browse(f"{server.url}?replay=example:quebec&side=review")
    tab.page.locator(".view-as button").first.focus()
    assert "Review Ann’s game" in tab.press("Tab", "Enter").text(".panel")

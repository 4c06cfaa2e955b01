"""axe-core finds nothing serious, and no page is wider than its window."""

import pytest
from axe_playwright_python.sync_playwright import Axe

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

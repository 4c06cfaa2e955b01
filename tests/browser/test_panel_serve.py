"""The notebook on a dashboard of one's own, under `panel serve`, offline."""

import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driving import free_port, wait_for_port

NOTEBOOK = Path(__file__).parents[2] / "notebooks" / "07_dashboard.ipynb"


def test_six_panes_stay_in_step_and_load_the_client_once(browse):
    port = free_port()
    address = f"127.0.0.1:{port}"
    options = "--address", "127.0.0.1", "--port", str(port), "--allow-websocket-origin", address
    with subprocess.Popen([sys.executable, "-m", "panel", "serve", NOTEBOOK, *options]) as server:
        try:
            wait_for_port(port)
            tab = browse(f"http://{address}/07_dashboard")
            page = tab.page
            expect(page.locator('.gv[data-step="70"]')).to_have_count(6, timeout=60_000)
            assert sum("function installFonts" in str(text) for text in tab.received) == 1
            for pane in page.locator(".gv").all():
                box = pane.bounding_box()
                assert box["height"] > 50 and box["x"] + box["width"] <= 1440

            page.get_by_label("To the start").click()
            expect(page.locator('.gv[data-step="0"]')).to_have_count(6, timeout=60_000)
            page.get_by_label("Game").select_option("Kraków 1325 AD")
            expect(page.locator('[data-pane="scores"]')).to_contain_text(
                "Districts", timeout=60_000
            )
        finally:
            server.kill()

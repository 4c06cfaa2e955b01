"""Four phones at one table, and a table behind a reverse proxy."""

import os
import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

import gameviz as gv
from tests.browser.driving import free_port, wait_for_port

PHONE = {"width": 390, "height": 844, "has_touch": True, "reduced_motion": "reduce"}
CARD = re.compile(r"(?<![\w#.-])[A-Z]\d\d?(?![\w.])")
# A phone plays its first move on offer whenever it is its turn, up to a given move.
PLAY = """(root, until) => {
  const act = () => {
    if (!("turn" in root.dataset) || "busy" in root.dataset || root.dataset.step >= until) return;
    const controls = [".decision button[data-move]", '[data-do="entry.list"][data-arg="all"]'];
    controls.map((selector) => root.querySelector(selector)).find(Boolean)?.click();
  };
  setInterval(act, 50);
}"""
NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{
  access_log off;
  client_body_temp_path t; proxy_temp_path t;
  fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
  server {{
    listen 127.0.0.1:{port};
    location /games/ {{
      proxy_pass http://127.0.0.1:{inner}/;
      proxy_http_version 1.1;
      proxy_set_header Upgrade $http_upgrade;
      proxy_set_header Connection "upgrade";
      proxy_set_header Host $http_host;
      proxy_read_timeout 1h;
    }}
  }}
}}
"""


def sit(tab, name):
    tab.page.get_by_label("Your name").fill(name)
    return tab.button("Sit here")


def test_four_phones_play_krakow_through_a_restart_and_get_no_other_seats_cards(serve, browse):
    server = serve("--visitors")
    host = browse(f"{server.url}?page=new&game=krakow", **PHONE)
    host.page.select_option("[name=option-years]", "1")
    host.settle().button("Open a table")
    # Over plain HTTP a browser has neither of these.
    host.page.evaluate("delete Navigator.prototype.clipboard, delete Navigator.prototype.share")
    name_field = host.button("Share link").page.get_by_label("Your name")
    name_field.press("ControlOrMeta+V")
    expect(name_field).to_have_value(host.text(".shared-link"))
    code, phones = host.text(".table-code"), [sit(host, "Ada")]
    for name in "Bo", "Cleo", "Dan":
        phone = browse(f"{server.url}?page=join", **PHONE)
        phone.page.get_by_label("The code").fill(code.lower())
        phones.append(sit(phone.button(re.compile("^Join$")), name))
    host.button("Start the game")

    def play(until):
        for phone in phones:
            phone.page.locator(".gv[data-table]").evaluate(PLAY, until)

    play(until=60)
    expect(host.root).to_have_attribute("data-step", re.compile(r"^[6-9]\d$"), timeout=180_000)
    server.stop()
    for phone in phones:
        phone.page.locator(".gv[data-offline]").wait_for()
    serve("--visitors", port=server.port)
    for phone in phones:
        phone.page.locator(".gv[data-table]:not([data-offline])").wait_for()
    play(until=10_000)
    keep = host.page.get_by_role("button", name="Keep and review")
    expect(keep).to_be_visible(timeout=180_000)

    (file,) = (server.workspace / "tables").glob("*.jsonl")
    replay = gv.load(file)
    assert replay.players == ["Ada", "Bo", "Cleo", "Dan"] and replay.end.winners
    for seat, phone in enumerate(phones):
        phone.forgive("ERR_CONNECTION")
        first_seen = {}
        for node in replay[1:]:
            for card in CARD.findall(str(node.move)):
                first_seen.setdefault(card, replay.end.number)
            for card in CARD.findall(f"{node.move_as(seat)} {node.position(seat)}"):
                first_seen[card] = min(node.number, first_seen.get(card, node.number))
        step, searched = 0, set()
        keys = {c["value"] for p in phones if p is not phone for c in p.page.context.cookies()}
        for message in map(str, phone.received):
            step = max([step, *map(int, re.findall(r'"step\\": (\d+)', message))])
            cards = set(CARD.findall(message)) & first_seen.keys()
            assert not [card for card in cards if first_seen[card] > step]
            assert not [key for key in keys if key in message]
            searched |= cards
        assert len(searched) > 30, "the search does find the cards that the seat may know"
    assert phones[3].button("Keep and review").page.locator(".view-as").count()


def test_a_table_is_reached_through_nginx(serve, browse, tmp_path):
    if not (nginx := shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no nginx")
    port, inner = free_port(), free_port()
    public = f"http://127.0.0.1:{port}/games/"
    serve("--public-url", public, port=inner)
    (tmp_path / "nginx.conf").write_text(NGINX.format(port=port, inner=inner))
    with subprocess.Popen([nginx, "-e", "stderr", "-p", tmp_path, "-c", "nginx.conf"]) as proxy:
        try:
            wait_for_port(port)
            host = browse(f"{public}?page=new&game=quebec").button("Open a table")
            invited = host.text(".shared-link")
            assert invited.startswith(f"{public}?page=table&code=")
            sit(browse(invited, **PHONE), "Bo")
            expect(host.page.locator(".table-seats")).to_contain_text("Bo")
        finally:
            proxy.terminate()

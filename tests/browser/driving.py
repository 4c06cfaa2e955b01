"""Starting a dashboard and a browser, and using the one through the other."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def find_chromium():
    found = (shutil.which(name) for name in CHROMIUM_NAMES)
    return os.environ.get("GAMEVIZ_CHROMIUM") or next(filter(None, found), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for_port(port, tries=600):
    for _ in range(tries):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    raise TimeoutError(f"nothing listens on port {port}")


class Server:
    """`gameviz serve` on a free port. `owner_url` differs from `url` with `--visitors`."""

    def __init__(
        self, workspace, *arguments, port=0, python=sys.executable, cwd=None, module="gameviz"
    ):
        self.workspace = Path(workspace)
        self.workspace.mkdir(parents=True, exist_ok=True)
        self.log = self.workspace.with_name(self.workspace.name + ".log")
        command = [python, "-m", module, "serve", *map(str, arguments), "--no-browser"]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*command, "--port", str(port), "--workspace", str(workspace)],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                cwd=cwd,
                env=os.environ | {"GAMEVIZ_BOT_PAUSE": "0"},
            )
        address = re.search(r"http://\S+", self.process.stdout.readline())
        assert address, self.log.read_text()
        self.owner_url = address[0]
        self.url = self.owner_url.partition("?")[0]
        self.port = urlsplit(self.url).port

    def stop(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class Driver:
    """A browser tab. `problems` collects console errors and requests to other hosts."""

    def __init__(self, context, watched=True):
        self.page = page = context.new_page()
        self.root = page.locator(".gv").first
        self.problems, self.received, self.sent = [], [], []
        if not watched:  # Listening slows the page down.
            return
        page.on("console", lambda line: line.type == "error" and self.problems.append(line.text))
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on("websocket", lambda ws: ws.on("framereceived", lambda m: self.received.append(m)))
        page.on("websocket", lambda ws: ws.on("framesent", lambda m: self.sent.append(m)))
        page.route(re.compile(r"^https?://(?!127\.0\.0\.1[:/]|localhost[:/])"), self._outside)

    def _outside(self, route):
        self.problems.append(f"outside request: {route.request.url}")
        route.abort()

    def open(self, url):
        self.page.goto(url)
        return self.settle()

    def forgive(self, *texts):
        """These problems were caused on purpose."""
        self.problems[:] = [p for p in self.problems if not any(text in p for text in texts)]

    def settle(self):
        """Wait until every action has been answered."""
        calm = ".gv:not([data-busy], [data-waiting], [data-addressing])"
        self.page.locator(calm).first.wait_for(state="attached")
        return self

    def click(self, selector):
        self.page.locator(selector).first.click()
        return self.settle()

    def button(self, name):
        """Click the button or link with this text."""
        by_role = self.page.get_by_role
        by_role("button", name=name).or_(by_role("link", name=name)).first.click()
        return self.settle()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self.settle()

    def spot(self, spot):
        return self.click(f'.spots [data-arg="{spot}"]')

    def play(self, node, move):
        """Make a move at the node being shown, by the board where it can be clicked."""
        move = node.read(move)
        before = self.step
        for spot in node.replay.game.picture.clicks(node.state, move):
            self.spot(spot)
        if self.step == before:
            button = f'button[data-move="{move}"]'
            if not self.page.locator(button).count():
                self.click(f'[data-do="entry.list"][data-arg="{"free" if move.free else "all"}"]')
            self.click(button)
        return self

    def wait_for_bots(self):
        self.page.locator('[data-do="play.hurry"]').wait_for(state="detached")
        return self.settle()

    @property
    def step(self):
        return int(self.root.get_attribute("data-step"))

    def text(self, selector=".gv"):
        return self.page.locator(selector).first.inner_text()

    def html(self):
        return self.root.evaluate("root => root.outerHTML")

    def download(self, extension):
        self.page.locator(".top summary", has_text=re.compile("Export|Share")).click()
        with self.page.expect_download() as download:
            self.click(f'[data-do="export.save"][data-arg="{extension}"]')
        return download.value.path().read_bytes()

    def upload(self, name, content):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.page.locator("input[type=file]").first.set_input_files(file)

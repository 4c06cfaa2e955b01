"""Building the static site, a plain file server for it, and waiting for its Python."""

import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

PATH = "club/app"


def build(root, *files):
    """Write a site under `root`, where a `StaticHost` finds it."""
    command = [sys.executable, "-m", "gameviz", "site", root / PATH, *files]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return root


class StaticHost:
    """Serves `root` with no special headers and no compression. `sent` lists each file and size.

    While `python_released` is clear, Python's own download waits.
    """

    def __init__(self, root):
        self.sent, self.python_released = [], Event()
        self.python_released.set()
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def copyfile(self, source, output):
                if "/wasm-" in self.path:
                    host.python_released.wait(120)
                content = source.read()
                host.sent.append((self.path, len(content)))
                output.write(content)

            def log_message(self, *details):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=root))
        self.url = f"http://127.0.0.1:{self.server.server_port}/{PATH}/"
        Thread(target=self.server.serve_forever, daemon=True).start()

    @property
    def bytes_sent(self):
        return sum(size for _, size in self.sent)

    def stop(self):
        self.python_released.set()
        self.server.shutdown()
        self.server.server_close()


def started(tab):
    tab.page.locator(".gv[data-started]").wait_for(state="attached", timeout=180_000)
    return tab.settle()


def kept_for_offline(tab):
    """Wait until the service worker of the host's newest build has all its files."""
    tab.page.evaluate(
        """async () => {
          const kept = await navigator.serviceWorker.ready;
          await kept.update();
          while (kept.installing || kept.waiting || kept.active.state !== "activated") {
            await new Promise((wake) => setTimeout(wake, 50));
          }
        }"""
    )
    return tab

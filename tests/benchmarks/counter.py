"""The empty Panel round trip: a key sends a message, and Python answers with a number."""

import sys

import panel as pn
from panel.custom import JSComponent


class Counter(JSComponent):
    _esm = """
    export function render({ model, el }) {
      const root = Object.assign(document.createElement("div"), { className: "gv", tabIndex: 0 });
      root.textContent = root.dataset.step = 0;
      root.addEventListener("keydown", () => model.send_msg(Number(root.dataset.step)));
      model.on("msg:custom", (number) => (root.textContent = root.dataset.step = number));
      el.append(root);
    }"""

    def _handle_msg(self, number):
        self._send_msg(number + 1)


if __name__ == "__main__":
    pn.serve(lambda: Counter(), address="127.0.0.1", port=int(sys.argv[1]), show=False,
             websocket_origin=f"127.0.0.1:{sys.argv[1]}")  # fmt: skip

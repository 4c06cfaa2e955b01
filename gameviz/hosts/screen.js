// The client's adapter for the dashboard, whose messages go by Bokeh's websocket.

export function render({ model, el }) {
  const host = {
    served: true,
    send: (message) => model.send_msg(JSON.stringify(message)),
    isBack: serverAnswers,
  };
  const screen = mount(el, host, JSON.parse(model.first));
  model.on("msg:custom", (text) => screen.show(JSON.parse(text)));
  model.on("after_layout", screen.laidOut);
  model.on("remove", screen.close);
  whenSocketCloses(screen.close);
}

// A proxy in front of a stopped server answers too, but not with this.
async function serverAnswers() {
  try {
    const answer = await fetch("alive", { cache: "no-store", signal: AbortSignal.timeout(10_000) });
    return answer.ok && (await answer.text()) === "gameviz";
  } catch {
    return false;
  }
}

// Bokeh's connection_lost event never fires again after a beforeunload, even if the user stayed.
function whenSocketCloses(listener) {
  const { prototype } = window.Bokeh.require("client/connection").ClientConnection;
  const closed = prototype._on_close;
  // Firefox closes the socket as soon as it sets out for another page.
  let leaving = -Infinity;
  addEventListener("beforeunload", () => (leaving = performance.now()));
  prototype._on_close = function (...details) {
    closed.apply(this, details);
    if (performance.now() - leaving < 500) setTimeout(listener, 3000);
    else listener();
  };
}

// A viewer, pane or player in Panel. It shows its still until Python answers.

const PATIENCE_MS = 4000;
// The client is loaded once for a whole web page, by the first component that gets an answer.
const clients = (globalThis.gamevizClients ??= new Map());

export function render({ model, view, el }) {
  const { version, note } = view.model.data.esm_constants;
  const post = (message) => model.send_msg(JSON.stringify({ view: view.model.id, ...message }));
  const frames = [];
  let screen, timer, removed;

  // Panel names it after the Python class, and the client's styles know some of those names.
  el.className = "";
  el.innerHTML = model.placeholder;
  const notice = Object.assign(document.createElement("p"), { textContent: note });

  // A message can be lost while the connection is being made.
  function askForFrame(patience) {
    post({ wants: "frame" });
    timer = setTimeout(() => {
      el.append(notice);
      askForFrame(patience * 2);
    }, patience);
  }

  function client() {
    if (!clients.has(version)) clients.set(version, Promise.withResolvers());
    const shared = clients.get(version);
    // Whoever asked may have lost its kernel since.
    const ask = () => shared.loaded || post({ wants: "client" });
    if (shared.asked) setTimeout(ask, 10 * PATIENCE_MS);
    else ask();
    shared.asked = true;
    return shared.promise;
  }

  async function load({ script, styles }) {
    const shared = clients.get(version);
    if (shared.loaded) return;
    shared.loaded = true;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    const { mount } = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    shared.resolve({ mount, sheet });
  }

  async function start() {
    clearTimeout(timer);
    const { mount, sheet } = await client();
    if (removed) return;
    el.getRootNode().adoptedStyleSheets = [sheet];
    el.replaceChildren();
    screen = mount(el, { served: false, send: (action) => post({ action }) }, frames.shift());
    frames.splice(0).forEach(screen.show);
  }

  model.on("msg:custom", (text) => {
    const message = JSON.parse(text);
    if (message.view !== view.model.id || removed) return;
    if (message.script) load(message);
    else if (screen) screen.show(message.frame);
    else if (frames.push(message.frame) === 1) start();
  });
  model.on("after_layout", () => screen?.laidOut());
  model.on("remove", () => {
    removed = true;
    clearTimeout(timer);
    screen?.close();
  });
  askForFrame(PATIENCE_MS);
}

// The client's adapter for the static site, whose Python runs in a Web Worker.

const BUILD = JSON.parse(document.getElementById("gameviz-build").textContent);
const HOME = new URL(".", location).href;
const WORDS = {
  starting: "Starting gameviz…",
  tapped: "Got it. That will follow once gameviz has loaded.",
  fetching: "Loading more of gameviz…",
  failed: "gameviz could not be loaded. Check your connection, or try a newer browser.",
  crashed: "gameviz has stopped, perhaps for lack of memory. What was saved is safe.",
  refused: "This browser refuses to store anything, so your work is lost when you close this tab.",
  full: "This browser’s storage is full, so your latest work is not saved.",
};

// The bar at the top of the window, and the words under it.
const loading = {
  element: document.getElementById("gameviz-loading"),
  show(share, words) {
    const [bar, text] = this.element.children;
    if (share === undefined) bar.removeAttribute("value");
    else bar.value = share;
    if (words && text.textContent !== WORDS.tapped) text.textContent = words;
    this.element.hidden = false;
  },
  hide() {
    this.element.hidden = true;
    this.element.lastElementChild.textContent = "";
  },
};

// `choices` are the texts and the properties of its buttons and links.
function warn(words, choices) {
  document.querySelector(".site-warning")?.remove();
  if (!words) return;
  const warning = Object.assign(document.createElement("div"), { className: "site-warning", textContent: words });
  warning.setAttribute("role", "alert");
  for (const [textContent, more] of Object.entries(choices)) {
    const choice = document.createElement(more.href ? "a" : "button");
    warning.append(Object.assign(choice, { className: "site-choice", textContent }, more));
  }
  (document.querySelector(".gv") ?? document.body).append(warning);
}

function giveUp(words) {
  loading.hide();
  warn(words, { Reload: { onclick: () => location.reload() } });
}

// The page as a newcomer sees it, if the build has drawn it. It shows until Python has started.
async function prerendered(device) {
  const query = new URLSearchParams(location.search);
  query.sort();
  const files = location.hash.includes("=") ? null : BUILD.frames[decodeURIComponent(query)];
  // A lesson that was begun goes on at a later step, which only Python knows.
  const seen = files?.lesson && `gameviz-seen ${HOME} ${files.lesson}`;
  if (!files || (seen && stored("localStorage", seen) && !query.has("step"))) return null;
  if (seen) stored("localStorage", seen, "yes");
  try {
    const { body } = await fetch(Number(device) ? files.phone : files.desktop);
    return await new Response(body.pipeThrough(new DecompressionStream("gzip"))).json();
  } catch {
    return null;
  }
}

async function startSite() {
  const { search: query, hash: fragment } = location;
  const device = deviceOf(Object.assign(document.createElement("div"), { className: "served" }));
  const early = await prerendered(device);
  let screen, first, greeting, trouble, unsaved;
  const root = () => document.querySelector(".gv");

  // The client sends one message at a time, so whatever is done early waits behind its greeting.
  const host = {
    served: true,
    reliable: true,
    send(message) {
      if (!first) return (greeting = message);
      const page = message.page === early?.page ? first.page : message.page;
      worker.postMessage({ message: JSON.stringify({ ...message, page }) });
    },
  };

  function begin(frame) {
    first = frame;
    if (screen) {
      screen.show({ ...frame, new_page: false });
      host.send({ ...greeting, arg: String(frame.number) });
    } else {
      screen = mount(document.body, host, frame);
    }
    delete root().dataset.tapped;
    root().toggleAttribute("data-started", true);
    loading.hide();
    // Its downloads would have slowed the start.
    navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  }

  function showStorage(state) {
    const fresh = state.trouble !== trouble || state.unsaved !== unsaved;
    ({ trouble, unsaved } = state);
    const choices = { "Download a backup": { href: "?page=games" }, Close: { onclick: () => warn() } };
    if (fresh) warn(WORDS[trouble], choices);
    if (state.wrote) navigator.storage?.persist?.().catch(() => {});
  }

  function receive({ data }) {
    if (data.frame) (first ? screen.show : begin)(JSON.parse(data.frame));
    if (data.storage) showStorage(data.storage);
    if (data.share) loading.show(data.share * 0.9, data.share < 1 ? undefined : WORDS.starting);
    if ("fetching" in data) root()?.toggleAttribute("data-fetching", data.fetching);
    if (first && "fetching" in data) data.fetching ? loading.show(undefined, WORDS.fetching) : loading.hide();
    if (data.failed) giveUp(first ? WORDS.crashed : WORDS.failed);
  }

  if (early) {
    screen = mount(document.body, host, early);
    const acknowledge = ({ target }) => {
      if (first || !target.closest("[data-do], a[href^='?']")) return;
      root().dataset.tapped = "";
      loading.element.lastElementChild.textContent = WORDS.tapped;
    };
    root().addEventListener("click", acknowledge);
  }
  const worker = new Worker(BUILD.worker, { type: "module" });
  worker.onmessage = receive;
  worker.onerror = () => first || giveUp(WORDS.failed);
  const small = Number(device) || navigator.deviceMemory < 4;
  const places = small ? 1 : Math.max(1, Math.min(3, (navigator.hardwareConcurrency ?? 2) - 1));
  worker.postMessage({ start: { build: BUILD, home: HOME, tab: { query, fragment, device, places } } });
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
  addEventListener("hashchange", () => location.hash.includes("=") && location.reload());
}

startSite();

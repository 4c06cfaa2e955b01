// Shows the frames that a host sends: regions of HTML, the address, a download.
//
// `host` is all that the client knows of where it runs:
//   send(message)  carries an action. The frame in answer goes to `show`, with the id as its `ack`.
//   served         is true if the page has the window to itself.
//   reliable       is true if no message is ever lost, so a slow answer is no outage.
//   isBack()       if given, resolves to whether a reload would work after an outage.
// The host calls `laidOut` when the element's size may have changed, and `close` when it can
// carry nothing more.

// Whoever clicks about sooner than this has no use for the next step, and would wait for it.
const REST_MS = 250;

function mount(element, host, first) {
  const { served } = host;
  const root = Object.assign(document.createElement("div"), { tabIndex: served ? -1 : 0 });
  root.className = served ? "gv served" : "gv embedded";
  root.innerHTML = '<div class="shell" data-region="shell"></div>';
  root.dataset.theme = firstTheme(served);
  element.append(root);

  const regions = {};
  const outage = new Outage(host, root, regions);
  const { wire } = outage;
  const setAddress = served ? followAddress(root) : () => {};
  const hideTip = showTips(root);
  const ahead = new Ahead();
  const slots = new Slots(root);
  let [keys, attributes, timer, opener, painted] = [{}, {}];

  // A held key leaves no time for it.
  const prepare = () => wire.pending.length > 1 || slots.prepare(ahead.beside(painted), ahead.more);

  // What can wait is filled after the painting.
  const later = new Set();
  function putOff(region) {
    later.add(region);
    root.toggleAttribute("data-filling", true);
    afterPaint(() => {
      later.clear();
      root.removeAttribute("data-filling");
      slots.fill(regions, later);
      markCurrent();
      wire.showBusy();
    });
  }

  // A phone's list can be scrolled only once its screen is shown.
  let markedOn;
  function markCurrent() {
    const row = root.querySelector(`[data-row="${attributes.current}"]`);
    const old = root.querySelector("[data-row][aria-current]");
    if (row === old && markedOn === attributes.screen) return;
    markedOn = attributes.screen;
    old?.removeAttribute("aria-current");
    row?.setAttribute("aria-current", "step");
    const list = row?.closest(".scroll");
    if (!list) return;
    requestAnimationFrame(() => {
      const top = row.getBoundingClientRect().top - list.getBoundingClientRect().top;
      if (top < 28 || top > list.clientHeight - 56) list.scrollTop += top - list.clientHeight / 3;
    });
  }

  function moveFocus(frame, before) {
    const dialog = frame.regions?.dialog;
    if (dialog) opener = before;
    const wanted = frame.focus ?? (dialog ? ".dialog" : null);
    if (wanted) root.querySelector(wanted)?.focus({ preventScroll: !frame.focus });
    else if (dialog === "" && opener?.isConnected) opener.focus({ preventScroll: true });
    else if (before && (!before.isConnected || before.disabled)) root.focus({ preventScroll: true });
    if (dialog === "") opener = null;
  }

  // Whatever goes wrong in painting, the next action must get through.
  function show(frame) {
    ahead.take(frame);
    const stepping = [STEP, "ahead"].includes(wire.flying?.message.do);
    wire.answered(frame.ack);
    keys = frame.keys ?? keys;
    wire.page = frame.page ?? wire.page;
    outage.run = frame.run ?? outage.run;
    if ("address" in frame) outage.address = frame.address ?? frame.push ?? location.search;
    clearTimeout(timer);
    if (frame.wake != null) timer = setTimeout(() => wire.send({ do: "tick" }), frame.wake * 1000);
    else if (ahead.more) timer = setTimeout(() => wire.send({ do: "ahead" }), stepping ? 60 : REST_MS);
    paintSafely(frame);
    wire.next();
    afterPaint(prepare);
  }

  function paintSafely(frame) {
    try {
      paint(frame);
    } catch (error) {
      reportError(error);
      slots.find();
      painted = null;
    }
  }

  // A step that is painted ahead of its answer is only ever shown, so not while the host is away.
  function paintStop(fresh) {
    const stop = outage.down ? ahead.confirmed : ahead.forecast(wire.pending);
    if (stop === painted) return;
    const changed = Object.keys(stop.regions).filter((name) => stop.regions[name] !== regions[name]);
    for (const name in regions) if (!(name in stop.regions)) delete regions[name];
    Object.assign(regions, (painted = stop).regions);
    const moves = (!fresh && Math.abs(stop.attributes.step - attributes.step)) || 0;
    const leap = moves > MOST_MOVES_FOLLOWED;
    // Another round's moves are a long list, and the shapes that take clicks are invisible.
    if (leap && changed.includes("moves")) putOff("moves");
    if ((leap || stop !== ahead.confirmed) && changed.includes("spots")) putOff("spots");
    for (const name in attributes) if (!(name in stop.attributes)) delete root.dataset[name];
    for (const [name, value] of Object.entries((attributes = stop.attributes))) {
      if (root.dataset[name] !== String(value)) root.dataset[name] = value;
    }
    if (changed.length) hideTip();
    slots.fill(regions, later, moves);
    markCurrent();
    if (changed.includes("notice")) makeRoomForNotices(root);
    if (attributes.device) bringIntoView(root);
  }

  function paint(frame) {
    const focused = root.getRootNode().activeElement;
    if (frame.new_page) {
      // Nothing typed or scrolled on one page carries over to the next.
      root.querySelector(".main")?.remove();
      slots.forget(root.firstChild);
    }
    paintStop(frame.new_page);
    setAddress(frame);
    moveFocus(frame, frame.new_page ? focused : keepTyping(root, focused));
    if (frame.download) download(frame.download);
  }

  wire.onStep = () => {
    const before = painted;
    paintSafely({});
    if (painted === before) return false;
    // While pieces slide, painting waits for the screen's next refresh. All that comes before
    // the painting need not wait, and a hit test has the browser do it now.
    document.elementFromPoint(0, 0);
    afterPaint(prepare);
    return true;
  };
  listenToPen(root, wire);
  listenToClicks(root, wire);
  listenToFiles(root, wire);
  listenToLinkButtons(root);
  listenToKeys(served ? document : root, root, wire, () => keys);
  show(first);
  if (served) {
    document.documentElement.lang = "en";
    if (!document.querySelector("meta[name=viewport]")) {
      const content = "width=device-width, initial-scale=1";
      document.head.append(Object.assign(document.createElement("meta"), { name: "viewport", content }));
    }
    window.addEventListener("popstate", () => wire.send({ do: "back", arg: location.search }));
  }
  outage.greet(first.number);
  followDevice(root, wire);
  return {
    show,
    laidOut() {
      bringIntoView(root);
    },
    close() {
      clearTimeout(timer);
      wire.close();
    },
  };
}

function firstTheme(served) {
  if (!served) return document.body.dataset.jpThemeLight === "false" ? "dark" : "light";
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  return stored("localStorage", "gameviz-theme") ?? preferred;
}

function download({ name, content }) {
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10000);
}

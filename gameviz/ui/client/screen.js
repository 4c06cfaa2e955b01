// Shows the frames that Python sends: regions of HTML, charts, the address, a download.

export function render({ model, el }) {
  const served = model.served;
  const root = Object.assign(document.createElement("div"), { tabIndex: served ? -1 : 0 });
  root.className = served ? "gv served" : "gv embedded";
  root.innerHTML = '<div class="shell" data-region="shell"></div>';
  root.dataset.theme = firstTheme(served);
  el.append(root);

  const wire = new Wire(model, root);
  const charts = new Charts(root, (message) => wire.send(message));
  const hideTip = showTips(root);
  const regions = {};
  const shown = new WeakMap();
  let slots = [root.firstChild];
  let [keys, attributes, timer, addressTimer, opener] = [{}, {}];

  // Regions nest, so filling one may uncover more.
  function fill() {
    for (let again = true; again; ) {
      again = false;
      for (const slot of slots) {
        const html = regions[slot.dataset.region] ?? "";
        if (shown.get(slot) === html || !root.contains(slot)) continue;
        if (slot.dataset.region === "moves" && root.hasAttribute("data-listing")) continue;
        shown.set(slot, html);
        (slot.nodeName === "g" ? patchShapes : morphInto)(slot, html);
        if ("rewind" in slot.dataset) requestAnimationFrame(() => (slot.scrollTop = 0));
        again ||= html.includes("data-region");
      }
      if (again) slots = root.querySelectorAll("[data-region]");
    }
  }

  // After a jump to another round, the board is painted first and the long move list next.
  function listLater() {
    root.toggleAttribute("data-listing", true);
    const list = () => {
      root.removeAttribute("data-listing");
      fill();
      markCurrent();
    };
    requestAnimationFrame(() => setTimeout(list, 10));
  }

  function markCurrent() {
    const row = root.querySelector(`[data-row="${attributes.current}"]`);
    const old = root.querySelector("[data-row][aria-current]");
    if (row === old) return;
    old?.removeAttribute("aria-current");
    row?.setAttribute("aria-current", "step");
    const list = row?.closest(".scroll");
    if (!list) return;
    requestAnimationFrame(() => {
      const top = row.getBoundingClientRect().top - list.getBoundingClientRect().top;
      if (top < 28 || top > list.clientHeight - 56) list.scrollTop += top - list.clientHeight / 3;
    });
  }

  // Scroll a close-up to the point that it names, once for each point.
  const centred = new WeakMap();
  function centre() {
    for (const view of root.querySelectorAll("[data-centre]")) {
      if (centred.get(view) === view.dataset.centre || !view.clientWidth) continue;
      centred.set(view, view.dataset.centre);
      const [x, y] = view.dataset.centre.split(" ").map(Number);
      view.scrollTo(x - view.clientWidth / 2, y - view.clientHeight / 2);
    }
  }

  // On a phone the viewer's board is a close-up, which goes to what a move changed (the first mark).
  // Between moves it stays where it is, as long as it shows any mark.
  let followed;
  function follow() {
    const view = innerWidth <= 700 && root.querySelector("[data-follow]");
    if (!view || !view.clientWidth) return;
    const frame = view.getBoundingClientRect();
    const offsets = [...view.querySelectorAll('[data-region="marks"] > *')].map((mark) => {
      const box = mark.getBoundingClientRect();
      const across = box.left + box.right - frame.left - frame.right;
      return [across / 2, (box.top + box.bottom - frame.top - frame.bottom) / 2];
    });
    const seen = ([x, y]) => Math.abs(x) < frame.width * 0.4 && Math.abs(y) < frame.height * 0.4;
    const wanted = followed === attributes.step ? offsets : offsets.slice(0, 1);
    if (wanted.length && !wanted.some(seen)) view.scrollBy(...wanted[0]);
    followed = attributes.step;
  }

  function setAddress(frame) {
    if (frame.title) document.title = frame.title;
    if (frame.push || frame.address) clearTimeout(addressTimer);
    const set = () => {
      if (frame.push) history.pushState(null, "", frame.push);
      if (frame.address) history.replaceState(null, "", frame.address);
      root.removeAttribute("data-addressing");
    };
    // Changing the address is slow, so a step is painted first, and a held key changes it once.
    const place = (address) => address.replace(/&move=[^&]*/, "");
    if (!frame.push && frame.address && place(frame.address) === place(location.search)) {
      root.toggleAttribute("data-addressing", true);
      addressTimer = setTimeout(set, 50);
    } else if (frame.push || frame.address) set();
    for (const [name, value] of Object.entries(frame.cookies ?? {})) {
      document.cookie = `${name}=${value}; path=/; max-age=31536000; samesite=lax`;
      const address = new URL(location);
      address.searchParams.delete("owner");
      history.replaceState(null, "", address);
    }
    if (frame.new_page) window.scrollTo(0, 0);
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

  function show(frame) {
    const focused = root.getRootNode().activeElement;
    if (frame.new_page) {
      // Nothing typed or scrolled on one page carries over to the next.
      root.querySelector(".main")?.remove();
      shown.delete(root.firstChild);
    }
    for (const name of frame.gone ?? []) delete regions[name];
    Object.assign(regions, frame.regions);
    keys = frame.keys ?? keys;
    wire.page = frame.page ?? wire.page;
    if (Object.keys(frame.regions ?? {}).length) hideTip();
    const leap = Math.abs(frame.attributes?.step - attributes.step);
    if (leap > 10 && frame.regions?.moves && !frame.new_page) listLater();
    fill();
    if (frame.attributes) {
      for (const name in attributes) if (!(name in frame.attributes)) delete root.dataset[name];
      Object.assign(root.dataset, (attributes = frame.attributes));
    }
    markCurrent();
    centre();
    if (frame.regions?.marks) follow();
    if (frame.charts) charts.update(frame.charts);
    charts.place();
    if (served) setAddress(frame);
    moveFocus(frame, frame.new_page ? focused : keepTyping(root, focused));
    if (frame.download) download(frame.download);
    clearTimeout(timer);
    if (frame.wake != null) timer = setTimeout(() => wire.send({ do: "tick" }, "replace"), frame.wake * 1000);
    wire.answered(frame.ack);
  }

  listenToClicks(root, wire);
  listenToFiles(root, wire);
  listenToKeys(served ? document : root, root, wire, () => keys);
  model.on("msg:custom", (text) => show(JSON.parse(text)));
  model.on("after_layout", () => {
    charts.place();
    centre();
    follow();
  });
  model.on("remove", () => clearTimeout(timer));
  show(JSON.parse(model.first));
  if (served) addEventListener("beforeunload", (event) => "unsaved" in root.dataset && event.preventDefault());
  if (served) {
    document.documentElement.lang = "en";
    if (!document.querySelector("meta[name=viewport]")) {
      const content = "width=device-width, initial-scale=1";
      document.head.append(Object.assign(document.createElement("meta"), { name: "viewport", content }));
    }
    window.addEventListener("popstate", () => wire.send({ do: "back", arg: location.search }));
    wire.reloadWhenLost();
  } else {
    wire.send({ do: "hello" });
  }
}

function firstTheme(served) {
  if (!served) return document.body.dataset.jpThemeLight === "false" ? "dark" : "light";
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  return localStorage.getItem("gameviz-theme") ?? preferred;
}

function download({ name, content }) {
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10000);
}

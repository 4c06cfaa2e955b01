// From clicks, keys, forms and files to actions, by data- attributes.

const LARGEST_FILE = 10_000_000;
const DOUBLE_CLICK_MS = 400;
const FINGER_PX = 24;
const CLICKABLE = "[data-do]:not(form), [data-click], a, button, summary, label, [type=checkbox]";

function fieldsOf(element) {
  const form = element.closest("form");
  if (form) return Object.fromEntries([...new FormData(form)].filter(([, v]) => !(v instanceof File)));
  return element.name ? { [element.name]: element.value } : {};
}

function closeMenus(root, except) {
  for (const menu of root.querySelectorAll("details.menu[open]")) {
    if (menu !== except) menu.open = false;
  }
}

// The second half of a double click is dropped, whatever has come under the pointer since the
// first. Only buttons that step (data-adds) and boards that count taps (data-repeats) take each.
function dropSecondClicks(root) {
  let press, counted;
  root.addEventListener("pointerdown", (event) => (press = event), true);
  function judge(event) {
    // A key makes a click without detail, and a label makes two clicks of one press.
    if (!event.detail || !press || press === counted?.press || !event.target.closest(CLICKABLE)) return;
    if (event.target.matches(TEXT_FIELDS)) return;
    const steps = Boolean(event.target.closest("[data-adds], [data-repeats]"));
    const soon = counted && press.timeStamp - counted.press.timeStamp < DOUBLE_CLICK_MS;
    // Not every browser counts taps.
    const near = () => Math.hypot(press.clientX - counted.press.clientX, press.clientY - counted.press.clientY) < FINGER_PX;
    const second = soon && (press.pointerType === "mouse" ? event.detail > 1 : near());
    if (second && !(steps && counted.steps)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      counted = { press, steps };
    }
  }
  root.addEventListener("click", judge, true);
}

function listenToClicks(root, wire) {
  dropSecondClicks(root);
  root.addEventListener("click", (event) => {
    const target = event.target.closest("[data-do]:not(form), a[href^='?'], [data-theme-switch], [data-print]");
    closeMenus(root, target ? null : event.target.closest("details.menu"));
    if (!target || event.ctrlKey || event.metaKey || target.target) return;
    event.preventDefault();
    const { dataset } = target;
    if ("themeSwitch" in dataset) return setTheme(root, root.dataset.theme === "dark" ? "light" : "dark");
    if ("print" in dataset) return window.print();
    if (!dataset.do) return wire.send({ do: "go", arg: target.getAttribute("href") }, "press", target);
    const message = { do: dataset.do, arg: dataset.arg, fields: fieldsOf(target) };
    wire.send(message, "adds" in dataset ? "steps" : target.closest("[data-repeats]") ? "each" : "press", target);
  });
  root.addEventListener("click", (event) => {
    const slot = event.target.closest("[data-chart][data-click]");
    const plot = slot?.querySelector(".plot");
    if (!plot) return;
    const { left, width } = plot.getBoundingClientRect();
    const [first, last] = ["--first", "--last"].map((name) => Number(plot.style.getPropertyValue(name)));
    const move = first + ((last - first) * (event.clientX - left)) / width;
    wire.send({ do: slot.dataset.click, arg: String(Math.round(move)) }, "press", slot);
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = event.target;
    if (!form.dataset.do) return;
    // A form that empties itself takes line after line, even the same one twice.
    const lines = "clear" in form.dataset;
    const message = { do: form.dataset.do, arg: event.submitter?.value || form.dataset.arg, fields: fieldsOf(form) };
    wire.send(message, lines ? "each" : "press", form);
    if (lines) for (const field of form.querySelectorAll(TEXT_FIELDS)) field.value = "";
  });
  root.addEventListener("input", (event) => {
    const owner = event.target.closest("[data-change]");
    if (!owner || event.target.type === "file") return;
    const { change, arg } = owner.dataset;
    wire.send({ do: change, arg, fields: fieldsOf(event.target) }, "typing", event.target);
  });
}

function listenToFiles(root, wire) {
  function upload(zone, file) {
    if (!zone || !file) return;
    // A larger message would close the connection.
    if (file.size > LARGEST_FILE) return wire.send({ do: "too_large", arg: file.name });
    const reader = new FileReader();
    reader.onload = () => {
      const content = reader.result.split(";base64,")[1] ?? "";
      wire.send({ do: zone.dataset.upload, arg: zone.dataset.arg, name: file.name, file: content, fields: fieldsOf(zone) }, "press", zone);
    };
    reader.readAsDataURL(file);
  }
  root.addEventListener("change", ({ target }) => {
    if (target.type !== "file") return;
    upload(target.closest("[data-upload]"), target.files[0]);
    target.value = "";
  });
  const zoneFor = (event) => event.target.closest("[data-upload]") ?? root.querySelector("[data-upload]");
  root.addEventListener("dragover", (event) => zoneFor(event) && event.preventDefault());
  root.addEventListener("drop", (event) => {
    if (!zoneFor(event) || !event.dataTransfer.files.length) return;
    event.preventDefault();
    upload(zoneFor(event), event.dataTransfer.files[0]);
  });
}

// A served page hears every key; a viewer in a notebook only those pressed inside it.
function listenToKeys(source, root, wire, keys) {
  source.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const target = event.composedPath()[0];
    if (event.key === "Escape") {
      root.querySelector("details.menu[open] > summary")?.focus();
      closeMenus(root);
      if (target.matches?.("textarea, input")) root.focus({ preventScroll: true });
      return wire.send({ do: "close" });
    }
    // A held Enter would press a button, or submit a form, over and over.
    if (event.key === "Enter" && event.repeat && !target.matches?.("textarea, [data-adds]")) return event.preventDefault();
    if (target.matches?.("textarea, select, input:not([type=checkbox], [type=file])")) return;
    const items = [...(target.closest?.("[data-arrows]")?.querySelectorAll("button") ?? [])];
    const shift = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const name = event.shiftKey && event.key.length > 1 ? `Shift+${event.key}` : event.key;
    const [action, arg, , adds] = event.key === "?" ? ["keys"] : (keys()[name] ?? []);
    if (shift && items.length) items.at((items.indexOf(target) + shift) % items.length).focus();
    else if (!action) return;
    else if (adds || !event.repeat) wire.send({ do: action, arg }, adds ? "steps" : "press");
    event.preventDefault();
    event.stopPropagation();
  });
}

function setTheme(root, theme) {
  root.dataset.theme = theme;
  if (root.classList.contains("served")) stored("localStorage", "gameviz-theme", theme);
}

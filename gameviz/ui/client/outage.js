// When the host does not answer: say so, reload once it is back, and carry over that reload what
// the user did meanwhile. Python acts on what still fits the page, and lists the rest.

const UNSENT = "gameviz-unsent";
const RETRY_MS = 1500;
const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=file], [type=hidden])";
const OUTAGE = {
  idle: "The connection is lost. This page comes back by itself.",
  waiting: "The connection is lost, and what you did last is not saved yet. Keep this tab open: it comes back by itself.",
  embedded: "Python does not answer. It may be busy with a cell. If it has stopped, run this cell again.",
};

class Outage {
  // `regions` is the HTML being shown, by region. Without `host.isBack`, nothing is reloaded.
  constructor(host, root, regions) {
    Object.assign(this, { host, root, regions });
    this.banner = Object.assign(document.createElement("p"), { className: "outage", hidden: true });
    this.banner.setAttribute("role", "alert");
    root.append(this.banner);
    this.wire = new Wire(host, root, (control, kind) => this.origin(control, kind), () => this.update());
    if (!host.served) return;
    addEventListener("pagehide", () => this.keep());
    addEventListener("beforeunload", (event) => {
      const atRisk = "unsaved" in root.dataset || (this.down && this.unsent().length);
      if (atRisk && !this.reloading) event.preventDefault();
    });
  }

  get down() {
    return this.wire.closed || this.wire.late;
  }

  update() {
    const { down, banner, host } = this;
    if (!down && banner.hidden) return;
    this.root.toggleAttribute("data-offline", down);
    banner.hidden = !down;
    const text = OUTAGE[!host.served ? "embedded" : this.unsent().length ? "waiting" : "idle"];
    if (banner.textContent !== text) banner.textContent = text;
    if (down && host.isBack && !this.watching) this.reloadWhenBack();
  }

  async reloadWhenBack() {
    this.watching = true;
    while (this.down && !this.reloading) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      this.reloading = (await this.host.isBack()) && this.down;
    }
    this.watching = false;
    if (this.reloading) location.reload();
  }

  // Where an action was made. It is compared with the page as it comes back.
  origin(control, kind) {
    const region = control.closest("[data-region]")?.dataset.region;
    const typed = kind === "typing" ? [control] : [...(control.closest("form")?.querySelectorAll(TEXT_FIELDS) ?? [])];
    return {
      address: this.address,
      at: this.root.dataset.at,
      field: kind === "typing" ? control.getAttribute("id") : undefined,
      anywhere: Boolean(control.closest("[data-resend]")),
      region,
      html: kind === "press" || kind === "each" ? this.regions[region] : undefined,
      label: control === this.root ? "" : labelOf(control),
      text: typed.filter((field) => field.matches(TEXT_FIELDS) && field.value).map((field) => field.value).join("\n"),
    };
  }

  fits({ message, kind, origin }) {
    if (withoutMove(origin.address) !== withoutMove(this.address)) return false;
    if (origin.anywhere) return true;
    if (origin.at ? origin.at !== this.root.dataset.at : origin.address !== this.address) return false;
    if (kind === "typing") return Boolean(this.field(origin.field));
    return message.file === undefined && (kind === "steps" || origin.html === this.regions[origin.region]);
  }

  field(id) {
    return this.root.querySelector(`#${CSS.escape(id)}`);
  }

  // What the user did and has had no answer to, and text in forms that have yet to be submitted.
  unsent() {
    const { flying, pending } = this.wire;
    const sentTo = (entry) => (entry === flying ? this.run : undefined);
    const actions = pending.flatMap((entry) => {
      if (entry.message.do === "hello") return this.carried.map((old) => ({ sentTo: sentTo(entry), ...old }));
      if (isChore(entry.message) || ["back", "close", "dismiss", "device"].includes(entry.message.do)) return [];
      // A file is too large to keep.
      const message = { ...entry.message, file: entry.message.file && "" };
      return [{ message, kind: entry.kind, origin: entry.origin, sentTo: sentTo(entry) }];
    });
    const drafts = [...(this.down ? this.root.querySelectorAll(TEXT_FIELDS) : [])]
      .filter((field) => field.value !== field.defaultValue && !field.closest("[data-change]"))
      .filter((field) => !actions.some(({ message }) => message.fields?.[field.name] === field.value))
      .map((field) => ({ message: {}, kind: "typing", origin: this.origin(field, "typing") }));
    return [...actions, ...drafts];
  }

  keep() {
    const kept = { entries: this.unsent() };
    if (this.reloading) {
      kept.unsaved = "unsaved" in this.root.dataset;
      kept.waiting = Boolean(this.root.querySelector(".notice.waits"));
    }
    stored("sessionStorage", UNSENT, JSON.stringify(kept));
  }

  // The first message asks for any frames that were missed, and brings what the last page kept.
  greet(seen) {
    const kept = this.host.served ? JSON.parse(stored("sessionStorage", UNSENT) || "{}") : {};
    if (this.host.served) stored("sessionStorage", UNSENT, "");
    this.carried = kept.entries ?? [];
    const unsent = this.carried.flatMap((entry) => {
      const { message, kind, origin, sentTo } = entry;
      const fits = this.fits(entry);
      if (fits && kind === "typing" && !origin.anywhere) this.restore(origin);
      if (fits && !message.do) return [];
      return [{ message, kind, fits, sent_to: sentTo, label: message.name ?? origin.label, text: origin.text }];
    });
    this.wire.send({ do: "hello", arg: String(seen), device: deviceOf(this.root), unsent, was_unsaved: kept.unsaved, was_waiting: kept.waiting });
  }

  restore(origin) {
    const field = this.field(origin.field);
    if (field.matches(TEXT_FIELDS)) field.value = origin.text;
  }
}

function labelOf(control) {
  const { dataset, labels, placeholder, textContent } = control;
  const named = control.getAttribute("aria-label") || labels?.[0]?.textContent || placeholder;
  const shown = control.matches("form") ? control.querySelector("button:not([type=button])")?.textContent : textContent;
  return (named || shown || dataset.tip?.split("\n")[0] || "").replace(/\s+/g, " ").trim().slice(0, 80);
}

// Read or write an item. A browser may refuse its storage, or have filled it.
function stored(storage, key, value) {
  try {
    return value === undefined ? window[storage].getItem(key) : window[storage].setItem(key, value);
  } catch {
    return null;
  }
}

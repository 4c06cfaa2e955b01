// Actions go to Python one at a time. What waits is merged, so a held key builds no queue.

class Wire {
  constructor(model, root) {
    this.model = model;
    this.root = root;
    this.name = crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.count = 0;
    this.flying = null;
    this.waiting = [];
  }

  // With merge "add", arguments are summed; with "replace", only the newest counts.
  send(message, merge, control = this.root) {
    const at = control.closest("[data-at]")?.dataset.at;
    message = { at, page: this.page, id: `${this.name}-${++this.count}`, ...message };
    const last = this.waiting.at(-1);
    if (merge === "add" && last?.do === message.do) {
      last.arg = String(Number(last.arg) + Number(message.arg));
    } else if (merge === "replace" && last?.do === message.do && last.arg === message.arg && last.at === at) {
      Object.assign(last, message);
    } else {
      this.waiting.push(message);
    }
    this.next();
  }

  next() {
    if (!this.flying && this.waiting.length) {
      this.flying = this.waiting.shift();
      this.model.send_msg(JSON.stringify(this.flying));
    }
    const busy = [this.flying, ...this.waiting].some((message) => message && message.do !== "tick");
    this.root.toggleAttribute("data-busy", busy);
  }

  answered(id) {
    if (this.flying?.id === id) this.flying = null;
    this.next();
  }

  // The address names the game and the move, and work is saved, so a reload loses nothing.
  reloadWhenLost() {
    this.model.document.on_event("connection_lost", () => {
      if (this.root.hasAttribute("data-offline")) return;
      this.root.toggleAttribute("data-offline", true);
      const unsent = [this.flying, ...this.waiting];
      const attempt = async () => {
        try {
          await fetch("static/js/bokeh.min.js", { method: "HEAD", cache: "no-store" });
        } catch {
          return setTimeout(attempt, 1500);
        }
        const typed = [...unsent, ...this.waiting].filter((message) => message?.resend);
        sessionStorage.setItem("gameviz-unsent", JSON.stringify(typed));
        location.reload();
      };
      setTimeout(attempt, 500);
    });
    for (const message of JSON.parse(sessionStorage.getItem("gameviz-unsent") ?? "[]")) {
      this.send({ ...message, page: undefined });
    }
    sessionStorage.removeItem("gameviz-unsent");
  }
}

// Actions go to the host one at a time. What waits is merged, so a held key builds no queue.

const PATIENCE_MS = 15_000;
const SLOWEST_BYTES_PER_MS = 20;
// The page sends these by itself, so nobody waits for them.
const isChore = (message) => message.do === "tick" || message.do === "ahead";

// A hidden page paints nothing, so the call comes in any case.
function afterPaint(call) {
  const timer = setTimeout(call, 100);
  requestAnimationFrame(() => {
    clearTimeout(timer);
    setTimeout(call, 4);
  });
}

class Wire {
  // `describe` says where a message was made, and `onChange` hears of each change in the queue.
  constructor(host, root, describe, onChange) {
    Object.assign(this, { host, root, describe, onChange });
    this.name = crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.count = 0;
    this.flying = null;
    this.waiting = [];
    this.closed = false;
    this.late = false;
    this.onStep = () => false;
  }

  // Each is { message, kind, origin }, oldest first.
  get pending() {
    return this.flying ? [this.flying, ...this.waiting] : this.waiting;
  }

  // Kinds: the arguments of "steps" are summed; of a field's "typing" only the newest counts; a
  // "press" counts once, however often it is repeated before its answer has been seen;
  // "each" counts every time, and says which unanswered one it comes `after`.
  send(action, kind = "press", control = this.root) {
    const at = control.closest("[data-at]")?.dataset.at;
    const message = { at, page: this.page, ...action };
    const entry = { kind, message, origin: this.describe(control, kind), words: JSON.stringify(message) };
    message.id = `${this.name}-${++this.count}`;
    if (kind === "each") message.after = this.pending.findLast((other) => other.message.do === message.do)?.message.id;
    const last = this.waiting.at(-1);
    const follows = last?.kind === kind && last.message.do === message.do;
    if (kind === "press" && this.pending.at(-1)?.words === entry.words) return;
    if (kind === "steps" && follows) {
      last.message.arg = String(Number(last.message.arg) + Number(message.arg));
    } else if (kind === "typing" && follows && last.origin.field === entry.origin.field && last.message.at === at) {
      Object.assign(last, entry);
    } else {
      this.waiting.push(entry);
    }
    // A step that is shown from a stop sent ahead has the processor to itself until it is painted.
    if (kind !== "steps" || !this.onStep()) return this.next();
    this.root.toggleAttribute("data-busy", true);
    afterPaint(() => this.next());
  }

  next() {
    if (!this.flying && this.waiting.length && !this.closed) {
      this.flying = this.waiting.shift();
      this.post(PATIENCE_MS + (this.flying.message.file?.length ?? 0) / SLOWEST_BYTES_PER_MS);
    }
    this.showBusy();
    this.onChange();
  }

  // The page is busy until every action has its answer, and all of that is on it.
  showBusy() {
    const asking = this.pending.some(({ message }) => !isChore(message));
    this.root.toggleAttribute("data-busy", asking || this.root.hasAttribute("data-filling"));
  }

  // A message that gets no answer is sent again. Python knows it by its id, and acts on it once.
  post(patience) {
    if (this.host.reliable) return this.host.send(this.flying.message);
    this.timer = setTimeout(() => {
      this.late = true;
      this.post(patience * 2);
      this.onChange();
    }, patience);
    this.host.send(this.flying.message);
  }

  // Call `next` once the answer is painted.
  answered(id) {
    if (id !== undefined && this.flying?.message.id === id) {
      clearTimeout(this.timer);
      this.flying = null;
      this.late = false;
    }
  }

  // Nothing more can be sent. What the user does from here on waits.
  close() {
    clearTimeout(this.timer);
    this.closed = true;
    this.onChange();
  }
}

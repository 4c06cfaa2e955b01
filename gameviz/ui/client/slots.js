// The elements that regions fill. The next step either way is prepared while the user reads.

class Slots {
  constructor(root) {
    this.root = root;
    this.shown = new WeakMap();
    // By slot, then by HTML. A change holds only while the slot's content stays as it is.
    this.prepared = new WeakMap();
    this.find();
  }

  find() {
    this.all = [...this.root.querySelectorAll("[data-region]")];
  }

  forget(slot) {
    this.shown.delete(slot);
    this.prepared.delete(slot);
  }

  // Regions nest, so filling one may uncover more. Those in the set `later` are left as they are.
  fill(regions, later) {
    for (let again = true; again; ) {
      again = false;
      for (const slot of this.all) {
        const html = regions[slot.dataset.region] ?? "";
        if (this.shown.get(slot) === html || later.has(slot.dataset.region) || !this.root.contains(slot)) continue;
        const change = this.prepared.get(slot)?.get(html) ?? changeOf(slot, html, false);
        this.prepared.delete(slot);
        change.make();
        this.shown.set(slot, html);
        if ("rewind" in slot.dataset) requestAnimationFrame(() => (slot.scrollTop = 0));
        again ||= html.includes("data-region");
      }
      if (again) this.find();
    }
  }

  prepare(stops) {
    for (const slot of this.all) {
      const [old, changes] = [this.prepared.get(slot), new Map()];
      for (const { regions } of stops) {
        const html = regions[slot.dataset.region];
        if (html === undefined || html === this.shown.get(slot) || changes.has(html)) continue;
        changes.set(html, old?.get(html) ?? changeOf(slot, html, true));
      }
      this.prepared.set(slot, changes);
      if (isLayer(slot)) dropSpares(slot, new Set([...changes.values()].flatMap(({ shapes }) => shapes)));
    }
  }
}

const isLayer = (slot) => slot.nodeName === "g";

// Its `make` gives the slot this HTML. Made `early`, it leaves as little as it can to do then.
function changeOf(slot, html, early) {
  if (isLayer(slot)) {
    const shapes = parseShapes(slot, html);
    const spare = early && "spares" in slot.dataset;
    if (spare) addSpares(slot, shapes);
    return { shapes, make: () => patchShapes(slot, shapes, spare) };
  }
  const fresh = parseRegion(slot, html);
  const edits = early && editsFor(slot, fresh);
  return { make: edits ? () => edits.forEach((edit) => edit()) : () => morphRegion(slot, fresh) };
}

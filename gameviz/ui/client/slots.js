// The elements that regions fill. The next step either way is prepared while the user reads.

// Further than this is a leap, in which no piece slides.
const MOST_MOVES_FOLLOWED = 10;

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
  // `moves` says how far the page has gone in its game, if at all.
  fill(regions, later, moves = 0) {
    for (let again = true; again; ) {
      again = false;
      for (const slot of this.all) {
        const html = regions[slot.dataset.region] ?? "";
        if (this.shown.get(slot) === html || later.has(slot.dataset.region) || !this.root.contains(slot)) continue;
        const change = this.prepared.get(slot)?.get(html) ?? changeOf(slot, html, moves > 0);
        this.prepared.delete(slot);
        change(moves <= MOST_MOVES_FOLLOWED);
        this.shown.set(slot, html);
        if ("rewind" in slot.dataset) requestAnimationFrame(() => (slot.scrollTop = 0));
        again ||= html.includes("data-region");
      }
      if (again) this.find();
    }
  }

  // `more` says that the stops are not all there yet. If none is, the view may be another seat's.
  prepare(stops, more) {
    for (const slot of this.all) {
      const wanted = new Set(stops.map(({ regions }) => regions[slot.dataset.region]));
      const coming = [...wanted].filter((html) => html !== undefined && html !== this.shown.get(slot));
      const old = this.prepared.get(slot);
      this.prepared.set(slot, new Map(coming.map((html) => [html, old?.get(html) ?? changeOf(slot, html, true, coming)])));
      if ("sheets" in slot.dataset && !(more && stops.length)) dropSpares(slot, coming);
    }
  }
}

// A function that gives the slot this HTML. If it is among what may be `coming`, there is time
// now, and as little as possible is left to do then.
function changeOf(slot, html, stepping, coming) {
  if ("sheets" in slot.dataset) return coming ? swapping(slot, html, coming) : redrawing(slot, html);
  if (slot.nodeName === "g") return shapesPatch(slot, html);
  const fresh = parseRegion(slot, html);
  const edits = stepping && editsFor(slot, fresh);
  return edits ? () => edits.forEach((edit) => edit()) : () => morphRegion(slot, fresh);
}

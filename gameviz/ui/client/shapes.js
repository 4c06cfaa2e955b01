// The board's layers, patched shape by shape.

// A layer of the board is a long run of shapes, of which a move changes few. They are compared
// as text, so only the new ones are parsed.
const sources = new WeakMap();
// A spare shape waits unseen in its layer for the next step, already styled and laid out.
const SPARE = "data-spare";

// The elements that the layer is to have, its own among them.
function parseShapes(layer, svg) {
  const wanted = topElements(svg);
  const own = new Map();
  for (const shape of layer.children) {
    const source = sources.get(shape);
    own.has(source) ? own.get(source).push(shape) : own.set(source, [shape]);
  }
  const kept = wanted.map((source) => own.get(source)?.shift());
  const parser = layer.cloneNode();
  parser.innerHTML = wanted.filter((_, index) => !kept[index]).join("");
  const added = [...parser.children].reverse();
  return wanted.map((source, index) => {
    const shape = kept[index] ?? added.pop();
    sources.set(shape, source);
    return shape;
  });
}

// Give the layer those of `shapes` that it lacks, as spares.
function addSpares(layer, shapes) {
  let next = null;
  for (const shape of shapes.toReversed()) {
    if (shape.parentNode !== layer) layer.insertBefore(shape, next).toggleAttribute(SPARE, true);
    next = shape;
  }
}

function dropSpares(layer, needed) {
  for (const shape of layer.querySelectorAll(`:scope > [${SPARE}]`)) if (!needed.has(shape)) shape.remove();
}

// With `keeping`, the shapes that go stay as spares, for the step back.
function patchShapes(layer, shapes, keeping) {
  const wanted = new Set(shapes);
  for (const shape of [...layer.children]) {
    if (wanted.has(shape)) shape.removeAttribute(SPARE);
    else if (keeping) shape.toggleAttribute(SPARE, true);
    else shape.remove();
  }
  let here = layer.firstElementChild;
  for (const shape of shapes) {
    while (here && !wanted.has(here)) here = here.nextElementSibling;
    if (shape === here) here = here.nextElementSibling;
    else layer.insertBefore(shape, here);
  }
}

function topElements(svg) {
  const found = [];
  let [depth, start] = [0, 0];
  for (let open = svg.indexOf("<"); open >= 0; ) {
    const end = svg.indexOf(">", open) + 1;
    if (depth === 0) start = open;
    if (svg[open + 1] === "/") depth -= 1;
    else if (svg[end - 2] !== "/") depth += 1;
    if (depth === 0) found.push(svg.slice(start, end));
    open = end ? svg.indexOf("<", end) : -1;
  }
  return found;
}

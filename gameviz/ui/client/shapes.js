// The board's layers, patched shape by shape.

// A layer of the board is a long run of shapes, of which a move changes few. They are compared
// as text, so only the new ones are parsed.
const sources = new WeakMap();

function patchShapes(layer, svg) {
  const wanted = topElements(svg);
  const missing = new Map();
  for (const source of wanted) missing.set(source, (missing.get(source) ?? 0) + 1);
  const kept = new Map();
  for (const shape of [...layer.children]) {
    const source = sources.get(shape);
    if (!missing.get(source)) {
      shape.remove();
      continue;
    }
    missing.set(source, missing.get(source) - 1);
    kept.has(source) ? kept.get(source).push(shape) : kept.set(source, [shape]);
  }
  const shapes = wanted.map((source) => kept.get(source)?.shift());
  const parser = layer.cloneNode();
  parser.innerHTML = wanted.filter((_, index) => !shapes[index]).join("");
  let here = layer.firstElementChild;
  wanted.forEach((source, index) => {
    const shape = shapes[index] ?? parser.firstElementChild;
    sources.set(shape, source);
    if (shape === here) here = here.nextElementSibling;
    else layer.insertBefore(shape, here);
  });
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

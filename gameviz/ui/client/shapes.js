// The board's layers, patched shape by shape.

// A layer of the board is a long run of shapes, of which a move changes few. They are compared
// as text, so only the new ones are parsed.
const sources = new WeakMap();

// The elements that the layer is to have, its own among them, and those that are to go.
function parseShapes(layer, svg) {
  const wanted = topElements(svg);
  const spare = new Map();
  for (const shape of layer.children) {
    const source = sources.get(shape);
    spare.has(source) ? spare.get(source).push(shape) : spare.set(source, [shape]);
  }
  const kept = wanted.map((source) => spare.get(source)?.shift());
  const parser = layer.cloneNode();
  parser.innerHTML = wanted.filter((_, index) => !kept[index]).join("");
  const added = [...parser.children].reverse();
  const shapes = wanted.map((source, index) => {
    const shape = kept[index] ?? added.pop();
    sources.set(shape, source);
    return shape;
  });
  return { shapes, gone: [...spare.values()].flat() };
}

function patchShapes(layer, { shapes, gone }) {
  for (const shape of gone) shape.remove();
  let here = layer.firstElementChild;
  for (const shape of shapes) {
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

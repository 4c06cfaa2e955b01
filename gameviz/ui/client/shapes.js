// The board's layers, patched shape by shape.

// A layer of the board is a long run of shapes, of which a move changes few. They are compared
// as text, so only the new ones are parsed.
const sources = new WeakMap();

const openingOf = (source) => source.slice(0, source.indexOf(">") + 1);
// An area's shapes lie in a group that only says where the area is.
const isArea = (source) => /^<g transform="[^"]*">/.test(source);

// A function that gives the layer these shapes. It holds only while the layer stays as it is.
function shapesPatch(layer, svg) {
  const wanted = topElements(svg);
  const unused = new Map();
  for (const shape of layer.children) {
    const source = sources.get(shape) ?? "";
    unused.has(source) ? unused.get(source).push(shape) : unused.set(source, [shape]);
  }
  const kept = wanted.map((source) => unused.get(source)?.shift());
  const gone = new Set([...unused.values()].flat());
  const inner = [];
  const added = wanted.map((source, index) => {
    if (kept[index]) return "";
    if (!isArea(source)) return source;
    const opening = openingOf(source);
    const old = [...gone].find((shape) => sources.get(shape)?.startsWith(opening));
    if (!old) return source;
    gone.delete((kept[index] = old));
    topElements(contentOf(sources.get(old))).forEach((part, at) => sources.set(old.children[at], part));
    inner.push(shapesPatch(old, contentOf(source)));
    return "";
  });
  const parser = layer.cloneNode();
  parser.innerHTML = added.join("");
  const parsed = [...parser.children].reverse();
  const shapes = kept.map((shape) => shape ?? parsed.pop());
  return () => {
    for (const shape of gone) shape.remove();
    let here = layer.firstElementChild;
    shapes.forEach((shape, index) => {
      sources.set(shape, wanted[index]);
      if (shape === here) here = here.nextElementSibling;
      else layer.insertBefore(shape, here);
    });
    for (const patch of inner) patch();
  };
}

function contentOf(source) {
  return source.slice(openingOf(source).length, source.lastIndexOf("<"));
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

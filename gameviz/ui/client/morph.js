// Make an element's content equal to some HTML, touching only what differs. Focus, scrolling
// and text being typed survive, and an unchanged piece of the board is not laid out again.

function morphInto(element, html) {
  const range = document.createRange();
  range.selectNodeContents(element);
  morphChildren(element, range.createContextualFragment(html));
}

function morphChildren(old, fresh) {
  let here = old.firstChild;
  for (const wanted of [...fresh.childNodes]) {
    if (!here) {
      old.append(wanted);
      continue;
    }
    const next = here.nextSibling;
    if (!alike(here, wanted)) here.replaceWith(wanted);
    else if (!here.isEqualNode(wanted)) morph(here, wanted);
    here = next;
  }
  while (here) {
    const next = here.nextSibling;
    here.remove();
    here = next;
  }
}

// Elements that differ in these are different things, and hand on no state.
const IDENTITY = ["data-key", "data-region", "data-chart", "name", "type"];

function alike(a, b) {
  if (a.nodeName !== b.nodeName) return false;
  return a.nodeType !== 1 || IDENTITY.every((key) => a.getAttribute(key) === b.getAttribute(key));
}

function morph(old, fresh) {
  if (old.nodeType !== 1) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  const typing = old.getRootNode().activeElement === old && old.matches("textarea, input");
  const before = old.defaultValue;
  const ticked = old.defaultChecked;
  // The user opens and closes a <details>, not the server.
  const kept = (name) => name === "open" && old.nodeName === "DETAILS";
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !kept(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !kept(name)) old.setAttribute(name, value);
  }
  if (old.dataset.region || old.dataset.chart) return;
  const chosen = fresh.nodeName === "SELECT" ? fresh.value : null;
  morphChildren(old, fresh);
  if (chosen !== null) old.value = chosen;
  if (old.defaultValue !== before && !typing) old.value = old.defaultValue;
  if (old.defaultChecked !== ticked) old.checked = old.defaultChecked;
}

// A field can be replaced because something appeared above it. Typing goes on in its successor.
function keepTyping(root, field) {
  if (!field?.matches("input[name], textarea[name]") || field.isConnected) return field;
  const heir = [...root.querySelectorAll(field.nodeName)].find((other) => alike(field, other));
  if (!heir || field.selectionStart === null) return field;
  heir.value = field.value;
  heir.focus({ preventScroll: true });
  heir.setSelectionRange(field.selectionStart, field.selectionEnd);
  return heir;
}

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

// The few edits that turn a region into another step's. They can be worked out in advance, and
// are only for plain content: a region with fields, keys or regions in it is left to Idiomorph.

const HOLDS_STATE = "input, textarea, select, details, [data-key], [data-region]";

// A list of functions, or null. It holds only while the slot's content stays as it is.
function editsFor(slot, fresh) {
  if (slot.querySelector(HOLDS_STATE) || fresh.querySelector(HOLDS_STATE)) return null;
  return childEdits(slot, fresh);
}

function childEdits(old, wanted) {
  const [olds, wanteds] = [[...old.childNodes], [...wanted.childNodes]];
  // What both end with stays, so that one more child does not shift all the others.
  let tail = null;
  while (olds.length && olds.at(-1).isEqualNode(wanteds.at(-1))) [tail] = [olds.pop(), wanteds.pop()];
  const edits = wanteds.flatMap((node, index) => (olds[index] ? nodeEdits(olds[index], node) : [() => old.insertBefore(node, tail)]));
  return [...edits, ...olds.slice(wanteds.length).map((node) => () => node.remove())];
}

function nodeEdits(old, wanted) {
  if (old.isEqualNode(wanted)) return [];
  if (old.nodeName !== wanted.nodeName) return [() => old.replaceWith(wanted)];
  if (!old.attributes) return [() => (old.data = wanted.data)];
  const changed = [...wanted.attributes].filter(({ name, value }) => old.getAttribute(name) !== value);
  const gone = old.getAttributeNames().filter((name) => !wanted.hasAttribute(name));
  return [
    ...changed.map(({ name, value }) => () => old.setAttribute(name, value)),
    ...gone.map((name) => () => old.removeAttribute(name)),
    ...childEdits(old, wanted),
  ];
}

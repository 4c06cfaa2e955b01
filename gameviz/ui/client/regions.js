// Make a region's content equal to some HTML with Idiomorph, so that focus, scrolling and text
// being typed survive.

const SLOTS = "[data-region]";
const IDENTIFIED = `${SLOTS}, [data-key], input, textarea, select`;

function parseRegion(slot, html) {
  const range = document.createRange();
  range.selectNodeContents(slot);
  const fresh = range.createContextualFragment(html);
  identify(fresh, slot.dataset.region);
  return fresh;
}

// `fresh` is from `parseRegion`, and is used up.
function morphRegion(slot, fresh) {
  if (!slot.firstChild || !fresh.firstChild) return slot.replaceChildren(fresh);
  Idiomorph.morph(slot, fresh, {
    morphStyle: "innerHTML",
    restoreFocus: false, // It cannot see into a shadow root. See keepTyping.
    callbacks: {
      beforeNodeMorphed(old, wanted) {
        if (old.isEqualNode(wanted)) return false;
        if (isField(old)) updateField(old, wanted);
      },
      // What an inner region holds is not this region's to remove.
      beforeNodeRemoved: ({ parentNode }) => parentNode === slot || !parentNode.matches(SLOTS),
      beforeAttributeUpdated(name, element) {
        // The user opens and closes a <details>, not Python.
        if (name === "open") return element.nodeName !== "DETAILS";
        return !(isField(element) && (name === "value" || name === "checked"));
      },
    },
  });
}

// Idiomorph tells elements apart by id. A field under another data-key is another field, and
// inherits nothing that was typed.
function identify(fragment, region) {
  const taken = new Map();
  for (const element of fragment.querySelectorAll(IDENTIFIED)) {
    if (element.hasAttribute("id")) continue;
    const within = element.parentElement?.closest("[data-key]")?.getAttribute("id") ?? region;
    const own = ["data-key", "data-region", "name", "type"].map((name) => element.getAttribute(name));
    const id = `${within}/${own.filter((part) => part !== null).join(":")}`;
    taken.set(id, (taken.get(id) ?? 0) + 1);
    element.setAttribute("id", `${id}#${taken.get(id)}`);
  }
}

function isField(node) {
  return node.nodeName === "INPUT" || node.nodeName === "TEXTAREA";
}

// A field changes only when Python changes its value, and never under the user's fingers.
function updateField(field, wanted) {
  if (field.defaultChecked !== wanted.defaultChecked) field.checked = field.defaultChecked = wanted.defaultChecked;
  if (field.defaultValue === wanted.defaultValue) return;
  const untouched = field.value === field.defaultValue && !field.closest("[data-busy]");
  const typing = field.getRootNode().activeElement === field && !untouched;
  field.defaultValue = wanted.defaultValue;
  if (!typing) field.value = wanted.defaultValue;
}

// A field loses the focus when it is moved, or made again in a new region. Typing goes on in it.
function keepTyping(root, field) {
  if (!field || !isField(field) || field.getRootNode().activeElement === field) return field;
  const heir = root.querySelector(`#${CSS.escape(field.id)}`);
  if (!heir || field.selectionStart === null) return field;
  const { value, selectionStart, selectionEnd } = field;
  heir.value = value;
  heir.focus({ preventScroll: true });
  heir.setSelectionRange(selectionStart, selectionEnd);
  return heir;
}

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

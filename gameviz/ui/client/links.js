// Buttons that hand on an address. data-copy copies it, and data-share first tries the device's
// share sheet. The button's live text tells how it went.

function listenToLinkButtons(root) {
  root.addEventListener("click", async ({ target }) => {
    const button = target.closest("[data-copy], [data-share]");
    if (!button) return;
    const { copy, share } = button.dataset;
    if (share && (await offeredToShare(share))) return;
    const label = button.querySelector("[aria-live]");
    if (!(await copied(copy ?? share, button))) return prompt("Copy this link:", copy ?? share);
    if (label.textContent === "Link copied") return;
    const before = label.textContent;
    label.textContent = "Link copied";
    setTimeout(() => (label.textContent = before), 3000);
  });
}

// Closing the sheet is an answer too.
function offeredToShare(url) {
  return navigator.share?.({ url }).then(() => true, (error) => error.name === "AbortError");
}

async function copied(text, button) {
  if (await navigator.clipboard?.writeText(text).then(() => true, () => false)) return true;
  // Without HTTPS there is no clipboard object, but a selection can still be copied.
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  button.after(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const done = document.execCommand("copy");
  field.remove();
  button.focus();
  return done;
}

// Tooltips for anything with data-tip. The first line is a heading, and data-would says what a
// click would do. Always text, never markup.

function showTips(root) {
  // It floats outside the page's landmarks, so it is one of its own while it shows.
  const tip = Object.assign(document.createElement("section"), { className: "tip", hidden: true });
  tip.setAttribute("aria-label", "Tooltip");
  const words = tip.appendChild(document.createElement("div"));
  words.setAttribute("role", "tooltip");
  root.append(tip);
  let timer;

  function hide() {
    clearTimeout(timer);
    if (!tip.hidden) tip.hidden = true;
  }

  function show(target) {
    if (!target.isConnected || !target.dataset.tip) return;
    // An open menu has the user's attention, and must not be covered.
    const menu = root.querySelector(".board-menu, .board-sheet, .move-options, .menu[open]");
    if (menu && !menu.contains(target)) return;
    const lines = (text, className) =>
      (text?.split("\n") ?? []).map((line) => Object.assign(document.createElement("p"), { textContent: line, className }));
    words.replaceChildren(...lines(target.dataset.tip, ""), ...lines(target.dataset.would, "would"));
    tip.hidden = false;
    const [frame, box] = [root.getBoundingClientRect(), target.getBoundingClientRect()];
    const centred = box.left + box.width / 2 - tip.offsetWidth / 2 - frame.left;
    const above = box.top - tip.offsetHeight - 8;
    tip.style.left = `${Math.max(4, Math.min(centred, frame.width - tip.offsetWidth - 4))}px`;
    tip.style.top = `${(above > Math.max(frame.top, 0) ? above : box.bottom + 8) - frame.top}px`;
  }

  function offer(event) {
    hide();
    const target = event.target.closest?.("[data-tip]");
    // A tap on the live board opens a sheet instead.
    if (root.dataset.device && target?.matches(".spots [data-do]")) return;
    if (target) timer = setTimeout(() => show(target), 250);
  }

  root.addEventListener("pointerover", offer);
  root.addEventListener("focusin", (event) => event.target.matches(":focus-visible") && offer(event));
  root.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && hide());
  root.addEventListener("pointerdown", (event) => event.pointerType === "mouse" && hide());
  return hide;
}

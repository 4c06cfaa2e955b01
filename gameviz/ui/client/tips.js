// Tooltips for anything with data-tip. The first line is a heading. Always text, never markup.

function showTips(root) {
  const tip = Object.assign(document.createElement("div"), { className: "tip", hidden: true });
  tip.setAttribute("role", "tooltip");
  root.append(tip);
  let timer;

  function hide() {
    clearTimeout(timer);
    if (!tip.hidden) tip.hidden = true;
  }

  function show(target) {
    if (!target.isConnected || !target.dataset.tip) return;
    const lines = target.dataset.tip.split("\n");
    tip.replaceChildren(
      ...lines.map((line) => Object.assign(document.createElement("p"), { textContent: line })),
    );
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
    if (target) timer = setTimeout(() => show(target), 250);
  }

  root.addEventListener("pointerover", offer);
  root.addEventListener("focusin", (event) => event.target.matches(":focus-visible") && offer(event));
  root.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && hide());
  root.addEventListener("pointerdown", (event) => event.pointerType === "mouse" && hide());
  return hide;
}

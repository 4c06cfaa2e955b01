// Lists what is wrong with the page as it is shown. `finger` is the least size of a control.
(root, finger) => {
  const faults = [];
  const say = (what, fault) => faults.push(`“${what.trim().slice(0, 40)}” ${fault}`);
  const seen = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const hidden = ".unseen, .by-keyboard, .symbols, .tip, .trails, [data-spare], defs, option";
  // What lies on top on purpose, and is compared only with itself.
  const cover = (element) => element.closest(".board-sheet, .options, .dialog, .introduction, .why, .opened, .round, .scores .total, .scores thead, .sheet-foot, .ask, .chart-cursor");

  // What is left of a box inside the elements that scroll or cut it.
  const rooms = new Map();
  function roomIn(element) {
    if (element === root) return { left: 0, right: innerWidth, top: -Infinity, bottom: Infinity, cutters: [] };
    if (!rooms.has(element)) {
      const style = getComputedStyle(element);
      let room = roomIn(style.position === "fixed" ? root : element.parentElement);
      if (style.overflowY !== "visible" && style.display !== "contents") {
        const box = element.getBoundingClientRect();
        room = {
          left: Math.max(room.left, box.left), right: Math.min(room.right, box.right),
          top: Math.max(room.top, box.top), bottom: Math.min(room.bottom, box.bottom),
          cutters: [...room.cutters, { box, scrolls: style.overflowY === "auto", dots: style.textOverflow === "ellipsis" }],
        };
      }
      rooms.set(element, room);
    }
    return rooms.get(element);
  }

  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let text; (text = walker.nextNode()); ) {
    const element = text.parentElement;
    if (!text.data.trim() || element.closest(hidden) || element.matches("textarea")) continue;
    range.selectNodeContents(text);
    const boxes = [...range.getClientRects()].filter((box) => box.width);
    if (!boxes.length || !(element.getScreenCTM || seen(element))) continue;
    const { a, b } = element.getScreenCTM?.() ?? { a: 1, b: 0 };
    const size = parseFloat(getComputedStyle(element).fontSize) * Math.hypot(a, b);
    if (size < 11.95) say(text.data, `is ${size.toFixed(1)} px`);
    const room = roomIn(element);
    for (const box of boxes) {
      // The letters themselves, without the room above and below them.
      const middle = (box.top + box.bottom) / 2;
      const ink = { left: box.left + 0.5, right: box.right - 0.5, top: middle - 0.34 * size, bottom: middle + 0.38 * size };
      const shortened = room.cutters.some(({ dots }) => dots);
      const scrolls = room.cutters.findLastIndex((cutter) => cutter.scrolls);
      const above = (outer) => ink.top < outer.top - 1 || ink.bottom > outer.bottom + 1;
      const across = !shortened && (ink.left < room.left - 1 || ink.right > room.right + 1);
      const halved = element.closest(".narration") && above(room) && ink.top < room.bottom && ink.bottom > room.top;
      if (across || halved || room.cutters.slice(scrolls + 1).some((cutter) => above(cutter.box))) say(text.data, "is clipped");
      const shown = {
        left: Math.max(ink.left, room.left), right: Math.min(ink.right, room.right),
        top: Math.max(ink.top, room.top), bottom: Math.min(ink.bottom, room.bottom),
      };
      if (shown.left < shown.right && shown.top < shown.bottom) lines.push({ ...shown, text, element });
    }
  }
  // A spot's own tag or a scoring's card is laid over the board's own text.
  const cards = [...root.querySelectorAll("[data-covers]")];
  const layer = ({ element }) =>
    cover(element) ?? element.closest('[data-region="marks"]') ??
    cards.findLast((card) => element.getScreenCTM && card.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING);
  lines.sort((a, b) => a.top - b.top);
  lines.forEach((a, index) => {
    for (const b of lines.slice(index + 1)) {
      if (b.top >= a.bottom) break;
      const meet = a.left < b.right - 0.5 && b.left < a.right - 0.5;
      if (meet && a.text !== b.text && layer(a) === layer(b)) say(a.text.data, `overlaps “${b.text.data.trim().slice(0, 40)}”`);
    }
  });

  for (const pill of root.querySelectorAll("[data-gain] > rect, [data-tag] > rect")) {
    const [box, board] = [pill.getBoundingClientRect(), pill.closest(".picture") ?? pill.ownerSVGElement];
    for (const line of lines) {
      const meet = line.left < box.right - 1 && box.left < line.right - 1 && line.top < box.bottom - 1 && box.top < line.bottom - 1;
      if (meet && board.contains(line.element) && !pill.parentNode.contains(line.element)) say(pill.parentNode.textContent, `covers “${line.text.data.trim()}”`);
    }
  }

  // A rule's chip is a link within a sentence, and has the height of its line.
  const controls = "button:not(.chip), summary, a, select, textarea, input, .spots .target";
  for (const control of finger ? root.querySelectorAll(controls) : []) {
    const { width, height } = control.getBoundingClientRect();
    if (width && !control.closest(hidden) && seen(control) && Math.min(width, height) < finger - 0.5) {
      say(control.textContent.trim() || control.ariaLabel || control.dataset.arg || control.name, `is ${Math.round(width)} × ${Math.round(height)} px`);
    }
  }
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) faults.push("The page scrolls sideways.");
  return faults;
}

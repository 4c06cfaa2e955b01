// What Python cannot see for itself: the size of the screen, and what a phone has in view.

const WIDEST_PHONE = 700;

// A phone's width in pixels, "touch" for a larger screen without a mouse, or nothing.
function deviceOf(root) {
  const width = root.classList.contains("served") ? document.documentElement.clientWidth : root.clientWidth;
  // A pane alone is as narrow as its user has made it, whatever the screen.
  if (width && width <= WIDEST_PHONE && !root.dataset.pane) return String(width);
  return matchMedia("(pointer: coarse)").matches ? "touch" : "";
}

// The greeting carries the first report, and this sends the later ones.
function followDevice(root, wire) {
  let reported = deviceOf(root);
  new ResizeObserver(() => {
    if (!root.clientWidth || reported === deviceOf(root)) return;
    wire.send({ do: "device", arg: (reported = deviceOf(root)) }, "typing");
  }).observe(root);
}

// Pages leave the height `--notices` free, so that a message covers no control.
function makeRoomForNotices(root) {
  const notices = root.querySelector(".notices");
  const height = notices?.firstChild ? `${notices.offsetHeight}px` : "";
  if (root.style.getPropertyValue("--notices") !== height) root.style.setProperty("--notices", height);
}

// A phone's board scrolls up and down. The region `board-scroll` names the stretch that matters,
// which is brought into view, clear of any sheet, whenever it or the board's room changes.
const broughtIntoView = new WeakMap();
function bringIntoView(root) {
  for (const { parentNode: board, textContent: stretch } of root.querySelectorAll('[data-region="board-scroll"]')) {
    const holder = board.parentNode;
    const show = `${stretch} ${holder.clientHeight}`;
    if (broughtIntoView.get(holder) === show || !holder.clientHeight) continue;
    broughtIntoView.set(holder, show);
    const [top, bottom] = show.split(" ").map(Number);
    const [room, sheet] = [holder, board.querySelector(".board-sheet")].map((each) => each?.getBoundingClientRect());
    const height = Math.min(room.bottom, sheet?.top ?? Infinity) - room.top;
    const start = board.querySelector(".picture").getBoundingClientRect().top - room.top + holder.scrollTop;
    const from = sheet ? holder.scrollTop : 0;
    holder.scrollTop = top ? Math.min(start + top, Math.max(from, start + bottom - height)) : 0;
  }
}

// A shadow root ignores @font-face, so the fonts go into the document, once for all outputs.
function installFonts(css) {
  if (document.getElementById("gameviz-fonts")) return;
  document.head.append(Object.assign(document.createElement("style"), { id: "gameviz-fonts", textContent: css }));
}

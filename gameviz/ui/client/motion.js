// Pieces slide from where they were to where they go, and leave a trail. The step itself is
// painted at once: only the eye is led there.

const SLIDE = { duration: 200, easing: "ease-out" };
// More than this is a new deal or a leap, which nobody could follow.
const MOST_SLIDES = 24;
// More trails than this would hide the board.
const MOST_TRAILS = 4;
const GROUP = 60;
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const SVG = "http://www.w3.org/2000/svg";

// The keyed pieces of a board's layer.
function piecesOf(layer) {
  const shown = layer?.querySelectorAll(`:scope > [data-piece]:not([${SPARE}])`) ?? [];
  return new Map([...shown].map((element) => readPieces.get(element) ?? readPiece(element)));
}

// A shape never changes, so it is read once.
const readPieces = new WeakMap();
function readPiece(element) {
  const at = element.getAttribute("transform").match(/-?[\d.]+/g).map(Number);
  const { piece, origin, number = 1 } = element.dataset;
  return readPieces.set(element, [piece, { element, at, origin, number: Number(number) }]).get(element);
}

// Call it once the layer has been patched, with its pieces from before.
function slidePieces(layer, before) {
  const board = layer.closest(".board");
  board.querySelector(".trails")?.remove();
  const journeys = journeysOf(before, piecesOf(layer), (spot) => middleOf(board, spot));
  if (!before.size || !journeys.length || journeys.length > MOST_SLIDES) return;
  const trails = document.createElementNS(SVG, "g");
  trails.setAttribute("class", "trails");
  // Pieces that travel together leave one trail.
  const together = (a, b) => distance(a.from, b.from) < GROUP && distance(a.to, b.to) < GROUP;
  const routes = journeys.filter((one, at) => !journeys.slice(0, at).some((other) => together(one, other)));
  const lines = routes.map(({ from, to }) => `M${from}L${to}`).join("");
  if (routes.length <= MOST_TRAILS) trails.innerHTML = `<path d="${lines}"/><path d="${lines}"/>`;
  layer.after(trails);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const { element, from, to, passing } of journeys) {
    const mover = passing ? trails.appendChild(element.cloneNode(true)) : element;
    const transform = [from, to].map(([x, y]) => `translate(${x}px, ${y}px)`);
    const slide = mover.animate({ transform }, SLIDE);
    if (!passing) continue;
    mover.removeAttribute("data-piece");
    mover.removeAttribute(SPARE);
    slide.onfinish = slide.oncancel = () => mover.remove();
  }
}

// A journey that is `passing` is made by a copy, since its piece is gone or also stays.
function journeysOf(before, after, middle) {
  const [journeys, arrivals, departures] = [[], [], []];
  for (const [key, piece] of after) {
    const old = before.get(key);
    if (piece.number > (old?.number ?? 0)) arrivals.push({ ...piece, passing: Boolean(old) });
    if (old) journeys.push({ element: piece.element, from: old.at, to: piece.at });
  }
  for (const [key, old] of before) if (old.number > (after.get(key)?.number ?? 0)) departures.push(old);
  // What leaves one place as its like arrives at another has gone straight there.
  const met = new Set();
  for (const { element, at, origin, passing } of arrivals) {
    const likes = departures.filter((old) => origin && old.origin === origin);
    const source = likes.find((old) => !met.has(old)) ?? likes[0];
    met.add(source);
    journeys.push({ element, from: source?.at ?? middle(origin), to: at, passing });
  }
  for (const { element, at, origin } of departures.filter((old) => !met.has(old))) {
    journeys.push({ element, from: at, to: middle(origin), passing: true });
  }
  return journeys.filter(({ from, to }) => from && to && distance(from, to) > 30);
}

function middleOf(board, spot) {
  const shape = spot && board.querySelector(`.spots [data-arg="${CSS.escape(spot)}"]`);
  if (!shape) return null;
  // Measuring would lay the page out, so a rectangle is read instead.
  const read = (name) => Number(shape.getAttribute(name));
  const { x, y, width, height } =
    shape.nodeName === "rect" ? { x: read("x"), y: read("y"), width: read("width"), height: read("height") } : shape.getBBox();
  return [x + width / 2, y + height / 2];
}

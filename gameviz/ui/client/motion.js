// Pieces slide from where they were to where they go, and leave a trail. The step itself is
// painted at once: only the eye is led there.

const SLIDE = { duration: 200, easing: "ease-out" };
// More than this is a new deal or a leap, which nobody could follow.
const MOST_SLIDES = 24;
// More trails than this would hide the board.
const MOST_TRAILS = 4;
const GROUP = 60;
const AWAITED = "data-awaited";
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const SVG = "http://www.w3.org/2000/svg";

// A layer's keyed pieces, and what panes/sheet.py has noted about them.
function sceneOf(layer) {
  const pieces = new Map();
  for (const element of layer.querySelectorAll(":scope > [data-piece]")) {
    const at = element.getAttribute("transform").match(/-?[\d.]+/g).map(Number);
    const { piece, origin, number = 1 } = element.dataset;
    pieces.set(piece, { element, at, origin, number: Number(number) });
  }
  const noted = (name) => layer.querySelector(`:scope > [data-${name}]`)?.dataset[name];
  const [middles, homes] = ["middles", "homes"].map((name) => new Map(Object.entries(JSON.parse(noted(name) ?? "{}"))));
  return { pieces, layout: noted("layout"), middles, homes };
}

function journeysBetween(before, after) {
  if (before.layout === after.layout) {
    return journeysOf(before.pieces, after.pieces, (spot) => after.middles.get(spot) ?? before.middles.get(spot));
  }
  if (!before.homes.size || !after.homes.size) return [];
  // In a column that has been rearranged, a piece starts from where its old spot is now.
  const middle = (spot) => after.middles.get(spot);
  const [from, to] = [new Map(), new Map()];
  for (const [key, [spot, origin, number]] of after.homes) {
    const drawn = after.pieces.get(key);
    const { element } = drawn ?? before.pieces.get(key) ?? {};
    to.set(key, { element, at: drawn?.at ?? middle(spot), origin, number, passing: !drawn });
  }
  for (const [key, [spot, origin, number]] of before.homes) {
    const at = after.homes.get(key)?.[0] === spot ? to.get(key).at : (middle(spot) ?? middle(origin));
    from.set(key, { element: before.pieces.get(key)?.element, at, origin, number });
  }
  return journeysOf(from, to, middle).filter(({ element }) => element);
}

// Lays trails and moving copies on the layer `trails`, and gives the slides, which have yet to play.
function slidesOf(journeys, trails) {
  if (!journeys.length || journeys.length > MOST_SLIDES) return [];
  // Pieces that travel together leave one trail.
  const together = (a, b) => distance(a.from, b.from) < GROUP && distance(a.to, b.to) < GROUP;
  const routes = journeys.filter((one, at) => !journeys.slice(0, at).some((other) => together(one, other)));
  const lines = routes.map(({ from, to }) => `M${from}L${to}`).join("");
  if (routes.length <= MOST_TRAILS) trails.innerHTML = `<path class="trail" d="${lines}"/>`.repeat(2);
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? [] : journeys.map((journey) => slideOf(journey, trails));
}

// A copy makes the journey, and the piece itself shows once that has arrived.
function slideOf({ element, from, to, passing }, trails) {
  const copy = trails.appendChild(element.cloneNode(true));
  copy.removeAttribute("data-piece");
  copy.removeAttribute(AWAITED);
  if (!passing) element.toggleAttribute(AWAITED, true);
  const animation = copy.animate({ transform: [from, to].map(([x, y]) => `translate(${x}px, ${y}px)`) }, SLIDE);
  animation.pause();
  function stop() {
    animation.onfinish = animation.oncancel = null;
    animation.cancel();
    copy.remove();
    if (!passing) element.removeAttribute(AWAITED);
  }
  animation.onfinish = animation.oncancel = stop;
  return { play: () => animation.play(), stop };
}

// The piece of a journey that is `passing` is gone, is not drawn, or was there already.
function journeysOf(before, after, middle) {
  const [journeys, arrivals, departures] = [[], [], []];
  for (const [key, piece] of after) {
    const old = before.get(key);
    if (piece.number > (old?.number ?? 0)) arrivals.push({ ...piece, passing: piece.passing || Boolean(old) });
    if (old) journeys.push({ element: piece.element, from: old.at, to: piece.at, passing: piece.passing });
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

// A board's pieces lie on a sheet. Two spare sheets hold the next step either way, painted but
// unseen, so that a step only has to swap one in.
//
// A sheet has one <svg> for the pieces and one for what moves over them, since the browser
// repaints a whole <svg> when anything in it starts to move.

const SPARE = "data-spare";
// By sheet: the markup that it holds, and the slides that lead there.
const holdings = new WeakMap();

const shownSheet = (slot) => slot.querySelector(`:scope > :not([${SPARE}])`);
const spareSheets = (slot) => [...slot.querySelectorAll(`:scope > [${SPARE}]`)];
const markupOf = (sheet) => holdings.get(sheet)?.svg;

function newSheet(slot) {
  slot.insertAdjacentHTML("beforeend", '<div><svg class="pieces"></svg><svg class="trails"></svg></div>');
  return slot.lastElementChild;
}

// `svg` is one <svg> element with a viewBox. Its pieces are set to slide from those of `start`.
function drawSheet(sheet, svg, start) {
  const [pieces, trails] = sheet.children;
  const before = start && sceneOf(start.firstChild);
  for (const slide of holdings.get(sheet)?.slides ?? []) slide.stop();
  trails.replaceChildren();
  const viewBox = svg.match(/^<svg viewBox="([^"]*)">/)?.[1] ?? "0 0 1 1";
  if (pieces.getAttribute("viewBox") !== viewBox) for (const layer of sheet.children) layer.setAttribute("viewBox", viewBox);
  shapesPatch(pieces, contentOf(svg))();
  holdings.set(sheet, { svg, slides: before ? slidesOf(journeysBetween(before, sceneOf(pieces)), trails) : [] });
}

function playSlides(sheet) {
  for (const slide of holdings.get(sheet).slides) slide.play();
}

// Both of these give a function that shows `svg`. Its argument says whether the pieces have moved.
function redrawing(slot, svg) {
  return (moved) => {
    const sheet = shownSheet(slot) ?? newSheet(slot);
    drawSheet(sheet, svg, moved ? sheet : null);
    playSlides(sheet);
  };
}

// A spare that holds something else of what is `coming` is left alone.
function swapping(slot, svg, coming) {
  const spares = spareSheets(slot);
  const sheet = spares.find((each) => markupOf(each) === svg) ?? spares.find((each) => !coming.includes(markupOf(each))) ?? newSheet(slot);
  sheet.setAttribute(SPARE, "ready");
  drawSheet(sheet, svg, shownSheet(slot));
  return (moved) => {
    if (!moved) drawSheet(sheet, svg, null);
    for (const other of slot.children) other.setAttribute(SPARE, "idle");
    sheet.removeAttribute(SPARE);
    playSlides(sheet);
  };
}

// What the viewer could see a moment ago may be a secret now.
function dropSpares(slot, coming) {
  for (const sheet of spareSheets(slot)) if (!coming.includes(markupOf(sheet))) sheet.remove();
}

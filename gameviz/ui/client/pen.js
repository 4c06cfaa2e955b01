// Drawing on the board: a right-drag, or any drag while the pen is switched on, makes an arrow
// between two spots, or a ring round one. It works on a page that has a pen button.

function listenToPen(root, wire) {
  let stroke;
  const spotAt = ({ clientX, clientY }) =>
    root.getRootNode().elementFromPoint(clientX, clientY)?.closest(".spots [data-arg]")?.dataset.arg;
  const onBoard = (event) => root.querySelector("[data-pen-switch]") && event.target.closest(".board .front");

  root.addEventListener("contextmenu", (event) => onBoard(event) && event.preventDefault());
  root.addEventListener("pointerdown", (event) => {
    const layer = onBoard(event);
    if (!layer || !(event.button === 2 || root.hasAttribute("data-pen")) || !spotAt(event)) return;
    const line = layer.appendChild(document.createElementNS(SVG, "path"));
    line.setAttribute("class", "pen-line");
    stroke = { layer, line, start: spotAt(event), from: pointIn(layer, event) };
    layer.setPointerCapture(event.pointerId);
  });
  root.addEventListener("pointermove", (event) => {
    stroke?.line.setAttribute("d", `M${stroke.from}L${pointIn(stroke.layer, event)}`);
  });
  root.addEventListener("pointercancel", () => (stroke = stroke?.line.remove()));
  root.addEventListener("pointerup", (event) => {
    if (!stroke) return;
    const { start, line, layer } = stroke;
    stroke = line.remove();
    const colour = ["green", "red", "blue", "yellow"][event.shiftKey + 2 * event.altKey];
    const end = spotAt(event);
    if (end) wire.send({ do: "pen.draw", fields: { start, end, colour } }, "press", layer);
  });
  function click(event) {
    if (event.target.closest("[data-pen-switch]")) root.toggleAttribute("data-pen");
    else if (root.hasAttribute("data-pen") && onBoard(event)) event.stopImmediatePropagation();
    root.querySelector("[data-pen-switch]")?.setAttribute("aria-pressed", root.hasAttribute("data-pen"));
  }
  root.addEventListener("click", click, true);
}

function pointIn(layer, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(layer.getScreenCTM().inverse());
  return [x, y];
}

// Goes to a position and makes its move, looking at the page on the way. It gives the faults.
async (root, [number, spots, move, finger]) => {
  const [audit, faults] = [AUDIT, []];
  async function press(control) {
    control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    control.dataset.temporary && control.remove();
    while (root.matches("[data-busy]")) await new Promise((go) => setTimeout(go, 10));
  }
  // A picker's field is set to the number that follows its name in the move.
  async function pick(field) {
    const wanted = move.match(`${field.ariaLabel.toLowerCase()} (\\d+)`)?.[1] ?? "0";
    const input = field.querySelector(`[type="number"], [value="${wanted}"]`);
    if (!reachable(input)) faults.push(`${field.ariaLabel} cannot be reached`);
    Object.assign(input, { value: wanted, checked: true }).dispatchEvent(new Event("input", { bubbles: true }));
    await press(field);
  }
  function act(action, arg) {
    const button = root.appendChild(document.createElement("button"));
    Object.assign(button.dataset, { do: action, arg, temporary: "yes" });
    return press(button);
  }
  const shown = (selector) => [...root.querySelectorAll(selector)].find((each) => each.getClientRects().length);
  // Whether a finger or a pointer can land on it.
  function reachable(control) {
    control.scrollIntoView({ block: "nearest" });
    const box = control.getBoundingClientRect();
    const at = ([x, y]) => root.getRootNode().elementFromPoint(box.x + x * box.width, box.y + y * box.height);
    return [[0.5, 0.5], [0.5, 0.1], [0.5, 0.9], [0.1, 0.5], [0.9, 0.5]].some((point) => control.contains(at(point)));
  }
  const look = () => faults.push(...audit(root, finger));

  await act("step.number", number);
  look();
  if (!move) return faults;
  if (finger) {
    // Reach for a move at this very position.
    await act("entry.list", "");
    look();
    const room = root.querySelector('[data-region="board"]').getBoundingClientRect();
    const boxes = [...root.querySelectorAll(".spots .target")].map((target) => target.getBoundingClientRect());
    const span = Math.max(...boxes.map((box) => box.bottom)) - Math.min(...boxes.map((box) => box.top));
    if (span > room.height) faults.push(`The targets span ${Math.round(span)} px, and ${room.height} are in view.`);
  }
  for (const target of root.querySelectorAll(".spots .target")) {
    if (!reachable(target)) faults.push(`${target.dataset.arg} is covered`);
  }
  for (const spot of spots) {
    const target = shown(`.spots .target[data-arg="${spot}"]`);
    if (!target || !reachable(target)) return [...faults, `${spot} cannot be reached`];
    await press(target);
    if (finger && root.dataset.step != number) return [...faults, "A tap made a move by itself."];
  }
  if (root.dataset.step != number) return faults;
  const button = () => shown(`button[data-move="${move}"]`);
  for (const field of button() ? [] : root.querySelectorAll(".picker-field")) await pick(field);
  for (const list of ["all", "free"]) if (!button() && !spots.length) await act("entry.list", list);
  if (!button() || !reachable(button())) return [...faults, `${move} cannot be reached`];
  look();
  await press(button());
  return root.dataset.step > number ? faults : [...faults, `${move} was not made`];
}

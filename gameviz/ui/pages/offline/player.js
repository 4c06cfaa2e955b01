// Steps through the stops that frames.py rendered. Users' text goes through asText.

const AUTOPLAY_MS = 1200;

const root = document.querySelector(".gv");
const find = (selector) => root.querySelector(selector);
const bytes = Uint8Array.from(atob(document.getElementById("film").textContent), (c) => c.charCodeAt(0));
const film = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
const unpack = (numbers) => numbers.map((number) => film.scraps[number]).join("<");

film.stops.forEach((stop, id) => {
  Object.assign(stop, { id, children: [], parent: film.stops[stop.parent] });
  stop.parent?.children.push(stop);
  stop.depth = stop.parent ? stop.parent.depth + 1 : 0;
  // The first move of the innermost branch that it lies in.
  stop.fork = stop.parent?.children.length > 1 ? stop : stop.parent?.fork;
});

const hideTip = showTips(root);
const shown = {};
let [line, here, scene, timer, opener] = [[], null, 0];

function put(name, html) {
  if (shown[name] !== html) find(`[data-region="${name}"]`).innerHTML = shown[name] = html;
}

function row(stop, listed) {
  const note = stop.note ? `<p class="move-note">${asText(stop.note)}</p>` : "";
  return `<button type="button" class="move${stop.fork ? " off" : ""}" data-do="to" data-arg="${stop.id}"
    ${listed ? `data-row="${stop.id}" tabindex="-1"` : ""}>${unpack(stop.regions.row)}</button>${note}`;
}

function alternative(stop) {
  const title = stop.fork ? `What if${stop.name && ": "}${asText(stop.name)}` : "The recorded game";
  return `<div class="branch${stop.fork ? "" : " recorded"}"><p class="branch-name clip">${title}</p>${row(stop)}</div>`;
}

function follow(stop) {
  line = [];
  for (let step = stop; step; step = step.parent) line.push(step);
  line.reverse();
  while (line.at(-1).children.length) line.push(line.at(-1).children[0]);
  const rows = line.slice(1).map((step, at) => {
    const heading = `</div><div><button type="button" class="round" data-do="to" data-arg="${step.id}"><b>${asText(step.round)}</b></button>`;
    const others = step.parent.children.filter((other) => other !== step).map(alternative);
    return (at && step.round === step.parent.round ? "" : heading) + row(step, true) + others.join("");
  });
  const opening = line[0].note && `<p class="move-note">${asText(line[0].note)}</p>`;
  put("moves", `<div>${opening}${rows.join("")}</div>`);
  put("timeline", timelineOf(line, film.colours));
}

function go(stop, part = 0) {
  if (line[stop.depth] !== stop || line.at(-1).fork !== stop.fork) follow(stop);
  [here, scene] = [stop, part];
  for (const [name, packed] of Object.entries({ ...stop.regions, ...stop.scenes[part] })) {
    if (name !== "row") put(name, unpack(packed));
  }
  const last = line.at(-1).number;
  put("note", asText(stop.note));
  put("counter", `<b>Move ${stop.number}</b> <span class="muted">of ${last}</span>`);
  put("branch", `<b>What-if</b>${stop.fork?.name ? `: ${asText(stop.fork.name)}` : ""}`);
  find(".banner").hidden = !stop.fork;
  find(".why").hidden = true;
  find(".narration").scrollTop = 0;
  find(".chart-cursor").style.left = `${(100 * stop.number) / Math.max(last, 1)}%`;
  Object.assign(root.dataset, { step: stop.number, line: stop.fork ? "branch" : "main" });
  find("[data-row][aria-current]")?.removeAttribute("aria-current");
  const [list, current] = [find(".moves"), find(`[data-row="${stop.id}"]`)];
  current?.setAttribute("aria-current", "step");
  const top = current ? current.offsetTop - list.scrollTop : -list.scrollTop;
  if (top < 28 || top > list.clientHeight - 56) list.scrollTop += top - list.clientHeight / 3;
  hideTip();
}

function explain(key, cell) {
  const [band, category, seat] = key.split("/");
  const told = (awards, when) =>
    awards
      .filter((award) => award[0] === Number(seat) && [award[1], ""].includes(category))
      .map((award) => `<li>${when}<span>${unpack(award[2])}</span></li>`);
  const items = band === "banked" ? [] : told(here.now, '<span class="small muted">If now</span>');
  for (let stop = here; stop && band !== "now"; stop = stop.parent) {
    const jump = `<button type="button" class="chip move" data-do="to" data-arg="${stop.id}">Move ${stop.number}</button>`;
    items.push(...told(stop.banked, jump));
  }
  const name = find(".scores thead tr").cells[Number(seat) + 1].textContent;
  put("why-title", asText(`${name} · ${cell.closest("tr").cells[0].textContent}: ${cell.firstChild.textContent}`));
  put("why", items.join("") || "<li><span></span><span>Nothing has scored here.</span></li>");
  find(".why").hidden = false;
}

const actions = {
  to: (id) => go(film.stops[id]),
  start: () => go(line[0]),
  end: () => go(line.at(-1)),
  step: (by) => (scene ? actions["narration.scene"](by) : go(line[here.depth + Number(by)] ?? here)),
  round(by) {
    const starts = line.filter((stop, at) => !at || stop.round !== line[at + 1]?.round);
    const found = by > 0 ? starts.find((s) => s.depth > here.depth) : starts.findLast((s) => s.depth < here.depth);
    go(found ?? here);
  },
  seek(_, plot, event) {
    const box = plot.getBoundingClientRect();
    const number = ((event.clientX - box.left) / box.width) * line.at(-1).number;
    go(line.find((stop) => stop.number >= number) ?? line.at(-1));
  },
  leave() {
    let stop = here;
    while (stop.fork) stop = stop.fork.parent;
    go(stop);
  },
  autoplay(_, button) {
    const next = () => (here.children.length ? actions.step(1) : actions.autoplay(_, button));
    timer = timer ? clearInterval(timer) : setInterval(next, AUTOPLAY_MS);
    button.setAttribute("aria-pressed", Boolean(timer));
  },
  rule(id, chip) {
    put("dialog", unpack(film.rules[id]));
    opener = chip;
    find(".dialog").focus();
  },
  close() {
    if (!shown.dialog) find(".why").hidden = true;
    put("dialog", "");
    opener?.focus();
  },
  theme: () => (root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark"),
  "narration.scene": (by) => go(here, (scene + Number(by)) % here.scenes.length),
  "narration.outcome": () => go(here),
  "scores.why": explain,
};
const KEYS = {
  ArrowLeft: ["step", -1], ArrowRight: ["step", 1], PageUp: ["round", -1], PageDown: ["round", 1],
  Home: ["start"], End: ["end"], Escape: ["close"],
};

root.addEventListener("click", (event) => {
  const target = event.target.closest("[data-do]");
  actions[target?.dataset.do]?.(target.dataset.arg, target, event);
});
document.addEventListener("keydown", (event) => {
  if (!KEYS[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
  const [action, arg] = KEYS[event.key];
  event.preventDefault();
  actions[action](arg);
});
root.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
go(film.stops[film.first]);

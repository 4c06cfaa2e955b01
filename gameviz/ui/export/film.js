// The client's adapter for an exported page. It answers each action from the stops in frames.py.

const AUTOPLAY_SECONDS = 1.2;

const packed = Uint8Array.from(atob(document.getElementById("film").textContent), (c) => c.charCodeAt(0));
const film = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
const unpacked = [];
const text = (number) => (unpacked[number] ??= film.texts[number].map((scrap) => film.scraps[scrap]).join("<"));
const asText = (words) => Object.assign(document.createElement("p"), { textContent: words }).innerHTML;

const place = { stop: film.stops[film.first], scene: 0, phone: false, screen: "board", playing: false, extra: {} };
const stepOf = (stop) => stop.scenes[0][0].attributes.step;
const linked = (stop, action) => film.stops[stop.links[action]];
const go = (stop) => Object.assign(place, { stop, scene: 0, extra: {} });

// The stops from this one to an end of its line.
function walk(action, stop = place.stop) {
  const stops = [stop];
  while (linked(stop, action) !== stop) stops.push((stop = linked(stop, action)));
  return stops;
}
const line = () => [...walk("step.move -1").reverse(), ...walk("step.move 1").slice(1)];
const stride = (action) => (arg) => {
  const stops = walk(`${action} ${Math.sign(arg) || 1}`);
  go(stops[Math.abs(arg)] ?? stops.at(-1));
};

function explain(key) {
  const [band, category, seat] = key.split("/");
  const told = (awards, when) =>
    awards
      .filter((award) => award[0] === Number(seat) && [award[1], ""].includes(category))
      .map((award) => `<li>${when}<span>${text(award[2])}</span></li>`);
  const items = band === "banked" ? [] : told(place.stop.now, '<span class="small muted">If now</span>');
  for (const stop of band === "now" ? [] : walk("step.move -1")) {
    const number = stepOf(stop);
    items.push(...told(stop.banked, `<button type="button" class="chip move" data-do="step.number" data-arg="${number}">Move ${number}</button>`));
  }
  const cell = document.querySelector(`.scores [data-arg="${CSS.escape(key)}"]`);
  const name = document.querySelector(".scores thead tr").cells[Number(seat) + 1].textContent;
  const title = `${name} · ${cell.closest("tr").cells[0].textContent}: ${cell.firstChild.textContent}`;
  const reasons = items.join("") || "<li><span></span><span>Nothing has scored here.</span></li>";
  place.extra = { why: film.why, "why-title": asText(title), reasons };
}

const openDialog = (name) => (place.extra.dialog = text(film.dialogs[name]));
const actions = {
  "step.move": (arg) => (place.scene ? actions["narration.scene"](Math.sign(arg)) : stride("step.move")(arg)),
  "step.turn": stride("step.turn"),
  "step.round": stride("step.round"),
  "step.start": () => go(line()[0]),
  "step.end": () => go(line().at(-1)),
  "step.to": (id) => go(film.stops[film.ids[id]]),
  "step.number": (number) => go(line().find((stop) => stepOf(stop) >= number) ?? line().at(-1)),
  "step.autoplay": () => (place.playing = !place.playing),
  tick() {
    if (place.playing) actions["step.move"](1);
    place.playing &&= walk("step.move 1").length > 1;
  },
  "moves.open"(index) {
    const stops = line().slice(1);
    go(stops.filter((stop, at) => stop.round !== stops[at - 1]?.round)[index] ?? place.stop);
  },
  "branch.leave": () => go(linked(place.stop, "branch.leave")),
  "narration.scene": (by) => (place.scene = (place.scene + Number(by)) % place.stop.scenes.length),
  "narration.outcome": () => (place.scene = 0),
  "scores.why": explain,
  rule: (id) => openDialog(`rule ${id}`),
  keys: () => openDialog("keys"),
  legend: () => openDialog("legend"),
  close: () => (place.extra.dialog ? delete place.extra.dialog : (place.extra = {})),
  screen: (name) => (place.screen = name),
  device: (report) => (place.phone = Number(report) > 0),
  hello: (_, message) => actions.device(message.device),
};

function frameOfPlace() {
  const [desktop, phone] = place.stop.scenes[place.scene];
  const numbers = { ...desktop.regions, ...(place.phone && phone.regions) };
  const regions = Object.fromEntries(Object.entries(numbers).map(([name, number]) => [name, text(number)]));
  Object.assign(regions, place.extra, place.playing && { stepping: film.pause }, { screens: film.screens[place.screen] });
  const attributes = place.phone ? { ...phone.attributes, screen: place.screen } : desktop.attributes;
  return { regions, attributes, keys: film.keys, wake: place.playing ? AUTOPLAY_SECONDS : null };
}

let lastSent = {};
function answer(message) {
  actions[message.do]?.(message.arg, message);
  const { regions, ...frame } = frameOfPlace();
  frame.regions = Object.fromEntries(Object.entries(regions).filter(([name, html]) => lastSent[name] !== html));
  lastSent = regions;
  player.show({ ...frame, ack: message.id });
}

const player = mount(document.body, { served: true, send: (message) => queueMicrotask(() => answer(message)) }, frameOfPlace());

// What the host has said is on screen, and the stops that it has sent ahead on either side.
// A stop is { regions, attributes }.

const STEP = "step.move";

class Ahead {
  constructor() {
    this.confirmed = { regions: {}, attributes: {} };
    this.stops = new Map();
  }

  take(frame) {
    const { stops } = this;
    this.confirmed = changedStop(stops.get(frame.like) ?? this.confirmed, frame, this.confirmed.attributes);
    stops.set(this.confirmed.attributes.at, this.confirmed);
    for (const stop of frame.ahead?.stops ?? []) stops.set(stop.attributes.at, changedStop(stops.get(stop.like), stop));
    this.more = frame.ahead?.more;
    this.stops = new Map(frame.ahead?.chain.map((at) => [at, stops.get(at)]));
  }

  // The stops one step on and one step back.
  beside(stop) {
    const chain = [...this.stops.values()];
    const index = chain.indexOf(stop);
    return index < 0 ? [] : [chain[index + 1], chain[index - 1]].filter(Boolean);
  }

  // Where the steps that have had no answer yet will lead, as far as the stops reach.
  forecast(pending) {
    const chain = [...this.stops.values()];
    let index = chain.indexOf(this.confirmed);
    for (const { message } of index < 0 ? [] : pending) {
      if (isChore(message)) continue;
      if (message.do !== STEP) break;
      index = Math.max(0, Math.min(index + Number(message.arg), chain.length - 1));
    }
    return chain[index] ?? this.confirmed;
  }
}

function changedStop(base, changes, attributes) {
  const regions = { ...base.regions, ...changes.regions };
  for (const name of changes.gone ?? []) delete regions[name];
  return { regions, attributes: changes.attributes ?? attributes };
}

// Each seat's lead over the average along a line of stops, as markup.

function timelineOf(line, colours) {
  const last = Math.max(line.at(-1).number, 1);
  const reach = 1.15 * Math.max(3, ...line.map((stop) => Math.max(...stop.lead.map(Math.abs))));
  const x = (stop) => (100 * stop.number) / last;
  const y = (lead) => 60 - (40 * lead) / reach;
  const starts = line.filter((stop, at) => stop.round !== line[at - 1]?.round);
  const bands = starts.map((stop, at) => {
    const width = (starts[at + 1] ? x(starts[at + 1]) : 100) - x(stop);
    const label = width > 1.3 * stop.round.length ? asText(stop.round) : "";
    return `<span class="band" style="left:${x(stop)}%;width:${width}%">${label}</span>`;
  });
  const leads = line.at(-1).lead;
  const paths = leads.map((_, seat) => {
    const points = line.map((stop) => `${x(stop)},${y(stop.lead[seat])}`).join(" ");
    return `<polyline points="${points}" stroke="${colours[seat]}" stroke-width="2"/>`;
  });
  const ends = leads.map(
    (lead, seat) => `<svg class="seat" style="top:${y(lead)}%"><use href="#seat-${seat}"/></svg>`,
  );
  return `<section class="plot" data-do="seek" data-tip="Lead over the average, if scored now">${bands.join("")}
    <svg class="lines" viewBox="0 0 100 100" preserveAspectRatio="none">
    <path d="M0 ${y(0)}H100" stroke="#c9c3b4"/>${paths.join("")}</svg>
    ${ends.join("")}<div class="chart-cursor"></div></section>`;
}

function asText(text) {
  return Object.assign(document.createElement("p"), { textContent: text }).innerHTML;
}

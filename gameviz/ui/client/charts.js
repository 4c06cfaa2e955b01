// Bokeh charts, each built once and then given new data. The cursor is an element over the
// chart, since moving it inside Bokeh would repaint the whole canvas at every step.

class Charts {
  constructor(root, send) {
    this.root = root;
    this.send = send;
    this.all = new Map();
  }

  update(specs) {
    for (const [name, chart] of this.all) {
      if (!(name in specs) || specs[name]?.figure) {
        chart.view?.remove();
        chart.host.remove();
        this.all.delete(name);
      }
    }
    for (const [name, spec] of Object.entries(specs)) {
      if (spec?.figure) this.all.set(name, this.make(spec.figure));
      if (spec && this.all.has(name)) this.all.get(name).waiting = spec;
    }
  }

  make(figure) {
    const [host, plot, cursor] = ["chart-host", "chart-plot", "chart-cursor"].map((className) =>
      Object.assign(document.createElement("div"), { className }),
    );
    host.append(plot, cursor);
    const chart = { host, plot, cursor, figure };
    host.addEventListener("click", (event) => {
      const action = host.parentNode.dataset.click;
      if (!action || !chart.view) return;
      const x = chart.view.frame.x_scale.invert(event.clientX - host.getBoundingClientRect().left);
      this.send({ do: action, arg: String(Math.round(x)) });
    });
    return chart;
  }

  place() {
    for (const [name, chart] of this.all) {
      const slot = this.root.querySelector(`[data-chart="${name}"]`);
      if (!slot) continue;
      if (chart.host.parentNode !== slot) slot.replaceChildren(chart.host);
      if (chart.view) this.show(chart);
      else if (!chart.building && slot.isConnected) this.build(name, chart);
    }
  }

  async build(name, chart) {
    chart.building = true;
    const views = await window.Bokeh.embed.embed_item(JSON.parse(chart.figure), chart.plot);
    const [view] = [...views];
    if (this.all.get(name) !== chart) return view.remove();
    chart.view = view;
    view.repainted.connect(() => this.point(chart));
    this.show(chart);
  }

  show(chart) {
    const { model } = chart.view;
    const spec = chart.waiting;
    chart.waiting = null;
    for (const [source, columns] of Object.entries(spec?.data ?? {})) {
      model.document.get_model_by_name(source).data = columns;
    }
    for (const axis of ["x_range", "y_range"]) {
      if (spec?.[axis]) model[axis].setv({ start: spec[axis][0], end: spec[axis][1] });
    }
    this.point(chart);
  }

  point({ host, cursor, view }) {
    const at = host.parentNode?.dataset.cursor;
    cursor.hidden = at === undefined;
    if (cursor.hidden) return;
    cursor.dataset.label = at;
    cursor.style.transform = `translateX(${view.frame.x_scale.compute(Number(at))}px)`;
  }
}

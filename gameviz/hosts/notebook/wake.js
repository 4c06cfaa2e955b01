// Swaps the still picture before this script for its live view, if the kernel still has that.
// JupyterLab's extension for Panel, which comes with Panel, puts the kernel in PyViz.kernels.
const still = document.currentScript.previousElementSibling;
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const page = (window.gamevizPage ??= { id: String(Math.random()) });

async function connect(token, target) {
  for (let tries = 0; tries < 60; tries++) {
    await pause(tries ? 1000 : 150);
    const comm = window.PyViz?.kernels?.[token]?.connectToComm(target);
    if (comm?.active) return comm;
  }
}

async function loadLibraries(ask, version) {
  const ready = () => window.Bokeh?.version === version && Bokeh.Panel && PyViz.comm_manager;
  // The user's own pn.extension() may be at work.
  for (let tries = 0; tries < 50 && window._bokeh_is_initializing; tries++) await pause(100);
  if (!ready() && page.loading) await Promise.race([page.loading, pause(60000)]);
  if (ready()) return;
  page.loading = ask("libraries").then(({ libraries, styles }) => {
    if (ready()) return;
    window.Bokeh = undefined;
    window.esmsInitOptions ??= { shimMode: true };
    const add = (tag, textContent) => document.head.appendChild(Object.assign(document.createElement(tag), { textContent }));
    add("style", styles);
    for (const library of libraries) add("script", library).remove();
  });
  await page.loading;
}

async function wake(token, target, version) {
  const comm = await connect(token, target);
  if (!comm) return;
  comm.open({});
  const ask = (wants) =>
    new Promise((resolve) => {
      comm.onMsg = (message) => resolve(message.content.data);
      comm.send({ token, page: page.id, wants });
    });
  if (!(await ask("known")).known) return;
  await loadLibraries(ask, version);
  const { root, html } = await ask("view");
  if (!root || !PyViz.kernels[token]) return;
  PyViz.kernels[root] = PyViz.kernels[token];
  const live = document.createElement("div");
  live.setAttribute("data-lm-suppress-shortcuts", "true");
  still.after(live);
  // A cell that is scrolled far away is taken out of the page, and Bokeh would not find it.
  while (!live.isConnected && PyViz.kernels[token]) await pause(200);
  live.append(document.createRange().createContextualFragment(html));
  new ResizeObserver(() => live.offsetHeight && (still.hidden = true)).observe(live);
  // Until the output is cleared or the kernel restarts.
  while (PyViz.kernels[token]) await pause(500);
  Bokeh.index.get_by_id(root)?.remove();
  live.remove();
  still.hidden = false;
}

// A Web Worker with Python in it. One runs a tab, and starts others for its heavy work.

// Python's objects must be let go by hand.
function converted(proxy) {
  try {
    return proxy.toJs({ create_pyproxies: false });
  } finally {
    proxy.destroy();
  }
}

function withBytes(python, bytes, use) {
  const proxy = bytes ? python.toPy(bytes) : undefined;
  try {
    return use(proxy);
  } finally {
    proxy?.destroy();
  }
}

function fail(error) {
  console.error(error);
  postMessage({ failed: true });
}

async function startHelper({ build, home }) {
  const python = await startPython(build, home, () => {});
  const { perform } = python.pyimport("gameviz.hosts.browser.runner");
  return ({ task }) => postMessage({ outcome: converted(withBytes(python, task, perform)) });
}

async function startTab({ build, home, tab }) {
  const name = `gameviz ${new URL(home).pathname}`;
  const [database, otherTabs, helpers] = [new Database(name), new BroadcastChannel(name), new Map()];
  const python = await startPython(build, home, (news) => postMessage(news));
  let [turns, hasWritten] = [Promise.resolve(), false];

  // An action sees what other tabs have saved, and is saved itself before its frame is shown.
  async function takeTurn(action) {
    let frame, changes, error;
    const trouble = await database.exchange((news) => {
      try {
        for (const file of news) withBytes(python, file.data, (data) => store.take(file.name, data, file.modified));
        frame = action();
        changes = converted(store.unsaved()).map(([name, data, modified]) => ({ name, data, modified }));
        if (!changes.length) postMessage({ frame });
      } catch (thrown) {
        [error, changes] = [thrown, []];
      }
      return changes;
    });
    if (error) throw error;
    const storage = { trouble, unsaved: Boolean(trouble && changes.length) };
    if (changes.length && !trouble) {
      store.saved();
      otherTabs.postMessage("changed");
      [storage.wrote, hasWritten] = [!hasWritten, true];
    }
    postMessage({ frame: changes.length ? frame : undefined, storage });
  }
  const turn = (action) => (turns = turns.then(() => takeTurn(action)).catch(fail));

  function helper(number) {
    if (helpers.has(number)) return helpers.get(number);
    const worker = new Worker(location.href, { type: "module" });
    worker.onmessage = ({ data }) => withBytes(python, data.outcome, (outcome) => runner.finish(number, outcome));
    worker.onerror = (event) => {
      event.preventDefault();
      runner.finish(number);
    };
    worker.postMessage({ start: { build, home } });
    return helpers.set(number, worker).get(number);
  }

  const bridge = {
    set_timer: (number, seconds) => void setTimeout(() => runner.ring(number), seconds * 1000),
    run: (number, task) => helper(number).postMessage({ task: task.toJs() }),
    kill(number) {
      helpers.get(number)?.terminate();
      helpers.delete(number);
    },
    refresh: () => void turn(() => app.refresh()),
  };
  const app = python.pyimport("gameviz.hosts.browser.app").App(bridge, "/app/prepared", home, tab.places);
  const { store, runner } = app;
  turn(() => app.open(tab.query, tab.fragment, tab.device));
  otherTabs.onmessage = () => turn(() => app.catch_up());
  return ({ message }) => turn(() => app.handle(message));
}

let started;
onmessage = ({ data }) => {
  if (data.start) started = (data.start.tab ? startTab : startHelper)(data.start);
  started.then((receive) => data.start || receive(data)).catch(fail);
};

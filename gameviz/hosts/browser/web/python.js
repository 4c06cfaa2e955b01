// Starting Pyodide in a worker, from the files of the build.

// The large files are compressed by the build, so that they are small on any host, and so that no
// host needs to know the type of a .wasm file.
function unpacked(address, type, onBytes) {
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return fetch(address).then((answer) => {
    if (!answer.ok) throw new Error(`${address}: ${answer.status}`);
    const body = answer.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Response(body, { headers: { "Content-Type": type } });
  });
}

// An import cannot wait for a promise, and a worker may block.
function fetchNow(address) {
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  try {
    request.open("GET", address, false);
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}

// The archive is the length of its index, the index of paths and sizes, and the files in a row.
function unpack(FS, archive) {
  let at = 4 + new DataView(archive).getUint32(0);
  const folders = new Set();
  for (const [path, size] of JSON.parse(new TextDecoder().decode(new Uint8Array(archive, 4, at - 4)))) {
    const folder = `/app/${path}`.replace(/\/[^/]*$/, "");
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(`/app/${path}`, new Uint8Array(archive, at, size), { canOwn: true });
    at += size;
  }
}

// `tell` hears what `share` of the download is done, and later whether a package is `fetching`.
async function startPython(build, home, tell) {
  const at = (name) => new URL(name, home).href;
  let [received, told] = [0, 0];
  function count(bytes) {
    const share = (received += bytes) / build.bytes;
    if (share >= 1 || share - told > 0.02) tell({ share: (told = share) });
  }
  const wasm = unpacked(at(build.wasm), "application/wasm", count);
  const library = unpacked(at(build.library), "application/zip", count).then((answer) => answer.blob());
  const app = unpacked(at(build.app), "application/octet-stream", count).then((answer) => answer.arrayBuffer());
  const [{ loadPyodide }, glue] = await Promise.all([import(at(build.loader)), import(at(build.glue)), wasm]);

  // Pyodide has no option for where its two large files come from, and never ends if one fails.
  const fetchAnything = self.fetch;
  const answers = { "pyodide.asm.wasm": () => wasm, "python_stdlib.zip": async () => new Response(await library) };
  self.fetch = (address) => answers[String(address).split("/").pop()]();
  const whole = (await wasm).clone().arrayBuffer();
  const starting = loadPyodide({
    indexURL: home,
    packageBaseUrl: home,
    lockFileContents: build.lock,
    createPyodideModule: glue.default,
    env: { PYTHONPATH: "/app", PYTHONDONTWRITEBYTECODE: "1" },
  });
  const [python, archive] = await Promise.all([starting, app, library, whole.then(() => {})]);
  self.fetch = fetchAnything;
  unpack(python.FS, archive);
  python.pyimport("importlib").invalidate_caches();
  python.runPython("import sys; sys.path_importer_cache.clear()");

  function fetchPackage(name) {
    tell({ fetching: true });
    const bytes = fetchNow(at(build.packages[name]));
    tell({ fetching: false });
    return bytes && python.toPy(bytes);
  }
  python.pyimport("gameviz.hosts.browser.on_demand").install(Object.keys(build.packages).join(" "), fetchPackage, "/app");
  return python;
}

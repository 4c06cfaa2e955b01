// Starting Pyodide in a worker, from the files of the build.

// The large files are compressed by the build, so that they are small on any host, and so that no
// host needs to know the type of a .wasm file.
async function download(address, onBytes) {
  const answer = await fetch(address);
  if (!answer.ok) throw new Error(`${address}: ${answer.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Response(answer.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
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
  const [glue, wasm, library, app] = ["glue", "wasm", "library", "app"].map((name) => download(at(build[name]), count));
  const source = URL.createObjectURL(new Blob([await glue], { type: "text/javascript" }));
  // Pyodide would wait for ever if one of its files failed, so it starts when they are here.
  const [loader, module, ...bytes] = await Promise.all([import(at(build.loader)), import(source), wasm, library]);
  const answers = {
    "pyodide.asm.wasm": new Response(bytes[0], { headers: { "Content-Type": "application/wasm" } }),
    "python_stdlib.zip": new Response(bytes[1]),
  };
  // It has no option for taking them from memory.
  const fetchAnything = self.fetch;
  self.fetch = async (address) => answers[String(address).split("/").pop()];
  const python = await loader.loadPyodide({
    indexURL: home,
    packageBaseUrl: home,
    lockFileContents: build.lock,
    createPyodideModule: module.default,
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
  self.fetch = fetchAnything;
  unpack(python.FS, await app);
  python.runPython("import sys; sys.path.insert(0, '/app')");

  function fetchPackage(name) {
    tell({ fetching: true });
    const bytes = fetchNow(at(build.packages[name]));
    tell({ fetching: false });
    return bytes && python.toPy(bytes);
  }
  python.pyimport("gameviz.hosts.browser.on_demand").install(Object.keys(build.packages).join(" "), fetchPackage, "/app");
  return python;
}

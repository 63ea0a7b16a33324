// The web worker: it fetches Python, and then hands each of the page's calls to stage.py.

const PATIENCE = 60_000; // a download that gives nothing for this long has failed

/** The bundles, unpacked, by name. */
async function download(files, top) {
  const total = Object.values(files).reduce((sum, { size }) => sum + size, 0);
  let [loaded, timer] = [0, null];
  const wait = () => (clearTimeout(timer), (timer = setTimeout(() => postMessage({ failed: "download" }), PATIENCE)));
  const one = async ([name, { address }], cache = "force-cache") => {
    const response = await fetch(new URL(address, top), { cache });
    if (response.status === 404 && cache === "reload") throw "gone";
    const count = (chunk, stream) => (wait(), postMessage({ loaded: Math.min(total, (loaded += chunk.length)), total }), stream.enqueue(chunk));
    try {
      if (!response.ok) throw response.status;
      const stream = response.body.pipeThrough(new TransformStream({ transform: count })).pipeThrough(new DecompressionStream("gzip"));
      return [name, new Uint8Array(await new Response(stream).arrayBuffer())];
    } catch (error) {
      if (cache === "reload") throw error;
      return one([name, { address }], "reload"); // the browser may have kept a bad copy
    }
  };
  wait();
  return Object.fromEntries(await Promise.all(Object.entries(files).map((file) => one(file))).finally(() => clearTimeout(timer)));
}

function unpack({ FS }, bytes) {
  let at = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    FS.mkdirTree(`/packages/${name}`.replace(/\/[^/]*$/, ""));
    FS.writeFile(`/packages/${name}`, bytes.subarray(at, (at += size)), { canOwn: true });
  }
}

async function start(got, { runtime, top, program, playground, link }) {
  const script = (bytes) => import(URL.createObjectURL(new Blob([bytes], { type: "text/javascript" })));
  const [{ loadPyodide }, glue] = await Promise.all([script(got.loader), script(got.glue)]);
  // Pyodide asks for these two by name. It has no other use for the network, and nor has a student's code.
  const held = { "pyodide.asm.wasm": got.wasm, "python_stdlib.zip": got.standard };
  self.fetch = async (address) => new Response(held[`${address}`.split("/").at(-1)], { headers: { "Content-Type": "application/wasm" } });
  const env = { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" };
  const pyodide = await loadPyodide({ indexURL: top, lockFileContents: runtime.lock, createPyodideModule: glue.default, env, stderr: () => {} });
  for (const bundle of [got.libraries, got.course, got.more].filter(Boolean)) unpack(pyodide, bundle);
  const begin = pyodide.runPython(`
import json, sys
sys.path.append("/packages")

def begin(program, playground, link, post):
    from snl_core.widgets import host
    host.playground, host.link = playground, link
    from snl_classroom.site.stage import Stage
    return Stage(json.loads(program), post).serve

begin`);
  return begin(JSON.stringify(program), playground, link, (text) => postMessage(JSON.parse(text)));
}

onmessage = async ({ data }) => {
  let serve;
  let failed = self.DecompressionStream && self.WebAssembly ? "download" : "start";
  try {
    const got = await download(data.runtime.files, data.top);
    failed = "start";
    serve = await start(got, data);
  } catch (error) {
    return postMessage({ failed: error === "gone" ? error : failed, error: `${error}` });
  }
  onmessage = ({ data }) => postMessage(JSON.parse(serve(data)));
  postMessage({ ready: true });
};

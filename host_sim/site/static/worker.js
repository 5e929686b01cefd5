// Loads Pyodide and our program. The first message names the role, and Python answers each further one.

/** Any other message may read a text file, so it waits for chardet. That is fetched once all else has come. */
const PLAYING = /^\["(start|note_storage|press|type|point|tick)"/;

/** @type {Promise<(message: string) => string> | undefined} */
let answerer;
let chardet = Promise.resolve();

addEventListener("message", async ({ data }) => {
  try {
    // The later messages wait behind such a one, so that the answers stay in order.
    if (!PLAYING.test(data)) answerer = answerer?.then((answer) => chardet.then(() => answer));
    if (answerer) postMessage({ answer: (await answerer)(data) });
    else answerer = load(data);
  } catch (error) {
    answerer = new Promise(() => {}); // After a fault, nothing more is played or stored.
    postMessage({ error: String(error).slice(-400) });
  }
});

/** @param {string} role */
async function load(role) {
  const build = await (await fetch("prl-pocket.json")).json();
  const plainFetch = fetch;
  reportProgress(build.size);
  const indexURL = new URL(`${build.runtime}/`, location.href).href;
  const [{ loadPyodide }, module] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(indexURL + name)),
  );
  const [pyodide, program] = await Promise.all([
    loadPyodide({ indexURL, createPyodideModule: module.default }),
    fetch("program.zip").then((response) => response.arrayBuffer()),
  ]);
  pyodide.unpackArchive(program, "zip");
  // Python reads files in a folder of their own, from which it would not find a library beside the program.
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  chardet = plainFetch("chardet.zip").then(async (response) =>
    pyodide.unpackArchive(await response.arrayBuffer(), "zip", { extractDir }),
  );
  const randomBytes = (/** @type {number} */ count) => crypto.getRandomValues(new Uint8Array(count));
  return pyodide.pyimport("host_sim.site.browser.messages").answerer(role, "assets", randomBytes);
}

/**
 * Counts the bytes of all that is fetched from now on, by Pyodide too. The last tenth is for starting.
 * @param {number} size
 */
function reportProgress(size) {
  const plainFetch = fetch;
  let loaded = 0;
  const count = (/** @type {Uint8Array} */ piece) => {
    loaded += piece.length;
    postMessage({ progress: 0.9 * Math.min(1, loaded / size) });
  };
  globalThis.fetch = async (address, options) => {
    const response = await plainFetch(address, options);
    if (!response.ok) postMessage({ error: `${response.url}: ${response.status}` });
    response.clone().body?.pipeTo(new WritableStream({ write: count }));
    // Not every web server knows this type, and the browser insists on it.
    const isWasm = response.url.endsWith(".wasm");
    return isWasm
      ? new Response(response.body, { headers: { "Content-Type": "application/wasm" } })
      : response;
  };
}

export {};

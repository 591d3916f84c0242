// A web worker that runs device.py under Pyodide. Its first message says where the files are; the rest are calls.

async function start({ runtime, source }) {
  const [{ loadPyodide }, { default: createPyodideModule }, archive] = await Promise.all([
    import(`${runtime}pyodide.js`),
    import(`${runtime}pyodide.asm.js`),
    download(source),
    // Pyodide waits for ever when one of these cannot be had. Asking first makes that an error, and fills the cache.
    download(`${runtime}pyodide.asm.wasm`),
    download(`${runtime}python_stdlib.zip`),
    download(`${runtime}pyodide-lock.json`),
  ]).catch((error) => {
    throw new Error(error.message, { cause: "download" });
  });
  const pyodide = await loadPyodide({ indexURL: runtime, createPyodideModule });
  pyodide.unpackArchive(archive, "zip");
  return pyodide.pyimport("device").start();
}

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.arrayBuffer();
}

let answer;

onmessage = async ({ data: { id, call, args } }) => {
  try {
    if (call === "start") answer = await start(args);
    postMessage({ id, result: call === "start" ? null : JSON.parse(answer(call, JSON.stringify(args))) });
  } catch (error) {
    // The last line of a Python traceback is the message, after the exception's name.
    postMessage({ id, cause: error.cause === "download" ? "download" : undefined, error: String(error.message).trim().split("\n").at(-1).replace(/^roundsmith\.\S+ /, "") });
  }
};

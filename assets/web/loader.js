// Fetches and starts the app, and says what to do if that fails.
// It is not built as a module, so that it can also say so on a page that was opened as a file.

import { download } from "./download.js";

const script = /** @type {HTMLScriptElement} */ (document.currentScript);

/**
 * Makes the page show the message for a failure.
 * @param {"no-webgl" | "no-server" | "old-browser" | "not-loaded" | "stopped"} state
 */
function fail(state) {
  document.body.dataset.state = state;
}

/** @returns {string} The language that the app will open in. */
function language() {
  const linked = new URLSearchParams(location.hash.slice(1)).get("lang");
  let stored;
  try {
    stored = JSON.parse(localStorage.getItem("robovac/settings.json") ?? "{}").language;
  } catch {
    // Blocked or damaged storage leaves it to the browser's language.
  }
  return [linked, stored, navigator.language.split("-")[0]].find((each) => each === "en" || each === "ko") ?? "en";
}

/** @returns {boolean} */
function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/**
 * Starts downloading the app's WebAssembly, and shows the progress.
 * @returns {Promise<Response>}
 */
async function fetchProgram() {
  const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
  const figures = /** @type {HTMLElement} */ (document.querySelector("output"));
  const total = Number(script.dataset.bytes);
  const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
  const body = await download(new URL("robovac.wasm.xz", script.src), (arrived) => {
    bar.value = arrived / total;
    figures.textContent = `${megabytes(arrived)} / ${megabytes(total)} MB`;
  });
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}

async function start() {
  const [bindings, response] = await Promise.all([import(new URL("robovac.js", script.src).href), fetchProgram()]);
  // The test for WebGL can take a second, so it waits until the page has been drawn and the download has begun.
  if (!hasWebGl2()) {
    fail("no-webgl");
    return;
  }
  // A Rust panic arrives as a RuntimeError. Other errors may come from a browser extension, so they are ignored.
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && fail("stopped"));
  document.querySelector("canvas")?.addEventListener("webglcontextlost", () => fail("stopped"));
  // Chromium's imitation of a phone gets this size wrong, which blurs the canvas and misplaces taps.
  // Without it, the app multiplies the canvas's size by the screen's density.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  await bindings.default({ module_or_path: response });
}

document.documentElement.lang = language();
// Reload when another link to this page is followed, or the same one again. Otherwise only the address would change.
addEventListener("popstate", () => {
  // Forget the remembered mode, which Chromium would keep through the reload, since the link names its own.
  history.replaceState(null, "");
  location.reload();
});

if (location.protocol === "file:") {
  fail("no-server");
} else if (!("WebAssembly" in window && "TransformStream" in window)) {
  fail("old-browser");
} else {
  start().catch((error) => {
    fail("not-loaded");
    console.error(error);
  });
}

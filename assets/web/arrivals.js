// Fetches Check's files when they are first wanted, and tells the app how far they have come.

import { download } from "./download.js";

/** @typedef {"Editor" | "Python"} Part One of Check's two downloads. */

const { checkFolder, checkBytes } = document.body.dataset;
/** Progress is reported in this many steps, because each report makes the app draw some frames. */
const STEPS_OF_PROGRESS = 20;

/**
 * How many bytes of each file have arrived.
 * @type {Map<string, number>}
 */
const bytesByFile = new Map();
/** @type {(news: string) => void} */
let listener = () => {};

/**
 * Sets the function through which the app hears from the editor and from Python.
 * @param {(news: string) => void} newListener
 */
export function listenToEditor(newListener) {
  listener = newListener;
}

/**
 * Sends news to the app.
 * @param {unknown} news An `EditorEvent` of `src/app/platform/editor.rs`.
 */
export function tell(news) {
  listener(JSON.stringify(news));
}

/**
 * Returns the fraction of all Check's bytes that has arrived, rounded down to a step.
 * @returns {number}
 */
function progress() {
  const bytes = [...bytesByFile.values()].reduce((sum, each) => sum + each, 0);
  return Math.floor((STEPS_OF_PROGRESS * bytes) / Number(checkBytes)) / STEPS_OF_PROGRESS;
}

/**
 * Downloads and unpacks one file of a part, and reports the progress to the app.
 * @param {Part} part
 * @param {string} name
 * @returns {Promise<Blob>}
 */
export async function fetchFile(part, name) {
  const stream = await download(new URL(`${checkFolder}/${name}.xz`, location.href), (bytes) => {
    const before = progress();
    bytesByFile.set(name, bytes);
    if (progress() !== before) {
      tell({ [part]: { OnItsWay: progress() } });
    }
  });
  return new Response(stream, { headers: { "Content-Type": "text/javascript" } }).blob();
}

/**
 * Returns a function that loads a part once. If loading fails, it gives `undefined`, and the next call tries again.
 * @template T
 * @param {Part} part
 * @param {() => Promise<T>} load
 * @returns {() => Promise<T | undefined>}
 */
export function loadingOnce(part, load) {
  /** @type {Promise<T | undefined> | undefined} */
  let loading;
  async function attempt() {
    tell({ [part]: { OnItsWay: progress() } });
    try {
      const loaded = await load();
      tell({ [part]: "Ready" });
      return loaded;
    } catch (error) {
      console.warn(error);
      loading = undefined;
      tell({ [part]: "Failed" });
    }
  }
  return () => (loading ??= attempt());
}

// Fetches Check's files when they are first wanted, and tells the app how far they have come.

import { download } from "./download.js";

/** @typedef {"Editor" | "Python"} Part */

const { checkFolder, checkBytes } = document.body.dataset;
/** The app draws some frames for each piece of news. */
const STEPS_OF_PROGRESS = 20;

/** @type {Map<string, number>} */
const arrived = new Map();
/** @type {(news: string) => void} */
let listener = () => {};

/** @param {(news: string) => void} newListener */
export function listenToEditor(newListener) {
  listener = newListener;
}

/** @param {unknown} news A `News` of `src/app/platform/editor.rs`. */
export function tell(news) {
  listener(JSON.stringify(news));
}

/** @returns {number} */
function share() {
  const bytes = [...arrived.values()].reduce((sum, each) => sum + each, 0);
  return Math.floor((STEPS_OF_PROGRESS * bytes) / Number(checkBytes)) / STEPS_OF_PROGRESS;
}

/**
 * @param {Part} part
 * @param {string} name
 * @returns {Promise<Blob>}
 */
export async function fetchFile(part, name) {
  const stream = await download(new URL(`${checkFolder}/${name}.xz`, location.href), (bytes) => {
    const before = share();
    arrived.set(name, bytes);
    if (share() !== before) {
      tell({ [part]: { OnItsWay: share() } });
    }
  });
  return new Response(stream, { headers: { "Content-Type": "text/javascript" } }).blob();
}

/**
 * Gives a function that loads a part once. If that fails it gives nothing, and the next call tries again.
 * @template T
 * @param {Part} part
 * @param {() => Promise<T>} load
 * @returns {() => Promise<T | undefined>}
 */
export function loadingOnce(part, load) {
  /** @type {Promise<T | undefined> | undefined} */
  let loading;
  async function attempt() {
    tell({ [part]: { OnItsWay: share() } });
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

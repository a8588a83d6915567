// Gives the app the browser's files, clipboard, storage, address and input events.
// `src/app/platform/web/host.rs` declares these functions.

/** Starts every storage key, since other sites may share this site's origin, and so its storage. */
const PREFIX = "robovac/";
/** A long job lets the page draw after this many milliseconds. */
const LONGEST_STRETCH = 60;

/** @type {File | undefined} The file that was last chosen or dropped. */
let file;
/** @type {string | undefined} What a paste event brought, until the app takes it. */
let pasted;
/** @type {Set<string>} The names whose locks this tab holds. */
const claimed = new Set();
let hasUnsavedWork = false;
let lastGaveWay = 0;
let lastKey = "";

/**
 * Asks the user to choose a file.
 * @returns {Promise<string | undefined>} The file's name, for `readFile`, or `undefined` if the user cancelled.
 */
export function chooseFile() {
  const input = document.createElement("input");
  input.type = "file";
  input.hidden = true;
  // On iOS, an input that is not in the page may be garbage-collected before it answers.
  document.body.append(input);
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      file = input.files?.[0];
      input.remove();
      resolve(file?.name);
    };
    input.click();
  });
}

/**
 * Reads at most `mostBytes` of the file that was last chosen or dropped. Throws if that file has another name.
 * @param {string} name
 * @param {number} mostBytes
 * @returns {Promise<ArrayBuffer>}
 */
export async function readFile(name, mostBytes) {
  if (file?.name !== name) {
    throw new Error(name);
  }
  return file.slice(0, mostBytes).arrayBuffer();
}

/**
 * Saves bytes as a file, through the browser's downloads.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const anchor = document.createElement("a");
  anchor.download = name;
  anchor.href = URL.createObjectURL(new Blob([bytes]));
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/**
 * Returns the text of the last paste event, or else reads the clipboard, as for the app's menu. Only that needs permission.
 * @returns {Promise<string | undefined>}
 */
export async function paste() {
  const text = pasted ?? navigator.clipboard?.readText().catch(() => undefined);
  pasted = undefined;
  return text;
}

/**
 * Puts text on the clipboard, and returns whether that worked.
 * @param {string} text
 * @returns {Promise<boolean>}
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

/**
 * Copies in the old way, which works in an iframe and on a classroom's server with no HTTPS, but not in an older Safari.
 * @param {string} text
 * @returns {boolean}
 */
function copyByCommand(text) {
  document.oncopy = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  const isCopied = document.execCommand("copy");
  document.oncopy = null;
  return isCopied;
}

/**
 * Reads a stored text. This and the next three functions throw if storage is blocked.
 * @param {string} name
 * @returns {string | null}
 */
export function readStored(name) {
  return localStorage.getItem(PREFIX + name);
}

/**
 * @param {string} name
 * @param {string} text
 */
export function writeStored(name, text) {
  localStorage.setItem(PREFIX + name, text);
}

/** @param {string} name */
export function removeStored(name) {
  localStorage.removeItem(PREFIX + name);
}

/** @returns {string[]} */
export function storedNames() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return keys.map((key) => key.slice(PREFIX.length));
}

/**
 * Locks a name for this tab until it closes, and returns false if another tab holds the lock.
 * In a browser without locks, every name is free.
 * @param {string} name
 * @returns {Promise<boolean>}
 */
export function claim(name) {
  return new Promise((resolve) => {
    if (claimed.has(name) || !navigator.locks) {
      resolve(true);
      return;
    }
    const holding = navigator.locks.request(PREFIX + name, { ifAvailable: true }, (lock) => {
      resolve(lock !== null);
      if (lock !== null) {
        claimed.add(name);
        // The lock is held until this promise settles, which is never.
        return new Promise(() => {});
      }
    });
    holding.catch(() => resolve(true));
  });
}

/**
 * Lets the page draw and handle input, if it has not had the chance for a while.
 * @returns {Promise<void>}
 */
export async function giveWay() {
  if (performance.now() - lastGaveWay > LONGEST_STRETCH) {
    await new Promise((resolve) => setTimeout(resolve));
    lastGaveWay = performance.now();
  }
}

/**
 * Returns the page's address, without its query and fragment.
 * @returns {string}
 */
export function address() {
  return location.origin + location.pathname;
}

/**
 * Returns the query and the fragment of the page's address.
 * @returns {string}
 */
export function endOfAddress() {
  return location.search + location.hash;
}

/**
 * Keeps the mode in the tab's history, where it survives a reload but is not part of a link.
 * Safari throws if this is called too often.
 * @param {string} mode
 */
export function rememberMode(mode) {
  history.replaceState({ version: 1, mode }, "");
}

/** @returns {string | undefined} */
export function rememberedMode() {
  return history.state?.mode;
}

/**
 * Tests whether the page is in another page's frame.
 * @returns {boolean}
 */
export function isEmbedded() {
  return window.top !== window;
}

/** @returns {boolean} Whether this is Safari, or any browser on an iPhone or an iPad. */
export function isWebKit() {
  return navigator.vendor === "Apple Computer, Inc.";
}

/** @param {string} page */
export function openPage(page) {
  window.open(page, "_blank", "noopener");
}

/**
 * Sets the page's title and language, and whether leaving the page should ask for confirmation.
 * @param {string} title
 * @param {string} language
 * @param {boolean} isUnsaved
 */
export function describePage(title, language, isUnsaved) {
  hasUnsavedWork = isUnsaved;
  if (document.title !== title || document.documentElement.lang !== language) {
    document.title = title;
    document.documentElement.lang = language;
  }
}

/** Replaces the loading screen with the app, unless a failure is being shown. */
export function showApp() {
  if (document.body.dataset.state === "loading") {
    document.body.dataset.state = "running";
  }
}

export function showStopped() {
  document.body.dataset.state = "stopped";
}

/**
 * Listens for the page's events, and shares its keys and its wheel between the app and the browser.
 * @param {string[]} chords The key combinations that the app uses, such as `Space`, `Ctrl+Shift+KeyZ` and, on a Mac, `Cmd+KeyS`.
 * @param {(name: string) => void} onDrop
 * @param {() => void} onPaste
 * @param {() => void} onStorage Is called when another tab has written to the storage.
 */
export function listen(chords, onDrop, onPaste, onStorage) {
  const isTheApps = (/** @type {Event} */ { target }) => !(target instanceof Element && target.closest("#editor"));
  addEventListener("keydown", (event) => isTheApps(event) && shareKey(event, chords), { capture: true });
  addEventListener("wheel", (event) => isTheApps(event) && shareWheel(event), { capture: true, passive: false });
  // Dragging with the right button pans the board, so that button must not open a menu.
  addEventListener("contextmenu", (event) => isTheApps(event) && event.preventDefault());
  // A tap is followed by mouse events, which would go to the editor if the tap has just brought that under the finger.
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  canvas.addEventListener("touchend", (event) => {
    event.preventDefault();
    canvas.focus({ preventScroll: true });
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    file = event.dataTransfer?.files[0];
    if (file) {
      onDrop(file.name);
    }
  });
  addEventListener("paste", (event) => {
    if (!event.defaultPrevented && isTheApps(event)) {
      pasted = event.clipboardData?.getData("text/plain");
      onPaste();
    }
  });
  addEventListener("storage", () => onStorage());
  addEventListener("beforeunload", (event) => {
    if (hasUnsavedWork) {
      event.preventDefault();
    }
  });
}

/**
 * Gives a key press to the app or to the browser, and never to both.
 * @param {KeyboardEvent} event
 * @param {string[]} chords
 */
function shareKey(event, chords) {
  if (["Control", "Meta", "Shift", "Alt"].includes(event.key)) {
    return;
  }
  const command = (event.ctrlKey ? "Ctrl+" : "") + (event.metaKey ? "Cmd+" : "");
  // The app ignores a Shift that it has no use for, but with Ctrl it may open one of the browser's tools.
  const chord = command + (command && event.shiftKey ? "Shift+" : "") + keyName(event.code);
  // The browser must see Ctrl+V to send its paste event.
  const pastes = command !== "" && event.code === "KeyV";
  // Tab goes round the app's buttons, so the keyboard needs a way back to the page that has embedded it.
  const leavesFrame = isEmbedded() && lastKey === "Escape" && event.code === "Tab";
  lastKey = event.code;
  const isTheBrowsers = event.altKey || pastes || leavesFrame;
  if (chords.includes(chord) && !isTheBrowsers) {
    event.preventDefault();
  } else {
    event.stopPropagation();
  }
}

/**
 * Returns the app's name for a key. Three keys of the number pad count as their twins on the main keyboard.
 * @param {string} code
 * @returns {string}
 */
function keyName(code) {
  return { NumpadEnter: "Enter", NumpadAdd: "Equal", NumpadSubtract: "Minus" }[code] ?? code;
}

/**
 * Gives the wheel to the app, except with Ctrl, which zooms the browser.
 * @param {WheelEvent} event
 */
function shareWheel(event) {
  if (event.ctrlKey) {
    event.stopPropagation();
  } else {
    event.preventDefault();
  }
}

// Passes the app's requests on to the editor, which may not have been downloaded yet.
// `src/app/platform/web/host.rs` declares these functions.

import { fetchFile, loadingOnce, tell } from "./arrivals.js";
import { loadPython } from "./python.js";

export { listenToEditor } from "./arrivals.js";

/** @type {import("./editor.js").Editor | undefined} */
let editor;
/** The text that the editor will start with, once it has arrived. */
let firstText = "";

const loadEditor = loadingOnce("Editor", async () => {
  /** @type {typeof import("./editor.js")} */
  const { Editor } = await import(URL.createObjectURL(await fetchFile("Editor", "editor.js")));
  editor = new Editor(firstText, tell);
  return editor;
});

/**
 * Starts downloading the editor, and then Python. The app passes its own fonts, so they need no download.
 * @param {Uint8Array<ArrayBuffer>} codeFont
 * @param {Uint8Array<ArrayBuffer>} otherFont
 */
export function fetchEditor(codeFont, otherFont) {
  if (document.fonts.size === 0) {
    document.fonts.add(new FontFace("robovac code", codeFont.slice()));
    document.fonts.add(new FontFace("robovac text", otherFont.slice()));
  }
  loadEditor().then((loaded) => loaded && loadPython());
}

/** @param {string} text */
export function replaceText(text) {
  firstText = text;
  editor?.replace(text);
}

/**
 * Shows the editor as a `View` in JSON describes it, or hides it if that is `null`.
 * @param {string} view
 */
export function showEditor(view) {
  editor?.show(JSON.parse(view));
}

export function focusEditor() {
  editor?.focus();
}

export function undoInEditor() {
  editor?.undo();
}

export function redoInEditor() {
  editor?.redo();
}

/**
 * Has a screen reader read the text out.
 * @param {string} text
 */
export function announce(text) {
  /** @type {HTMLElement} */ (document.querySelector("#news")).textContent = text;
}

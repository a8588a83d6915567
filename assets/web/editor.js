// The editor, which lies over the canvas. A learner's text reaches the page only as text.

import { defaultKeymap, history, historyKeymap, indentLess, indentMore, isolateHistory, redo, undo } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField, countColumn } from "@codemirror/state";
import { Decoration, EditorView, WidgetType, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** @import { DecorationSet } from "@codemirror/view" */
/** @typedef {[number, number, number]} Colour */
/** @typedef {{ line: number, fill: Colour | null, bar: Colour | null, note: string, ink: Colour }} Mark */
/**
 * @typedef {object} View As in `src/app/platform/editor.rs`.
 * @property {[number, number, number, number]} area
 * @property {number} fontSize
 * @property {Record<string, Colour>} colours
 * @property {string} label
 * @property {string} text
 * @property {Mark[]} marks
 * @property {number[]} followed
 */

const INDENT = "    ";
/** A block at the top level: its first line, any blank lines or comments, and the indentation of its body. */
const BLOCK = /^[^\s#].*:[ \t]*(?:#.*)?\n(?:[ \t]*(?:#.*)?\n)*(\t+| +)[^\s#]/gm;
/** In spaces. Deeper lines would leave a phone no width. */
const DEEPEST_HANG = 16;

const theme = EditorView.theme({
  "&": { height: "100%", color: "var(--text)", background: "var(--background)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": {
    fontFamily: "'robovac code', 'robovac text', monospace",
    // `!=` must look as it is typed.
    fontVariantLigatures: "none",
    lineHeight: "1.42",
    overscrollBehavior: "contain",
    scrollbarColor: "var(--muted) transparent",
    scrollbarWidth: "thin",
  },
  ".cm-content": { caretColor: "var(--accent)" },
  ".cm-line": { wordBreak: "keep-all" },
  ".cm-content ::selection": { background: "color-mix(in srgb, var(--accent) 35%, transparent)" },
  ".cm-gutters": { color: "var(--muted)", background: "var(--background)", border: "none", cursor: "pointer" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--raised)" },
  "&.cm-focused .cm-nonmatchingBracket": { background: "none" },
  // It must not look like a part of the program.
  ".cm-note": {
    display: "inline-block",
    margin: "0 0 0 1.5em",
    padding: "0 0.5em",
    borderRadius: "0.5em",
    background: "var(--background)",
    boxShadow: "inset 0 0 0 1px var(--raised)",
    fontSize: "0.9em",
    textIndent: "0",
    userSelect: "none",
    // A click on it goes to its line.
    pointerEvents: "none",
  },
});

const colouring = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--keyword)" },
  { tag: tags.number, color: "var(--accent)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

/** @type {import("@codemirror/state").StateEffectType<DecorationSet>} */
const setMarks = StateEffect.define();
const marks = StateField.define({
  create: () => Decoration.none,
  update: (old, { effects, changes }) => effects.find((each) => each.is(setMarks))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** A line that wraps goes on under its own start, since indentation is what Python is read by. */
const hangingIndents = EditorView.decorations.of(({ state, viewportLineBlocks }) => {
  const indents = viewportLineBlocks.map(({ from }) => {
    const { text } = state.doc.lineAt(from);
    // Tabs keep their width only if the line is moved by whole tabs.
    const hang = text.startsWith("\t") ? state.tabSize : 2;
    const depth = Math.min(countColumn(text, state.tabSize, text.search(/\S|$/)), DEEPEST_HANG) + hang;
    const style = `padding-left: calc(${depth}ch + 8px); text-indent: -${depth}ch`;
    return Decoration.line({ attributes: { style } }).range(from);
  });
  return Decoration.set(indents);
});

/** Python refuses a block that mixes indentations, so a new line follows the block that the cursor is in. */
const ownIndent = indentUnit.compute(["doc", "selection"], ({ doc, selection }) => {
  const blocks = [...doc.toString().matchAll(BLOCK)];
  const block = blocks.filter(({ index }) => index <= selection.main.head).pop() ?? blocks[0];
  return block?.[1] ?? INDENT;
});

/**
 * @param {Colour | null} colour
 * @returns {string}
 */
function css(colour) {
  return colour === null ? "transparent" : `rgb(${colour.join(" ")})`;
}

class Note extends WidgetType {
  /** @param {Mark} mark */
  constructor({ note, ink }) {
    super();
    this.text = note;
    this.ink = css(ink);
  }

  /** @param {Note} other */
  eq(other) {
    return this.text === other.text && this.ink === other.ink;
  }

  toDOM() {
    const note = document.createElement("span");
    note.className = "cm-note";
    note.style.color = this.ink;
    note.textContent = this.text;
    return note;
  }
}

/**
 * As in an IDE, Tab at the cursor puts indentation there, and with a selection it indents the lines.
 * @param {EditorView} editor
 * @returns {boolean}
 */
function insertIndent(editor) {
  const { state } = editor;
  const { empty, head } = state.selection.main;
  if (!empty) {
    return indentMore(editor);
  }
  const column = head - state.doc.lineAt(head).from;
  const unit = state.facet(indentUnit);
  editor.dispatch(state.replaceSelection(unit.slice(column % unit.length)), { userEvent: "input" });
  return true;
}

/** @returns {boolean} */
function returnToApp() {
  document.querySelector("canvas")?.focus();
  return true;
}

export class Editor {
  #holder = document.createElement("div");
  #editor;
  #followed = "";
  /** They have typed since they last checked or left the editor, so it is the cursor that must stay in view. */
  #isWriting = false;

  /**
   * @param {string} text
   * @param {(news: unknown) => void} tell
   */
  constructor(text, tell) {
    const telling = (/** @type {unknown} */ news) => () => {
      this.#isWriting = false;
      tell(news);
      return true;
    };
    const keys = [
      { key: "Mod-o", run: telling("Open") },
      { key: "Mod-s", run: telling("Download") },
      { key: "Escape", run: returnToApp },
      { key: "Tab", run: insertIndent, shift: indentLess },
    ];
    const pressNumber = (/** @type {EditorView} */ editor, /** @type {{ from: number }} */ line) =>
      telling({ Line: editor.state.doc.lineAt(line.from).number })();
    const extensions = [
      [pythonLanguage, syntaxHighlighting(colouring), bracketMatching(), theme, marks],
      [history(), ownIndent, indentOnInput(), EditorState.tabSize.of(INDENT.length)],
      keymap.of([...keys, ...defaultKeymap, ...historyKeymap]),
      lineNumbers({ domEventHandlers: { click: pressNumber } }),
      [EditorView.lineWrapping, hangingIndents],
      // A dropped file is the app's to open, and is not put in the middle of the text.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((each) => each.isUserEvent("app"))) {
          this.#isWriting = true;
          tell({ Typed: state.doc.toString() });
        }
      }),
    ];
    // On Android, CodeMirror holds Enter back from its keymap, and passes it on without Ctrl.
    const runOnChord = (/** @type {KeyboardEvent} */ event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        event.stopPropagation();
        telling("Run")();
      }
    };
    this.#holder.addEventListener("keydown", runOnChord, { capture: true });
    this.#holder.addEventListener("focusout", () => (this.#isWriting = false));
    this.#holder.id = "editor";
    this.#holder.style.visibility = "hidden";
    document.querySelector("canvas")?.after(this.#holder);
    this.#editor = new EditorView({ doc: text, extensions, parent: this.#holder });
  }

  /** @param {string} text */
  replace(text) {
    const changes = { from: 0, to: this.#editor.state.doc.length, insert: text };
    const annotations = isolateHistory.of("full");
    this.#editor.dispatch({ changes, annotations, selection: { anchor: 0 }, scrollIntoView: true, userEvent: "app" });
  }

  focus() {
    this.#editor.focus();
  }

  undo() {
    undo(this.#editor);
  }

  redo() {
    redo(this.#editor);
  }

  /** @param {View | null} view */
  show(view) {
    const { style } = this.#holder;
    if (view === null && this.#editor.hasFocus) {
      returnToApp();
    }
    style.visibility = view === null ? "hidden" : "visible";
    if (view === null) {
      return;
    }
    ["left", "top", "width", "height"].forEach((side, index) => style.setProperty(side, `${view.area[index]}px`));
    Object.entries(view.colours).forEach(([name, colour]) => style.setProperty(`--${name}`, css(colour)));
    style.fontSize = `${view.fontSize}px`;
    this.#editor.contentDOM.ariaLabel = view.label;
    // Redrawing a line would break off the Korean syllable that is being put together in it.
    if (view.text === this.#editor.state.doc.toString() && !this.#editor.composing) {
      this.#mark(view);
    }
  }

  /** @param {View} view */
  #mark({ marks, followed, area }) {
    const { doc } = this.#editor.state;
    const decorations = marks.flatMap((mark) => {
      const { from, to } = doc.line(mark.line);
      const attributes = { style: `background: ${css(mark.fill)}; box-shadow: inset 3px 0 ${css(mark.bar)}` };
      const note = mark.note === "" ? [] : [Decoration.widget({ widget: new Note(mark), side: 1 }).range(to)];
      return [Decoration.line({ attributes }).range(from), ...note];
    });
    /** @type {StateEffect<unknown>[]} */
    const effects = [setMarks.of(Decoration.set(decorations, true))];
    const wanted = `${followed} ${area}`;
    if (followed.length > 0 && wanted !== this.#followed && !this.#isWriting) {
      const middle = doc.line(followed[Math.floor(followed.length / 2)]).from;
      effects.push(EditorView.scrollIntoView(middle, { y: "nearest", yMargin: area[3] / 3 }));
    }
    this.#followed = wanted;
    this.#editor.dispatch({ effects });
  }
}

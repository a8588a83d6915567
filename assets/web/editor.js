// The code editor, which is CodeMirror laid over the app's canvas. A learner's text is never treated as HTML.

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
 * @typedef {object} View Where and how to show the editor, as in `src/app/platform/editor.rs`.
 * @property {[number, number, number, number]} area
 * @property {number} fontSize
 * @property {Record<string, Colour>} colours
 * @property {string} label
 * @property {string} text
 * @property {Mark[]} marks
 * @property {number[]} followed
 */

const INDENT = "    ";
/** Matches a top-level block's first line and any blank lines or comments, and captures the indentation of its body. */
const BLOCK = /^[^\s#].*:[ \t]*(?:#.*)?\n(?:[ \t]*(?:#.*)?\n)*(\t+| +)[^\s#]/gm;
/** The most indentation, in spaces, that a wrapped line keeps. More would leave no width on a phone. */
const DEEPEST_HANG = 16;

const theme = EditorView.theme({
  "&": { height: "100%", color: "var(--text)", background: "var(--background)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": {
    fontFamily: "'robovac code', 'robovac text', monospace",
    // Without ligatures, `!=` looks as it is typed.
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
  // A note beside a line must not look like a part of the program.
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
    // A click on a note goes through to its line.
    pointerEvents: "none",
  },
});

const colouring = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--keyword)" },
  { tag: tags.number, color: "var(--accent)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

/**
 * Replaces the marks, which are the highlights and notes that the app puts on lines.
 * @type {import("@codemirror/state").StateEffectType<DecorationSet>}
 */
const setMarks = StateEffect.define();
const marks = StateField.define({
  create: () => Decoration.none,
  update: (old, { effects, changes }) => effects.find((each) => each.is(setMarks))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** Indents the rest of a wrapped line past its start, since indentation carries meaning in Python. */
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

/** Takes the unit of indentation from the block that the cursor is in, since Python refuses a block that mixes them. */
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

/** Shows a note from the app at the end of a line. */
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
 * Handles Tab as an IDE does: it inserts indentation at the cursor, or indents the selected lines.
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

/**
 * Moves the focus to the app's canvas. Returns true, which tells CodeMirror that a key was handled.
 * @returns {boolean}
 */
function returnToApp() {
  document.querySelector("canvas")?.focus();
  return true;
}

export class Editor {
  #holder = document.createElement("div");
  #editor;
  /** The lines and the area of the last view, so that the editor scrolls only when they change. */
  #followed = "";
  /** Whether the user has typed since last sending a command or leaving the editor. If so, the cursor stays in view. */
  #isWriting = false;

  /**
   * @param {string} text
   * @param {(news: unknown) => void} tell
   */
  constructor(text, tell) {
    // Makes a handler that sends news to the app.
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

  /**
   * Replaces the whole text, as one step that the user can undo.
   * @param {string} text
   */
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

  /**
   * Places, colours and marks the editor, or hides it if there is no view.
   * @param {View | null} view
   */
  show(view) {
    const { style } = this.#holder;
    if (view === null) {
      if (this.#editor.hasFocus) {
        returnToApp();
      }
      style.visibility = "hidden";
      return;
    }
    style.visibility = "visible";
    ["left", "top", "width", "height"].forEach((side, index) => style.setProperty(side, `${view.area[index]}px`));
    Object.entries(view.colours).forEach(([name, colour]) => style.setProperty(`--${name}`, css(colour)));
    style.fontSize = `${view.fontSize}px`;
    this.#editor.contentDOM.ariaLabel = view.label;
    // Marks fit only the text that they were made for, and redrawing a line would break off a half-typed Korean syllable.
    if (view.text === this.#editor.state.doc.toString() && !this.#editor.composing) {
      this.#mark(view);
    }
  }

  /**
   * Draws the marks, and scrolls to the followed lines.
   * @param {View} view
   */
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

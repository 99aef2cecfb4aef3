// A box for a program or a shape: CodeMirror, behind the few things that the page asks of it.
import * as cm from "./codemirror.mjs";
import { sharedEnds } from "./lines.mjs";

/**
 * A class for a line, or words at its end and a mark from a column on. Both count from 1.
 * @typedef { { line: number, className: string, words?: string, column?: number | null } } Note
 */

/** By the id of a language. */
const MODES = { java: cm.java, cpp: cm.cpp, c: cm.c, javascript: cm.javascript, python: cm.python, pypy: cm.python, kotlin: cm.kotlin };
const LANGUAGES = new Map(Object.entries(MODES).map(([id, mode]) => [id, cm.StreamLanguage.define(mode)]));

class Words extends cm.WidgetType {
  /** @param {Note} note */
  constructor(note) {
    super();
    this.note = note;
  }

  toDOM() {
    return Object.assign(document.createElement("span"), { textContent: this.note.words, className: this.note.className });
  }
}

/**
 * @param {import("@codemirror/state").Text} doc
 * @param {Note} note
 */
function decorate(doc, note) {
  const { from, to, text } = doc.line(Math.min(note.line, doc.lines));
  if (!note.words) return [cm.Decoration.line({ class: note.className }).range(from)];
  const words = cm.Decoration.widget({ widget: new Words(note), side: 1 }).range(to);
  if (!note.column || !text) return [words];
  const start = Math.min(from + [...text].slice(0, note.column - 1).join("").length, to - 1);
  return [cm.Decoration.mark({ class: "misread" }).range(start, to), words];
}

/** @type {import("@codemirror/state").StateEffectType<Note[]>} */
const annotate = cm.StateEffect.define();
const notes = cm.StateField.define({
  create: () => cm.Decoration.none,
  update(shown, { effects, changes, newDoc }) {
    const fresh = effects.find((it) => it.is(annotate));
    return fresh ? cm.Decoration.set(fresh.value.flatMap((/** @type {Note} */ it) => decorate(newDoc, it)), true) : shown.map(changes);
  },
  provide: (field) => cm.EditorView.decorations.from(field),
});

/** @param {import("@codemirror/view").EditorView} view */
function pressTab(view) {
  if (!view.state.selection.main.empty) return cm.indentMore(view);
  view.dispatch(view.state.replaceSelection(view.state.facet(cm.indentUnit)), { scrollIntoView: true, userEvent: "input" });
  return true;
}

const SHARED = [
  cm.lineNumbers(),
  cm.history(),
  cm.bracketMatching(),
  cm.indentOnInput(),
  cm.syntaxHighlighting(cm.classHighlighter),
  // Python refuses a file that mixes two ways of indenting.
  cm.indentUnit.compute(["doc"], ({ doc }) => /^(?:\t| {2,4})(?=\S)/m.exec(doc.sliceString(0, 10_000))?.[0] ?? "    "),
  // Ctrl+Enter is the page's.
  cm.keymap.of([{ key: "Mod-Enter", run: () => true }, { key: "Tab", run: pressTab, shift: cm.indentLess }, ...cm.defaultKeymap, ...cm.historyKeymap]),
  // A dropped file is the page's too, as it may not be in UTF-8.
  cm.EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
  notes,
];

export class Editor {
  #view;
  #onEdit;
  #settings = new cm.Compartment();
  #chosen = { language: "", hint: "" };
  #notes = "[]";

  /**
   * @param {HTMLElement} parent its `data-label` is the id of the element that names it
   * @param {(text: string) => void} onEdit
   */
  constructor(parent, onEdit) {
    this.#onEdit = onEdit;
    this.parent = parent;
    this.#view = new cm.EditorView({ parent });
    this.open("");
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  #extensions() {
    return [LANGUAGES.get(this.#chosen.language) ?? [], this.#chosen.hint ? cm.placeholder(this.#chosen.hint) : []];
  }

  /**
   * Shows another text, with nothing to undo.
   * @param {string} doc
   */
  open(doc) {
    const extensions = [
      SHARED,
      this.#settings.of(this.#extensions()),
      "wraps" in this.parent.dataset ? cm.EditorView.lineWrapping : [],
      cm.EditorView.contentAttributes.of({ "aria-labelledby": this.parent.dataset.label ?? "" }),
      cm.EditorView.updateListener.of(({ docChanged }) => docChanged && this.#onEdit(this.text)),
    ];
    this.#notes = "[]";
    this.#view.setState(cm.EditorState.create({ doc, extensions }));
  }

  /**
   * Changes the text in one step that can be undone.
   * @param {string} text
   */
  replace(text) {
    const old = this.text;
    if (text === old) return;
    const [head, tail] = sharedEnds(old, text);
    const changes = { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) };
    this.#view.dispatch({ changes, annotations: cm.isolateHistory.of("full") });
  }

  /** @param { { language?: string, hint?: string } } changes */
  configure(changes) {
    const chosen = { ...this.#chosen, ...changes };
    if (JSON.stringify(chosen) === JSON.stringify(this.#chosen)) return;
    this.#chosen = chosen;
    this.#view.dispatch({ effects: this.#settings.reconfigure(this.#extensions()) });
  }

  /** @param {Note[]} shown */
  annotate(shown) {
    if (JSON.stringify(shown) === this.#notes) return;
    this.#notes = JSON.stringify(shown);
    this.#view.dispatch({ effects: annotate.of(shown) });
  }

  /**
   * Scrolls the editor, and not the page, to a line.
   * @param {number} line
   */
  reveal(line) {
    const { state, scrollDOM } = this.#view;
    const { top } = this.#view.lineBlockAt(state.doc.line(Math.min(line, state.doc.lines)).from);
    if (top < scrollDOM.scrollTop || top > scrollDOM.scrollTop + scrollDOM.clientHeight - 40) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
  }

  /** @param {number} [line] where to put the cursor */
  focus(line) {
    const view = this.#view;
    if (line) {
      const { from, text } = view.state.doc.line(Math.min(line, view.state.doc.lines));
      view.dispatch({ selection: { anchor: from + text.length - text.trimStart().length } });
    }
    view.focus();
    view.dispatch({ effects: cm.EditorView.scrollIntoView(view.state.selection.main, { yMargin: 60 }) });
  }
}

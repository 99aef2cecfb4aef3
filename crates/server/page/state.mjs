// All that the page shows. It is changed only by `update`, and each part of the page is a `view` of it.

/** @typedef {[korean: string, english: string]} Both */

/**
 * Written by src/problem.rs.
 * @typedef {object} Recognised
 * @property {string | null} key
 * @property {Both | null} [title]
 * @property {Both | null} [said]
 * @property {[name: string, title: Both][]} [choices]
 * @property {boolean} [mayCollect]
 * @property {boolean} [isBuiltIn]
 * @property {boolean} [needsAnswers]
 * @property {boolean} [needsChecker]
 * @property {string | null} [request]
 */

/**
 * Written by src/news.rs.
 * @typedef {object} Report
 * @property {Both} html
 * @property {Both} verdict
 * @property {string} tone
 * @property {number[]} lines
 * @property {string | null} input
 * @property {[id: string, words: Both][]} rules
 * @property {boolean} hasChosenRules
 * @property {string | null} shape
 * @property { { html: Both, code: string } | null } fix
 */

/**
 * A check's report, with the form that it is of.
 * @typedef { { key: string, check: string, form: Record<string, string>, report: Report, notes: Both[], showsFix: boolean } } Result
 */

/** @typedef { { input: string, outcome: "new" | "passes" | "fails" | "untried" } } Saved */
/** @typedef {typeof BLANK} Draft */

/** What is kept for one problem. A stored draft gets from here whatever it lacks. */
export const BLANK = {
  key: "",
  problem: "",
  code: "",
  language: "",
  right: "",
  rightLanguage: "",
  checker: "",
  checkerLanguage: "",
  limits: "",
  shape: "",
  /** The shape as the last check inferred it. Any other text in its box is the user's correction. */
  inferred: "",
  input: "",
  saved: /** @type {Saved[]} */ ([]),
  title: /** @type {Both | null} */ (null),
  verdict: /** @type { { words: Both, tone: string } | null } */ (null),
  changedAt: 0,
};

export const state = {
  lang: document.documentElement.lang,
  theme: "",
  problem: /** @type {Recognised} */ ({ key: null }),
  draft: BLANK,
  result: /** @type {Result | null} */ (null),
  /** What the job in hand has said on the way, until there is a result. */
  notes: /** @type {Both[]} */ ([]),
  /** The smallest failure that it has found so far. */
  early: /** @type {Both | null} */ (null),
  error: /** @type { { text: Both, offer?: [label: Both, agree: () => void] } | null } */ (null),
};

/** @type {(() => void)[]} */
const views = [];

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  Object.assign(state, changes);
  for (const refresh of views) refresh();
}

/**
 * Draws now, and whenever the language or one of the sources has changed. So typing takes no button's focus.
 * @param {() => unknown[]} sources
 * @param {() => void} draw
 */
export function view(sources, draw) {
  /** @type {unknown[]} */
  let drawn = [];
  const refresh = () => {
    const now = [state.lang, ...sources()];
    if (now.every((it, index) => it === drawn[index])) return;
    drawn = now;
    draw();
  };
  views.push(refresh);
  refresh();
}

/** @type {Record<string, string>[]} */
const WORDS = JSON.parse(document.getElementById("words")?.textContent ?? "");

/**
 * One of the page's own texts.
 * @param {string} id
 * @returns {Both}
 */
export const both = (id) => [WORDS[0][id], WORDS[1][id]];

/** @type {<T>(pair: T[]) => T} */
export const pick = (pair) => pair[state.lang === "ko" ? 0 : 1];

/** @param {string} id */
export const say = (id) => pick(both(id));

/** @param {Draft} draft */
export const correction = ({ shape, inferred }) => (shape.trim() === inferred.trim() ? "" : shape);

/** @param {Draft} draft */
export const hasText = ({ code, right, checker, limits, shape }) => Boolean((code + right + checker + limits + shape).trim());

/**
 * What src/form.rs reads.
 * @param {Draft} draft
 * @returns {Record<string, string>}
 */
export function formOf(draft) {
  const { problem, code, language, right, rightLanguage, checker, checkerLanguage, limits } = draft;
  return { problem, code, language, right, rightLanguage, checker, checkerLanguage, limits, shape: correction(draft) };
}

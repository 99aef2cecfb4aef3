// Which draft is open, and when it is stored.
//
// The draft is that of the problem which the problem's box names. While it names none, it is the tab's
// loose draft. Typing "숨바꼭질 3" passes through another problem's title, so a draft
// is stored only once it is edited or checked.
import { ask, wordsFor } from "./server.mjs";
import { BLANK, hasText, state, update } from "./state.mjs";
import { allDrafts, drop, keep, load, setting } from "./store.mjs";

/** @typedef {import("./state.mjs").Draft} Draft */

export const newLooseKey = () => `loose:${crypto.randomUUID()}`;
const isLoose = (/** @type {string} */ key) => key.startsWith("loose:");
const otherTabs = new BroadcastChannel("banrye");

let looseKey = newLooseKey();
/**
 * While the open draft shows the loose one's code: its own. The two change places once it is stored.
 * @type {string | null}
 */
let displaced = null;
/** The last look at the problem's box. */
let looking = Promise.resolve();
let looks = 0;
/**
 * What was edited while a look was under way. It belongs to the problem that is found.
 * @type {Partial<Draft> | null}
 */
let meanwhile = null;

/** Waits until the open draft is that of the problem's box. */
export async function settled() {
  while (meanwhile) await looking;
}

function rememberTab() {
  const { key, problem } = state.draft;
  setting("sessionStorage", "banrye-tab", JSON.stringify({ key, problem, looseKey }));
}

async function store() {
  const draft = { ...state.draft, title: state.problem.title ?? null, changedAt: Date.now() };
  const [spent, code] = [looseKey, displaced];
  if (code !== null) [looseKey, displaced] = [newLooseKey(), null];
  rememberTab();
  if (!(await keep("drafts", draft))) return;
  otherTabs.postMessage(draft.key);
  /** @type {Draft | undefined} */
  const loose = code !== null && (await load("drafts", spent));
  if (!loose) return;
  const rest = { ...loose, problem: "", code: code === loose.code ? "" : (code ?? "") };
  await (hasText(rest) ? keep("drafts", rest) : drop(spent));
}

/** @param {Partial<Draft>} changes */
export function edit(changes) {
  update({ draft: { ...state.draft, ...changes } });
  if (meanwhile) Object.assign(meanwhile, changes);
  else store();
}

/**
 * @param {string} text
 * @param {Partial<Draft> | null} seed what a problem with no draft starts from, if not the loose code
 * @param {() => boolean} isWanted
 */
async function look(text, seed, isWanted) {
  /** @type {import("./state.mjs").Recognised} */
  const problem = await ask("/problem", text).catch((trouble) => ({ key: null, said: wordsFor(trouble) }));
  const key = problem.key ?? looseKey;
  const [stored, result, loose] = await Promise.all([load("drafts", key), load("results", key), load("drafts", looseKey)]);
  if (!isWanted()) return;
  const edits = meanwhile ?? {};
  meanwhile = null;
  if (key === state.draft.key) {
    update({ problem });
  } else {
    const draft = { ...BLANK, ...(stored ?? seed), key, problem: text };
    update({ problem, draft, result: result ?? null, notes: [], early: null, error: null });
    // Code that came before its problem is pasted over the problem's own, so that Undo brings that back.
    displaced = key !== looseKey && !seed && loose?.code.trim() ? draft.code : null;
    if (displaced !== null) update({ draft: { ...draft, code: loose.code, language: loose.language, input: loose.input || draft.input } });
  }
  rememberTab();
  if (Object.keys(edits).length) edit(edits);
}

/**
 * Takes the text of the problem's box, and opens the draft of what it names.
 * @param {string} text
 * @param {Partial<Draft> | null} [seed]
 */
export function name(text, seed = null) {
  const turn = ++looks;
  meanwhile ??= {};
  update({ draft: { ...state.draft, problem: text } });
  looking = look(text, seed, () => turn === looks);
}

/**
 * A small change to a pasted page makes another problem, for which the code is still meant. A
 * corrected shape may not be.
 * @param {string} text
 */
export function amend(text) {
  const { code, language, right, rightLanguage, checker, checkerLanguage, limits, input } = state.draft;
  name(text, { code, language, right, rightLanguage, checker, checkerLanguage, limits, input });
}

/**
 * It opens whole even if its text has come to name another problem, or none.
 * @param {Draft} draft
 */
export function open(draft) {
  [looseKey, displaced] = [isLoose(draft.key) ? draft.key : newLooseKey(), null];
  name(draft.problem, isLoose(draft.key) ? null : draft);
}

/** @param {string} key */
export async function discard(key) {
  await drop(key);
  if (key === state.draft.key) open({ ...BLANK, key: newLooseKey() });
}

/** Opens what this tab had before a reload, or else the latest draft. */
export async function resume() {
  const tab = JSON.parse(setting("sessionStorage", "banrye-tab") ?? "null");
  const draft = tab ? await load("drafts", tab.key) : (await allDrafts())[0];
  if (draft) return open({ ...draft, problem: tab?.problem ?? draft.problem });
  looseKey = tab?.looseKey ?? looseKey;
  name(tab?.problem ?? "");
}

// Two tabs on one problem show one draft, so that neither overwrites what it has not seen.
otherTabs.addEventListener("message", async ({ data: key }) => {
  const stored = key === state.draft.key && (await load("drafts", key));
  if (stored && key === state.draft.key && !meanwhile) update({ draft: { ...BLANK, ...stored, problem: state.draft.problem } });
});

// Version 1 of the drafts: one value in local storage. It held a chosen problem and the parts of
// another side by side, so it may make two drafts.
import { newLooseKey } from "./drafts.mjs";
import { ask } from "./server.mjs";
import { BLANK } from "./state.mjs";
import { keep, load, setting } from "./store.mjs";

/** @typedef {import("./state.mjs").Draft} Draft */

/**
 * @param {any} old
 * @returns {Promise<Partial<Draft>[]>} the one that was on the screen last
 */
async function draftsIn({ fields = {}, inferred = "", problem: chosen }) {
  const { search = "", samples = "", right = "", limits = "", shape = "", code = "", language = "", input = "" } = fields;
  // One line would now be read as a name.
  const pasted = /^.+$/.test(samples.trim()) ? `예제 입력 1\n${samples}` : samples;
  const parts = { problem: pasted, right, rightLanguage: fields["right-language"] ?? "", limits, shape, inferred };
  const keyOf = async (/** @type {string} */ name) => (await ask("/problem", name)).key;
  const hasParts = Boolean((samples + right + limits + shape).trim());
  /** @type {Partial<Draft>[]} */
  const drafts = hasParts ? [parts] : [];
  if (chosen) drafts.push({ problem: (await keyOf(search)) === (await keyOf(chosen)) ? search : chosen });
  else if (!hasParts) drafts.push({ problem: search });
  return drafts.map((draft) => ({ ...draft, code, language, input }));
}

/** The old value goes only once all of it is stored. */
export async function migrate() {
  let old;
  try {
    old = JSON.parse(setting("localStorage", "banrye-draft") ?? "null");
  } catch {
    return;
  }
  if (!old) return;
  for (const [order, draft] of (await draftsIn(old)).entries()) {
    const { key, title } = await ask("/problem", draft.problem);
    const isFree = key && !(await load("drafts", key));
    const whole = { ...BLANK, ...draft, key: isFree ? key : newLooseKey(), title, changedAt: Date.now() + order };
    if (!(await keep("drafts", whole))) return;
  }
  if (old.theme) setting("localStorage", "banrye-theme", old.theme);
  setting("localStorage", "banrye-draft", null);
}

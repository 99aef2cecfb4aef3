// The counterexamples that a problem's checks have found. Every later check runs them first.
import { addButton, element, write } from "./dom.mjs";
import { edit } from "./drafts.mjs";
import { say, state, view } from "./state.mjs";

/** Together they must fit in one request. */
const [MOST, LONGEST] = [10, 200_000];
const OUTCOMES = {
  new: ["web-saved-new", "wrong"],
  fails: ["web-saved-fails", "wrong"],
  passes: ["web-saved-passes", "right"],
  untried: ["web-saved-untried", "keys"],
};

/** @param {string} input */
export function save(input) {
  const { saved } = state.draft;
  if (input.length > LONGEST || saved.some((it) => it.input === input)) return;
  edit({ saved: [{ input, outcome: /** @type {const} */ ("new") }, ...saved].slice(0, MOST) });
}

/** @param {string | null | undefined} input */
export function forget(input) {
  edit({ saved: state.draft.saved.filter((it) => it.input !== input) });
}

/**
 * @param {string | null} input null for all
 * @param {import("./state.mjs").Saved["outcome"]} outcome
 */
export function mark(input, outcome) {
  edit({ saved: state.draft.saved.map((it) => (input === null || it.input === input ? { ...it, outcome } : it)) });
}

/** @param {(input: string) => void} run */
export function showSaved(run) {
  view(
    () => [state.draft.saved],
    () => {
      element("saved").hidden = !state.draft.saved.length;
      element("saved-list").replaceChildren();
      for (const { input, outcome } of state.draft.saved) {
        const item = write(element("saved-list"), "li", "");
        write(item, "code", input.slice(0, 200).trim().replaceAll("\n", " ⏎ "));
        write(item, "span", say(OUTCOMES[outcome][0]), OUTCOMES[outcome][1]);
        addButton(item, say("web-run"), () => run(input));
        addButton(item, say("web-delete"), () => {
          forget(input);
          element("check").focus();
        });
      }
    },
  );
}

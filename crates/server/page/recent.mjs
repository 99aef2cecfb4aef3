// The list of the problems that have a draft.
import { editors } from "./boxes.mjs";
import { addButton, element, write } from "./dom.mjs";
import { discard, open } from "./drafts.mjs";
import { hasText, pick, say, state, view } from "./state.mjs";
import { allDrafts } from "./store.mjs";

/** @param {import("./state.mjs").Draft} draft */
function addEntry(draft) {
  const item = write(element("drafts"), "li", "");
  const title = draft.title ? pick(draft.title) : `${say("web-no-problem-yet")}: ${draft.code.trim().slice(0, 30)}`;
  addButton(item, title, () => {
    open(draft);
    element("recent").open = false;
    editors.code.focus();
  });
  write(item, "span", draft.verdict ? pick(draft.verdict.words) : "", draft.verdict?.tone);
  write(item, "time", new Date(draft.changedAt).toLocaleDateString(state.lang), "keys");
  const remove = addButton(item, say("web-delete"), async () => {
    if (!confirm(say("web-delete-question"))) return;
    await discard(draft.key);
    item.remove();
    element("recent-label").focus();
  });
  remove.ariaLabel = `${say("web-delete")}: ${title}`;
}

async function list() {
  if (!element("recent").open) return;
  const drafts = (await allDrafts()).filter((it) => it.title || hasText(it));
  element("drafts").replaceChildren();
  drafts.forEach(addEntry);
}

element("recent").addEventListener("toggle", list);
view(() => [state.draft.key, state.draft.verdict], list);

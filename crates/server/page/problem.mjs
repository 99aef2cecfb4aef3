// The problem's box, and what was recognised in it.
import { editors } from "./boxes.mjs";
import { addButton, element, onClick, showText } from "./dom.mjs";
import { amend, name, settled } from "./drafts.mjs";
import { agree } from "./jobs.mjs";
import { pick, say, state, view } from "./state.mjs";

/** @type {HTMLTextAreaElement} */
const box = element("problem");
const isPage = (/** @type {string} */ text) => text.trim().includes("\n");
/** Whether the edit in hand leaves most of a pasted page as it is. */
let isSmall = false;

/** @param {string} text */
function choose(text) {
  name(text);
  editors.code.focus();
}

box.addEventListener("beforeinput", ({ inputType }) => {
  isSmall = isPage(box.value) && !inputType.startsWith("history") && box.selectionEnd - box.selectionStart < box.value.length / 2;
});
box.addEventListener("input", (event) => {
  // A page is known by its top.
  if (!isSmall && /** @type {InputEvent} */ (event).inputType === "insertFromPaste") requestAnimationFrame(() => box.scrollTo(0, 0));
  (isSmall ? amend : name)(box.value);
  // One edit may come as several events.
  setTimeout(() => (isSmall = false));
});
box.addEventListener("keydown", async (event) => {
  const isPlain = !(event.isComposing || event.shiftKey || event.ctrlKey || event.metaKey);
  if (event.key !== "Enter" || !isPlain || isPage(box.value)) return;
  event.preventDefault();
  await settled();
  const { key, choices = [] } = state.problem;
  if (key) editors.code.focus();
  else if (choices.length === 1) choose(choices[0][0]);
  else element("choices").firstChild?.focus();
});

view(
  () => [state.draft.problem],
  () => {
    if (box.value !== state.draft.problem) box.value = state.draft.problem;
    box.rows = isPage(box.value) ? 6 : 1;
  },
);
view(
  () => [state.problem],
  () => {
    const { key, title, said, choices = [], mayCollect, request } = state.problem;
    document.title = title ? `${pick(title)} - banrye` : "banrye";
    element("recognised").textContent = said ? pick(said) : "";
    element("recognised").className = key ? "found" : "";
    element("choices").replaceChildren();
    for (const [text, called] of choices) addButton(element("choices"), pick(called), () => choose(text));
    element("collect-offer").hidden = !mayCollect;
    element("copy-request").hidden = !request;
    showText("request-copied", null);
  },
);

onClick("copy-request", async () => {
  await navigator.clipboard.writeText(state.problem.request ?? "");
  showText("request-copied", say("web-request-copied"));
});
onClick("collect", async () => {
  if (!(await agree("collect"))) return;
  (state.problem.key ? amend : name)(box.value);
  editors.code.focus();
});

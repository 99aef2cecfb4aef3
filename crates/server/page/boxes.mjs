// The boxes that show the open draft, and what is said of each while it is typed into.
import { element, onClick, showText } from "./dom.mjs";
import { edit } from "./drafts.mjs";
import { Editor } from "./editor.mjs";
import { Trouble, ask, complain } from "./server.mjs";
import { correction, pick, say, state, view } from "./state.mjs";

/** @typedef {import("./state.mjs").Both} Both */

const TYPING_MILLISECONDS = 250;

/** @param {"code" | "right" | "checker" | "shape"} field */
function addEditor(field) {
  const editor = new Editor(element(field), (text) => text === state.draft[field] || edit({ [field]: text }));
  const { hint, example } = element(field).dataset;
  let key = "";
  view(
    () => [state.draft.key, state.draft[field]],
    () => {
      const isAnother = key !== state.draft.key;
      key = state.draft.key;
      if (isAnother) editor.open(state.draft[field]);
      else editor.replace(state.draft[field]);
      editor.configure({ hint: hint ? say(hint) : example });
    },
  );
  return editor;
}

export const editors = { code: addEditor("code"), right: addEditor("right"), checker: addEditor("checker"), shape: addEditor("shape") };

for (const field of /** @type {const} */ (["language", "rightLanguage", "checkerLanguage", "limits", "input"])) {
  element(field).addEventListener("input", () => edit({ [field]: element(field).value }));
  view(() => [state.draft[field]], () => element(field).value === state.draft[field] || (element(field).value = state.draft[field]));
}

/**
 * Asks the server about a box whenever the typing pauses. A failure shows, with its reason, at the next check.
 * @param {string} path
 * @param {() => unknown} question
 * @param {(answer: any) => void} show
 */
function glance(path, question, show) {
  const asked = () => state.draft.key + JSON.stringify(question());
  let timer = 0;
  view(
    () => [asked()],
    () => {
      const now = asked();
      clearTimeout(timer);
      timer = window.setTimeout(() => ask(path, question()).then((it) => now === asked() && show(it), () => {}), TYPING_MILLISECONDS);
    },
  );
}

for (const [field, picker] of /** @type {const} */ ([["code", "language"], ["right", "rightLanguage"], ["checker", "checkerLanguage"]])) {
  glance(
    "/code",
    () => ({ code: state.draft[field], language: state.draft[picker] }),
    (/** @type { { language: [id: string, name: string] | null, isReply: boolean, lack: Both | null } } */ { language, isReply, lack }) => {
      const seen = isReply && field === "right" ? say("web-reply") : !state.draft[picker] && language?.[1];
      element(picker).options[0].textContent = say("web-detect") + (seen ? `: ${seen}` : "");
      showText(`${field}-lack`, lack && pick(lack));
      // Code that is half typed may be in no language for a moment.
      if (language || isReply) editors[field].configure({ language: language?.[0] ?? "" });
    },
  );
}

glance(
  "/shape",
  () => state.draft.shape,
  (/** @type { { line: number, column: number | null, text: Both }[] } */ glosses) => {
    editors.shape.annotate(glosses.map(({ line, column, text }) => ({ line, column, words: pick(text), className: column ? "gloss wrong" : "gloss" })));
    const error = glosses.find((it) => it.column);
    element("shape").querySelector(".cm-content").setAttribute("aria-invalid", Boolean(error));
  },
);

// A box is shown if the problem needs it, or if it holds something, since that is used.
view(
  () => [state.problem, state.draft],
  () => {
    const { problem, draft } = state;
    element("answers").hidden = !problem.needsAnswers && !draft.right;
    element("corrections").hidden = (!problem.key || problem.isBuiltIn) && !(draft.limits + draft.shape + draft.checker);
    element("corrected").hidden = element("infer").hidden = !correction(draft);
  },
);
view(
  () => [state.draft.key],
  () => {
    element("own-limits").open = Boolean(state.draft.limits);
    element("own-shape").open = Boolean(state.draft.shape);
    element("own-checker").open = Boolean(state.draft.checker || state.problem.needsChecker);
  },
);

onClick("infer", () => {
  edit({ shape: state.draft.inferred });
  editors.shape.focus();
});

/**
 * The server reads the file, since it may be in CP949 or UTF-16.
 * @param {File} file
 * @param {HTMLElement} box
 */
async function takeFile(file, box) {
  const text = (await ask("/file", file))?.replace(/\r\n?/g, "\n");
  if (text === undefined) throw new Trouble("web-not-text");
  if (box instanceof HTMLTextAreaElement) {
    box.value = text;
    box.dispatchEvent(new Event("input"));
    box.focus();
  } else {
    edit({ [box.id]: text });
    editors[/** @type {keyof typeof editors} */ (box.id)].focus();
  }
}

// A file that is dropped on no box is the code.
for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const box = /** @type {Element} */ (event.target).closest("textarea, .editor") ?? element("code");
    box.classList.toggle("target", type === "dragover");
    if (type === "drop") takeFile(event.dataTransfer.files[0], box).catch(complain);
  });
}

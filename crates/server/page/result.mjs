// The last check's result: its report in a frame, its lines in the editor, and the buttons between them.
import { editors } from "./boxes.mjs";
import { addButton, element, onClick, showText, write } from "./dom.mjs";
import { edit } from "./drafts.mjs";
import { check, keepResult, pressKey, run } from "./jobs.mjs";
import { follow, sharedEnds } from "./lines.mjs";
import { forget } from "./saved.mjs";
import { formOf, pick, state, view } from "./state.mjs";

/** @typedef {import("./state.mjs").Result} Result */

/** The page has a margin, a button for the theme and the whole program already. */
const EMBEDDED = `<style>
  html { overflow: hidden; }
  body { max-width: none; padding: 3px; }
  #theme, #source li:not(:has(mark)) { display: none; }
  [role="link"] { cursor: pointer; }
  [role="link"]:hover, [role="link"]:hover mark { text-decoration: underline; }
</style>`;

/** @type {HTMLIFrameElement} */
const frame = element("report");
const result = () => /** @type {Result} */ (state.result);
const html = () => pick(result().showsFix ? /** @type {any} */ (result().report.fix).html : result().report.html);
const lineNow = (/** @type {number} */ line) => follow(result().form.code, state.draft.code)(line);
/** The check and the language that the frame was loaded for, and whether it has come up. */
let framed = { name: "", isLoaded: false };

/** Puts in the findings alone, so that a replay stays at its step and the focus in its place. */
function showFindings() {
  const inner = frame.contentDocument;
  if (!inner || !framed.isLoaded) return;
  const focused = inner.activeElement?.id;
  const fresh = new DOMParser().parseFromString(html(), "text/html");
  inner.getElementById("findings")?.replaceChildren(...(fresh.getElementById("findings")?.childNodes ?? []));
  for (const line of inner.querySelectorAll("[data-line]")) Object.assign(line, { role: "link", tabIndex: 0 });
  inner.getElementById("source")?.removeAttribute("tabindex");
  if (focused && inner.hasFocus()) inner.getElementById(focused)?.focus({ preventScroll: true });
}

function showReport() {
  element("shown-report").hidden = !state.result;
  const name = state.result ? state.result.check + state.lang : "";
  if (name === framed.name) return showFindings();
  framed = { name, isLoaded: false };
  const root = `<html data-theme="${state.theme}" style="--window: ${innerHeight - 8}px" `;
  frame.srcdoc = name && html().replace("<html ", root).replace("</head>", `${EMBEDDED}</head>`);
}

/** @param {Event} event */
function goToLine({ target }) {
  const line = Number(/** @type {HTMLElement} */ (target).closest?.("[data-line]")?.getAttribute("data-line"));
  if (line) editors.code.focus(lineNow(line) ?? line);
}

frame.addEventListener("load", () => {
  const inner = /** @type {Document} */ (frame.contentDocument);
  if (!state.result || !inner.getElementById("findings")) return;
  framed.isLoaded = true;
  showFindings();
  const fit = () => (frame.style.height = `${Math.ceil(inner.body.getBoundingClientRect().height)}px`);
  fit();
  new /** @type {any} */ (frame.contentWindow).ResizeObserver(fit).observe(inner.body);
  inner.addEventListener("click", goToLine);
  inner.addEventListener("keydown", (event) => {
    // Chromium does not pass this key on from a frame.
    if (event.key === " " && !inner.activeElement?.closest("button, #screen")) {
      event.preventDefault();
      scrollBy(0, innerHeight * (event.shiftKey ? -0.85 : 0.85));
    }
    if (event.key !== "Enter" || event.ctrlKey || event.metaKey) return pressKey(event);
    // The editor would get this Enter too.
    if (inner.activeElement?.hasAttribute("data-line")) event.preventDefault();
    goToLine(event);
  });
});
addEventListener("resize", () => frame.contentDocument?.documentElement.style.setProperty("--window", `${innerHeight - 8}px`));

view(() => [state.theme], () => frame.contentDocument?.documentElement.setAttribute("data-theme", state.theme));
view(() => [state.result], showReport);
view(
  () => [state.result, state.notes, state.early, state.error],
  () => {
    element("notes").replaceChildren();
    for (const note of [...(state.result?.notes ?? []), ...state.notes]) write(element("notes"), "p", pick(note), "hint");
    showText("early", state.early && pick(state.early));
    showText("error", state.error && pick(state.error.text));
    showText("offer", state.error?.offer && pick(state.error.offer[0]));
    element("no-result").hidden = Boolean(state.result || state.early || state.error || state.notes.length);
  },
);
view(
  () => [state.result?.check],
  () => {
    const rules = state.result?.report.rules ?? [];
    Object.assign(element("not-allowed"), { hidden: !rules.length, open: false });
    element("rules").replaceChildren();
    for (const [rule, words] of rules) {
      addButton(element("rules"), pick(words), () => {
        forget(result().report.input);
        checkAgain({ rule });
      });
    }
  },
);
view(
  () => [state.result, state.draft],
  () => {
    const lines = (state.result?.report.lines ?? []).flatMap((line) => lineNow(line) ?? []);
    editors.code.annotate(lines.map((line) => ({ line, className: "suspect" })));
    if (!state.result) return;
    const { form, report, showsFix } = state.result;
    element("stale").hidden = Object.entries(formOf(state.draft)).every(([field, text]) => field === "problem" || text === form[field]);
    element("try").hidden = report.input === null;
    element("forget").hidden = !report.hasChosenRules;
    element("fix").hidden = !report.fix || showsFix;
    // The fix is a whole program, which would undo any later edit.
    element("apply").hidden = !showsFix || form.code !== state.draft.code;
  },
);

/**
 * The button that was pressed goes with the old result.
 * @param { { rule?: string, forget?: boolean } } choice
 */
function checkAgain(choice) {
  element("check").focus({ preventScroll: true });
  check(choice);
}

onClick("offer", () => state.error?.offer?.[1]());
onClick("forget", () => checkAgain({ forget: true }));
onClick("edit", () => editors.code.focus(result().report.lines.map(lineNow)[0] ?? undefined));
onClick("try", () => run(result().report.input ?? ""));
onClick("fix", () => {
  keepResult({ ...result(), showsFix: true });
  element(element("apply").hidden ? "save" : "apply").focus({ preventScroll: true });
  frame.contentDocument?.getElementById("patch")?.scrollIntoView({ block: "nearest" });
});
onClick("apply", () => {
  const [before, code] = [state.draft.code, result().report.fix?.code ?? state.draft.code];
  edit({ code });
  editors.code.focus(sharedEnds(before.split("\n"), code.split("\n"))[0] + 1);
});
onClick("save", () => {
  const href = URL.createObjectURL(new Blob([html()], { type: "text/html" }));
  const download = `${state.problem.title ? pick(state.problem.title) : "banrye"}.html`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
});

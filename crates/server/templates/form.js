// The form: choosing the problem, taking the code, and keeping it all across a reload.
/* global element, post, complain */
/* exported formValues, lookUp, showInferred, showTheme */

const FIELDS = ["search", "right", "right-language", "samples", "limits", "shape", "code", "language", "input"];
const DRAFT = "banrye-draft";
const TYPING_MILLISECONDS = 250;

/** @type {HTMLInputElement[]} */
const radios = Array.from(document.querySelectorAll("input[name=problem]"));
/** The shape as the last check inferred it. Any other text in its box is the user's correction. */
let inferred = "";
/** The search that is still being answered, which a check must wait for. */
let searching = Promise.resolve();
/** What was typed, and the problem that it found. The typed name may tell two judges' numbers apart. */
let found = { name: "", id: /** @type {string | null} */ (null) };

const chosen = () => radios.find((radio) => radio.checked)?.value;
const correction = () => (element("shape").value.trim() === inferred.trim() ? "" : element("shape").value.trim());

/** What src/web/form.rs reads; null until a problem is chosen. */
async function formValues() {
  await searching;
  const [right, samples, limits, code, language] = ["right", "samples", "limits", "code", "language"].map((id) => element(id).value);
  const problem = chosen();
  if (problem === undefined) return null;
  if (problem) return { problem: problem === found.id ? found.name : problem, code, language };
  return { right, right_language: element("right-language").value, samples, limits, shape: correction(), code, language };
}

/** Brings what depends on the fields up to date, and keeps the draft. */
function refresh() {
  element("parts").hidden = chosen() !== "";
  element("corrected").hidden = element("infer").hidden = !correction();
  const fields = Object.fromEntries(FIELDS.map((id) => [id, element(id).value]));
  const collected = element("collected").checked ? element("collected-title").textContent : undefined;
  const draft = { fields, inferred, problem: chosen(), collected, theme: document.documentElement.dataset.theme };
  try {
    localStorage.setItem(DRAFT, JSON.stringify(draft));
  } catch {
    // Storage is full or switched off. The page works without it.
  }
}

function restore() {
  try {
    const draft = JSON.parse(localStorage.getItem(DRAFT) ?? "{}");
    for (const id of FIELDS) element(id).value = draft.fields?.[id] ?? "";
    if (draft.problem && draft.collected) showCollected(draft.problem, draft.collected);
    for (const radio of radios) radio.checked = radio.value === draft.problem;
    inferred = draft.inferred ?? "";
    if (draft.theme) document.documentElement.dataset.theme = draft.theme;
  } catch {
    // As above, or the draft is damaged.
  }
  element("own-shape").open = Boolean(correction());
}

/**
 * A collection has thousands of problems, so the list has only the one that was last found.
 * @param {string} id
 * @param {string} title
 */
function showCollected(id, title) {
  element("collected").value = id;
  element("collected-title").textContent = title;
  element("collected").parentElement.hidden = false;
}

/** @param {string} shape */
function showInferred(shape) {
  if (correction()) return;
  element("shape").value = inferred = shape;
  element("own-shape").open = true;
  refresh();
}

/**
 * Lists the problems whose names hold the search, and the chosen one.
 * @returns {HTMLInputElement[]} the former
 */
function listProblems() {
  const squeezed = (/** @type {string} */ text) => text.toLowerCase().replace(/\s/g, "");
  return radios.filter((radio) => {
    const label = /** @type {HTMLElement} */ (radio.parentElement);
    if (!label.dataset.names) return false;
    const matches = squeezed(label.dataset.names).includes(squeezed(element("search").value));
    label.hidden = !matches && !radio.checked;
    return matches;
  });
}

/** Part of a number may be the whole of another problem's, so only a whole name chooses a problem. */
async function search() {
  const name = element("search").value;
  element("collect-offer").hidden = true;
  if (name.trim()) {
    const { id, title, collect } = await (await post("find", new Blob([name]))).json();
    if (name !== element("search").value) return;
    found = { name, id };
    if (title) showCollected(id, title);
    element("collect-offer").hidden = !collect;
    for (const radio of radios) radio.checked = radio.value === id;
    if (!listProblems().length && !id) element("another").checked = true;
  }
  listProblems();
  refresh();
}

function lookUp() {
  searching = search().catch(complain);
}

/**
 * Shows in the list of languages which one the code seems to be in.
 * @param {string} box
 */
async function detect(box) {
  const [code, automatic] = [element(box).value, element(box === "code" ? "language" : "right-language").options[0]];
  const { language } = code.trim() ? await (await post("read", new Blob([code]))).json() : { language: null };
  if (code === element(box).value) automatic.textContent = automatic.dataset.text + (language ? `: ${language}` : "");
}

/**
 * The server reads the file, since it may be in CP949 or UTF-16.
 * @param {File} file
 * @param {HTMLTextAreaElement} box
 */
async function takeFile(file, box) {
  const { text } = await (await post("read", file)).json();
  if (text === null) return complain(element("error").dataset.notText);
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  box.focus();
}

function showTheme() {
  const { theme } = document.documentElement.dataset;
  if (theme) element("report").contentDocument.documentElement.dataset.theme = theme;
}

element("search").addEventListener("input", lookUp);
element("search").addEventListener("keydown", async (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== "Enter" || event.isComposing || event.ctrlKey || event.metaKey) return;
  await searching;
  const listed = listProblems();
  if (chosen() === undefined && listed.length === 1) listed[0].click();
  (chosen() === undefined ? listed[0] : element(chosen() ? "code" : "right")).focus();
});

for (const type of ["input", "change"]) document.addEventListener(type, refresh);
for (const box of ["code", "right"]) {
  let timer = 0;
  // A failure here shows again, with its reason, when the code is checked.
  const look = () => detect(box).catch(() => {});
  element(box).addEventListener("input", () => {
    clearTimeout(timer);
    timer = window.setTimeout(look, TYPING_MILLISECONDS);
  });
  addEventListener("load", look);
}

// A file that is dropped on no box is the code.
for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const box = event.target instanceof HTMLTextAreaElement ? event.target : element("code");
    box.classList.toggle("target", type === "dragover");
    if (type === "drop") takeFile(event.dataTransfer.files[0], box).catch(complain);
  });
}

element("infer").addEventListener("click", () => {
  element("shape").value = inferred;
  element("shape").focus();
  refresh();
});
element("theme").addEventListener("click", () => {
  const root = document.documentElement.dataset;
  const isDark = root.theme ? root.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.theme = isDark ? "light" : "dark";
  showTheme();
  refresh();
});
element("other-language").addEventListener("click", () => {
  const query = new URLSearchParams(location.search);
  query.set("lang", element("other-language").lang);
  location.search = query.toString();
});

restore();
listProblems();
document.querySelector("#problems label:has(:checked)")?.scrollIntoView({ block: "nearest" });
refresh();

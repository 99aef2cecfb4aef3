// Checks and runs. One of each may go on at a time, and neither takes the focus when it ends.
import { editors } from "./boxes.mjs";
import { element, onClick, write } from "./dom.mjs";
import { edit, settled } from "./drafts.mjs";
import { mark, save, showSaved } from "./saved.mjs";
import { newsOf, wordsFor } from "./server.mjs";
import { both, correction, formOf, pick, say, state, update, view } from "./state.mjs";
import { keep } from "./store.mjs";

/** @typedef {import("./state.mjs").Both} Both */
/** @typedef { { kind: "error", text: Both, offer: [label: Both, consent: unknown] | null } } Failure */

/**
 * Written by the report crate's words/ran.rs.
 * @typedef { { passed: boolean, printed: string, errors: string, verdict: string | null,
 *   answers: [label: string, answer: string][], details: string[], notes: string[] } } Ran
 */

/** A place for one job, with its line of progress. */
class Lane {
  /** @type {AbortController | null} */
  job = null;

  /** @param {string} id */
  constructor(id) {
    this.bar = element(id);
  }

  /**
   * @param {Both} text
   * @param {[number, number] | null} count
   */
  #show(text, count) {
    const [label, progress] = this.bar.children;
    label.textContent = count ? `${pick(text)} ${count[0]} / ${count[1]}` : pick(text);
    if (count) progress.value = count[0] / Math.max(count[1], 1);
    else progress.removeAttribute("value");
    this.bar.hidden = false;
  }

  /**
   * A new job takes the place of one that is still running.
   * @param {object} form
   * @param {Both} doing
   * @param {(news: any) => void} hear gets what src/news.rs writes
   * @returns {Promise<boolean>} whether it came to its end
   */
  async start(form, doing, hear) {
    this.job?.abort();
    const job = (this.job = new AbortController());
    this.#show(doing, null);
    try {
      for await (const news of newsOf(form, job.signal)) {
        // The problem may just have changed, which ends the job.
        await settled();
        job.signal.throwIfAborted();
        if (news.kind === "progress") this.#show(news.text, news.count);
        else hear(news);
      }
    } catch (trouble) {
      if (!job.signal.aborted) hear({ kind: "error", text: wordsFor(trouble), offer: null });
    }
    if (this.job === job) [this.job, this.bar.hidden] = [null, true];
    return !job.signal.aborted;
  }
}

const [checks, runs] = [new Lane("progress"), new Lane("running")];
/** Whether the user has gone on with something since the check began, so that nothing may scroll. */
let isBusy = false;
for (const type of ["keydown", "compositionstart", "pointerdown", "wheel"]) addEventListener(type, () => (isBusy = true), true);

/** Brings the start of the result into the window, if the user is only waiting for it. */
function showResult() {
  const { top } = element("result").getBoundingClientRect();
  if (!isBusy && (top < 0 || top > innerHeight * 0.6)) element("result").scrollIntoView();
}

/**
 * @param {Failure} failure
 * @param {() => void} again what met it
 */
function fail({ text, offer }, again) {
  update({ error: offer ? { text, offer: [offer[0], async () => (await agree(offer[1])) && again()] } : { text } });
  showResult();
}

/** @param {unknown} consent */
export async function agree(consent) {
  update({ error: null });
  const hear = (/** @type {any} */ news) => (news.kind === "error" ? fail(news, () => {}) : update({ notes: [...state.notes, news.text] }));
  return (await checks.start({ consent }, both("web-running"), hear)) && !state.error;
}

/** @param {import("./state.mjs").Result} result */
export function keepResult(result) {
  update({ result, notes: [], early: null });
  keep("results", result);
}

/**
 * @param {import("./state.mjs").Report} report
 * @param {Record<string, string>} form
 * @param {string} id the check's, whose second report replaces its first
 */
function takeReport(report, form, id) {
  const first = state.result?.check === id ? state.result : null;
  keepResult({ key: state.draft.key, check: id, form, report, notes: first?.notes ?? state.notes, showsFix: false });
  if (!isBusy && report.lines.length) editors.code.reveal(report.lines[0]);
  if (first) return;
  if (report.input !== null) save(report.input);
  if (report.shape && !correction(state.draft)) edit({ shape: report.shape, inferred: report.shape });
  edit({ verdict: { words: report.verdict, tone: report.tone } });
  element("spoken").textContent = pick(report.verdict);
  showResult();
}

/** @param { { rule?: string, forget?: boolean } } [choice] a change to the problem's rules */
export async function check(choice) {
  await settled();
  const [form, id, earlier] = [formOf(state.draft), crypto.randomUUID(), state.draft.saved.map((it) => it.input)];
  update({ result: null, notes: [], early: null, error: null });
  mark(null, "untried");
  element("spoken").textContent = say("web-starting");
  isBusy = false;
  await checks.start({ ...form, earlier, ...choice }, both("web-starting"), (news) => {
    if (news.kind === "note") update({ notes: [...state.notes, news.text] });
    else if (news.kind === "early") update({ early: news.text });
    else if (news.kind === "retried") mark(earlier[news.index], news.passed ? "passes" : "fails");
    else if (news.kind === "report") takeReport(news, form, id);
    else fail(news, check);
  });
}

/** @type { { words?: Ran[], notes: Both[], error?: Both } } */
let ran = { notes: [] };

function showRan() {
  const [box, words] = [element("ran"), ran.words && pick(ran.words)];
  box.replaceChildren();
  if (ran.error) write(box, "pre", pick(ran.error), "error");
  for (const note of [...ran.notes.map(pick), ...(words?.notes ?? [])]) write(box, "p", note, "hint");
  if (!words) return;
  for (const [heading, text] of [["web-printed", words.printed], ["web-errors", words.errors]].filter(([, text]) => text)) {
    write(box, "h3", say(heading));
    write(box, "pre", text).tabIndex = 0;
  }
  if (words.verdict) write(box, "h3", words.verdict, words.passed ? "right" : "wrong");
  else if (!words.printed && !words.errors && !words.answers.length) write(box, "p", say("web-silent"));
  const list = write(box, "dl", "");
  for (const [label, answer] of words.answers) {
    write(list, "dt", label);
    write(list, "dd", answer);
  }
  for (const detail of words.details) write(box, "p", detail);
}

/** @param {string} [input] in place of the one in its box */
export async function run(input) {
  await settled();
  if (input !== undefined) {
    edit({ input });
    element("own").open = true;
    element("run").focus();
  }
  ran = { notes: [] };
  showRan();
  isBusy = false;
  await runs.start({ ...formOf(state.draft), input: state.draft.input }, both("web-running"), (news) => {
    if (news.kind === "note") ran.notes.push(news.text);
    else if (news.kind === "ran") ran.words = news.words;
    else if (news.offer) fail(news, run);
    else ran.error = news.text;
    showRan();
    if (!isBusy) element("ran").scrollIntoView({ block: "nearest" });
  });
}

function cancelCheck() {
  if (!checks.job) return;
  checks.job.abort();
  if (!state.result) update({ notes: [...state.notes, both("web-cancelled")] });
  if (document.activeElement === element("cancel")) element("check").focus();
}

/** @param {KeyboardEvent} event */
export function pressKey(event) {
  if (event.isComposing) return;
  // Escape is also the way out of an editor, which must not cost the faulty line.
  const mayLeave = state.result && event.target instanceof Element && event.target.closest(".editor");
  if (event.key === "Escape" && !mayLeave) {
    runs.job?.abort();
    cancelCheck();
  } else if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    if (event.target === element("input")) run();
    else check();
  }
}

// What is under way is for the problem that was open.
let key = "";
view(
  () => [state.draft.key],
  () => {
    if (key !== state.draft.key) {
      [key, ran] = [state.draft.key, { notes: [] }];
      for (const lane of [checks, runs]) lane.job?.abort();
    }
    showRan();
  },
);
showSaved(run);
document.addEventListener("keydown", pressKey);
onClick("check", () => check());
onClick("cancel", cancelCheck);
onClick("run", () => run());
onClick("cancel-run", () => {
  runs.job?.abort();
  element("run").focus();
});

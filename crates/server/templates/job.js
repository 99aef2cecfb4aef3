// A check or a run: its progress, and its result.
/* global element, post, complain, formValues, lookUp, showInferred, showTheme */

/**
 * @typedef {object} Ran
 * @property {boolean} passed
 * @property {string} printed
 * @property {string} errors
 * @property {string | null} verdict
 * @property {[label: string, answer: string][]} answers
 * @property {string[]} details
 * @property {string[]} notes
 */

/**
 * Written by src/web/job.rs.
 * @typedef { { kind: "progress", text: string, count: [number, number] | null }
 *   | { kind: "note", text: string }
 *   | { kind: "error", text: string, offer: [label: string, consent: unknown] | null }
 *   | { kind: "report", html: string, verdict: string, shape: string | null, input: string | null,
 *       rules: [id: string, words: string][], has_chosen: boolean }
 *   | { kind: "line", html: string, fixed: string | null }
 *   | ({ kind: "ran" } & Ran)
 *   | { kind: "done" } } News
 */

/** The page has a margin and a button for the theme already. */
const EMBEDDED = "html { overflow: hidden; } body { max-width: none; padding: 0; } #theme { display: none; }";

/** @type {AbortController | null} */
let running = null;
/** The last counterexample, and the problem that it is for. */
let last = { problem: "", input: /** @type {string | null} */ (null) };
/** The report with the faulty line's edit in it. */
let reportWithFix = "";
/** What the button below an error agrees to, and whether a check or else a run met that error. */
let offered = { consent: /** @type {unknown} */ (null), isCheck: true };

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {string} text
 * @param {string} [className]
 */
function write(parent, tag, text, className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

/**
 * @param {string} text
 * @param {[number, number] | null} count
 */
function showProgress(text, count) {
  const bar = element("progress").querySelector("progress");
  element("doing").textContent = count ? `${text} ${count[0]} / ${count[1]}` : text;
  if (count) bar.value = count[0] / Math.max(count[1], 1);
  else bar.removeAttribute("value");
  element("progress").hidden = false;
}

/** @param {Ran} ran */
function showRan(ran) {
  const box = element("ran");
  for (const [heading, text] of [[box.dataset.printed, ran.printed], [box.dataset.errors, ran.errors]]) {
    if (!text) continue;
    write(box, "h3", heading);
    write(box, "pre", text).tabIndex = 0;
  }
  if (ran.verdict) write(box, "h3", ran.verdict, ran.passed ? "right" : "wrong");
  if (!box.children.length && !ran.answers.length) write(box, "p", box.dataset.silent);
  const list = write(box, "dl", "");
  for (const [label, answer] of ran.answers) {
    write(list, "dt", label);
    write(list, "dd", answer);
  }
  for (const detail of ran.details) write(box, "p", detail);
  for (const note of ran.notes) write(box, "p", note, "hint");
  box.focus();
}

/** @param {[id: string, words: string][]} rules */
function offerRules(rules) {
  Object.assign(element("not-allowed"), { hidden: !rules.length, open: false });
  element("rules").replaceChildren();
  for (const [rule, words] of rules) write(element("rules"), "button", words).addEventListener("click", () => start(true, { rule }));
}

/** @param {News} news */
function hear(news) {
  switch (news.kind) {
    case "progress":
      return showProgress(news.text, news.count);
    case "note":
      return write(element("notes"), "p", news.text, "hint");
    case "error":
      element("offer").hidden = !news.offer;
      if (news.offer) [element("offer").textContent, offered.consent] = news.offer;
      return complain(news.text);
    case "ran":
      return showRan(news);
    case "report":
      last.input = news.input;
      if (news.shape) showInferred(news.shape);
      element("spoken").textContent = news.verdict;
      element("try").hidden = news.input === null;
      element("forget").hidden = !news.has_chosen;
      offerRules(news.rules);
      element("shown-report").hidden = false;
      element("report").addEventListener("load", showResult, { once: true });
      element("report").srcdoc = news.html;
      return;
    case "line":
      reportWithFix = news.fixed ?? "";
      element("fix").hidden = news.fixed === null;
      element("report").srcdoc = news.html;
  }
}

function showResult() {
  element("result").focus({ preventScroll: true });
  element("result").scrollIntoView();
}

/**
 * @param {Response} response
 * @returns {AsyncGenerator<News>}
 */
async function* newsIn(response) {
  const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", chunk; !(chunk = await reader.read()).done; ) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}

/**
 * A new job takes the place of one that is still running.
 * @param {object} form
 * @param {string} doing
 * @returns {Promise<boolean>} whether it came to its end without an error
 */
async function submit(form, doing) {
  running?.abort();
  const job = (running = new AbortController());
  element("error").hidden = element("offer").hidden = true;
  element("ran").replaceChildren();
  element("notes").replaceChildren();
  showProgress(doing, null);
  element("spoken").textContent = doing;
  try {
    const response = await post("job", new Blob([JSON.stringify(form)], { type: "application/json" }), job.signal);
    for await (const news of newsIn(response)) {
      if (news.kind === "done" || job.signal.aborted) return !job.signal.aborted && element("error").hidden;
      hear(news);
    }
    throw new Error("the news ended early");
  } catch (trouble) {
    if (!job.signal.aborted) complain(trouble);
    return false;
  } finally {
    if (running === job) [running, element("progress").hidden] = [null, true];
  }
}

/**
 * @param {boolean} isCheck or else a run of the user's own input
 * @param { { rule?: string, forget?: boolean } } [choice] a change to the problem's rules
 */
async function start(isCheck, choice) {
  const values = (await formValues()) ?? (isCheck ? null : { code: element("code").value, language: element("language").value });
  if (!values) return complain(element("error").dataset.noProblem);
  offered = { consent: null, isCheck };
  if (isCheck) {
    element("shown-report").hidden = element("fix").hidden = true;
    const problem = JSON.stringify({ ...values, code: "", language: "" });
    if (problem !== last.problem || choice) last = { problem, input: null };
  }
  // A counterexample for time may be longer than the server takes.
  const earlier = (last.input?.length ?? 0) < 1 << 20 ? last.input : null;
  const form = { ...values, ...(isCheck ? { earlier, ...choice } : { input: element("input").value }) };
  await submit(form, element("doing").dataset[isCheck ? "building" : "running"]);
}

/** @param {unknown} consent */
const agree = (consent) => submit({ consent }, element("doing").dataset.running);

function cancel() {
  if (!running) return;
  running.abort();
  if (!element("shown-report").hidden) return;
  element("spoken").textContent = write(element("notes"), "p", element("cancel").dataset.cancelled, "hint").textContent;
  element("check").focus();
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  if (event.key === "Escape") cancel();
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  start(event.target !== element("input"));
}

element("report").addEventListener("load", () => {
  const [frame, inner] = [element("report"), element("report").contentDocument];
  write(inner.head, "style", EMBEDDED);
  showTheme();
  const fit = () => (frame.style.height = `${Math.ceil(inner.body.getBoundingClientRect().height) + 2}px`);
  fit();
  new frame.contentWindow.ResizeObserver(fit).observe(inner.body);
  inner.addEventListener("keydown", pressKey);
});
document.addEventListener("keydown", pressKey);
element("check").addEventListener("click", () => start(true));
element("run").addEventListener("click", () => start(false));
element("forget").addEventListener("click", () => start(true, { forget: true }));
element("cancel").addEventListener("click", cancel);
element("collect").addEventListener("click", async () => {
  if (!(await agree("collect"))) return;
  lookUp();
  element("code").focus();
});
element("offer").addEventListener("click", async () => {
  if (await agree(offered.consent)) await start(offered.isCheck);
});
element("edit").addEventListener("click", () => element("code").focus());
element("try").addEventListener("click", () => {
  element("own").open = true;
  element("input").value = last.input;
  element("input").dispatchEvent(new Event("input", { bubbles: true }));
  element("input").focus();
  start(false);
});
element("fix").addEventListener("click", () => {
  const reveal = () => element("report").contentDocument.querySelector("#source")?.parentElement.scrollIntoView({ block: "center" });
  element("report").addEventListener("load", reveal, { once: true });
  element("report").srcdoc = reportWithFix;
  element("fix").hidden = true;
  element("save").focus({ preventScroll: true });
});
element("save").addEventListener("click", () => {
  const href = URL.createObjectURL(new Blob([element("report").srcdoc], { type: "text/html" }));
  Object.assign(document.createElement("a"), { href, download: "banrye-report.html" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
});

// Talking to the banrye that served this page.
import { both, update } from "./state.mjs";

/** Why the page cannot go on. Its message is the id of a text. */
export class Trouble extends Error {}

/** @type {Record<number, string>} */
const REFUSALS = { 403: "web-refused", 413: "web-too-large" };
const LARGEST_BODY = 8 << 20;

/**
 * The page's own query holds the token.
 * @param {string} path
 * @param {unknown} sent a file, or what goes as JSON
 * @param {AbortSignal} [signal]
 */
async function post(path, sent, signal) {
  const body = sent instanceof File ? sent : new Blob([JSON.stringify(sent)], { type: "application/json" });
  // The server hangs up on a body past its limit, which would look as if it had gone.
  if (body.size > LARGEST_BODY) throw new Trouble("web-too-large");
  const response = await fetch(path + location.search, { method: "POST", body, signal });
  if (!response.ok) throw new Trouble(REFUSALS[response.status] ?? "web-gone");
  return response;
}

/**
 * @param {string} path
 * @param {unknown} sent
 * @returns {Promise<any>}
 */
export async function ask(path, sent) {
  return (await post(path, sent)).json();
}

/**
 * Starts a job, and gives its news until it is done.
 * @param {object} form
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<any>}
 */
export async function* newsOf(form, signal) {
  const { body } = await post("/job", form, signal);
  const reader = /** @type {ReadableStream} */ (body).pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", chunk; !(chunk = await reader.read()).done; ) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    for (const news of lines.map((line) => JSON.parse(line))) {
      if (news.kind === "done") return;
      yield news;
    }
  }
  throw new Trouble("web-gone");
}

/** @param {unknown} trouble what was thrown */
export const wordsFor = (trouble) => both(trouble instanceof Trouble ? trouble.message : "web-gone");

/** @param {unknown} trouble */
export const complain = (trouble) => update({ error: { text: wordsFor(trouble) } });

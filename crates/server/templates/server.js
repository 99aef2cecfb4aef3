// Talking to the banrye that served this page.
/* exported element, post, complain */

/**
 * @param {string} id
 * @returns {any}
 */
function element(id) {
  return document.getElementById(id);
}

/** Why a request has no answer. Its message is a key of the error box's `dataset`. */
class Trouble extends Error {}

/** @type {Record<number, string>} */
const REFUSALS = { 403: "refused", 413: "large", 429: "busy" };
const LARGEST_BODY = 8 << 20;

/**
 * The page's own query holds the token and the language.
 * @param {string} path
 * @param {Blob} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
async function post(path, body, signal) {
  // The server hangs up on a body past its limit, which would look as if it had gone.
  if (body.size > LARGEST_BODY) throw new Trouble("large");
  const response = await fetch(path + location.search, { method: "POST", body, signal });
  if (!response.ok) throw new Trouble(REFUSALS[response.status] ?? "gone");
  return response;
}

/** @param {unknown} trouble the words themselves, or what was thrown */
function complain(trouble) {
  const box = element("error");
  box.textContent = typeof trouble === "string" ? trouble : box.dataset[trouble instanceof Trouble ? trouble.message : "gone"];
  box.hidden = false;
  box.focus();
}

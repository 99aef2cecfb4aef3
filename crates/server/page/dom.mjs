// Finding and making elements. Text only ever goes in as text.

/**
 * @param {string} id
 * @returns {any}
 */
export function element(id) {
  return document.getElementById(id);
}

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {string} text
 * @param {string} [className]
 */
export function write(parent, tag, text, className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

/**
 * @param {Element} parent
 * @param {string} text
 * @param {() => unknown} action
 */
export function addButton(parent, text, action) {
  const button = write(parent, "button", text);
  button.addEventListener("click", action);
  return button;
}

/**
 * Shows a text in an element, or hides that if there is none.
 * @param {string} id
 * @param {string | null | undefined} text
 */
export function showText(id, text) {
  Object.assign(element(id), { textContent: text ?? "", hidden: !text });
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  element(id).addEventListener("click", action);
}

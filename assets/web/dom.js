// Helpers for finding and updating the page's elements.

/** @param {string} id @returns {HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id @returns {HTMLInputElement} */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} selector @returns {HTMLElement[]} */
export const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** Returns the only input of a form. @param {Element} form @returns {HTMLInputElement} */
export const fieldOf = (form) => /** @type {HTMLInputElement} */ (form.querySelector("input"));

/** @param {string} id @param {(input: HTMLInputElement) => void} submit */
export function onSubmit(id, submit) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    submit(fieldOf(byId(id)));
  });
}

/** Sets an element's text only if it differs, so that a screen reader does not repeat it. @param {string} id @param {string} text */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Adds a message to a chat, and scrolls to it. @param {HTMLElement} log @param {string} text @param {boolean} isByBot */
export function addMessage(log, text, isByBot) {
  log.append(Object.assign(document.createElement("p"), { className: isByBot ? "bot" : "player", textContent: text }));
  log.scrollTop = log.scrollHeight;
}

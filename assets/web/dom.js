// Finding and making the page's elements.

/** @param {string} id @returns {HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id @returns {HTMLInputElement} */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} selector @returns {HTMLElement[]} */
export const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** The one field of a form. @param {Element} form @returns {HTMLInputElement} */
export const fieldOf = (form) => /** @type {HTMLInputElement} */ (form.querySelector("input"));

/** @param {string} id @param {(input: HTMLInputElement) => void} submit */
export function onSubmit(id, submit) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    submit(fieldOf(byId(id)));
  });
}

/** Changes nothing if the text is the same, so that a screen reader does not repeat it. @param {string} id @param {string} text */
export function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Shows what went wrong, or with no text takes that away. @param {string} text */
export function complain(text = "") {
  write("trouble", text);
  byId("trouble").hidden = text === "";
}

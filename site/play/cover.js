// What lies over the game while it loads, or when it cannot run.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const progress = /** @type {HTMLProgressElement} */ (byId("progress"));

/** Shows how far loading has come. @param {number} share @param {string} text */
export function showProgress(share, text) {
  progress.value = share;
  if (byId("message").textContent !== text) byId("message").textContent = text;
}

/** Says why the game cannot go on. Only the first cause is shown. @param {string} text */
export function showFailure(text) {
  if (progress.hidden) return;
  byId("message").textContent = text;
  progress.hidden = true;
  byId("cover").hidden = byId("ways-out").hidden = false;
}

export function hideCover() {
  byId("cover").hidden = !progress.hidden;
}

byId("reload").addEventListener("click", () => location.reload());

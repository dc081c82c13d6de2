// The red banner. It shows why the last thing was refused, or else that the connection is lost.

import { byId, setText } from "./dom.js";

let error = "";
let connection = "";
/** The message about the connection that the expert has dismissed. */
let dismissed = "";

function show() {
  const text = error || (connection === dismissed ? "" : connection);
  setText("trouble-text", text);
  byId("trouble").hidden = text === "";
}

/** Shows an error message, or hides it if `text` is empty. @param {string} text */
export function showError(text = "") {
  error = text;
  show();
}

/** Says what is wrong with the connection. Without `text`, it is sound again. @param {string} text */
export function showConnection(text = "") {
  // An error from the time without a connection was most likely about just that.
  if (connection && !text) error = dismissed = "";
  connection = text;
  show();
}

byId("dismiss").addEventListener("click", () => {
  dismissed = connection;
  showError();
});

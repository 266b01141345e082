// A tablet that has just been paired moves to the server's .local name, if it can find it.
// A bookmark made there outlasts a change of address.

const PATIENCE_MS = 3000;

const { stable, code } = document.querySelector("[data-stable]").dataset;
const tooSlow = new AbortController();
setTimeout(() => tooSlow.abort(), PATIENCE_MS);
fetch(`${stable}healthz`, { mode: "no-cors", signal: tooSlow.signal }).then(
  () => location.replace(`${stable}pair/${code}`),
  () => location.replace("/"),
);

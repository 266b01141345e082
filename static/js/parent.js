// What parent pages do without asking the server.

// Enter that confirms a Japanese word must not submit the form. Safari ends the composition before
// it sends that keydown, and marks it only with code 229.
let composing = false;
const listen = (type, listener) => addEventListener(type, listener, { capture: true });
listen("keydown", (event) => (composing = event.isComposing || event.keyCode === 229));
listen("keyup", () => (composing = false));
listen("pointerdown", () => (composing = false));
listen("submit", (event) => {
  if (!composing) return;
  event.preventDefault();
  event.stopPropagation();
});

// The Back button must not bring names back from the browser's memory after a sign-in has ended.
addEventListener("pageshow", (event) => event.persisted && location.reload());

// Quasar's thin bar at the top has no name, and only tells the eye that the server is at work.
addEventListener("load", () => {
  document.getElementById("q-loading-bar")?.setAttribute("aria-hidden", "true");
});

// A page to print has no socket to tell it that the sign-in has ended, so it asks. The timer is
// for when the server can't be reached.
const seconds = document.querySelector("[data-shown-seconds]")?.dataset.shownSeconds;
if (seconds) {
  const shut = () => {
    const names = document.querySelector("[data-shown-seconds]");
    if (!names) return; // The page is already reloading, and a second reload would only slow it.
    names.remove();
    location.replace(`/parent?next=${encodeURIComponent(location.pathname + location.search)}`);
  };
  const ask = () =>
    fetch("/parent/signed-in", { redirect: "manual" })
      .then((answer) => answer.type === "opaqueredirect" && shut(), () => {});
  setTimeout(shut, seconds * 1000);
  setInterval(ask, 2000);
  document.addEventListener("visibilitychange", ask);
}

document.querySelector("[data-print]")?.addEventListener("click", () => print());

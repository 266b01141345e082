// A waiting child taps their badge, and it sends up hearts. No sound, and nothing is sent.

const CHEER_MS = 900;

export const start = (screen) => screen.on("press", ({ target }) => {
  if (!target.matches(".score") || target.hasAttribute("data-cheering")) return;
  target.setAttribute("data-cheering", "");
  setTimeout(() => target.removeAttribute("data-cheering"), CHEER_MS);
});

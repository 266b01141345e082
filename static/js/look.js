// What the whole document takes from the page: its language, contrast, calm and height.
// It also tells the server whether the screen is a phone's.

import { arrived, onConnection } from "./connection.js";
import { onChange, onUpdate, root } from "./page.js";
import { sendPress } from "./presses.js";

const html = document.documentElement;
const [lessMotion, moreContrast] = ["reduced-motion: reduce", "contrast: more"].map((preference) =>
  matchMedia(`(prefers-${preference})`),
);

// Setting the language restyles everything, even if it is the same language.
onUpdate((data) => html.lang === data.lang || (html.lang = data.lang));

onUpdate((data) => {
  html.toggleAttribute("data-calm", "lessMotion" in data || lessMotion.matches);
  html.toggleAttribute("data-contrast", "highContrast" in data || moreContrast.matches);
});

// The notice shows when the server is out of reach, so its words come beforehand.
onChange(
  (data) => data.sleeping,
  ({ sleeping }) => (document.querySelector("#sleeping p").textContent = sleeping),
);

onChange(
  (data) => data.trouble,
  ({ trouble }) => {
    html.toggleAttribute("data-trouble", trouble !== undefined);
    document.querySelector("#sleeping small").textContent = trouble ?? "";
  },
);

// The stylesheets wait for this before they fetch pictures that nobody sees yet.
arrived.then(() => {
  html.classList.add("loaded");
  import("./awake.js").catch(() => {});
});

// A phone has room for one child's question at a time, so the server must know of it.
const small = matchMedia("(max-width: 560px), (max-height: 480px)");
function tellSize() {
  if (root() && small.matches !== "small" in root().dataset) sendPress(small.matches ? "small-screen" : "large-screen");
}
onUpdate(tellSize);
onConnection(tellSize);
small.addEventListener("change", tellSize);

// On old iPads 100vh reaches under the toolbar.
const fitHeight = () => html.style.setProperty("--height", `${innerHeight}px`);
addEventListener("resize", fitHeight);
fitHeight();

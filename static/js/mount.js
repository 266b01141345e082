// Starts NiceGUI on the light page.

import { guardConnection } from "./connection.js";
import { onUpdate, startUpdates } from "./page.js";
import "./hand.js";
import "./keyboard.js";
import "./presses.js";
import "./sound.js";

export function mount(Vue, elements, options) {
  globalThis.Vue = Vue;
  guardConnection();
  const app = createApp(elements, options);
  // NiceGUI wraps every page in these Quasar components, and we have no Quasar.
  for (const name of ["q-layout", "q-page-container", "q-page"]) {
    app.component(name, { render: ({ $slots }) => Vue.h("div", $slots.default()) });
  }
  app.mount("#app");
  startUpdates();
}

const html = document.documentElement;
const wants = (preference) => matchMedia(`(prefers-${preference})`).matches;

onUpdate((data) => {
  html.lang = data.lang;
  html.toggleAttribute("data-trouble", "trouble" in data);
  document.querySelector("#sleeping small").textContent = data.trouble ?? "";
  html.toggleAttribute("data-calm", "lessMotion" in data || wants("reduced-motion: reduce"));
  html.toggleAttribute("data-contrast", "highContrast" in data || wants("contrast: more"));
});

// On old iPads 100vh reaches under the toolbar.
const fitHeight = () => html.style.setProperty("--height", `${innerHeight}px`);
addEventListener("resize", fitHeight);
fitHeight();

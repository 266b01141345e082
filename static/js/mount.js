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
  const app = createApp(asPlainData(elements), options);
  // NiceGUI wraps every page in these Quasar components, and we have no Quasar.
  for (const name of ["q-layout", "q-page-container", "q-page"]) {
    app.component(name, { render: ({ $slots }) => Vue.h("div", $slots.default()) });
  }
  app.mount("#app");
  window.socket.prependAny((event, message) => event === "update" && asPlainData(message));
  startUpdates();
}

// NiceGUI replaces an element whole when it changes, so Vue need not watch inside each one.
function asPlainData(elements) {
  Object.values(elements).forEach((element) => element?.tag && Vue.markRaw(element));
  return elements;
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

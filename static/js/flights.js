// Tells CSS how far a thing must fly, to a badge or from the place where it was tapped.

import { byName, centre } from "./page.js";

export const start = (screen) => screen.onUpdate(() => {
  for (const thing of document.querySelectorAll("[data-flying]")) {
    if (!thing.dataset.fliesTo && !thing.dataset.fliesFrom) thing.removeAttribute("data-flying");
  }
  for (const thing of document.querySelectorAll("[data-flies-to], [data-flies-from]")) {
    const name = thing.dataset.fliesTo ?? thing.dataset.fliesFrom;
    const place = byName(name) ?? document.querySelector(`[data-landing="${name}"]`);
    if (!place || "flying" in thing.dataset) continue;
    const [here, there] = [centre(thing), centre(place)];
    thing.style.setProperty("--dx", `${there.x - here.x}px`);
    thing.style.setProperty("--dy", `${there.y - here.y}px`);
    thing.setAttribute("data-flying", "");
  }
});

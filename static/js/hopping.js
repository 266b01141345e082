// @ts-check
// At the cheer, each walker hops from the first stone to its own. All keep in step.

import { all, centre, prefersCalm } from "./page.js";
import { sound } from "./sound.js";

const READY_MS = 500;

/** @param {import("./page.js").ScreenLife} screen */
export function start(screen) {
  screen.on("animationstart", ({ target }) => {
    if (target.matches(".footpath") && !prefersCalm()) hop(target);
  });
}

/** @param {HTMLElement} footpath */
function hop(footpath) {
  const stones = [...footpath.children].map(centre);
  const walkers = all(".walker");
  const most = Math.max(...walkers.map((walker) => Number(walker.dataset.to)));
  const each = (1000 * Number(getComputedStyle(footpath).getPropertyValue("--hopping"))) / most;
  for (const walker of walkers) {
    const way = stones.slice(0, Number(walker.dataset.to) + 1);
    const duration = each * (way.length - 1);
    walker.animate(arcs(way, walker.offsetHeight / 2), { duration, delay: READY_MS, fill: "backwards" });
  }
  for (let hops = 1; hops <= most; hops++) {
    setTimeout(() => footpath.isConnected && sound("hop"), READY_MS + hops * each);
  }
}

/**
 * Keyframes through each stone, and through the air between each and the next.
 * @param {{x: number}[]} way
 * @param {number} height
 */
function arcs(way, height) {
  const goal = way[way.length - 1].x;
  return way.flatMap(({ x }, stone) => {
    const next = way[stone + 1];
    const landing = { transform: `translate(${x - goal}px, 0)`, easing: "ease-out" };
    if (!next) return [landing];
    return [landing, { transform: `translate(${(x + next.x) / 2 - goal}px, ${-height}px)`, easing: "ease-in" }];
  });
}

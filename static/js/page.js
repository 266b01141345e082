// @ts-check
// The server talks to these scripts through data-* attributes, chiefly on the screen's root.

/** @typedef {(data: DOMStringMap) => unknown} Listener */

/** @type {Set<Listener>} */
const listeners = new Set();

export const root = () => /** @type {HTMLElement} */ (document.querySelector(".page"));
export const prefersCalm = () => document.documentElement.hasAttribute("data-calm");

/** @param {string} selector */
export const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {string} name A page hook, such as `card-5`. */
export const byName = (name) => /** @type {HTMLElement | null} */ (document.querySelector(`[data-testid="${name}"]`));

/** @param {HTMLElement} element */
export const isShown = (element) => element.offsetParent !== null;

/** @param {HTMLElement} element */
export const isLive = (element) => !element.hasAttribute("aria-disabled") && isShown(element);

export const glowing = () => all(".glows").filter(isLive);

/** @param {Listener} listener Gets the root's dataset for each new screen, and after each patch. */
export function onUpdate(listener) {
  listeners.add(listener);
}

/**
 * Calls `listener` for each new screen, and then only when the value that `pick` takes has changed.
 * @param {Listener} pick
 * @param {Listener} listener
 */
export function onChange(pick, listener) {
  /** @type {unknown[]} */
  let last = [];
  onUpdate((data) => {
    const [screen, value] = last;
    last = [data.screenId, pick(data)];
    if (last[0] !== screen || last[1] !== value) listener(data);
  });
}

export function notify() {
  listeners.forEach((listener) => listener(root().dataset));
}

/**
 * One screen's time in the document. A script that keeps state or takes keys exports
 * `start(screen)`, and listens through this, so that it stops when its screen goes.
 */
export class ScreenLife {
  constructor() {
    /** @type {(() => void)[]} */
    this.endings = [];
  }

  /**
   * @param {string} type An event of the window's.
   * @param {(event: any) => void} listener
   * @param {boolean} [capture]
   */
  on(type, listener, capture) {
    addEventListener(type, listener, capture);
    this.onEnd(() => removeEventListener(type, listener, capture));
  }

  /** @param {Listener} listener */
  onUpdate(listener) {
    listeners.add(listener);
    this.onEnd(() => listeners.delete(listener));
  }

  /** @param {() => void} action */
  onEnd(action) {
    this.endings.push(action);
  }

  end() {
    this.endings.splice(0).forEach((action) => action());
  }
}

/** @param {() => void} action It waits until the next frame has been drawn. */
export const afterFrame = (action) => requestAnimationFrame(() => setTimeout(action));

/** @param {Element} element */
export function centre(element) {
  const box = element.getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

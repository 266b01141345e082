// @ts-check
// Turns the server's parts (kidsgames/views/parts.py) into elements, and applies its changes to them.
// Only what the server names is touched, so the other scripts' marks on an element stay.

import { paint } from "./picture.js";

/**
 * @typedef {Record<string, string | number | boolean | null>} Attributes Null removes one.
 * @typedef {[tag: string, attributes: Attributes, children: Child[], key: unknown]} Part
 * @typedef {Part | string | false | null} Child
 * @typedef {["attributes", number[], Attributes] | ["child", number[], Child]} Change
 */

const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {Child} child
 * @returns {Node}
 */
export function build(child) {
  if (!Array.isArray(child)) return document.createTextNode(child || "");
  const [tag, attributes, children] = child;
  const element = tag === "svg" ? document.createElementNS(SVG, tag) : document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children.map(build));
  if ("data-lit" in attributes) light(element);
  return element;
}

/**
 * @param {HTMLElement} root
 * @param {Change[]} changes
 */
export function apply(root, changes) {
  /** @param {number[]} path */
  const at = (path) => path.reduce((node, place) => /** @type {HTMLElement} */ (node.childNodes[place]), root);
  for (const [kind, path, content] of changes) {
    const old = at(path);
    if (kind === "attributes") setAttributes(old, content);
    else if (old) old.replaceWith(build(content));
    else at(path.slice(0, -1)).append(build(content));
  }
  root.querySelectorAll("[data-lit]").forEach(light);
}

/** @param {Element} group Its data-lit names those of its buttons that can be pressed. */
function light(group) {
  const names = String(group.getAttribute("data-lit")).split(" ");
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (group.querySelectorAll(".button"))) {
    const dark = !names.includes(String(button.dataset.testid));
    if (dark !== button.hasAttribute("aria-disabled")) setAttributes(button, { "aria-disabled": dark || null });
  }
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Attributes} attributes
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
    else if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  // The Tab key passes over what can't be pressed.
  if ("aria-disabled" in attributes) element.tabIndex = attributes["aria-disabled"] ? -1 : 0;
  if (attributes["data-art"]) paint(element);
}

// Turns the server's parts (kidsgames/views/parts.py) into elements, and applies its changes to them.
// It touches only what the server names, so the other scripts' marks on an element stay.

import { paint } from "./picture.js";

const SVG = "http://www.w3.org/2000/svg";

export function build(part) {
  if (!Array.isArray(part)) return document.createTextNode(part || "");
  const [tag, attributes, children] = part;
  const element = tag === "svg" ? document.createElementNS(SVG, tag) : document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children.map(build));
  if ("data-lit" in attributes) light(element);
  return element;
}

export function apply(root, changes) {
  for (const [path, change] of changes) {
    const find = (steps) => steps.reduce((node, place) => node.childNodes[place], root);
    const old = find(path);
    if (change?.constructor === Object) setAttributes(old, change);
    else if (old) old.replaceWith(build(change));
    else find(path.slice(0, -1)).append(build(change));
  }
  root.querySelectorAll("[data-lit]").forEach(light);
}

/** A group may name those of its buttons that can be pressed. */
function light(group) {
  const names = group.dataset.lit.split(" ");
  for (const button of group.querySelectorAll(".button")) {
    const dark = !names.includes(button.dataset.testid);
    if (dark !== button.hasAttribute("aria-disabled")) setAttributes(button, { "aria-disabled": dark || null });
  }
}

function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  // Tab passes over what can't be pressed.
  if ("aria-disabled" in attributes) element.tabIndex = attributes["aria-disabled"] ? -1 : 0;
  if (attributes["data-art"]) paint(element);
}

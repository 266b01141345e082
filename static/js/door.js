// Explains when a browser is too old for parent mode, which needs import maps and would stay blank.

document.getElementById("too-old").hidden = Boolean(HTMLScriptElement.supports?.("importmap"));

// Draws pictures inline. As an image, each is a document of its own, and those together take a
// slow tablet longer to load than all the rest of the page. They come a folder at a time.

const RETRY_MS = 1000;
const SWAP_MS = 20;

const sheets = new Map();
const fetching = new Map();
let pictures = 0;
let draw = inline;

/**
 * For a page that moves things on every frame: each inline shape would slow every frame. Those
 * already drawn are changed one at a time, and each stays until its image is there.
 */
export async function drawPicturesAsImages(screen) {
  draw = asImage;
  screen.onEnd(() => (draw = inline));
  for (const element of document.querySelectorAll("svg[data-art]")) {
    const shapes = [...element.querySelectorAll(":scope > svg")];
    if (!shapes.length || !element.isConnected) continue;
    element.insertAdjacentHTML("beforeend", layersOf(element).map(draw).join(""));
    const images = [...element.querySelectorAll(":scope > image")];
    Promise.all(images.map(loaded)).then(() => shapes.forEach((shape) => shape.remove()));
    await new Promise((next) => setTimeout(next, SWAP_MS));
  }
}

const loaded = (image) => new Promise((done) => image.addEventListener("load", done));

function asImage(svg) {
  return `<image width="100%" height="100%" href="data:image/svg+xml,${encodeURIComponent(svg)}"/>`;
}

// The files reuse short ids, which in one page must all differ.
function inline(svg) {
  return svg.replace(/\bid="|href="#|url\(#/g, `$&art${++pictures}-`);
}

export function fetchSheet(folder) {
  const attempt = () =>
    fetch(new URL(`../sheets/${folder}.json`, import.meta.url))
      .then((answer) => (answer.ok ? answer.json() : {}))
      .then((sheet) => sheets.set(folder, sheet))
      .catch(() => new Promise((later) => setTimeout(later, RETRY_MS)).then(attempt));
  if (!fetching.has(folder)) fetching.set(folder, attempt());
  return fetching.get(folder);
}

const namesIn = (element) => element.dataset.art.split(" ").map((name) => name.match(/(.*)\/(.*)/).slice(1));
const layersOf = (element) => namesIn(element).map(([folder, file]) => sheets.get(folder)?.[file]).filter(Boolean);

/** Fill an svg element with the pictures that its data-art names. */
export function paint(element) {
  const [missing] = namesIn(element).find(([folder]) => !sheets.has(folder)) ?? [];
  if (missing) return void fetchSheet(missing).then(() => paint(element));
  const layers = layersOf(element);
  if (layers.length) element.setAttribute("viewBox", layers[0].match(/viewBox="(.*?)"/)[1]);
  element.innerHTML = layers.map(draw).join("");
}

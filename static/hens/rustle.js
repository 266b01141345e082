// Now and then the henhouse rustles. Always a whole row, picked by chance, so it points at no door.

// All take the same time, since every start and end of an animation is work for the tablet.
const RUSTLE_MS = 1300;
const SHAKE = { transform: [0, -3, 2.5, -1.5, 0, 0, 0, 0, 0, 0, 0].map((degrees) => `rotate(${degrees}deg)`) };
const PEEP = { opacity: [0, 1, 1, 1, 1, 1, 0] };
const DRIFT = {
  opacity: [0, 1, 1, 0],
  transform: ["none", "translate(70%, 60%) rotate(40deg)", "translate(0, 170%)", "translate(80%, 280%) rotate(50deg)"],
};

let moving = [];

export function start(screen) {
  screen.on("stir", rustle);
  screen.on("pointerdown", stopForADoor);
}

function rustle() {
  const doors = [...document.querySelectorAll(".game:not([data-screen=count]):not([data-staged]) .straw:not([data-pointing]) .sides")];
  if (!doors.length) return;
  const row = doors[Math.floor(Math.random() * doors.length)].parentNode.offsetTop;
  moving = doors.filter((door) => door.parentNode.offsetTop === row).flatMap((door) => [
    door.animate(SHAKE, RUSTLE_MS),
    door.firstChild.animate(PEEP, RUSTLE_MS),
  ]);
  moving.push(document.querySelector(".feather").animate(DRIFT, { duration: RUSTLE_MS, easing: "ease-in-out" }));
}

// A door that is being opened has the stage to itself.
function stopForADoor({ target }) {
  if (target.closest?.(".straw")) moving.splice(0).forEach((animation) => animation.finish());
}

// The table of items. It never scrolls in a box: it shows as many implementations as fit, and is one stop for Tab.
const matrix = document.getElementById("matrix");
const chooser = document.getElementById("chooser");
let preferred = [...chooser.querySelectorAll("button")].map((button) => button.value); // the latest choice first

function showRuns(runs) {
  for (const cell of matrix.querySelectorAll("[data-run]")) cell.hidden = !runs.includes(cell.dataset.run);
  matrix.style.setProperty("--columns", matrix.querySelectorAll(".level:not([hidden])").length);
  return matrix.scrollWidth <= matrix.parentElement.clientWidth;
}

function fitMatrix() {
  const shown = [...preferred];
  while (!showRuns(shown) && shown.length > 1) shown.pop();
  chooser.hidden = shown.length === preferred.length;
  document.getElementById("room").textContent =
    `The table has room for ${shown.length} of the ${preferred.length} implementations. Choose which to see:`;
  for (const button of chooser.querySelectorAll("button")) button.setAttribute("aria-pressed", shown.includes(button.value));
  if (!matrix.querySelector(":not([hidden]) > [tabindex='0']")) makeTabStop(matrix.querySelector("a"));
}

function makeTabStop(chosen) {
  for (const link of matrix.querySelectorAll("a")) link.tabIndex = link === chosen ? 0 : -1;
}

function neighbour(cell, key) {
  const row = [...cell.parentElement.cells];
  const column = [...matrix.rows].slice(2).map((other) => other.cells[cell.cellIndex]);
  const line = key === "ArrowUp" || key === "ArrowDown" ? column : row;
  const stops = line.filter((other) => !other.hidden && other.querySelector("a"));
  const at = stops.indexOf(cell);
  return stops[{ ArrowUp: at - 1, ArrowLeft: at - 1, ArrowDown: at + 1, ArrowRight: at + 1, Home: 0, End: stops.length - 1 }[key]];
}

matrix.addEventListener("focusin", (event) => makeTabStop(event.target));
matrix.addEventListener("keydown", (event) => {
  const next = !(event.altKey || event.metaKey || event.ctrlKey) && neighbour(event.target.parentElement, event.key);
  if (!next) return;
  event.preventDefault();
  next.querySelector("a").focus();
});
chooser.addEventListener("click", ({ target }) => {
  if (!target.value) return;
  preferred = [...new Set([target.value, ...preferred])];
  fitMatrix();
});
addEventListener("resize", fitMatrix);
fitMatrix();

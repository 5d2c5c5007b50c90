// Shows the view that the address names: #VIEW/MODEL/SECTION, or #runs/RUN/RUN.
/* global one, addressOf, addressParts, index, runsAddress, showRuns */

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

const TITLE = document.title;
/** The link that last opened some runs, which gets the focus back. @type {?HTMLElement} */
let lastOpened = null;

/** @type {(link: HTMLElement, address: string, isCurrent: boolean) => void} */
function point(link, address, isCurrent) {
  link.setAttribute("href", `#${address}`);
  link.ariaCurrent = isCurrent ? "page" : null;
}

/** What the address names, if the report has it. */
function wanted() {
  const [name, ...rest] = addressParts() ?? [];
  if (name === "runs") {
    const runs = rest.flatMap((id) => index.runs.find((run) => run.id === id) ?? []);
    return runs[0] && runs.length === rest.length && runs.length <= 2 ? { view: name, panel: runs[0].panel, runs, section: undefined } : undefined;
  }
  const view = name === "" ? "summary" : name;
  const panel = rest[0] ? index.panels.findIndex(({ id }) => id === rest[0]) : 0;
  return view && panel >= 0 && all("nav [data-to]").some((tab) => tab.dataset.to === view) ? { view, panel, runs: [], section: rest[1] } : undefined;
}

function show() {
  const wasInRuns = !one('[data-view="runs"]').hidden;
  const { view, panel, runs, section } = wanted() ?? { view: "missing", panel: 0, runs: [], section: undefined };
  const tab = { runs: "tasks", missing: "summary" }[view] ?? view;
  for (const screen of all("[data-view]")) screen.hidden = screen.dataset.view !== view;
  for (const part of all("[data-panel]")) part.hidden = part.dataset.panel !== String(panel);
  for (const link of all("nav [data-to]")) point(link, addressOf(link.dataset.to ?? "", index.panels[panel]?.id ?? ""), link.dataset.to === view);
  all("nav [data-model]").forEach((link, at) => point(link, addressOf(tab, index.panels[at]?.id ?? ""), at === panel));
  document.title = `${TITLE}: ${runs[0]?.task_name ?? view}`;

  const here = (/** @type {string} */ at = "") => `#${addressOf(view, index.panels[panel]?.id ?? "", at)}`;
  const sections = all("[data-section]").filter((part) => part.checkVisibility());
  for (const part of sections) part.querySelector("h2 a")?.setAttribute("href", here(part.dataset.section));
  const named = sections.find((part) => part.dataset.section === section);
  if (named) {
    named.toggleAttribute("open", named instanceof HTMLDetailsElement);
    named.scrollIntoView();
    /** @type {?HTMLElement} */ (named.querySelector("summary, h2"))?.focus({ preventScroll: true });
    return;
  }

  if (view === "runs") void showRuns(runs);
  if (view === "runs" && wasInRuns) return;
  scrollTo(0, 0);
  if (view === "runs") one("#task").focus({ preventScroll: true });
  else if (wasInRuns && lastOpened?.checkVisibility()) lastOpened.focus();
}

/**
 * Makes a heat map one stop for the Tab key, inside which the arrow keys move.
 * @param {HTMLElement} map
 */
function steerByArrows(map) {
  const grid = [...map.querySelectorAll("tbody tr")].map((row) => [...row.querySelectorAll("td")].map((tile) => tile.querySelector("a")));
  const tiles = grid.flat().filter((tile) => tile !== null);
  /** @param {?EventTarget} [stop] */
  const stopAt = (stop) => tiles.forEach((tile) => (tile.tabIndex = tile === stop ? 0 : -1));
  stopAt(tiles[0]);
  map.addEventListener("focusin", ({ target }) => stopAt(target));
  map.addEventListener("keydown", (event) => {
    const y = grid.findIndex((row) => row.some((tile) => tile === event.target));
    const row = grid[y] ?? [];
    const x = row.findIndex((tile) => tile === event.target);
    const column = grid.map((line) => line[x]);
    const ahead = {
      ArrowRight: row.slice(x + 1),
      ArrowLeft: row.slice(0, x).reverse(),
      ArrowDown: column.slice(y + 1),
      ArrowUp: column.slice(0, y).reverse(),
      Home: row,
      End: row.toReversed(),
    }[event.key];
    // With Alt, an arrow is the browser's Back or Forward.
    if (!ahead || event.altKey || event.metaKey) return;
    event.preventDefault();
    ahead.find(Boolean)?.focus();
  });
}

for (const link of all("a[data-cell]")) {
  const panel = Number(link.closest("article")?.dataset.panel);
  link.setAttribute("href", `#${runsAddress(panel, link.dataset.cell, link.dataset.task)}`);
  link.addEventListener("click", () => (lastOpened = link));
}
for (const link of all("article a[data-to]")) {
  const panel = index.panels[Number(link.closest("article")?.dataset.panel)];
  link.setAttribute("href", `#${addressOf(link.dataset.to ?? "", panel?.id ?? "", ...(link.dataset.at ? [link.dataset.at] : []))}`);
}
all("table.heat").forEach(steerByArrows);
addEventListener("hashchange", show);
show();

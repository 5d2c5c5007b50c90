// Switches panels and shows runs. Whatever a model or a tool wrote enters the page as a text node.

/** @typedef {{id: string, name: string, colour: string}} Part */
/**
 * @typedef {{panel: number, cell: string, task: string, name: string, outcome: string,
 *   detail: ?string, figures: [string, string][], trace: ?string}} Run
 */
/** @typedef {{input: number, output: number, cache_read: ?number, cache_write: ?number}} Usage */
/** @typedef {{tool: string, input: unknown, is_error: boolean, is_discovery: boolean, tokens: ?number}} Call */
/**
 * @typedef {{turn: ?number, sub_agent: ?number, is_before_search: boolean, fault: ?string, usage: ?Usage, told: string[], said: string,
 *   calls: Call[], results: ?string}} Turn
 */
/**
 * @typedef {{tools: {name: string, description: string, tokens: number}[], turns: Turn[],
 *   expected: unknown, bill: [string, number, number][], doubts: string[]}} Trace
 */
/** @typedef {[part: string, text: string][]} Marked */

/** @param {string} selector */
const one = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @type {{panels: string[], parts: Part[], runs: Run[]}} */
const index = JSON.parse(one("#index").textContent ?? "");
const parts = new Map(index.parts.map((part) => [part.id, part]));

/** @param {?number} count */
const written = (count) => count?.toLocaleString("en") ?? "";

/**
 * @param {string} selector a tag, and perhaps a class after a dot
 * @param {(Node | string)[]} children
 */
function make(selector, ...children) {
  const [tag = "div", className] = selector.split(".");
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string[]} head
 * @param {(Node | string)[][]} rows
 * @param {number} firstFigure the first column that is set flush right
 */
function table(head, rows, firstFigure) {
  /** @type {(tag: string, cells: (Node | string)[]) => HTMLElement} */
  const row = (tag, cells) => make("tr", ...cells.map((cell, at) => make(at < firstFigure ? tag : `${tag}.n`, cell)));
  const body = make("tbody", ...rows.map((cells) => row("td", cells)));
  return make("div.scroll", make("table", make("thead", row("th", head)), body));
}

/**
 * A closed section whose content is built when it is first opened, since results can be huge.
 * @param {(Node | string)[]} summary
 * @param {() => Node[]} content
 */
function folded(summary, content) {
  const details = make("details.call", make("summary", ...summary));
  details.addEventListener("toggle", () => details.append(...content()), { once: true });
  return details;
}

/**
 * @param {string} id
 * @returns {Promise<unknown>}
 */
function unpack(id) {
  const bytes = Uint8Array.from(atob(one(`#piece-${id}`).textContent ?? ""), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/**
 * @param {string} part
 * @param {string} text
 */
function mark(part, text) {
  const element = make(`mark.${part}`, text);
  element.style.background = parts.get(part)?.colour ?? "";
  element.title = parts.get(part)?.name ?? "";
  return element;
}

/** @param {Marked} result */
function meter(result) {
  const shares = index.parts.map(({ id, colour }) => {
    const share = make("i");
    share.style.background = colour;
    share.style.flexGrow = String(result.reduce((sum, [part, text]) => sum + (part === id ? text.length : 0), 0));
    return share;
  });
  return make("span.meter", ...shares);
}

/**
 * One argument to a line, with queries and code as they were written.
 * @param {unknown} input
 */
function argumentLines(input) {
  /** @param {unknown} value */
  const shown = (value) => (typeof value === "string" ? value : JSON.stringify(value));
  if (input === null || typeof input !== "object") return shown(input);
  return Object.entries(input).map(([name, value]) => `${name}: ${shown(value)}`).join("\n") || "no arguments";
}

/**
 * @param {Call} call
 * @param {Marked} result
 */
function showCall(call, result) {
  const size = call.tokens === null ? "no result" : `${written(call.tokens)} tokens`;
  const kind = `${call.is_error ? ", error" : ""}${call.is_discovery ? ", look-up" : ""}`;
  const summary = [meter(result), make("b", call.tool), ` ${size}${kind} `, make("code", JSON.stringify(call.input))];
  return folded(summary, () => {
    const text = make("pre.result");
    for (const [part, stretch] of result) text.append(mark(part, stretch));
    return [make("pre", argumentLines(call.input)), text];
  });
}

/** @param {Turn} turn */
async function showTurn(turn) {
  const results = /** @type {Marked[]} */ (turn.results ? await unpack(turn.results) : []);
  const { usage } = turn;
  const read = usage && usage.input + (usage.cache_read ?? 0) + (usage.cache_write ?? 0);
  const cached = usage?.cache_read ? ` (${written(usage.cache_read)} from the cache)` : "";
  const counts = usage ? ` ${written(read)} tokens in${cached}, ${written(usage.output)} out` : " usage unknown";
  const calls = turn.calls.map((call, at) => showCall(call, results[at] ?? []));
  calls[0]?.setAttribute("open", "");
  const more = `${turn.sub_agent ? `, sub-agent ${turn.sub_agent}` : ""}${turn.is_before_search ? ", before a tool search" : ""}`;
  return make(
    "section.turn",
    make("h3", turn.turn === null ? "Side call" : `Turn ${turn.turn}${more}`, make("small", counts)),
    ...(turn.fault ? [make("p", `Failed: ${turn.fault}`)] : []),
    ...turn.told.map((text) => folded([make("b", "Told "), text.slice(0, 200)], () => [make("pre", text)])),
    ...(turn.said ? [make("pre.said", turn.said)] : []),
    ...calls,
  );
}

/** @param {Trace} trace */
function showBill(trace) {
  const lines = trace.bill.filter(([, once, billed]) => once !== 0 || billed !== 0);
  if (lines.length === 0) return [];
  const rows = lines.map(([part, once, billed]) => [mark(part, parts.get(part)?.name ?? part), written(once), written(billed)]);
  /** @param {1 | 2} column */
  const total = (column) => written(lines.reduce((sum, line) => sum + line[column], 0));
  return [table(["Input tokens, as marked below", "Once", "As billed"], [...rows, [make("b", "total"), total(1), total(2)]], 1)];
}

/**
 * @param {Run} run
 * @param {HTMLElement} button
 */
async function showTrace(run, button) {
  for (const other of one("#runs").querySelectorAll("button")) other.ariaPressed = String(other === button);
  const shown = make("div", ...(run.detail ? [make("p", `${run.outcome}: ${run.detail}`)] : []));
  one("#trace").replaceChildren(shown);
  if (!run.trace) {
    shown.append(make("p", "This page holds no trace of this run."));
    return;
  }
  const trace = /** @type {Trace} */ (await unpack(run.trace));
  const tools = () => trace.tools.map((tool) => make("pre", make("b", `${tool.name} (${written(tool.tokens)} tokens)\n`), tool.description));
  shown.append(
    make("ul", ...trace.doubts.map((doubt) => make("li", `In doubt: ${doubt}.`))),
    ...showBill(trace),
    folded([make("b", `Tools offered: ${trace.tools.length}`)], tools),
    ...(await Promise.all(trace.turns.map(showTurn))),
    folded([make("b", "The expected answer")], () => [make("pre", JSON.stringify(trace.expected, null, 2))]),
  );
}

/** @param {HTMLElement} tile */
function showRuns(tile) {
  const { cell, task } = tile.dataset;
  const panel = Number(tile.closest("article")?.dataset.panel);
  const runs = index.runs.filter((run) => run.panel === panel && run.cell === cell && run.task === task);
  const rows = runs.map((run) => {
    const button = make("button", run.name);
    button.addEventListener("click", () => showTrace(run, button));
    return [button, run.outcome, ...run.figures.map(([, figure]) => figure)];
  });
  const names = runs[0]?.figures.map(([name]) => name) ?? [];
  one("#opened").textContent = `${cell} on ${task}: ${index.panels[panel]}`;
  one("#runs").replaceChildren(table(["Trace", "Outcome", ...names], rows, 2));
  /** @type {HTMLDialogElement} */ (one("dialog")).showModal();
  one("#runs button").click();
}

/** @param {HTMLElement} tab */
function showPanel(tab) {
  for (const other of one("nav").children) other.ariaPressed = String(other === tab);
  for (const panel of document.querySelectorAll("article")) panel.hidden = panel.dataset.panel !== tab.dataset.show;
}

for (const button of document.querySelectorAll("button")) {
  if ("cell" in button.dataset) button.addEventListener("click", () => showRuns(button));
  if ("show" in button.dataset) button.addEventListener("click", () => showPanel(button));
}

// Shows one run, or two side by side, turn by turn.
/* global one, make, note, addressOf, index, parts, dollars, folded, mark, layOut, showResult */
/* exported runsAddress, showRuns */

/** @typedef {{id: string, title: string, basis: string, baseline: ?string}} Panel */
/**
 * @typedef {{id: string, panel: number, cell: string, cell_name: string, task: string, task_name: string,
 *   name: string, detail: ?string, figures: [string, string][], trace: ?string}} Run
 */
/** @typedef {{input: number, output: number, cache_read: ?number, cache_write: ?number}} Usage */
/**
 * @typedef {{tool: string, input: unknown, is_error: boolean, is_discovery: boolean, tokens: ?number,
 *   usd: ?number}} Call
 */
/**
 * @typedef {{turn: ?number, sub_agent: ?number, is_before_search: boolean, fault: ?string, usage: ?Usage,
 *   usd: ?number, told: string[], said: string, calls: Call[], results: ?string}} Turn
 */
/**
 * @typedef {{question: string, tools: {name: string, description: string, tokens: number}[], turns: Turn[],
 *   expected: unknown, bill: [string, number, number][], doubts: string[]}} Trace
 */

const UNUSED_SHOWN = 6;
const PRICES =
  "A turn's price is that of its model call. A result's price is its share of every later turn that carried it, " +
  "so it is counted in those too. A field's price is its share of the result's tokens. Colours are those of the table of input tokens.";

/** @param {?number} count */
const written = (count) => count?.toLocaleString("en") ?? "";
/** @type {(text: string) => string} */
const shortened = (text) => (text.length > 80 ? `${text.slice(0, 80)}…` : text);
/** @type {(...pieces: (string | false)[]) => string} */
const listed = (...pieces) => pieces.filter(Boolean).join(", ");

/**
 * Names, with figures to their right.
 * @type {(head: Child[], rows: Child[][]) => HTMLElement}
 */
function figureTable(head, rows) {
  /** @type {(tag: string, cells: Child[]) => HTMLElement} */
  const row = (tag, cells) => make("tr", ...cells.map((cell, at) => make(at === 0 ? tag : `${tag}.n`, cell)));
  return make("table.fits", make("thead", row("th", head)), make("tbody", ...rows.map((cells) => row("td", cells))));
}

/** @type {(id: string) => Promise<unknown>} */
function unpack(id) {
  const bytes = Uint8Array.from(atob(one(`#piece-${id}`).textContent ?? ""), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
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

/** @type {(call: Call, result: Result, isOpen: boolean) => HTMLElement} */
function showCall(call, result, isOpen) {
  const size = call.tokens === null ? "no result" : `${written(call.tokens)} tokens`;
  const facts = listed(size, dollars(call.usd), call.is_error && "error", call.is_discovery && "look-up");
  const summary = [make("b", call.tool), ` ${facts}`, meter(result.marked), " ", make("code", shortened(JSON.stringify(call.input)))];
  const shown = folded(summary, () => [make("pre", argumentLines(call.input)), ...showResult(result, call.usd)], isOpen);
  shown.classList.add("call");
  return shown;
}

/** @param {Turn} turn */
async function showTurn(turn) {
  const results = /** @type {Result[]} */ (turn.results ? await unpack(turn.results) : []);
  const { usage } = turn;
  const read = usage && usage.input + (usage.cache_read ?? 0) + (usage.cache_write ?? 0);
  const cached = usage?.cache_read ? ` (${written(usage.cache_read)} from the cache)` : "";
  const counts = usage ? listed(dollars(turn.usd), `${written(read)} tokens in${cached}`, `${written(usage.output)} out`) : "usage unknown";
  const name = listed(`Turn ${turn.turn}`, turn.sub_agent !== null && `sub-agent ${turn.sub_agent}`, turn.is_before_search && "before a tool search");
  return make(
    "section.turn",
    make("h4", turn.turn === null ? "Side call" : name, make("small", ` ${counts}`)),
    turn.fault ? make("p", `Failed: ${turn.fault}`) : "",
    ...turn.told.map((text) => folded([make("b", "Told "), shortened(text)], () => [make("pre", text)])),
    turn.said && make("pre.said", turn.said),
    ...turn.calls.map((call, at) => showCall(call, results[at] ?? { marked: [], shares: null }, at === 0 && !call.is_discovery)),
  );
}

/** @param {Trace} trace */
function showBill(trace) {
  const lines = trace.bill.filter(([, once, billed]) => once !== 0 || billed !== 0);
  if (lines.length === 0) return "";
  const rows = lines.map(([part, once, billed]) => [mark(part, parts.get(part)?.name ?? part), written(once), written(billed)]);
  /** @param {1 | 2} column */
  const total = (column) => written(lines.reduce((sum, line) => sum + line[column], 0));
  return figureTable(["Input tokens", "Once", "As billed"], [...rows, [make("b", "total"), total(1), total(2)]]);
}

/**
 * The fields that the run was sent and did not use, each with its share of all results.
 * @param {Trace} trace
 */
async function showUnused(trace) {
  const results = /** @type {Result[][]} */ (await Promise.all(trace.turns.map((turn) => (turn.results ? unpack(turn.results) : []))));
  /** @type {Map<string, number>} */
  const sizes = new Map();
  let whole = 0;
  for (const [part, text] of results.flat().flatMap((result) => result.marked)) {
    whole += text.length;
    if (part === "unused") for (const [name, size] of members(text)) sizes.set(name, (sizes.get(name) ?? 0) + size);
  }
  const largest = [...sizes].sort((a, b) => b[1] - a[1]).slice(0, UNUSED_SHOWN);
  const share = (/** @type {number} */ size) => (size / whole).toLocaleString("en", { style: "percent" });
  return largest.length ? figureTable(["Largest unused fields", "Share of results"], largest.map(([name, size]) => [mark("unused", name), share(size)])) : "";
}

/**
 * The name and the length of each member in a stretch of an object.
 * @param {string} stretch
 * @returns {[string, number][]}
 */
function members(stretch) {
  const object = layOut(`{${stretch.replace(/^[\s,]+|[\s,]+$/g, "")}}`);
  return (object?.children ?? []).map(({ key, start, end }) => [key ?? "", end - start]);
}

/** @type {(run: Run, trace: ?Trace, hasOwnQuestion: boolean) => Promise<HTMLElement>} */
async function showTrace(run, trace, hasOwnQuestion) {
  const about = note(listed(run.cell, index.panels[run.panel]?.title ?? "", run.name));
  const shown = make("section.run", make("h3", run.cell_name), about, run.detail ? make("p", run.detail) : "");
  if (!trace) {
    shown.append(make("p", "This page holds no trace of this run."));
    return shown;
  }
  const tools = () => trace.tools.map((tool) => make("pre", make("b", `${tool.name} (${written(tool.tokens)} tokens)\n`), tool.description));
  shown.append(
    hasOwnQuestion ? make("p.question", trace.question) : "",
    ...trace.doubts.map((doubt) => make("p", `In doubt: ${doubt}.`)),
    await showUnused(trace),
    showBill(trace),
    folded([make("b", `Tools offered: ${trace.tools.length}`)], tools),
    ...(await Promise.all(trace.turns.map(showTurn))),
    folded([make("b", "The expected answer")], () => [make("pre", JSON.stringify(trace.expected, null, 2))]),
  );
  return shown;
}

/**
 * The first run of a cell on a task, beside the baseline's run of the same seed.
 * @type {(panel: number, cell?: string, task?: string) => string}
 */
function runsAddress(panel, cell, task) {
  const runs = index.runs.filter((run) => run.panel === panel && run.task === task);
  const first = runs.find((run) => run.cell === cell);
  const baseline = runs.find((run) => run.cell === index.panels[panel]?.baseline && run.name === first?.name);
  return addressOf("runs", ...[...new Set([first, baseline])].flatMap((run) => run?.id ?? []));
}

const choosers = /** @type {HTMLSelectElement[]} */ ([one("#first"), one("#second")]);
for (const chooser of choosers) {
  chooser.addEventListener("change", () => (location.hash = addressOf("runs", ...choosers.map(({ value }) => value).filter(Boolean))));
}

/** Offers every run of the task. The lists stay in place, so that they keep the focus. @param {Run[]} shown */
function offerRuns(shown) {
  const runs = index.runs.filter((run) => run.task === shown[0]?.task);
  const hasSeveral = runs.some((run) => run.name !== runs[0]?.name);
  choosers.forEach((chooser, side) => {
    const groups = index.panels.map(({ title }, panel) => {
      const own = runs.filter((run) => run.panel === panel);
      return Object.assign(make("optgroup", ...own.map((run) => new Option(listed(run.cell_name, hasSeveral && run.name), run.id))), { label: title });
    });
    chooser.replaceChildren(...(side ? [new Option("no other run", "")] : []), ...groups);
    chooser.value = shown[side]?.id ?? "";
  });
}

/** @param {Run[]} runs one or two */
async function showRuns(runs) {
  const address = location.hash;
  one("#task").textContent = [...new Set(runs.map((run) => run.task_name))].join(" and ");
  offerRuns(runs);
  one("#question").textContent = "";
  one("#traces").replaceChildren();
  const heads = runs.map((run) => make("span", run.cell_name, make("br"), make("small", index.panels[run.panel]?.title ?? "")));
  const rows = (runs[0]?.figures ?? []).map(([name], at) => [name, ...runs.map((run) => run.figures[at]?.[1] ?? "")]);
  one("#figures").replaceChildren(figureTable(["Figure", ...heads], rows), note([...new Set(runs.map((run) => index.panels[run.panel]?.basis)), PRICES].join(" ")));

  const traces = await Promise.all(runs.map((run) => /** @type {?Promise<Trace>} */ (run.trace ? unpack(run.trace) : null)));
  const questions = [...new Set(traces.flatMap((trace) => trace?.question ?? []))];
  const columns = await Promise.all(runs.map((run, at) => showTrace(run, traces[at] ?? null, questions.length > 1)));
  // The reader may have moved on while the traces were unpacked.
  if (location.hash !== address) return;
  one("#question").textContent = questions.length > 1 ? "These runs were asked different questions." : questions.join();
  one("#traces").replaceChildren(...columns);
}

// Shows the bill, one view for each address. Names from transcripts enter the page as text nodes.
/* global one, make, link, section, note, dollars, addressParts, table, startView, breakdownChart, daysChart, turnsCharts, cents */

/** @typedef {{cost_usd: ?number, share: ?number}} Costed */
/**
 * @typedef {{input_tokens: number, cache_read_input_tokens: number,
 *   cache_creation_input_tokens: number, output_tokens: number}} Usage
 */
/** @typedef {Costed & {name: string, tokens: ?number, is_partial: boolean}} Part */
/** @typedef {Costed & {name: ?string, calls: number, usage: Usage}} Group */
/** @typedef {{name: string, server: ?string}} ToolName */
/** @typedef {Costed & {path: string, use: string, conversations: number, sample?: string}} Field */
/**
 * @typedef {Costed & ToolName & {calls: number, errors: number, carrying_usd: ?number,
 *   result_tokens: ?number, definition_usd: ?number, fields: Field[]}} Tool
 */
/**
 * @typedef {Costed & {name: string, calls: number, results_usd: ?number, definitions_usd: ?number,
 *   conversations: number, idle_conversations: number}} Server
 */
/**
 * @typedef {Costed & {summary: string, advice: string, certainty: string, server?: string,
 *   kind: string, tool?: ToolName, cause?: string, saving_usd: ?number, action: ?string, action_note: ?string}} Finding
 */
/**
 * @typedef {Costed & {id: string, source: string, file: string, project: ?string, started_at: ?string,
 *   is_modelled: boolean, calls: number, tool_calls: number, usage: Usage, parts: Part[]}} Conversation
 */
/**
 * @typedef {{conversation: number, tool: ?number, turn: ?number, time: ?string, tokens: ?number,
 *   carried: ?number, usd: ?number, later: ?number, waste: ?string,
 *   excerpt: ?{arguments: string, result: string}}} Result
 */
/**
 * @typedef {{conversation: number, turn: ?number, time: ?string, usage: ?Usage, usd: ?number,
 *   rewrite: ?string, is_sub_agent: boolean, starts_again: boolean}} Call
 */
/** @typedef {{name: string, before: string, now: string, change: string}} Change */
/** @typedef {"days" | "projects" | "models"} Grouping */
/**
 * @typedef {Record<Grouping, Group[]> & {usage: Usage, parts: Part[], servers: Server[], tools: Tool[],
 *   findings: Finding[], by_conversation: Conversation[], has_excerpts: boolean,
 *   skipped: {file: string, line: ?number, cause: string, count: number}[]}} Bill
 */

/**
 * @type {{bill: Bill, sources: Record<string, string>, basis: string[], gaps: string[], results: Result[], calls: Call[], has_all_calls: boolean,
 *   breakdown: {unit: string, rows: Share[], opening: Share[]}, small_servers: ?string, time_zone: string,
 *   comparison: ?{headline: string, totals: Change[], shares: Change[]},
 *   members: Record<Grouping, [conversation: number, usd: ?number][][]>}}
 */
const data = JSON.parse(one("#data").textContent ?? "");
const { bill, results } = data;

const subAgentTurns = new Set(data.calls.filter((call) => call.is_sub_agent).map((call) => `${call.conversation} ${call.turn} ${call.time}`));
const PREVIEW_ROWS = 6;
const FIRST_CHANGES = 3;
/** @type {Record<string, string>} */
const WORDS = {
  seen: "used",
  not_seen: "no sign of use",
  unknown: "cannot tell",
  error: "failed",
  overflow: "too large for the agent",
  overflow_read: "reads a result that was too large",
  repeat: "repeats an earlier call",
};
const HOW_SURE =
  "Measured: the usage shows it. Estimated: it happened, and the cost is its share of what was billed. " +
  "Inferred: the conversations only suggest it. Findings can overlap, so do not add them up.";
/** @type {Record<string, string>} */
const WASTE = { errors: "error", overflows: "overflow", repeated_calls: "repeat" };
const CARRYING = "A result is paid for again on every later call, until the conversation ends or is compacted. That part of its cost is the cost of carrying it.";

/** @type {(share: ?number) => Child} */
function meter(share) {
  if (share === null) return "";
  const bar = make("i");
  bar.style.width = `${share * 100}%`;
  const digits = share > 0 && share < 0.0095 ? 1 : 0;
  return make("span", share.toLocaleString("en", { style: "percent", minimumFractionDigits: digits }), make("span.meter", bar));
}

/** @type {(time: ?string) => string} */
const localTime = (time) => (time ? new Date(time).toLocaleString("sv", { timeZone: data.time_zone }).slice(0, 16) : "");
/** @type {(tool: ToolName) => string} */
const toolName = (tool) => (tool.server ? `${tool.server}/${tool.name}` : tool.name);
/** @type {(finding: Finding) => string} */
const findingName = (finding) => `${finding.kind} ${finding.tool ? toolName(finding.tool) : (finding.server ?? finding.cause ?? "")}`;
/** @type {(group: Group) => string} */
const groupName = (group) => group.name ?? "(not recorded)";
/** @type {(tool: ToolName) => HTMLElement} */
const toolLink = (tool) => link(`tools/${encodeURIComponent(toolName(tool))}`, toolName(tool));
/** @type {(name: string) => HTMLElement} */
const serverLink = (name) => link(`servers/${encodeURIComponent(name)}`, name);
/** @type {(one: Conversation) => string} */
const conversationName = (one) => `${localTime(one.started_at)} ${one.id.slice(0, 8)}`.trim() + (one.is_modelled ? " (modelled)" : "");
/** @type {(one: Conversation, rest?: string) => HTMLElement} */
const conversationLink = (one, rest = "") => link(`conversations/${encodeURIComponent(one.id || one.file)}${rest}`, conversationName(one));

/** @type {<T>(heading: string, usd: (row: T) => ?number) => Column<T>} */
const money = (heading, usd) => [heading, usd, (row) => dollars(usd(row))];
/** @type {Column<Costed>[]} */
const COST = [money("Cost", (row) => row.cost_usd), ["Share", (row) => row.share, (row) => meter(row.share)]];

/** @type {(parts: Part[]) => HTMLElement} */
const partsTable = (parts) => table(parts, [["Part", (row) => row.name + (row.is_partial && row.tokens ? ", at least" : "")], ["Tokens paid for", (row) => row.tokens], ...COST]);

/** @type {(usage: Usage) => HTMLElement} */
function usageNote(usage) {
  const [fresh, read, written, output] = [usage.input_tokens, usage.cache_read_input_tokens, usage.cache_creation_input_tokens, usage.output_tokens].map((tokens) => tokens.toLocaleString("en"));
  return note(`A token is paid for again on each call that carries it. Of all these, ${read} were read from the cache, ${written} written to it, ${fresh} other input and ${output} new output. An empty cell means that the files do not show it.`);
}

/** @type {(changes: Finding[]) => HTMLElement} */
function changesList(changes) {
  const item = (/** @type {Finding} */ { summary, saving_usd, share, advice, action, action_note }) => {
    const saves = saving_usd === null ? "The files do not show how much that saves." : `Saves about ${cents(saving_usd)} (${share?.toLocaleString("en", { style: "percent" })}).`;
    return make("li", make("p", make("b", summary), " ", make("b", saves), ` ${advice} ${action_note}`), make("pre", action ?? ""));
  };
  return changes.length ? make("ol.changes", ...changes.map(item)) : make("p", "No setting that toolcost tried would have saved money on these conversations.");
}

/** @type {(findings: Finding[]) => HTMLElement} */
function findingsTable(findings) {
  const text = (/** @type {Finding} */ row) => {
    const address = `findings/${encodeURIComponent(findingName(row))}`;
    const details = location.hash.startsWith(`#${address}`) ? "" : link(address, "Details");
    return make("div", make("p", row.summary), make("small", `${row.advice} `, details));
  };
  const [changes, waste] = [findings.filter((row) => row.action), findings.filter((row) => !row.action)];
  /** @type {Column<Finding>[]} */
  const columns = [
    ["Other waste", (row) => row.summary, text],
    ["Cost", (row) => row.cost_usd ?? -1, (row) => dollars(row.cost_usd) || "unknown"],
    ["How sure", (row) => row.certainty, (row) => Object.assign(make("abbr", row.certainty), { title: HOW_SURE })],
  ];
  return make("div", changes.length ? changesList(changes) : "", waste.length || !changes.length ? table(waste, columns) : "");
}

/** @type {(servers: Server[]) => HTMLElement} */
const serversTable = (servers) =>
  table(servers, [
    ["Server", (row) => row.name, (row) => serverLink(row.name)],
    ["Tool calls", (row) => row.calls],
    money("Results", (row) => row.results_usd),
    money("Definitions", (row) => row.definitions_usd),
    ...COST,
  ]);

/** @type {(tools: Tool[], isBrief?: boolean) => HTMLElement} */
function toolsTable(tools, isBrief = false) {
  /** @type {Column<Tool>[]} */
  const details = [
    money("Cost of carrying", (row) => row.carrying_usd),
    ["Result tokens", (row) => row.result_tokens],
    ["Errors", (row) => row.errors],
    money("Cost of its definition", (row) => row.definition_usd),
  ];
  return table(tools, [
    ["Tool", toolName, toolLink],
    ["Tool calls", (row) => row.calls],
    money("Cost of results", (row) => row.cost_usd),
    ["Share", (row) => row.share, (row) => meter(row.share)],
    ...(isBrief ? [] : details),
  ]);
}

/** @type {(tools: Tool[], isWholeTool?: boolean) => HTMLElement} */
function fieldsTable(tools, isWholeTool = false) {
  const rows = tools.flatMap((tool) => tool.fields.map((field) => ({ ...field, tool })));
  rows.sort((a, b) => (b.cost_usd ?? -1) - (a.cost_usd ?? -1));
  const [tool] = tools;
  const share = 1 - rows.reduce((sum, row) => sum + (row.share ?? 0), 0);
  if (tool && isWholeTool && share > 0) {
    const cost_usd = tool.cost_usd && tool.cost_usd - rows.reduce((sum, row) => sum + (row.cost_usd ?? 0), 0);
    rows.push({ tool, path: "(the rest: brackets, text and errors)", cost_usd, share, use: "", conversations: 0 });
  }
  return table(rows, [
    ["Tool", (row) => (tools.length > 1 ? toolName(row.tool) : null), (row) => toolLink(row.tool)],
    ["Field", (row) => row.path],
    money("Cost", (row) => row.cost_usd),
    ["Share of its tool", (row) => row.share, (row) => meter(row.share)],
    ["Use", (row) => WORDS[row.use] ?? null, (row) => make(row.use === "not_seen" ? "span.unused" : "span", WORDS[row.use] ?? "")],
    ["Sample", (row) => row.sample ?? null],
  ]);
}

/** @type {(grouping: Grouping, groups: Group[]) => HTMLElement} */
const groupsTable = (grouping, groups) =>
  table(groups, [
    [{ days: "Day", projects: "Project", models: "Model" }[grouping], groupName, (row) => link(`${grouping}/${encodeURIComponent(groupName(row))}`, groupName(row))],
    ["Model calls", (row) => row.calls],
    ...COST,
  ]);

/** @type {(rows: {one: Conversation, usd: ?number}[]) => HTMLElement} */
function conversationsTable(rows) {
  const isPartial = rows.some(({ one, usd }) => Math.abs((usd ?? 0) - (one.cost_usd ?? 0)) > 1e-9);
  return table(rows, [
    ["Conversation", (row) => `${localTime(row.one.started_at)} ${row.one.id}`, (row) => conversationLink(row.one)],
    ["Project", (row) => row.one.project],
    ["Source", (row) => data.sources[row.one.source] ?? null],
    ["Model calls", (row) => row.one.calls],
    ["Tool calls", (row) => row.one.tool_calls],
    money("Cost here", (row) => (isPartial ? row.usd : null)),
    money("Cost", (row) => row.one.cost_usd),
  ]);
}

/** @type {(rows: Result[], isOneConversation: boolean, chosen?: Result) => Child[]} */
function resultsTable(rows, isOneConversation, chosen) {
  const tool = (/** @type {Result} */ row) => bill.tools[row.tool ?? -1] ?? { name: "", server: null };
  const conversation = (/** @type {Result} */ row) => /** @type {Conversation} */ (bill.by_conversation[row.conversation]);
  const excerpt = (/** @type {Result} */ { excerpt }) =>
    excerpt ? make("details", make("summary", excerpt.arguments.slice(0, 40)), make("pre", excerpt.arguments), make("pre", excerpt.result)) : "";
  /** @type {Column<Result>[]} */
  const columns = [
    isOneConversation
      ? ["Tool", (row) => toolName(tool(row)), (row) => toolLink(tool(row))]
      : ["Conversation", (row) => conversationName(conversation(row)), (row) => conversationLink(conversation(row), `/${results.indexOf(row) + 1}`)],
    ["Turn", (row) => row.turn, (row) => `${row.turn ?? ""}${subAgentTurns.has(`${row.conversation} ${row.turn} ${row.time}`) ? " (sub-agent)" : ""}`],
    ["Tokens", (row) => row.tokens],
    ["Times paid for", (row) => row.carried],
    money("Cost", (row) => row.usd),
    money("Cost of carrying", (row) => row.later),
    ["Note", (row) => WORDS[row.waste ?? ""] ?? null],
    ["Excerpt", (row) => (row.excerpt ? row.excerpt.arguments + row.excerpt.result : null), excerpt],
  ];
  const notes = [
    CARRYING,
    data.has_all_calls ? "" : "The page has only the most expensive calls of this bill; bill.csv has every tool call.",
    rows.some((row) => row.turn === null) ? "An unknown tool is one whose call is on a line that cannot be read." : "",
    bill.has_excerpts ? "" : "To see arguments and results, run toolcost bill with --excerpts.",
  ];
  return [note(notes.join(" ")), table(rows, columns, chosen)];
}

/** @type {(rows: Call[], isOneConversation: boolean) => HTMLElement} */
function callsTable(rows, isOneConversation) {
  const conversation = (/** @type {Call} */ row) => /** @type {Conversation} */ (bill.by_conversation[row.conversation]);
  return table(rows, [
    ["Conversation", (row) => (isOneConversation ? null : conversationName(conversation(row))), (row) => conversationLink(conversation(row))],
    ["Turn", (row) => row.turn],
    ["Agent", (row) => (rows.some((call) => call.is_sub_agent) ? (row.is_sub_agent ? "sub-agent" : "main") : null)],
    ["Time", (row) => (row.time ? localTime(row.time) : null)],
    ["Read from the cache", (row) => row.usage?.cache_read_input_tokens ?? null],
    ["Written to it", (row) => row.usage?.cache_creation_input_tokens ?? null],
    ["Other input", (row) => row.usage?.input_tokens ?? null],
    ["Output", (row) => row.usage?.output_tokens ?? null],
    money("Cost", (row) => row.usd),
    ["Note", (row) => (row.turn === null ? "what only the agent's own totals show" : row.rewrite && "cached input was paid for again")],
  ]);
}

/** @type {(title: string, address: string, count: number, content: Child) => Child} */
function preview(title, address, count, content) {
  if (!count) return "";
  return section(title, content, count > PREVIEW_ROWS ? link(address, `All ${count.toLocaleString("en")}`) : "");
}

/** What follows the total on the first screen. */
function answer() {
  const changes = bill.findings.filter((finding) => finding.action);
  return [
    data.comparison ? make("p.more", data.comparison.headline) : "",
    breakdownChart(data.breakdown.rows, data.breakdown.unit),
    note(OPENING),
    ...(data.breakdown.unit === "dollars" ? [make("h2", "What to do first"), changesList(changes.slice(0, FIRST_CHANGES))] : []),
    changes.length > 1 ? note("The savings overlap, so do not add them up.") : "",
    data.small_servers ? make("p", data.small_servers) : "",
  ];
}

/** @type {(title: string, rows: Change[]) => Child} */
const changeTable = (title, rows) =>
  rows.length ? table(rows, [[title, (row) => row.name], ["Before", (row) => row.before], ["Now", (row) => row.now], ["Change", (row) => row.change]]) : "";

function overview() {
  const first = /** @type {<T>(rows: T[]) => T[]} */ ((rows) => rows.slice(0, PREVIEW_ROWS));
  const called = bill.tools.filter((tool) => tool.calls > 0 || tool.cost_usd !== null);
  const { comparison, breakdown } = data;
  return [
    comparison?.totals.length ? section("Beside the period before", make("div.columns", changeTable("In all", comparison.totals), changeTable("For 1,000 model calls", comparison.shares))) : "",
    daysChart(bill.days),
    breakdown.opening.length ? section("What the opening context holds", breakdownChart(breakdown.opening, breakdown.unit)) : "",
    make(
      "div.columns",
      preview("Most expensive tools", "tools", called.length && bill.tools.length, toolsTable(first(called), true)),
      data.small_servers ? "" : preview("MCP servers", "servers", bill.servers.length, serversTable(first(bill.servers))),
      preview("Projects", "projects", bill.projects.length, groupsTable("projects", first(bill.projects))),
      preview("Models", "models", bill.models.length, groupsTable("models", first(bill.models))),
    ),
  ];
}

const OPENING = "Opening context is the agent's instructions, its tool definitions and any history that a conversation starts with. The model reads it again on every call.";
const FIELD_USE =
  "A field counts as used if the model later wrote one of its values, in a reply or a call. A model can " +
  "also use a value without repeating it. A * stands for keys that are data.";

/** @type {(name: string) => Child[] | undefined} */
function toolView(name) {
  const tool = bill.tools.find((one) => toolName(one) === name);
  if (!tool) return undefined;
  const findings = bill.findings.filter((finding) => finding.tool && toolName(finding.tool) === name);
  const own = results.filter((result) => bill.tools[result.tool ?? -1] === tool).sort((a, b) => (b.usd ?? -1) - (a.usd ?? -1));
  return [
    section(make("span", ...(tool.server ? [serverLink(tool.server), "/"] : []), tool.name), toolsTable([tool])),
    findings.length ? section("What could be saved", findingsTable(findings)) : "",
    tool.fields.length ? section("Fields", note(FIELD_USE), fieldsTable([tool], true)) : note("It has no fields: its results are not JSON, or it is a shell or reads files."),
    section("Calls", ...resultsTable(own, false)),
  ];
}

/** @type {(name: string) => Child[] | undefined} */
function serverView(name) {
  const server = bill.servers.find((one) => one.name === name);
  if (!server) return undefined;
  const findings = bill.findings.filter((finding) => (finding.server ?? finding.tool?.server) === name);
  return [
    section(name, serversTable([server]), note(`Conversations that had it: ${server.conversations}. Those that never called it: ${server.idle_conversations}.`)),
    findings.length ? section("What could be saved", findingsTable(findings)) : "",
    section("Tools", toolsTable(bill.tools.filter((tool) => tool.server === name))),
  ];
}

/** @type {(name: string) => Child[] | undefined} */
function findingView(name) {
  const finding = bill.findings.find((one) => !one.action && findingName(one) === name);
  if (!finding) return undefined;
  const tool = bill.tools.find((one) => finding.tool && toolName(one) === toolName(finding.tool));
  const evidence = () => {
    if (finding.server) return [serversTable(bill.servers.filter((server) => server.name === finding.server))];
    if (!tool) return [callsTable(data.calls.filter((call) => call.rewrite === finding.cause), false)];
    if (finding.kind === "unused_fields") return [note(FIELD_USE), fieldsTable([{ ...tool, fields: tool.fields.filter((field) => field.use === "not_seen") }])];
    return resultsTable(results.filter((result) => bill.tools[result.tool ?? -1] === tool && result.waste === WASTE[finding.kind]), false);
  };
  return [section("What could be saved", findingsTable([finding]), note(HOW_SURE)), section("Where", ...evidence())];
}

/** @type {(id: string, call?: string) => Child[] | undefined} */
function conversationView(id, call) {
  const place = bill.by_conversation.findIndex((one) => (one.id || one.file) === id);
  const one = bill.by_conversation[place];
  if (!one) return undefined;
  const about = [`${one.calls.toLocaleString("en")} model calls`, data.sources[one.source], one.project, one.file].filter(Boolean).join(" · ");
  const own = results.filter((result) => result.conversation === place);
  const calls = data.calls.filter((row) => row.conversation === place);
  const chosen = own.find((result) => result === results[Number(call) - 1]);
  return [
    section(`Conversation ${conversationName(one)}: ${dollars(one.cost_usd) || "cost unknown"}`, note(about), ...turnsCharts(calls, own)),
    section("Where it went", make("div.columns", partsTable(one.parts), ""), usageNote(one.usage)),
    section("Tool calls, in order", ...resultsTable(own, true, chosen)),
    section("Model calls, in order", callsTable(calls, true)),
  ];
}

/** @type {(grouping: Grouping) => (name?: string) => Child[] | undefined} */
const groupView = (grouping) => (name) => {
  if (name === undefined) return [section(`By ${grouping.slice(0, -1)}`, grouping === "days" ? daysChart(bill.days) : "", groupsTable(grouping, bill[grouping]))];
  const at = bill[grouping].findIndex((group) => groupName(group) === name);
  const group = bill[grouping][at];
  const rows = (data.members[grouping][at] ?? []).map(([place, usd]) => ({ one: /** @type {Conversation} */ (bill.by_conversation[place]), usd }));
  const flags = { days: `--since ${name} --until ${name}`, projects: "--project and this name", models: "" }[grouping];
  const more = flags && group?.name ? note(`For its own parts, tools and findings, run toolcost bill with ${flags}.`) : "";
  return group && [section(`${name}: ${dollars(group.cost_usd) || "cost unknown"}`, more, conversationsTable(rows))];
};

/** @typedef {(name?: string, detail?: string) => Child[] | undefined} View */
const VIEWS = new Map(/** @type {[string, View][]} */ ([
  ["overview", overview],
  ["findings", (name) => (name === undefined ? [section("What could be saved", note(HOW_SURE), findingsTable(bill.findings))] : findingView(name))],
  ["servers", (name) => (name === undefined ? [section("MCP servers", serversTable(bill.servers))] : serverView(name))],
  ["tools", (name) => (name === undefined ? [section("Tools", note(CARRYING), toolsTable(bill.tools))] : toolView(name))],
  ["fields", () => [section("Fields", note(FIELD_USE), fieldsTable(bill.tools))]],
  [
    "conversations",
    (id, call) =>
      id === undefined ? [section("Conversations", conversationsTable(bill.by_conversation.map((one) => ({ one, usd: one.cost_usd }))))] : conversationView(id, call),
  ],
  ["projects", groupView("projects")],
  ["models", groupView("models")],
  ["days", groupView("days")],
]));

function gaps() {
  const skipped = table(bill.skipped, [["File", (row) => row.file], ["First line", (row) => row.line], ["Cause", (row) => row.cause], ["Count", (row) => row.count]]);
  const list = bill.skipped.length ? make("details", make("summary", "What was skipped"), skipped) : "";
  return data.gaps.length ? make("ul.gaps", ...data.gaps.map((gap) => make("li", gap)), list) : "";
}

/** They stay in place from view to view, so that they keep the focus. */
const tabs = [...VIEWS.keys()].map((name) => link(name, name === "findings" ? "Savings" : name.replace(/^./, (first) => first.toUpperCase())));

function show() {
  const [view, ...rest] = addressParts() ?? [];
  const current = view === "" ? "overview" : (view ?? "");
  tabs.forEach((tab) => (tab.ariaCurrent = tab.getAttribute("href") === `#${current}` ? "page" : null));
  startView();
  const content = VIEWS.get(current)?.(...rest);
  const sent = bill.has_excerpts ? "This page holds excerpts of arguments and results." : "";
  const hadFocus = one("main").contains(document.activeElement);
  one("#answer").hidden = current !== "overview";
  one("#view").replaceChildren(note([...data.basis, sent].join(" ")), current === "overview" ? gaps() : "", ...(content ?? [make("p", "This bill has nothing at this address.")]));
  const heading = /** @type {?HTMLElement} */ (document.querySelector(current === "overview" ? "h1" : "#view h2"));
  document.title = `toolcost bill: ${heading?.textContent ?? ""}`;
  scrollTo(0, 0);
  if (hadFocus && heading) Object.assign(heading, { tabIndex: -1 }).focus({ preventScroll: true });
  document.querySelector(".chosen")?.scrollIntoView({ block: "center" });
}

one("nav").append(...tabs);
one("#answer div").append(...answer());
addEventListener("hashchange", show);
show();

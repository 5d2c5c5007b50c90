// Copies settings, and keeps the calls and the attempts current. What agents send enters as text nodes.

/**
 * @typedef {{id: number, server: string, tool: string, arguments: string, is_error: boolean,
 *   tokens: number}} Call
 * @typedef {{id: string, name: string, calls: number, result_tokens: number,
 *   definition_tokens: ?number}} ServerTotal
 * @typedef {{tokenizer: string, oldest: ?number, is_partial: boolean, servers: ServerTotal[],
 *   calls: Call[]}} Feed
 */

const POLL_MS = 1000;

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
const one = (parent, selector) => /** @type {HTMLElement} */ (parent.querySelector(selector));

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {number} count
 * @param {string} noun
 */
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Element} block */
function offerCopy(block) {
  const [text, button, label] = ["pre", "button", "button span"].map((selector) => one(block, selector));
  button.hidden = false;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text.textContent ?? "");
      label.textContent = "Copied";
    } catch {
      // A page that is not on localhost has no clipboard.
      getSelection()?.selectAllChildren(text);
      label.textContent = "Selected";
    }
    setTimeout(() => (label.textContent = "Copy"), 2000);
  });
}

/**
 * @param {Call} call
 * @param {ServerTotal[]} servers
 */
function row(call, servers) {
  const server = servers.find(({ id }) => id === call.server)?.name ?? call.server;
  const what = element(
    "td",
    {},
    element("a", { href: `/calls/${call.id}` }, call.tool || "(no name)"),
    call.is_error ? element("span", { class: "failed" }, " failed") : "",
    element("small", {}, ` on ${server}`),
    element("br", {}),
    element("code", {}, call.arguments),
  );
  return element(
    "tr",
    { "data-id": String(call.id) },
    element("td", {}, new Date(call.id / 1000).toLocaleTimeString("en-GB")),
    what,
    element("td", { class: "n" }, call.tokens.toLocaleString("en")),
  );
}

/** @param {Feed} feed */
function summary({ servers, is_partial, tokenizer }) {
  if (servers.length === 0) return "No calls yet. Waiting for an agent.";
  const calls = counted(servers.reduce((sum, server) => sum + server.calls, 0), "call");
  const total = `${calls} on ${counted(servers.length, "server")}. Tokens are counted in ${tokenizer}.`;
  return is_partial ? `The latest ${total} Earlier calls are no longer kept, and not counted.` : total;
}

/** @param {ServerTotal} server */
function serverLine({ id, name, calls, result_tokens, definition_tokens }) {
  const definitions = definition_tokens === null ? "" : `, and ${counted(definition_tokens, "token")} of definitions`;
  return element("li", {}, `${name} (${id}): ${counted(calls, "call")}, ${counted(result_tokens, "token")} of results${definitions}`);
}

/** @param {HTMLElement} live */
async function follow(live) {
  const [status, totals, log, rows] = ["[role=status]", "ul", ".log", "tbody"].map((selector) => one(live, selector));
  const since = live.dataset.since ?? "0";
  // So that a reload counts from the same moment.
  if (since !== "0") history.replaceState(null, "", `?since=${since}${location.hash}`);
  let after = 0;
  for (;;) {
    let text;
    try {
      const response = await fetch(`/calls.json?since=${since}&after=${after}`, { cache: "no-store" });
      /** @type {Feed} */
      const feed = await response.json();
      for (const call of feed.calls) rows.prepend(row(call, feed.servers));
      after = feed.calls.at(-1)?.id ?? after;
      // The table holds what the stack holds, and so is bounded too.
      while (Number(rows.lastElementChild?.getAttribute("data-id") ?? Infinity) < (feed.oldest ?? Infinity)) {
        rows.lastElementChild?.remove();
      }
      if (feed.calls.length > 0 || feed.oldest === null) totals.replaceChildren(...feed.servers.map(serverLine));
      log.hidden = feed.oldest === null;
      text = summary(feed);
    } catch {
      text = "The stack does not answer. Trying again.";
    }
    // A screen reader speaks every change.
    if (status.textContent !== text) status.textContent = text;
    await new Promise((resume) => setTimeout(resume, POLL_MS));
  }
}

/**
 * The stack renders the attempts, and escapes what agents sent.
 * @param {HTMLElement} attempts
 */
async function keepCurrent(attempts) {
  let shown = "";
  for (;;) {
    const response = await fetch(attempts.dataset.source ?? "", { cache: "no-store" }).catch(() => undefined);
    const html = response?.ok ? await response.text() : "";
    // What the reader has opened or is on stays as it is.
    if (html && html !== shown && !attempts.contains(document.activeElement)) attempts.innerHTML = shown = html;
    await new Promise((resume) => setTimeout(resume, POLL_MS));
  }
}

document.querySelectorAll(".copyable").forEach(offerCopy);
const liveView = document.getElementById("live");
if (liveView) follow(liveView);
const attemptsView = document.getElementById("attempts");
if (attemptsView) keepCurrent(attemptsView);

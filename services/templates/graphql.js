// Runs the query that the address holds, or the first example.
/* global sizeOf, runOnEachClick */

/** @param {string} selector */
const one = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

const form = document.forms[0];
const [query, variables] = form.querySelectorAll("textarea");
const search = /** @type {HTMLInputElement} */ (one("[type=search]"));
/** Counts requests, so that a slow answer does not replace a later one. */
let sent = 0;

async function run() {
  const address = location.hash || (one(".examples a").getAttribute("href") ?? "");
  const given = new URLSearchParams(address.slice(1));
  query.value = given.get("query") ?? "";
  variables.value = given.get("variables") ?? "";
  const own = ++sent;
  const [outcome, body] = await answer();
  if (own !== sent) return;
  one("[role=status]").textContent = outcome;
  one("#response").textContent = body;
  one("#response").hidden = !body;
}

/** @returns {Promise<[outcome: string, body: string]>} */
async function answer() {
  let body;
  try {
    body = JSON.stringify({ query: query.value, variables: JSON.parse(variables.value.trim() || "{}") });
  } catch (error) {
    return [`The variables are not JSON (${error}). Write them as {"name": "value"}.`, ""];
  }
  try {
    const response = await fetch("/graphql", { method: "POST", headers: { "content-type": "application/json" }, body });
    const text = await response.text();
    const outcome = `status ${response.status}, ${await sizeOf(text)}`;
    if (!response.headers.get("content-type")?.includes("json")) return [`Refused: ${outcome}`, text];
    const parsed = JSON.parse(text);
    return [`${parsed.errors ? "Failed" : "Answered"}: ${outcome}`, JSON.stringify(parsed, null, 2)];
  } catch (error) {
    return [`No answer (${error}). Is the stack still running?`, ""];
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const address = `#${new URLSearchParams({ query: query.value, variables: variables.value })}`;
  if (address === location.hash) run();
  else location.hash = address;
});
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
search.addEventListener("input", () => {
  const wanted = search.value.trim().toLowerCase();
  for (const type of document.querySelectorAll("details")) {
    type.hidden = !type.textContent?.toLowerCase().includes(wanted);
  }
});
runOnEachClick(run);
run();

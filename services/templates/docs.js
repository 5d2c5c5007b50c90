// Sends the request that the address names, as in #getFlight?id=FL-0001.
/* global sizeOf, runOnEachClick */

/** Counts requests, so that a slow answer does not replace a later one. */
let sent = 0;

async function send() {
  const [operation, values] = location.hash.slice(1).split("?");
  const form = document.forms.namedItem(operation);
  if (!form || values === undefined) return;
  const query = new URLSearchParams(values);
  for (const input of form.querySelectorAll("input")) input.value = query.get(input.name) ?? "";
  // Relative, since a service is also served under /fat and /lean.
  const path = `.${form.dataset.path}`.replace("{id}", encodeURIComponent(query.get("id") ?? ""));
  query.delete("id");
  const target = query.size ? `${path}?${query}` : path;

  const own = ++sent;
  const [outcome, body] = await answer(target);
  if (own !== sent) return;
  const status = /** @type {HTMLElement} */ (form.querySelector("[role=status]"));
  const output = /** @type {HTMLElement} */ (form.querySelector("pre"));
  status.textContent = `GET ${target.slice(1)}: ${outcome}`;
  output.textContent = body;
  output.hidden = !body;
  (body ? output : status).scrollIntoView({ block: "nearest" });
}

/**
 * @param {string} target
 * @returns {Promise<[outcome: string, body: string]>}
 */
async function answer(target) {
  try {
    const response = await fetch(target);
    const text = await response.text();
    return [`status ${response.status}, ${await sizeOf(text)}`, JSON.stringify(JSON.parse(text), null, 2)];
  } catch (error) {
    return [`no answer (${error}). Is the service still running?`, ""];
  }
}

for (const form of document.forms) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const given = [...form.querySelectorAll("input")].filter((input) => input.value !== "");
    const address = `#${form.getAttribute("name")}?${new URLSearchParams(given.map((input) => [input.name, input.value]))}`;
    if (address === location.hash) send();
    else location.hash = address;
  });
}
runOnEachClick(send);
send();

// What the REST and GraphQL consoles share.
/* exported sizeOf, runOnEachClick */

/**
 * A reply's size in words.
 * @param {string} text
 */
async function sizeOf(text) {
  const bytes = `${new Blob([text]).size.toLocaleString("en")} bytes`;
  const counted = await fetch("./console/tokens", { method: "POST", body: text });
  /** @type {?number} */
  const tokens = counted.ok ? await counted.json() : null;
  return tokens === null ? bytes : `${tokens.toLocaleString("en")} tokens in ${bytes}`;
}

/**
 * Runs an example when the address changes to it, and again when it is chosen a second time.
 * @param {() => unknown} run
 */
function runOnEachClick(run) {
  addEventListener("hashchange", run);
  for (const example of document.querySelectorAll(".examples a")) {
    example.addEventListener("click", () => example instanceof HTMLAnchorElement && example.href === location.href && run());
  }
}

/** A console on a port of its own learns where the start page is from the link that led here. */
function offerWayBack() {
  const back = /** @type {HTMLAnchorElement} */ (document.getElementById("back"));
  const from = URL.parse(document.referrer);
  const isFromStack = from?.hostname === location.hostname && from.pathname === "/" && from.href !== location.href.split("#")[0];
  if (isFromStack) sessionStorage.setItem("start", from.href);
  const start = sessionStorage.getItem("start");
  if (start) Object.assign(back, { href: start, hidden: false });
}

offerWayBack();

// The parts that every page is made of. Text enters a page only as text nodes.
/* exported one, make, link, section, note, dollars, addressOf, addressParts */

/** @typedef {Node | string} Child */

/** @param {string} selector */
const one = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * @param {string} selector a tag, and perhaps a class after a dot
 * @param {Child[]} children
 */
function make(selector, ...children) {
  const [tag = "div", className] = selector.split(".");
  const element = document.createElement(tag);
  if (className) element.className = className;
  // A long one scrolls, which a keyboard can do only with the focus.
  if (tag === "pre") element.tabIndex = 0;
  element.append(...children);
  return element;
}

/** @type {(address: string, text: string) => HTMLElement} */
const link = (address, text) => Object.assign(make("a", text), { href: `#${address}` });
/** @type {(title: Child, ...children: Child[]) => HTMLElement} */
const section = (title, ...children) => make("section", make("h2", title), ...children);
/** @type {(text: string) => HTMLElement} */
const note = (text) => make("p.basis", text);

/** Three significant digits and at least the cents, as toolcost prints dollars. @param {?number} amount */
function dollars(amount) {
  if (amount === null) return "";
  const hasCentsOnly = Math.abs(amount) >= 1 || amount === 0;
  const digits = hasCentsOnly ? { minimumFractionDigits: 2, maximumFractionDigits: 2 } : { minimumSignificantDigits: 3, maximumSignificantDigits: 3 };
  return `$${amount.toLocaleString("en", digits)}`;
}

/** @type {(...parts: string[]) => string} */
const addressOf = (...parts) => parts.map((part) => encodeURIComponent(part).replace(/%2C|%40/g, decodeURIComponent)).join("/");

/** The view that the address names, and what it says after that. Nothing if it cannot be read. */
function addressParts() {
  try {
    return (location.hash.slice(1).split("?")[0] ?? "").split("/").map(decodeURIComponent);
  } catch (error) {
    if (error instanceof URIError) return undefined;
    throw error;
  }
}

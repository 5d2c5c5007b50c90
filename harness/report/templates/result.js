// Shows a tool's result: as folding JSON with each field's cost, and as the text that was sent.
/* global one, make, dollars */
/* exported index, parts, folded, mark, layOut, showResult */

/** @typedef {{id: string, name: string, colour: string}} BillPart */
/** @typedef {[part: string, text: string][]} Marked */
/**
 * `shares` is the cost engine's division of the text: its pieces in order, each with its part of `whole`.
 * @typedef {{marked: Marked, shares: ?{lengths: number[], weights: number[], whole: number}}} Result
 */
/**
 * A value, or a member with its name, and where it stands in the text.
 * @typedef {{key: ?string, start: number, end: number, text: string, children?: Member[]}} Member
 */

/** @type {{panels: Panel[], parts: BillPart[], runs: Run[]}} */
const index = JSON.parse(one("#index").textContent ?? "");
const parts = new Map(index.parts.map((part) => [part.id, part]));

/**
 * A closed section whose content is built when it is first opened, since results can be huge.
 * @param {Child[]} summary
 * @param {() => Child[]} content
 */
function folded(summary, content, isOpen = false) {
  const details = make("details.fold", make("summary", ...summary));
  details.addEventListener("toggle", () => details.append(...content()), { once: true });
  details.toggleAttribute("open", isOpen);
  return details;
}

/** @type {(part: string, text: string) => HTMLElement} */
function mark(part, text) {
  const element = make(`mark.${part}`, text);
  element.style.background = parts.get(part)?.colour ?? "";
  element.title = parts.get(part)?.name ?? "";
  return element;
}

/**
 * Lays a tree over one JSON object or array. `JSON.parse` keeps no positions, and rounds long numbers.
 * @param {string} text
 */
function layOut(text) {
  try {
    JSON.parse(text);
  } catch {
    return undefined;
  }
  const [top, open] = /** @type {[Member[], Member[]]} */ ([[], []]);
  /** @type {?{key: string, start: number}} */
  let name = null;
  for (const { 0: token, 1: key, 2: colon, index: at } of text.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}[\]]|[^\s,{}[\]]+/g)) {
    if (key && colon) {
      name = { key: JSON.parse(key), start: at };
    } else if (token === "}" || token === "]") {
      Object.assign(open.pop() ?? {}, { end: at + 1 });
    } else {
      /** @type {Member} */
      const member = { key: null, start: at, ...name, end: at + token.length, text: token };
      (open.at(-1)?.children ?? top).push(member);
      if (token === "{" || token === "[") open.push(Object.assign(member, { children: [] }));
      name = null;
    }
  }
  return top[0]?.children ? top[0] : undefined;
}

/** @param {number[]} numbers */
function runningSums(numbers) {
  let sum = 0;
  return numbers.map((number) => (sum += number));
}

/**
 * @param {Result} result
 * @param {?number} usd what the whole of it cost
 * @returns {Child[]}
 */
function showResult({ marked, shares }, usd) {
  const text = marked.map(([, stretch]) => stretch).join("");
  const asSent = () => {
    const whole = make("pre.result");
    for (const [part, stretch] of marked) whole.append(mark(part, stretch));
    return [whole];
  };
  const root = layOut(text);
  if (!root) return asSent();

  const ends = runningSums(marked.map(([, stretch]) => stretch.length));
  const shareEnds = runningSums(shares?.lengths ?? []);
  /** @type {(member: Member) => string} */
  const partOf = (member) => marked[ends.findIndex((end) => end > member.start)]?.[0] ?? "";
  /** @type {(member: Member) => HTMLElement} */
  const price = ({ start, end }) => {
    if (usd === null || !shares) return make("small.price");
    const weight = shares.weights.reduce((sum, own, at) => (shareEnds[at] > start && shareEnds[at] <= end ? sum + own : sum), 0);
    return make("small.price", dollars((usd * weight) / shares.whole));
  };

  /** @type {(parent: Member, isInRecord: boolean) => HTMLElement[]} */
  const members = (parent, isInRecord) =>
    (parent.children ?? []).map((member, at) => {
      const { children, text: token } = member;
      const size = token === "[" ? `[ ${children?.length} item${children?.length === 1 ? "" : "s"} ]` : `{ ${children?.length} field${children?.length === 1 ? "" : "s"} }`;
      const part = partOf(member);
      const line = [make("span", mark(part, member.key ?? String(at + 1)), ` ${children ? size : token}`), price(member)];
      // The way to the first record starts open, but for what is unused.
      const isOpen = part !== "unused" && (member.key === null ? at === 0 : !isInRecord);
      return children?.length ? folded([make("span.field", ...line)], () => members(member, isInRecord || member.key === null), isOpen) : make("div.field", ...line);
    });
  return [make("div.json", ...members(root, false)), folded(["The text as it was sent"], asSent)];
}

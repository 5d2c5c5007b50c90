// A table that sorts and filters. Its state is in the address, so that a link and Back both keep it.
/* global make */
/* exported table, startView */

/**
 * A column: its heading, the value that it sorts by, and how a row is shown if not as that value.
 * @template T
 * @typedef {[heading: string, value: (row: T) => ?(number | string), show?: (row: T) => Child]} Column
 */

/** @typedef {{column: number, isDescending: boolean, shown: number, filter: string}} TableState */

const ROWS = 50;
let tablesInView = 0;

/** Tables are named by their order in a view. */
const startView = () => (tablesInView = 0);
const states = () => new URLSearchParams(location.hash.split("?")[1]);

/** @type {(name: string) => TableState} */
function stateOf(name) {
  const [column = "-1", order, shown, ...filter] = states().get(name)?.split(".") ?? [];
  return { column: Number(column), isDescending: order === "down", shown: Number(shown) || 0, filter: filter.join(".") };
}

/** @type {(name: string, state: TableState) => void} */
function keepState(name, { column, isDescending, shown, filter }) {
  const all = states();
  all.set(name, [column, isDescending ? "down" : "up", shown, filter].join("."));
  history.replaceState(null, "", `${location.hash.split("?")[0] || "#"}?${all}`);
}

/**
 * A table that sorts by any column. A long one has a search box, and shows more on request.
 * @template T
 * @param {T[]} all
 * @param {Column<T>[]} columns those with no value in any row are left out
 * @param {T} [chosen] a row to show and mark
 */
function table(all, columns, chosen) {
  if (!all.length) return make("p.basis", "None.");
  const used = columns.filter(([, value]) => all.some((row) => value(row) !== null));
  const kinds = used.map(([, value]) => (all.some((row) => typeof value(row) === "number") ? "n" : "text"));
  const [body, more, search] = [make("tbody"), make("button"), document.createElement("input")];
  const name = `t${tablesInView++}`;
  const setting = stateOf(name);
  let shown = Math.max(setting.shown, ROWS + (chosen === undefined ? 0 : all.indexOf(chosen)));
  const change = () => {
    draw();
    keepState(name, { ...setting, shown });
  };
  const draw = () => {
    const { column, isDescending } = setting;
    const key = (/** @type {T} */ row) => used[column]?.[1](row) ?? (kinds[column] === "n" ? -1 : "");
    const rows = all.toSorted((a, b) => (Number(key(a) > key(b)) - Number(key(a) < key(b))) * (isDescending ? -1 : 1));
    heads.forEach((head, at) => (head.ariaSort = at !== column ? null : isDescending ? "descending" : "ascending"));
    const wanted = (setting.filter = search.value).toLowerCase();
    const found = rows.filter((row) => used.some(([, value], at) => !wanted || (kinds[at] === "text" && String(value(row) ?? "").toLowerCase().includes(wanted))));
    const line = (/** @type {T} */ row) =>
      make(row === chosen ? "tr.chosen" : "tr", ...used.map(([, value, show], at) => cell(at, show?.(row) ?? value(row)?.toLocaleString("en") ?? "")));
    body.replaceChildren(...found.slice(0, shown).map(line), found.length ? "" : make("tr", make("td", "No row matches.")));
    more.textContent = `Show more (${(found.length - shown).toLocaleString("en")} left)`;
    more.hidden = found.length <= shown;
  };
  /** @type {(at: number, content: Child) => HTMLElement} */
  const cell = (at, content) => {
    const made = make(`td.${kinds[at]}`, ...(content === "" ? [] : [content]));
    made.dataset.heading = used[at]?.[0];
    made.classList.toggle("count", at === 0 && kinds[at] === "n");
    return made;
  };
  const heads = used.map(([heading], at) => {
    const head = make(kinds[at] === "n" ? "th.n" : "th", make("button", heading));
    head.addEventListener("click", () => {
      setting.isDescending = setting.column === at ? !setting.isDescending : kinds[at] === "n";
      setting.column = at;
      change();
    });
    return head;
  });
  more.addEventListener("click", () => {
    shown += 10 * ROWS;
    change();
  });
  Object.assign(search, { type: "search", value: setting.filter, placeholder: "Filter", ariaLabel: "Filter the rows", hidden: all.length <= 20, oninput: change });
  draw();
  return make("div", search, make("div.scroll", make(used.length > 3 ? "table.cards" : "table", make("thead", make("tr", ...heads)), body)), more);
}

// The bill's charts. Each is also told in words, and the tables have its figures.
/* global make, note, dollars */
/* exported breakdownChart, daysChart, turnsCharts, cents */

/** @typedef {{name: string, topic: string, size: number, share: number}} Share */
/** @typedef {{value: number, title: string, kind?: string, mark?: string}} Pillar */

/** A result that adds this share of the largest context is marked. */
const LARGE_RESULT = 0.08;
const DAY_MS = 86_400_000;
/** Over a longer period, days with no calls are left out. */
const MOST_DAYS = 400;

/** Whole dollars for a large amount, and cents for any other that has some. @param {number} usd */
function cents(usd) {
  const digits = usd >= 100 ? 0 : 2;
  return usd > 0 && usd < 0.01 ? dollars(usd) : `$${usd.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits })}`;
}

/** @type {(rows: Share[], unit: string) => HTMLElement} */
function breakdownChart(rows, unit) {
  const largest = Math.max(...rows.map((row) => row.size));
  const line = (/** @type {Share} */ { name, topic, size, share }) => {
    const bar = make("i.bar");
    bar.classList.add(topic);
    bar.style.width = `${(100 * size) / largest}%`;
    const figure = unit === "dollars" ? (size < 0.005 && largest >= 1 ? "<$0.01" : cents(size)) : Math.round(size).toLocaleString("en");
    return make("div", make("span.label", name), make("span.track", bar), make("b.n", figure), make("small.n", share.toLocaleString("en", { style: "percent" })));
  };
  return make("div.bars", ...rows.map(line));
}

/** @type {(title: string, pillars: Pillar[], highest: (value: number) => string, ends: string[]) => HTMLElement} */
function pillarChart(title, pillars, highest, ends) {
  const most = pillars.reduce((most, { value }) => Math.max(most, value), 0);
  const drawn = pillars.map(({ value, title, kind, mark }) => {
    const pillar = Object.assign(make(kind ? `span.${kind}` : "span", mark ? make("b", mark) : ""), { title });
    pillar.style.height = `${(100 * value) / (most || 1)}%`;
    return pillar;
  });
  const plot = Object.assign(make("div.plot"), { role: "img", ariaLabel: title });
  drawn.forEach((pillar) => plot.append(pillar));
  const axis = make("small.ends", ...[...new Set(ends)].map((end) => make("span", end)));
  // A few pillars do not fill the width, and their labels end where they do.
  axis.style.maxWidth = `${Math.max(200, 63 * pillars.length)}px`;
  return make("figure", make("figcaption", title, make("small", `highest: ${highest(most)}`)), plot, axis);
}

/** @type {(days: Group[]) => Child} */
function daysChart(days) {
  const costs = new Map(days.flatMap(({ name, cost_usd }) => (name && cost_usd !== null ? [[name, cost_usd]] : [])));
  const names = [...costs.keys()];
  const [first, last] = [names[0] ?? "", names.at(-1) ?? ""];
  if (first === last) return "";
  const length = (Date.parse(last) - Date.parse(first)) / DAY_MS + 1;
  const every = () => Array.from({ length }, (_, at) => new Date(Date.parse(first) + at * DAY_MS).toISOString().slice(0, 10));
  const pillars = (length <= MOST_DAYS ? every() : names).map((day) => ({ value: costs.get(day) ?? 0, title: `${day}: ${cents(costs.get(day) ?? 0)}` }));
  return pillarChart("Cost by day", pillars, cents, [first, last]);
}

/**
 * One conversation's main agent, turn by turn.
 * @type {(calls: Call[], results: Result[]) => Child[]}
 */
function turnsCharts(calls, results) {
  const turns = calls.filter((call) => call.turn !== null && !call.is_sub_agent);
  if (turns.length < 2) return [];
  const sizes = turns.map(({ usage }) => (usage ? usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens : 0));
  const large = LARGE_RESULT * sizes.reduce((most, size) => Math.max(most, size), 0);
  const marks = turns.map((call, at) => {
    const before = turns[at - 1];
    const hasLarge = results.some((result) => result.turn === before?.turn && result.time === before?.time && (result.tokens ?? 0) >= large);
    return call.starts_again ? "C" : call.rewrite ? "L" : hasLarge ? "R" : "";
  });
  const tokens = (/** @type {number} */ size) => `${size.toLocaleString("en")} tokens`;
  const titles = turns.map((call, at) => `Turn ${call.turn}: ${dollars(call.usd)}, ${tokens(sizes[at] ?? 0)}`);
  const ends = [turns[0], turns.at(-1)].map((call) => `turn ${call?.turn}`);
  const costs = turns.map((call, at) => ({ value: call.usd ?? 0, title: titles[at] ?? "", kind: marks[at] && "marked", mark: marks[at] }));
  const contexts = sizes.map((value, at) => ({ value, title: titles[at] ?? "", kind: "context" }));
  const key = Object.entries({ R: "a large result arrived", L: "the cache was lost", C: "the conversation was compacted" }).filter(([mark]) => marks.some((own) => own === mark));
  return [
    turns.some((call) => call.usd !== null) ? pillarChart("Cost of each turn", costs, dollars, ends) : "",
    key.length ? note(key.map(([mark, meaning]) => `${mark}: ${meaning}.`).join(" ")) : "",
    pillarChart("Context that each turn read", contexts, tokens, ends),
  ];
}

// Makes a run's calls again behind a proxy, and throws unless each result decodes to the same data.
/* global tools */
/* exported replay */

/** Undoes terse's legend and tables. */
function untersed(value, legend = {}) {
  if (typeof value === "string") return Object.hasOwn(legend, value) ? untersed(legend[value], legend) : value;
  if (Array.isArray(value)) return value.map((item) => untersed(item, legend));
  if (value === null || typeof value !== "object") return value;
  if (value.__terse_dict__) return untersed(value.data, value.legend);
  const plain = Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, untersed(inner, legend)]));
  const record = (row, { cols, subcols = {} }) =>
    Object.fromEntries(cols.map((name, at) => [name, subcols[name] && row[at] ? record(row[at], subcols[name]) : row[at]]));
  return plain.__terse_table__ ? plain.rows.map((row) => record(row, plain)) : plain;
}

const canonical = (value) =>
  JSON.stringify(value, (_, inner) => (inner?.constructor === Object ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner));

async function replay(proxy, turns) {
  const isTerse = proxy === "terse";
  if (!isTerse) {
    const names = new Set(turns.flat().map(([name]) => name));
    await Promise.all([...names].map((tool_name) => tools.server_get_tool_schema({ tool_name })));
  }
  for (const turn of turns) {
    const call = ([tool_name, tool_input]) => (isTerse ? tools[tool_name](tool_input) : tools.server_invoke_tool({ tool_name, tool_input }));
    const results = await Promise.all(turn.map(call));
    results.forEach((result, at) => {
      if (canonical(untersed(result)) !== canonical(JSON.parse(turn[at][2]))) throw new Error(`${turn[at][0]} gave other data`);
    });
  }
}

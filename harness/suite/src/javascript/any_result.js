// Stands in for every result of a script. constant.rs puts this before the script.
/* exported withAnyResult */

/** @type {(length: number, script: (...globals: unknown[]) => unknown) => unknown} */
function withAnyResult(length, script) {
  // Far from any count or id that an answer is likely to hold.
  let count = 7_000_000;
  /** @type {() => any} */
  const anything = () => {
    const number = (count += length);
    const items = () => Array.from({ length }, anything);
    return new Proxy(() => {}, {
      get(_, name) {
        if (name === "then") return undefined;
        if (name === "length") return length;
        if (name === Symbol.iterator) return () => items().values();
        if (name === Symbol.toPrimitive || name === "toJSON") return () => number;
        return anything();
      },
      apply: anything,
    });
  };
  return script(anything(), anything(), anything(), anything(), anything());
}

// Stands in for every result of a script. constant.rs puts this before the script.
/* exported withAnyResult */

/** @type {(length: number, script: (...globals: unknown[]) => unknown) => unknown} */
function withAnyResult(length, script) {
  let count = 7919;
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
      apply(_, __, given) {
        const callbacks = given.filter((one) => typeof one === "function" && !(Symbol.iterator in one));
        callbacks.forEach((callback) => items().forEach((item) => callback(item, anything())));
        return anything();
      },
      has: () => true,
    });
  };
  return script(anything(), anything(), anything(), anything(), anything());
}

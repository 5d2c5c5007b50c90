// The part of a script's surroundings that is easier to say in JavaScript. engine.rs calls these.
/* exported byName, withVariables, standStill, refuseLost */

/** @typedef {(call: [string, unknown]) => Promise<unknown>} Send */

/**
 * A call's error is made when the call is, so that it has the line of the call.
 * @param {Send} send
 * @returns {(name: string, args?: unknown) => Promise<unknown>}
 */
function withVariables(send) {
  return (name, args = {}) => {
    const error = new Error();
    return send([name, args]).catch(({ message }) => {
      throw Object.assign(error, { message });
    });
  };
}

/**
 * An object that has a function under every name.
 * @param {Send} send
 * @returns {object}
 */
function byName(send) {
  const call = withVariables(send);
  /** @type {ProxyHandler<object>["get"]} */
  const get = (_, name) =>
    typeof name === "string" && name !== "then" ? call.bind(null, name) : undefined;
  return new Proxy({}, { get });
}

/**
 * Stops the clock, and makes random numbers repeat.
 * @param {number} now
 */
function standStill(now) {
  const construct = (/** @type {DateConstructor} */ date, /** @type {unknown[]} */ args, /** @type {Function} */ kind) =>
    Reflect.construct(date, args.length ? args : [now], kind);
  Date.now = () => now;
  globalThis.Date = new Proxy(Date, { construct });
  let state = (now % 2147483646) + 1;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/**
 * A replacer that throws at a value which JSON would turn into null or `{}`.
 * @param {string} key
 * @param {unknown} value
 */
function refuseLost(key, value) {
  if (typeof value === "number" && !Number.isFinite(value)) {
    throw new Error(`${key || "the return value"} is ${value}, which JSON cannot hold`);
  }
  const kind = [Set, Map, Promise].find((kind) => value instanceof kind);
  if (!kind) return value;
  const remedy = kind === Promise ? "await it" : "spread it into an array";
  throw new Error(`${key || "the return value"} is a ${kind.name}, which JSON cannot hold: ${remedy}`);
}

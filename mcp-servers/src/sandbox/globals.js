// The part of a script's surroundings that is easier to say in JavaScript. engine.rs calls these.
/* exported byName, withVariables, standStill, reader */

/** @typedef {(call: [string, unknown]) => Promise<unknown>} Send */
/** @typedef {{ isRead: boolean, fields: Map<string, Place>, traps?: ProxyHandler<object> }} Place */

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

/** Notes which fields of the results are read. */
function reader() {
  /** @type {Map<number, Place>} */
  const results = new Map();
  /** @type {WeakMap<object, Place>} */
  const roots = new WeakMap();
  /** @type {() => Place} */
  const unread = () => ({ isRead: false, fields: new Map() });

  /** @type {(place: Place, name: string) => Place} */
  const field = (place, name) => {
    const found = place.fields.get(name) ?? unread();
    place.fields.set(name, found);
    return found;
  };

  /** @type {(place: Place) => ProxyHandler<object>} */
  const traps = (place) => {
    /** @type {(target: object, name: string | symbol) => void} */
    const note = (target, name) => {
      // `await` asks every value for `then`.
      if (typeof name !== "string" || (name === "then" && !(name in target))) return;
      place.isRead = true;
      if (!Array.isArray(target)) field(place, name).isRead = true;
    };
    return {
      get(target, name, self) {
        const value = Reflect.get(target, name);
        if (value !== self) note(target, name);
        return value;
      },
      has: (target, name) => (note(target, name), Reflect.has(target, name)),
      getOwnPropertyDescriptor: (target, name) => (note(target, name), Reflect.getOwnPropertyDescriptor(target, name)),
      ownKeys(target) {
        place.isRead = true;
        Object.keys(target).forEach((name) => note(target, name));
        return Reflect.ownKeys(target);
      },
    };
  };

  /** @type {(value: any, place: Place) => any} */
  const watched = (value, place) => {
    if (typeof value !== "object" || value === null) return value;
    for (const [name, inner] of Object.entries(value)) {
      if (typeof inner === "object") value[name] = watched(inner, Array.isArray(value) ? place : field(place, name));
    }
    return new Proxy(value, (place.traps ??= traps(place)));
  };

  /** @type {(place: Place, path: string[]) => string[]} */
  const paths = (place, path) => [
    ...(place.isRead ? [path.join(".")] : []),
    ...[...place.fields].flatMap(([name, inner]) => paths(inner, [...path, name])),
  ];

  const globals = /** @type {{ paging?: (result: object) => object }} */ (globalThis);
  const { paging } = globals;
  globals.paging = (result) => {
    Object.assign(roots.get(result) ?? {}, { isRead: true });
    return paging?.(result) ?? {};
  };

  return {
    /** @type {(value: any, call: number, isGraphData: boolean) => unknown} */
    watch(value, call, isGraphData) {
      const place = unread();
      const result = watched(value, place);
      if (result === value) return value;
      // Some clients give a GraphQL response's data and some the whole, so both spellings work.
      if (isGraphData && !("data" in value)) Object.defineProperty(value, "data", { value: result });
      results.set(call, place);
      roots.set(result, place);
      return result;
    },
    read: () => JSON.stringify([...results].flatMap(([call, place]) => paths(place, []).map((path) => [call, path]))),
  };
}

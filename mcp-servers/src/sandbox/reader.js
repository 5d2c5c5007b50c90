// Notes what a user's script reads of its results. engine.rs calls this.
/* exported reader */

/** @typedef {{ isRead: boolean, fields: Map<string, Place>, traps?: ProxyHandler<object> }} Place */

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

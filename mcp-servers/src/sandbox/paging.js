// What a result says of further pages, and reading them all. engine.rs calls these.
/* exported pagingGlobals */

/** @typedef {Record<string, string>} Headers */
/** @typedef {{page: number, offset: number, cursor: unknown, previous: any}} PageRequest */
/** @typedef {{hasMore?: boolean, total?: number, cursor?: unknown}} PageSigns */

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof String);
}

/**
 * The lists that lie least deep in a result.
 * @type {(result: unknown) => unknown[][]}
 */
function listsIn(result) {
  for (let level = [result]; level.length; level = level.filter(isRecord).flatMap(Object.values)) {
    const lists = level.filter((one) => Array.isArray(one));
    if (lists.length) return lists;
  }
  return [];
}

/**
 * The values beside a result's records, by their names in lower case with nothing between the words.
 * @type {(result: unknown, found?: Map<string, unknown>, mayPage?: boolean) => Map<string, unknown>}
 */
function besideRecords(result, found = new Map(), mayPage = true) {
  for (const [name, value] of isRecord(result) ? Object.entries(result) : []) {
    // A sprint or a chapter can have a `next` of its own.
    if (!Array.isArray(value) && (mayPage || name !== "next")) found.set(name.toLowerCase().replace(/^(x-|@odata\.)|[^a-z]/g, ""), value);
    besideRecords(value, found, /pag|link|meta|cursor|info|nav/i.test(name) || listsIn(value).length > 0);
  }
  return found;
}

/**
 * A cursor under a name that does not say "next". If it is the wrong value, the API refuses it or repeats a page.
 * @type {(known: Map<string, unknown>) => unknown}
 */
function otherCursor(known) {
  const isCursor = (/** @type {string} */ name) => /(cursor|token|marker|continuation|^after|^continue|^scrollid)$/.test(name) && !/prev|start|before|first|current/.test(name);
  return [...known].find(([name, value]) => isCursor(name) && !isRecord(value))?.[1];
}

/** @type {(result: unknown, headers: Headers) => PageSigns} */
function pageSigns(result, headers) {
  const known = besideRecords(headers, besideRecords(result));
  const first = (/** @type {string[]} */ ...names) => names.map((name) => known.get(name)).find((value) => value !== undefined);
  const isTrue = (/** @type {unknown} */ flag) => (flag === undefined ? undefined : String(flag) === "true");
  const cursor = first("nextcursor", "nextpagetoken", "nexttoken", "continuationtoken");
  const next = cursor !== undefined ? cursor : first("next", "nextlink", "nextpage", "nexturl");
  const hasMore =
    isTrue(first("hasmore", "hasnextpage", "hasnext")) ??
    (headers.link ? /rel=["']?[^;,]*\bnext\b/.test(headers.link) : undefined) ??
    (next === undefined ? undefined : Boolean(next));
  // A `total` with no sign of a page beside it may be an order's price.
  const isPage = "x-total" in headers || first("page", "offset", "limit", "perpage", "pagesize", "startat") !== undefined;
  const total = Number(first("totalcount", "totalitems", "totalelements", "totalresults", ...(isPage ? ["total"] : [])) ?? NaN);
  return { hasMore, total: Number.isInteger(total) ? total : undefined, cursor: (cursor === undefined ? otherCursor(known) : cursor) || undefined };
}

/** Defines `paging` and `allPages`. */
function pagingGlobals() {
  /** @type {WeakMap<object, {headers: Headers, digest: string, isNoticed: boolean}>} */
  const filed = new WeakMap();
  const globals = /** @type {{paging: (result: any) => Headers, allPages: unknown}} */ (/** @type {unknown} */ (globalThis));

  globals.paging = (result) => Object.assign(filed.get(result) ?? { headers: {} }, { isNoticed: true }).headers;

  /** @type {(fetchPage: (request: PageRequest) => Promise<any>, recordsOf?: (result: any) => unknown[]) => Promise<unknown[]>} */
  globals.allPages = async (fetchPage, recordsOf) => {
    const fail = Object.assign(new Error(), { because: (/** @type {string} */ cause) => Object.assign(fail, { message: `allPages: ${cause}` }) });
    /** @type {unknown[]} */
    const all = [];
    const [digests, totals] = [new Set(), new Set()];
    let [previous, cursor, usesCursor] = /** @type {[unknown, unknown, boolean]} */ ([undefined, undefined, false]);
    for (let page = 1; ; page++) {
      const result = await fetchPage({ page, offset: all.length, previous, get cursor() { return (usesCursor = true), cursor; } });
      const lists = recordsOf ? [recordsOf(result)] : listsIn(result);
      const [records] = lists;
      if (lists.length !== 1 || !Array.isArray(records)) throw fail.because("the result has no list, or several. Add a second argument that picks it, such as (result) => result.items");
      const digest = filed.get(result)?.digest;
      if (records.length && digest && digests.has(digest)) throw fail.because("the API gave the same page twice. Pass it `page`, `offset` or `cursor`, under its own name for that. A list with no pages needs no allPages");
      digests.add(digest);
      records.forEach((record) => all.push(record));
      const { hasMore, total, cursor: next } = pageSigns(result, globals.paging(result));
      const isLast = usesCursor ? !next : !records.length || (total !== undefined && all.length >= total);
      totals.add(total);
      if (!(hasMore ?? !isLast)) {
        // A total that changed on the way proves nothing: others are writing to the list.
        if (totals.size > 1 || total === undefined || total === all.length) return all;
        throw fail.because(`the pages held ${all.length} records, but the API counts ${total}. Check that it gets \`page\` (from 1) or \`offset\` (from 0), whichever it takes`);
      }
      if (usesCursor && !next) throw fail.because("more pages exist, but their cursor was not found. Take it from `previous`, which is the last result");
      [previous, cursor] = [result, next];
    }
  };

  return {
    /**
     * Equal texts could not be told apart, so a text with headers becomes a `String` object.
     * @type {(result: any, headers: string, digest: string) => unknown}
     */
    file(result, headers, digest) {
      if (typeof result === "string" && headers !== "{}") result = new String(result);
      if (result instanceof Object) filed.set(result, { headers: JSON.parse(headers), digest, isNoticed: false });
      return result;
    },

    /**
     * Watches a task tool's calls, to tell which lists it read only the start of.
     * @param {(name: string) => boolean} isPagingArgument
     */
    watchLists(isPagingArgument) {
      /** @type {Map<string, {name: string, seen: number, pages: (PageSigns & {about?: {isNoticed: boolean}})[]}>} */
      const lists = new Map();
      return {
        /** @type {(send: (call: [string, unknown]) => Promise<any>) => typeof send} */
        around: (send) => async (call) => {
          const result = await send(call);
          const [records] = listsIn(result);
          if (!records) return result;
          const key = JSON.stringify(call, (name, value) => (isPagingArgument(name) ? undefined : value));
          const list = lists.get(key) ?? { name: call[0], seen: 0, pages: [] };
          const about = filed.get(result);
          list.pages.push({ ...pageSigns(result, about?.headers ?? {}), about });
          list.seen += records.length;
          lists.set(key, list);
          return result;
        },
        unfinished() {
          const isUnfinished = (/** @type {NonNullable<ReturnType<typeof lists.get>>} */ { seen, pages }) =>
            !pages.some(({ hasMore, about }) => hasMore === false || about?.isNoticed) && pages.slice(-1).some(({ hasMore, total }) => hasMore ?? seen < (total ?? 0));
          return [...lists.values()].filter(isUnfinished).map(({ name }) => name);
        },
      };
    },
  };
}

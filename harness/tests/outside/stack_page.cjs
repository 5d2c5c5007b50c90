// Goes through a running stack's page by keyboard, and checks each view at two widths in two schemes.
// Prints what it saw as JSON. Usage: node stack_page.cjs CHROMIUM URL ANSWER [SCREENSHOT_FOLDER]

const axe = require("axe-core");
const puppeteer = require("puppeteer-core");
const { layoutFaults } = require("./browser.cjs");

const MARKUP = "<img src=x onerror=window.ran=1>";
const MOST_TAB_STOPS = 120;

/** Calls a tool as an agent would. */
async function callTool(url, name, given) {
  const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: given } });
  const response = await fetch(url, { method: "POST", headers, body });
  if (!response.ok) throw new Error(await response.text());
}

async function main() {
  const [executablePath, url, answer, screenshots] = process.argv.slice(2);
  const args = ["--no-sandbox", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  const browser = await puppeteer.launch({ executablePath, args, pipe: true, timeout: 120_000 });
  try {
    const permissions = ["clipboard-read", "clipboard-sanitized-write"];
    await browser.defaultBrowserContext().overridePermissions(new URL(url).origin, permissions);
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    const seen = { problems: [], views: 0 };
    page.on("console", (message) => seen.problems.push(message.text()));
    page.on("pageerror", (error) => seen.problems.push(String(error)));
    page.on("request", (request) => /^(http:\/\/127\.0\.0\.1:|data:)/.test(request.url()) || seen.problems.push(request.url()));

    const text = (selector) => page.$eval(selector, (element) => element.textContent);
    const textWith = async (selector, words) => {
      await page.waitForFunction((at, wanted) => document.querySelector(at)?.textContent.includes(wanted), {}, selector, words);
      return text(selector);
    };
    const tabTo = async (selector) => {
      for (let stops = 0; stops < MOST_TAB_STOPS; stops++) {
        await page.keyboard.press("Tab");
        if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
      }
      throw new Error(`Tab does not reach ${selector} on ${page.url()}`);
    };
    const press = (selector) => tabTo(selector).then(() => page.keyboard.press("Enter"));
    const follow = (selector) => Promise.all([page.waitForNavigation(), press(selector)]);
    const copy = async (selector) => {
      await press(selector);
      await textWith(":focus", "Copied");
      return page.evaluate(() => navigator.clipboard.readText());
    };
    const check = async (view) => {
      seen.views += 1;
      await page.evaluate(axe.source);
      const backgrounds = new Set();
      for (const width of [390, 1366]) {
        for (const scheme of ["dark", "light"]) {
          await page.setViewport({ width, height: 844 });
          await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
          const { faults, background } = await page.evaluate(async () => {
            const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
            const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
            const faults = serious.map(({ id, nodes }) => `${id} at ${nodes[0].html}`);
            if ("ran" in window || document.querySelector("img")) faults.push("made an element of an agent's text");
            return { faults, background: getComputedStyle(document.body).backgroundColor };
          });
          faults.push(...(await page.evaluate(layoutFaults)));
          backgrounds.add(background);
          seen.problems.push(...faults.map((fault) => `${view}, ${width} px, ${scheme}: ${fault}`));
          if (screenshots) await page.screenshot({ path: `${screenshots}/${view}-${width}-${scheme}.png`, fullPage: true });
        }
      }
      if (backgrounds.size !== 2) seen.problems.push(`${view} has one look for both schemes`);
    };

    await page.goto(url);
    seen.demo = await text("h1");
    await check("overview");
    await follow('a[href^="/try/"]');
    await page.reload();
    seen.comparison = await text("#result .note");
    await check("tool");

    await page.goto(`${url}mcp/M-R1-lean`);
    seen.setting = await copy("details button");
    await check("server");

    await callTool(`${url}mcp/M-G2`, "AircraftDetail", { id: "AC-0001" });
    await follow('nav a[href="/tasks"]');
    await check("tasks");
    await follow('a[href="/tasks/M3@5"]');
    seen.copied = await copy("#ask ~ .copyable button");
    // Each attempt is made on a server that the page itself offers.
    const attempt = async (tone, calls) => {
      const server = (await text(`.choice.${tone} pre`)).split(" ").at(-1);
      await follow('form[action$="/attempts"] button');
      for (const [name, given] of calls) await callTool(server, name, given);
      await callTool(`${url}mcp/M-G2`, "AircraftDetail", { id: "AC-0002" });
      await textWith("#attempts", `${calls.length} call${calls.length > 1 ? "s" : ""}, in progress`);
      await tabTo("textarea");
      await page.$eval("textarea", (reply) => reply.select());
      await page.keyboard.sendCharacter(answer);
      await follow('form[action$="#result"] button');
      return page.$eval("#verdict", (verdict) => verdict.getBoundingClientRect().top >= 0 && verdict.getBoundingClientRect().bottom <= innerHeight);
    };
    const onRest = await attempt("rest", [["getFlight", { id: "FL-0001" }], ["getFlight", { id: MARKUP }]]);
    await follow('nav a[href="/"]');
    await follow('a[href="/tasks/M3@5"]');
    seen.isGradeInView = [onRest, await attempt("graphql", [["graphql_execute", { query: '{ flight(id: "FL-0001") { gate } }' }]])];
    seen.verdict = await text("#verdict");
    await page.reload();
    seen.attempts = await page.$$eval("#attempts .bars > div", (bars) => bars.map((bar) => `${bar.firstChild.textContent}: ${bar.lastChild.textContent}`));
    seen.cheapest = await text("#attempts .why");
    await check("task");

    await page.goto(`${url}calls`);
    seen.rows = await textWith("#live tbody", "AircraftDetail");
    await check("calls");
    await page.$$eval("#live tbody tr", (rows) => rows.find((row) => row.textContent.includes("<img")).querySelector("a").classList.add("wanted"));
    await follow("a.wanted");
    seen.call = await text("main");
    await check("call");

    await page.goto(url);
    await follow('a[href$="/docs"]');
    await press("#getFlight .examples a");
    seen.rest = await textWith("#getFlight [role=status]", "GET");
    await page.reload();
    seen.restAfterReload = await textWith("#getFlight pre", "data");
    await check("rest");

    await follow("#back");
    await follow('a[href="/graphql"]');
    seen.graph = await textWith("#response", "data");
    await check("graph");
    await tabTo("textarea");
    await page.$eval("textarea", (query) => query.select());
    await page.keyboard.type("{ __typename }");
    await press("form button");
    seen.ownQuery = await textWith("#response", "__typename");
    await page.goBack();
    await textWith("#response", "registration");

    const links = async (path) => {
      await page.goto(new URL(path, url).href);
      return page.$$eval("main a[href]", (all) => all.map((link) => link.href.split("#")[0]));
    };
    const servers = new Set((await links("/")).filter((link) => link.includes("/mcp/")));
    for (const server of servers) await callTool(server, "no_such_tool", {});
    const { calls } = await (await fetch(`${url}calls.json`)).json();
    const reached = new Set();
    for (const { id } of calls) (await links(`/calls/${id}`)).forEach((link) => reached.add(link));
    for (const link of reached) {
      if (!(await fetch(link, { headers: { accept: "text/html" } })).ok) seen.problems.push(`${link} is dead`);
    }
    seen.servers = { called: servers.size, linked: [...reached].filter((link) => link.includes("/mcp/")).length };
    console.log(JSON.stringify(seen));
  } finally {
    await browser.close();
  }
}

main().catch((error) => {
  console.error(error);
  process.exitCode = 1;
});

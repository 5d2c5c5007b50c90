// Opens a bill in Chromium, clicks from a tool to its most expensive call, then opens every link.
// Prints what it saw as JSON. Usage: node bill_page.cjs CHROMIUM PAGE TOOL

const { pathToFileURL } = require("node:url");
const { PHONE, faultsOfView, inBrowser } = require("./browser.cjs");

const [chromium, file, name] = process.argv.slice(2);

inBrowser(chromium, async (page, problems) => {
  const text = (selector) => page.$eval(selector, (element) => element.textContent);
  await page.goto(pathToFileURL(file).href);
  const title = await text("h1");
  await page.click(`main a[href="#tools/${encodeURIComponent(name)}"]`);
  const toCall = await page.waitForSelector('main a[href^="#conversations/"]');
  const tool = await text("main");
  await toCall.click();
  await page.waitForSelector(".chosen");
  const [call, conversation] = [await text(".chosen"), await text("main")];

  await page.click('nav a[href="#tools"]');
  await page.waitForFunction(() => document.querySelector("#view h2")?.textContent.includes("ools"));
  const hasTabKeptFocus = await page.evaluate(() => document.activeElement.matches("nav a"));
  const names = () => page.$$eval("#view tbody td:first-child", (cells) => cells.map((cell) => cell.textContent));
  const unsorted = await names();
  await page.click("#view th button");
  const sorted = await names();
  await page.reload();
  const order = { unsorted, sorted, reloaded: await names() };

  const [addresses, audited] = [new Set(["#overview"]), new Set()];
  for (const address of addresses) {
    await page.setViewport(PHONE);
    const view = await page.evaluate(async (hash) => {
      location.hash = hash;
      await new Promise((done) => addEventListener("hashchange", done, { once: true }));
      return {
        links: [...document.querySelectorAll("nav a, main a")].map((link) => link.getAttribute("href")),
        faults: {
          "scrolls sideways on a phone": document.documentElement.scrollWidth > innerWidth,
          "is empty": !document.querySelector("#view table, #view li"),
          "shows a value that is missing": /undefined|null|NaN/.test(document.querySelector("main").textContent),
          "made an element of a name": "ran" in window || document.querySelector("img") !== null,
        },
      };
    }, address);
    view.links.forEach((link) => addresses.add(link));
    problems.push(...Object.keys(view.faults).filter((fault) => view.faults[fault]).map((fault) => `${address} ${fault}`));
    // The audit is slow, so it takes one view of each kind.
    const kind = address.replace(/\/[^/]*/g, "/");
    if (!audited.has(kind)) problems.push(...(await faultsOfView(page)));
    audited.add(kind);
  }
  return { title, tool, call, conversation, hasTabKeptFocus, order, views: addresses.size };
}).catch((error) => {
  console.error(error);
  process.exitCode = 1;
});

// Opens a bill in Chromium, clicks from a tool to its dearest call, then opens every link.
// Prints what it saw as JSON. Usage: node bill_page.cjs CHROMIUM PAGE TOOL

const { pathToFileURL } = require("node:url");
const puppeteer = require("puppeteer-core");

async function main() {
  const [executablePath, file, name] = process.argv.slice(2);
  const url = pathToFileURL(file).href;
  const args = ["--no-sandbox", "--host-resolver-rules=MAP * ~NOTFOUND"];
  const browser = await puppeteer.launch({ executablePath, args, pipe: true, timeout: 120_000 });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    const problems = [];
    page.on("console", (message) => problems.push(message.text()));
    page.on("pageerror", (error) => problems.push(String(error)));
    page.on("request", (request) => /^(file|data):/.test(request.url()) || problems.push(request.url()));
    const text = (selector) => page.$eval(selector, (element) => element.textContent);

    await page.setViewport({ width: 1366, height: 768 });
    await page.goto(url);
    const title = await text("h1");
    await page.click(`main a[href="#tools/${encodeURIComponent(name)}"]`);
    const toCall = await page.waitForSelector('main a[href^="#conversations/"]');
    const tool = await text("main");
    await toCall.click();
    await page.waitForSelector(".chosen");
    const [call, conversation] = [await text(".chosen"), await text("main")];

    await page.setViewport({ width: 390, height: 844 });
    const addresses = new Set(["#overview"]);
    for (const address of addresses) {
      const view = await page.evaluate(async (hash) => {
        location.hash = hash;
        await new Promise((done) => addEventListener("hashchange", done, { once: true }));
        return {
          links: [...document.querySelectorAll("nav a, main a")].map((link) => link.getAttribute("href")),
          faults: {
            "scrolls sideways on a phone": document.documentElement.scrollWidth > innerWidth,
            "is empty": !document.querySelector("main table"),
            "shows a value that is missing": /undefined|null|NaN/.test(document.querySelector("main").textContent),
            "made an element of a name": "ran" in window || document.querySelector("img") !== null,
          },
        };
      }, address);
      view.links.forEach((link) => addresses.add(link));
      problems.push(...Object.keys(view.faults).filter((fault) => view.faults[fault]).map((fault) => `${address} ${fault}`));
    }
    console.log(JSON.stringify({ problems, title, tool, call, conversation, views: addresses.size }));
  } finally {
    await browser.close();
  }
}

main().catch((error) => {
  console.error(error);
  process.exitCode = 1;
});

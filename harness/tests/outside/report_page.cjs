// Opens a report in Chromium, clicks through to one trace, and prints what it saw as JSON.
// Usage: node report_page.cjs CHROMIUM REPORT CELL TASK

const { pathToFileURL } = require("node:url");
const puppeteer = require("puppeteer-core");

async function main() {
  const [executablePath, report, cell, task] = process.argv.slice(2);
  const url = pathToFileURL(report).href;
  const args = ["--no-sandbox", "--host-resolver-rules=MAP * ~NOTFOUND"];
  const browser = await puppeteer.launch({ executablePath, args, pipe: true, timeout: 120_000 });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    /** @type {string[]} */
    const errors = [];
    /** @type {string[]} */
    const requests = [];
    page.on("console", (message) => errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("request", (request) => {
      if (request.url() !== url && !request.url().startsWith("data:")) requests.push(request.url());
    });

    await page.setViewport({ width: 1366, height: 768 });
    await page.goto(url);
    const firstScreen = await page.$$eval("article:not([hidden]) > .figures figure", (figures) =>
      figures.length === 2 && figures.every((figure) => figure.getBoundingClientRect().bottom < innerHeight),
    );
    const backgrounds = [];
    for (const value of ["light", "dark"]) {
      await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
      backgrounds.push(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
    }

    await (await page.$("nav button:last-child"))?.click();
    await page.click(`article:not([hidden]) [data-cell="${cell}"][data-task="${task}"]`);
    await page.waitForSelector("dialog[open] pre.result");
    for (const summary of await page.$$("dialog details:not([open]) > summary")) {
      await summary.click();
      // A section is filled after the click, which moves those below it.
      await page.waitForFunction((clicked) => clicked.nextElementSibling !== null, {}, summary);
    }
    await page.waitForFunction(() => document.querySelectorAll("pre.result").length === document.querySelectorAll(".meter").length);
    const trace = await page.evaluate(() => {
      /** @param {string} selector */
      const texts = (selector) => [...document.querySelectorAll(selector)].map((element) => element.textContent);
      return {
        title: texts("#opened")[0],
        results: texts("pre.result"),
        marked: { answer: texts("pre.result .answer").join(""), unused: texts("pre.result .unused").join("") },
        ran: "ran" in window,
        foreignElements: document.querySelectorAll("img, a, main script, dialog script").length,
      };
    });

    await page.keyboard.press("Escape");
    await page.setViewport({ width: 390, height: 844 });
    const phoneOverflow = await page.evaluate(() => Math.max(0, document.documentElement.scrollWidth - innerWidth));
    console.log(JSON.stringify({ errors, requests, firstScreen, backgrounds, phoneOverflow, ...trace }));
  } finally {
    await browser.close();
  }
}

main().catch((error) => {
  console.error(error);
  process.exitCode = 1;
});

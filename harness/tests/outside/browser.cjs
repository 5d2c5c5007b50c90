// What the tests of pages share: a browser that reaches no host, and the checks that every view must pass.

const axe = require("axe-core");
const puppeteer = require("puppeteer-core");

const DESKTOP = { width: 1366, height: 768 };
const PHONE = { width: 390, height: 844 };

/** Runs `visit` on a new page, and prints what it returns as JSON, with the problems that were met. */
async function inBrowser(executablePath, visit) {
  const args = ["--no-sandbox", "--host-resolver-rules=MAP * ~NOTFOUND"];
  const browser = await puppeteer.launch({ executablePath, args, pipe: true, timeout: 120_000 });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    const problems = [];
    page.on("console", (message) => problems.push(message.text()));
    page.on("pageerror", (error) => problems.push(String(error)));
    page.on("request", (request) => (request.isNavigationRequest() ? /^file:/ : /^data:/).test(request.url()) || problems.push(request.url()));
    await page.setViewport(DESKTOP);
    console.log(JSON.stringify({ ...(await visit(page, problems)), problems }));
  } finally {
    await browser.close();
  }
}

/** Runs in the page. */
function layoutFaults() {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const isCut = (element) => element.getBoundingClientRect().right > innerWidth + 1 || element.scrollWidth > element.clientWidth + 1;
  return [
    ...(document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : []),
    ...shown("h1, h2, h3, p, li, figcaption, td.prose, .label").filter(isCut).map((element) => `cuts “${element.textContent.slice(0, 40)}”`),
    // A heat map is a chart, and keeps its row names in view as it scrolls.
    ...shown("table:not(.heat) td").filter((cell) => innerWidth < 400 && isCut(cell)).slice(0, 1).map((cell) => `hides the cell “${cell.textContent.slice(0, 40)}”`),
    ...(shown(".track, .stack").some((bar) => bar.clientWidth < 300) ? ["has bars too short to compare"] : []),
  ];
}

/** Runs in the page. */
async function seriousFindings() {
  const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.map(({ id, nodes }) => `axe: ${id} at ${nodes[0].html.slice(0, 120)}`);
}

/** What is wrong with the view that is open, on a phone and a desktop, in light and in dark. */
async function faultsOfView(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const [faults, backgrounds] = [[], new Set()];
  for (const viewport of [PHONE, DESKTOP]) {
    await page.setViewport(viewport);
    for (const value of ["dark", "light"]) {
      await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
      backgrounds.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
      const found = [...(await page.evaluate(layoutFaults)), ...(await page.evaluate(seriousFindings))];
      faults.push(...found.map((fault) => `${new URL(page.url()).hash} at ${viewport.width} px, ${value}: ${fault}`));
    }
  }
  return backgrounds.size === 2 ? faults : [...faults, "looks the same in light and dark"];
}

module.exports = { PHONE, faultsOfView, layoutFaults, inBrowser };

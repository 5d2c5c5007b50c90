// Uses a report in Chromium as a reader would, and prints what it saw as JSON.
// Usage: node report_page.cjs CHROMIUM REPORT JOB CELL TASK

const { pathToFileURL } = require("node:url");
const { faultsOfView, inBrowser } = require("./browser.cjs");

const [chromium, report, job, cell, task] = process.argv.slice(2);
const SHOWN = "[data-view]:not([hidden]) article:not([hidden])";

const texts = (page, selector) => page.$$eval(selector, (all) => all.filter((one) => one.checkVisibility()).map((one) => one.textContent));
const view = (page) => page.evaluate(() => `${document.querySelector("[data-view]:not([hidden])").dataset.view} ${document.querySelector(".models [aria-current]").textContent}`);
const focused = (page) => page.evaluate(() => document.activeElement.title || document.activeElement.id);

/** Does something that changes the address, and waits until the page has followed. */
async function moving(page, action) {
  await page.evaluate(() => void (window.moved = new Promise((done) => addEventListener("hashchange", () => done(), { once: true }))));
  await action();
  await page.evaluate(() => window.moved);
  await page.waitForFunction(() => document.querySelector('[data-view="runs"]').hidden || document.querySelector(".run"));
}

async function openTile(page) {
  const other = await page.$(".models a:last-child:not([aria-current])");
  if (other) await moving(page, () => other.click());
  await moving(page, () => page.click('nav [data-to="tasks"]'));
  await moving(page, () => page.click(`${SHOWN} [data-cell="${cell}"][data-task="${task}"]`));
}

/** A fold is filled only after it opens, and may then hold more. */
async function unfold(page, selector) {
  await page.waitForFunction((folds) => {
    const all = [...document.querySelectorAll(folds)];
    all.forEach((fold) => (fold.open = true));
    return all.every((fold) => fold.children.length > 1);
  }, {}, selector);
}

const JOBS = {
  async summary(page) {
    const bottom = (selector) => page.$eval(`${SHOWN} ${selector}`, (one) => one.getBoundingClientRect().bottom / innerHeight);
    return {
      lead: await texts(page, ".lead, .more"),
      figure: await texts(page, ".lead b"),
      sections: await texts(page, "[data-section] h2"),
      bars: await page.$$eval(`${SHOWN} .bars > div`, (all) => all.map((one) => one.textContent)),
      command: await texts(page, "section pre"),
      screens: { answer: await bottom(".answer") },
    };
  },

  async views(page, problems) {
    const tabs = await page.$$("nav [data-to]");
    for (const tab of tabs) {
      await moving(page, () => tab.click());
      await page.$$eval("details.section", (all) => all.forEach((section) => (section.open = true)));
      problems.push(...(await faultsOfView(page)));
    }
    await openTile(page);
    await unfold(page, ".run .fold[open]");
    problems.push(...(await faultsOfView(page)));
    return { tabs: tabs.length };
  },

  async addresses(page) {
    await openTile(page);
    const [address, opened] = [new URL(page.url()).hash, await texts(page, ".run > h3")];
    await page.reload();
    await page.waitForSelector(".run");
    const reloaded = await texts(page, ".run > h3");
    const back = [];
    for (let step = 0; step < 3; step++) {
      await moving(page, () => page.evaluate(() => history.back()));
      back.push(await view(page));
    }
    const missing = [];
    for (const hash of ["#nowhere", "#%", "#tasks/nobody", "#runs/none"]) {
      await moving(page, () => page.evaluate((to) => (location.hash = to), hash));
      missing.push(...(await texts(page, '[data-view="missing"]')));
    }
    return { address, opened, reloaded, back, missing: missing.length };
  },

  async sections(page) {
    await moving(page, () => page.click(`${SHOWN} [data-at="what-the-names-mean"]`));
    await page.reload();
    const top = () => [...document.querySelectorAll("h2")].find((one) => one.checkVisibility() && one.getBoundingClientRect().top >= 0).textContent;
    return { address: new URL(page.url()).hash, top: await page.evaluate(top) };
  },

  async keyboard(page) {
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    await moving(page, () => page.keyboard.press("Enter"));
    const isOnTile = () => page.evaluate(() => document.activeElement.matches(".heat a"));
    for (let stops = 0; stops < 10 && !(await isOnTile()); stops++) await page.keyboard.press("Tab");
    const path = [await focused(page)];
    for (const key of ["ArrowRight", "ArrowDown", "End", "ArrowRight", "Home", "ArrowUp"]) {
      await page.keyboard.press(key);
      path.push(await focused(page));
    }
    await moving(page, () => page.keyboard.press("Enter"));
    await page.keyboard.press("Tab");
    const before = await texts(page, ".run > h3");
    await moving(page, () => page.keyboard.press("ArrowUp"));
    const chosen = { focus: await focused(page), before, after: await texts(page, ".run > h3") };
    await moving(page, () => page.evaluate(() => history.go(-2)));
    const returned = await focused(page);
    await page.keyboard.press("Tab");
    return { path, chosen, returned, isStillInMap: await isOnTile() };
  },

  async runs(page) {
    await openTile(page);
    await unfold(page, ".run .fold:not(.json .fold)");
    await unfold(page, ".run .fold[open]");
    const first = (selector) => texts(page, `.run:first-child ${selector}`);
    return {
      title: await texts(page, "#task"),
      question: await texts(page, "#question"),
      names: await texts(page, ".run > h3"),
      tops: await page.$$eval(".run", (all) => all.map((one) => one.getBoundingClientRect().top)),
      figures: await texts(page, "#figures tbody tr"),
      turns: await first(".turn > h4"),
      unused: await first("table mark.unused"),
      fields: await first(".field"),
      results: await first("pre.result"),
      marked: { answer: (await first("pre.result .answer")).join(""), unused: (await first("pre.result .unused")).join("") },
      ran: await page.evaluate(() => "ran" in window || document.querySelector('img, main script, a[href^="http"]') !== null),
    };
  },
};

inBrowser(chromium, async (page, problems) => {
  await page.goto(pathToFileURL(report).href);
  return JOBS[job](page, problems);
}).catch((error) => {
  console.error(error);
  process.exitCode = 1;
});

// What the browser tests share. tests/cli/browser.rs runs each file, with these in its environment:
// BROWSER (chromium or firefox), PAGE (the URL that `banrye web` printed) and BANRYE (the binary).
// With SCREENSHOTS=DIR they also save a picture of each state that they look at.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const runner = require("node:test");
const { chromium, firefox } = require("playwright-core");

const { BROWSER, PAGE, SCREENSHOTS } = process.env;
const LAPTOP = { width: 1366, height: 650 };
const PHONE = { width: 390, height: 660 };
const MARKUP = "</script></pre></li><img src=x onerror=hacked()><!--";

function onPath(command) {
  const places = process.env.PATH.split(path.delimiter).map((folder) => path.resolve(folder, command));
  return places.find(fs.existsSync) ?? assert.fail(`${command} is missing; run scripts/test, or set CHROMIUM and FIREFOX`);
}

let browser;
runner.before(async () => {
  browser = await (BROWSER === "firefox"
    ? firefox.launch({ channel: "moz-firefox", executablePath: onPath(process.env.FIREFOX ?? "firefox-esr") })
    : chromium.launch({ executablePath: onPath(process.env.CHROMIUM ?? "chromium") }));
});
runner.after(() => browser?.close());

/** A test in a browser with nothing stored. It fails on any error in a page, and on any request that leaves it. */
function test(name, body, viewport = LAPTOP) {
  runner.test(name, async () => {
    const context = await browser.newContext({ viewport });
    context.setDefaultTimeout(Number(process.env.PATIENCE ?? 120) * 1000);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => /^(http:\/\/127\.0\.0\.1:|file:|blob:|data:)/.test(request.url()) || faults.push(request.url()));
    const page = await context.newPage();
    try {
      await body(page, faults);
      assert.deepEqual(faults, []);
    } catch (error) {
      await snap(page, `failed-${name.replace(/\W+/g, "-")}`).catch(() => {});
      throw error;
    } finally {
      await context.close();
    }
  });
}

const example = (name) => fs.readFileSync(path.join(__dirname, "../../examples", name), "utf8");
const report = (page) => page.frameLocator("#report");
const editor = (page, box = "code") => page.locator(`#${box} .cm-content`);
const finished = (page) => page.locator("#progress").waitFor({ state: "hidden" });
const verdict = (page, words) => report(page).locator("h1", { hasText: words }).waitFor();
const focused = (page) => page.evaluate(() => document.activeElement.closest("[id]")?.id);

async function snap(page, name) {
  if (SCREENSHOTS) await page.screenshot({ path: path.join(SCREENSHOTS, `${BROWSER}-${name}.png`), fullPage: true });
}

/** Fails if the page or the report is wider than the window. */
async function look(page, name) {
  await snap(page, name);
  for (const frame of page.frames()) assert.ok(await frame.evaluate(() => document.body.scrollWidth <= innerWidth), name);
}

async function open(page, lang = "en") {
  await page.goto(`${PAGE}&lang=${lang}`);
  await page.locator("#problem:focus").waitFor();
}

/** Pastes a problem, and waits until the page says that it has recognised this. */
async function name(page, text, recognised) {
  await page.fill("#problem", text);
  await page.locator("#recognised", { hasText: recognised }).waitFor();
}

/** Pastes over all that an editor holds. */
async function paste(page, text, box = "code") {
  await editor(page, box).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await editor(page, box).evaluate((content, pasted) => {
    const event = new Event("paste", { bubbles: true, cancelable: true });
    content.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => pasted } }));
  }, text);
}

/** The lines that an editor has drawn, which are all of a short text. */
function textIn(page, box = "code") {
  return editor(page, box).evaluate((content) => {
    const copy = content.cloneNode(true);
    copy.querySelectorAll(".gloss, .cm-placeholder").forEach((it) => it.remove());
    return [...copy.children].map((line) => line.textContent).join("\n");
  });
}

/** Waits until what is read equals what is wanted. */
async function eventually(read, wanted) {
  for (let tries = 0; tries < 300 && JSON.stringify(await read()) !== JSON.stringify(wanted); tries++) await new Promise((go) => setTimeout(go, 100));
  assert.deepEqual(await read(), wanted);
}

const holds = (page, text, box = "code") => eventually(() => textIn(page, box), text);

/** Checks until the verdict, and spares the time for the faulty line. */
async function checkFor(page, words) {
  await page.click("#check");
  await verdict(page, words);
  await page.keyboard.press("Escape");
  await finished(page);
}

/** The page of examples/any, with its right program and a wrong one. */
const SHOP = { page: example("any/page.txt"), right: example("any/right.py"), wrong: example("any/right.py").replace("-1000", "0") };

/** Programs for Baekjoon 2178. The wrong one counts the first cell twice. */
const MAZE = {
  right: `from collections import deque
n, m = map(int, input().split())
maze = [input() for _ in range(n)]
steps = {(0, 0): 1}
queue = deque(steps)
while queue:
    r, c = queue.popleft()
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < n and 0 <= x < m and maze[y][x] == "1" and (y, x) not in steps:
            steps[y, x] = steps[r, c] + 1
            queue.append((y, x))
print(steps[n - 1, m - 1])
`,
};
MAZE.wrong = MAZE.right.replace("(0, 0): 1", "(0, 0): 2");

module.exports = {
  BROWSER, LAPTOP, MARKUP, MAZE, PAGE, PHONE, SHOP,
  checkFor, editor, eventually, example, finished, focused, holds, look, name, open, paste, report, test, textIn, verdict,
};

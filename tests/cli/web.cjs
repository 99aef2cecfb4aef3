// Uses the page at the URL in the argument as a learner would, in real Chromium. web.rs runs it.
// With SCREENSHOTS=DIR it also saves a picture of each state.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { chromium } = require("playwright-core");

/** @typedef {import("playwright-core").Page} Page */

const URL_OF_PAGE = process.argv[2];
const MARKUP = "</script></pre><img src=x onerror=alert(1)>";

const example = (/** @type {string} */ name) => fs.readFileSync(path.join("examples", name), "utf8");
const report = (/** @type {Page} */ page) => page.frameLocator("#report");
const settled = (/** @type {Page} */ page) => page.locator("#progress").waitFor({ state: "hidden" });

/**
 * Fails if the page or the report is wider than the window.
 * @param {Page} page
 * @param {string} name
 */
async function look(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });
  for (const frame of page.frames()) assert.ok(await frame.evaluate(() => document.body.scrollWidth <= innerWidth), name);
}

/** @param {Page} page */
async function byKeyboardFromPasteToReplay(page) {
  await page.goto(`${URL_OF_PAGE}&lang=ko`);
  await look(page, "empty");
  await page.keyboard.insertText("https://www.acmicpc.net/problem/16236");
  await page.keyboard.press("Enter");
  await page.locator("#code:focus").waitFor();
  await page.keyboard.insertText(example("shark/wrong_answer/first-found.py"));
  await page.locator("#language", { hasText: "자동 인식: Python" }).waitFor();
  await page.keyboard.press("Control+Enter");
  await page.locator("#progress").waitFor();
  await look(page, "progress");
  await report(page).getByText("실수: first-found").first().waitFor();
  await page.locator("#result:focus").waitFor();
  await page.keyboard.press("Escape");
  await settled(page);
  await look(page, "report");

  // Past the page's three buttons is the report's first, which copies the input.
  for (let tabs = 0; tabs < 4; tabs++) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await report(page).getByText("복사됨").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await report(page).locator("#input").textContent());
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  assert.match(await report(page).locator("#position").innerText(), /^2 \//);

  await page.click("#try");
  await page.locator("#ran", { hasText: /틀렸습니다.*정답6내 답5/ }).waitFor();
  await page.click("#theme");
  const ink = (/** @type {import("playwright-core").Frame} */ frame) => frame.evaluate(() => getComputedStyle(document.body).color);
  assert.deepEqual(await Promise.all(page.frames().map(ink)), ["rgb(230, 235, 242)", "rgb(230, 235, 242)"]);
  await page.setViewportSize({ width: 360, height: 700 });
  await look(page, "narrow-dark");
  await page.setViewportSize({ width: 1100, height: 800 });
  await page.click("#theme");
}

/** @param {Page} page */
async function anotherProblemCorrectedAndSaved(page) {
  await page.click("#other-language");
  await page.locator("html[lang=en] #code").waitFor();
  assert.equal(await page.inputValue("#code"), example("shark/wrong_answer/first-found.py"));
  assert.equal(await page.inputValue("[name=problem]:checked"), "shark");

  await page.fill("#search", "99999");
  await page.fill("#right", example("any/right.py"));
  await page.fill("#samples", example("any/samples.txt"));
  await page.fill("#limits", example("any/limits.txt"));
  // The comment is 한글 in CP949.
  const bytes = [0x23, 0xc7, 0xd1, 0xb1, 0xdb, 0x0a, ...Buffer.from(example("any/right.py").replace("-1000", "0"))];
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(content)], "a.py"));
    return transfer;
  }, bytes);
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await page.locator("#code:focus").waitFor();
  assert.match(await page.inputValue("#code"), /^#한글\n/);
  await page.click("#check");
  await page.click("#fix");
  await report(page).getByText(/^\+ best = /).waitFor();
  assert.equal(await report(page).locator("#input").textContent(), "1\n-1\n");
  assert.match(await report(page).locator("#source mark").innerText(), /^best = ending_here = 0/);
  await look(page, "another");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  assert.match(fs.readFileSync(await download.path(), "utf8"), /^<!doctype html>[^]*Differs/);

  await page.fill("#shape", (await page.inputValue("#shape")).replace("1 <= N", "2 <= N"));
  await page.reload();
  await page.locator("#corrected").waitFor();
  await page.click("#check");
  await report(page).locator("#input", { hasText: /^2\n/ }).waitFor();
  await page.fill("#shape", "N\nA[M]\n1 <= N <= 9\n1 <= A <= 9");
  await page.click("#check");
  await page.locator("#error:focus", { hasText: "at Input shape, line 2" }).waitFor();
  await look(page, "error");
  await page.click("#infer");
}

/** @param {Page} page */
async function anInputOfAPastedPageIsRuledOut(page) {
  await page.fill("#samples", example("any/page.txt"));
  await page.fill("#limits", "");
  await page.fill("#code", example("any/right.py").replace("input()", "days = int(input())").replace("print(best)", "print(best + (days < 3))"));
  await page.click("#check");
  await report(page).locator("#input", { hasText: /^1\n/ }).waitFor();
  await page.click("#not-allowed summary");
  await page.click("#rules button:has-text('N ≥ 2')");
  await report(page).locator("#input", { hasText: /^2\n/ }).waitFor();
  await page.click("#forget");
  await report(page).locator("#input", { hasText: /^1\n/ }).waitFor();
}

/** @param {Page} page */
async function anyBuiltInProblemIsFoundByPartOfItsTitle(page) {
  await page.fill("#search", "미로 탐");
  await page.press("#search", "Enter");
  await page.locator("#problems label:has(:checked)", { hasText: "2178" }).waitFor();
  await page.fill("#code", "n, m = map(int, input().split())\nprint(n + m - 1)");
  await page.click("#check");
  await report(page).locator("#position").waitFor();
  await page.keyboard.press("Escape");
  await look(page, "maze");
}

/** @param {Page} page */
async function anUnknownNumberOffersTheCollection(page) {
  await page.fill("#search", "31000");
  await page.locator("#collect").waitFor();
  await look(page, "offer");
  await page.click("#collect");
  const chosen = page.locator("label:has(:checked)", { hasText: "가장 큰 값 (Baekjoon 31000)" });
  await chosen.waitFor();
  await page.fill("#code", "input()\nprint(max(0, *map(int, input().split())))");
  await page.reload();
  await chosen.waitFor();
  await page.click("#check");
  // Where there is no sandbox, the page asks first.
  await page.locator("#offer:visible, #shown-report:visible").waitFor();
  if (await page.isVisible("#offer")) await page.click("#offer");
  await report(page).locator("#input", { hasText: /^1\n-1\n$/ }).waitFor();
  await page.keyboard.press("Escape");
  await look(page, "collected");
}

/** @param {Page} page */
async function cancelledAndThenMarkupStaysText(page) {
  await page.fill("#search", "baby shark");
  await page.check("[value=shark]");
  await page.fill("#code", "input()\nwhile True: pass");
  await page.click("#check");
  await page.click("#cancel");
  await page.locator("#notes", { hasText: "Cancelled." }).waitFor();

  await page.fill("#code", `input()\nprint('${MARKUP}')`);
  await page.click("#own-label");
  await page.click("#run");
  await page.locator("#ran pre", { hasText: MARKUP }).waitFor();
  await page.click("#check");
  await report(page).locator("dd", { hasText: MARKUP }).waitFor();
  await page.keyboard.press("Escape");
  assert.equal((await page.locator("img").count()) + (await report(page).locator("img").count()), 0);
}

/**
 * A page that has even learnt the token can start nothing.
 * @param {Page} page
 */
async function anotherOriginIsRefused(page) {
  const other = http.createServer((_, response) => response.end("<p>another site"));
  await new Promise((listening) => other.listen(0, "127.0.0.1", () => listening(null)));
  await page.goto(`http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (other.address()).port}/`);
  const job = URL_OF_PAGE.replace("/?", "/job?");
  const answered = page.waitForResponse(job);
  await page.setContent(`<form method="post" enctype="text/plain" action="${job}"><button name='{"code":"' value='"}'>go</button></form>`);
  const asJson = { method: "POST", headers: { "Content-Type": "application/json" }, body: "{}" };
  assert.equal(await page.evaluate(({ url, options }) => fetch(url, options).then(() => "sent", () => "refused"), { url: job, options: asJson }), "refused");
  await page.click("button");
  assert.equal((await answered).status(), 403);
  other.close();
}

async function main() {
  const onPath = (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, process.env.CHROMIUM ?? "chromium"));
  const browser = await chromium.launch({ executablePath: onPath.find(fs.existsSync) ?? process.env.CHROMIUM ?? "chromium" });
  try {
    const context = await browser.newContext({ viewport: { width: 1100, height: 800 }, permissions: ["clipboard-read", "clipboard-write"] });
    context.setDefaultTimeout(120_000);
    const page = await context.newPage();
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => faults.push(message.text()));
    page.on("request", (request) => new URL(request.url()).origin === new URL(URL_OF_PAGE).origin || faults.push(request.url()));
    await byKeyboardFromPasteToReplay(page);
    await anotherProblemCorrectedAndSaved(page);
    await anInputOfAPastedPageIsRuledOut(page);
    await anyBuiltInProblemIsFoundByPartOfItsTitle(page);
    await anUnknownNumberOffersTheCollection(page);
    await cancelledAndThenMarkupStaysText(page);
    assert.deepEqual(faults, []);
    await anotherOriginIsRefused(await context.newPage());
  } finally {
    await browser.close();
  }
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});

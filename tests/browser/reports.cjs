// Saved reports and replays, and the replay inside the page.
"use strict";

const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const { pathToFileURL } = require("node:url");
const it = require("./support.cjs");

const { LAPTOP, MARKUP, PHONE, test } = it;
const SHARK = "examples/shark/wrong_answer/first-found.py";

const banrye = (line, ...more) => spawnSync(process.env.BANRYE, [...line.split(" "), ...more], { encoding: "utf8" }).stdout;
const moment = async (within) => parseInt(await within.locator("#position").textContent());

/** Opens the file that a command writes, and gives what the command printed. */
async function visit(page, line, ...more) {
  fs.rmSync("page.html", { force: true });
  const printed = banrye(`${line} --html page.html`, ...more);
  assert.doesNotMatch(fs.readFileSync("page.html", "utf8"), /https?:\/\//);
  await page.goto(pathToFileURL("page.html").href);
  return printed;
}

async function visitGenerated(page, problem, flags, more = "") {
  fs.writeFileSync("input.txt", banrye(`gen ${problem} ${flags}`));
  await visit(page, `replay ${problem} input.txt${more}`);
}

/** Steps through a replay, and gives the steps at which something that must be seen is not. */
function stepsWithUnseen(page, wantsPlayer) {
  return page.evaluate((hasPlayer) => {
    const { runs, timeline } = JSON.parse(document.querySelector("#data").textContent);
    const press = (key) => document.querySelector("#screen").dispatchEvent(new KeyboardEvent("keydown", { key }));
    const isOnTop = (element, owner = element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return owner.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    const isShown = (step) => (figure, run) => {
      const action = figure.querySelector(`[data-place="${runs[run][timeline[step][run]][3]}"]`);
      const hasNumber = (ruler) => [...figure.querySelectorAll(`.active ${ruler} text`)].some((label) => isOnTop(label, label.parentNode));
      const player = hasPlayer ? figure.querySelector(".player") : action;
      return [action, player, figure.querySelector(".caption")].every((part) => isOnTop(part)) && [".rows", ".columns"].every(hasNumber);
    };
    press("Home");
    return [...timeline.keys()].filter((step) => [![...document.querySelectorAll(".run")].every(isShown(step)), press("ArrowRight")][0]);
  }, wantsPlayer);
}

const digitHeight = (page) => page.locator(".stage g text").first().evaluate((text) => text.getScreenCTM().a * parseFloat(getComputedStyle(text).fontSize));

for (const [problem, flags, mistake, window] of [
  ["shark", "--size 20", "", PHONE],
  ["shark", "--size 20 --family sparse", " --mistake first-found", LAPTOP],
  ["shark", "--size 20 --family sparse", " --mistake first-found", PHONE],
  ["2206", "--size 12 --family winding", " --mistake shared-visited", PHONE],
]) {
  test(`the action, the numbers and the caption stay in view: ${problem} ${flags} at ${window.width}`, async (page) => {
    await visitGenerated(page, problem, flags, mistake);
    assert.deepEqual(await stepsWithUnseen(page, problem === "shark"), []);
    assert.ok((await moment(page)) > 5);
    await it.look(page, `${problem}-${flags.length}-${window.width}`);
    const height = await digitHeight(page);
    await page.click("#larger");
    assert.ok(height > 11 && (await digitHeight(page)) > height, `${height}`);
  }, window);
}

test("the controls step to the solver's answer", async (page) => {
  for (const [problem, lang, ending] of [["shark", "en", "The answer is 60."], ["sheep", "ko", "답은 5입니다."]]) {
    await visit(page, `replay ${problem} examples/${problem}.txt --lang ${lang}`);
    assert.equal(await moment(page), 1);
    await page.keyboard.press("End");
    assert.ok((await page.textContent(".caption")).includes(ending));
    await page.keyboard.press("Home");
    await page.click("#turn");
    const turned = await moment(page);
    assert.ok(turned > 1);
    await page.click("#speed");
    assert.deepEqual([await page.textContent("#speed"), await it.focused(page)], ["2×", "play"]);
    await page.keyboard.press("Space");
    await page.locator("#position").filter({ hasNotText: new RegExp(`^${turned} `) }).waitFor();
    await page.locator("#slider").fill("3");
    assert.equal(await moment(page), 4);
  }
  assert.deepEqual([...new Set(await page.locator(".stage g text").allTextContents())].sort(), ["늑", "양"]);
  const background = async () => [await page.click("#theme"), await page.evaluate(() => getComputedStyle(document.body).backgroundColor)][1];
  assert.notEqual(await background(), await background());
});

/** `within` is a saved report, or the page's frame. */
async function readAndStep(page, within) {
  const scrolled = () => page.evaluate(() => scrollY);
  await within.locator("#first").click();
  await within.locator("h1").click();
  await page.evaluate(() => scrollTo(0, 0));
  await page.keyboard.press("Space");
  await it.eventually(async () => (await scrolled()) > 100, true);
  await page.keyboard.press("Home");
  await it.eventually(scrolled, 0);
  assert.equal(await moment(within), 1);

  // The button is at the window's foot, and the rest of the replay below it.
  await within.locator("#next").evaluate((button) => button.scrollIntoView({ block: "end" }));
  await page.waitForTimeout(500);
  const { x, y } = await within.locator("#next").boundingBox();
  for (let clicks = 0; clicks < 3; clicks++) await page.mouse.click(x + 8, y + 8, { delay: 100 });
  assert.equal(await moment(within), 4);
  await page.keyboard.press("Home");
  assert.equal(await moment(within), 1);
}

test("a saved report opens where the runs part, leaves the keys to its reader, and copies", async (page) => {
  const { counterexample, mistake } = JSON.parse(await visit(page, `check shark ${SHARK} --locate-time 0 --json`));
  assert.equal(await page.title(), "Baby Shark (Baekjoon 16236) - banrye");
  assert.deepEqual(await page.locator(".caption").allTextContents(), ["It swims 2 s and eats the fish at (1, 0).", "It swims 2 s and eats the fish at (1, 2)."]);
  await page.getByText(mistake.hint).waitFor();
  await readAndStep(page, page);

  await page.click("#copy");
  await page.getByText("Copied").waitFor();
  await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await page.keyboard.press("ControlOrMeta+v");
  assert.equal(await page.inputValue("textarea"), counterexample.input);
});

test("the page's replay stays under the pointer too", async (page) => {
  await it.open(page);
  await it.name(page, "16236", "Baby Shark");
  await it.paste(page, fs.readFileSync(SHARK, "utf8"));
  await it.checkFor(page, "Wrong answer.");
  await it.look(page, "shark");
  await readAndStep(page, it.report(page));
});

test("a report of a pasted page or a folder has the problem's title", async (page) => {
  banrye("new problem --page examples/any/page.txt --against examples/any/right.py");
  fs.writeFileSync("wrong.py", it.SHOP.wrong);
  for (const problem of ["problem wrong.py", "wrong.py --page examples/any/page.txt --against examples/any/right.py"]) {
    await visit(page, `check ${problem} --locate-time 0`);
    assert.equal(await page.title(), "가게의 전성기 - banrye");
  }
});

test("on a phone, a tree of 17 nodes is whole, and no edge crosses a number", async (page) => {
  const edges = Array.from({ length: 16 }, (_, child) => [child >> 1, child + 1]);
  await visit(page, "replay sheep", "--input", `${JSON.stringify(Array(17).fill(0))} ${JSON.stringify(edges)}`);
  await it.look(page, "tree");
  const faults = await page.evaluate(() => {
    const boxes = (selector) => [...document.querySelectorAll(`.stage ${selector}`)].map((part) => part.getBoundingClientRect());
    const [[stage], labels, tiles] = [boxes(""), boxes(".label"), boxes(".tile")];
    // Firefox counts a margin for the stroke into a box.
    const meet = (a, b) => a.left < b.right - 4 && b.left < a.right - 4 && a.top < b.bottom - 4 && b.top < a.bottom - 4;
    const crossed = labels.filter((label) => [...boxes(".edge"), ...tiles].some((part) => meet(label, part)));
    return [tiles.length, crossed.length, [...labels, ...tiles].filter((part) => part.left < stage.left || part.right > stage.right).length];
  });
  assert.deepEqual(faults, [17, 0, 0]);
}, PHONE);

test("of six large boards, only what is in view is drawn", async (page) => {
  await visitGenerated(page, "1194", "--size 50 --seed 3");
  const cells = 6 * 50 * 46;
  assert.ok((await page.locator(".stage .tile").count()) < cells / 5);
  await page.locator(".stage").evaluate((stage) => stage.scrollTo(1e6, 1e6));
  await page.locator(`[data-place="${cells - 1}"]`).waitFor();
  await it.look(page, "boards");
});

test("markup in a program, its output or its name stays text", async (page) => {
  const name = "&lt;b onclick='x'.py";
  for (const source of [`print('${MARKUP}')`, `print(0 ${MARKUP}`, `# ${MARKUP}\nprint(input()[5])`]) {
    fs.writeFileSync(name, source);
    await visit(page, "check shark --locate-time 0", name);
    const text = await page.innerText("body");
    assert.ok(text.includes(MARKUP) && text.includes(name), text);
  }
});

test("a graph is drawn beside its input", async (page) => {
  fs.writeFileSync("tree.shape", "N\nN-1 lines: u v\n3 <= N <= 9\nu v: tree on 1..N\n");
  fs.writeFileSync("right.py", "print(input())");
  fs.writeFileSync("a.py", "print(input()[5])");
  await visit(page, "check a.py --against right.py --shape tree.shape --locate-time 0");
  assert.deepEqual([await page.locator(".drawing circle").count(), await page.locator(".drawing path").count()], [3, 2]);
  assert.equal(await page.textContent("#source mark"), "print(input()[5])");
  await it.look(page, "graph");
}, { width: 340, height: 660 });

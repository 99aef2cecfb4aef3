// What the page keeps for each problem, and what it must not carry from one to another.
"use strict";

const assert = require("node:assert/strict");
const it = require("./support.cjs");

const { MAZE, SHOP, report, test } = it;

/** The same layout with another story: only a long list shows that a program stops at its ninth item. */
const TOTAL = {
  page: SHOP.page.replace("가게의 전성기", "가게의 장부").replace("12\n", "2\n").replace(/8\n$/, "5\n"),
  right: "input()\nprint(sum(map(int, input().split())))",
  wrong: "input()\nprint(sum(map(int, input().split()[:8])))",
};

async function pickRecent(page, title) {
  await page.click("#recent-label");
  await page.locator("#drafts button", { hasText: title }).click();
}

test("a corrected shape stays with its own problem", async (page) => {
  await it.open(page);
  await it.name(page, SHOP.page, "가게의 전성기");
  const corrected = "N\nA[N]\n2 <= N <= 8\n-9 <= A <= 9";
  await page.click("#own-shape summary");
  await it.paste(page, corrected, "shape");
  await it.paste(page, SHOP.right, "right");
  await it.paste(page, SHOP.wrong);
  await it.checkFor(page, "Wrong answer.");

  await it.name(page, TOTAL.page, "가게의 장부");
  await Promise.all(["code", "right"].map((box) => it.holds(page, "", box)));
  assert.equal(await page.locator("#saved-list li").count(), 0);
  await it.paste(page, TOTAL.right, "right");
  await it.paste(page, TOTAL.wrong);
  await it.checkFor(page, "Differs.");
  assert.match(await report(page).locator("#input").textContent(), /^9\n/);

  // A small change to the page keeps the programs.
  await page.focus("#problem");
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("7");
  await page.locator("#shown-report").waitFor({ state: "hidden" });
  await it.holds(page, TOTAL.wrong);

  await pickRecent(page, "가게의 전성기");
  await it.holds(page, corrected, "shape");
  await it.holds(page, SHOP.wrong);
  await it.verdict(page, "Wrong answer.");
});

test("samples alone, or a page alone, are no pass", async (page) => {
  await it.open(page);
  for (const [text, recognised] of [[it.example("any/samples.txt"), "but no statement"], [SHOP.page, "a whole page"]]) {
    await it.name(page, text, recognised);
    await it.paste(page, SHOP.wrong);
    await it.checkFor(page, "Inconclusive.");
    assert.match(await report(page).locator("#findings").innerText(), /right program or a chatbot's reply/);
  }
});

test("a report goes with its problem, and comes back with it in either language", async (page) => {
  await it.open(page);
  await it.name(page, it.example("any/samples.txt"), "but no statement");
  await it.paste(page, "input()\nprint(12)");
  await it.checkFor(page, "Wrong answer.");
  await report(page).getByText("Sample #2", { exact: true }).waitFor();
  await page.click("#other-language");
  await it.verdict(page, "틀렸습니다");
  await report(page).getByText("예제 #2", { exact: true }).waitFor();

  await it.name(page, "2178", "미로 탐색");
  assert.equal(await page.isVisible("#shown-report"), false);
  await pickRecent(page, "붙여 넣은 문제");
  await it.verdict(page, "틀렸습니다");
  await page.reload();
  await it.verdict(page, "틀렸습니다");
  await page.click("#other-language");
  await it.verdict(page, "Wrong answer.");
});

test("a failure shows before its report, and a run or a change of language lets the search for the line go on", async (page) => {
  await it.open(page);
  await it.name(page, "2178", "Baekjoon 2178");
  await it.paste(page, MAZE.wrong);
  await page.locator("#early").evaluate((early) => new MutationObserver(() => (window.firstShown ||= early.textContent)).observe(early, { childList: true }));
  await page.click("#check");
  await page.click("#try");
  assert.match(await page.evaluate(() => window.firstShown), /\d+ \d+ \/ 1/);
  await page.click("#other-language");
  await page.locator("#ran", { hasText: /틀렸습니다.*정답3내 답4/ }).waitFor();
  await report(page).locator("#source mark").waitFor();
  await page.locator("#code .suspect").waitFor();
});

test("typing goes on while a check ends", async (page) => {
  await it.open(page);
  await it.name(page, "2178", "Baekjoon 2178");
  await it.paste(page, MAZE.wrong);
  await page.keyboard.press("Control+Enter");
  await page.locator("#progress").waitFor();
  let typed = "#";
  await page.keyboard.type(typed);
  const scrolled = await page.evaluate(() => scrollY);
  while (await page.isVisible("#progress")) {
    const key = typed.length % 2 ? "x" : "y";
    await page.keyboard.type(key, { delay: 300 });
    typed += key;
  }
  await page.keyboard.type("!");
  await it.holds(page, `${MAZE.wrong}${typed}!`);
  await page.locator("#code .suspect", { hasText: "(0, 0): 2" }).waitFor();
  assert.equal(await page.evaluate(() => scrollY), scrolled);
}, it.PHONE);

test("two tabs keep two drafts, and share the draft of one problem", async (first) => {
  await it.open(first);
  await it.name(first, "2178", "Baekjoon 2178");
  await it.paste(first, "# maze");
  const second = await first.context().newPage();
  await it.open(second);
  await it.holds(second, "# maze");
  await it.paste(second, "# maze, edited");
  await it.holds(first, "# maze, edited");

  await it.name(second, "16236", "Baby Shark");
  await it.paste(second, "# shark");
  await first.bringToFront();
  await it.paste(first, "# maze again");
  await Promise.all([first.reload(), second.reload()]);
  await it.holds(first, "# maze again");
  await it.holds(second, "# shark");
});

test("code that comes first goes to the problem that is typed last", async (page) => {
  await it.open(page);
  await it.paste(page, "# seek");
  await it.name(page, "숨바꼭질", "1697");
  await page.keyboard.type(" 3");
  await page.locator("#recognised", { hasText: "13549" }).waitFor();
  await it.paste(page, `${await it.textIn(page)}!`);
  await it.name(page, "2178", "Baekjoon 2178");
  await it.holds(page, "");
  await page.click("#recent-label");
  await it.eventually(() => page.locator("#drafts li").count(), 1);
  await page.locator("#drafts button", { hasText: "13549" }).click();
  await it.holds(page, "# seek!");

  // The code that it takes the place of is not lost.
  await it.name(page, "no such thing", "knows no problem");
  await it.paste(page, "# newer");
  await it.name(page, "13549", "13549");
  await it.paste(page, `${await it.textIn(page)}!`);
  await it.holds(page, "# newer!");
  await pickRecent(page, "No problem yet: # seek!");
  await it.holds(page, "# seek!");
  await pickRecent(page, "13549");

  page.once("dialog", (dialog) => dialog.accept());
  await page.click("#recent-label");
  await page.click("#drafts li:has-text('13549') button:has-text('Delete')");
  await it.holds(page, "");
  await it.name(page, "13549", "13549");
  await it.holds(page, "");
});

test("saved counterexamples say which now pass", async (page) => {
  await it.open(page);
  await it.name(page, TOTAL.page, "가게의 장부");
  await it.paste(page, TOTAL.right, "right");
  const outcomes = () => page.locator("#saved-list span").allTextContents();
  const wrongAt = (...sizes) => `n = int(input())\nprint(sum(map(int, input().split())) + (n in [${sizes}]))`;
  for (const [sizes, wanted] of [[[1], ["Just found"]], [[2], ["Just found", "Passes now"]], [[1], ["Passes now", "Still fails"]]]) {
    await it.paste(page, wrongAt(...sizes));
    await it.checkFor(page, "Differs.");
    assert.deepEqual(await outcomes(), wanted);
  }
});

test("a problem with several right answers takes a checker", async (page) => {
  await it.open(page);
  const statement = "두 조각\n문제\nN을 음이 아닌 두 정수의 합으로 나타낸다.\n입력\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 500)\n출력\n";
  await it.name(page, `${statement}두 수를 출력한다. 답이 여러 개인 경우 아무거나 출력한다.\n예제 입력 1\n3\n예제 출력 1\n0 3`, "두 조각");
  await it.paste(page, "print(0, input())", "right");
  await it.paste(page, "print(input(), 0)");
  await it.checkFor(page, "Inconclusive.");
  await report(page).getByText('the box "Checker"').waitFor();
  await it.paste(page, "import sys\nn, out = (open(path).read().split() for path in sys.argv[1:3])\nsys.exit(sum(map(int, out)) != int(n[0]))", "checker");
  await it.checkFor(page, "Passed.");
  await it.paste(page, "print(min(int(input()), 7), 0)");
  await it.checkFor(page, "Differs.");
  assert.equal(await report(page).locator("#input").textContent(), "8\n");
});

/** As the page of 4131f83 stored it. This is never edited. */
const FORMAT_1 = {
  fields: {
    search: "미로 탐색", right: SHOP.right, "right-language": "python", samples: it.example("any/samples.txt"),
    limits: it.example("any/limits.txt"), shape: "N\nA[N]\n2 <= N <= 9\n-9 <= A <= 9", code: SHOP.wrong, language: "python", input: "1\n5",
  },
  inferred: "N\nA[N]\n1 <= N <= 9\n-9 <= A <= 9",
  problem: "2178",
  theme: "dark",
};

test("a draft of the released page opens whole", async (page) => {
  const { fields } = FORMAT_1;
  await it.open(page);
  await page.evaluate((draft) => {
    sessionStorage.clear();
    localStorage.setItem("banrye-draft", JSON.stringify(draft));
  }, FORMAT_1);
  await page.reload();
  await page.locator("html[data-theme=dark] #recognised", { hasText: "2178" }).waitFor();
  const values = (...ids) => Promise.all(ids.map((id) => page.inputValue(`#${id}`)));
  assert.deepEqual(await values("problem", "language", "input"), [fields.search, "python", fields.input]);
  await it.holds(page, fields.code);

  await pickRecent(page, "A pasted problem");
  for (const box of ["code", "right", "shape"]) await it.holds(page, fields[box], box);
  assert.deepEqual(await values("problem", "limits", "rightLanguage"), [fields.samples, fields.limits, "python"]);
  await it.checkFor(page, "Wrong answer.");
  assert.match(await report(page).locator("#input").textContent(), /^2\n/);
  await page.click("#infer");
  await it.holds(page, FORMAT_1.inferred, "shape");
});

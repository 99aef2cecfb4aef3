// From the paste to a marked line, a mended program and a pass.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const http = require("node:http");
const it = require("./support.cjs");

const { MARKUP, MAZE, PAGE, PHONE, SHOP, report, test } = it;

/** Presses Tab until the focus is on a control. */
async function tabTo(page, id, key = "Tab") {
  for (let tabs = 0; (await it.focused(page)) !== id; tabs++) {
    assert.ok(tabs < 20, `Tab does not reach ${id}`);
    await page.keyboard.press(key);
  }
}

/** Firefox downloads nothing for its driver, so there the file is read on its way. */
async function savedReport(page) {
  if (it.BROWSER === "chromium") {
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
    return fs.readFileSync(await download.path(), "utf8");
  }
  await page.evaluate(() => {
    const make = URL.createObjectURL;
    URL.createObjectURL = (file) => make((window.saved = file));
  });
  await page.click("#save");
  return page.evaluate(() => window.saved.text());
}

test("a built-in problem is mended by keyboard alone, in Korean", async (page) => {
  await it.open(page, "ko");
  await it.look(page, "empty");
  await page.keyboard.insertText("백준 2178");
  await page.keyboard.press("Enter");
  await it.eventually(() => it.focused(page), "code");
  await it.paste(page, MAZE.wrong);
  await page.locator("#language", { hasText: "자동 인식: Python" }).waitFor();
  await page.locator("#code .tok-keyword", { hasText: "while" }).waitFor();
  await page.keyboard.press("Control+Enter");
  await it.verdict(page, "틀렸습니다");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await page.locator("#code .suspect", { hasText: "steps = {(0, 0): 2}" }).waitFor();
  await tabTo(page, "fix");
  await page.keyboard.press("Enter");
  await report(page).getByText("+ steps = {(0, 0): 1}").waitFor();
  await it.look(page, "fix");
  await page.keyboard.press("Enter");
  await it.holds(page, MAZE.right);
  assert.equal(await page.locator("#code .suspect").count(), 0);
  await page.locator("#stale").waitFor();
  await page.keyboard.press("Control+Enter");
  await it.verdict(page, "통과했습니다");
  await page.locator("#saved-list li", { hasText: "이제 통과" }).waitFor();
  await page.keyboard.press("ControlOrMeta+z");
  await it.holds(page, MAZE.wrong);
});

test("a pasted page is mended on a phone, in the dark", async (page) => {
  await it.open(page);
  await page.click("#theme");
  assert.equal(await page.isVisible("#answers"), false);
  await it.name(page, SHOP.page, "가게의 전성기: a whole page. Samples found: 2.");
  await it.paste(page, SHOP.right, "right");
  await it.paste(page, SHOP.wrong);
  await page.click("#check");
  await page.click("#fix");
  assert.equal(await report(page).locator("#input").textContent(), "1\n-1\n");
  const ink = (frame) => frame.evaluate(() => getComputedStyle(document.body).color);
  assert.deepEqual(await Promise.all(page.frames().map(ink)), ["rgb(230, 235, 242)", "rgb(230, 235, 242)"]);
  await it.look(page, "phone");

  // The marked line is followed through an edit above it, which a fix would undo.
  await it.editor(page).focus();
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.press("Enter");
  await page.locator("#apply").waitFor({ state: "hidden" });
  await report(page).locator("#source mark").click();
  await page.keyboard.type("#");
  await it.holds(page, `\n${SHOP.wrong.replace("best = e", "#best = e")}`);
  await it.paste(page, SHOP.wrong);
  await page.locator("#code .suspect", { hasText: "best = ending_here = 0" }).waitFor();

  await page.click("#apply");
  await it.checkFor(page, "Passed.");
}, PHONE);

test("every way of naming a problem is recognised at once", async (page) => {
  await it.open(page);
  const wholePage = "2178번\n제출\n미로 탐색\n시간 제한\t메모리 제한\n1 초\t192 MB\n문제\n길을 찾는다.\n예제 입력 1\n2 2\n11\n11\n예제 출력 1\n3";
  for (const name of ["2178번", "boj 2178", "백준 2178", "[Silver I] 미로 탐색", "https://www.acmicpc.net/problem/2178", wholePage]) {
    await it.name(page, "no such thing", "knows no problem");
    await it.name(page, name, "(Baekjoon 2178). banrye knows");
    assert.deepEqual([await page.isVisible("#answers"), await page.isVisible("#corrections")], [false, false]);
  }
  await it.name(page, "토마토", "Which of these");
  await page.click("#choices button:has-text('7569')");
  await page.locator("#recognised", { hasText: "7569" }).waitFor();
  await it.name(page, SHOP.page.split("예제")[0], "a statement, but no samples");
  await it.name(page, SHOP.page.repeat(2), "at Problem, line");
});

test("Tab indents as the file does, and Korean can be typed", async (page) => {
  await it.open(page, "ko");
  await it.paste(page, "if 1:\n\tpass\n");
  await page.keyboard.press("Tab");
  await page.keyboard.type("# ");
  // Only Chromium lets a test drive an input method. Firefox gets its finished text.
  const method = it.BROWSER === "chromium" && (await page.context().newCDPSession(page));
  const compose = async (...syllables) => {
    for (const stages of syllables) {
      for (const text of method ? stages : []) {
        await method.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
        // Long enough for the page to have answered what was typed so far.
        await page.waitForTimeout(300);
      }
      await page.keyboard.insertText(stages.at(-1));
    }
  };
  await compose("ㅎ하한", "ㄱ그글");
  await it.holds(page, "if 1:\n\tpass\n\t# 한글");
  await page.focus("#problem");
  await compose("ㅁ미", "ㄹ로", "ㅌ타탐", "ㅅ새색");
  await page.locator("#recognised", { hasText: "2178" }).waitFor();
  assert.equal(await page.inputValue("#problem"), "미로탐색");
  await it.holds(page, "if 1:\n\tpass\n\t# 한글");
});

test("the shape explains its lines, marks its error, and takes a rule", async (page) => {
  await it.open(page);
  await it.name(page, SHOP.page, "a whole page");
  await it.paste(page, SHOP.right, "right");
  await it.paste(page, SHOP.right.replace("input()", "days = int(input())").replace("print(best)", "print(best + (days < 3))"));
  await it.checkFor(page, "Differs.");
  await page.click("#not-allowed summary");
  await page.click("#rules button:has-text('N ≥ 2')");
  await report(page).locator("#input", { hasText: /^2\n/ }).waitFor();
  await page.click("#forget");
  await report(page).locator("#input", { hasText: /^1\n/ }).waitFor();
  await page.keyboard.press("Escape");

  await page.click("#own-shape summary");
  await page.locator("#shape .cm-line", { hasText: "1 <= N <= 100000" }).getByText("N: from 1 to 100000").waitFor();
  await it.look(page, "shape");
  await it.paste(page, "N\nA[M]\n1 <= N <= 9\n1 <= A <= 9", "shape");
  await it.eventually(() => page.locator("#shape .misread").allTextContents(), ["M]"]);
  await page.click("#check");
  await page.locator("#error", { hasText: "at Input shape, line 2" }).waitFor();
  await it.look(page, "error");
  await page.click("#other-language");
  await page.locator("#error", { hasText: "입력 형식" }).waitFor();
  await page.click("#infer");
  await page.locator("#shape .gloss", { hasText: "N: 1 이상 100000 이하" }).waitFor();
});

test("a chatbot's reply stands in for a right program", async (page) => {
  await it.open(page);
  await page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
  await it.name(page, SHOP.page, "a whole page");
  await page.click("#copy-request");
  await page.locator("#request-copied").waitFor();
  assert.match(await page.evaluate(() => window.copied), /fenced code blocks[^]*가게의 하루하루 이익/);
  const shape = "N\nA[N]\n1 <= N <= 100000\n-1000 <= A <= 1000\n";
  await it.paste(page, `Here it is.\n\`\`\`shape\n${shape}\`\`\`\n\`\`\`python\n${SHOP.right}\`\`\`\n\`\`\`small\nN <= 8\n\`\`\`\n`, "right");
  await page.locator("#rightLanguage", { hasText: "a chatbot's reply" }).waitFor();
  await it.paste(page, SHOP.wrong);
  await it.checkFor(page, "Differs.");
  await page.click("#own-shape summary");
  await it.paste(page, shape.replace("1 <= N", "2 <= N"), "shape");
  await it.checkFor(page, "Differs.");
  assert.match(await report(page).locator("#input").textContent(), /^2\n/);
});

test("an unknown number offers the collection, and a dropped file may be in CP949", async (page) => {
  await it.open(page);
  await it.name(page, `31000번\n제출\n${SHOP.page}`, "a whole page");
  await page.locator("#collect").waitFor();
  await it.name(page, "백준 31000", "knows no problem");
  const bytes = [0x23, 0xc7, 0xd1, 0xb1, 0xdb, 0x0d, 0x0a, ...Buffer.from("input()\nprint(max(0, *map(int, input().split())))")];
  await it.editor(page).evaluate((content, all) => {
    const dataTransfer = { types: ["Files"], files: [new File([new Uint8Array(all)], "a.py")] };
    content.dispatchEvent(Object.assign(new Event("drop", { bubbles: true, cancelable: true }), { dataTransfer }));
  }, bytes);
  await page.locator("#code", { hasText: "#한글" }).waitFor();
  await page.click("#collect");
  await page.locator("#recognised", { hasText: "가장 큰 값 (Baekjoon 31000)" }).waitFor();
  await page.click("#check");
  // Where there is no sandbox, the page asks first.
  await page.locator("#offer:visible, #shown-report:visible").waitFor();
  if (await page.isVisible("#offer")) await page.click("#offer");
  await report(page).locator("#input", { hasText: /^1\n-1\n$/ }).waitFor();
});

test("a check can be cancelled, and pasted markup stays text", async (page) => {
  await it.open(page);
  await it.name(page, "baby shark", "16236");
  await it.paste(page, "input()\nwhile True: pass");
  await page.click("#check");
  await page.click("#cancel");
  await page.locator("#notes", { hasText: "Cancelled." }).waitFor();

  // A page may be HTML, so its title has to be escaped to hold a tag.
  const title = "<marquee onclick=x>$& title";
  await it.name(page, SHOP.page.replace("가게의 전성기", () => "<h1>&lt;marquee onclick=x&gt;$&amp; title</h1>"), title);
  await it.paste(page, `input()\nprint('${MARKUP}')`);
  await page.click("#own-label");
  await page.fill("#input", MARKUP);
  await page.click("#run");
  await page.locator("#ran pre", { hasText: MARKUP }).waitFor();
  await it.checkFor(page, "Wrong answer.");
  await report(page).locator("dd", { hasText: MARKUP }).waitFor();
  await page.click("#recent-label");
  await page.locator("#drafts", { hasText: title }).waitFor();
  assert.match(await savedReport(page), /<title>&#60;marquee onclick=x&#62;/);
  assert.equal((await page.locator("img[src], marquee").count()) + (await report(page).locator("img, marquee").count()), 0);
});

test("a page of another origin can start nothing, even with the token", async (page, faults) => {
  const other = http.createServer((_, response) => response.end("<!doctype html><p>another site")).unref();
  await new Promise((listening) => other.listen(0, "127.0.0.1", listening));
  await page.goto(`http://127.0.0.1:${other.address().port}/`);
  const job = PAGE.replace("/?", "/job?");
  await page.evaluate((action) => {
    document.body.innerHTML = `<form method="post" enctype="text/plain" action="${action}"><button name='{"code":"' value='"}'>go</button></form>`;
  }, job);
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: "{}" };
  assert.equal(await page.evaluate((all) => fetch(...all).then(() => "sent", () => "refused"), [job, options]), "refused");
  await page.click("button");
  await page.getByText("not that of the banrye that is running").waitFor();
  // The browser logs both refusals.
  faults.length = 0;
});

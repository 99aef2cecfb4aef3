// In each language, a built-in problem from the paste to a marked line, a mended program and a pass.
// LANGUAGES may list the ids to try. scripts/try-wine runs this against the Windows build.
"use strict";

const assert = require("node:assert/strict");
const it = require("./support.cjs");

/** For Programmers 12912, the sum of the integers between two. Each leaves out the last. */
const FUNCTIONS = {
  javascript: `function solution(a, b) {
  let sum = 0;
  for (let i = Math.min(a, b); i < Math.max(a, b); i++) sum += i;
  return sum;
}
`,
  cpp: `#include <algorithm>
long long solution(int a, int b) {
    long long sum = 0;
    for (int i = std::min(a, b); i < std::max(a, b); i++) sum += i;
    return sum;
}
`,
};

/** For Baekjoon 11047, the fewest coins. Each passes over the smallest coin. */
const PROGRAMS = {
  python: `n, k = map(int, input().split())
coins = [int(input()) for _ in range(n)]
count = 0  # 동전의 수
for i in range(n - 1, 0, -1):
    count += k // coins[i]
    k %= coins[i]
print(count)
`,
  java: `import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt(), count = 0; // 동전의 수
        int[] coins = new int[n];
        for (int i = 0; i < n; i++) coins[i] = in.nextInt();
        for (int i = n - 1; i > 0; i--) {
            count += k / coins[i];
            k %= coins[i];
        }
        System.out.println(count);
    }
}
`,
  cpp: `#include <bits/stdc++.h>
using namespace std;
int main() {
    int n, k, count = 0; // 동전의 수
    cin >> n >> k;
    vector<int> coins(n);
    for (int &coin : coins) cin >> coin;
    for (int i = n - 1; i > 0; i--) {
        count += k / coins[i];
        k %= coins[i];
    }
    cout << count << endl;
}
`,
  c: `#include <stdio.h>
int main(void) {
    int n, k, count = 0, coins[10]; /* 동전의 수 */
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) scanf("%d", &coins[i]);
    for (int i = n - 1; i > 0; i--) {
        count += k / coins[i];
        k %= coins[i];
    }
    printf("%d\\n", count);
    return 0;
}
`,
  javascript: `let [n, k, ...coins] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\\s+/).map(Number);
let count = 0; // 동전의 수
for (let i = n - 1; i > 0; i--) {
  count += Math.floor(k / coins[i]);
  k %= coins[i];
}
console.log(count);
`,
  kotlin: `fun main() {
    var (n, k) = readln().split(" ").map { it.toInt() }
    val coins = List(n) { readln().toInt() }
    var count = 0 // 동전의 수
    for (i in n - 1 downTo 1) {
        count += k / coins[i]
        k %= coins[i]
    }
    println(count)
}
`,
};

const wanted = process.env.LANGUAGES?.split(" ") ?? Object.keys(PROGRAMS);
assert.deepEqual(wanted.filter((language) => !PROGRAMS[language]), []);

for (const [problem, sources] of [["11047", PROGRAMS], ["12912", FUNCTIONS]]) {
  for (const language of wanted.filter((id) => sources[id])) {
    it.test(`${problem} in ${language}`, async (page) => {
      await it.open(page);
      await it.name(page, problem, problem);
      await page.selectOption("#language", language);
      await it.paste(page, sources[language]);
      await page.click("#check");
      await page.locator("#progress").waitFor();
      await it.finished(page);
      assert.equal(await page.textContent("#error"), "");
      assert.equal(await it.report(page).locator("h1").textContent(), "Wrong answer.");
      assert.match((await page.locator("#code .suspect").allTextContents()).join(), /^ *for /);
      await page.click("#fix");
      await page.click("#apply");
      await page.click("#check");
      await it.report(page).locator("h1").waitFor();
      assert.equal(await it.report(page).locator("h1").textContent(), "Passed.");
    });
  }
}

const n = Number(require("fs").readFileSync("/dev/stdin", "utf8").split("\n")[0]);
for (let row = 0; row < n; ) {
  console.log(`now looking at row ${row} of ${n}`);
}

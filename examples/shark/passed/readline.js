const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
const lines = [];

rl.on("line", (line) => lines.push(line.trim().split(" ").map(Number))).on("close", () => {
  const board = lines.slice(1);
  let row = board.findIndex((cells) => cells.includes(9));
  let col = board[row].indexOf(9);
  let [size, eaten, time] = [2, 0, 0];
  for (;;) {
    board[row][col] = 0;
    const seen = new Set([`${row},${col}`]);
    const queue = [[row, col, 0]];
    for (const [r, c, d] of queue) {
      for (const [nr, nc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
        if (board[nr]?.[nc] <= size && !seen.has(`${nr},${nc}`)) {
          seen.add(`${nr},${nc}`);
          queue.push([nr, nc, d + 1]);
        }
      }
    }
    const food = queue.filter(([r, c]) => board[r][c] > 0 && board[r][c] < size);
    if (food.length === 0) break;
    food.sort((a, b) => a[2] - b[2] || a[0] - b[0] || a[1] - b[1]);
    [row, col] = food[0];
    time += food[0][2];
    if (++eaten === size) [size, eaten] = [size + 1, 0];
  }
  console.log(time);
  process.exit();
});

const path = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
const [N, ...cells] = require("fs").readFileSync(path).toString().trim().split(/\s+/).map(Number);

const shark = { at: cells.indexOf(9), size: 2, left: 2 };
cells[shark.at] = 0;

function around(i) {
  const list = [i - N, i + N];
  if (i % N > 0) list.push(i - 1);
  if (i % N < N - 1) list.push(i + 1);
  return list.filter((j) => j >= 0 && j < N * N);
}

function hunt() {
  const visited = new Set([shark.at]);
  for (let ring = [shark.at], time = 1; ring.length; time++) {
    ring = [...new Set(ring.flatMap(around))].filter((j) => !visited.has(j) && cells[j] < shark.size);
    ring.forEach((j) => visited.add(j));
    const fish = ring.filter((j) => cells[j] > 0);
    if (fish.length) {
      shark.at = Math.min(...fish);
      cells[shark.at] = 0;
      if (--shark.left === 0) shark.left = ++shark.size;
      return time;
    }
  }
  return 0;
}

let answer = 0;
for (let time = hunt(); time; time = hunt()) answer += time;
console.log(answer);

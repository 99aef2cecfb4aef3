const input = require("fs").readFileSync(0, "utf8").trim().split("\n");
const n = +input.shift();
const map = input.map((line) => line.split(" ").map(Number));

class Shark {
  size = 2;
  belly = 0;
  time = 0;

  eat({ y, x, dist }) {
    this.belly += map[y][x];
    if (this.belly >= this.size) {
      this.size += 1;
      this.belly = 0;
    }
    Object.assign(this, { y, x, time: this.time + dist });
    map[y][x] = 0;
  }

  search() {
    const check = map.map((row) => row.map(() => false));
    const stack = [{ y: this.y, x: this.x, dist: 0 }];
    const score = (p) => (p ? (p.dist * n + p.y) * n + p.x : Infinity);
    let target;
    while (stack.length) {
      const cur = stack.shift();
      const { y, x, dist } = cur;
      if (y < 0 || y >= n || x < 0 || x >= n || check[y][x] || map[y][x] > this.size) continue;
      check[y][x] = true;
      if (map[y][x] && map[y][x] < this.size && score(cur) < score(target)) target = cur;
      for (const k of [1, -1]) stack.push({ y: y + k, x, dist: dist + 1 }, { y, x: x + k, dist: dist + 1 });
    }
    return target;
  }
}

const shark = new Shark();
shark.y = map.findIndex((row) => row.includes(9));
shark.x = map[shark.y].indexOf(9);
map[shark.y][shark.x] = 0;
for (let target = shark.search(); target; target = shark.search()) shark.eat(target);
process.stdout.write(String(shark.time));

function solution(info, edges) {
  const parent = Object.fromEntries(edges.map(([p, c]) => [c, p]));
  const have = new Set([0]);
  const pathTo = (v) => (have.has(v) ? [] : [...pathTo(parent[v]), v]);
  const wolvesOn = (path) => path.filter((v) => info[v] === 1).length;
  let [sheep, wolves] = [1, 0];
  for (;;) {
    const paths = edges.map(([, c]) => c).filter((c) => !have.has(c) && info[c] === 0).map(pathTo);
    const [cheapest] = paths.sort((a, b) => wolvesOn(a) - wolvesOn(b) || a.length - b.length);
    if (!cheapest || wolves + wolvesOn(cheapest) >= sheep) return sheep;
    wolves += wolvesOn(cheapest);
    sheep += 1;
    cheapest.forEach((v) => have.add(v));
  }
}

module.exports = { solution };

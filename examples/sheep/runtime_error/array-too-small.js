// No known mistake: the table has room for 16 nodes.
function solution(info, edges) {
  const children = Array.from({ length: 16 }, () => []);
  for (const [from, to] of edges) children[from].push(to);
  const cache = {};
  const search = (open, lead) =>
    (cache[open] ??= Math.max(
      0,
      ...open.map((node) => {
        const next = [...open.filter((other) => other !== node), ...children[node]].sort();
        if (info[node] === 0) return 1 + search(next, lead + 1);
        return lead > 1 ? search(next, lead - 1) : 0;
      }),
    ));
  return search([0], 0);
}

module.exports = { solution };

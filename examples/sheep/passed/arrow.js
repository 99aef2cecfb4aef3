const states = new Map();

const solution = (info, edges) => {
  states.set(1, [1, 0]);
  for (const [mask, [sheep, wolf]] of states) {
    edges
      .filter(([parent, child]) => mask & (1 << parent) && !(mask & (1 << child)))
      .filter(([, child]) => sheep > wolf + info[child])
      .forEach(([, child]) => states.set(mask | (1 << child), [sheep + 1 - info[child], wolf + info[child]]));
  }
  return Math.max(...[...states.values()].map(([sheep]) => sheep));
};

console.log(solution([0, 0, 0], [[0, 1], [0, 2]]));

// Following a report's lines through the edits that were made after its check.

/**
 * How many items two lists share at their start, and how many more at their end.
 * @param {ArrayLike<string>} a
 * @param {ArrayLike<string>} b
 */
export function sharedEnds(a, b) {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  while (head + tail < most && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return [head, tail];
}

/**
 * @param {string} checked
 * @param {string} edited
 * @returns {(line: number) => number | null} where a line of the one is in the other, unless it has changed
 */
export function follow(checked, edited) {
  const [before, after] = [checked.split("\n"), edited.split("\n")];
  const [head, tail] = sharedEnds(before, after);
  return (line) => {
    if (line <= head) return line;
    if (line > before.length - tail) return line + after.length - before.length;
    const [from, to] = [before, after].map((lines) =>
      [...lines.keys()].filter((it) => it >= head && it < lines.length - tail && lines[it] === before[line - 1]),
    );
    return from.length === to.length ? to[from.indexOf(line - 1)] + 1 : null;
  };
}

// Put before a program whose arithmetic calls it. It says where a number first loses a whole one.
const BanryeExact = (() => {
  const say = console.error.bind(console);
  let hasSpoken = false;
  /** @param {string} sign @param {(a: any, b: any) => any} work */
  const checked = (sign, work) => (/** @type {number} */ line, /** @type {any} */ a, /** @type {any} */ b) => {
    const kept = work(a, b);
    const isBeyond = Number.isInteger(kept) && !Number.isSafeInteger(kept);
    if (isBeyond && !hasSpoken && Number.isInteger(a) && Number.isInteger(b)) {
      const exact = work(BigInt(a), BigInt(b));
      hasSpoken = exact !== BigInt(kept);
      if (hasSpoken) say(`\nbanrye_lost ${line} float ${BigInt(a)} ${sign} ${BigInt(b)} ${exact} ${BigInt(kept)}`);
    }
    return kept;
  };
  /** @param {(line: number, a: any, b: any) => any} operation */
  const handingOn = (operation) => (/** @type {number} */ line, /** @type {any} */ a, /** @type {any} */ b) => {
    operation(line, a, b);
    return b;
  };
  const add = checked("+", (a, b) => a + b);
  const subtract = checked("-", (a, b) => a - b);
  const multiply = checked("*", (a, b) => a * b);
  return { add, subtract, multiply, addBy: handingOn(add), subtractBy: handingOn(subtract), multiplyBy: handingOn(multiply) };
})();
void BanryeExact;

// Put before a program that holds many edits. It chooses one, counts steps, and can trace the run.
const banrye = (() => {
  const choice = require("fs").readFileSync("banrye_choice", "utf8");
  const [fuel, edit, traces, ...sites] = choice.split(" ").map(Number);
  const seen = new Set();
  let steps = 0;
  /** @param {number} site */
  function at(site) {
    if (++steps > fuel) throw new Error("out of steps");
    if (traces && (!seen.has(site) || (steps & (steps - 1)) === 0)) {
      seen.add(site);
      console.error(`\nbanrye_at ${site} ${steps}`);
    }
    return sites.includes(site);
  }
  return { edit, at };
})();
void banrye;

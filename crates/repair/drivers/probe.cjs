// Put before a program with probes. They say which lines a run reaches, its time, and its variables.
const banrye = (() => {
  const reached = new Uint8Array(1 << 10);
  const ticked = new Set();
  const say = console.error.bind(console);
  let [running, since, arrivals] = [0, Date.now(), 0];
  return {
    /** @param {number} probe */
    probe(probe) {
      if (reached[probe]) return;
      reached[probe] = 1;
      say(`\nbanrye_reached ${probe}`);
    },
    /** @param {number} line */
    tick(line) {
      const spent = Date.now() - since;
      if (spent >= 5 || !ticked.has(line)) {
        ticked.add(line);
        say(`\nbanrye_spent ${running} ${spent} ${line}`);
        since += spent;
      }
      running = line;
    },
    arrive() {
      if (++arrivals <= 10000) say(`\nbanrye_arrived ${arrivals}`);
    },
    /** @param {string} name @param {() => unknown} value */
    show(name, value) {
      if (arrivals > 10000) return;
      try {
        const held = value();
        const text = Array.isArray(held) ? JSON.stringify(held.slice(0, 40)) : typeof held === "string" ? JSON.stringify(held) : String(held);
        if (typeof held !== "function" && !text.startsWith("[object")) say(`banrye_holds ${name} ${text.slice(0, 80)}`);
      } catch {
        // It has no value yet, or none that can be written.
      }
    },
  };
})();
void banrye;

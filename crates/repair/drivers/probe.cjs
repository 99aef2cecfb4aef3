// Put before a program with probes. Each says once that a run has reached it.
const banryeProbe = (() => {
  const reached = new Uint8Array(1 << 10);
  const say = console.error.bind(console);
  return (/** @type {number} */ probe) => {
    if (reached[probe]) return;
    reached[probe] = 1;
    say(`\nbanrye_reached ${probe}`);
  };
})();
void banryeProbe;

// The page's controls: the timeline, the copy button and the theme.
/* global add, addSvg, paint, drawStage */

/**
 * Written by src/render/html.rs, which describes the numbers.
 * @typedef {object} Replay
 * @property {Stage} stage
 * @property {string[]} words
 * @property {Look[]} looks
 * @property {[number, number][]} legend
 * @property {number[][][]} runs
 * @property {number[][]} timeline
 * @property {number | null} parting
 */

const STEP_MILLISECONDS = 500;
const TAKES_KEYS = "pre, #source, textarea, select, input:not(#slider)";
const SPEEDS = [1, 2, 4, 16, 0.5];
/** Pixels for a unit of the drawing. A page opens at the largest that fits, but at one that can be read. */
const SCALES = [0.15, 0.25, 0.4, 0.6, 0.7, 0.8, 1, 1.2, 1.5, 2];
const [READABLE, ROOMY] = [SCALES.indexOf(0.6), SCALES.indexOf(1.5)];

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {any}
 */
function one(selector, within = document) {
  return within.querySelector(selector);
}

/**
 * @param {Replay} replay
 * @param {Element} figure
 * @param {number[][]} steps
 * @returns {(step: number) => void} shows one step of this run
 */
function makeRun(replay, figure, steps) {
  const stage = one(".stage", figure);
  const places = drawStage(stage, replay.stage);
  const drawn = places.map(() => -1);
  return (step) => {
    const looks = places.map(() => 0);
    for (const numbers of steps.slice(0, step + 1)) {
      for (let at = 4; at < numbers.length; at += 2) looks[numbers[at]] = numbers[at + 1];
    }
    places.forEach(({ group, edge }, place) => {
      if (drawn[place] === looks[place]) return;
      const look = replay.looks[(drawn[place] = looks[place])];
      paint(group, look);
      edge?.classList.toggle("walked", look[2] === "seen" || look[2] === "path");
    });
    const [caption, status, , focus] = steps[step];
    one(".caption", figure).textContent = replay.words[caption];
    one(".status", figure).textContent = replay.words[status];
    for (const drawing of stage.children) drawing.classList.toggle("active", drawing.contains(places[focus].group));
    follow(stage, places[focus].group);
  };
}

/**
 * Scrolls the stage, and not the page, when the action comes near its edge.
 * @param {Element} stage
 * @param {Element} action
 */
function follow(stage, action) {
  const [room, box] = [stage.getBoundingClientRect(), action.getBoundingClientRect()];
  const shift = (/** @type {number} */ offset, /** @type {number} */ length) =>
    offset < 1.5 * box.width || offset > length - 1.5 * box.width ? offset - length / 2 : 0;
  stage.scrollBy(
    shift(box.x + box.width / 2 - room.x, stage.clientWidth),
    shift(box.y + box.height / 2 - room.y, stage.clientHeight),
  );
}

/**
 * Fits the drawings to the window.
 * @returns {(change: number) => void} zooms in or out from there
 */
function fitStages() {
  let scale = ROOMY;
  const zoom = (/** @type {number} */ change) => {
    scale = Math.max(0, Math.min(SCALES.length - 1, scale + change));
    one(".runs").style.setProperty("--scale", SCALES[scale]);
  };
  const stages = [...document.querySelectorAll(".stage")];
  const overflows = () => stages.some((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight);
  one(".runs").classList.toggle("small", one(".stage svg").viewBox.baseVal.width < 260);
  zoom(0);
  while (scale > READABLE && overflows()) zoom(-1);
  return zoom;
}

/** @param {Replay} replay */
function drawLegend(replay) {
  for (const [look, meaning] of replay.legend) {
    const item = one("#legend").appendChild(document.createElement("li"));
    const svg = addSvg(item);
    svg.setAttribute("viewBox", "-20 -20 40 40");
    paint(add(svg, "g", {}), replay.looks[look]);
    item.append(replay.words[meaning]);
  }
}

/** @param {Replay} replay */
function startPlayer(replay) {
  const figures = document.querySelectorAll(".run");
  const runs = replay.runs.map((steps, run) => makeRun(replay, figures[run], steps));
  const [slider, playButton, last] = [one("#slider"), one("#play"), replay.timeline.length - 1];
  let moment = 0;
  let timer = 0;
  let speed = 0;

  const show = (/** @type {number} */ wanted) => {
    moment = Math.max(0, Math.min(last, wanted));
    runs.forEach((showStep, run) => showStep(replay.timeline[moment][run]));
    slider.value = moment;
    one("#position").textContent = `${moment + 1} / ${last + 1}`;
    one("#parting")?.classList.toggle("here", moment === replay.parting);
  };
  const pause = () => {
    clearInterval(timer);
    timer = 0;
    playButton.textContent = playButton.dataset.play;
  };
  const go = (/** @type {number} */ wanted) => {
    pause();
    show(wanted);
  };
  const play = () => {
    if (timer) return pause();
    if (moment === last) show(0);
    playButton.textContent = playButton.dataset.pause;
    timer = window.setInterval(() => (moment + 1 < last ? show(moment + 1) : go(last)), STEP_MILLISECONDS / SPEEDS[speed]);
  };
  const changeSpeed = () => {
    speed = (speed + 1) % SPEEDS.length;
    one("#speed").textContent = `${SPEEDS[speed]}×`;
    if (!timer) return;
    pause();
    play();
  };
  const decides = (/** @type {number} */ at) => replay.runs.every((steps, run) => steps[replay.timeline[at][run]][2]);
  const turn = (/** @type {number} */ direction) => {
    let at = moment + direction;
    while (at > 0 && at < last && !decides(at)) at += direction;
    go(at);
  };

  show(replay.parting ?? 0);
  const rescale = fitStages();
  const zoom = (/** @type {number} */ change) => {
    rescale(change);
    show(moment);
  };

  /** @type {[button: string | null, key: string | null, action: () => void][]} */
  const controls = [
    ["#first", "Home", () => go(0)],
    ["#back", "ArrowLeft", () => go(moment - 1)],
    ["#play", " ", play],
    ["#next", "ArrowRight", () => go(moment + 1)],
    ["#last", "End", () => go(last)],
    ["#parting", "KeyD", () => go(replay.parting ?? moment)],
    ["#turn", "KeyN", () => turn(1)],
    [null, "KeyP", () => turn(-1)],
    ["#speed", null, changeSpeed],
    ["#smaller", "-", () => zoom(-1)],
    ["#larger", "+", () => zoom(1)],
    [null, "=", () => zoom(1)],
  ];
  const use = (/** @type {() => void} */ action) => {
    action();
    one("#screen").scrollIntoView({ block: "nearest" });
  };
  for (const [button, , action] of controls) if (button) one(button)?.addEventListener("click", () => use(action));
  // Space presses the button that has the focus. After a click with the mouse, that should be Play.
  document.addEventListener("click", ({ target, detail }) => {
    if (detail > 0 && target instanceof HTMLButtonElement) playButton.focus({ preventScroll: true });
  });
  document.addEventListener("keydown", (event) => {
    // Letters go by the key's place, so that they work under a Korean input method too.
    const control = controls.find(([, key]) => key === event.key || key === event.code);
    const owners = event.key === " " ? `${TAKES_KEYS}, button` : TAKES_KEYS;
    const isTaken = event.target instanceof Element && event.target.closest(owners);
    if (!control || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    use(control[2]);
  });
  slider.max = last;
  slider.addEventListener("input", () => go(Number(slider.value)));

  drawLegend(replay);
  show(moment);
}

/** @param {HTMLElement} button */
async function copyInput(button) {
  try {
    await navigator.clipboard.writeText(one("#input").textContent);
  } catch {
    // The clipboard API is missing on plain HTTP, and refused in some frames.
    getSelection()?.selectAllChildren(one("#input"));
    if (!document.execCommand("copy")) return;
  }
  button.textContent = button.dataset.done ?? "";
}

one("#copy")?.addEventListener("click", () => copyInput(one("#copy")));
one("#theme").addEventListener("click", () => {
  const root = document.documentElement.dataset;
  const isDark = root.theme ? root.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.theme = isDark ? "light" : "dark";
});

/** @type {Replay | null} */
const data = JSON.parse(one("#data").textContent);
if (data) startPlayer(data);

// A long file opens at its marked line.
const marked = document.querySelector("#source mark");
if (marked instanceof HTMLElement) marked.closest("ol")?.scrollTo(0, marked.offsetTop - 140);

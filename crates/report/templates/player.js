// The page's controls: the timeline, the copy button and the theme.
/* global add, addGroup, addSvg, paint, drawStage */

/**
 * Written by src/html.rs, which describes the numbers.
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
 * A stage may have tens of thousands of places, so each is drawn only while it is in view.
 * @param {Replay} replay
 * @param {Element} figure
 * @param {number[][]} steps
 * @returns { { width: number, show: (step: number) => void } } the first drawing's width, and what shows a step
 */
function makeRun(replay, figure, steps) {
  const stage = one(".stage", figure);
  let places = 0;
  const drawings = drawStage(stage, replay.stage).map((it) => ({ ...it, first: (places += it.size) - it.size }));
  const looks = new Uint32Array(places);
  /** @type {Map<number, { group: Element, look: number }>} */
  const painted = new Map();
  let applied = 0;

  /** @type {(drawing: typeof drawings[number], own: number) => Element} */
  const paintPlace = ({ svg, first, centre, edges }, own) => {
    const [place, { x, y }] = [first + own, centre(own)];
    const shown = painted.get(place) ?? { group: addGroup(svg, x, y), look: -1 };
    if (shown.look === looks[place]) return shown.group;
    painted.set(place, shown);
    const look = replay.looks[(shown.look = looks[place])];
    paint(shown.group, look);
    shown.group.setAttribute("data-place", String(place));
    edges[own]?.classList.toggle("walked", look[2] === "seen" || look[2] === "path");
    return shown.group;
  };
  const paintView = () => {
    const room = stage.getBoundingClientRect();
    const seen = drawings.map((drawing) => drawing.placesIn(room));
    const groups = new Set(drawings.flatMap((drawing, index) => seen[index].map((own) => paintPlace(drawing, own))));
    for (const [place, { group }] of painted) if (!groups.has(group) && painted.delete(place)) group.remove();
  };
  stage.addEventListener("scroll", paintView);
  new ResizeObserver(paintView).observe(stage);

  const show = (/** @type {number} */ step) => {
    if (applied > step + 1) looks.fill((applied = 0));
    for (; applied <= step; applied++) {
      for (let at = 4, numbers = steps[applied]; at < numbers.length; at += 2) looks[numbers[at]] = numbers[at + 1];
    }
    const [caption, status, , focus] = steps[step];
    one(".caption", figure).textContent = replay.words[caption];
    one(".status", figure).textContent = replay.words[status];
    for (const drawing of drawings) {
      const own = focus - drawing.first;
      if (drawing.frame.classList.toggle("active", own >= 0 && own < drawing.size)) follow(stage, paintPlace(drawing, own));
    }
    paintView();
  };
  return { width: drawings[0].width, show };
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
 * @param {number} width of one
 * @returns {(change: number) => void} zooms in or out from there
 */
function fitStages(width) {
  let scale = ROOMY;
  const zoom = (/** @type {number} */ change) => {
    scale = Math.max(0, Math.min(SCALES.length - 1, scale + change));
    one(".runs").style.setProperty("--scale", SCALES[scale]);
  };
  const stages = [...document.querySelectorAll(".stage")];
  const overflows = () => stages.some((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight);
  one(".runs").classList.toggle("small", width < 260);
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
    runs.forEach((run, index) => run.show(replay.timeline[moment][index]));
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

  // The captions take some of the room.
  one(".runs").style.setProperty("--scale", SCALES[ROOMY]);
  show(replay.parting ?? 0);
  const rescale = fitStages(runs[0].width);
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
  for (const [button, , action] of controls) if (button) one(button)?.addEventListener("click", action);
  // Space presses the button that has the focus. After a click with the mouse, that should be Play.
  one("#screen").addEventListener("click", (/** @type {MouseEvent} */ { target, detail }) => {
    if (detail > 0 && target instanceof HTMLButtonElement) playButton.focus({ preventScroll: true });
  });
  one("#screen").addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    // Letters go by the key's place, so that they work under a Korean input method too.
    const control = controls.find(([, key]) => key === event.key || key === event.code);
    const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
    if (!control || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    control[2]();
    // Only a key scrolls: after a click, that would take the button from under the pointer.
    one("#screen").scrollIntoView({ block: "nearest" });
  });
  slider.max = last;
  slider.addEventListener("input", () => go(Number(slider.value)));

  drawLegend(replay);
  show(moment);
  // In a report the keys are the page's, until the reader comes to the replay.
  if (!one("#findings")) one("#screen").focus({ preventScroll: true });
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

// The local page replaces the findings, with this button, when more is found.
document.addEventListener("click", ({ target }) => target === one("#copy") && copyInput(one("#copy")));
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

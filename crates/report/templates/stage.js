// Draws boards, a tree or a graph in SVG. It knows looks and places, and no problem.
"use strict";

/** @typedef {[symbol: string, tone: string, mark: string]} Look */

/** @typedef { { rows: string[][], edges: [from: number, to: number, label: string][], directed: boolean } } Graph */
/** @typedef { { boards?: [title: string, rows: number, columns: number][], tree?: number[][], graph?: Graph } } Stage */

/** @typedef { { group: Element, edge?: Element } } Place where a look is drawn, and the edge that leads there */

const CELL = 40;

/** @type {Record<string, string>} */
const PIECES = {
  prize: "M-13 0a13 13 0 1 0 26 0a13 13 0 1 0-26 0",
  neutral: "M-12-12h24v24h-24z",
  wall: "M-15-15h30v30h-30z",
  threat: "M0-16 16 0 0 16-16 0z",
  player: "M0-16 15-5 10 14H-10L-15-5z",
};

/** @type {Record<string, string>} */
const SIGNS = {
  seen: "M-16-13a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  path: "M-18-18h11L-18-7z",
  refused: "M7-16l9 9m0-9-9 9",
};

/**
 * @param {Element} parent an SVG element
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {string} [text]
 * @returns {Element}
 */
function add(parent, name, attributes, text = "") {
  const element = document.createElementNS(parent.namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.textContent = text;
  return parent.appendChild(element);
}

/**
 * Draws one place into its group, about the origin.
 * @param {Element} group
 * @param {Look} look
 */
function paint(group, [symbol, tone, mark]) {
  group.replaceChildren();
  group.setAttribute("class", `${tone} ${mark}`);
  add(group, "rect", { class: "tile", x: -18, y: -18, width: 36, height: 36, rx: 6 });
  if (PIECES[tone]) {
    add(group, "path", { class: "piece", d: PIECES[tone] });
    add(group, "text", {}, symbol);
  }
  if (SIGNS[mark]) add(group, "path", { class: "sign", d: SIGNS[mark] });
}

/**
 * @param {Element} parent
 * @returns {SVGElement}
 */
function addSvg(parent) {
  const blank = /** @type {HTMLTemplateElement} */ (document.getElementById("blank"));
  return /** @type {SVGElement} */ (parent.appendChild(blank.content.children[0].cloneNode()));
}

/**
 * Adds a drawing under its title. The style sheet sizes it, by the stage's `--scale`.
 * @param {Element} stage
 * @param {string} title
 * @param {number} width
 * @param {number} height
 */
function addDrawing(stage, title, width, height) {
  const frame = stage.appendChild(document.createElement("div"));
  frame.textContent = title;
  const svg = addSvg(frame);
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  svg.style.setProperty("--width", String(width));
  return svg;
}

/**
 * @param {Element} svg
 * @param {number} x
 * @param {number} y
 */
function addGroup(svg, x, y) {
  return add(svg, "g", { transform: `translate(${x} ${y})` });
}

/**
 * @param {Element} stage
 * @param {string} title
 * @param {number} rows
 * @param {number} columns
 * @returns {Place[]}
 */
function drawBoard(stage, title, rows, columns) {
  const centre = (/** @type {number} */ index) => (index + 1) * CELL + 4;
  const svg = addDrawing(stage, title, centre(columns) - CELL / 2, centre(rows) - CELL / 2);
  for (let row = 0; row < rows; row++) add(svg, "text", { class: "label", x: 12, y: centre(row) }, String(row));
  for (let column = 0; column < columns; column++) {
    add(svg, "text", { class: "label", x: centre(column), y: 12 }, String(column));
  }
  return Array.from({ length: rows * columns }, (_, place) => ({
    group: addGroup(svg, centre(place % columns), centre(Math.floor(place / columns))),
  }));
}

/**
 * Leaves take a column each, and a parent stands midway above its children.
 * @param {Element} stage
 * @param {number[][]} children
 * @returns {Place[]}
 */
function drawTree(stage, children) {
  const points = children.map(() => ({ x: 0, y: 0 }));
  let leaves = 0;
  /** @type {(node: number, depth: number) => number} */
  const place = (node, depth) => {
    const below = children[node].map((child) => place(child, depth + 1));
    const x = below.length ? (below[0] + below[below.length - 1]) / 2 : 46 + 66 * leaves++;
    points[node] = { x, y: 22 + 54 * depth };
    return x;
  };
  place(0, 0);
  const svg = addDrawing(stage, "", 26 + 66 * leaves, 22 + Math.max(...points.map((point) => point.y)));

  /** @type {Element[]} */
  const edges = [];
  children.forEach((below, node) => {
    for (const child of below) {
      const [from, to] = [points[node], points[child]];
      edges[child] = add(svg, "line", { class: "edge", x1: from.x, y1: from.y, x2: to.x, y2: to.y });
    }
  });
  return points.map(({ x, y }, node) => {
    add(svg, "text", { class: "label", x: x - 32, y: y - 8 }, String(node));
    return { group: addGroup(svg, x, y), edge: edges[node] };
  });
}

/**
 * Each row is centred. An edge bends, so that it passes the nodes between its ends.
 * @param {Element} stage
 * @param {Graph} graph
 * @returns {Place[]}
 */
function drawGraph(stage, { rows, edges, directed }) {
  const labels = rows.flat();
  const across = Math.max(edges.length ? 90 : 48, 14 + 11 * Math.max(...labels.map((label) => label.length)));
  const down = edges.length ? 110 : 66;
  const width = across * Math.max(...rows.map((row) => row.length)) + 30;
  const points = rows.flatMap((row, depth) =>
    row.map((_, index) => ({ x: width / 2 + across * (index - (row.length - 1) / 2), y: 46 + down * depth })),
  );
  const svg = addDrawing(stage, "", width, down * rows.length);
  const middles = edges.map(([from, to]) => {
    const [start, end] = [points[from], points[to]];
    const [dx, dy] = [end.x - start.x, end.y - start.y];
    const bend = dy === 0 ? 0.3 * (directed ? 1 : Math.sign(dx)) * Math.min(1, 300 / Math.abs(dx)) : 0.1;
    const [x, y] = [start.x + dx / 2 - dy * bend, start.y + dy / 2 + dx * bend];
    add(svg, "path", { class: "edge link", d: `M${start.x} ${start.y}Q${x} ${y} ${end.x} ${end.y}` });
    return { x: (x + start.x + dx / 2) / 2, y: (y + start.y + dy / 2) / 2, angle: (Math.atan2(dy, dx) * 180) / Math.PI };
  });
  middles.forEach(({ x, y, angle }, edge) => {
    if (directed) add(addGroup(svg, x, y), "path", { class: "tip", d: "M-6-6 8 0-6 6z", transform: `rotate(${angle})` });
    if (edges[edge][2]) add(svg, "text", { class: "label outlined cost", x, y }, edges[edge][2]);
  });
  return points.map(({ x, y }, node) => {
    add(svg, "text", { class: "label outlined", x, y: y - 30 }, labels[node]);
    return { group: addGroup(svg, x, y) };
  });
}

/**
 * @param {Element} element
 * @param {Stage} stage
 * @returns {Place[]}
 */
function drawStage(element, { boards = [], tree, graph }) {
  if (tree) return drawTree(element, tree);
  return graph ? drawGraph(element, graph) : boards.flatMap((board) => drawBoard(element, ...board));
}

/* exported drawStage, paint */

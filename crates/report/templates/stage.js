// Draws boards, a tree or a graph in SVG. It knows looks and places, and no problem.
"use strict";

/** @typedef {[symbol: string, tone: string, mark: string]} Look */

/** @typedef { { rows: string[][], edges: [from: number, to: number, label: string][], directed: boolean } } Graph */
/** @typedef { { boards?: [title: string, rows: number, columns: number][], tree?: number[][], graph?: Graph } } Stage */

/**
 * One board, tree or graph. Its places are numbered from 0.
 * @typedef {object} Drawing
 * @property {Element} frame
 * @property {Element} svg
 * @property {number} width
 * @property {number} size how many places it has
 * @property {(place: number) => { x: number, y: number }} centre
 * @property {(room: DOMRect) => number[]} placesIn those that may be seen in this part of the window
 * @property {Element[]} edges the one that leads to each place, in a tree
 */

const CELL = 40;
/** The breadth of the numbers beside a board. */
const RULER = 24;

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
 * @param {Element} parent
 * @param {string} className
 * @param {string} [text]
 */
function addDiv(parent, className, text = "") {
  return parent.appendChild(Object.assign(document.createElement("div"), { className, textContent: text }));
}

/**
 * The style sheet sizes it, by the stage's `--scale`.
 * @param {Element} parent
 * @param {string} className
 * @param {number} width
 * @param {number} height
 */
function addSized(parent, className, width, height) {
  const svg = addSvg(parent);
  svg.setAttribute("class", className);
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  svg.style.setProperty("--width", String(width));
  svg.style.setProperty("--height", String(height));
  return svg;
}

/**
 * A drawing with few enough places to paint them all.
 * @param {Element} stage
 * @param { { x: number, y: number }[] } points
 * @param {number} width
 * @param {number} height
 * @returns {Drawing}
 */
function addNodes(stage, points, width, height) {
  const frame = addDiv(stage, "");
  const svg = addSized(frame, "", width, height);
  return { frame, svg, width, size: points.length, centre: (node) => points[node], placesIn: () => [...points.keys()], edges: [] };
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
 * The numbers of the rows and the columns stay in view while the cells scroll.
 * @param {Element} stage
 * @param {string} title
 * @param {number} rows
 * @param {number} columns
 * @returns {Drawing}
 */
function drawBoard(stage, title, rows, columns) {
  const middle = (/** @type {number} */ index) => (index + 0.5) * CELL;
  const frame = addDiv(stage, "");
  addDiv(frame, "title", title);
  const top = addDiv(frame, "top");
  addSized(top, "corner", RULER, RULER);
  const above = addSized(top, "columns", columns * CELL, RULER);
  const below = addDiv(frame, "cells");
  const [beside, svg] = [addSized(below, "rows", RULER, rows * CELL), addSized(below, "", columns * CELL, rows * CELL)];
  for (let row = 0; row < rows; row++) add(beside, "text", { class: "label", x: RULER / 2, y: middle(row) }, String(row));
  for (let column = 0; column < columns; column++) {
    add(above, "text", { class: "label", x: middle(column), y: RULER / 2 }, String(column));
  }
  const placesIn = (/** @type {DOMRect} */ room) => {
    const box = svg.getBoundingClientRect();
    const cell = box.width / columns;
    /** @type {(from: number, to: number, count: number) => number[]} */
    const between = (from, to, count) => [...Array(count).keys()].filter((it) => it > from / cell - 3 && it < to / cell + 2);
    const across = between(room.left - box.left, room.right - box.left, columns);
    return between(room.top - box.top, room.bottom - box.top, rows).flatMap((row) => across.map((column) => row * columns + column));
  };
  const centre = (/** @type {number} */ place) => ({ x: middle(place % columns), y: middle(Math.floor(place / columns)) });
  return { frame, svg, width: RULER + columns * CELL, size: rows * columns, centre, placesIn, edges: [] };
}

/**
 * Leaves take a column each, and a parent stands midway above its children. A node's number is beside
 * it, and the edges keep to the space between two levels.
 * @param {Element} stage
 * @param {number[][]} children
 * @returns {Drawing}
 */
function drawTree(stage, children) {
  const points = children.map(() => ({ x: 0, y: 0 }));
  const label = 10 * String(children.length - 1).length + 3;
  let leaves = 0;
  /** @type {(node: number, depth: number) => number} */
  const place = (node, depth) => {
    const below = children[node].map((child) => place(child, depth + 1));
    const x = below.length ? (below[0] + below[below.length - 1]) / 2 : (CELL + label) * ++leaves - CELL / 2;
    points[node] = { x, y: CELL / 2 + 60 * depth };
    return x;
  };
  place(0, 0);
  const drawing = addNodes(stage, points, (CELL + label) * leaves, CELL / 2 + Math.max(...points.map((point) => point.y)));
  points.forEach(({ x, y }, node) => {
    add(drawing.svg, "text", { class: "label before", x: x - 21, y }, String(node));
    for (const child of children[node]) {
      drawing.edges[child] = add(drawing.svg, "line", { class: "edge", x1: x, y1: y + 17, x2: points[child].x, y2: points[child].y - 17 });
    }
  });
  return drawing;
}

/**
 * Each row is centred. An edge bends, so that it passes the nodes between its ends.
 * @param {Element} stage
 * @param {Graph} graph
 * @returns {Drawing}
 */
function drawGraph(stage, { rows, edges, directed }) {
  const labels = rows.flat();
  const across = Math.max(edges.length ? 90 : 48, 14 + 11 * Math.max(...labels.map((label) => label.length)));
  const down = edges.length ? 110 : 66;
  const width = across * Math.max(...rows.map((row) => row.length)) + 30;
  const points = rows.flatMap((row, depth) =>
    row.map((_, index) => ({ x: width / 2 + across * (index - (row.length - 1) / 2), y: 46 + down * depth })),
  );
  const drawing = addNodes(stage, points, width, down * rows.length);
  const { svg } = drawing;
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
  points.forEach(({ x, y }, node) => add(svg, "text", { class: "label outlined", x, y: y - 30 }, labels[node]));
  return drawing;
}

/**
 * @param {Element} element
 * @param {Stage} stage
 * @returns {Drawing[]} with no place painted yet
 */
function drawStage(element, { boards = [], tree, graph }) {
  if (tree) return [drawTree(element, tree)];
  return graph ? [drawGraph(element, graph)] : boards.map((board) => drawBoard(element, ...board));
}

/* exported drawStage, paint */

// Draws a grid or a tree in SVG. It knows looks and places, and no problem.
"use strict";

/** @typedef {[symbol: string, tone: string, mark: string]} Look */

const CELL = 40;

/** @type {Record<string, string>} */
const PIECES = {
  prize: "M-13 0a13 13 0 1 0 26 0a13 13 0 1 0-26 0",
  neutral: "M-11-11h22v22h-22z",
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
 * Sets the drawing's size. It may shrink to fit, but not below what can be read.
 * @param {SVGElement} svg
 * @param {number} width
 * @param {number} height
 */
function frame(svg, width, height) {
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  svg.style.maxWidth = `${width * Math.min(1.7, Math.max(0.8, 480 / height))}px`;
  svg.style.minWidth = `${width * 0.36}px`;
}

/** @typedef {(place: number, look: Look) => void} Painter */

/**
 * @param {SVGElement} svg
 * @param {number} rows
 * @param {number} columns
 * @returns {Painter}
 */
function drawGrid(svg, rows, columns) {
  const centre = (/** @type {number} */ index) => (index + 1) * CELL;
  frame(svg, centre(columns) - CELL / 2, centre(rows) - CELL / 2);
  for (let row = 0; row < rows; row++) add(svg, "text", { class: "label", x: 10, y: centre(row) }, String(row));
  for (let column = 0; column < columns; column++) {
    add(svg, "text", { class: "label", x: centre(column), y: 10 }, String(column));
  }
  const groups = Array.from({ length: rows * columns }, (_, place) =>
    add(svg, "g", { transform: `translate(${centre(place % columns)} ${centre(Math.floor(place / columns))})` }),
  );
  return (place, look) => paint(groups[place], look);
}

/**
 * Leaves take a column each, and a parent stands midway above its children.
 * @param {SVGElement} svg
 * @param {number[][]} children
 * @returns {Painter}
 */
function drawTree(svg, children) {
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
  frame(svg, 26 + 66 * leaves, 22 + Math.max(...points.map((point) => point.y)));

  /** @type {Element[]} */
  const edges = [];
  children.forEach((below, node) => {
    for (const child of below) {
      const [from, to] = [points[node], points[child]];
      edges[child] = add(svg, "line", { class: "edge", x1: from.x, y1: from.y, x2: to.x, y2: to.y });
    }
  });
  const groups = points.map(({ x, y }, node) => {
    add(svg, "text", { class: "label", x: x - 30, y: y - 8 }, String(node));
    return add(svg, "g", { transform: `translate(${x} ${y})` });
  });
  return (node, look) => {
    paint(groups[node], look);
    edges[node]?.classList.toggle("walked", look[2] === "seen" || look[2] === "path");
  };
}

/* exported drawGrid, drawTree */

// Draws the queens and their marks on the empty board that src/draw/backdrop.cpp put in the page.
/* global byId, setText, formatWhole, Mark, NO_QUEEN, attackLines, squareScores */
/* exported BoardView */
"use strict";

// With more moves than this, their trails would hide the board.
const MOST_TRAILS = 4;

/** @param {string} name @param {Record<string, string | number>} attributes */
function svg(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

class BoardView {
  /** @param {ReplayData} data */
  constructor(data) {
    this.data = data;
    this.look = data.look;
    this.square = data.look.side / data.n;
    this.root = byId("board", SVGSVGElement);
    const layer = (/** @type {string} */ id) => byId("field", SVGElement).appendChild(svg("g", { id }));
    this.shades = byId("under", SVGElement);
    this.moves = layer("moves");
    this.lines = layer("lines");
    this.scores = layer("score-layer");
    this.rings = layer("rings");
    const queens = layer("queens");
    this.scores.classList.add("scores");
    this.given = new Map(data.given);
    this.queens = Array.from({ length: data.density ? 0 : data.n }, () => ({
      element: queens.appendChild(svg("use", { href: "#queen" })),
      drawn: "",
    }));
    for (let shade = 0; shade < this.look.shades; ++shade) {
      byId("ramp", SVGElement).append(svg("rect", { class: `shade-${shade}`, x: 10 * shade, width: 10, height: 20 }));
    }
  }

  /** The middle of a row or column. @param {number} index */
  centre(index) {
    return Math.round(100 * (index + 0.5) * this.square) / 100;
  }

  /** @param {string} shape @param {string} style @param {number} column @param {number} row */
  stamp(shape, style, column, row) {
    return svg("use", { href: `#${shape}`, class: style, x: this.centre(column), y: this.centre(row) });
  }

  /** @param {Trace} trace @param {Move[]} moves @param {{scores: boolean, glide: boolean}} options */
  show(trace, moves, { scores, glide }) {
    const { frame, cells } = trace;
    const lines = frame.lines ?? attackLines(cells);
    /** @type {Map<number, number>} */
    const attacked = new Map();
    for (const [column, row, otherColumn, otherRow] of lines) attacked.set(column, row).set(otherColumn, otherRow);

    const states = {
      crowded: lines.length > this.look.crowded,
      swamped: lines.length > this.look.swamped,
      scored: scores,
      gliding: glide && this.look.pieces,
      candidate: frame.marks & Mark.candidate,
      solved: frame.marks & Mark.solution,
    };
    for (const [name, isOn] of Object.entries(states)) this.root.classList.toggle(name, Boolean(isOn));

    if (this.data.density) this.drawDensity(cells, this.data.density);
    else this.drawQueens(cells, attacked);
    this.drawMoves(moves);
    this.drawLines(lines, states.crowded);
    const ringed = this.look.pieces || !states.swamped ? [...attacked] : [];
    this.rings.replaceChildren(...ringed.map(([column, row]) => this.stamp("ring", "ring", column, row)));
    this.scores.replaceChildren(...(scores ? this.scoreLabels(cells, frame.attacks) : []));
  }

  /** @param {Int32Array} rows @param {Map<number, number>} attacked */
  drawQueens(rows, attacked) {
    this.queens.forEach((queen, column) => {
      const row = rows[column];
      const style = attacked.has(column) ? "queen attacked" : this.given.get(column) === row ? "queen given" : "queen";
      if (queen.drawn === style + row) return;
      queen.drawn = style + row;
      queen.element.setAttribute("class", style);
      queen.element.style.display = row === NO_QUEEN ? "none" : "";
      queen.element.style.transform = `translate(${this.centre(column)}px, ${this.centre(row)}px)`;
    });
  }

  /** @param {Move[]} moves */
  drawMoves(moves) {
    const marks = [];
    const isFew = moves.length <= MOST_TRAILS;
    for (const [column, from, to] of moves.length <= this.look.swamped ? moves : []) {
      if (from !== NO_QUEEN && (isFew || to === NO_QUEEN)) marks.push(this.stamp("spot", "origin", column, from));
      if (from !== NO_QUEEN && to !== NO_QUEEN && isFew) {
        const start = this.centre(from) + Math.sign(to - from) * this.look.spot;
        const d = `M${this.centre(column)} ${start}V${this.centre(to)}`;
        marks.push(svg("path", { class: "trail", "stroke-width": 0.7 * this.look.line, d }));
      }
      if (to !== NO_QUEEN) marks.push(this.stamp("halo", "moved", column, to));
    }
    this.moves.replaceChildren(...marks);
  }

  /** @param {AttackLine[]} lines @param {boolean} isCrowded */
  drawLines(lines, isCrowded) {
    const d = lines.map((ends) => `M${ends.map((index) => this.centre(index)).join(" ")}`).join("");
    const width = isCrowded ? 0.6 * this.look.line : this.look.line;
    this.lines.replaceChildren(svg("path", { class: "attacks", "stroke-width": width, d }));
  }

  /** The best moves are boxed, if they are better than staying. @param {Int32Array} rows @param {number} attacks */
  scoreLabels(rows, attacks) {
    const squares = squareScores(rows, attacks);
    const best = Math.min(attacks - 1, ...squares.map(({ score }) => score));
    const digits = String(Math.max(...squares.map(({ score }) => score))).length;
    const size = Math.min(40, this.square * Math.min(0.3 + rows.length / 80, 1.3 / digits));
    const box = this.square * Math.min(0.5 + rows.length / 50, 0.92);
    return squares.flatMap(({ column, row, score }) => {
      const [x, y] = [this.centre(column), this.centre(row)];
      const label = svg("text", { x, y, dy: "0.35em", "font-size": size, class: score === best ? "best" : "" });
      label.textContent = String(score);
      if (score !== best) return [label];
      const outline = { x: x - box / 2, y: y - box / 2, width: box, height: box, rx: box / 8 };
      return [svg("rect", { ...outline, "stroke-width": 0.7 * this.look.line }), label];
    });
  }

  /** Shades as src/draw/picture.cpp does. @param {Int32Array} counts @param {{side: number, cell: number}} map */
  drawDensity(counts, { side, cell }) {
    const { n } = this.data;
    const darkest = counts.reduce((most, count) => Math.max(most, count), Math.ceil((2 * cell * cell) / n));
    const edge = (/** @type {number} */ index) => Math.min(index * cell, n);
    const paths = Array.from({ length: this.look.shades }, () => "");
    counts.forEach((count, index) => {
      if (count === 0) return;
      const [column, row] = [index % side, Math.floor(index / side)];
      const [width, height] = [edge(column + 1) - edge(column), edge(row + 1) - edge(row)];
      const share = Math.min(1, (count * cell * cell) / (width * height) / darkest);
      const [x, y, w, h] = [edge(column), edge(row), width, height].map((length) => (length * this.square).toFixed(2));
      paths[Math.max(1, Math.round(share * (paths.length - 1)))] += `M${x} ${y}h${w}v${h}h-${w}z`;
    });
    this.shades.replaceChildren(
      ...paths.map((d, shade) => svg("path", { class: `shade-${shade}`, "shape-rendering": "crispEdges", d })),
    );
    setText("density-scale", `0 to ${formatWhole(darkest)} queens in ${formatWhole(cell)}² squares`);
  }
}

// A trace as src/draw/replay.cpp stores it, each board as its changes from the one before, and a place in it.
/* exported Mark, Trace, NO_QUEEN, attackLines, squareScores */
"use strict";

const NO_QUEEN = -1;

/** The bits of a frame's marks, as in src/draw/narrator.hpp. */
const Mark = { restart: 1, level: 2, minimum: 4, candidate: 8, solution: 16 };

/** @typedef {[column: number, from: number, to: number]} Move */
/** @typedef {[column: number, row: number, otherColumn: number, otherRow: number]} AttackLine */

class Trace {
  /** @param {ReplayData} data */
  constructor(data) {
    this.n = data.n;
    /** Each queen's row or, on a density map, each cell's queens. */
    this.cells = data.density ? new Int32Array(data.density.side ** 2) : new Int32Array(data.n).fill(NO_QUEEN);
    this.frames = data.frames.map(([figures, changes, moves, lines]) => {
      const [place, marks, attacks, depth, steps, restarts, solutions] = figures;
      /** @type {Move[]} with the old values too, so that seeking can go backwards */
      const edits = [];
      for (let k = 0; k < changes.length; k += 2) {
        edits.push([changes[k], this.cells[changes[k]], changes[k + 1]]);
        this.cells[changes[k]] = changes[k + 1];
      }
      return { place, marks, attacks, depth, steps, restarts, solutions, edits, moves, lines };
    });
    this.index = this.last = this.frames.length - 1;
  }

  get frame() {
    return this.frames[this.index];
  }

  /** @param {number} index is brought into range */
  seek(index) {
    const goal = Math.max(0, Math.min(index, this.last));
    while (this.index < goal) {
      for (const [cell, , value] of this.frames[++this.index].edits) this.cells[cell] = value;
    }
    while (this.index > goal) {
      for (const [cell, value] of this.frames[this.index--].edits) this.cells[cell] = value;
    }
  }

  /** Whether the search restarted at this frame or, in a thinned trace, since the one before. @param {number} index */
  restartsAt(index) {
    return index > 0 && this.frames[index].restarts > this.frames[index - 1].restarts;
  }

  /** @returns {Move[]} from the board that the search stood on, which a candidate does not change */
  moves() {
    if (this.index === 0 || this.frame.marks & Mark.restart) return [];
    if (this.frame.moves) return this.frame.moves;
    /** @type {Map<number, number>} */
    const before = new Map();
    let index = this.index;
    do {
      for (const [column, from] of this.frames[index].edits) before.set(column, from);
    } while (this.frames[--index].marks & Mark.candidate);
    /** @type {Move[]} */
    const moves = [...before].map(([column, from]) => [column, from, this.cells[column]]);
    return moves.filter(([, from, to]) => from !== to).sort((a, b) => a[0] - b[0]);
  }

  /** The nearest restart, local minimum or solution, or else the end. @param {1 | -1} direction */
  nextMarked(direction) {
    const isMarked = (/** @type {number} */ index) =>
      this.frames[index].marks & (Mark.minimum | Mark.solution) || this.restartsAt(index);
    let index = this.index + direction;
    while (index > 0 && index < this.last && !isMarked(index)) index += direction;
    return index;
  }
}

/**
 * A number below 5n for the row and for each diagonal through a square.
 * @param {number} n @param {number} column @param {number} row
 */
function linesThrough(n, column, row) {
  return [row, n + row + column, 4 * n + row - column];
}

/** Joins each queen to the next on its row and diagonals. @param {Int32Array} rows @returns {AttackLine[]} */
function attackLines(rows) {
  const latest = new Int32Array(5 * rows.length).fill(NO_QUEEN);
  /** @type {AttackLine[]} */
  const lines = [];
  rows.forEach((row, column) => {
    if (row === NO_QUEEN) return;
    for (const line of linesThrough(rows.length, column, row)) {
      if (latest[line] !== NO_QUEEN) lines.push([latest[line], rows[latest[line]], column, row]);
      latest[line] = column;
    }
  });
  return lines;
}

/**
 * For every square without a queen, the attacks on the board once its column's queen has moved there.
 * @param {Int32Array} rows
 * @param {number} attacks on the board as it is
 */
function squareScores(rows, attacks) {
  const n = rows.length;
  const queens = new Int32Array(5 * n);
  const queensSeen = (/** @type {number} */ column, /** @type {number} */ row) =>
    linesThrough(n, column, row).reduce((sum, line) => sum + queens[line], 0);
  rows.forEach((row, column) => {
    if (row !== NO_QUEEN) for (const line of linesThrough(n, column, row)) ++queens[line];
  });
  return [...rows].flatMap((own, column) => {
    // A queen sees itself on each of its three lines.
    const others = own === NO_QUEEN ? attacks : attacks - (queensSeen(column, own) - 3);
    const squares = Array.from(rows, (_, row) => ({ column, row, score: others + queensSeen(column, row) }));
    return squares.filter(({ row }) => row !== own);
  });
}

// The frames of a replay, each stored as its changes from the one before, and a place among them.
/* global NO_QUEEN */
/* exported Mark, Trace */
"use strict";

/** The bits of a frame's marks, as in src/draw/frame.hpp. */
const Mark = { restart: 1, level: 2, minimum: 4, candidate: 8, solution: 16, uphill: 32, amongSwaps: 64, stage: 128 };

/** @typedef {Trace["frames"][number]} Frame */

class Trace {
  /** @param {ReplayData} data */
  constructor(data) {
    const { n, density } = data.board;
    this.n = n;
    this.isTree = data.kind === "tree";
    /** Each queen's row or, on a density map, each cell's queens. */
    this.cells = density ? new Int32Array(density.side ** 2) : new Int32Array(n).fill(NO_QUEEN);
    const counts = { place: 0, steps: 0, uphill: 0, evaluations: 0, nodes: 0, restarts: 0, solutions: 0 };
    this.frames = data.frames.map(([figures, changes, details = {}]) => {
      const figure = (/** @type {number} */ index) => figures[index] ?? 0;
      counts.place += figure(3);
      counts.steps += figure(4);
      counts.uphill += figure(5);
      counts.evaluations += figure(6);
      counts.nodes += figure(7);
      counts.restarts += figure(9);
      counts.solutions += figure(10);
      /** @type {Move[]} with the old values too, so that seeking can go backwards */
      const edits = [];
      for (let k = 0; k < changes.length; k += 2) {
        edits.push([changes[k], this.cells[changes[k]], changes[k + 1]]);
        this.cells[changes[k]] = changes[k + 1];
      }
      // `skipped` is the number of boards, candidates aside, that thinning removed just before this one.
      return { marks: figure(0), attacks: figure(1), depth: figure(2), skipped: figure(8), ...counts, edits, details };
    });
    this.index = this.last = this.frames.length - 1;
    this.seek(0);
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

  /** The board that the search stands on: the latest frame up to here that is no candidate. @param {number} index */
  standing(index) {
    while (index > 0 && this.frames[index].marks & Mark.candidate) --index;
    return this.frames[Math.max(index, 0)];
  }

  /** Whether the search restarted at this frame or, in a thinned trace, since the one before. @param {number} index */
  restartsAt(index) {
    return index > 0 && this.frames[index].restarts > this.frames[index - 1].restarts;
  }

  /** @returns {Move[]} from the board that the search stood on, which a candidate does not change */
  moves() {
    if (this.index === 0 || this.frame.marks & Mark.restart) return [];
    const { moves: told, node } = this.frame.details;
    if (told) return told;
    // A node comes from its parent, which need not be the node before it.
    if (node) return node[1] === null ? [] : [[node[1], NO_QUEEN, this.cells[node[1]]]];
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

  /** The nearest uphill step, restart, stage, local minimum or solution, or else the end. @param {1 | -1} direction */
  nextMarked(direction) {
    const stops = Mark.uphill | Mark.stage | Mark.minimum | Mark.solution;
    let index = this.index + direction;
    while (index > 0 && index < this.last && !(this.frames[index].marks & stops) && !this.restartsAt(index)) {
      index += direction;
    }
    return index;
  }
}

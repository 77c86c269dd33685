// What the program writes into the pages. Each page carries its own scripts, so nothing else reads this.

declare const Chart: typeof import("chart.js").Chart;

/** From src/draw/replay.cpp. */
interface ReplayData {
  source: string;
  n: number;
  kind: "tree" | "solutions" | "moves" | "generations" | "scattered";
  candidates: boolean;
  /** These three count the whole trace, also if it was thinned. */
  boards: number;
  plateaus: number;
  minima: number;
  /** One board in so many was kept. */
  stride: number;
  /** See src/draw/backdrop.hpp. */
  look: { side: number; pieces: boolean; line: number; spot: number; crowded: number; swamped: number; shades: number };
  /** On a density map: the side of a cell in squares, and of the board in cells. */
  density: { cell: number; side: number } | null;
  given: [column: number, row: number][];
  frames: [
    /** Place, marks, attacks, depth, steps, restarts and solutions: see src/draw/narrator.hpp. */
    figures: number[],
    /** Pairs of a column and its new row or, on a density map, of a cell and its new count. */
    changes: number[],
    /** Only on a density map, where the page cannot work these out. */
    moves?: Move[],
    lines?: AttackLine[],
  ][];
}

// Makes replays, and reads off what they show.
import assert from "node:assert/strict";
import { Browser } from "./browser.mjs";

const browser = new Browser();
const parse = (line) =>
  line
    .split(" ")
    .slice(1, -1)
    .map((row) => (row === "." ? null : Number(row)));

/** Draws what the command prints as run.html, and returns its lines. */
function draw(command, options = "") {
  const text = browser.run(
    `(${command} || [ $? = 1 -o $? = 3 ]) > run.txt; nqueens draw run.txt -o run.html ${options}; cat run.txt`,
  );
  return text.trim().split("\n");
}

/** Draws a trace of board lines, and returns the boards. */
const record = (command, options) => draw(command, options).map(parse);

/** Draws a trace of events, and returns those that have a frame. */
const recordEvents = (command) =>
  draw(command)
    .map((line) => JSON.parse(line))
    .filter(({ event }) => event && event !== "end");

const attacking = (board, a, b) =>
  a !== b && board[a] !== null && board[b] !== null && [0, Math.abs(a - b)].includes(Math.abs(board[a] - board[b]));
const columns = (board) => [...board.keys()];
const attacks = (board) =>
  columns(board).flatMap((a) => columns(board).filter((b) => attacking(board, a, b))).length / 2;
const squaresOf = (board, keep) => columns(board).flatMap((c) => (board[c] !== null && keep(c) ? [[c, board[c]]] : []));

/** The squares on which elements are painted, judged by their place on the screen. */
function painted(page, selector, n) {
  const locate = (elements, size) => {
    const field = elements[0]?.getRootNode().querySelector("#field > .light").getBoundingClientRect();
    return elements.flatMap((element) => {
      const box = element.getBoundingClientRect();
      if (box.width === 0) return [];
      const column = Math.floor(((box.x + box.width / 2 - field.x) / field.width) * size);
      const row = Math.floor(((box.y + box.height / 2 - field.y) / field.height) * size);
      return [[column, row, ...(element.textContent ? [Number(element.textContent)] : [])]];
    });
  };
  return page.$$eval(selector, locate, n).then((squares) => squares.sort((a, b) => a[0] - b[0] || a[1] - b[1]));
}

const figure = async (page, id) => Number((await page.textContent(`#${id}`)).replaceAll(",", ""));

/** The points of one of the curve's datasets, as [x, y]. */
const plotted = (page, label) =>
  page.locator("#curve").evaluate((canvas, name) => {
    const dataset = Chart.getChart(canvas).data.datasets.find((each) => each.label === name);
    return dataset?.data.filter(({ y }) => !Number.isNaN(y)).map(({ x, y }) => [x, y]) ?? [];
  }, label);

async function expectBoard(page, boards, index) {
  const board = boards.at(index);
  assert.equal(await figure(page, "place"), index < 0 ? boards.length : index + 1);
  assert.deepEqual(
    await painted(page, "#queens use", board.length),
    squaresOf(board, () => true),
  );
  assert.equal(await figure(page, "attacks"), attacks(board));
  const attacked = squaresOf(board, (a) => columns(board).some((b) => attacking(board, a, b)));
  assert.deepEqual(await painted(page, "#rings use", board.length), attacked);
}

const caption = (page) => page.textContent("#event");
const summary = async (page) =>
  (await page.textContent("#summary")).replaceAll("\u00a0", " ").replaceAll(",", "").split(" · ");
const seek = (page, index) => page.locator("#scrub").fill(String(index));

export { browser, draw, record, recordEvents, attacks, columns, squaresOf, painted, figure, plotted, expectBoard };
export { caption, summary, seek };

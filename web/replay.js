// The replay: its controls, and the words that go with each board.
/* global byId, setText, pageData, formatWhole, formatCount, Mark, NO_QUEEN, Trace, BoardView, Curve, ZOOMED_FRAMES */
"use strict";

// Boards a second.
const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 250, 1000, 5000];
// The speed starts at the lowest that plays the whole trace within this time.
const PLAYING_SECONDS = 45;
const FASTEST_GLIDE = 4;
// Above this size a square is too small for a number.
const MOST_SCORED = 25;

/** @param {ReplayData} data */
function introduce(data) {
  const isTree = data.kind === "tree";
  const isWalk = !isTree && data.kind !== "solutions";
  const subject = isTree ? "a tree search" : isWalk ? "a local search" : "solutions";
  document.title = `${formatCount(data.n, "queen")}: ${data.boards === 1 ? "one board" : subject}`;
  setText("title", document.title);

  const [[, , , , steps, restarts, solutions]] = data.frames[data.frames.length - 1];
  const walked = [formatCount(steps, "step"), formatCount(restarts, "restart"), formatCount(data.plateaus, "plateau")];
  const facts = isWalk
    ? [...walked, formatCount(data.minima, "local minimum", "local minima"), solutions > 0 ? "solved" : "not solved"]
    : [...(isTree ? [formatCount(data.boards, "node")] : []), formatCount(solutions, "solution")];
  const unbroken = facts.map((fact) => fact.replaceAll(" ", "\u00a0"));
  setText("summary", (data.source ? [data.source, ...unbroken] : unbroken).join(" · "));
  setText("place-name", `${isTree ? "Node" : "Board"}, of ${formatWhole(data.boards)}`);
  setText("curve-title", isTree ? "Depth" : "Attacks");
  const thinning = [
    `This trace of ${formatWhole(data.boards)} boards was thinned to fit the file.`,
    data.candidates ? "Its candidates are left out." : "",
    data.stride > 1 ? `The page holds one board in every ${formatWhole(data.stride)}, and the last.` : "",
    "The counts cover the whole trace.",
  ];
  setText("thinned", thinning.join(" "));

  const isScored = data.n <= MOST_SCORED;
  const topics = [data.kind, isWalk && "walk", data.candidates && "candidates", data.density && "density"];
  if (isScored) topics.push("scores");
  for (const element of document.querySelectorAll("[data-for]")) {
    const subjects = element.getAttribute("data-for")?.split(" ") ?? [];
    element.toggleAttribute("hidden", !subjects.some((word) => topics.includes(word)));
  }
  const shown = {
    thinned: data.frames.length < data.boards,
    "scores-switch": isScored,
    "zoom-switch": data.frames.length > 1.5 * ZOOMED_FRAMES,
    "given-key": data.given.length > 0,
    "blocked-key": document.querySelector("#puzzle .blocked") !== null,
    "density-key": data.density !== null,
    line: data.look.pieces,
  };
  for (const [id, isShown] of Object.entries(shown)) byId(id, HTMLElement).hidden = !isShown;
}

/** @param {Move[]} moves @param {boolean} isCounted false if there may be more moves than these */
function describeMoves(moves, isCounted) {
  if (moves.length === 0) return "No queen moved.";
  const [[column, from, to], other] = moves;
  if (moves.length === 1) {
    if (from === NO_QUEEN) return `A queen is placed in column ${formatWhole(column)}, row ${formatWhole(to)}.`;
    if (to === NO_QUEEN) return `The queen leaves column ${formatWhole(column)}.`;
    return `Column ${formatWhole(column)} moves from row ${formatWhole(from)} to row ${formatWhole(to)}.`;
  }
  if (moves.length === 2 && other[1] === to && other[2] === from && from !== NO_QUEEN && to !== NO_QUEEN) {
    return `Columns ${formatWhole(column)} and ${formatWhole(other[0])} swap rows.`;
  }
  const gone = moves.filter((move) => move[2] === NO_QUEEN).length;
  if (gone > 0) return `The search backs up, with ${formatCount(gone, "queen")} taken off.`;
  return isCounted ? `${formatWhole(moves.length)} queens change.` : "Many queens change.";
}

/** @param {ReplayData} data @param {Trace} trace @param {Move[]} moves */
function describeFrame(data, { frame, index }, moves) {
  let change = describeMoves(moves, data.density === null);
  if (data.stride > 1) change = `Since the last board shown: ${change[0].toLowerCase()}${change.slice(1)}`;
  if (frame.marks & Mark.restart) change = "Restart, from a new board.";
  if (index === 0) change = frame.depth === 0 ? "The empty board." : "The first board.";
  if (frame.marks & Mark.candidate) return `A candidate that was not taken. ${change}`;
  if (frame.marks & Mark.solution) return `${change} A solution: no queen attacks another.`;
  if (frame.marks & Mark.minimum) return `${change} A local minimum: no move lowers the attacks.`;
  if (frame.marks & Mark.level) return `${change} On a plateau: the attacks stay at ${formatWhole(frame.attacks)}.`;
  return change;
}

class Player {
  /** @param {ReplayData} data */
  constructor(data) {
    this.data = data;
    this.trace = new Trace(data);
    this.trace.seek(0);
    this.board = new BoardView(data);
    this.curve = new Curve(this.trace, data.kind === "tree", (index) => this.jump(index));
    this.scrub = byId("scrub", HTMLInputElement);
    this.scrub.max = String(this.trace.last);
    this.scores = byId("scores", HTMLInputElement);
    this.speed = byId("speed", HTMLSelectElement);
    for (const speed of SPEEDS) this.speed.add(new Option(`${formatWhole(speed)} / s`, String(speed)));
    const fitting = SPEEDS.find((speed) => speed >= Math.max(2, this.trace.last / PLAYING_SECONDS));
    this.speed.value = String(fitting ?? SPEEDS.at(-1));
    /** The animation frame that is waited for while playing. @type {number | undefined} */
    this.request = undefined;
    this.listen();
    this.show(0);
  }

  /** @param {number} index */
  show(index) {
    const { trace } = this;
    const isSlow = this.request === undefined || Number(this.speed.value) <= FASTEST_GLIDE;
    const glide = isSlow && Math.abs(index - trace.index) === 1 && this.data.kind !== "tree";
    trace.seek(index);
    const moves = trace.moves();
    this.board.show(trace, moves, { scores: this.scores.checked, glide });
    this.curve.show();

    const { place, steps, depth, attacks, restarts, solutions } = trace.frame;
    const figures = { place, steps, depth, attacks, restarts, solutions };
    for (const [id, figure] of Object.entries(figures)) setText(id, formatWhole(figure));
    setText("event", describeFrame(this.data, trace, moves));
    if (this.data.look.pieces) {
      setText("line", `[ ${Array.from(trace.cells, (row) => (row === NO_QUEEN ? "." : row)).join(" ")} ]`);
    }
    this.scrub.value = String(trace.index);
    this.scrub.setAttribute("aria-valuetext", `${formatWhole(place)} of ${formatWhole(this.data.boards)}`);
    this.board.root.setAttribute("aria-label", `${formatCount(depth, "queen")}, ${formatCount(attacks, "attack")}`);
    for (const [id, end] of Object.entries({ first: 0, back: 0, forward: trace.last, last: trace.last })) {
      byId(id, HTMLElement).setAttribute("aria-disabled", String(trace.index === end));
    }
  }

  /** @param {number} index */
  jump(index) {
    this.setPlaying(false);
    this.show(index);
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    this.request = undefined;
    setText("play-label", isPlaying ? "Pause" : "Play");
    byId("play-icon", Element).toggleAttribute("hidden", isPlaying);
    byId("pause-icon", Element).toggleAttribute("hidden", !isPlaying);
    byId("event", Element).setAttribute("aria-live", isPlaying ? "off" : "polite");
    if (!isPlaying) return;

    if (this.trace.index === this.trace.last) this.show(0);
    let before = performance.now();
    let due = 0;
    const tick = (/** @type {number} */ now) => {
      // A hidden tab gets no frames, and should not leap ahead when it is shown again.
      due += (Math.max(0, Math.min(now - before, 250)) / 1000) * Number(this.speed.value);
      before = now;
      this.request = requestAnimationFrame(tick);
      if (due >= 1) this.show(this.trace.index + Math.floor(due));
      due %= 1;
      if (this.trace.index === this.trace.last) this.setPlaying(false);
    };
    this.request = requestAnimationFrame(tick);
  }

  /** @param {1 | -1} direction */
  changeSpeed(direction) {
    this.speed.selectedIndex = Math.max(0, Math.min(this.speed.selectedIndex + direction, SPEEDS.length - 1));
  }

  listen() {
    const { trace } = this;
    const buttons = {
      first: () => this.jump(0),
      back: () => this.jump(trace.index - 1),
      play: () => this.setPlaying(this.request === undefined),
      forward: () => this.jump(trace.index + 1),
      last: () => this.jump(trace.last),
    };
    for (const [id, action] of Object.entries(buttons)) byId(id, HTMLElement).addEventListener("click", action);
    this.scrub.addEventListener("input", () => this.jump(this.scrub.valueAsNumber));
    this.scores.addEventListener("change", () => this.show(trace.index));
    const zoom = byId("zoom", HTMLInputElement);
    zoom.addEventListener("change", () => this.curve.zoom(zoom.checked));
    // After a click, Space should play and not press the same control again. One reached by Tab keeps its focus.
    addEventListener("click", ({ detail, target }) => {
      if (detail > 0 && target instanceof Element) target.closest("button")?.blur();
    });

    /** @type {Record<string, ((event: KeyboardEvent) => void) | undefined>} */
    const keys = {
      " ": buttons.play,
      home: buttons.first,
      end: buttons.last,
      arrowleft: (event) => this.jump(trace.index - (event.shiftKey ? 10 : 1)),
      arrowright: (event) => this.jump(trace.index + (event.shiftKey ? 10 : 1)),
      p: () => this.jump(trace.nextMarked(-1)),
      n: () => this.jump(trace.nextMarked(1)),
      "-": () => this.changeSpeed(-1),
      "+": () => this.changeSpeed(1),
      "=": () => this.changeSpeed(1),
      a: () => this.data.n <= MOST_SCORED && this.scores.click(),
    };
    addEventListener("keydown", (event) => {
      const action = keys[event.key.toLowerCase()];
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      const usesSpace = event.target instanceof Element && event.target.matches("button, select, [role=switch]");
      if (event.key === " " && usesSpace) return;
      event.preventDefault();
      action(event);
    });
  }
}

{
  const data = /** @type {ReplayData} */ (pageData());
  introduce(data);
  new Player(data);
}

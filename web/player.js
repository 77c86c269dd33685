// A whole replay: the board, its curve, tree or population, the words that go with them, and the controls.
/* global Parts, formatWhole, Mark, NO_QUEEN, Trace, BoardView, Curve, ZOOMED_FRAMES, SearchTree, TreeView */
/* global PopulationView, isLocalSearch, replayTitle, replaySummary, thinningNotice, frameCaption */
/* exported Player */
"use strict";

// Boards a second.
const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 250, 1000, 5000];
// The speed starts at the lowest that plays the whole trace within this time.
const PLAYING_SECONDS = 45;
const MAX_GLIDING_SPEED = 4;

/** @param {Frame} frame @param {number} n @returns {BoardState["look"]} */
function lookOf({ marks, details, depth }, n) {
  if (marks & Mark.candidate) return "candidate";
  if (marks & Mark.solution) return "solved";
  if (marks & Mark.uphill) return "uphill";
  return details.misfit && depth === n ? "unfit" : undefined;
}

class Player {
  /**
   * @param {HTMLElement} host which is in the document
   * @param {ReplayData} data
   * @param {{keys?: EventTarget}} [options] where keys are heard: by default only while the focus is in the player
   */
  constructor(host, data, { keys = host } = {}) {
    const parts = (this.parts = new Parts(host, "nqueens-player"));
    this.candidates = parts.get("show-candidates", HTMLInputElement);
    // Events always have candidates, which bury the steps. A trace of boards has them because someone asked.
    this.candidates.checked = data.search === null;
    const trace = (this.trace = new Trace(data, this.candidates.checked));
    const seek = (/** @type {number} */ index) => this.jump(index);
    this.data = data;
    this.life = new AbortController();
    this.board = new BoardView(parts.get("board-view", HTMLElement), data.board);
    this.curve = new Curve(parts.get("curve-view", HTMLElement), trace, seek);
    this.population = new PopulationView(parts.get("population-view", HTMLElement));
    const frontier = data.search?.frontier ?? "none";
    if (frontier !== "none" && data.board.pieces && data.stride === 1) {
      this.tree = new TreeView(parts.get("tree-view", HTMLElement), new SearchTree(trace, frontier), seek);
    }
    this.scrub = parts.get("scrub", HTMLInputElement);
    this.costs = parts.get("show-costs", HTMLInputElement);
    this.costs.checked = data.costs === true;
    this.speed = parts.get("speed", HTMLSelectElement);
    for (const speed of SPEEDS) this.speed.add(new Option(`${formatWhole(speed)} / s`, String(speed)));
    const fitting = SPEEDS.find((speed) => speed >= Math.max(2, trace.last / PLAYING_SECONDS));
    this.speed.value = String(fitting ?? SPEEDS.at(-1));
    /** The animation frame that is waited for while playing. @type {number | undefined} */
    this.request = undefined;
    this.introduce();
    this.listenToControls();
    this.listenToKeys(keys);
    this.show(0);
  }

  /** Stops the player and empties its host. */
  destroy() {
    this.setPlaying(false);
    this.life.abort();
    this.curve.destroy();
    this.parts.root.replaceChildren();
  }

  /** Fills in what does not change, and hides each element whose `data-for` names no topic of this replay. */
  introduce() {
    const { data, trace, parts } = this;
    const facts = replaySummary(data, trace).map((fact) => fact.replaceAll(" ", "\u00a0"));
    parts.setText("title", replayTitle(data));
    parts.setText("summary", [data.title, ...facts].filter(Boolean).join(" · "));
    parts.setText("thinned", thinningNotice(data));
    parts.setText("place-name", `${trace.isTree ? "Node" : "Board"}, of ${formatWhole(data.boards)}`);
    parts.setText("curve-title", trace.isTree ? "Depth" : "Attacks");

    const isLocal = isLocalSearch(data);
    const has = (/** @type {keyof FrameDetails} */ name) => trace.frames.some(({ details }) => name in details);
    const goesUphill = trace.frames[trace.last].uphill > 0;
    /** @type {Record<string, boolean | undefined>} */
    const topics = {
      [data.kind]: true,
      local: isLocal,
      events: data.search !== null,
      boards: data.search === null,
      inferred: data.search === null && isLocal,
      candidates: data.candidates,
      switchable: data.candidates && data.frames.length === data.boards,
      uphill: goesUphill,
      temperature: has("temperature"),
      population: has("population"),
      frontier: this.tree !== undefined,
      density: data.board.density !== null,
      pieces: data.board.pieces,
      costs: data.costs !== null,
      thinned: data.frames.length < data.boards,
      long: data.frames.length > 1.5 * ZOOMED_FRAMES,
    };
    for (const element of parts.root.querySelectorAll("[data-for]")) {
      const words = element.getAttribute("data-for")?.split(" ") ?? [];
      element.toggleAttribute("hidden", !words.some((word) => topics[word]));
    }
    this.board.showKey("moved", trace.last > 0);
    this.board.showKey("uphill", goesUphill);
    this.board.showKey("pruned", has("prunedNow"));
  }

  /** @param {number} index of a frame */
  show(index) {
    const { trace, parts, data } = this;
    const isSlow = this.request === undefined || Number(this.speed.value) <= MAX_GLIDING_SPEED;
    const glide = isSlow && Math.abs(index - trace.index) === 1 && !trace.isTree;
    trace.seek(index);
    const { frame, cells } = trace;
    const { place, steps, uphill, depth, attacks, restarts, solutions, details } = frame;
    const moves = trace.moves();
    this.board.show({ cells, attacks, moves, details, glide, look: lookOf(frame, trace.n), costs: this.costs.checked });
    this.curve.show();
    this.tree?.show(trace.index);
    this.population.show(trace.standing(trace.index).details.population);

    const figures = { place, steps, uphill, depth, attacks, restarts, solutions };
    for (const [id, figure] of Object.entries(figures)) parts.setText(id, formatWhole(figure));
    parts.setText("temperature", details.temperature ?? "–");
    parts.setText("event", frameCaption(data, trace, moves));
    if (data.board.pieces)
      parts.setText("line", `[ ${Array.from(cells, (row) => (row === NO_QUEEN ? "." : row)).join(" ")} ]`);
    this.scrub.max = String(trace.last);
    this.scrub.value = String(trace.index);
    this.scrub.setAttribute("aria-valuetext", `${formatWhole(place)} of ${formatWhole(data.boards)}`);
    for (const [id, end] of Object.entries({ first: 0, back: 0, forward: trace.last, last: trace.last })) {
      parts.get(id, HTMLElement).setAttribute("aria-disabled", String(trace.index === end));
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
    this.parts.setText("play-label", isPlaying ? "Pause" : "Play");
    this.parts.get("play-icon", Element).toggleAttribute("hidden", isPlaying);
    this.parts.get("pause-icon", Element).toggleAttribute("hidden", !isPlaying);
    this.parts.get("event", Element).setAttribute("aria-live", isPlaying ? "off" : "polite");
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

  togglePlaying() {
    this.setPlaying(this.request === undefined);
  }

  listenToControls() {
    const { trace, parts } = this;
    const buttons = {
      first: () => this.jump(0),
      back: () => this.jump(trace.index - 1),
      play: () => this.togglePlaying(),
      forward: () => this.jump(trace.index + 1),
      last: () => this.jump(trace.last),
    };
    for (const [id, action] of Object.entries(buttons)) parts.get(id, HTMLElement).addEventListener("click", action);
    this.scrub.addEventListener("input", () => this.jump(this.scrub.valueAsNumber));
    this.costs.addEventListener("change", () => this.show(trace.index));
    this.candidates.addEventListener("change", () => {
      trace.decode(this.candidates.checked);
      this.curve.reload();
      this.show(trace.index);
    });
    const zoom = parts.get("zoom", HTMLInputElement);
    zoom.addEventListener("change", () => this.curve.zoom(zoom.checked));
  }

  /** @param {EventTarget} source */
  listenToKeys(source) {
    const { trace } = this;
    /** @type {Record<string, ((event: KeyboardEvent) => void) | undefined>} */
    const actions = {
      " ": () => this.togglePlaying(),
      home: () => this.jump(0),
      end: () => this.jump(trace.last),
      arrowleft: (event) => this.jump(trace.index - (event.shiftKey ? 10 : 1)),
      arrowright: (event) => this.jump(trace.index + (event.shiftKey ? 10 : 1)),
      p: () => this.jump(trace.nextMarked(-1)),
      n: () => this.jump(trace.nextMarked(1)),
      "-": () => this.changeSpeed(-1),
      "+": () => this.changeSpeed(1),
      "=": () => this.changeSpeed(1),
      c: () => this.candidates.closest("[hidden]") === null && this.candidates.click(),
      a: () => this.data.costs !== null && this.costs.click(),
    };
    const player = this.parts.get("player", HTMLElement);
    // Space works a control that was reached with Tab. After a click on one, it plays.
    let wasClicked = false;
    player.addEventListener("pointerdown", () => (wasClicked = true));
    const onKey = (/** @type {Event} */ event) => {
      if (!(event instanceof KeyboardEvent) || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === "Tab") wasClicked = false;
      const action = actions[event.key.toLowerCase()];
      const [target] = event.composedPath();
      const control = target instanceof Element && target.matches("button, select, input, textarea") ? target : null;
      if (!action || (control && !player.contains(control))) return;
      if (event.key === " " && control && control !== this.scrub) {
        if (!wasClicked) return;
        player.focus({ preventScroll: true });
      }
      event.preventDefault();
      action(event);
    };
    source.addEventListener("keydown", onKey, { signal: this.life.signal });
  }
}

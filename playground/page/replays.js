// One replay or two side by side, each in the player that a saved replay has.
/* global Player, copyOf, part, make, download */
/* exported Replays */
"use strict";

// Side by side, the two boards start at one height, however long their titles. On a phone each player
// gives up its own buttons for those that work both.
const PAIRED_STYLE = `header { display: block; }
  h1, #summary { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  h1 { font-size: clamp(0.95rem, 3.6cqw, 1.4rem); }
  @container (max-width: 300px) {
    h1 { height: 2.5em; font-size: 0.8rem; line-height: 1.25; white-space: normal; }
    .screen { max-height: none; }
    .buttons, footer, label:has(#show-costs) { display: none; }
    .card { padding: 0.4rem 0.5rem; }
    #event { min-height: 7.8em; font-size: 0.8rem; }
  }`;

// One board has nothing to play.
const STILL_STYLE = ".console, .curve, footer { display: none; }";

class Replays {
  /** @type {Player[]} */
  players = [];
  #root = copyOf("replays-template");

  /** @param {HTMLElement} host */
  constructor(host) {
    host.append(this.#root);
    /** @type {Record<string, (player: Player) => void>} */
    const together = {
      first: (player) => player.jump(0),
      step: (player) => player.jump(player.trace.index + 1),
      last: (player) => player.jump(player.trace.last),
    };
    for (const [name, action] of Object.entries(together)) {
      part(this.#root, `.both-${name}`, HTMLElement).addEventListener("click", () => this.players.forEach(action));
    }
    part(this.#root, ".both-play", HTMLElement).addEventListener("click", () => {
      if (this.players.some((player) => player.request !== undefined)) this.pause();
      else this.play();
    });
  }

  /** @param {ReplayFiles[]} replays */
  show(replays) {
    this.clear();
    const list = part(this.#root, ".players", HTMLElement);
    this.#root.hidden = false;
    this.#root.classList.toggle("pair", replays.length > 1);
    const hosts = replays.map((replay) => {
      const save = make("button", { type: "button", className: "save-replay" }, "Save this replay");
      save.addEventListener("click", () => download("nqueens-replay.html", replay["replay.html"]));
      const host = make("div", { className: "player" });
      list.append(make("div", {}, host, save));
      return host;
    });
    // The players hear keys at their common parent, so that a key steps both.
    this.players = replays.map(
      (replay, index) => new Player(hosts[index], replay["replay.json"], { keys: this.#root }),
    );
    for (const { parts, trace } of this.players) {
      parts.root.append(make("style", {}, replays.length > 1 ? PAIRED_STYLE : trace.last === 0 ? STILL_STYLE : ""));
    }
    // A race is fair only at one speed, which is that of the longer replay.
    const speeds = this.players.map(({ speed }) => speed);
    const setSpeeds = (/** @type {number} */ index) => speeds.forEach((speed) => (speed.selectedIndex = index));
    setSpeeds(Math.max(...speeds.map(({ selectedIndex }) => selectedIndex)));
    for (const speed of speeds) speed.addEventListener("change", () => setSpeeds(speed.selectedIndex));
  }

  clear() {
    for (const player of this.players.splice(0)) player.destroy();
    part(this.#root, ".players", HTMLElement).replaceChildren();
    this.#root.hidden = true;
  }

  /** One that has finished waits for the other, and both start again once both have. */
  play() {
    const unfinished = this.players.filter(({ trace }) => trace.index < trace.last);
    for (const player of unfinished.length > 0 ? unfinished : this.players) player.setPlaying(true);
  }

  pause() {
    for (const player of this.players) player.setPlaying(false);
  }

  /** Gives the players the keys. */
  focus() {
    this.#root.focus({ preventScroll: true });
  }
}

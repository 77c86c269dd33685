// Times the playground as a user meets it: each figure is from a fresh browser, and from the click to the result.
import { setTimeout } from "node:timers/promises";
import { Playground } from "../tests/playground/playground.mjs";

const RUNS = 5;
const SETTLING_MS = 1500;

/** @param {(playground: Playground) => Promise<number>} measure @returns {Promise<number>} the median, in seconds */
async function median(measure) {
  const times = [];
  for (let run = 0; run < RUNS; ++run) {
    const playground = new Playground();
    await playground.start();
    // A browser goes on starting for a while, on the cores that are about to be timed.
    await setTimeout(SETTLING_MS);
    try {
      times.push((await measure(playground)) / 1000);
    } finally {
      await playground.stop();
    }
  }
  return times.sort((a, b) => a - b)[RUNS >> 1];
}

/** @param {string} command */
function native(command) {
  return median(async (playground) => {
    const start = performance.now();
    playground.run(command);
    return performance.now() - start;
  });
}

/** From a click on the form's button until the card has this text. @param {string} hash @param {string} card @param {string} text */
function inPage(hash, card, text) {
  const time = ([selector, wanted]) =>
    new Promise((resolve) => {
      const element = document.querySelector(selector);
      const start = performance.now();
      const observer = new MutationObserver(
        () => element.textContent.includes(wanted) && resolve(performance.now() - start),
      );
      observer.observe(element, { subtree: true, childList: true });
      element.querySelector("form button").click();
    });
  return median((playground) => playground.open(hash, (page) => page.evaluate(time, [card, text])));
}

/** From the start of the navigation until the engine has judged the first board and the page has drawn it. */
function opening() {
  const watch = () => {
    const observer = new MutationObserver(() => {
      if (!document.getElementById("play-headline")?.textContent) return;
      observer.disconnect();
      requestAnimationFrame(() => (window.usableAt = performance.now()));
    });
    observer.observe(document, { subtree: true, childList: true });
  };
  const read = async (page) => (await page.waitForFunction(() => window.usableAt)).jsonValue();
  return median((playground) => playground.open("", read, {}, watch));
}

const print = (/** @type {string} */ label, /** @type {number} */ seconds, note = "") =>
  console.log(`${label.padEnd(48)} ${seconds.toFixed(3).padStart(9)} s  ${note}`);

print("the page is usable", await opening());
const jobs = [
  ["solve 1e7, with its text", "solve 1e7 -q --seed 1", "#large?n=1e7&seed=1", "#solve", "Checking the answer"],
  ["count 16", "count 16", "#large?count=16", "#count", "14,772,512"],
];
for (const [label, words, hash, card, text] of jobs) {
  const base = await native(`nqueens ${words} --threads 1 >/dev/null`);
  const page = await inPage(hash, card, text);
  print(`${label}: native, one thread`, base);
  print(`${label}: in the page`, page, `${(page / base).toFixed(1)} times as long`);
}

// Holds the report's charts, table and downloads to the runs that compare printed.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { Browser } from "./browser.mjs";

const browser = new Browser();

function parseRuns(csv) {
  const [names, ...rows] = csv.trim().split(/\r?\n/).map((line) => line.split(","));
  return rows.map((cells) => Object.fromEntries(names.map((name, index) => [name, cells[index]])));
}

function quantile(values, share) {
  const sorted = values.map(Number).sort((a, b) => a - b);
  const at = share * (sorted.length - 1);
  return sorted[Math.floor(at)] + (at % 1) * (sorted[Math.ceil(at)] - sorted[Math.floor(at)]);
}

/** A chart's axes, and an algorithm's line followed by the low and the high edge of its spread, as [x, y]. */
const plotted = (page, id, algorithm) =>
  page.$eval(
    `#${id} canvas`,
    (canvas, name) => {
      const { data, scales } = Chart.getChart(canvas);
      const first = data.datasets.findIndex(({ label }) => label === name);
      const [line, low, high] = data.datasets.slice(first).map((each) => each.data.map(({ x, y }) => [x, y]));
      return { line, low, high, x: scales.x.type, y: scales.y.type };
    },
    algorithm,
  );

async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return readFileSync(await download.path());
}

const assertClose = (actual, expected) => assert.ok(Math.abs(actual / expected - 1) < 1e-3, `${actual}, ${expected}`);

describe("the report", () => {
  before(() => browser.start());
  after(() => browser.stop());

  test("charts the runs of local searches, and its command repeats them", async () => {
    const study = "nqueens compare -a hill-climbing,tabu:tenure=5 -n '8,10^1' --runs 60 --seed 5";
    const csv = browser.run(`${study} --csv --html local.html`);
    const runs = parseRuns(csv);
    const solved = (algorithm, n) =>
      runs.filter((run) => run.algorithm === algorithm && run.n === String(n) && run.outcome === "solved");
    await browser.visit("local.html", async (page) => {
      const share = await plotted(page, "solved", "hill-climbing");
      const steps = await plotted(page, "steps", "tabu:tenure=5");
      const time = await plotted(page, "time", "tabu:tenure=5");
      for (const [index, n] of [8, 10].entries()) {
        assert.equal(share.line[index][0], n);
        assert.equal(Math.round(60 * share.line[index][1]), solved("hill-climbing", n).length);
        const own = solved("tabu:tenure=5", n);
        const quartiles = [0.25, 0.5, 0.75].map((part) => quantile(own.map((run) => run.steps), part));
        assert.deepEqual([steps.low, steps.line, steps.high].map((points) => points[index][1]), quartiles);
        assertClose(time.line[index][1], quantile(own.map((run) => run.seconds), 0.5));
      }
      // Wilson's interval for 60 of 60.
      assertClose((await plotted(page, "solved", "tabu:tenure=5")).low[0][1], 0.9398);

      await page.selectOption("#effort", "steps");
      await page.selectOption("#size", "8");
      const { line } = await plotted(page, "within", "tabu:tenure=5");
      assert.equal(line.at(-1)[1], 1);
      for (const [effort, part] of line.slice(1)) {
        assert.equal(Math.round(60 * part), solved("tabu:tenure=5", 8).filter((run) => run.steps <= effort).length);
      }

      assert.equal(await page.locator("tbody tr").count(), 4);
      assert.equal(String(await saved(page, "#download")), csv);
      const image = await saved(page, "#steps .save");
      assert.equal(image.toString("latin1", 1, 4), "PNG");
      assert.ok(image.readUInt32BE(16) > 1500 && image.length > 20_000);

      const repeatable = ({ algorithm, n, seed, outcome, evaluations }) => [algorithm, n, seed, outcome, evaluations];
      const again = parseRuns(browser.run(`${await page.textContent("#command")} --csv`));
      assert.deepEqual(again.map(repeatable), runs.map(repeatable));
    });
  });

  test("charts the time and memory of blind searches on log scales, on a phone in either theme", async () => {
    const runs = parseRuns(browser.run("nqueens compare -a dfs,bfs -n 6..8 --csv --html blind.html"));
    const check = async (page) => {
      const memory = await plotted(page, "blind-memory", "bfs");
      const expected = runs.filter((run) => run.algorithm === "bfs").map((run) => [+run.n, +run.peak_bytes]);
      assert.deepEqual(memory.line, expected);
      const time = await plotted(page, "blind-time", "dfs");
      assertClose(time.line[0][1], runs.find((run) => run.algorithm === "dfs").seconds);
      assert.deepEqual([memory.y, time.y], ["logarithmic", "logarithmic"]);
      assert.equal(await page.locator("figure").count(), 2);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

      await page.emulateMedia({ colorScheme: "dark" });
      const isDark = () => Chart.getChart(document.querySelector("canvas")).data.datasets[0].borderColor === "#79b4f5";
      await page.waitForFunction(isDark);
    };
    await browser.visit("blind.html", check, { viewport: { width: 360, height: 740 } });
  });

  test("copes with one size, both kinds of search, and nothing solved", async () => {
    browser.run("nqueens compare -a tabu,dfs -n 12 --runs 2 --max-steps 1 --seed 1 --html odd.html");
    await browser.visit("odd.html", async (page) => {
      assert.equal(await page.locator("figure").count(), 6);
      assert.equal(await page.locator("table").count(), 2);
      assert.match(await page.textContent("#steps p"), /nothing to show/);
      assert.deepEqual((await plotted(page, "solved", "tabu")).line, [[0, 0]]);
    });
  });

  test("stays under 5 MB, and says what it left out", async () => {
    browser.run("nqueens compare -a hill-climbing -n 4,5 --runs 60000 --html large.html");
    assert.ok(statSync(path.join(browser.folder, "large.html")).size <= 5e6);
    await browser.visit("large.html", async (page) => {
      const [, kept] = (await page.textContent("#notices")).match(/first ([\d,]+) runs/);
      assert.equal(parseRuns(String(await saved(page, "#download"))).length, 2 * kept.replace(",", ""));
      assert.match(await page.textContent("#summary"), /120,000 runs/);
      assert.match(await page.textContent("#command"), / --runs 60000 --seed \d+$/);
    });
  });
});

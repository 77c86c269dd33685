// Holds a replay's words, counts and panels to the search that it shows, and keeps them within reach on any screen.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { attacks, browser, caption, draw, figure, painted, plotted, record, recordEvents } from "./replay-tools.mjs";
import { expectBoard, seek, summary } from "./replay-tools.mjs";

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
const label = (board) => `[${board.filter((row) => row !== null).join(" ")}]`;
const texts = (page, selector) => page.locator(selector).allTextContents();

/** What --stats prints for a command, such as { steps: 12 }. */
function statsOf(command) {
  const text = browser.run(`${command} --stats 2>&1 >/dev/null || true`).replaceAll(",", "");
  return Object.fromEntries([...text.matchAll(/^(\w+):? +(\d+)$/gm)].map(([, name, count]) => [name, Number(count)]));
}

describe("the replay", () => {
  before(() => browser.start());
  after(() => browser.stop());

  test("has the counts of --stats", async () => {
    const runs = [
      ["nqueens 25 -a min-conflicts --seed 1", "step", "restart", "evaluation"],
      ["nqueens 8 -a random-restart --seed 2", "step", "restart", "evaluation"],
      ["nqueens 8 -a genetic --seed 1", "step", "restart", "evaluation"],
      ["nqueens 6 -a bfs", "node"],
      ["nqueens 8 -a backtracking:inference=mac", "node"],
    ];
    for (const [command, ...names] of runs) {
      draw(`${command} --trace events`);
      const stats = statsOf(command);
      await browser.visit("run.html", async (page) => {
        const facts = (await summary(page)).join("\n");
        for (const name of names) assert.match(facts, new RegExp(`^${stats[`${name}s`]} ${name}s?\\b`, "m"), command);
        await page.keyboard.press("End");
        for (const name of names.includes("step") ? ["steps", "restarts"] : [])
          assert.equal(await figure(page, name), stats[name]);
      });
    }
  });

  test("names, marks and counts an uphill move, stops at it, and shows the temperature", async () => {
    const events = recordEvents("nqueens 8 -a annealing:temperature=2 --seed 1 --max-steps 40 --trace events");
    const standing = events.filter(({ event }) => event !== "candidate");
    const rises = standing.filter((each, k) => each.event === "step" && each.attacks > standing[k - 1].attacks);
    await browser.visit("run.html", async (page) => {
      assert.ok((await summary(page)).includes(`${rises.length} uphill`));
      assert.equal((await plotted(page, "uphill"))[0][0], events.indexOf(rises[0]) + 1);
      assert.equal((await plotted(page, "temperature")).length, standing.filter((each) => each.temperature).length);
      do await page.keyboard.press("n");
      while (!/Uphill/.test(await caption(page)) && (await figure(page, "place")) < events.length);
      assert.equal(await figure(page, "place"), events.indexOf(rises[0]) + 1);
      assert.match(await caption(page), new RegExp(`Uphill: the attacks rise from \\d+ to ${rises[0].attacks}\\.`));
      assert.equal(await figure(page, "uphill"), 1);
      assert.equal(await figure(page, "temperature"), Number(rises[0].temperature.toPrecision(3)));
      assert.equal(await page.locator("#board.uphill .moved").count(), 1);
      await page.keyboard.press("ArrowRight");
      await page.keyboard.press("p");
      assert.equal(await figure(page, "place"), events.indexOf(rises[0]) + 1);
    });
  });

  test("says of a puzzle what verify says", async () => {
    for (const puzzle of [". . . .\\n# . . .\\n. . . .\\n. . . .", "[ 2 . . . ]"]) {
      browser.run(`printf '${puzzle}\\n' > puzzle.txt`);
      draw("printf '[ 1 3 0 0 ]\\n[ 1 3 0 2 ]\\n'", "--puzzle puzzle.txt");
      const verdict = browser.run("nqueens verify run.txt --puzzle puzzle.txt || true");
      await browser.visit("run.html", async (page) => {
        await page.keyboard.press("End");
        const [, misfit] = (await caption(page)).match(/It does not fit the puzzle: (.*)\./);
        assert.ok(verdict.includes(misfit), verdict);
        assert.doesNotMatch(await caption(page), /A solution/);
        assert.equal((await summary(page)).at(-1), "does not fit the puzzle");
      });
    }
  });

  test("keeps true captions, and every restart and minimum, when it is thinned", async () => {
    const command =
      "nqueens 25 -a annealing:temperature=2:cooling=1:steps=20000 --seed 1 --max-steps 170000 --no-picture";
    const boards = record(command);
    const { restarts } = statsOf(command);
    assert.ok(restarts > 0);
    await browser.visit("run.html", async (page) => {
      assert.match(await page.innerText("#thinned"), /one board in every \d+, the last, and all the restarts/);
      for (let index = 1000; index < 1012; ++index) {
        await seek(page, index - 1);
        const was = attacks(boards[(await figure(page, "place")) - 1]);
        await seek(page, index);
        const now = attacks(boards[(await figure(page, "place")) - 1]);
        assert.ok(
          (await caption(page)).includes(`the attacks are at ${now}, ${now === was ? "as on" : `from ${was}`}`),
        );
      }
      const marks = await page.evaluate(() =>
        JSON.parse(document.getElementById("data").text).frames.map(([[first]]) => first),
      );
      assert.equal(marks.filter((each) => each & 1).length, restarts);
      assert.ok(
        (await summary(page)).some((fact) => fact.startsWith(`${marks.filter((each) => each & 4).length} local minim`)),
      );
    });
  });

  test("tells no story of a loop over all permutations, or of backtracking on a list of zeros", async () => {
    const loop = "import itertools\nfor p in itertools.permutations(range(5)): print(list(p))";
    const zeros = `b = [0] * 6
def go(c):
    for r in range(6 if c < 6 else 0):
        if all(b[k] != r and abs(b[k] - r) != c - k for k in range(c)):
            b[c] = r; print(b); go(c + 1); b[c] = 0
go(0)`;
    for (const program of [loop, zeros]) {
      draw(`python3 -c '${program}'`);
      await browser.visit("run.html", async (page) => {
        assert.doesNotMatch(await page.innerText("header"), /restart|minim|step|local search/);
        for (const mark of ["restart", "local minimum", "candidate", "uphill"])
          assert.deepEqual(await plotted(page, mark), []);
        assert.notDeepEqual(await plotted(page, "solution"), []);
      });
    }
  });

  test("says that no swap helps in a minimum of a search that swaps", async () => {
    for (const trace of ["boards", "events"]) {
      draw(`nqueens 8 --seed 32 --no-picture --trace ${trace}`);
      await browser.visit("run.html", async (page) => {
        await page.keyboard.press("n");
        assert.match(await caption(page), /A local minimum: no swap lowers the attacks/);
      });
    }
  });

  test("steps over the candidates of a search's events until they are asked for", async () => {
    const events = recordEvents("nqueens 8 -a hill-climbing --seed 1 --trace events");
    const boards = events.map(({ board }) => board);
    const step = events.findIndex(({ event }) => event === "step");
    await browser.visit("run.html", async (page) => {
      await page.keyboard.press("ArrowRight");
      await expectBoard(page, boards, step);
      assert.deepEqual(await plotted(page, "candidate"), []);
      await page.keyboard.press("c");
      await expectBoard(page, boards, step);
      await page.keyboard.press("ArrowRight");
      await expectBoard(page, boards, step + 1);
      assert.match(await caption(page), /^A candidate/);
      assert.notDeepEqual(await plotted(page, "candidate"), []);
      await page.keyboard.press("c");
      await expectBoard(page, boards, step);
    });
  });

  test("shows the best boards of each generation", async () => {
    const events = recordEvents("nqueens 8 -a genetic --seed 1 --max-steps 2 --trace events");
    const scores = events
      .find(({ event }) => event === "step")
      .population.map((member) => member.attacks)
      .sort((a, b) => a - b);
    await browser.visit("run.html", async (page) => {
      await seek(page, 1);
      assert.match(
        await page.innerText("#spread"),
        new RegExp(`^${scores.length} boards with ${scores[0]} to ${scores.at(-1)} attacks`),
      );
      const shown = (await texts(page, "#members title")).map((line) =>
        attacks(line.split(" ").slice(1, -1).map(Number)),
      );
      assert.deepEqual(shown, scores.slice(0, 12));
    });
  });

  for (const [algorithm, frontier] of [
    ["bfs", "Queue"],
    ["dfs-stack", "Stack"],
  ]) {
    test(`draws the tree of ${algorithm}, with the ${frontier} that a plain search holds`, async () => {
      draw(`nqueens list 4 -a ${algorithm} --events`);
      await browser.visit("run.html", async (page) => {
        const held = [[]];
        for (let visits = 1; held.length > 0; ++visits) {
          const board = held.shift();
          const children = [0, 1, 2, 3]
            .map((row) => [...board, row])
            .filter((each) => each.length <= 4 && attacks(each) === 0);
          held.splice(frontier === "Queue" ? held.length : 0, 0, ...children);
          assert.deepEqual(await texts(page, "#held li"), held.map(label));
          assert.deepEqual(await texts(page, "#tree .node.current title"), [label(board)]);
          assert.equal(await page.locator("#tree .node:visible").count(), visits + held.length);
          await page.keyboard.press("ArrowRight");
        }
        assert.match(await page.innerText("#held-title"), new RegExp(`^${frontier}`));
        await page.locator("#tree .node.solution").first().click();
        assert.equal(await page.textContent("#line"), "[ 1 3 0 2 ]");
      });
    });
  }

  test("crosses out the squares that forward checking has ruled out", async () => {
    const nodes = recordEvents("nqueens 6 -a backtracking:inference=forward --trace events");
    await browser.visit("run.html", async (page) => {
      for (const index of [1, 2, 3, 9, 4]) {
        const { board } = nodes[index];
        const isRuledOut = ([column, row]) => board[column] === null && attacks(board.with(column, row)) > 0;
        await seek(page, index);
        const squares = [...Array(36).keys()].map((k) => [Math.floor(k / 6), k % 6]);
        assert.deepEqual(await painted(page, "#pruned path", 6), squares.filter(isRuledOut));
      }
    });
  });

  test("has the search's name, the board, controls, counts and caption in view on any screen", async () => {
    draw("nqueens 25 -a annealing:temperature=2 --seed 1 --max-steps 50 --trace events");
    await browser.visit("run.html", async (page) => {
      await page.keyboard.press("n");
      assert.match(await page.innerText("#title"), /^25 queens: annealing:temperature=2/);
      for (const [width, height] of [
        [960, 1000],
        [375, 667],
        [360, 640],
        [768, 1024],
        [844, 390],
        [1280, 720],
      ]) {
        await page.setViewportSize({ width, height });
        for (const id of ["title", "board", "play", "scrub", "attacks", "restarts", "event"]) {
          const box = await page.locator(`#${id}`).boundingBox();
          assert.ok(
            box.x >= 0 && box.x + box.width <= width && box.y + box.height <= height,
            `${id} at ${width} by ${height}`,
          );
        }
        assert.ok((await page.locator("#field > .light").boundingBox()).width >= 200);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      }
    });
  });

  test("keeps its place when a finger scrolls across the curve, and moves when it taps", async () => {
    draw("nqueens 25 -a annealing --seed 1 --no-picture");
    const check = async (page) => {
      await page.locator("#plot").scrollIntoViewIfNeeded();
      const { x, y, width, height } = await page.locator("#plot").boundingBox();
      const scrolled = await page.evaluate(() => scrollY);
      const touch = await page.context().newCDPSession(page);
      const at = (down) => [{ x: x + width / 2, y: y + height / 4 + down }];
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
      for (const down of [5, 20, 50, 80])
        await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(down) });
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await page.waitForFunction((top) => scrollY < top, scrolled);
      assert.equal(await figure(page, "place"), 1);
      await page.locator("#plot").tap();
      assert.ok((await figure(page, "place")) > 1);
    };
    await browser.visit("run.html", check, PHONE);
  });

  test("plays on Space after a click on a switch, which Space still flips after Tab", async () => {
    draw("nqueens 25 -a annealing --seed 1 --no-picture", "--costs");
    await browser.visit("run.html", async (page) => {
      assert.equal(await page.locator(".costs text").count(), 25 * 24);
      await page.getByText("Show in each square").click();
      await page.keyboard.press("Space");
      assert.deepEqual([await page.textContent("#play-label"), await page.isChecked("#show-costs")], ["Pause", false]);
      await page.keyboard.press("Space");
      await page.keyboard.press("Tab");
      await page.focus("#show-costs");
      await page.keyboard.press("Space");
      assert.deepEqual([await page.textContent("#play-label"), await page.isChecked("#show-costs")], ["Play", true]);
    });
  });
});

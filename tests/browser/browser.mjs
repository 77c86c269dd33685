// Runs the built program in a temporary folder, and opens the files that it writes in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const built = fileURLToPath(new URL("../../build/release/nqueens", import.meta.url));
const program = process.env.NQUEENS_PROGRAM ?? built;

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function findChromium() {
  const folders = process.env.PATH.split(path.delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = process.env.NQUEENS_CHROMIUM ?? onPath.find((file) => existsSync(file));
  assert.ok(found, "Chromium is not on the PATH: install it, or name it in NQUEENS_CHROMIUM");
  return found;
}

export class Browser {
  async start() {
    this.folder = mkdtempSync(path.join(tmpdir(), "nqueens pages "));
    this.chromium = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
  }

  async stop() {
    await this.chromium?.close();
    rmSync(this.folder, { recursive: true });
  }

  /** Runs a bash script with the program on its PATH, and returns what it printed. */
  run(script) {
    const env = { ...process.env, PATH: path.dirname(program) + path.delimiter + process.env.PATH };
    const options = { cwd: this.folder, env, encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" };
    return execFileSync("bash", ["-e", "-c", script], options);
  }

  /** Hands the page to `use`, and fails if it logged an error or asked for anything but itself. */
  async visit(file, use, options = {}) {
    const defaults = { viewport: { width: 1280, height: 800 }, reducedMotion: "reduce", offline: true };
    const context = await this.chromium.newContext({ ...defaults, ...options });
    const page = await context.newPage();
    const url = pathToFileURL(path.resolve(this.folder, file)).href;
    const faults = [];
    page.setDefaultTimeout(20_000);
    page.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("request", (request) => request.url() !== url && faults.push(`asked for ${request.url()}`));
    try {
      await page.goto(url);
      assert.deepEqual(faults, []);
      await use(page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  }
}

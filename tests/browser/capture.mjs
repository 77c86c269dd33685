// Saves part of a page as a PNG, for scripts/images: node capture.mjs PAGE SELECTOR IMAGE
import path from "node:path";
import { Browser } from "./browser.mjs";

const [file, selector, image] = process.argv.slice(2);
// The chart of nodes is the same for every blind search.
const style = ".save, [data-figure=tree-nodes] { display: none !important } body { background: none }";
const browser = new Browser();
await browser.start();
try {
  const capture = (page) => page.locator(selector).screenshot({ path: image, style, omitBackground: true });
  await browser.visit(path.resolve(file), capture, { viewport: { width: 1000, height: 800 }, deviceScaleFactor: 2 });
} finally {
  await browser.stop();
}

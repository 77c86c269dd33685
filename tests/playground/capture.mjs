// Saves the picture of the playground that the manual shows: node tests/playground/capture.mjs IMAGE
import { Playground, inView } from "./playground.mjs";

const playground = new Playground();
await playground.start();
try {
  await playground.open("#watch?a=backtracking&b=backtracking:inference=forward&n=8&seed=1", async (page) => {
    await inView(page, "#scrub").first().waitFor();
    await page.keyboard.press("Shift+ArrowRight");
    await page.keyboard.press("Shift+ArrowRight");
    await page.screenshot({ path: process.argv[2] });
  });
} finally {
  await playground.stop();
}

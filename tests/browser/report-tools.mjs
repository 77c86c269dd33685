// Reads a report as its user sees it: what its charts plot and draw, and the files that it saves.
import { readFileSync } from "node:fs";

export function parseRuns(csv) {
  const [names, ...rows] = csv.trim().split(/\r?\n/).map((line) => line.split(","));
  return rows.map((cells) => Object.fromEntries(names.map((name, index) => [name, cells[index]])));
}

export function quantile(values, share) {
  const sorted = values.map(Number).sort((a, b) => a - b);
  const at = share * (sorted.length - 1);
  return sorted[Math.floor(at)] + (at % 1) * (sorted[Math.ceil(at)] - sorted[Math.floor(at)]);
}

/** A chart's axes, and a search's line followed by the low and the high edge of its spread, as [x, y]. */
export const plotted = (page, id, algorithm) =>
  page.$eval(
    `[data-figure=${id}] .plot canvas`,
    (canvas, name) => {
      const { data, scales } = Chart.getChart(canvas);
      const first = data.datasets.findIndex(({ label }) => label === name);
      const [line, low, high] = data.datasets.slice(first).map((each) => each.data.map(({ x, y }) => [x, y]));
      return { line, low, high, x: scales.x.type, y: scales.y.type, end: scales.x.max };
    },
    algorithm,
  );

/** For each chart: its searches and their colours, its marks as drawn, and its labels with their extents. */
export const charts = (page) =>
  page.$$eval("figure .plot:not([hidden]) canvas", (canvases) =>
    canvases.map((canvas) => {
      const chart = Chart.getChart(canvas);
      const { drawPoint } = Chart.helpers;
      const marks = [];
      Chart.helpers.drawPoint = ({ strokeStyle, fillStyle }, { pointStyle, rotation }, x, y) =>
        marks.push({ x, y, colour: strokeStyle, form: [pointStyle, rotation, fillStyle === strokeStyle].join() });
      chart.draw();
      Chart.helpers.drawPoint = drawPoint;
      chart.draw();

      const { x, y } = chart.scales;
      chart.ctx.font = Chart.helpers.toFont(x.options.ticks.font).string;
      const xLabels = x.ticks.map(({ value, label }) => {
        const [middle, half] = [x.getPixelForValue(value), chart.ctx.measureText(label).width / 2];
        return { label, left: middle - half, right: middle + half };
      });
      const yLabels = y.ticks.map(({ label }) => [label].flat());
      const widest = Math.max(...yLabels.flat().map((line) => chart.ctx.measureText(line).width));
      const lines = chart.data.datasets.filter(({ label }) => label !== "");
      return {
        id: canvas.closest("figure").dataset.figure,
        searches: lines.map(({ label }) => label),
        colours: lines.map(({ borderColor }) => borderColor),
        marks,
        xLabels,
        yLabels: yLabels.map((parts) => parts.join("")),
        yLabelsFit: widest <= y.width,
      };
    }),
  );

export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** The colours, such as "#1f5fa8", of the image that a figure saves. The first is that of its corner. */
export async function savedColours(page, id) {
  const { name, bytes } = await saved(page, `[data-figure=${id}] .save`);
  return { name, colours: await coloursIn(page, `data:image/png;base64,${bytes.toString("base64")}`) };
}

/** The same of an image at a data URL, optionally only those in a band of its rows and columns. */
export const coloursIn = (page, url, area = null) =>
  page.evaluate(
    async ([src, part]) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { buffer } = context.getImageData(...(part ?? [0, 0, image.width, image.height])).data;
      const hex = (pixel) => [0, 8, 16].map((shift) => ((pixel >> shift) & 255).toString(16).padStart(2, "0")).join("");
      return [...new Set(new Uint32Array(buffer))].map((pixel) => `#${hex(pixel)}`);
    },
    [url, area],
  );

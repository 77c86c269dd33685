// The report's charts, as settings for Chart.js. An algorithm has the same colour, shape and dashes in each of them.
/* global formatWhole, themeColour, rem, Units, valueAxis, sizeAxis, nameAxis, LONGEST_NAME */
/* exported chartBySize, chartOfEffort, distinct */
"use strict";

const COLOURS = ["accent", "amber", "green", "red", "violet", "teal", "brown", "ink"];
/** @type {import("chart.js").PointStyle[]} */
const SHAPES = ["circle", "triangle", "rect", "rectRot", "crossRot", "star", "cross"];
const DASHES = [[], [9, 4], [2, 4], [10, 4, 2, 4], [5, 5]];
// A line with more points than these has a shape on only some of them.
const MOST_SHAPES = { bySize: 20, ofEffort: 6 };

/** @template T @param {T[]} items */
function distinct(items) {
  return [...new Set(items)];
}

/**
 * @param {string} label @param {number} index of the algorithm @param {ChartPoint[]} data @param {number} mostShapes
 * @returns {Series}
 */
function series(label, index, data, mostShapes) {
  const colour = themeColour(COLOURS[index % COLOURS.length]);
  const spacing = Math.ceil(data.length / mostShapes);
  return {
    label,
    data,
    borderColor: colour,
    backgroundColor: colour,
    borderWidth: 0.13 * rem(),
    borderDash: DASHES[index % DASHES.length],
    pointStyle: SHAPES[index % SHAPES.length],
    pointRadius: ({ dataIndex }) => (dataIndex % spacing === 0 ? 0.27 * rem() : 0),
    pointHoverRadius: 0.4 * rem(),
    clip: rem(),
  };
}

/**
 * @param {Series[]} datasets
 * @param {NonNullable<ChartSettings["options"]>["scales"]} scales
 * @returns {ChartSettings}
 */
function settings(datasets, scales, hasLegend = true) {
  const pointOf = (/** @type {{raw: unknown}} */ item) => /** @type {ChartPoint} */ (item.raw);
  return {
    type: "line",
    data: { datasets },
    options: {
      scales,
      parsing: false,
      layout: { padding: { top: 0.5 * rem(), right: 0.6 * rem() } },
      interaction: { mode: "nearest", intersect: false },
      plugins: {
        legend: {
          display: hasLegend,
          position: "bottom",
          labels: { usePointStyle: true, boxHeight: 0.5 * rem(), filter: ({ text }) => text !== "" },
          // An algorithm's spread comes and goes with its line.
          onClick: (_, { datasetIndex = 0 }, { chart }) => {
            const isShown = !chart.isDatasetVisible(datasetIndex);
            let index = datasetIndex;
            do chart.setDatasetVisibility(index, isShown);
            while (datasets[++index]?.label === "");
            chart.update();
          },
        },
        tooltip: {
          filter: (item) => pointOf(item).text !== undefined,
          callbacks: { title: () => "", label: (item) => `${item.dataset.label}: ${pointOf(item).text}` },
        },
      },
    },
  };
}

/**
 * One figure of each algorithm against n, with its spread as a band; or side by side, if there is only one size.
 * @param {string[]} algorithms all of the report's
 * @param {Group[]} groups
 * @param {{field: "solved" | "steps" | "seconds" | "bytes", name: string, unit: Unit, isLog?: boolean}} figure
 */
function chartBySize(algorithms, groups, { field, name, unit, isLog }) {
  const sizes = distinct(groups.map(({ n }) => n)).sort((a, b) => a - b);
  const names = distinct(groups.map(({ algorithm }) => algorithm));
  const y = valueAxis(name, unit, groups.flatMap((group) => group[field] ?? []), isLog);

  /** @type {(algorithm: string, position: number) => Series[]} */
  const seriesOf = (algorithm, position) => {
    const own = groups.filter((group) => group.algorithm === algorithm).sort((a, b) => a.n - b.n);
    const points = (/** @type {0 | 1 | 2} */ part) =>
      own.map(({ n, [field]: spread }) => {
        const point = { x: sizes.length > 1 ? n : position, y: spread ? y.place(spread[part]) : NaN };
        if (!spread || part !== 1) return point;
        const [low, middle, high] = spread.map(unit.format);
        return { ...point, text: `${middle}${low === high ? "" : ` (${low} to ${high})`} at n = ${formatWhole(n)}` };
      });
    const line = series(algorithm, algorithms.indexOf(algorithm), points(1), MOST_SHAPES.bySize);
    const faint = { label: "", pointRadius: 0, pointHoverRadius: 0, order: 1 };
    if (sizes.length === 1) {
      const bar = { data: [...points(0), ...points(2)], borderColor: `${line.borderColor}50`, borderWidth: rem() };
      return [{ ...line, pointRadius: 0.4 * rem() }, { ...faint, ...bar }];
    }
    const band = { ...faint, borderWidth: 0, backgroundColor: `${line.borderColor}22` };
    return [line, { ...band, data: points(0) }, { ...band, data: points(2), fill: "-1" }];
  };

  const x = sizes.length > 1 ? sizeAxis(sizes) : nameAxis(names, sizes[0]);
  const hasLegend = sizes.length > 1 || names.some((algorithm) => algorithm.length > LONGEST_NAME);
  return settings(names.flatMap(seriesOf), { x, y: y.scale }, hasLegend);
}

/**
 * The share of runs solved with at most a given effort.
 * @param {string[]} algorithms all of the report's
 * @param {Group[]} groups of one size
 * @param {keyof Group["within"]} effort
 */
function chartOfEffort(algorithms, groups, effort) {
  const unit = effort === "seconds" ? Units.seconds : Units.count;
  const amounts = groups.flatMap(({ within }) => within[effort].map(([amount]) => amount));
  const x = valueAxis(effort === "seconds" ? "time" : effort, unit, amounts);
  const end = x.scale.max ?? amounts.reduce((most, amount) => Math.max(most, amount), 1);
  const datasets = groups.map(({ algorithm, within: { [effort]: curve } }) => {
    /** @type {ChartPoint[]} */
    const points = curve.map(([amount, share]) => ({
      x: x.place(amount),
      y: share,
      text: `${Units.share.format(share)} within ${unit.format(amount)}`,
    }));
    const data = [{ x: points[0]?.x ?? x.place(0), y: 0 }, ...points, { x: end, y: points.at(-1)?.y ?? 0 }];
    data[0].x = Math.max(data[0].x, x.scale.min);
    return { ...series(algorithm, algorithms.indexOf(algorithm), data, MOST_SHAPES.ofEffort), stepped: true };
  });
  return settings(datasets, { x: x.scale, y: valueAxis("runs solved", Units.share, []).scale });
}

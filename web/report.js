// The report of a study: its charts, its tables, and the files that can be saved from it.
/* global Chart, byId, setText, pageData, formatWhole, formatCount, themeColour, onThemeChange, rem */
/* global Units, chartBySize, chartOfEffort, distinct */
"use strict";

/**
 * @typedef {object} Figure
 * @property {string} id also the name of its image
 * @property {string} title
 * @property {() => string} note
 * @property {() => ChartSettings} settings
 */

/** @param {string} name @param {Blob} content */
function download(name, content) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(content) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {string} id of a template */
function copyOf(id) {
  return /** @type {HTMLElement} */ (byId(id, HTMLTemplateElement).content.children[0].cloneNode(true));
}

/**
 * The image has one shape on any screen, and its own title and background, so that it can stand alone.
 * @param {Figure} figure @param {Pick<import("chart.js").Chart, "isDatasetVisible">} shown
 */
function saveImage(figure, shown) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 46 * rem(), height: 30 * rem() });
  const { data, options } = figure.settings();
  data.datasets.forEach((dataset, index) => (dataset.hidden = !shown.isDatasetVisible(index)));
  const title = { display: true, text: figure.title, color: themeColour("ink"), font: { size: 1.1 * rem() } };
  const subtitle = { display: true, text: figure.note(), padding: { bottom: rem() } };
  const plugins = { ...options?.plugins, title, subtitle };
  const chart = new Chart(canvas, {
    type: "line",
    data,
    options: { ...options, plugins, responsive: false, devicePixelRatio: 36 / rem(), layout: { padding: rem() } },
    plugins: [
      {
        id: "background",
        beforeDraw: ({ ctx, width, height }) => {
          ctx.fillStyle = themeColour("card");
          ctx.fillRect(0, 0, width + 1, height + 1);
        },
      },
    ],
  });
  canvas.toBlob((image) => {
    if (image) download(`nqueens-${figure.id}.png`, image);
    chart.destroy();
  });
}

/** @param {Figure} figure @param {HTMLElement} [choices] controls that change the chart */
function addFigure(figure, choices) {
  const element = Object.assign(copyOf("figure"), { id: figure.id });
  byId("charts", HTMLElement).append(element);
  const [heading, button, note, canvas] = element.querySelectorAll("h2, p, button, canvas");
  heading.textContent = figure.title;
  canvas.setAttribute("aria-label", `${figure.title}. The table below has the figures.`);
  /** @type {import("chart.js").Chart<"line", ChartPoint[]> | undefined} */
  let chart;
  const draw = () => {
    note.textContent = figure.note();
    chart?.destroy();
    chart = new Chart(/** @type {HTMLCanvasElement} */ (canvas), figure.settings());
  };
  button.addEventListener("click", () => chart && saveImage(figure, chart));
  if (choices) canvas.parentElement?.before(choices);
  choices?.addEventListener("change", draw);
  onThemeChange(draw);
}

/**
 * @param {string[]} algorithms @param {Group[]} groups
 * @param {({id: string, title: string, note: string} & Parameters<typeof chartBySize>[2])[]} figures
 */
function addFiguresBySize(algorithms, groups, figures) {
  for (const figure of figures) {
    const isEmpty = groups.every((group) => group[figure.field] === null);
    const note = () => (isEmpty ? "No run got that far, so there is nothing to show." : figure.note);
    addFigure({ ...figure, note, settings: () => chartBySize(algorithms, groups, figure) });
  }
}

/** @param {string[]} algorithms @param {Group[]} groups */
function addLocalFigures(algorithms, groups) {
  const interval = "The shading is a 95% confidence interval.";
  const note = "Median of the solved runs; the shading holds their middle half.";
  addFiguresBySize(algorithms, groups, [
    { id: "solved", title: "Share solved", note: interval, field: "solved", name: "runs solved", unit: Units.share },
    { id: "steps", title: "Steps to a solution", note, field: "steps", name: "steps", unit: Units.count },
    { id: "time", title: "Time to a solution", note, field: "seconds", name: "time", unit: Units.seconds },
  ]);

  const choices = copyOf("effort-choices");
  const [effort, size] = choices.querySelectorAll("select");
  for (const n of distinct(groups.map((group) => group.n)).sort((a, b) => a - b)) {
    size.add(new Option(`n = ${formatWhole(n)}`, String(n)));
  }
  size.selectedIndex = size.length - 1;
  const chosen = () => groups.filter(({ n }) => n === Number(size.value));
  const figure = {
    id: "within",
    title: "Share solved within an effort",
    note: () => `Of all runs at ${size.selectedOptions[0].text}. Higher and further left is better.`,
    settings: () => chartOfEffort(algorithms, chosen(), /** @type {keyof Group["within"]} */ (effort.value)),
  };
  addFigure(figure, choices);
}

/** @param {string[]} algorithms @param {Group[]} groups */
function addBlindFigures(algorithms, groups) {
  const cutOff = groups.some(({ seconds }) => seconds === null) ? " Runs that were cut off are left out." : "";
  addFiguresBySize(algorithms, groups, [
    {
      id: "blind-time",
      title: "Blind search: time",
      note: `From the empty board to the end of the search.${cutOff}`,
      field: "seconds",
      name: "time",
      unit: Units.seconds,
      isLog: true,
    },
    {
      id: "blind-memory",
      title: "Blind search: memory",
      note: `The most that the search itself held.${cutOff}`,
      field: "bytes",
      name: "memory",
      unit: Units.bytes,
      isLog: true,
    },
  ]);
}

/** @param {string[][]} rows the heading first */
function addTable([heading, ...rows]) {
  const table = document.createElement("table");
  const cells = heading.map((name) => Object.assign(document.createElement("th"), { textContent: name, scope: "col" }));
  table.createTHead().insertRow().append(...cells);
  const body = table.createTBody();
  rows.forEach((texts, index) => {
    const row = body.insertRow();
    row.classList.toggle("new-algorithm", index > 0 && texts[0] !== rows[index - 1][0]);
    for (const text of texts) row.insertCell().textContent = text;
  });
  const scroller = Object.assign(document.createElement("div"), { className: "scroller", tabIndex: 0 });
  byId("tables", HTMLElement).appendChild(scroller).append(table);
}

{
  const data = /** @type {ReportData} */ (pageData());
  const algorithms = distinct(data.groups.map(({ algorithm }) => algorithm));
  const sizes = distinct(data.groups.map(({ n }) => n)).sort((a, b) => a - b);
  const span = distinct([sizes[0] ?? 0, sizes.at(-1) ?? 0]).map(formatWhole).join(" to ");
  setText("summary", `${formatCount(algorithms.length, "algorithm")} · n = ${span} · ${formatCount(data.runs, "run")}`);
  // A line may break only between the words, and not after an option's hyphen.
  const words = data.command.split(/(?<= )/);
  const spans = words.map((textContent) => Object.assign(document.createElement("span"), { textContent }));
  byId("command", HTMLElement).append(...spans);
  setText("seed", data.seed);
  for (const textContent of data.notices) {
    const notice = Object.assign(document.createElement("p"), { className: "notice", textContent });
    byId("notices", HTMLElement).append(notice);
  }

  const [local, blind] = [false, true].map((isBlind) => data.groups.filter((group) => group.blind === isBlind));
  if (local.length > 0) addLocalFigures(algorithms, local);
  if (blind.length > 0) addBlindFigures(algorithms, blind);
  data.tables.forEach(addTable);
  byId("table-note", HTMLElement).hidden = local.length === 0;
  byId("download", HTMLElement).addEventListener("click", () => {
    download("nqueens-runs.csv", new Blob([data.csv], { type: "text/csv" }));
  });
}

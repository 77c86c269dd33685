// What the program writes into the pages. Each page carries its own scripts, so nothing else reads this.

declare const Chart: typeof import("chart.js").Chart;

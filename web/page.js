// What both pages need: their elements, their data, numbers in words, and the colours of the theme.
/* global Chart */
/* exported byId, setText, pageData, formatWhole, formatCount, themeColour, onThemeChange, rem */
"use strict";

/** @typedef {{x: number, y: number, text?: string}} ChartPoint */
/** @typedef {import("chart.js").ChartDataset<"line", ChartPoint[]>} Series */
/** @typedef {import("chart.js").ChartConfiguration<"line", ChartPoint[]>} ChartSettings */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} called ${id}`);
  return element;
}

/** @param {string} id @param {string} text */
function setText(id, text) {
  byId(id, Element).textContent = text;
}

/** @returns {unknown} what the program wrote into the page */
function pageData() {
  return JSON.parse(byId("data", HTMLScriptElement).text);
}

/** @param {number} number */
function formatWhole(number) {
  return number.toLocaleString("en-US");
}

/** @param {number} number @param {string} one @param {string} [many] */
function formatCount(number, one, many = `${one}s`) {
  return `${formatWhole(number)} ${number === 1 ? one : many}`;
}

/** @param {string} name a colour of page.css, such as "accent" */
function themeColour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

/** The page's font size in pixels, which grows with the screen. */
function rem() {
  return parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/**
 * Calls `draw` now, and again whenever the colours or the font size change: a canvas does not follow the style sheet.
 * @param {() => void} draw
 * @param {AbortSignal} [signal] ends the calls
 */
function onThemeChange(draw, signal) {
  let drawn = "";
  const update = () => {
    const theme = `${themeColour("ink")} ${rem()}`;
    if (theme === drawn) return;
    drawn = theme;
    Chart.defaults.animation = false;
    Chart.defaults.locale = "en-US";
    Chart.defaults.maintainAspectRatio = false;
    Chart.defaults.color = themeColour("muted");
    Chart.defaults.borderColor = themeColour("rule");
    Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
    Chart.defaults.font.size = Math.round(0.82 * rem());
    draw();
  };
  matchMedia("screen and (prefers-color-scheme: dark)").addEventListener("change", update, { signal });
  addEventListener("resize", update, { signal });
  update();
}

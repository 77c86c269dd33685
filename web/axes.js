// The axes of the report's charts: their units, when they are logarithmic, and where their ticks stand.
/* global formatWhole */
/* exported Units, valueAxis, sizeAxis, nameAxis */
"use strict";

// Values that span more than this factor get a logarithmic axis.
const WIDE_SPAN = 30;
const MOST_TICKS = 9;
// On an axis a longer name is cut short.
const LONGEST_NAME = 20;

/**
 * @typedef {object} Unit
 * @property {(value: number) => string} format
 * @property {number} base of the ticks on a logarithmic axis
 * @property {number} zero where a logarithmic axis shows 0
 */

/** @param {number} value @param {[number, string][]} units the largest first */
function inUnits(value, units) {
  const [size, name] = units.find(([least]) => value >= 0.9995 * least) ?? units[units.length - 1];
  const figure = value / size;
  return value === 0 ? "0" : formatWhole(figure < 100 ? Number(figure.toPrecision(3)) : Math.round(figure)) + name;
}

/** @type {Record<"share" | "count" | "seconds" | "bytes", Unit>} */
const Units = {
  share: { format: (share) => `${Number((100 * share).toFixed(1))}%`, base: 10, zero: 0 },
  count: {
    format: (count) => inUnits(count, [[1e9, "G"], [1e6, "M"], [1e3, "k"], [1, ""]]),
    base: 10,
    zero: 0.1,
  },
  seconds: {
    format: (seconds) => inUnits(seconds, [[1, " s"], [1e-3, " ms"], [1e-6, " µs"], [1e-9, " ns"]]),
    base: 10,
    zero: 1e-10,
  },
  bytes: {
    format: (bytes) => inUnits(bytes, [[2 ** 30, " GiB"], [2 ** 20, " MiB"], [1024, " KiB"], [1, " B"]]),
    base: 4,
    zero: 0.25,
  },
};

/** Evenly spaced powers from below the least value to above the greatest. @param {number[]} span @param {Unit} unit */
function powersAround([least, greatest], { base, zero }) {
  const low = Math.floor(Math.log(least) / Math.log(base) + 1e-9);
  const high = Math.max(low + 1, Math.ceil(Math.log(greatest) / Math.log(base) - 1e-9));
  const step = Math.ceil((high - low) / MOST_TICKS);
  const power = (/** @type {number} */ exponent) => Number((base ** exponent).toPrecision(15));
  const powers = Array.from({ length: Math.ceil((high - low) / step) + 1 }, (_, k) => power(low + k * step));
  if (base !== 10 || powers.length > 3 || least === zero) return powers;
  // So few lines would be hard to read a value from.
  return powers.flatMap((value) => [value, 2 * value, 5 * value]).slice(0, -2);
}

/** @param {number[]} values */
function ticksAt(values) {
  return (/** @type {import("chart.js").Scale} */ scale) => {
    scale.ticks = values.map((value) => ({ value }));
  };
}

/**
 * An axis that fits the values, and `place`, which gives the position of a value on it.
 * @param {string} name @param {Unit} unit @param {number[]} values @param {boolean} [isAlwaysLog]
 */
function valueAxis(name, unit, values, isAlwaysLog = false) {
  const least = values.reduce((low, value) => (value > 0 ? Math.min(low, value) : low), Infinity);
  const greatest = values.reduce((high, value) => Math.max(high, value), 0);
  const isLog = unit !== Units.share && greatest > 0 && (isAlwaysLog || greatest > WIDE_SPAN * least);
  const title = { display: true, text: isLog ? `${name} (log scale)` : name };
  const callback = (/** @type {number | string} */ value) => unit.format(isLog && value === unit.zero ? 0 : +value);
  const ticks = { callback, maxRotation: 0, maxTicksLimit: MOST_TICKS + 2, autoSkipPadding: 14 };
  if (!isLog) {
    const scale = { type: /** @type {const} */ ("linear"), title, min: 0, ...(unit === Units.share && { max: 1 }) };
    const spacing = { maxTicksLimit: 7, ...(unit === Units.count && { precision: 0 }) };
    return { scale: { ...scale, ticks: { ...ticks, ...spacing } }, place: (/** @type {number} */ value) => value };
  }
  const powers = powersAround([values.includes(0) ? unit.zero : least, greatest], unit);
  const ends = { min: powers[0], max: powers[powers.length - 1] };
  return {
    scale: { type: /** @type {const} */ ("logarithmic"), title, ticks, ...ends, afterBuildTicks: ticksAt(powers) },
    place: (/** @type {number} */ value) => Math.max(value, unit.zero),
  };
}

/** @param {number[]} sizes in rising order, at least two */
function sizeAxis(sizes) {
  const [min, max] = [sizes[0], sizes[sizes.length - 1]];
  const isEven = sizes.length > 2 && sizes[1] - min === max - sizes[sizes.length - 2];
  const isLog = !isEven && max >= 8 * min;
  const callback = (/** @type {number | string} */ n) => (+n < 1e5 ? formatWhole(+n) : Units.count.format(+n));
  return {
    type: isLog ? /** @type {const} */ ("logarithmic") : /** @type {const} */ ("linear"),
    title: { display: true, text: isLog ? "board size n (log scale)" : "board size n" },
    ticks: { callback, precision: 0, maxRotation: 0, includeBounds: false, autoSkipPadding: 10 },
    grid: { display: false },
    min,
    max,
    ...(sizes.length <= 16 && { afterBuildTicks: ticksAt(sizes) }),
  };
}

/** The algorithms side by side, at 0, 1, 2 and so on. @param {string[]} names @param {number} n */
function nameAxis(names, n) {
  const labels = names.map((name) => (name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name));
  return {
    type: /** @type {const} */ ("linear"),
    title: { display: true, text: `at n = ${formatWhole(n)}` },
    ticks: { callback: (/** @type {number | string} */ position) => labels[+position], autoSkip: false },
    grid: { display: false },
    min: -0.5,
    max: names.length - 0.5,
    afterBuildTicks: ticksAt([...names.keys()]),
  };
}

// Line and bar charts. Only the marks are stretched to fit, so their labels are the same size on every screen.

import { h } from "../dom.js";
import { language, say } from "../words.js";
import { colourOf } from "./controls.js";

/** @import {Child} from "../dom.js" */
/** @typedef {{at: number, text: string | number}} Tick A label, at a place from 0 to 1. */

/** Unlike `figure`, it keeps the third decimal of a step such as 0.025. @param {number} value */
const plain = (value) => value.toLocaleString(language().tag);

/** Round values that enclose `low` and `high`. @param {number} low @param {number} high */
function scale(low, high) {
  const rough = (high - low || 1) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 2.5, 5].find((size) => size * power >= rough) ?? 10);
  const first = Math.floor(low / step + 1e-9);
  const count = Math.max(Math.ceil(high / step - 1e-9) - first, 1);
  return Array.from({ length: count + 1 }, (_, index) => Number(((first + index) * step).toPrecision(6)));
}

/** At most about seven of `ticks`, evenly. @param {Tick[]} ticks */
const thinned = (ticks) => ticks.filter((_, index) => index % Math.ceil(ticks.length / 7) === 0);

/**
 * @param {string} label What a screen reader hears.
 * @param {Tick[]} across
 * @param {Tick[]} up
 * @param {Child} marks
 */
function plot(label, across, up, marks) {
  const tick = (/** @type {string} */ axis) => (/** @type {Tick} */ { at, text }) =>
    h(`span.${axis}`, { vars: { at } }, h("span", {}, text));
  return h("div.chart", { role: "img", "aria-label": label }, h("div", {}, up.map(tick("up")), thinned(across).map(tick("across")), marks));
}

/** @param {number[]} levels @param {(value: number) => string} format */
function axis(levels, format) {
  const [low, high] = [levels[0], levels[levels.length - 1]];
  const height = (/** @type {number} */ value) => (value - low) / (high - low);
  return { height, ticks: levels.map((level) => ({ at: height(level), text: format(level) })) };
}

/**
 * A line for each seat.
 * @param {object} chart
 * @param {string} chart.label
 * @param {number[][]} chart.series By seat, from the start.
 * @param {(index: number) => number | null} chart.nameOf The label under a point, if it has one.
 * @param {number[]} [chart.levels]
 * @param {(value: number) => string} [chart.format]
 * @param {{seat: number, index: number} | null} [chart.mark] A point to pick out, with the step that led to it.
 */
export function lineChart({ label, series, nameOf, levels, format = plain, mark }) {
  const all = series.flat();
  const { height, ticks } = axis(levels ?? scale(Math.min(0, ...all), Math.max(0, ...all)), format);
  const last = Math.max(...series.map(({ length }) => length - 1), 1);
  const line = (/** @type {number[]} */ values, /** @type {number} */ seat) => {
    const points = values.map((value, index) => `${(100 * index) / last},${100 - 100 * height(value)}`);
    return h("polyline", { points: points.join(" "), vars: colourOf(seat) });
  };
  const across = Array.from({ length: last + 1 }, (_, index) => ({ at: index / last, text: nameOf(index) ?? "" }));
  return plot(label, across.filter(({ text }) => text !== ""), ticks, [
    mark && h("span.band", { vars: { at: (mark.index - 1) / last, width: 1 / last } }),
    h("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, series.map(line)),
    mark && h("span.mark", { vars: { ...colourOf(mark.seat), at: mark.index / last, height: height(series[mark.seat][mark.index]) } }),
  ]);
}

/**
 * @param {object} chart
 * @param {string} chart.label
 * @param {{name: string | number, value: number, isFaint?: boolean}[]} chart.bars
 * @param {(value: number) => string} [chart.format]
 * @param {number} [chart.level] A value to draw a line at.
 */
export function barChart({ label, bars, format = plain, level }) {
  const { height, ticks } = axis(scale(0, Math.max(...bars.map(({ value }) => value))), format);
  const across = bars.map(({ name }, index) => ({ at: (index + 0.5) / bars.length, text: name }));
  const drawn = bars.map(({ name, value, isFaint }) =>
    h("i", { title: say("chart-bar", { name, value: format(value) }), is: { faint: isFaint }, vars: { height: height(value) } }));
  return plot(label, across, ticks, [h("div.bars", {}, drawn), level !== undefined && h("span.level", { vars: { at: height(level) } })]);
}

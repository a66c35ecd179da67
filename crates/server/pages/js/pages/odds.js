// Each game's exact odds.

import { get } from "../api.js";
import { h } from "../dom.js";
import { input, waiting } from "../parts/controls.js";
import { percent } from "../parts/format.js";
import { frame } from "../parts/frame.js";
import { gamePicker } from "../parts/game-picker.js";
import { barChart } from "../parts/graphs.js";
import { queryOfRules, rulesIn } from "../parts/variants.js";
import { Question } from "../question.js";
import { figure, say } from "../words.js";

/** @import {Visit} from "../app.js" */
/** @import {Cell, OddsTable, OddsView, Spread, Rules} from "../views.js" */

/** Totals further out than this chance would be bars too low to see. */
const TAIL = 0.0007;

/** @param {Cell} cell */
const text = (cell) => (typeof cell === "object" ? percent(cell.chance) : typeof cell === "number" ? figure(cell) : cell);

/** @param {Visit} visit */
export function open(visit) {
  /** @type {Question<OddsView>} */
  const odds = new Question(visit.signal);
  let rules = rulesIn(visit);
  /** @type {number | null} */
  let total = null;
  const load = (/** @type {Rules} */ chosen) => {
    [rules, total] = [chosen, null];
    return odds.ask(() => get("odds", queryOfRules(chosen)));
  };
  const picker = gamePicker(visit, load);
  load(rules);

  return () => {
    const { answer } = odds;
    return frame(say("page-odds"),
      h("h1", {}, say("page-odds")),
      picker(),
      waiting(odds, say("odds-working"), () => load(rules)),
      answer && [
        h("p.note", {}, answer.note),
        answer.figures.length > 0 &&
          h("dl.panel.figures", {}, answer.figures.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, text(value))))),
        h("div.columns", {},
          answer.spread && spreadPanel(answer.spread, total ?? answer.spread.median, (chosen) => (total = chosen)),
          answer.tables.map((table) => tablePanel(table, answer.box_order))),
      ]);
  };
}

/** @param {Spread} spread @param {number} total @param {(total: number) => unknown} choose */
function spreadPanel({ title, step, at_least: atLeast }, total, choose) {
  const reaching = (/** @type {number} */ total) => atLeast[total] ?? 0;
  const starts = atLeast.map((_, total) => total).filter((start) => start % step === 0 && reaching(start) > TAIL && reaching(start + step) < 1 - TAIL);
  const bars = starts.map((start) => ({ name: start, value: reaching(start) - reaching(start + step), isFaint: start + step <= total }));
  const range = { type: "range", min: starts[0], max: starts.at(-1), step: step === 10 ? 1 : step, key: title + atLeast.length };
  return h("section.panel.stack", {},
    h("h2", {}, title),
    barChart({ label: say("odds-chart", { title, least: starts[0], most: starts[starts.length - 1] }), bars, format: percent }),
    h("label.field", {},
      h("span.lead", {}, say("odds-at-least", { total, chance: h("b", {}, percent(reaching(total))) })),
      input(String(total), (value) => choose(Number(value)), range)));
}

/** @param {OddsTable} table @param {number[]} order The rows' indexes, or none if they are in order. */
function tablePanel({ title, columns, rows: listed }, order) {
  const rows = order.length ? order.map((index) => listed[index]) : listed;
  const isText = columns.map((_, column) => typeof rows[0][column] === "string");
  const cell = (/** @type {Cell} */ value, /** @type {number} */ column) =>
    h(column ? "td" : "th", { scope: !column && "row", is: { words: isText[column] } }, text(value));
  return h("section.panel.stack", {},
    h("h2", {}, title),
    h("table.grid", {},
      h("thead", {}, h("tr", {}, columns.map((name, column) => h("th", { scope: "col", is: { words: isText[column] } }, name)))),
      h("tbody", {}, rows.map((row) => h("tr", {}, row.map(cell))))));
}

// Hints at the table.

import { post } from "../api.js";
import { announce } from "../app.js";
import { h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { explainedRanking, ranking } from "../parts/advice.js";
import { button, choice, field, form, iconButton, input } from "../parts/controls.js";
import { placesOf } from "../parts/dice.js";
import { say } from "../words.js";
import { tableSheet } from "./sheet.js";

/** @import {Ask} from "../parts/coaching.js" */
/** @import {AdviceView, Goal} from "../views.js" */
/** @import {TableState} from "./state.js" */

/** @param {TableState} state */
export const canHint = (state) => state.table.settings.hints && state.mayMove && state.play.turn?.due === "choice";

/** What the coach plays for at this table. @param {TableState} state @returns {Goal} */
export function goalOf({ table, game }) {
  const { goal } = table.settings;
  if (!game.boxes.length) return "points";
  if (table.seats.length > 1) return recall("goal", /** @type {string} */ ("points")) === "win" ? "win" : "points";
  return goal && recall("solo goal", "total") === "total" ? { total: goal } : "points";
}

/** @param {TableState} state */
export function askHint(state) {
  const goal = goalOf(state);
  const holds = () => state.hand.map(({ held }) => held).join();
  let lastHolds = holds();
  const point = (/** @type {AdviceView} */ { moves, headline }) => {
    announce(headline);
    requestAnimationFrame(uncoverAdvisedBox);
    // Dice that the player has held since then stay held.
    if (holds() !== lastHolds) return;
    const held = placesOf(state.hand.map(({ face }) => face), moves[0].keep ?? []);
    state.hand = state.hand.map((die, place) => ({ ...die, held: held[place] }));
    lastHolds = holds();
  };
  /** @type {Ask} */
  const ask = (aim, options) => post(`tables/${state.table.code}/hint`, { goal: aim === "points" ? aim : goal, ...options });
  return state.hint.ask(aimOf(goal), ask, point);
}

/** On a narrow screen, the hint lies over the card. */
function uncoverAdvisedBox() {
  const [row, dock] = [".card .advised", ".dock"].map((part) => document.querySelector(part)?.getBoundingClientRect());
  if (!row || !dock) return;
  const isCovered = row.bottom > dock.top && row.right > dock.left;
  if (isCovered) scrollBy(0, row.bottom - dock.top + 8);
  else if (row.top < 0) scrollBy(0, row.top - 8);
}

/** @param {Goal} goal */
const aimOf = (goal) => (typeof goal === "object" ? "total" : goal);

/** @param {TableState} state */
function goalChoice(state) {
  const { seats, settings } = state.table;
  const isAlone = seats.length === 1;
  const choose = (/** @type {string} */ goal) => {
    remember(isAlone ? "solo goal" : "goal", goal);
    return goal === "total" && !settings.goal ? (state.sheet = () => goalSheet(state)) : askHint(state);
  };
  /** @type {[string, string]} */
  const other = isAlone ? ["total", settings.goal ? say("hint-for-goal", { total: settings.goal }) : say("hint-for-a-total")] : ["win", say("hint-to-win")];
  return choice(say("hint-the-coach-plays"), [["points", say("hint-for-points")], other], aimOf(goalOf(state)), choose, { showLegend: false });
}

/** @param {TableState} state */
export function goalSheet(state) {
  const { drafts, table } = state;
  const total = drafts.goal ?? String(table.settings.goal ?? "");
  const save = async () => {
    await state.send("settings", { goal: Number(total) });
    remember("solo goal", "total");
    state.sheet = null;
    if (state.hint.advice) await askHint(state);
  };
  return tableSheet(state, say("goal-title"),
    form(save, h("div.inline", {},
      field(say("goal-field"), input(total, (text) => (drafts.goal = text), { type: "number", min: 1, max: state.session.limits.goal })),
      h("button.button.primary", {}, say("goal-set")))),
    h("p.note", {}, say("goal-note")));
}

/** @param {TableState} state */
export function hintPanel(state) {
  const shown = state.hint.advice;
  if (!shown) return state.hint.status();
  const more = () => (state.sheet = () => tableSheet(state, say("hint-every-move"), explainedRanking(shown)));
  return h("div.hint.stack", {},
    h("div.spread", {},
      h("p", {}, h("b", {}, state.hint.headline())),
      iconButton("close", say("hint-close"), () => state.hint.clear())),
    state.hint.status(),
    h("div.wide-only", {}, ranking(shown, { most: 1 })),
    h("div.spread", {}, state.game.boxes.length > 0 && goalChoice(state), button(say("hint-why"), more, { is: { small: true } })));
}

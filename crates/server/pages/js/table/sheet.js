import { h } from "../dom.js";
import { button, sheet } from "../parts/controls.js";

/** @import {Child} from "../dom.js" */
/** @import {TableState} from "./state.js" */

/** A dialog over the table. @param {TableState} state @param {string} title @param {Child[]} children */
export function tableSheet(state, title, ...children) {
  return sheet(title, () => (state.sheet = null), children);
}

/** Asks before a grave step. @param {TableState} state @param {string[]} texts The question, a note and the button's label. @param {() => unknown} act */
export function warningSheet(state, [question, note, label], act) {
  return tableSheet(state, question, h("p", {}, note), button(label, act, { is: { danger: true } }));
}

/** What a dialog's button does: closes it, and makes a move. @param {TableState} state @param {string} move */
export const closeAndMove = (state, move) => () => {
  state.sheet = null;
  return state.move(move);
};

// The controls that the trays of all games share.

import { h } from "../dom.js";
import { button, iconButton } from "../parts/controls.js";
import { dicePad } from "../parts/dice.js";
import { icon } from "../parts/icons.js";
import { say } from "../words.js";
import { askHint, canHint } from "./coach.js";
import { closeAndMove, warningSheet } from "./sheet.js";

/** @import {Child} from "../dom.js" */
/** @import {TableState} from "./state.js" */

/** Takes back the last move: one that was not saved, or else the last once all are saved. @param {TableState} state */
export function undo(state) {
  if (state.outbox.trouble) return state.outbox.discard();
  return state.outbox.inTurn(() => {
    if (!state.you.can_undo) return null;
    return state.play.turn ? state.move("undo") : (state.sheet = () => reopenSheet(state));
  });
}

/** @param {TableState} state */
function reopenSheet(state) {
  const note = state.table.proof ? say("reopen-note-rolled") : say("reopen-note-real");
  return warningSheet(state, [say("reopen-question"), note, say("reopen-confirm")], closeAndMove(state, "undo"));
}

/** Says that a move was not saved, and offers to send it again. @param {TableState} state */
export function unsavedMove({ outbox }) {
  return outbox.trouble && h("div.banner.unsaved", { role: "alert" },
    h("span", {}, outbox.trouble),
    button(say("move-send-again"), () => outbox.sendAgain(), { is: { small: true } }),
    button(say("cancel"), () => outbox.discard(), { is: { small: true } }));
}

/** @param {TableState} state */
export function undoButton(state) {
  const isOff = !state.you.can_undo && !state.outbox.isBusy;
  return iconButton("undo", say("tray-undo"), () => undo(state), { "aria-disabled": isOff, "data-repeats": "" });
}

/** @param {TableState} state */
export const redo = (state) => state.outbox.inTurn(() => state.you.can_redo && state.move("redo"));

/** It is there only after an undo. @param {TableState} state */
export function redoButton(state) {
  return state.you.can_redo && !state.isTv &&
    button([icon("redo"), say("tray-redo")], () => redo(state), { "data-repeats": "", is: { small: true, redo: true } });
}

/** @param {TableState} state */
export function hintButton(state) {
  const ask = () => canHint(state) && askHint(state);
  return state.table.settings.hints && iconButton("hint", say("tray-hint"), ask, { "aria-disabled": !canHint(state) });
}

/** What pressing for `move` does, if it is allowed. @param {TableState} state @param {string} move */
export const throwing = (state, move) => state.allows(move) && (() => state.throw(move));

/**
 * A button that throws dice. It keeps the focus while it is off, for the next turn.
 * @param {TableState} state
 * @param {Child} label
 * @param {string} move
 */
export function throwButton(state, label, move) {
  const act = throwing(state, move);
  const is = { primary: act, resting: act && state.isResting };
  return button(label, () => act && act(), { "aria-disabled": !act || is.resting, is });
}

/** The pad for real dice. @param {TableState} state @param {number[]} [kept] */
export function pad(state, kept = []) {
  const { tapped } = state;
  const count = kept.length + (state.play.turn?.dice ?? 0);
  const options = { corner: undoButton(state), canErase: tapped.length > 0 };
  return dicePad([...kept, ...tapped], count, (face) => state.enter(face), () => state.erase(), options);
}

/** The row of buttons, for those who play. @param {TableState} state @param {Child[]} children */
export function actions(state, ...children) {
  return state.play.turn && !state.isTv && state.you.seats.length > 0 && h("div.actions", {}, children);
}

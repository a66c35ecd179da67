// What can happen at any point of a game: a latecomer, a leaver, a new order, and calling it off.

import { h } from "../dom.js";
import { button, iconButton, tag } from "../parts/controls.js";
import { say } from "../words.js";
import { chooseEntry, mayCorrect } from "./correcting.js";
import { nameForm } from "./lobby.js";
import { closeAndMove, tableSheet, warningSheet } from "./sheet.js";

/** @import {TableState} from "./state.js" */

/** The menu's buttons for all of these. @param {TableState} state */
export function interruptionButtons(state) {
  const { play } = state.table;
  if (!play || state.isTv) return null;
  const opening = (/** @type {typeof orderSheet} */ sheet) => () => (state.sheet = () => sheet(state));
  return [
    mayCorrect(state) && button(say("correct-an-entry"), () => chooseEntry(state)),
    state.manages && play.takes_latecomers && button(say("latecomer-add"), opening(latecomerSheet)),
    play.can_leave && leavers(state).length > 0 && button(state.manages ? say("leave-somebody") : say("leave-game"), opening(leaverSheet)),
    state.manages && play.can_reorder && button(say("order-change"), opening(orderSheet)),
    state.manages && play.can_call_off && button(say("call-off"), opening(callOffSheet)),
  ];
}

/** For somebody who finds the game begun. @param {TableState} state */
export function joinLateButton(state) {
  const mayAsk = state.table.play?.takes_latecomers && !state.you.claims.length;
  return mayAsk && button(say("latecomer-offer"), () => (state.sheet = () => latecomerSheet(state)), { is: { small: true, primary: true } });
}

/** The creator seats a latecomer on their own device, and anyone else asks the creator. @param {TableState} state */
function latecomerSheet(state) {
  const { you, session } = state;
  const isFirst = !you.seats.length;
  const join = async (/** @type {string} */ name) => {
    await state.send(state.manages ? "latecomer" : "claim", { name });
    state.sheet = null;
  };
  const submit = h("button.button.primary", {}, state.manages ? say("lobby-add") : say("latecomer-ask"));
  return tableSheet(state, isFirst ? say("latecomer-offer") : say("latecomer-add"),
    h("p", {}, say("latecomer-note")),
    nameForm(state, isFirst ? say("your-name") : say("latecomer-name"), submit, join, { autofocus: "" }),
    !isFirst && !session.standalone && h("p.note", {}, say("latecomer-own-phone", { code: state.table.code })));
}

/** The seats that this device may take out of the game. @param {TableState} state */
function leavers({ play, you, manages }) {
  return play.order.filter((seat) => manages || you.seats.includes(seat) || you.lent.includes(seat));
}

/** @param {TableState} state */
function leaverSheet(state) {
  const seats = leavers(state);
  if (seats.length === 1) return leavingSheet(state, seats[0]);
  return tableSheet(state, say("leave-who"),
    h("div.button-grid", {}, seats.map((seat) => button(h("bdi", {}, state.names[seat]), () => (state.sheet = () => leavingSheet(state, seat))))));
}

/** @param {TableState} state @param {number} seat */
export function leavingSheet(state, seat) {
  const name = state.names[seat];
  const leave = async () => {
    await state.send("seats", { action: "leave", seat });
    state.sheet = null;
  };
  return warningSheet(state, [say("leave-question", { name }), say("leave-note"), say("leave-confirm")], leave);
}

/** @param {TableState} state */
function orderSheet(state) {
  const row = (/** @type {number} */ seat, /** @type {number} */ place) =>
    h("li", {},
      h("span.grow", {}, tag(seat, state.names[seat])),
      place > 0 && iconButton("up", say("lobby-move-up", { name: state.names[seat] }), () => state.send("seats", { action: "move-up", seat })));
  return tableSheet(state, say("order-change"), h("ol.rows", {}, state.play.order.map(row)), h("p.note", {}, say("order-note")));
}

/** @param {TableState} state */
function callOffSheet(state) {
  const note = state.play.contest ? say("call-off-contest") : say("call-off-note");
  return warningSheet(state, [say("call-off-question"), note, say("call-off")], closeAndMove(state, "call off"));
}

/** The seats as they are shown: in the order of play, with those who have left last. @param {TableState} state */
export function seatsInOrder({ play: { order, left, turn, places } }) {
  const seats = [...order, ...left];
  // At the end, they are the standings.
  return turn || seats.length < 3 ? seats : seats.sort((a, b) => places[a] - places[b]);
}

// Yahtzee and Yatzy.

import { h } from "../dom.js";
import { entryButtons, focusBox, scoreCard } from "../parts/card.js";
import { button } from "../parts/controls.js";
import { holdable, keepMove, numberOfKey } from "../parts/dice.js";
import { say } from "../words.js";
import { correctBox, mayCorrectSeat } from "./correcting.js";
import { closeAndMove, tableSheet } from "./sheet.js";
import { actions, hintButton, pad, throwButton, throwing, undoButton } from "./tray.js";

/** @import {CardRow, CardsBoard} from "../views.js" */
/** @import {TableState} from "./state.js" */

/** @param {CardsBoard} board */
export const progress = ({ round, rounds }) => say("round-of", { round, rounds });

/** Whose card a narrow screen shows. @param {TableState} state */
export function shownSeat({ looking, play, you, isEntering }) {
  const { board, turn, places } = play;
  // What was just written stays in sight until the next roll.
  const scorer = turn && board.kind === "cards" && !board.has_rolled && !isEntering ? board.last?.seat : null;
  return looking ?? play.order.find((seat) => seat === scorer) ?? turn?.seat ?? you.seats[0] ?? you.lent[0] ?? places.indexOf(1);
}

/** @param {TableState} state @param {CardsBoard} board */
export function board(state, board) {
  const fill = (/** @type {CardRow} */ row) => {
    if (!row.offer) return (state.sheet = () => entrySheet(state, row));
    return row.offer.wastes_roll ? (state.sheet = () => zeroSheet(state, row)) : state.move(`score ${row.name}`);
  };
  return scoreCard(board, {
    names: state.names,
    scores: state.play.scores,
    mover: state.play.turn?.seat ?? null,
    shown: shownSeat(state),
    fill: state.mayMove ? fill : null,
    seats: [...state.play.order, ...state.play.left],
    left: state.play.left,
    corrections: state.play.corrections,
    correct: (seat, { name }) => mayCorrectSeat(state, seat) && (() => correctBox(state, seat, name)),
    advised: state.hint.advice?.moves[0].move,
  });
}

/** A zero with a roll still left is more often a slip of the thumb than a plan. @param {TableState} state @param {CardRow} row */
function zeroSheet(state, { name, title }) {
  return tableSheet(state, say("zero-question", { box: title }),
    h("p", {}, say("zero-warning")),
    button(say("zero-confirm"), closeAndMove(state, `score ${name}`), { autofocus: "", is: { primary: true } }));
}

/** The scores that a box can hold, for a table that enters no dice. @param {TableState} state @param {CardRow} row */
function entrySheet(state, { title, entries = [] }) {
  return tableSheet(state, title, entryButtons(entries, (move) => closeAndMove(state, move)()));
}

/** @param {TableState} state @param {CardsBoard} board */
const rollMove = (state, board) => (board.dice ? keepMove(state.hand) : "roll");

/** @param {TableState} state */
function toggler(state) {
  const toggle = (/** @type {number} */ place) => (state.hand[place].held = !state.hand[place].held);
  return state.allows("keep none") ? toggle : null;
}

/** @param {TableState} state @param {CardsBoard} board */
function rollLabel(state, board) {
  if (!state.mayMove) return say("tray-waiting-for", { name: state.names[state.play.turn?.seat ?? 0] });
  if (!state.allows(rollMove(state, board))) return say("choose-a-box");
  const left = Array.from({ length: board.rolls }, (_, roll) => h("i", { is: { spent: roll >= board.rolls_left } }));
  const verb = state.table.settings.dice === "rolled" ? say("roll") : say("reroll");
  return [verb, h("span.rolls-left", { role: "img", "aria-label": say("tray-rolls-left", { count: board.rolls_left }) }, left)];
}

/** Scrolls to the first box on offer. The note about a joker makes the tray taller, so it may cover that box. */
const showOffer = () => document.querySelector("button.offer")?.scrollIntoView({ block: "nearest" });

/** @param {TableState} state @param {CardsBoard} board */
export function tray(state, board) {
  if (state.isEntering) return pad(state, board.kept);
  const isIdle = !board.dice && !board.kept.length;
  // The last turn's dice would pass for this turn's across a room, and real ones may be from turns ago.
  const isCleared = isIdle && (state.isTv || state.table.settings.dice !== "rolled");
  const hand = isCleared ? state.hand.map((die) => ({ ...die, face: 0 })) : state.hand;
  return state.play.turn && [
    board.joker && h("p.joker", { mounted: showOffer }, board.joker),
    h("div", { is: { idle: isIdle } }, holdable(hand, toggler(state))),
    actions(state, undoButton(state), throwButton(state, rollLabel(state, board), rollMove(state, board)), hintButton(state)),
  ];
}

/** @param {TableState} state @param {CardsBoard} board @param {string} key */
export function keyAction(state, board, key) {
  const toggle = toggler(state);
  if (state.hand[numberOfKey(key) - 1]) return toggle && (() => toggle(Number(key) - 1));
  if (key === "r" || key === " ") return throwing(state, rollMove(state, board));
  if (key === "arrowdown" || key === "arrowright") return state.mayMove && (() => focusBox(1));
  if (key === "arrowup" || key === "arrowleft") return state.mayMove && (() => focusBox(-1));
  return null;
}

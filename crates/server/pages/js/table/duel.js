// The duel.

import { h } from "../dom.js";
import { button, colourOf, tag } from "../parts/controls.js";
import { dice, padded } from "../parts/dice.js";
import { say } from "../words.js";
import { closeAndMove, warningSheet } from "./sheet.js";
import { actions, hintButton, pad, throwButton, throwing, undoButton } from "./tray.js";

/** @import {DuelBoard, DuelRoundView} from "../views.js" */
/** @import {TableState} from "./state.js" */

/** @param {DuelBoard} board */
export const progress = ({ needed }) => say("duel-progress", { needed });

/** @param {TableState} state @param {DuelBoard} board */
export function board(state, { rounds, needed, played, ties }) {
  const race = (/** @type {string} */ name, /** @type {number} */ seat) => {
    const wins = state.play.scores[seat];
    const marks = padded([], needed).map((_, win) => h("i", { is: { won: win < wins } }));
    return h("div.spread", {}, tag(seat, name),
      h("span.race", { role: "img", "aria-label": say("duel-wins", { wins, needed }), vars: colourOf(seat) }, marks));
  };
  const row = (/** @type {DuelRoundView} */ { number, title, hands, winner }) =>
    h("tr", {},
      h("th", { scope: "row" }, `${number}. ${title}`),
      hands.map(({ total }, seat) => h("td", { vars: colourOf(seat) }, h("span", { is: { won: winner === seat } }, total))));
  const finished = rounds.filter(({ outcome }) => outcome).reverse();
  return h("div.panel.stack", {},
    state.names.map(race),
    h("p.note", {}, say("duel-tally", { played, ties })),
    finished.length > 0 && h("table.grid.results", {},
      h("thead", {}, h("tr", {}, [say("game"), ...state.names].map((text) => h("th", { scope: "col" }, text)))),
      h("tbody", {}, finished.map(row))));
}

/** @param {TableState} state @param {DuelBoard} board */
function hands(state, { rounds, dice_count: count }) {
  const round = rounds.at(-1);
  return h("div.duel-hands", {}, state.names.map((name, seat) => {
    const hand = round?.hands[seat];
    const faces = padded(hand?.second ?? hand?.first ?? [], round?.dice ?? count);
    // Each throw keeps one key, so that only a new throw tumbles.
    const thrown = round ? 2 * round.number + Number(Boolean(hand?.second)) : 0;
    const answer = hand?.rerolls === true ? say("duel-rerolls") : hand?.rerolls === false ? say("duel-stays") : "";
    return h("div", { is: { won: round?.winner === seat } },
      h("span", {}, h("bdi", {}, name), h("small", {}, answer)),
      dice(faces, { thrown }),
      h("b", {}, hand?.total));
  }));
}

/** @param {TableState} state */
function endSheet(state) {
  return warningSheet(state, [say("duel-end-question"), say("duel-end-note"), say("duel-end")], closeAndMove(state, "end"));
}

/** @param {TableState} state @param {DuelBoard} board */
export function tray(state, board) {
  const shown = hands(state, board);
  if (state.isEntering) return [shown, pad(state)];
  if (state.play.turn?.due !== "pick") {
    const answers = [throwButton(state, say("stay"), "stay"), throwButton(state, say("reroll"), "reroll")];
    return [shown, actions(state, undoButton(state), answers, hintButton(state))];
  }
  return [
    shown,
    state.mayMove && h("div.picks", {}, board.games.map(({ move, title }) => throwButton(state, title, move))),
    actions(state, undoButton(state), button(say("duel-end"), () => (state.sheet = () => endSheet(state)))),
  ];
}

/** @param {TableState} state @param {DuelBoard} board @param {string} key */
export function keyAction(state, board, key) {
  const move = key === "s" ? "stay" : key === "r" ? "reroll" : board.games[Number(key) - 1]?.move;
  return throwing(state, move);
}

// The two Bo Bing games, in which throwing is all there is to do.

import { h } from "../dom.js";
import { button, colourOf, tag } from "../parts/controls.js";
import { dice, padded } from "../parts/dice.js";
import { icon } from "../parts/icons.js";
import { say } from "../words.js";
import { correctThrow, mayCorrectSeat } from "./correcting.js";
import { actions, pad, throwButton, throwing, undoButton } from "./tray.js";

/** @import {Child} from "../dom.js" */
/** @import {BoBingBoard, BoBingThrow, MooncakeBoard, MooncakeThrowView, Prize} from "../views.js" */
/** @import {TableState} from "./state.js" */

/** @param {TableState} state @param {unknown} _ @param {string} key */
const keyAction = (state, _, key) => (key === "r" || key === " ") && throwing(state, "roll");

/** @param {TableState} state @param {number[]} faces @param {Child} caption */
function tray(state, faces, caption) {
  const told = h("p.call", {}, caption);
  const pass = state.play.can_pass && button(say("tray-pass"), () => state.move("pass"), { title: say("tray-pass-note"), is: { small: true } });
  if (state.isEntering) return [pass ? h("div.passing", {}, told, pass) : told, pad(state)];
  const { automatic } = state.you;
  const label = state.mayMove ? say("roll") : say("luck-waiting");
  const auto = () => state.send("automatic", { on: !automatic });
  return [
    told,
    h("div.bowl", {}, dice(faces, { thrown: state.thrown })),
    actions(state,
      state.table.can_be_automatic ? speedButton(state) : undoButton(state),
      throwButton(state, label, "roll"),
      state.table.can_be_automatic && button(say("luck-auto"), auto, { "aria-pressed": automatic, is: { side: true } })),
  ];
}

/** Skips ahead, as far as this device's seats and the bots go. @param {TableState} state */
function speedButton(state) {
  const skip = async () => {
    await state.send("settings", { pace: "instant" });
    await state.send("automatic", { on: true });
  };
  return state.manages && button([icon("fast"), say("skip")], skip, { title: say("luck-skip-note"), is: { side: true } });
}

/** @param {TableState} state @param {number} seat @param {BoBingThrow} thrown */
function throwOf(state, seat, { number, dice: faces, points }) {
  const corrected = state.play.corrections.some((it) => it.seat === seat && it.number === number);
  const content = [dice(faces), h("small", { is: { corrected } }, points)];
  if (!mayCorrectSeat(state, seat)) return h("span", {}, content);
  const label = say("correct-throw-of", { name: state.names[seat], dice: faces.join(" ") });
  return h("button", { type: "button", title: label, onclick: () => correctThrow(state, seat, number) }, content);
}

export const bobing = {
  keyAction,

  /** @param {BoBingBoard} board */
  progress({ starter, round, rounds }) {
    return starter === null ? say("bobing-who-starts") : say("round-of", { round, rounds });
  },

  /** @param {TableState} state @param {BoBingBoard} board */
  board(state, board) {
    const cell = (/** @type {number} */ round, /** @type {number} */ seat) => {
      const turn = board.turns.find((turn) => turn.round === round && turn.seat === seat);
      const throws = padded([], board.throws).map((_, index) => turn?.throws[index]);
      return h("td", {}, h("div.throws", {},
        throws.map((thrown) => (thrown ? throwOf(state, seat, thrown) : h("span", {}, dice(padded([], board.dice_count)), h("small")))),
        h("b", {}, turn?.points)));
    };
    const opening = (/** @type {number} */ seat) => board.opening.filter((_, index) => index % 2 === seat);
    const row = (/** @type {Child} */ title, /** @type {(seat: number) => Child} */ cell) =>
      h("tr", {}, h("th", { scope: "row" }, title), [0, 1].map(cell));
    return h("div.panel", {}, h("table.grid.bobing", {},
      h("thead", {}, h("tr", {}, h("th", { scope: "col" }, say("bobing-round")), state.names.map((name, seat) => h("th", { scope: "col" }, tag(seat, name))))),
      h("tbody", {},
        row(say("bobing-start"), (seat) => h("td", {}, dice(opening(seat).length ? opening(seat).slice(-4) : [0]))),
        padded([], board.rounds).map((_, index) => row(index + 1, (seat) => cell(index + 1, seat))))));
  },

  /** @param {TableState} state @param {BoBingBoard} board */
  tray(state, { turns, opening }) {
    const last = turns.at(-1)?.throws.at(-1);
    return tray(state, last?.dice ?? [opening.at(-1) ?? 0], last ? h("b", {}, say("bobing-points", { points: last.points })) : say("bobing-opening"));
  },
};

/** @param {{title: string, hanzi: string}} rank */
const rankName = ({ title, hanzi }) => [hanzi && h("span.hanzi", { lang: "zh" }, hanzi), title !== hanzi && h("bdi", {}, title)];

/** @param {TableState} state @param {Prize} prize @param {MooncakeThrowView | undefined} latest */
function prizeRow(state, prize, latest) {
  const isTop = prize.rank === "zhuangyuan";
  const holders = prize.won.map((count, seat) =>
    count > 0 && h("span.share", { vars: colourOf(seat) }, h("bdi", {}, state.names[seat]), !isTop && h("b", {}, count)));
  return h("li", { is: { latest: latest?.won && latest.rank === prize.rank } },
    h("div.spread", {},
      h("span", {}, h("b", {}, rankName({ ...prize, title: prize.name ?? prize.title })), h("small", {}, prize.throw)),
      h("span.left", {}, prize.left ? say("prize-left", { count: h("b", {}, prize.left) }) : isTop ? say("prize-held") : say("prize-gone"))),
    h("div.shares", {}, holders));
}

export const mooncake = {
  keyAction,

  /** @param {MooncakeBoard} board */
  progress: ({ round, rounds }) => (rounds ? say("round-of", { round, rounds }) : say("round", { round })),

  /** @param {TableState} state @param {MooncakeBoard} board */
  board(state, { prizes, holder, latest }) {
    return h("div.panel", {},
      holder && h("p.holder", {},
        icon("crown"),
        h("span", {}, say("prize-holder", { name: h("b", {}, h("bdi", {}, state.names[holder.seat])), hand: holder.hand })),
        dice(holder.dice)),
      h("ol.prizes", {}, prizes.map((prize) => prizeRow(state, prize, latest[0]))));
  },

  /** @param {TableState} state @param {MooncakeBoard} board */
  tray(state, { latest: [last], dice_count: count }) {
    const caption = last && [h("b", {}, rankName(last)), h("span", {}, say("prize-award", { name: state.names[last.seat], award: last.award }))];
    return tray(state, padded(last?.dice ?? [], count), caption ?? say("mooncake-opening"));
  },
};

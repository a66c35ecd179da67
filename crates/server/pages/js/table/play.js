// A game in progress: who is playing, whose turn it is, the board and the tray.

import { post } from "../api.js";
import { h } from "../dom.js";
import { button, colourOf, linkButton } from "../parts/controls.js";
import { numberOfKey } from "../parts/dice.js";
import { dotted } from "../parts/format.js";
import { icon } from "../parts/icons.js";
import { startAtOnce } from "../parts/proof.js";
import { say } from "../words.js";
import * as cards from "./cards.js";
import { askHint, canHint, hintPanel } from "./coach.js";
import { corrections } from "./correcting.js";
import * as duel from "./duel.js";
import { seatsInOrder } from "./interruptions.js";
import { invitation } from "./invitation.js";
import * as luck from "./luck.js";
import { handOver } from "./menu.js";
import { takeOverOffer } from "./returning.js";
import { redo, redoButton, undo, undoButton, unsavedMove } from "./tray.js";

/** @import {Child} from "../dom.js" */
/** @import {SeatView, TableMessage} from "../views.js" */
/** @import {TableState} from "./state.js" */

/**
 * How one kind of game is drawn. Each function is given that game's own kind of board.
 * @typedef {object} Drawing
 * @property {(state: TableState, board: any) => Child} board
 * @property {(state: TableState, board: any) => Child} tray
 * @property {(board: any) => string} progress
 * @property {(state: TableState, board: any, key: string) => (() => unknown) | false | null | undefined} keyAction
 */

/** A name of more letters than this is cut in the status line. */
const LONG_NAME = 10;

/** @type {Record<string, Drawing>} */
const DRAWINGS = { cards, duel, bobing: luck.bobing, mooncake: luck.mooncake };

/** @param {TableState} state */
const drawing = (state) => DRAWINGS[state.play.board.kind];

/** `Round 3 of 13`. @param {TableState} state */
export function progress(state) {
  const { play, settings, seats } = state.table;
  const goal = settings.goal && seats.length === 1 ? say("play-goal", { total: settings.goal }) : null;
  return dotted(play?.turn ? drawing(state).progress(play.board) : say("play-game-over"), goal);
}

/** @param {TableState} state @param {string} key */
export function keyAction(state, key) {
  if (state.isTv) return null;
  if (key === "u") return () => undo(state);
  if (key === "z") return () => redo(state);
  if (key === "h") return canHint(state) && (() => askHint(state));
  if (state.isEntering && numberOfKey(key)) return () => state.enter(Number(key));
  if (state.isEntering && key === "backspace") return () => state.erase();
  return drawing(state).keyAction(state, state.play.board, key);
}

/** @param {TableState} state */
export function playing(state) {
  const { play, table } = state;
  return h("main.play", { key: "play", is: { packed: table.seats.length > 6 }, mounted: () => scrollTo(0, 0) },
    h("div.standing", {},
      h("ol.players", { "aria-label": say("players"), is: { many: table.seats.length > 2, four: table.seats.length === 4 } },
        seatsInOrder(state).map((seat) => player(state, table.seats[seat], seat))),
      chanceBar(state),
      status(state),
      !state.isTv && play.turn && seatOffers(state)),
    h("section.board", { "aria-label": say("play-board") }, drawing(state).board(state, play.board), corrections(state)),
    h("section.dock", { "aria-label": say("play-tray") },
      hintPanel(state),
      state.tutor.status(),
      unsavedMove(state),
      redoButton(state),
      h("div.felt", {}, drawing(state).tray(state, play.board), !play.turn && !state.isTv && ending(state)),
      state.isTv && h("div.wide-only", {}, invitation(state))));
}

/** @param {TableState} state @param {SeatView} seat @param {number} index */
function player(state, seat, index) {
  const { turn, scores, winners, left, board } = state.play;
  const hasWon = winners.includes(index) && scores.length > 1;
  const hasLeft = left.includes(index);
  const isAway = turn && !hasLeft && !seat.bot && !seat.online;
  const content = [
    h("span.who", {}, hasWon && icon("crown", say("winner")), seat.bot && !hasWon && icon("bot", say("seat-bot")), isAway && icon("away", say("seat-away")), h("bdi", {}, seat.name)),
    hasLeft && h("small", {}, say("seat-has-left")),
    h("b", {}, scores[index]),
  ];
  const hasCards = board.kind === "cards" && scores.length > 1;
  const look = { type: "button", "aria-pressed": cards.shownSeat(state) === index, onclick: () => (state.looking = index) };
  return h("li", { vars: colourOf(index), "aria-current": turn?.seat === index, is: { winner: hasWon, left: hasLeft } },
    hasCards ? h("button", look, content) : h("div", {}, content));
}

/** @param {TableState} state */
function chanceBar({ play: { chances, turn }, table }) {
  if (!turn || !table.settings.chances || (table.seats.length < 2 && !table.settings.goal)) return null;
  // Its place is kept, so that the card does not jump when the first chances arrive.
  if (!chances) return h("div.chances", {}, h("small", {}, say("play-working")), h("div"));
  const isAlone = table.seats.length === 1;
  const part = (/** @type {number} */ share, /** @type {number} */ seat) =>
    h("span", { vars: { ...colourOf(seat), share } }, h("b", {}, (share >= 0.14 || isAlone) && chances.figures[seat]));
  return h("div.chances", { role: "img", "aria-label": chances.text, title: chances.text },
    h("small", {}, chances.title),
    h("div", { is: { alone: isAlone } }, chances.chances.map(part)));
}

/** @param {TableState} state */
function status(state) {
  const { turn, result, news } = state.play;
  const name = state.names[turn?.seat ?? -1];
  const isOnlyOwn = state.mayMove && state.you.seats.length === 1;
  const heading = result ?? (!name ? say("play-pick-a-game") : isOnlyOwn ? say("your-turn") : say("play-turn-of", { name: h("bdi", {}, name) }));
  return h("div.status", { is: { yours: state.mayMove, over: !turn } }, h("h2", {}, heading), h("p", {}, turn && news && withShortNames(news, state.names)));
}

/** The news, with long names cut so that the rest of it fits. @param {string} news @param {string[]} names */
function withShortNames(news, names) {
  const shorten = (/** @type {string} */ text, /** @type {string} */ name) => {
    const letters = name.match(/\P{Mark}\p{Mark}*/gu) ?? [];
    return letters.length > LONG_NAME ? text.replaceAll(name, () => `${letters.slice(0, LONG_NAME - 2).join("").trimEnd()}…`) : text;
  };
  return [...names].sort((a, b) => b.length - a.length).reduce(shorten, news);
}

/** Ways to get a stalled table going again. @param {TableState} state */
function seatOffers(state) {
  const offer = (/** @type {string} */ text, /** @type {string} */ label, /** @type {() => unknown} */ act) =>
    h("p.notice.spread", {}, text, button(label, act, { is: { small: true } }));
  return state.table.seats.map(({ name, open, bot, online }, seat) => {
    const take = () => state.send("seats", { action: "take", seat });
    if (open) return offer(say("seat-is-free", { name }), say("seat-play-as", { name }), take);
    if (state.you.lent.includes(seat)) return offer(say("seat-is-lent", { name }), say("seat-take-back"), take);
    const isAwaited = state.play.turn?.seat === seat && !bot && !online;
    if (isAwaited && !state.manages) return takeOverOffer(state);
    return isAwaited && offer(say("seat-is-away", { name }), say("seat-hand-over"), () => (state.sheet = () => handOver(state, seat)));
  });
}

/** @param {TableState} state */
function ending(state) {
  const { code, rematch, party } = state.table;
  const hasPrizes = state.play.board.kind === "mooncake";
  const again =
    party ? linkButton(`p/${party.code}`, say("party-back"), { is: { primary: true } })
    : state.isMember ? button(rematch ? say("rematch-join") : say("rematch"), () => playAgain(state))
    : rematch && linkButton(`t/${rematch}`, say("rematch-watch"));
  return h("div.actions", {},
    state.you.can_undo && undoButton(state),
    hasPrizes && linkButton(`t/${code}/handout`, say("handout-short-link"), { is: { primary: !party } }),
    linkButton(`t/${code}/review`, say("review"), { is: { primary: !state.play.contest && !hasPrizes } }),
    state.play.contest ? linkButton(`t/${code}/result`, say("contest-result"), { is: { primary: true } }) : again);
}

/** @param {TableState} state */
async function playAgain(state) {
  /** @type {TableMessage} */
  const { table, you } = await post(`tables/${state.table.code}/rematch`);
  const isAlone = table.seats.every(({ bot }, seat) => bot || you.seats.includes(seat));
  if (isAlone && you.may_start) await startAtOnce(table);
  state.go(`t/${table.code}`, { replace: true });
}

// Before the game: who is in, and by what settings.

import { h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { button, field, form, iconButton, input, select, tag } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { contributionTo, proofDetails } from "../parts/proof.js";
import { USUAL_BOT, botLabel, botOptions, botTitle, coachToggles, diceChoice } from "../parts/settings.js";
import { differenceList } from "../parts/variants.js";
import { say } from "../words.js";
import { invitation } from "./invitation.js";
import { comeBackButton, takeOverOffer } from "./returning.js";

/** @import {Child, Props} from "../dom.js" */
/** @import {SeatView, Session, Settings} from "../views.js" */
/** @import {TableState} from "./state.js" */

/** @param {TableState} state */
export function lobby(state) {
  const { table, you, manages } = state;
  const { hints } = table.settings;
  const isFull = table.seats.length >= table.most;
  const mayJoin = !state.isTv && !isFull && !you.removed;
  const isArriving = mayJoin && !state.isMember;
  const change = (/** @type {Partial<Settings>} */ change) => state.send("settings", change);
  return h("main.lobby", { is: { arriving: isArriving } },
    isArriving && h("section.panel.stack.welcome", {}, joinForm(state, say("your-name"), say("join")), comeBackButton(state)),
    !state.session.standalone && invitation(state),
    h("section.panel.stack.seating", {},
      h("div.spread", {}, h("h2", {}, say("players")), h("span.note", {}, say("lobby-count", { count: table.seats.length, most: table.most }))),
      table.seats.length
        ? h("ol.rows", {}, table.seats.map((seat, index) => seatRow(state, seat, index)))
        : h("p.note", {}, say("lobby-empty")),
      table.drawn_by_lot && h("p.note", { role: "status" }, say("lobby-drawn")),
      manages && table.seats.length > 1 && button(say("lobby-draw-lots"), () => state.send("seats", { action: "draw-lots" }), { is: { small: true } }),
      mayJoin && state.isMember &&
        joinForm(state, you.seats.length ? say("lobby-another") : say("lobby-play-here"), say("lobby-add")),
      manages && !isFull && botForm(state),
      takeOverOffer(state),
      table.differences.length > 0 && h("div.house-rules", {}, h("h3", {}, say("house-in-lobby")), differenceList(table.differences)),
      startButton(state)),
    !state.isTv && h("section.panel.stack.options", {},
      manages
        ? [diceChoice(state.game, table.settings, change), coachToggles(state.game, table.settings, change, false)]
        : h("p.note", {}, table.settings.dice === "rolled" ? say("lobby-rolled", { hints }) : say("lobby-real", { hints })),
      table.proof && proofDetails(table.proof)));
}

/** @param {TableState} state @param {SeatView} seat @param {number} index */
function seatRow(state, seat, index) {
  const change = (/** @type {string} */ action) => () => state.send("seats", { action, seat: index });
  const isOwn = !state.isTv && state.you.seats.includes(index);
  return h("li", {},
    tag(index, seat.name),
    h("span.note.grow", {}, seatNote(seat, isOwn, state.session)),
    seat.open && !state.isTv && !state.you.removed && button(say("lobby-take"), change("take"), { is: { small: true } }),
    state.manages && index > 0 && iconButton("up", say("lobby-move-up", { name: seat.name }), change("move-up")),
    (state.manages || isOwn) && iconButton("close", say("lobby-remove", { name: seat.name }), change("remove")));
}

/** @param {SeatView} seat @param {boolean} isOwn @param {Session} session */
export function seatNote({ name, bot, open, online }, isOwn, session) {
  if (bot) return name.startsWith(botTitle(bot, session)) ? say("seat-bot") : botLabel(bot, session);
  if (open) return say("seat-free");
  if (isOwn) return say("seat-own");
  return online ? say("seat-here") : say("seat-away");
}

/** @param {TableState} state @param {string} label @param {string} action */
function joinForm(state, label, action) {
  const { proof } = state.table;
  const join = (/** @type {string} */ name) => state.send("join", { name, contribution: proof && contributionTo(proof) });
  return nameForm(state, label, h("button.button", { is: { primary: !state.isMember } }, action), join);
}

/**
 * Asks for the name of somebody to seat. A device's first is its player's own, and is remembered.
 * @param {TableState} state
 * @param {string} label
 * @param {Child} submit The button.
 * @param {(name: string) => Promise<unknown>} seat
 * @param {Props} [props] More for the field.
 */
export function nameForm({ drafts, you, session }, label, submit, seat, props) {
  const isFirst = !you.seats.length;
  const name = drafts.name ?? (isFirst ? recall("name", "") : "");
  const join = async () => {
    await seat(name);
    if (isFirst) remember("name", name.trim());
    delete drafts.name;
  };
  const all = { required: true, maxlength: session.limits.name, enterkeyhint: "go", ...props };
  return form(join, h("div.inline", {}, field(label, input(name, (name) => (drafts.name = name), all)), submit));
}

/** @param {TableState} state */
function botForm(state) {
  const bot = state.drafts.bot ?? USUAL_BOT;
  return h("div.inline", {},
    field(say("lobby-a-bot"), select(botOptions(state.session), bot, (bot) => (state.drafts.bot = bot))),
    button([icon("bot"), say("add-bot")], () => state.send("seats", { action: "add-bot", bot })));
}

/** @param {TableState} state */
function startButton(state) {
  const missing = state.table.fewest - state.table.seats.length;
  if (!state.you.may_start && !state.session.host) {
    return h("p.notice", { role: "status" }, missing > 0 ? say("lobby-waiting-for-players") : say("lobby-waiting-for-start"));
  }
  const start = async () => {
    await state.contribute();
    await state.send("start", {});
  };
  const label = missing > 0 ? say("lobby-missing", { count: missing }) : say("start");
  return button(label, start, { disabled: missing > 0, is: { primary: true, large: true, sticky: true } });
}

// The table's menu: its seats, its settings, and the ways out.

import { withQuery } from "../address.js";
import { download, request } from "../api.js";
import { h } from "../dom.js";
import { languageChoice } from "../language.js";
import { remember } from "../memory.js";
import { button, field, linkButton, select, tag, toggle } from "../parts/controls.js";
import { themeButton } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { notifyToggle } from "../parts/notify.js";
import { proofDetails } from "../parts/proof.js";
import { USUAL_BOT, botOptions, coachToggles, diceChoice, paceChoice } from "../parts/settings.js";
import { isSoundOn } from "../parts/sound.js";
import { needsServer } from "../parts/standalone.js";
import { queryOfRules } from "../parts/variants.js";
import { say } from "../words.js";
import { goalSheet } from "./coach.js";
import { interruptionButtons, leavingSheet } from "./interruptions.js";
import { invitation } from "./invitation.js";
import { seatNote } from "./lobby.js";
import { seatLinkButton, takeOverOffer } from "./returning.js";
import { tableSheet, warningSheet } from "./sheet.js";
import { tutorToggle } from "./tutor.js";

/** @import {SeatView, Settings} from "../views.js" */
/** @import {TableState} from "./state.js" */

const KEYS = ["dice", "roll", "box", "duel", "help"];

/** @param {TableState} state */
export function menu(state) {
  const { table, game, manages } = state;
  const change = (/** @type {Partial<Settings>} */ change) => state.send("settings", change);
  const { standalone } = state.session;
  const isPlaying = table.phase === "playing";
  return tableSheet(state, say("menu-table"),
    isPlaying && !state.isTv && h("ol.rows", {}, state.play.order.map((seat) => seatRow(state, table.seats[seat], seat))),
    takeOverOffer(state),
    h("div.button-grid", {}, interruptionButtons(state)),
    isPlaying && manages && [
      diceChoice(game, table.settings, change, true),
      coachToggles(game, table.settings, change, table.seats.length === 1),
      (table.can_be_automatic || table.seats.some(({ bot }) => bot)) && paceChoice(table.settings, change),
    ],
    isPlaying && tutorToggle(state),
    toggle(say("menu-sound"), "", isSoundOn(), (on) => remember("sound", on)),
    !standalone && !state.isTv && notifyToggle(),
    languageChoice(),
    h("div.button-grid", {},
      isPlaying && manages && table.seats.length === 1 &&
        button(say("menu-set-a-goal"), () => (state.sheet = () => goalSheet(state))),
      !standalone && otherScreens(state),
      linkButton(withQuery("rules", queryOfRules(table.variant)), say("page-rules")),
      themeButton(),
      table.play && button([icon("download"), say("menu-record")], () => download(`tables/${table.code}/record`)),
      table.party && linkButton(`p/${table.party.code}`, say("party-back")),
      manages && !table.party && button(say("menu-close-the-table"), () => (state.sheet = () => closing(state)))),
    standalone && needsServer(),
    table.proof && proofDetails(table.proof),
    h("details.wide-only", {},
      h("summary", {}, say("menu-keys")),
      h("dl.keys", {}, KEYS.map((use) => [h("dt", {}, h("kbd", {}, say(`keys-for-${use}`))), h("dd", {}, say(`keys-do-${use}`))]))));
}

/** @param {TableState} state */
function otherScreens(state) {
  const { code } = state.table;
  return [
    button(say("menu-qr"), () => (state.sheet = () => tableSheet(state, say("menu-invite"), invitation(state)))),
    seatLinkButton(state),
    state.isTv ? linkButton(`t/${code}`, say("menu-leave-the-big-screen"), { rel: "prev" }) : linkButton(`t/${code}/tv`, [icon("screen"), say("big-screen")]),
  ];
}

/** @param {TableState} state @param {SeatView} seat @param {number} index */
function seatRow(state, seat, index) {
  const isOwn = state.you.seats.includes(index);
  return h("li", {},
    tag(index, seat.name),
    h("span.note.grow", {}, seatNote(seat, isOwn, state.session)),
    (state.manages || isOwn) &&
      button(say("seat-hand-over"), () => (state.sheet = () => handOver(state, index)), {
        "aria-label": say("seat-hand-over-of", { name: seat.name }),
        is: { small: true },
      }));
}

/** @param {TableState} state @param {number} seat */
export function handOver(state, seat) {
  const bot = state.drafts.bot ?? USUAL_BOT;
  const change = (/** @type {object} */ change) => async () => {
    await state.send("seats", { seat, ...change });
    state.sheet = null;
  };
  return tableSheet(state, say("seat-of", { name: state.names[seat] }),
    h("div.inline", {},
      field(say("seat-let-bot"), select(botOptions(state.session), bot, (bot) => (state.drafts.bot = bot))),
      button([icon("bot"), say("seat-to-bot")], change({ action: "to-bot", bot }))),
    h("p.note", {}, say("seat-to-bot-note")),
    !state.session.standalone && [
      button(say("seat-release"), change({ action: "release" })),
      h("p.note", {}, say("seat-release-note")),
    ],
    state.play.can_leave && button(say("leave-confirm"), () => (state.sheet = () => leavingSheet(state, seat))));
}

/** @param {TableState} state */
function closing(state) {
  const close = async () => {
    await request("DELETE", `tables/${state.table.code}`);
    state.go("", { replace: true });
  };
  const note = state.session.standalone ? say("closing-note-alone") : say("closing-note");
  return warningSheet(state, [say("closing-question"), note, say("menu-close-the-table")], close);
}

// People come and go: taking a table over, and coming back to it from another browser or after being removed.

import { hrefOf, siteForOthers, takeKey } from "../address.js";
import { get, post } from "../api.js";
import { run, toast } from "../app.js";
import { h } from "../dom.js";
import { button, copyFrom, field } from "../parts/controls.js";
import { say } from "../words.js";
import { qrCode } from "./invitation.js";
import { tableSheet } from "./sheet.js";

/** @import {ClaimView, You} from "../views.js" */
/** @import {TableState} from "./state.js" */

const SMALL = { is: { small: true } };

/** Brings seats to this browser, if it has come by a seat link. @param {string} code */
export async function followSeatLink(code) {
  const key = takeKey("seats");
  if (key === undefined) return;
  await run(async () => {
    await post(`tables/${code}/link`, { key });
    toast(say("link-followed"));
  });
}

/** @param {TableState} state */
export function seatLinkButton(state) {
  const { code } = state.table;
  const show = async () => {
    const { key } = await get(`tables/${code}/link`);
    const url = new URL(`${hrefOf(`t/${code}`)}#seats=${key}`, siteForOthers(state.session.address).site).href;
    state.sheet = () => state.isMember && seatLinkSheet(state, url);
  };
  return state.isMember && !state.isTv && button(say("link-title"), show);
}

/** @param {TableState} state @param {string} url */
function seatLinkSheet(state, url) {
  const copy = () => copyFrom(document.querySelector(".seat-link input"), say("link-copied"));
  return tableSheet(state, say("link-title"),
    h("section.invitation", {}, qrCode(url, say("link-qr")), h("p", {}, say("link-note"))),
    h("div.inline.seat-link", {}, field(say("link-field"), h("input", { type: "text", readonly: true, value: url })), button(say("share-copy"), copy)));
}

/** The offer to take the table over, for a player whose creator is away. @param {TableState} state */
export function takeOverOffer(state) {
  const takeOver = () => state.send("take-over", {});
  return state.table.creator_is_away && state.isMember && !state.manages && !state.isTv &&
    h("p.notice.spread", {}, say("creator-away"), button(say("creator-take-over"), takeOver, SMALL));
}

/** For a device with no seat, if somebody here has one. @param {TableState} state */
export function comeBackButton(state) {
  const people = state.table.seats.filter(({ bot, open }, seat) => !bot && !open && !state.table.play?.left.includes(seat));
  const claim = (/** @type {string} */ name) => async () => {
    await state.send("claim", { name });
    state.sheet = null;
  };
  const sheet = () =>
    tableSheet(state, say("claim-question"),
      h("p", {}, say("claim-note")),
      h("div.button-grid", {}, people.map(({ name }) => button(h("bdi", {}, name), claim(name)))));
  const mayAsk = people.length > 0 && !state.you.claims.length && !state.session.standalone;
  return mayAsk && button(say("claim-offer"), () => (state.sheet = sheet), SMALL);
}

/** What this device is waiting for or must answer, above the table. @param {TableState} state */
export function claimBanners(state) {
  const { removed: name, claims } = state.you;
  if (state.isTv && !state.you.creator) return null;
  const askBack = () => state.send("claim", { name });
  return h("div", { "aria-live": "polite" },
    claims.length > 0 && h("p.banner.calm", {}, say("claim-waiting")),
    name && !claims.length && state.table.phase === "lobby" &&
      h("p.banner", {}, say("removed", { name }), button(say("removed-ask"), askBack, SMALL)),
    (state.manages || state.you.creator) && state.table.claims.slice(0, 1).map((claim) => question(state, claim)));
}

/** @param {TableState} state @param {ClaimView} claim */
function question(state, { number, name, seat }) {
  const answer = (/** @type {boolean} */ agree) => () => state.send("answer-claim", { number, agree });
  const isHere = seat !== null && state.table.seats[seat].online;
  return h("p.banner.calm.asking", { key: number },
    seat === null && state.table.play ? say("latecomer-question", { name })
    : seat === null ? say("claim-removed", { name }) : isHere ? say("claim-seat-in-use", { name }) : say("claim-seat", { name }),
    button(say("claim-agree", { name }), answer(true), { is: { small: true, primary: true } }),
    button(say("claim-refuse"), answer(false), SMALL));
}

/** Says so if this device has lost a seat or a claim since it was `before`. @param {You} before @param {TableState} state */
export function tellOfLosses(before, { you, table }) {
  const count = (/** @type {You} */ { seats, lent }) => seats.length + lent.length;
  if (you.has_left) return;
  if (you.claims.length < before.claims.length && count(you) <= count(before)) toast(say("claim-refused"));
  else if (count(you) < count(before) && table.phase !== "lobby" && !table.seats.some(({ open }) => open)) toast(say("seat-moved"));
}

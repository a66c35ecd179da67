// What the host of a party can do: start its tables, seat the champions, and put things right.

import { post, request } from "../api.js";
import { h } from "../dom.js";
import { button, choice, linkButton, select, sheet, toggle } from "../parts/controls.js";
import { dotted } from "../parts/format.js";
import { icon } from "../parts/icons.js";
import { say } from "../words.js";

/** @import {Child} from "../dom.js" */
/** @import {NextStage, PartyTable} from "../views.js" */
/** @import {PartyState} from "./state.js" */

/** @returns {[string, string][]} */
export const diceOptions = () => [["rolled", say("party-screen-dice")], ["real", say("party-real-dice")]];

/** @param {PartyState} state @param {string} title @param {Child[]} children */
const partySheet = (state, title, ...children) => sheet(title, () => (state.sheet = null), children);

/** What a sheet's button does. @param {PartyState} state @param {string} what @param {object} body */
const sendAndClose = (state, what, body) => async () => {
  await state.send(what, body);
  state.sheet = null;
};

/** @param {NextStage} next */
const advanceLabel = ({ heats }) => (heats ? say("party-begin-heats") : say("party-begin-final"));

/** @param {PartyState} state */
export function hostControls(state) {
  const { code, phase, ready, next, tables } = state.party;
  const opens = (/** @type {(state: PartyState) => Child} */ draw) => () => (state.sheet = () => draw(state));
  const hasBegun = tables.some((table) => table.phase !== "lobby");
  return h("section.panel.stack", { "aria-label": say("party-hosting") },
    phase === "tables" && (ready > 0 || !hasBegun) &&
      button(say("party-start-tables", { count: ready }), () => state.send("start"), { disabled: !ready, is: { primary: true } }),
    next && button(advanceLabel(next), opens(advanceSheet), { is: { primary: !next.unfinished } }),
    hasBegun && linkButton(`p/${code}/handout`, say("handout-link"), { is: { primary: phase === "over" } }),
    h("div.button-grid", {},
      linkButton(`p/${code}/tv`, [icon("screen"), say("big-screen")]),
      phase === "tables"
        ? button([icon("plus"), say("party-add-table")], () => state.send("tables", { tables: tables.length + 1 }))
        : button(phase === "heats" ? say("party-call-off-heats") : say("party-call-off-final"), opens(callOffSheet)),
      button(say("party-close"), opens(closingSheet))));
}

/** The buttons under a table's card. @param {PartyState} state @param {PartyTable} table */
export function tableControls(state, table) {
  const { code, phase, dice, title, players } = table;
  const small = { is: { small: true } };
  const open = phase && linkButton(`t/${code}`, say("party-open-table"), { ...small, "aria-label": say("party-open-table-named", { title }) });
  if (!state.manages) return h("div.buttons", {}, open);
  const number = state.party.tables.indexOf(table) + 1;
  const changeDice = (/** @type {string} */ dice) => post(`tables/${code}/settings`, { dice });
  return h("div.buttons", {},
    phase === "lobby" && select(diceOptions(), dice, changeDice, { "aria-label": say("party-dice-of", { title }) }),
    phase === "lobby" && players.length > 1 && button(say("party-start-table"), () => state.send("start", { table: number }), small),
    phase && phase !== "lobby" && table !== state.party.final_table &&
      button(say("party-gone-home"), () => (state.sheet = () => goneHomeSheet(state, code)), small),
    open,
    phase === "playing" && table.turn !== null && h("small", {}, say("play-turn-of", { name: h("bdi", {}, players[table.turn].name) })));
}

/** @param {PartyState} state */
function advanceSheet(state) {
  const { drafts, party: { phase, next, tables, heats } } = state;
  if (!next) return (state.sheet = null);
  const dice = drafts.dice ?? tables[0].dice;
  const here = dice === "real" && drafts.here === "yes";
  const row = (/** @type {PartyTable} */ { code, title, champion, players }) => champion &&
    h("li", {},
      h("span.grow", {}, h("b", {}, h("bdi", {}, players[champion.seat].name)), h("small", {}, dotted(title, champion.why))),
      button(say("party-gone-home"), () => state.send("gone-home", { code, seat: champion.seat, gone: true }), {
        "aria-label": say("party-has-gone-home", { name: players[champion.seat].name }),
        is: { small: true },
      }));
  return partySheet(state, advanceLabel(next),
    next.unfinished > 0 && h("p.notice.bad", {}, say("party-early-note", { count: next.unfinished })),
    h("p", {}, next.heats ? say("party-heats-note", { count: next.champions, heats: next.heats }) : say("party-final-note", { count: next.champions })),
    h("ol.rows", {}, (heats.length ? heats : tables).map(row)),
    next.champions > 1 && choice(say("dice"), diceOptions(), dice, (dice) => (drafts.dice = dice)),
    next.champions > 1 && dice === "real" && toggle(say("party-here"), say("party-here-note"), here, (on) => (drafts.here = on ? "yes" : "no")),
    button(say("party-begin"), sendAndClose(state, "advance", { phase, dice, here, early: next.unfinished > 0 }), { is: { primary: true, large: true, sticky: true } }));
}

/** @param {PartyState} state @param {string} code */
function goneHomeSheet(state, code) {
  const table = state.allTables.find((table) => table.code === code);
  if (!table) return (state.sheet = null);
  return partySheet(state, say("party-gone-home-from", { title: table.title }),
    h("p.note", {}, say("party-gone-home-note")),
    table.players.map(({ name, gone_home: isGone }, seat) => toggle(name, "", isGone, (gone) => state.send("gone-home", { code, seat, gone }))));
}

/** @param {PartyState} state */
function callOffSheet(state) {
  const { phase } = state.party;
  const label = phase === "heats" ? say("party-call-off-heats") : say("party-call-off-final");
  return partySheet(state, label,
    h("p", {}, say("party-call-off-note")),
    button(label, sendAndClose(state, "call-off", { phase }), { is: { danger: true } }));
}

/** @param {PartyState} state */
function closingSheet(state) {
  const close = async () => {
    await request("DELETE", `parties/${state.party.code}`);
    state.go("", { replace: true });
  };
  return partySheet(state, say("party-close"), h("p", {}, say("party-close-note")), button(say("party-close"), close, { is: { danger: true } }));
}

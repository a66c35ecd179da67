// What every screen of a party shows: its tables, its prizes and its winner.

import { h } from "../dom.js";
import { dice } from "../parts/dice.js";
import { dotted, list } from "../parts/format.js";
import { icon } from "../parts/icons.js";
import { say } from "../words.js";

/** @import {Child} from "../dom.js" */
/** @import {PartyTable, PartyView} from "../views.js" */

/** @param {string} hanzi */
const chinese = (hanzi) => h("span.hanzi", { lang: "zh" }, hanzi);

/** @param {PartyView} party @param {PartyTable} table @param {Child} [controls] */
export function tableCard(party, table, controls) {
  const { phase, title, players } = table;
  const hasSent = party.phase !== "tables" && party.tables.includes(table);
  return h("li.party-table", { is: { finished: phase === "over" } },
    h("div.party-card", {},
      h("div.spread", {}, h("h3", {}, title), h("small", {}, standing(table))),
      phase === "lobby" && h("p.guests", {}, list(players.map(({ name }) => name))),
      phase && phase !== "lobby" && [champion(table, hasSent), latest(table)],
      phase && (table.left.length ? prizesLeft(party, table) : entrants(table))),
    controls);
}

/** @param {PartyTable} table */
function standing({ phase, players, round, dice }) {
  if (!phase) return say("party-table-deleted");
  if (phase === "over") return say("party-table-finished");
  const progress = phase === "lobby" ? say("party-table-guests", { count: players.length }) : say("round", { round });
  return dotted(progress, phase === "lobby" && dice !== "rolled" && say("party-real-dice"));
}

/** Until a table ends or sends somebody on, only a top hand makes a champion. @param {PartyTable} table @param {boolean} hasSent */
function champion({ champion, phase, players }, hasSent) {
  const isShown = champion && (phase === "over" || hasSent || champion.merit === "top-hand");
  if (!isShown) return h("p.champion.none", {}, icon("crown"), h("span", {}, say("party-no-top-hand")));
  return h("p.champion", {},
    icon("crown", say("party-champion")),
    h("b", {}, h("bdi", {}, players[champion.seat]?.name)),
    champion.dice ? dice(champion.dice) : h("small", {}, champion.why));
}

/** @param {PartyTable} table */
function latest({ latest, players, phase, turn }) {
  if (phase === "over") return null;
  if (!latest) return h("p.latest", {}, h("span", {}, say("play-turn-of", { name: h("bdi", {}, players[turn ?? 0].name) })));
  return h("p.latest", {}, h("span", {}, h("bdi", {}, players[latest.seat].name)), chinese(latest.hanzi), dice(latest.dice));
}

/** @param {PartyView} party @param {PartyTable} table */
function prizesLeft({ prizes }, { left }) {
  return h("dl.prizes-left", { "aria-label": say("party-prizes-left") }, prizes.map(({ title, hanzi }, index) =>
    h("div", { title, is: { gone: !left[index] } }, h("dt", {}, chinese(hanzi), title !== hanzi && h("span.unseen", {}, title)), h("dd", {}, left[index]))));
}

/** Who plays in a heat or the final. @param {PartyTable} table */
function entrants({ players, turn }) {
  return h("ol.entrants", {}, players.map(({ name }, seat) => h("li", { "aria-current": seat === turn }, h("bdi", {}, name))));
}

/** What each table plays for. @param {PartyView} party */
export function prizeList({ prizes, final_prize: finalPrize }) {
  const row = (/** @type {string} */ hanzi, /** @type {string} */ title, /** @type {string | null} */ name, /** @type {string} */ note) => {
    const label = name ?? title;
    const details = dotted(name && title !== hanzi ? title : null, note);
    return h("li", {}, chinese(hanzi), h("span", {}, label !== hanzi && h("b", {}, h("bdi", {}, label)), h("small", {}, details)));
  };
  return h("ul.prize-list", {},
    finalPrize && row("王中王", say("party-winner"), finalPrize, ""),
    prizes.map((prize) => row(prize.hanzi, prize.title, prize.name, prize.throw)));
}

/** @param {PartyView} party */
export function winnerBanner({ headline, final_prize: prize }) {
  return h("div.party-winner", { role: "status" }, chinese("王中王"), h("h2", {}, headline), prize && h("p", {}, h("bdi", {}, prize)));
}

// The first page: go on with a game, play the last one again, join a table, or pick a game.

import { get } from "../api.js";
import { capital, explain, redraw } from "../app.js";
import { h } from "../dom.js";
import { randomHex } from "../memory.js";
import { field, form, input, link } from "../parts/controls.js";
import { dailyRow, todaysGame } from "../parts/contest.js";
import { dice } from "../parts/dice.js";
import { list } from "../parts/format.js";
import { frame, notInvited } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { learnerLink } from "../parts/learner.js";
import { notifyOfTurn } from "../parts/notify.js";
import { begin, latestGame, planFor, resume } from "../parts/plan.js";
import { botLabel } from "../parts/settings.js";
import { needsServer, slots } from "../parts/standalone.js";
import { formOf } from "../parts/variants.js";
import { say } from "../words.js";

/** @import {Child} from "../dom.js" */
/** @import {Visit} from "../app.js" */
/** @import {Plan} from "../parts/plan.js" */
/** @import {GameInfo, HistoryLine, HistoryView, ListedParty, ListedTable, Session, TableList} from "../views.js" */

/** @type {Record<string, number[]>} */
const PICTURES = {
  yahtzee: [6, 6, 6, 6, 6],
  yatzy: [2, 3, 4, 5, 6],
  duel: [5, 3],
  mooncake: [4, 4, 4, 4, 1, 1],
  bobing: [4, 4],
};

/** How many unfinished games stand above the choice of games, unless more wait for this player. Other tables are below it. */
const ON_TOP = 3;
/** A finished table is listed only while it is among this many of the latest. */
const RECENT = 6;
/** How often the tables are listed afresh, in milliseconds. */
const REFRESH = 3000;
const REFRESH_HIDDEN = 30_000;

/** The tables, and with no server also the latest unfinished game if none is at a table. @param {Session} session */
async function findGames({ standalone }) {
  /** @type {TableList} */
  const { tables, parties } = await get("tables");
  const playing = tables.filter(({ phase }) => phase === "playing");
  const due = playing.filter((table) => table.may_move);
  // On one device, it is always somebody's turn.
  const onTop = standalone ? ON_TOP : Math.max(ON_TOP, due.length);
  const unfinished = [...new Set([...due, ...playing])].slice(0, onTop);
  const others = tables.filter((table, index) => !unfinished.includes(table) && (table.phase !== "over" || index < RECENT));
  /** @type {HistoryView | null} */
  const history = standalone && !unfinished.length ? await get("games").catch(() => null) : null;
  return { parties, unfinished, others, shelved: history?.games.find(({ finished }) => !finished) };
}

/** The game that was last set up here, if any, with its title in the present language. @param {Session} session */
async function findLatest(session) {
  const game = latestGame(session);
  if (!game) return null;
  const plan = planFor(game, session);
  const form = plan.variant.house && (await formOf(plan.variant).catch(() => null));
  return { plan, title: form?.title ?? game.label };
}

/** Calls `update` now and then. @param {AbortSignal} signal @param {() => Promise<unknown>} update */
async function keepCurrent(signal, update) {
  let last = Date.now();
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, REFRESH));
    if (signal.aborted) return;
    if (document.hidden && Date.now() - last < REFRESH_HIDDEN) continue;
    last = Date.now();
    // While the network is away, the last list stays.
    await update().then(redraw, () => {});
  }
}

/** It is drawn only once all is known, so that nothing moves under a thumb. @param {Visit} visit */
export async function open(visit) {
  const { session, signal, go } = visit;
  const asking = Promise.all([todaysGame(session), findLatest(session)]);
  let found = await findGames(session).catch(() => ({ parties: [], unfinished: [], others: [], shelved: undefined }));
  const dueTables = () => found.unfinished.filter((table) => table.may_move && !session.standalone);
  keepCurrent(signal, async () => {
    const known = dueTables().map(({ code }) => code);
    found = await findGames(session);
    dueTables().filter(({ code }) => !known.includes(code)).forEach(notifyOfTurn);
  });
  const [daily, latest] = await asking;
  const { standalone } = session;
  const nonce = randomHex();
  let code = "";

  const join = async () => {
    const named = await get(`codes/${encodeURIComponent(code.trim())}`);
    go(`${named.kind === "party" ? "p" : "t"}/${named.code}`);
  };
  const order = Object.keys(PICTURES);
  const games = [...session.games].sort((a, b) => order.indexOf(a.game) - order.indexOf(b.game));
  const codeProps = { required: true, maxlength: 12, autocapitalize: "characters", spellcheck: "false", is: { "code-field": true } };

  return () => {
    const { parties, unfinished, others, shelved } = found;
    return frame(dueTables().length ? say("your-turn") : "",
      notInvited(session),
      session.trouble && h("p.notice.bad", {}, say("home-not-saving", { why: explain(session.trouble) })),
      (unfinished.length + parties.length > 0 || shelved || latest) && h("ul.panel.rows.shortcuts", { "aria-label": say("home-shortcuts") },
        unfinished.map((table) => tableRow(table, session)),
        parties.slice(0, ON_TOP).map(partyRow),
        shelved && shelvedRow(shelved, visit),
        latest && againRow(latest, visit, nonce)),
      slots.homeTop?.(),
      h("div.hero", {},
        h("div", {}, h("h1", {}, say("home-title")), h("p", {}, standalone ? say("home-pick") : say("home-pick-or-join"))),
        !standalone && form(join, h("div.inline", {},
          field(say("table-code"), input(code, (text) => (code = text), codeProps)),
          h("button.button.primary", {}, say("join"))))),
      h("ul.games", { "aria-label": say("home-games") }, games.map(gameTile)),
      dailyRow(daily),
      h("div.panel", {}, link("party", [h("span.grow", {}, h("b", {}, say("party-title")), h("small.whole", {}, say("party-offer"))), icon("next")], { is: { "row-link": true } })),
      others.length > 0 && h("section.stack", {},
        h("h2", {}, session.host && !standalone ? say("home-open-tables") : say("home-your-tables")),
        h("ul.panel.rows", {}, others.map((table) => tableRow(table, session)))),
      slots.homeFoot?.(),
      standalone && needsServer(),
      learnerLink());
  };
}

/** @param {GameInfo} game */
function gameTile({ game, label, summary }) {
  return h(`li.game-${game}`, {},
    link(`new/${game}`, [
      h("span.picture", { "aria-hidden": true }, dice(PICTURES[game] ?? [1])),
      h("span.words", {}, h("b", {}, label), h("span", {}, capital(summary))),
    ]));
}

/** @param {string} title @param {string[]} players @param {string} badge @param {boolean} isDue @returns {Child} */
function rowContent(title, players, badge, isDue) {
  return [h("span.grow", {}, h("b", {}, title), h("small", {}, list(players))), h("span.badge", { is: { due: isDue } }, badge), icon("next")];
}

/** @param {ListedTable} table @param {Session} session */
function tableRow({ code, title, phase, players, may_move: isDue }, { standalone }) {
  const content = rowContent(title, players, isDue ? say("your-turn") : say(`home-phase-${phase}`), isDue);
  return h("li", {}, link(`t/${code}`, [!standalone && h("span.code", {}, code), content], { is: { "row-link": true } }));
}

/** @param {ListedParty} party */
function partyRow({ code, headline }) {
  const content = h("span.grow", {}, h("b", {}, say("party-title")), h("small", {}, headline));
  return h("li", {}, link(`p/${code}`, [h("span.code", {}, code), content, icon("next")], { is: { "row-link": true } }));
}

/** @param {HistoryLine} game @param {Visit} visit */
function shelvedRow({ id, title, players }, visit) {
  const onclick = () => resume(id, visit);
  return h("li", {}, h("button.row-link", { onclick }, rowContent(title, players.map(({ name }) => name), say("resume"), true)));
}

/** @param {{plan: Plan, title: string}} latest @param {Visit} visit @param {string} nonce */
function againRow({ plan, title }, visit, nonce) {
  const seated = plan.seats.map(({ name, bot }, seat) => (bot ? botLabel(bot, visit.session) : name?.trim() || say("player-number", { number: seat + 1 })));
  const players = plan.isShared ? [say("setup-own-phones")] : seated;
  const onclick = () => begin(plan, visit, { nonce });
  return h("li", {}, h("button.row-link", { onclick }, rowContent(title, players, say("home-play-again"), false)));
}

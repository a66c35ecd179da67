// How a game is to be set up, which this browser remembers for each game, and starting it.

import { post } from "../api.js";
import { randomHex, recall, remember } from "../memory.js";
import { startAtOnce } from "./proof.js";
import { USUAL_BOT } from "./settings.js";

/** @import {Visit} from "../app.js" */
/** @import {GameInfo, Session, Settings, TableMessage, Rules} from "../views.js" */
/** @typedef {{name?: string, bot?: string}} NewSeat */
/** @typedef {{variant: Rules, isShared: boolean, seats: NewSeat[], settings: Settings}} Plan */

/** As it was last played here. @param {GameInfo} game @param {Session} session @returns {Plan} */
export function planFor(game, session) {
  /** @type {Plan} */
  const plan = recall(`plan ${game.game}`, {
    variant: game.variants[0].variant,
    isShared: false,
    seats: [{ name: recall("name", "") }, ...(game.fewest > 1 ? [{ bot: USUAL_BOT }] : [])],
    settings: { dice: "rolled", hints: true, chances: false, pace: "normal", goal: null },
  });
  return { ...plan, isShared: plan.isShared && !session.standalone };
}

/** The game that this browser last set up, if any. @param {Session} session */
export const latestGame = ({ games }) => games.find(({ game }) => game === recall("latest game", ""));

/** A person's name, or else one that the application translates. @param {string | undefined} name @param {number} seat @param {Session} session */
export function nameOrNumber(name, seat, { limits }) {
  const numbered = `Player ${seat + 1}`;
  return name?.trim() || (numbered.length <= limits.name ? numbered : String(seat + 1));
}

/** The nonce of each set-up that has been sent, so that only the same one sent again gets the same table. @type {Map<string, string>} */
const nonces = new Map();

/** Opens a table, and goes there. @param {Plan} plan @param {Visit} visit @param {{nonce: string, replace?: boolean}} how */
export async function begin(plan, { session, go }, { nonce, replace }) {
  const { variant, isShared, seats, settings } = plan;
  remember(`plan ${variant.game}`, plan);
  const own = seats.find((seat) => !seat.bot)?.name?.trim();
  const named = seats.map(({ name, bot }, seat) => (bot ? { bot } : { name: nameOrNumber(name, seat, session) }));
  const present = isShared ? (own ? [{ name: own }] : []) : named;
  const goal = !isShared && seats.length === 1 ? settings.goal : null;
  const setup = { ...variant, ...settings, goal, seats: present };
  const key = JSON.stringify([nonce, isShared, setup]);
  if (!nonces.has(key)) nonces.set(key, randomHex());
  /** @type {TableMessage} */
  const { table } = await post("tables", { ...setup, nonce: nonces.get(key) });
  remember("latest game", variant.game);
  if (own) remember("name", own);
  if (!isShared) await startAtOnce(table);
  go(`t/${table.code}`, { replace });
}

/** Opens a table for a saved game, and goes there. @param {number} id @param {Visit} visit */
export const resume = async (id, { go }) => go(`t/${(await post(`games/${id}/table`)).table.code}`);

// Keeps the names that this browser remembers in step with renames. The application counts its
// renames, and the count is stored with the names, so that each rename is applied once.

import { here } from "./address.js";
import { post } from "./api.js";
import { recall, remember } from "./memory.js";
import { navigationUntil } from "./navigation.js";

/** @import {Plan} from "./parts/plan.js" */
/** @import {Session} from "./views.js" */

/** If it fails, the old names stay until the next page. @param {Session} session @param {AbortSignal} signal */
export const followRenames = (session, signal) => Promise.allSettled([renameRemembered(session), renameFilter(session, signal)]);

/** The player's own name, and the people in each game's plan. @param {Session} session */
async function renameRemembered({ games, renames }) {
  const seen = recall("renames", 0);
  if (seen === renames) return;
  const own = { name: recall("name", "") };
  const plans = games.flatMap(({ game }) => recall(`plan ${game}`, /** @type {Plan | null} */ (null)) ?? []);
  const people = [own, ...plans.flatMap(({ seats }) => seats)].filter(({ name }) => name);
  const answer = await post("names", { names: people.map(({ name }) => name), renames: seen });
  people.forEach((person, index) => (person.name = answer.names[index]));
  remember("name", own.name);
  for (const plan of plans) remember(`plan ${plan.variant.game}`, plan);
  remember("renames", answer.renames);
}

/** The player in the page's address. Its count is kept in its entry in the browser's history. @param {Session} session @param {AbortSignal} signal */
async function renameFilter({ renames }, signal) {
  const query = Object.fromEntries(here().query);
  const seen = history.state?.renames ?? renames;
  if (query.player && seen !== renames) {
    const { names } = await post("names", { names: [query.player], renames: seen });
    signal.throwIfAborted();
    navigationUntil(signal).setQuery({ ...query, player: names[0] });
  }
  history.replaceState({ ...history.state, renames }, "");
}

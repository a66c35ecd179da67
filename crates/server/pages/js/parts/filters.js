// Narrowing the saved games to one player or one game.

import { get } from "../api.js";
import { h } from "../dom.js";
import { Question } from "../question.js";
import { say } from "../words.js";
import { field, select } from "./controls.js";

/** @import {Visit} from "../app.js" */

/**
 * The filter in a page's address, and its controls.
 * @param {Visit} visit
 * @param {() => unknown} changed
 * @param {{habit?: string}} [more] What else the page keeps in its address.
 */
export function filters({ query, session, signal, setQuery }, changed, more = {}) {
  const filter = { player: query.get("player") ?? "", game: query.get("game") ?? "", ...more };
  /** @type {Question<{players: string[]}>} */
  const known = new Question(signal);
  const refresh = () => known.ask(() => get("players"));
  refresh();

  /** @param {"player" | "game" | "habit"} name */
  const set = (name) => (/** @type {string} */ value) => {
    filter[name] = value;
    setQuery(filter);
    return changed();
  };
  /** @param {string} everyone The label for no player in particular. */
  const playerField = (everyone) => {
    const names = new Set([filter.player, ...(known.answer?.players ?? [])].filter(Boolean).sort());
    const options = [...names].map((name) => /** @type {[string, string]} */ ([name, name]));
    return field(say("filter-player"), select([["", everyone], ...options], filter.player, set("player")));
  };
  const games = session.games.map(({ game, label }) => /** @type {[string, string]} */ ([game, label]));
  const fields = () => [ h("div.inline.filters", {}, playerField(say("filter-everyone")), field(say("game"), select([["", say("filter-all-games")], ...games], filter.game, set("game")))),
    !session.host && h("p.note", {}, say("own-games-only")),
  ];
  return { filter, fields, playerField, refresh, set };
}

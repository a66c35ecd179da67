// A choice of game and rules, kept in the page's address.

import { h } from "../dom.js";
import { say } from "../words.js";
import { choice } from "./controls.js";
import { RulesChooser } from "./rules-chooser.js";
import { queryOfRules, rulesIn } from "./variants.js";

/** @import {Visit} from "../app.js" */
/** @import {GameInfo, Rules} from "../views.js" */

/** Gives the function that draws it. @param {Visit} visit @param {(rules: Rules) => unknown} change */
export function gamePicker(visit, change, games = visit.session.games) {
  const chooser = new RulesChooser(visit, rulesIn(visit, games), (rules) => {
    visit.setQuery(queryOfRules(rules));
    return change(rules);
  });
  const options = games.map((game) => /** @type {[GameInfo, string]} */ ([game, game.label]));
  return () => {
    const game = games.find(({ game }) => game === chooser.rules.game) ?? games[0];
    return h("div.picker", {},
      choice(say("game"), options, game, (game) => chooser.choose(game.variants[0].variant)),
      chooser.draw(game));
  };
}

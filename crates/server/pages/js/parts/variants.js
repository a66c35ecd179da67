// A game's rules: its variants, how house rules differ, and how all are written in an address.

import { withQuery } from "../address.js";
import { get } from "../api.js";
import { h } from "../dom.js";
import { say } from "../words.js";
import { choice } from "./controls.js";

/** @import {Visit} from "../app.js" */
/** @import {GameInfo, Rules, RulesForm, Variant} from "../views.js" */

/** @param {Variant} variant */
const optionOf = ({ joker, filipino }) => joker ?? (filipino ? "filipino" : "xiamen");

/** @param {GameInfo} game @param {Variant} chosen @param {(variant: Variant) => unknown} change */
export function variantChoice({ variants }, chosen, change) {
  if (variants.length < 2) return null;
  const options = variants.map(({ variant }) => /** @type {[Variant, string]} */ ([variant, say(`variant-name-${optionOf(variant)}`)]));
  const [current] = options.find(([variant]) => optionOf(variant) === optionOf(chosen)) ?? options[0];
  return choice(current.joker ? say("variant-joker") : say("page-rules"), options, current, change);
}

/** The rules that a page's address names, among `games`. @param {Visit} visit @returns {Rules} */
export function rulesIn({ query, session }, games = session.games) {
  const game = games.find(({ game }) => game === (query.get("game") ?? "yahtzee")) ?? games[0];
  const asked = query.get("joker") ?? (query.has("filipino") && "filipino");
  const { variant } = game.variants.find(({ variant }) => optionOf(variant) === asked) ?? game.variants[0];
  const pairs = query.getAll("rule").map((rule) => rule.split("=")).map(([key, ...value]) => [key, value.join("=")]);
  return pairs.length && game.has_house_rules ? { ...variant, house: Object.fromEntries(pairs) } : variant;
}

/** The query that names these rules, in an address or a request. @param {Rules} rules */
export function queryOfRules({ house, ...variant }) {
  return { ...variant, rule: Object.entries(house ?? {}).map((pair) => pair.join("=")) };
}

/** The set-up of these rules. Its query names even the usual ones, since without one the last are offered. @param {Rules} rules */
export const setupAddress = (rules) => withQuery(`new/${rules.game}`, queryOfRules(rules));

/** Whether two rules are written alike, names included. @param {Rules} first @param {Rules} second */
export function sameRules(first, second) {
  const text = (/** @type {Rules} */ rules) => [rules.game, optionOf(rules), ...queryOfRules(rules).rule.sort()].join("\n");
  return text(first) === text(second);
}

/** The form of these rules, after a `change` such as `rolls=4`. @param {Rules} rules @param {string} [change] @returns {Promise<RulesForm>} */
export const formOf = (rules, change) => get("rules/form", { ...queryOfRules(rules), change });

/** How rules differ from the usual. @param {string[]} differences */
export const differenceList = (differences) =>
  differences.length > 0 && h("ul.differences", { "aria-label": say("house-differences") }, differences.map((line) => h("li", {}, line)));

// The pages' sentences, which come from the catalogue in crates/words.

import { recall } from "./memory.js";

/** @import {Child} from "./dom.js" */
/** @typedef {string | {argument: string} | {select: string, ordinal: boolean, cases: Record<string, Part[]>, default: string}} Part */
/** @typedef {{language: string, offers: {tag: string, name: string}[], messages: Record<string, Part[]>}} Catalogue */

/** @type {Catalogue} */
let catalogue = { language: "en", offers: [], messages: {} };
let numbers = new Intl.NumberFormat("en");
let [cardinals, ordinals] = pluralRules("en");

/** @param {string} language */
function pluralRules(language) {
  return [new Intl.PluralRules(language), new Intl.PluralRules(language, { type: "ordinal" })];
}

/** @param {Catalogue} words */
export function speak(words) {
  catalogue = words;
  numbers = new Intl.NumberFormat(words.language, { maximumFractionDigits: 2 });
  [cardinals, ordinals] = pluralRules(words.language);
  document.documentElement.lang = words.language;
}

export const language = () => ({ tag: catalogue.language, offers: catalogue.offers });

/** As in `Accept-Language`: the one that was chosen here, if any, and then the browser's. */
export const wantedLanguages = () => [recall("language", ""), ...navigator.languages].filter(Boolean).slice(0, 10).join(",");

/** The browser's own locale if it is of the pages' language, so that dates are in the region's order. */
export const locale = () => navigator.languages.find((tag) => tag.split("-")[0] === catalogue.language) ?? catalogue.language;

/** @param {number} value */
export const figure = (value) => numbers.format(value);

/**
 * @overload
 * @param {string} id
 * @param {Record<string, string | number | boolean>} [values]
 * @returns {string}
 */
/**
 * @overload
 * @param {string} id
 * @param {Record<string, Child>} values
 * @returns {Child}
 */
/**
 * A message: as text, or in pieces if some of its values are elements.
 * @param {string} id
 * @param {Record<string, any>} [values]
 * @returns {Child}
 */
export function say(id, values = {}) {
  const pieces = fill(catalogue.messages[id] ?? [id], values);
  return pieces.some((piece) => typeof piece === "object") ? pieces : pieces.join("");
}

/** @param {Part[]} parts @param {Record<string, any>} values @returns {Child[]} */
function fill(parts, values) {
  return parts.flatMap((part) => {
    if (typeof part === "string") return [part];
    const value = values["argument" in part ? part.argument : part.select];
    if ("argument" in part) return [typeof value === "number" ? figure(value) : value];
    const rules = part.ordinal ? ordinals : cardinals;
    const category = typeof value === "number" ? rules.select(value) : part.default;
    return fill(part.cases[value] ?? part.cases[category] ?? part.cases[part.default], values);
  });
}

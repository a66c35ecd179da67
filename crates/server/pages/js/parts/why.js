// The reason for a move, which is asked for when it is shown, and its figures a tap away.

import { post } from "../api.js";
import { h } from "../dom.js";
import { Question } from "../question.js";
import { language, say } from "../words.js";
import { problem } from "./controls.js";

/** @import {SplitRow, SplitView, WhyView} from "../views.js" */
/** @typedef {{puzzle: string, move?: string}} Topic Without a move, the best is set beside the next. */

/** How many answers are kept. */
const MOST = 200;

/** Within a language a reason never changes, so it outlasts the page that asked. @type {Map<string, Question<WhyView>>} */
const asked = new Map();

/** @param {Topic} topic */
const keyOf = ({ puzzle, move }) => `${language().tag} ${puzzle} ${move}`;

/** Asks, unless the answer is here or on its way. @param {Topic} topic */
function ask(topic) {
  const known = asked.get(keyOf(topic));
  if (known?.answer || known?.isPending) return;
  if (asked.size >= MOST) asked.clear();
  /** @type {Question<WhyView>} */
  const question = new Question(new AbortController().signal);
  asked.set(keyOf(topic), question);
  question.ask(() => post("why", { puzzle: topic.puzzle, move: topic.move }));
}

/** @param {Topic} topic @param {boolean} hasLead Whether the page has already said which move is better. */
function sentences(topic, hasLead) {
  const question = asked.get(keyOf(topic));
  if (question?.error) return problem(question.error);
  if (!question?.answer) return h("p.note", {}, say("why-working"));
  return h("p", {}, hasLead ? question.answer.reason : question.answer.text);
}

/** The reason, with the figures folded away. @param {Topic} topic */
export function reason(topic) {
  return h("div.why", { key: keyOf(topic), mounted: () => ask(topic) },
    h("div", { "aria-live": "polite" }, sentences(topic, false)),
    foldedFigures(asked.get(keyOf(topic))?.answer?.split));
}

/** The reason and the figures, both folded away. @param {Topic} topic */
export function foldedReason(topic, { hasLead = false } = {}) {
  const split = asked.get(keyOf(topic))?.answer?.split;
  return h("details.why", { key: keyOf(topic), ontoggle: () => ask(topic) },
    h("summary", {}, say("why-ask")),
    sentences(topic, hasLead),
    split && figures(split));
}

/** @param {SplitView | null | undefined} split */
export const foldedFigures = (split) => split && h("details", {}, h("summary", {}, say("why-figures")), figures(split));

/** @param {SplitView} split */
function figures({ title, columns, rows, upper_bonus: upperBonus }) {
  const row = (/** @type {SplitRow} */ it) =>
    h("tr", { is: { total: it === rows.at(-1) } }, h("th", { scope: "row" }, it.title), it.figures.map((figure) => h("td", {}, figure)));
  return h("table.split", {},
    h("caption", {}, title),
    h("thead", {}, h("tr", {}, h("td"), columns.map((column) => h("th", { scope: "col" }, column)))),
    h("tbody", {}, rows.map(row), upperBonus && row(upperBonus)));
}

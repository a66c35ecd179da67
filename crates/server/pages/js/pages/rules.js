// Each game's rules, with examples that the engine has scored.

import { get } from "../api.js";
import { h } from "../dom.js";
import { linkButton, problem } from "../parts/controls.js";
import { dice } from "../parts/dice.js";
import { frame } from "../parts/frame.js";
import { gamePicker } from "../parts/game-picker.js";
import { learnerLink } from "../parts/learner.js";
import { queryOfRules, rulesIn, setupAddress } from "../parts/variants.js";
import { Question } from "../question.js";
import { say } from "../words.js";

/** @import {Visit} from "../app.js" */
/** @import {Example, Rulebook, Section, Rules} from "../views.js" */

/** @param {Visit} visit */
export function open(visit) {
  /** @type {Question<Rulebook>} */
  const book = new Question(visit.signal);
  let rules = rulesIn(visit);
  const load = (/** @type {Rules} */ chosen) => {
    rules = chosen;
    return book.ask(() => get("rules", queryOfRules(chosen)));
  };
  const picker = gamePicker(visit, load);
  load(rules);

  return () =>
    frame(say("page-rules"),
      h(`div.narrow.stack.game-${rules.game}`, {},
        h("h1", {}, say("page-rules")),
        picker(),
        book.error ? problem(book.error) : null,
        book.answer?.sections.map(section),
        book.answer && linkButton(setupAddress(rules), say("rules-play"), { rel: "prev", is: { primary: true, large: true } }),
        book.answer && rules.game === "duel" && learnerLink()));
}

/** @param {Section} section */
function section({ heading, paragraphs, examples, order }) {
  const example = (/** @type {Example} */ example) =>
    h("li", {},
      h("span.grow", {}, h("b", {}, example.name), h("small", {}, example.rule || example.result)),
      dice(example.dice),
      example.rule && /\d/.test(example.result) && h("b.result", {}, example.result));
  return h("section.panel.stack", {},
    h("h2", {}, heading),
    paragraphs.map((paragraph) => h("p", {}, paragraph)),
    examples.length > 0 && h("ul.rows.examples", {}, order.map((index) => example(examples[index]))));
}

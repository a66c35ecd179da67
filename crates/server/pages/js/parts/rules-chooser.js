// Choosing the rules of one game: its variants, its presets, kept rules, or a house's own.

import { capital, redraw, run } from "../app.js";
import { h } from "../dom.js";
import { say } from "../words.js";
import { button, choice, problem } from "./controls.js";
import { keptRules } from "./kept-rules.js";
import { differenceList, formOf, sameRules, variantChoice } from "./variants.js";

/** @import {Child} from "../dom.js" */
/** @import {Visit} from "../app.js" */
/** @import {GameInfo, Rules, RulesForm} from "../views.js" */

export class RulesChooser {
  /** None for rules that need no describing, and until it has come. @type {RulesForm | null} */
  #form = null;
  /** @type {unknown} */
  #error = null;
  /** Draws the open form. @type {(() => Child) | null} */
  #sheet = null;
  #visit;
  #change;

  /** @param {Visit} visit @param {Rules} rules @param {(rules: Rules) => unknown} change */
  constructor(visit, rules, change) {
    this.#visit = visit;
    this.rules = rules;
    this.#change = change;
    this.#describe();
  }

  /** @param {Rules} rules @param {RulesForm | null} [form] */
  choose(rules, form = null) {
    [this.rules, this.#form, this.#error] = [rules, rules.house ? form : null, null];
    if (!form) this.#describe();
    return this.#change(rules);
  }

  async #describe() {
    const { rules } = this;
    if (!rules.house) return;
    const [form, error] = await formOf(rules).then((form) => [form, null], (error) => [null, error]);
    if (rules === this.rules) [this.#form, this.#error] = [form, error];
    redraw();
  }

  async #open() {
    // Rules from a faulty link have no form, so the usual ones stand in.
    const start = this.#error ? { game: this.rules.game } : this.rules;
    const [{ rulesSheet }, form] = await Promise.all([import("./rules-sheet.js"), formOf(start)]);
    this.#sheet = rulesSheet(this.#visit, form, (last) => {
      this.#sheet = null;
      // A page may put the rules in its address, which must wait until the dialog's entry is being left.
      setTimeout(() => run(async () => {
        const form = await last;
        if (!this.#visit.signal.aborted && !sameRules(form.rules, this.rules)) await this.choose(form.rules, form);
      }));
    });
  }

  /** @param {GameInfo} game */
  #versions(game) {
    const presets = game.presets.map(({ rules, title }) => /** @type {[Rules, string]} */ ([rules, title]));
    const kept = keptRules(game.game).map((rules) => /** @type {[Rules, string]} */ ([rules, rules.house?.name ?? ""]));
    const usual = game.variants[0].variant;
    /** @type {[Rules, string][]} */
    const options = [[usual, say("house-usual")], ...presets, ...kept];
    const isChosen = (/** @type {[Rules, string]} */ [rules, title]) => sameRules(rules, this.rules) || (this.#form?.asked && title === this.#form.title);
    const chosen = this.rules.house ? options.find(isChosen)?.[0] ?? this.rules : usual;
    // Changed rules may still have the name of those that they began as.
    const name = this.rules.house?.name;
    const ownTitle = name && options.every(([, title]) => title !== name) ? name : say("house-own");
    if (!options.some(([rules]) => rules === chosen)) options.push([chosen, ownTitle]);
    const summary = game.presets.find(({ rules }) => rules === chosen)?.summary;
    return options.length > 1 && h("div.versions", {},
      choice(say("house-version"), options, chosen, (rules) => this.choose(rules)),
      summary && h("p.note", {}, say("sentence", { text: capital(summary) })));
  }

  #asked() {
    const asked = this.#form?.asked;
    if (!asked) return null;
    const change = async (/** @type {string} */ value) => {
      const before = asked.value;
      // The choice shows at once, unless it is refused.
      asked.value = value;
      const form = await formOf(this.rules, `${asked.key}=${value}`).catch((error) => {
        asked.value = before;
        throw error;
      });
      if (asked.value === value) await this.choose(form.rules, form);
    };
    return h("div", {},
      choice(asked.label, asked.choices.map(({ value, title }) => [value, title]), asked.value, change),
      h("p.note", {}, asked.note));
  }

  /** @param {GameInfo} game @returns {Child} */
  draw(game) {
    return game.has_house_rules && [
      this.#versions(game),
      !this.rules.house && variantChoice(game, this.rules, (variant) => this.choose(variant)),
      this.#asked(),
      h("div.house-rules", {},
        this.#error ? problem(this.#error) : null,
        differenceList(this.#form?.differences ?? []),
        button(say("house-open"), () => this.#open(), { is: { small: true } })),
      this.#sheet?.(),
    ];
  }
}

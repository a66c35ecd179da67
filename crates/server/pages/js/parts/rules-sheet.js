// The form that changes a game's rules. The application describes its fields; this draws them.

import { withQuery } from "../address.js";
import { get, saveFile, upload } from "../api.js";
import { explain, redraw } from "../app.js";
import { h } from "../dom.js";
import { Question } from "../question.js";
import { say } from "../words.js";
import { button, input, problem, select, sheet } from "./controls.js";
import { forgetRules, keepRules, keptRules } from "./kept-rules.js";
import { textToSend, urlForOthers } from "./to-send.js";
import { formOf, queryOfRules, sameRules, setupAddress } from "./variants.js";

/** @import {Visit} from "../app.js" */
/** @import {FieldEvent} from "./controls.js" */
/** @import {AverageView, RuleField, RulesForm} from "../views.js" */

/** How long typing must pause, in milliseconds, before the coach is asked. */
const PAUSE = 200;

/** The fields belong to no form, although the dialog may stand within one. */
const APART = { form: "none" };

/**
 * Opens the form, and gives the function that draws it.
 * @param {Visit} visit
 * @param {RulesForm} form
 * @param {(last: Promise<RulesForm>) => unknown} close
 */
export function rulesSheet({ session, signal }, form, close) {
  /** @type {Question<AverageView>} */
  const average = new Question(signal);
  /** @type {unknown} */
  let error = null;
  /** What is being typed, by the field's key. @type {Record<string, string>} */
  const drafts = {};
  /** What has been chosen and is not answered yet. @type {Record<string, string>} */
  const chosen = {};
  let changes = Promise.resolve();
  let timer = 0;
  let showsLink = false;

  const askAverage = () => form.card && !signal.aborted && average.ask(() => get("rules/average", queryOfRules(form.rules)));
  askAverage();

  /** Each change starts from the outcome of the one before. @param {() => Promise<RulesForm>} next */
  const advance = (next) =>
    (changes = changes.then(async () => {
      try {
        [form, error] = [await next(), null];
        clearTimeout(timer);
        timer = setTimeout(askAverage, PAUSE);
      } catch (refusal) {
        error = refusal;
      }
      redraw();
    }));
  const set = (/** @type {string} */ key, /** @type {string} */ value) => advance(() => formOf(form.rules, `${key}=${value}`));

  /** A valid number counts as it is typed, and anything else once it is left. @param {RuleField} field */
  const typed = ({ key, label, value, number, longest, choices }) => {
    const send = (/** @type {string} */ text) => set(key, (number?.prefix ?? "") + text);
    const oninput = (/** @type {FieldEvent} */ { target }) => {
      drafts[key] = target.value;
      return number && target.validity.valid && send(target.value);
    };
    const onchange = async (/** @type {FieldEvent} */ { target }) => {
      const text = target.value;
      await send(text);
      if (drafts[key] === text) delete drafts[key];
    };
    const kind = number ? { type: "number", min: number.least, max: number.most, required: true, inputmode: "numeric" } : { maxlength: longest };
    const name = choices.length ? say("house-number-of", { label, added: Boolean(number?.prefix) }) : label;
    return input(drafts[key] ?? String(number?.value ?? value), () => {}, { ...APART, ...kind, "aria-label": name, oninput, onchange });
  };

  /** @param {string} key @param {string} value */
  const choose = async (key, value) => {
    chosen[key] = value;
    await set(key, value);
    if (chosen[key] === value) delete chosen[key];
  };

  /** @param {RuleField} field */
  const row = (field) => {
    const { key, label, value, note, choices, number, longest } = field;
    const options = choices.map(({ value, title }) => /** @type {[string, string]} */ ([value, title]));
    return h("li", { is: { changed: note } },
      h("span.grow", {}, label, note && h("small", {}, note)),
      h("span.values", {},
        options.length > 0 && select(options, chosen[key] ?? value, (value) => choose(key, value), { ...APART, "aria-label": label }),
        number?.prefix && "+",
        (number || longest) && typed(field)));
  };

  const keep = async () => {
    await changes;
    if (form.rules.house?.name) keepRules(form.rules);
    else error = new Error(say("house-needs-name"));
  };
  const save = async () => {
    await changes;
    saveFile(new Blob([form.file]), form.file_name);
  };
  const open = async (/** @type {FieldEvent} */ { target }) => {
    const [file] = target.files ?? [];
    if (file) await advance(() => upload(withQuery("rules/file", { game: form.rules.game }), file));
    target.value = "";
  };
  const link = () => textToSend(say("house-link"), urlForOthers(setupAddress(form.rules), session));
  const finish = () => {
    // Back closes the dialog while a name is still being typed.
    for (const { key, longest } of form.groups.flatMap(({ fields }) => fields)) {
      if (longest && key in drafts) set(key, drafts[key]);
    }
    clearTimeout(timer);
    average.clear();
    return close(changes.then(() => form));
  };

  return () => {
    const small = { is: { small: true } };
    const isKept = keptRules(form.rules.game).some((kept) => sameRules(kept, form.rules));
    return sheet(say("house-rules"), finish,
      form.groups.map(({ title, fields }) => h("section", {}, h("h3", {}, title), h("ul.rows.rule-fields", {}, fields.map(row)))),
      h("div.buttons", {},
        isKept ? button(say("house-forget"), () => forgetRules(form.rules), small) : button(say("house-keep"), keep, small),
        button(say("house-save"), save, small),
        h("label.button.small", {}, say("house-open-file"), h("input.unseen", { ...APART, type: "file", onchange: open })),
        button(say("house-share"), () => (showsLink = !showsLink), { ...small, "aria-expanded": showsLink }),
        button(say("house-reset"), () => advance(() => formOf({ game: form.rules.game })), small)),
      showsLink && h("div", { mounted: (/** @type {Element} */ element) => element.scrollIntoView() }, link()),
      h("div.rules-foot", {},
        error ? problem(error) : null,
        h("div.spread", {},
          h("p", { role: "status", is: { note: average.isPending } }, form.card && (average.error ? explain(average.error) : (average.answer?.text ?? say("house-averaging")))),
          button(say("house-done"), finish, { is: { primary: true } }))));
  };
}

// Set up any position, and see every move ranked.

import { post } from "../api.js";
import { onKeys } from "../app.js";
import { h } from "../dom.js";
import { explainedRanking } from "../parts/advice.js";
import { Coaching } from "../parts/coaching.js";
import { button, choice, field, iconButton, input, problem, toggle } from "../parts/controls.js";
import { dicePad, numberOfKey } from "../parts/dice.js";
import { frame } from "../parts/frame.js";
import { gamePicker } from "../parts/game-picker.js";
import { formOf, rulesIn } from "../parts/variants.js";
import { Question } from "../question.js";
import { say } from "../words.js";
import { blankForm, carriedOver, formIn, queryOf } from "./position-form.js";

/** @import {Aim} from "../parts/coaching.js" */
/** @import {Visit} from "../app.js" */
/** @import {Rules} from "../views.js" */
/** @import {CardForm, Form, Game} from "./position-form.js" */

/** How many moves are listed until all are asked for. */
const BEST = 5;
/** How long typing must pause, in milliseconds, before the coach is asked. */
const PAUSE = 200;

/** @param {Form} form @param {Aim} aim */
function toRequest(form, aim) {
  const whole = (/** @type {string} */ text, least = 0) => Math.min(Math.max(Math.trunc(Number(text)) || 0, least), 9999);
  const card = (/** @type {CardForm} */ card) => ({ ...card, upper: whole(card.upper) });
  if (!form.game.boxes.length) {
    return { ...form.variant, totals: form.totals.map((total) => whole(total)), first_rerolls: form.firstRerolls };
  }
  return {
    ...form.variant,
    ...card(form.card),
    ...(form.faces.length === form.game.dice_count && { dice: form.faces, rerolls: form.rerolls }),
    ...(aim === "total" && { need: whole(form.need) }),
    ...(aim === "win" && { rival: card(form.rival), lead: whole(form.lead, -9999) }),
  };
}

/** @param {Visit} visit */
export async function open(visit) {
  const games = visit.session.games.filter((game) => game.has_choices);
  const blankFor = async (/** @type {Rules} */ rules) => {
    const game = games.find(({ game }) => game === rules.game) ?? games[0];
    return blankForm({ ...game, ...(await formOf(rules)).card }, rules);
  };
  let form = formIn(await blankFor(rulesIn(visit, games)), visit.query);
  /** A blank form for the rules that were last picked. @type {Question<Form>} */
  const picked = new Question(visit.signal);
  const picker = gamePicker(visit, async (rules) => {
    await picked.ask(() => blankFor(rules));
    if (picked.answer?.variant === rules) [form, inAddress] = [carriedOver(form, picked.answer), ""];
  }, games);
  let inAddress = JSON.stringify(queryOf(form));
  const coaching = new Coaching(visit.signal);
  let asked = "";
  let timer = 0;
  let showsAll = false;

  /** Asks again whenever the form has changed. */
  const keepUp = () => {
    const now = JSON.stringify(toRequest(form, form.aim));
    if (now === asked) return;
    clearTimeout(timer);
    const described = structuredClone(form);
    const ask = () => coaching.ask(form.aim, (aim, options) => post("advice", { ...toRequest(described, aim), ...options }));
    timer = setTimeout(() => visit.signal.aborted || ask(), asked ? PAUSE : 0);
    coaching.outdate();
    asked = now;
  };

  const keepAddress = () => {
    const now = JSON.stringify(queryOf(form));
    if (now !== inAddress) visit.setQuery(queryOf(form));
    inAddress = now;
  };

  const enter = (/** @type {number} */ face) => (form.faces = [...(form.faces.length < form.game.dice_count ? form.faces : []), face]);
  onKeys(visit.signal, (key) => (numberOfKey(key) ? () => enter(Number(key)) : key === "backspace" && (() => form.faces.pop())));

  return () => {
    keepUp();
    keepAddress();
    const { advice } = coaching;
    return frame(say("page-position"),
      h("div", {}, h("h1", {}, say("position-title")), h("p.note", {}, say("position-note"))),
      picker(),
      picked.error ? problem(picked.error) : h("div.halves", {},
        h("div.stack", {}, form.game.boxes.length ? cardFields(form, enter) : duelFields(form),
          // The panel with the advice is far below the dice on a phone.
          advice && advice.moves.length > 0 && form.game.boxes.length > 0 && h("p.notice.gist.narrow-only", { "aria-hidden": true, "data-text": coaching.headline() })),
        h("section.panel.stack", { "aria-label": say("position-advice") },
          coaching.status(),
          advice && [
            h("h2", { role: "status" }, coaching.headline()),
            advice.moves.length
              ? explainedRanking(advice, { most: showsAll ? Infinity : BEST })
              : h("p.note", {}, say("position-needs-dice")),
            advice.moves.length > BEST && button(showsAll ? say("position-show-best", { count: BEST }) : say("position-show-all", { count: advice.moves.length }), () => (showsAll = !showsAll)),
          ])));
  };
}

/** @param {string} label @param {string} value @param {(text: string) => unknown} change @param {number} [min] */
const numberField = (label, value, change, min = 0) => field(label, input(value, change, { type: "number", min }));

/** @param {Form} form */
function duelFields(form) {
  /** @type {[boolean | null, string][]} */
  const answers = [[null, say("position-is-to-answer")], [false, say("position-stays")], [true, say("position-rerolls")]];
  return h("div.panel.stack", {},
    h("div.inline", {}, form.totals.map((total, seat) => numberField(say("position-player-has", { number: seat + 1 }), total, (text) => (form.totals[seat] = text), form.game.dice_count))),
    choice(say("player-number", { number: 1 }), answers, form.firstRerolls, (answer) => (form.firstRerolls = answer)));
}

/** @param {Form} form @param {(face: number) => unknown} enter */
function cardFields(form, enter) {
  const rerolls = [...Array(form.game.rolls).keys()].reverse();
  const corner = iconButton("close", say("position-clear-the-dice"), () => (form.faces = []));
  return [
    h("div.felt", {}, dicePad(form.faces, form.game.dice_count, enter, () => form.faces.pop(), { corner })),
    h("div.panel.stack", {},
      choice(say("position-rerolls-left"), rerolls.map((count) => [count, say("position-reroll-count", { count })]), form.rerolls, (rerolls) => (form.rerolls = rerolls)),
      oneCard(form.game, form.card, "own")),
    h("div.panel.stack", {},
      choice(say("position-play-for"), [["points", say("position-points")], ["total", say("position-a-total")], ["win", say("position-the-win")]], form.aim, (aim) => (form.aim = /** @type {Aim} */ (aim))),
      form.aim === "total" && numberField(say("position-points-still-needed"), form.need, (text) => (form.need = text)),
      form.aim === "win" && [
        numberField(say("position-lead"), form.lead, (text) => (form.lead = text), -9999),
        oneCard(form.game, form.rival, "rival"),
      ]),
  ];
}

/** @param {Game} game @param {CardForm} card @param {"own" | "rival"} whose */
function oneCard({ boxes, bonus_box: bonusBox, top_down: isTopDown }, card, whose) {
  const flip = (/** @type {string} */ name) => {
    const isOpen = card.open.includes(name);
    const all = boxes.map(({ name }) => name);
    if (isTopDown) card.open = all.slice(all.indexOf(name) + Number(isOpen));
    else card.open = isOpen ? card.open.filter((other) => other !== name) : [...card.open, name];
    card.yahtzee_scored &&= !card.open.includes(bonusBox ?? "");
  };
  const isAllOpen = card.open.length === boxes.length;
  const flipAll = () => Object.assign(card, { open: isAllOpen ? [] : boxes.map(({ name }) => name), upper: "0", yahtzee_scored: false });
  const mayEarnBonus = bonusBox && !card.open.includes(bonusBox);
  return [
    h("fieldset.chips", {},
      h("legend", {}, say(`position-boxes-${whose}`)),
      boxes.map(({ name, title }) =>
        h("label", {}, h("input", { type: "checkbox", checked: card.open.includes(name), onchange: () => flip(name) }), h("span", {}, title))),
      button(isAllOpen ? say("position-fill-all") : say("position-open-all"), flipAll, { is: { small: true } })),
    numberField(say(`position-upper-${whose}`), card.upper, (text) => (card.upper = text)),
    mayEarnBonus && toggle(say(`position-five-alike-${whose}`, { box: boxes.find(({ name }) => name === bonusBox)?.title ?? "" }), "", card.yahtzee_scored, (on) => (card.yahtzee_scored = on)),
  ];
}

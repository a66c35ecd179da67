// Going through a review one step at a time, with the game as it stood.

import { get } from "../api.js";
import { onKeys, run } from "../app.js";
import { h } from "../dom.js";
import { scoreCard } from "../parts/card.js";
import { button, problem, tag } from "../parts/controls.js";
import { Question } from "../question.js";
import { say } from "../words.js";

/** @import {Visit} from "../app.js" */
/** @import {Child} from "../dom.js" */
/** @import {ReviewView, SceneView, StepView} from "../views.js" */

export class Stepper {
  /** The step on show. It changes only together with its scene. @type {Question<SceneView & {place: number}>} */
  #shown;
  /** The place of the step that is asked for, from 0; none while the stepper is closed. @type {number | null} */
  #wanted;
  /** @type {StepView[]} */
  #steps = [];
  #path;
  #setQuery;

  /** @param {string} path The game's own: `games/4`. @param {Visit} visit */
  constructor(path, { signal, query, setQuery }) {
    this.#path = path;
    this.#setQuery = setQuery;
    this.#shown = new Question(signal);
    const number = query.get("step")?.match(/^\d{1,6}$/)?.[0];
    this.#wanted = number ? Number(number) - 1 : null;
    onKeys(signal, (key) => {
      const by = key === "arrowright" ? 1 : key === "arrowleft" ? -1 : 0;
      return by !== 0 && this.#wanted !== null && (() => this.#move(by));
    });
  }

  /** @param {number} by */
  #move(by) {
    return this.#goTo((this.#wanted ?? 0) + by);
  }

  /** @param {number} wanted */
  #goTo(wanted) {
    if (!this.#steps.length) return null;
    const place = (this.#wanted = Math.max(0, Math.min(wanted, this.#steps.length - 1)));
    this.#setQuery({ step: place + 1 });
    return this.#shown.ask(async () => ({ ...(await get(`${this.#path}/scene`, { event: String(this.#steps[place].event) })), place }));
  }

  /** A button that opens the stepper at `step`. @param {StepView} step */
  buttonFor(step) {
    const show = async () => {
      await this.#goTo(this.#steps.findIndex(({ event }) => event === step.event));
      document.querySelector(".stepper")?.scrollIntoView();
    };
    return button(say("stepper-show"), show, { is: { small: true } });
  }

  /** @param {ReviewView} review One whose verdicts are final. @param {(step: StepView) => Child} describe */
  draw({ steps, players }, describe) {
    this.#steps = steps;
    const mounted = () => this.#wanted !== null && run(() => this.#move(0));
    const { answer: scene, error } = this.#shown;
    const step = scene && steps[scene.place];
    const names = players.map(({ name }) => name);
    return steps.length > 0 && h("section.panel.stack.stepper", { key: "stepper", mounted, "aria-label": say("stepper-title") },
      Boolean(error) && problem(error),
      scene && step
        ? [
          this.#controls(scene.place),
          h("div.stepper-step", { "aria-live": "polite" },
            h("p.spread", {}, tag(step.seat, names[step.seat]), h("b", {}, scene.to_beat)),
            h("ol.steps", {}, describe(step))),
          standing(scene, step, names),
        ]
        : button(say("stepper-title"), () => this.#move(0)));
  }

  /** @param {number} place */
  #controls(place) {
    const mover = (/** @type {string} */ label, /** @type {number} */ by) =>
      button(label, () => this.#move(by), { "aria-disabled": !this.#steps[place + by], "data-repeats": "" });
    return h("div.spread", {},
      mover(say("stepper-previous"), -1),
      h("span.note", {}, say("stepper-place", { number: place + 1, count: this.#steps.length })),
      mover(say("stepper-next"), 1));
  }
}

/** The card, or in a game without one the scores. @param {SceneView} scene @param {StepView} step @param {string[]} names */
function standing({ game: { board, scores } }, step, names) {
  if (board.kind !== "cards") return h("p.legend", {}, scores.map((score, seat) => h("span", {}, tag(seat, names[seat]), " ", score)));
  return scoreCard(board, { names, scores, mover: step.seat, shown: step.seat });
}

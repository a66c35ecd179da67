// Advice that improves as it comes: for points at once, then an estimate for a total, then the exact answer.

import { h } from "../dom.js";
import { Question } from "../question.js";
import { isRefusal } from "../refusal.js";
import { say } from "../words.js";
import { problem, waiting } from "./controls.js";

/** @import {AdviceView} from "../views.js" */
/** @typedef {"points" | "total" | "win"} Aim */
/** @typedef {(aim: Aim, options: {estimate?: true}) => Promise<unknown>} Ask */

export class Coaching {
  /** @type {Aim} */
  #aim = "points";
  /** Counts the askings, so that one that is dropped goes no further. */
  #asking = 0;
  #again = async () => {};
  /** @type {Question<AdviceView>} */
  #points;
  /** @type {Question<AdviceView>} */
  #estimate;
  /** @type {Question<AdviceView>} */
  #exact;

  /** @param {AbortSignal} signal Drops the questions. */
  constructor(signal) {
    [this.#points, this.#estimate, this.#exact] = [new Question(signal), new Question(signal), new Question(signal)];
    signal.addEventListener("abort", () => this.clear());
  }

  /** The best that has come so far. */
  get advice() {
    return this.#exact.answer ?? this.#estimate.answer ?? this.#points.answer;
  }

  /** @param {Aim} aim @param {Ask} ask @param {(advice: AdviceView) => void} [arrived] */
  async ask(aim, ask, arrived) {
    this.outdate();
    const asking = this.#asking;
    [this.#aim, this.#again] = [aim, () => this.ask(aim, ask, arrived)];
    const stage = async (/** @type {Question<AdviceView>} */ question, /** @type {() => Promise<unknown>} */ request) => {
      if (asking === this.#asking) await question.ask(request);
      if (asking === this.#asking && question.answer) arrived?.(question.answer);
    };
    await stage(this.#points, () => ask("points", aim === "total" ? { estimate: true } : {}));
    if (aim === "points" || !this.#points.answer) return;
    if (aim === "total") await stage(this.#estimate, () => ask(aim, { estimate: true }));
    if (!this.#estimate.answer?.exact) await stage(this.#exact, () => ask(aim, {}));
  }

  /** Stops the work. The advice for points stays in sight until the next comes. */
  outdate() {
    this.#asking += 1;
    this.#estimate.clear();
    this.#exact.clear();
  }

  clear() {
    this.outdate();
    this.#points.clear();
  }

  /** The advice in a sentence, which says so if it is for points in place of the aim. An estimate says so by itself. */
  headline() {
    const advice = this.advice?.headline ?? "";
    const standsIn = this.#aim !== "points" && this.advice === this.#points.answer;
    return standsIn ? say("coach-for-points", { advice }) : advice;
  }

  /** How the work is doing, or why it has stopped. */
  status() {
    if (this.#points.error) return problem(this.#points.error);
    if (!this.#estimate.answer) return waiting(this.#exact, say("coach-working"), this.#again);
    if (isRefusal(this.#exact.error, "too-much-memory")) return h("p.note", { role: "status" }, say("coach-stays-estimate"));
    return waiting(this.#exact, say("coach-refining"), this.#again);
  }
}

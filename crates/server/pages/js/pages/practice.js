// Puzzles, which return at growing intervals, and the lesson and the drills of a habit.

import { post } from "../api.js";
import { announce, capital, onKeys } from "../app.js";
import { h } from "../dom.js";
import { ranking } from "../parts/advice.js";
import { boxTitle, focusBox, offerButton, printed } from "../parts/card.js";
import { button, field, select } from "../parts/controls.js";
import { holdable, keepMove, numberOfKey } from "../parts/dice.js";
import { filters } from "../parts/filters.js";
import { dotted } from "../parts/format.js";
import { frame, problemPage } from "../parts/frame.js";
import { lessonPanel } from "../parts/lesson.js";
import { foldedFigures } from "../parts/why.js";
import { Question } from "../question.js";
import { isRefusal } from "../refusal.js";
import { say } from "../words.js";

/** @import {Visit} from "../app.js" */
/** @import {ExerciseView, PuzzleBox, PuzzleCard, PuzzleResult} from "../views.js" */
/** @typedef {PuzzleResult & {trouble: string | null, next: ExerciseView}} Outcome */

/** @param {Visit} visit */
export function open(visit) {
  /** @type {Question<ExerciseView>} */
  const current = new Question(visit.signal);
  /** @type {Outcome | null} */
  let outcome = null;
  /** @type {boolean[]} */
  let held = [];
  /** The puzzle whose verdict is awaited. @type {ExerciseView | null} */
  let answering = null;
  /** The first puzzle, which brings the lesson and the habits. @type {ExerciseView | null} */
  let first = null;
  let isReading = false;

  const course = () => ({ player: filter.player || null, habit: filter.habit || null, game: filter.game || null });
  const begin = () => {
    [outcome, held] = [null, []];
    return current.ask(async () => {
      const asked = course();
      const answer = await post("practice", asked);
      if (JSON.stringify(asked) === JSON.stringify(course())) [first, isReading] = [answer, true];
      return answer;
    });
  };
  const { filter, playerField, set } = filters(visit, begin, { habit: visit.query.get("habit") ?? "" });
  begin();

  const showNext = (/** @type {ExerciseView} */ next) => ([current.answer, outcome, held] = [next, null, []]);
  const hand = () => (current.answer?.card?.dice ?? []).map((face, place) => ({ face, held: Boolean(held[place]) }));
  const toggle = (/** @type {number} */ place) => (held[place] = !held[place]);
  const canHold = () => !outcome && !current.isPending && Boolean(current.answer?.card?.rerolls);
  /** False from the moment that another player or habit is chosen. @param {ExerciseView} exercise */
  const isCurrent = (exercise) => exercise === current.answer && !current.isPending;

  /** @param {ExerciseView} exercise @param {string | null} move @returns {Promise<Outcome | null>} */
  const judge = async (exercise, move) => {
    const { puzzle } = exercise;
    try {
      return await post("practice/answer", { puzzle, move });
    } catch (error) {
      if (!isCurrent(exercise)) return null;
      if (!isRefusal(error, "stale")) throw error;
      // The server has restarted, or another tab has moved on.
      await post("practice", { ...course(), puzzle });
      return post("practice/answer", { puzzle, move });
    }
  };

  /** @param {string | null} move None skips the puzzle. */
  const answer = async (move) => {
    const exercise = current.answer;
    if (!exercise || !isCurrent(exercise) || exercise === answering) return;
    answering = exercise;
    const reply = await judge(exercise, move).finally(() => answering === exercise && (answering = null));
    if (!reply || !isCurrent(exercise)) return;
    if (!move) return void showNext(reply.next);
    outcome = reply;
    announce(reply.text);
  };

  onKeys(visit.signal, (key) => {
    if (isReading && first?.lesson) return false;
    if (hand()[numberOfKey(key) - 1]) return canHold() && (() => toggle(Number(key) - 1));
    if (key === "r") return canHold() && (() => answer(keepMove(hand())));
    return /^arrow(up|down)$/.test(key) && !outcome && (() => focusBox(key === "arrowup" ? -1 : 1));
  });

  const answers = (/** @type {PuzzleCard | null} */ card) => {
    const primary = { is: { primary: true } };
    if (!card) return [button(say("stay"), () => answer("stay"), primary), button(say("reroll"), () => answer("reroll"), primary)];
    const loose = hand().filter(({ held }) => !held).length;
    const canRoll = card.rerolls > 0 && loose > 0;
    const reroll = loose === card.dice.length ? say("practice-reroll-all") : say("practice-reroll", { count: loose });
    const label = canRoll ? reroll : say("choose-a-box");
    return button(label, () => answer(keepMove(hand())), { disabled: !canRoll, is: { primary: canRoll } });
  };

  const choices = (/** @type {string} */ player) => {
    const habits = (first?.habits ?? []).map(({ name, title }) => /** @type {[string, string]} */ ([name, title]));
    return h("div.inline.filters", {},
      playerField(filter.player ? say("practice-whoever-played-last") : player),
      field(say("practice-habit"), select([["", say("practice-any-habit")], ...habits], filter.habit ?? "", set("habit"))));
  };

  return () => {
    if (current.error) return problemPage(current.error);
    if (!current.answer) return frame(say("page-practice"));
    const { card, question, source, title, own_left: ownLeft, player } = current.answer;
    const shown = outcome;
    const lesson = first?.lesson;
    const { tally } = shown?.next ?? current.answer;
    if (lesson && isReading) {
      const goOn = () => {
        isReading = false;
        scrollTo(0, 0);
      };
      return frame(say("page-practice"), h("div.heading", {}, h("h1", {}, say("page-practice")), choices(player)), lessonPanel(lesson, goOn));
    }
    const focus = (/** @type {HTMLElement} */ element) => element.focus();
    const reveal = (/** @type {HTMLElement} */ element) => element.scrollIntoView({ block: "nearest" });
    return frame(say("page-practice"),
      h("div.heading", {},
        h("div", {},
          h("h1", {}, say("page-practice")),
          h("p.note", {}, dotted(
            say("practice-source", { game: title, source }),
            ownLeft > 0 && say("practice-own-left", { count: ownLeft }),
            tally.answered > 0 && say("practice-tally", { right: tally.right, asked: tally.answered })))),
        choices(player)),
      h("div.halves", {},
        h("div.stack", {},
          h("p.lead", { is: { unseen: card } }, question),
          card && brief(card),
          h("div.felt", {},
            card?.joker && h("p.joker", {}, card.joker),
            card && holdable(hand(), canHold() ? toggle : null),
            h("div.actions", {},
              shown
                ? button(say("practice-next-puzzle"), () => showNext(shown.next), { key: "next", mounted: focus, is: { primary: true } })
                : [answers(card), button(say("skip"), () => answer(null), { is: { side: true } })])),
          shown && h("section.panel.stack", { "aria-label": say("practice-answer") },
            h("p.notice", { mounted: reveal, is: { good: shown.right, bad: !shown.right } }, capital(shown.text)),
            foldedFigures(shown.split),
            ranking(shown.advice, { most: 4, played: shown.played }),
            shown.trouble && h("p.notice.bad", {}, shown.trouble))),
        card && puzzleCard(card, shown ? null : answer)),
      lesson && h("div.buttons", {}, button(say("practice-lesson"), () => (isReading = true))));
  };
}

/** The rerolls left and the upper sum. Hidden from screen readers, which hear both in the full question. @param {PuzzleCard} card */
function brief({ rerolls, upper, upper_progress: progress, five_alike_note: fiveAlike }) {
  return h("div", { "aria-hidden": true },
    h("h2", {}, say("practice-question", { rerolls })),
    h("p.note", {}, say("practice-upper", { upper, progress }), " ", fiveAlike));
}

/** @param {PuzzleCard} card @param {((move: string) => unknown) | null} answer */
function puzzleCard(card, answer) {
  const boxes = printed(card.boxes);
  const row = (/** @type {PuzzleBox} */ box) => {
    const { offer } = box;
    const onclick = offer && answer && (() => answer(`score ${box.name}`));
    const content = !offer ? !box.open && h("small", {}, say("practice-filled")) : answer ? offerButton(box, offer) : h("span.preview", {}, offer.points);
    return h("tr", { onclick, is: { open: onclick, filled: !box.open } }, h("th", { scope: "row" }, h("div", {}, boxTitle(box))), h("td.shown", {}, content));
  };
  const section = (/** @type {string} */ title, /** @type {PuzzleBox[]} */ rows) =>
    h("table", { "aria-label": title }, h("tbody", {}, rows.map(row)));
  return h("div.card.single", {}, section(say("card-upper"), boxes.filter(({ face }) => face)), section(say("card-lower"), boxes.filter(({ face }) => !face)));
}

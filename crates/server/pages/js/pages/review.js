// After the game: who played better, and who was lucky.

import { withQuery } from "../address.js";
import { download, get, pathOf, watch } from "../api.js";
import { run } from "../app.js";
import { h } from "../dom.js";
import { moveLabel } from "../parts/advice.js";
import { scoreCard } from "../parts/card.js";
import { button, choice, colourOf, field, form, input, linkButton, tag, waiting } from "../parts/controls.js";
import { dice } from "../parts/dice.js";
import { dotted, moment, percent } from "../parts/format.js";
import { frame, problemPage } from "../parts/frame.js";
import { lineChart } from "../parts/graphs.js";
import { icon } from "../parts/icons.js";
import { proofDetails } from "../parts/proof.js";
import { foldedReason, reason } from "../parts/why.js";
import { Question } from "../question.js";
import { say } from "../words.js";
import { Stepper } from "./review-stepper.js";

/** @import {Visit} from "../app.js" */
/** @import {PlayerReviewView, ReviewView, StepView, TableMessage} from "../views.js" */
/** @typedef {"chance" | "score" | "luck" | "errors"} ChartKind */

/** @param {Visit} visit */
export function open(visit) {
  const { parts: [kind, id], session, signal } = visit;
  const path = pathOf(visit.parts);
  /** The sums, which are ready at once. @type {Question<ReviewView>} */
  const quick = new Question(signal);
  /** The same with the chances, which tell a sound gamble from an error. @type {Question<ReviewView>} */
  const full = new Question(signal);
  const stepper = new Stepper(path, visit);
  let seat = 0;
  /** @type {ChartKind} */
  let chart = "chance";
  let goal = "";
  let typedGoal = "";

  const deepen = () => full.ask(() => get(`${path}/review`, { goal }));
  quick.ask(() => get(`${path}/review`, { quick: true })).then(() => quick.answer && deepen());

  /** The code of the table's next game. @type {string | null} */
  let rematch = null;
  const view = (/** @type {TableMessage} */ { table }) => run(() => (rematch = table.rematch));
  if (kind === "t") watch(id, signal, { view, lost() {} });

  const chartGoal = () => {
    goal = typedGoal;
    return deepen();
  };
  const goalForm = () =>
    form(chartGoal, h("div.inline", {},
      field(say("review-goal"), input(typedGoal, (text) => (typedGoal = text), { type: "number", min: 1, max: session.limits.goal, required: true })),
      h("button.button", {}, say("review-draw-chart"))));

  return () => {
    if (quick.error) return problemPage(quick.error);
    const review = full.answer ?? quick.answer;
    if (!review) return frame(say("review"));
    const { players, end } = review;
    const names = players.map(({ name }) => name);
    const seats = names.map((name, index) => /** @type {[number, any]} */ ([index, tag(index, name)]));
    const isPointsOnly = !full.answer && !full.isPending && !review.luck_only;
    return frame(say("review"),
      rematch && linkButton(`t/${rematch}`, say("rematch-join"), { is: { primary: true, rematch: true } }),
      h("div", {},
        h("p.note", {}, dotted(review.title, review.date && moment(review.date), review.assisted && say("with-help"))),
        h("h1", {}, end.result ?? say("review-the-game-so-far")),
        h("p.lead", {}, (full.isPending ? null : review.summary) ?? "\u00a0")),
      h("div.accounts", {}, players.map((player, index) => account(review, player, index, full.isPending))),
      h("section.panel.stack", { "aria-label": say("review-chart") },
        chartOf(review, chart, (kind) => (chart = kind)),
        waiting(full, say("coach-working"), deepen),
        players.length === 1 && goalForm()),
      !full.isPending && [
        stepper.draw(review, (step) => stepItem(step, true)),
        players.length > 1 && choice(say("review-whose-moves"), seats, seat, (index) => (seat = index), { showLegend: false }),
        isPointsOnly && h("p.notice", {}, say("review-points-only")),
        highlights(review, players[seat], stepper),
        everyTurn(review, seat),
      ],
      end.board.kind === "cards" && h("details.panel", {},
        h("summary", {}, say("review-the-score-card")),
        scoreCard(end.board, { names, scores: end.scores, mover: null, shown: seat, left: end.left, corrections: end.corrections })),
      h("section.panel.stack", { "aria-label": say("review-notes") },
        review.notes.map((note) => h("p.note", {}, note)),
        review.proof && proofDetails(review.proof)),
      h("div.buttons", {},
        kind === "t" && linkButton(`t/${id}`, say("review-back-to-the-table"), { rel: "prev" }),
        !review.luck_only &&
          linkButton(withQuery("practice", { player: names[seat] }), say("review-practise-the-mistakes")),
        end.board.kind === "cards" && end.result && review.proof?.sound && linkButton(`${kind}/${id}/challenge`, say("challenge-a-friend")),
        button([icon("download"), say("review-download-the-record")], () => download(`${path}/record`))));
  };
}

/** @param {ReviewView} review @param {PlayerReviewView} player @param {number} seat @param {boolean} isProvisional */
function account(review, player, seat, isProvisional) {
  const term = (/** @type {string} */ name, /** @type {string} */ value, sign = 0) =>
    h("div", {}, h("dt", {}, name), h("dd", { is: { good: sign > 0.004, bad: sign < -0.004 } }, value));
  const isUnseen = player.unseen_turns > 0;
  return h("section.panel.account", { vars: colourOf(seat), "aria-label": say("review-account", { name: player.name, account: player.account }) },
    h("div.spread", {}, h("h2", {}, tag(seat, player.name)), h("b.score", {}, player.score)),
    h("dl.figures", {},
      term(say("review-expected"), player.figures.expected),
      term(isUnseen ? say("review-luck-or-errors") : say("review-luck"), player.figures.luck, player.luck),
      !review.luck_only && (player.grade_line || !isUnseen) && term(say("errors"), player.figures.errors, -player.errors)),
    player.stand_in && h("p.note", {}, player.stand_in),
    player.grade_line && h("p.note", {}, isProvisional ? "\u00a0" : player.grade_line));
}

/** @param {ReviewView} review @param {ChartKind} wanted @param {(kind: ChartKind) => unknown} choose */
function chartOf(review, wanted, choose) {
  const { story, players } = review;
  const chanceOf = typeof story?.goal === "object" ? say("review-chance-of", { total: story.goal.total }) : say("review-win-chance");
  const kinds = /** @type {[ChartKind, string][]} */ (
    [story && ["chance", chanceOf], ["score", say("review-score")], ["luck", say("review-luck")], !review.luck_only && ["errors", say("errors")]].filter(Boolean)
  );
  const [kind, title] = kinds.find(([kind]) => kind === wanted) ?? kinds[0];
  const label = say("review-chart-label", { title, kind: review.end.board.kind });
  const isEstimate = kind === "chance" && story?.moments.some(({ exact }) => !exact);
  const drawn = () => {
    if (kind !== "chance") {
      const series = players.map(({ turns }) => [0, ...turns.map((turn) => turn[kind])]);
      return lineChart({ label, series, nameOf: (index) => index || null });
    }
    const moments = story?.moments ?? [];
    const point = story?.turning_point;
    return lineChart({
      label,
      series: players.map((_, seat) => moments.map(({ chances }) => chances[seat])),
      nameOf: (index) => (moments[index]?.turn !== moments[index + 1]?.turn && moments[index].turn) || null,
      levels: [0, 0.25, 0.5, 0.75, 1],
      format: percent,
      mark: point && { seat: point.seat, index: point.moment },
    });
  };
  return [
    choice(say("review-chart"), kinds, kind, choose, { showLegend: false }),
    drawn(),
    h("p.legend", {}, players.map(({ name }, seat) => tag(seat, name)), h("span.note", {}, isEstimate ? say("review-partly-estimated", { label }) : label)),
    kind === "chance" && review.turning_point && h("p.turning-point", {}, review.turning_point),
  ];
}

/** @param {StepView} step @param {boolean} showsTurn @param {Stepper} [stepper] To offer the step in. */
function stepItem(step, showsTurn, stepper) {
  const { played, best, verdict, verdict_title: verdictTitle } = step.kind === "decision" ? step : {};
  const isError = verdict && !["best", "good", "gamble"].includes(verdict);
  const shade = step.kind === "decision" ? { bad: isError } : { good: step.worth > 0, bad: step.worth < 0 };
  return h("li.step", {},
    h("div.spread", {},
      h("span.step-head", {},
        showsTurn && h("b", {}, step.title),
        step.dice.length > 0 && dice(step.dice, { kept: played?.keep }),
        verdict && h(`span.badge.${verdict}`, {}, verdictTitle),
        step.stand_in && h("span.badge", {}, icon("bot"), " ", say("review-stand-in"))),
      verdict !== "best" && h("b", { is: shade }, step.figure)),
    isError && played && best
      ? [
        h("p", {}, say("review-played", { move: moveLabel(played) })),
        h("p.better", {}, say("review-better", { move: moveLabel(best) })),
        !step.why ? h("p", {}, step.text) : showsTurn ? reason(step.why) : foldedReason(step.why),
      ]
      : [h("p", {}, step.why?.lead ?? step.text), step.why && foldedReason(step.why, { hasLead: true })],
    step.kind === "decision" && stepper?.buttonFor(step));
}

/** @param {ReviewView} review @param {PlayerReviewView} player @param {Stepper} stepper */
function highlights({ steps }, player, stepper) {
  const list = (/** @type {string} */ title, /** @type {number[]} */ events) => {
    const picked = events.flatMap((event) => steps.find((step) => step.event === event) ?? []);
    return picked.length > 0 && h("section.panel", {}, h("h2", {}, title), h("ol.steps", {}, picked.map((step) => stepItem(step, true, stepper))));
  };
  return h("div.columns", {},
    list(say("review-costliest-decisions"), player.worst),
    list(say("review-luckiest-rolls"), player.luckiest),
    list(say("review-unluckiest-rolls"), player.unluckiest));
}

/** @param {ReviewView} review @param {number} seat */
function everyTurn(review, seat) {
  const own = review.steps.filter((step) => step.seat === seat);
  const turns = [...new Set(own.map(({ turn }) => turn))].map((turn) => own.filter((step) => step.turn === turn));
  return turns.length > 0 && h("details.panel", {},
    h("summary", {}, review.luck_only ? say("review-every-throw") : say("review-every-roll-and-decision")),
    h("div.columns", {},
      turns.map((steps) => h("div", {}, h("h3", {}, steps[0].title), h("ol.steps", {}, steps.map((step) => stepItem(step, false)))))));
}

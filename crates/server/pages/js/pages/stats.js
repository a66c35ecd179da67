// Each player's record in each game.

import { withQuery } from "../address.js";
import { get, post } from "../api.js";
import { h } from "../dom.js";
import { button, field, form, input, linkButton, sheet } from "../parts/controls.js";
import { filters } from "../parts/filters.js";
import { day, list } from "../parts/format.js";
import { blank, frame, problemPage } from "../parts/frame.js";
import { barChart } from "../parts/graphs.js";
import { rivals, skillAndHabits } from "../parts/habits.js";
import { differenceList } from "../parts/variants.js";
import { Question } from "../question.js";
import { figure, say } from "../words.js";

/** @import {Visit} from "../app.js" */
/** @import {PlayerStats, StatsView} from "../views.js" */

/** More would be a wall of charts; the filters find the rest. */
const SHOWN = 60;

/** How often the stats are fetched afresh while older games are being sorted, in milliseconds. */
const REFRESH = 5000;

/** @param {Visit} visit */
export function open(visit) {
  /** @type {Question<StatsView>} */
  const all = new Question(visit.signal);
  /** @type {{from: string, to: string} | null} */
  let renaming = null;
  const load = () => all.ask(() => get("stats", filter));
  const { filter, fields } = filters(visit, load);
  load();
  const timer = setInterval(() => all.answer?.counting && !all.isPending && load(), REFRESH);
  visit.signal.addEventListener("abort", () => clearInterval(timer));

  const renameSheet = (/** @type {{from: string, to: string}} */ names) => {
    const rename = async () => {
      await post("players/rename", names);
      visit.go(withQuery("stats", filter), { replace: true });
    };
    const props = { required: true, maxlength: visit.session.limits.name };
    return sheet(say("stats-rename-player", { name: names.from }), () => (renaming = null),
      form(rename, h("div.inline", {}, field(say("stats-new-name"), input(names.to, (to) => (names.to = to), props)), h("button.button.primary", {}, say("stats-rename")))),
      h("p.note", {}, say("stats-rename-note")));
  };

  return () => {
    if (all.error) return problemPage(all.error);
    if (!all.answer) return frame(say("page-stats"));
    const { stats, if_empty: ifEmpty, counting } = all.answer;
    const cards = stats.slice(0, SHOWN).map((one) => statsCard(one, visit.session.host && (() => (renaming = { from: one.name, to: one.name }))));
    return frame(say("page-stats"),
      h("h1", {}, say("page-stats")),
      fields(),
      counting && h("p.notice", {}, counting),
      stats.length ? h("div.columns", {}, cards) : blank(ifEmpty, linkButton("", say("play-a-game"), { is: { primary: true } })),
      stats.length > SHOWN && h("p.notice", {}, say("stats-some", { shown: SHOWN, count: stats.length })),
      renaming && renameSheet(renaming));
  };
}

/** @param {PlayerStats} stats @param {(() => unknown) | false} rename Only the host may. */
function statsCard(stats, rename) {
  const { counts } = stats.faces;
  const periods = stats.errors_over_time;
  const term = (/** @type {string} */ name, /** @type {number} */ value) => h("div", {}, h("dt", {}, name), h("dd", {}, figure(value)));
  const firsts = periods.map((_, index) => 1 + periods.slice(0, index).reduce((sum, { games }) => sum + games, 0));
  return h("section.panel.stack.stats", {},
    h("div.spread", {},
      h("h2", {}, h("bdi", {}, stats.name), h("small", {}, stats.title)),
      rename && button(say("stats-rename"), rename, { "aria-label": say("stats-rename-player", { name: stats.name }), is: { small: true } })),
    differenceList(stats.differences),
    h("dl.figures", {}, term(stats.games_title, stats.games), term(say("stats-wins"), stats.wins), term(say("stats-ties"), stats.ties), term(say("stats-mean"), Math.round(10 * stats.mean) / 10)),
    h("div", {},
      h("h3", {}, say("stats-best-scores")),
      stats.best.length
        ? h("p.buttons", {}, stats.best.map(({ score, id, date }) => linkButton(`games/${id}/review`, score, { title: day(date), is: { small: true } })))
        : h("p.note", {}, stats.if_no_best)),
    skillAndHabits(stats),
    stats.errors_text && h("div", {},
      h("h3", {}, say("errors")),
      h("p.note", {}, say("stats-errors", { errors: stats.errors_text, periods: periods.length })),
      periods.length > 1 && barChart({
        label: say("stats-errors-chart", { errors: list(periods.map(({ errors }) => errors)) }),
        bars: periods.map(({ errors }, index) => ({ name: firsts[index], value: errors })),
        format: figure,
      })),
    rivals(stats),
    h("div", {},
      h("h3", {}, say("stats-how-the-dice-fell")),
      h("p.note", {}, stats.fairness),
      counts.some(Boolean) && barChart({
        label: say("stats-faces-chart", { counts: list(counts) }),
        bars: counts.map((value, index) => ({ name: index + 1, value })),
        format: figure,
        level: counts.reduce((sum, times) => sum + times) / counts.length,
      })));
}

// The saved games.

import { withQuery } from "../address.js";
import { download, get, request, upload } from "../api.js";
import { explain, toast } from "../app.js";
import { h } from "../dom.js";
import { button, iconButton, linkButton, sheet } from "../parts/controls.js";
import { filters } from "../parts/filters.js";
import { dotted, moment } from "../parts/format.js";
import { blank, frame, problemPage } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { resume } from "../parts/plan.js";
import { slots } from "../parts/standalone.js";
import { Question } from "../question.js";
import { say } from "../words.js";

/** @import {FieldEvent} from "../parts/controls.js" */
/** @import {Visit} from "../app.js" */
/** @import {HistoryLine, HistoryView} from "../views.js" */

/** @param {Visit} visit */
export function open(visit) {
  /** @type {Question<HistoryView>} */
  const page = new Question(visit.signal);
  let number = Math.max(Number(visit.query.get("page")?.match(/^\d{1,6}$/)?.[0] ?? 1), 1);
  /** @type {HistoryLine | null} */
  let doomed = null;
  /** Who is playing it, as a sentence. @type {string | null} */
  let playing = null;
  let uploadFault = "";
  /** @type {string[]} */
  let uploadWarnings = [];

  const queryOf = (/** @type {number} */ number) => ({ ...filter, page: number > 1 && number });
  const turnTo = (/** @type {number} */ number) => visit.go(withQuery("history", queryOf(number)));
  const fetchPage = () => page.ask(() => get("games", { ...filter, skip: (number - 1) * visit.session.limits.history_page }));
  const load = (to = 1) => {
    number = to;
    visit.setQuery(queryOf(number));
    return fetchPage();
  };
  const { filter, fields, refresh } = filters(visit, load);
  // An address can outlast the games on its page.
  fetchPage().then(() => number > 1 && page.answer?.games.length === 0 && load());

  const uploadAll = async (/** @type {FieldEvent} */ { target }) => {
    const files = [...(target.files ?? [])];
    [target.value, uploadFault, uploadWarnings] = ["", "", []];
    for (const file of files) {
      try {
        const { summary, warnings } = await uploadFile(file, visit.session.limits.upload);
        uploadWarnings.push(...warnings.map((warning) => say("history-warning", { file: file.name, warning })));
        toast(summary);
      } catch (error) {
        uploadFault += say("history-not-imported", { file: file.name, why: explain(error) }) + " ";
      }
    }
    await Promise.all([load(), refresh()]);
  };

  const askToRemove = async (/** @type {HistoryLine} */ game) => {
    ({ playing } = await get(`games/${game.id}/table`));
    doomed = game;
  };

  const remove = async (/** @type {HistoryLine} */ { id }) => {
    doomed = null;
    await request("DELETE", `games/${id}`);
    await load(page.answer?.games.length === 1 ? 1 : number);
  };

  return () => {
    if (page.error) return problemPage(page.error);
    if (!page.answer) return frame(say("page-history"));
    const { games, more, if_empty: ifEmpty } = page.answer;
    const game = doomed;
    const isHost = visit.session.host;
    return frame(say("page-history"),
      h("div.heading", {},
        h("h1", {}, say("page-history")),
        isHost && h("div.buttons", {},
          h("label.button", {}, icon("upload"), say("history-upload"), h("input.unseen", { type: "file", multiple: true, onchange: uploadAll })),
          button([icon("download"), say("history-download-all")], () => download("records")))),
      uploadFault && h("p.notice.bad", { role: "alert" }, uploadFault),
      uploadWarnings.map((warning) => h("p.notice", { role: "status" }, warning)),
      fields(),
      games.length
        ? h("ol.panel.rows.history", {}, games.map((game) => gameRow(game, visit, () => askToRemove(game))))
        : blank(ifEmpty, linkButton("", say("play-a-game"), { is: { primary: true } })),
      h("div.buttons", {},
        number > 1 && button(say("history-newer"), () => turnTo(number - 1)),
        more && button(say("history-older"), () => turnTo(number + 1))),
      slots.history?.(),
      game && sheet(say("history-delete-question"), () => (doomed = null),
        h("p", {}, say("history-delete-note", { game: game.title, date: moment(game.date) })),
        playing && h("p.notice.bad", {}, playing),
        button(say("history-delete"), () => remove(game), { is: { danger: true } })));
  };
}

/** @param {File} file @param {number} limit @returns {Promise<{summary: string, warnings: string[]}>} What came of it. */
async function uploadFile(file, limit) {
  // A browser would report the server's early refusal as a lost connection.
  if (file.size > limit) throw new Error(say("history-too-large", { limit }));
  /** @type {{games: {added: boolean}[], warnings: string[]}} */
  const { games, warnings } = await upload("records", file);
  const added = games.filter(({ added }) => added).length;
  const known = games.length - added;
  return { summary: known ? say("history-added-some", { added, known }) : say("history-added", { added }), warnings };
}

/** @param {HistoryLine} game @param {Visit} visit @param {() => unknown} remove */
function gameRow({ id, title, date, finished, called_off: isCalledOff, state, dice, assisted, players }, visit, remove) {
  const isHost = visit.session.host;
  const number = String(id);
  const marks = [moment(date), isCalledOff && state, dice === "real" && say("history-real-dice"), assisted && say("with-help")];
  const result = (/** @type {HistoryLine["players"][0]} */ { name, score, place }) => {
    const hasWon = finished && !isCalledOff && place === 1 && players.length > 1;
    return h("span", { is: { winner: hasWon } }, hasWon && icon("crown", say("winner")), h("bdi", {}, name), h("b", {}, score));
  };
  return h("li", {},
    h("div.what", {}, h("b", {}, title), h("small", {}, dotted(...marks))),
    h("div.scores.grow", {}, players.map(result)),
    h("div.tools", {},
      finished
        ? linkButton(`games/${id}/review`, say("review"), { "aria-label": say("history-review-game", { number }), is: { small: true } })
        : isHost && button(say("resume"), () => resume(id, visit), { "aria-label": say("history-resume-game", { number }), is: { small: true, primary: true } }),
      iconButton("download", say("history-download-game", { number }), () => download(`games/${id}/record`)),
      isHost && iconButton("trash", say("history-delete-game", { number }), remove)));
}

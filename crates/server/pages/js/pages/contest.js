// The daily game or a challenge: what it is, who plays, and how it went.

import { withQuery } from "../address.js";
import { post } from "../api.js";
import { h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { today } from "../parts/contest.js";
import { button, field, form, input, link, problem } from "../parts/controls.js";
import { frame, notInvited } from "../parts/frame.js";
import { nameOrNumber } from "../parts/plan.js";
import { Question } from "../question.js";
import { say } from "../words.js";
import { resultPanels } from "./result.js";

/** @import {Visit} from "../app.js" */
/** @import {ContestResult, ContestView, Session, TableMessage} from "../views.js" */

/** Text over the limit is refused as a link, so no more of it need be sent. @param {string} text @param {Session} session */
const cutShort = (text, { limits }) => text.slice(0, limits.link + 1);

/** @param {Visit} visit */
export async function open(visit) {
  const { parts: [kind, code], query, session, signal, go } = visit;
  if (kind === "challenge" && !code) return pastePage("", null, visit);
  /** @type {Question<ContestView>} */
  const contest = new Question(signal);
  /** @type {Question<ContestResult>} */
  const result = new Question(signal);
  let name = recall("name", "");

  const which = code ? { link: cutShort(code, session) } : { date: query.get("date") };
  const asked = () => ({ ...which, player: nameOrNumber(name, 0, session), today: today() });
  const askResult = () => (contest.answer?.state === "played" ? void result.ask(() => post("contest/result", asked())) : result.clear());
  const look = () => contest.ask(() => post("contest", asked())).then(askResult);
  const rename = (/** @type {string} */ text) => {
    name = text;
    return look();
  };
  const play = async () => {
    /** @type {TableMessage} */
    const { table } = await post("contest/table", asked());
    remember("name", name.trim());
    go(`t/${table.code}`);
  };

  /** @type {ContestView} */
  let shown;
  try {
    // Asked only once, since there is no page yet to say that it is being tried again.
    shown = contest.answer = await post("contest", asked());
  } catch (error) {
    if (code) return pastePage(code, error, visit);
    throw error;
  }
  signal.throwIfAborted();
  askResult();
  // A page that was left open over midnight shows the new day.
  document.addEventListener("visibilitychange", () => document.hidden || look(), { signal });

  return () => {
    const { title, about, status, state, date } = (shown = contest.answer ?? shown);
    const isPlayed = state === "played";
    return frame(title,
      h("div.narrow.stack", {},
        notInvited(session),
        h("div", {}, h("h1", {}, title), h("p", {}, about[0])),
        form(() => isPlayed || play(),
          h("section.panel.stack", {},
            field(say("your-name"), input(name, rename, { maxlength: session.limits.name, placeholder: say("player-number", { number: 1 }) })),
            contest.error ? problem(contest.error) : h("p", { role: "status" }, status),
            !isPlayed && h("button.button.primary.large", {}, say(`contest-do-${state}`)))),
        isPlayed && resultPanels(result, session),
        isPlayed && button(say("contest-play-again"), play),
        about.slice(1).map((text) => h("p.note", {}, text)),
        !code && [otherDay(date, visit), h("p", {}, link("challenge", say("challenge-have-one")))]));
  };
}

/** @param {string | null} shown @param {Visit} visit */
function otherDay(shown, { go }) {
  // Set only once, so that a date that is half typed stays.
  const mounted = (/** @type {HTMLInputElement} */ element) => (element.value = shown ?? "");
  const submit = (/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) => {
    event.preventDefault();
    go(withQuery("daily", { date: event.target.querySelector("input")?.value }));
  };
  return h("form.inline", { onsubmit: submit },
    field(say("daily-other-day"), h("input", { type: "date", required: true, max: today(), mounted })),
    h("button.button", {}, say("daily-show-day")));
}

/** Asks for a link, and says what was wrong with the last. @param {string} text @param {unknown} error @param {Visit} visit */
function pastePage(text, error, { session, go }) {
  const submit = () => go(`challenge/${encodeURIComponent(cutShort(text.split("challenge/").at(-1) ?? "", session))}`);
  return () => frame(say("challenge"),
    h("div.narrow.stack", {},
      h("h1", {}, say("challenge")),
      Boolean(error) && problem(error),
      form(submit,
        field(say("challenge-paste"), input(text, (pasted) => (text = pasted), { required: true, spellcheck: "false" })),
        h("button.button.primary", {}, say("challenge-open")))));
}

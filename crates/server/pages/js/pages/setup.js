// Setting up a game. Each game remembers how it was last set up.

import { withQuery } from "../address.js";
import { get } from "../api.js";
import { capital, redraw } from "../app.js";
import { h } from "../dom.js";
import { randomHex } from "../memory.js";
import { button, choice, colourOf, field, form, iconButton, input, link, select } from "../parts/controls.js";
import { draftOf } from "../parts/drafts.js";
import { frame, notInvited } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { begin, planFor } from "../parts/plan.js";
import { RulesChooser } from "../parts/rules-chooser.js";
import { USUAL_BOT, botLabel, coachToggles, diceChoice } from "../parts/settings.js";
import { needsServer } from "../parts/standalone.js";
import { queryOfRules, rulesIn, sameRules } from "../parts/variants.js";
import { say } from "../words.js";

/** @import {NewSeat, Plan} from "../parts/plan.js" */
/** @import {Visit} from "../app.js" */
/** @import {GameInfo, PlayerStats, Rules, Session, Settings, StatsView} from "../views.js" */

/** @param {Visit} visit */
export function open(visit) {
  const { session, parts, query } = visit;
  const game = session.games.find(({ game }) => game === parts[0]);
  if (!game) throw new Error(say("error-no-game"));
  const plan = draftOf(game.game, planFor(game, session));
  if (["game", "rule", "joker", "filipino"].some((name) => query.has(name))) plan.variant = rulesIn(visit, [game]);
  const chooser = new RulesChooser(visit, plan.variant, (rules) => {
    plan.variant = rules;
    visit.setQuery(queryOfRules(rules));
  });
  const change = (/** @type {Partial<Settings>} */ change) => Object.assign(plan.settings, change);
  const nonce = randomHex();
  const stats = statsOf(session, game);
  const submit = () => begin(plan, visit, { nonce, replace: true });

  return () => {
    const isAlone = !plan.isShared && plan.seats.length === 1;
    const missing = plan.isShared ? 0 : game.fewest - plan.seats.length;
    const label = plan.isShared ? say("setup-open-the-lobby") : missing > 0 ? say("setup-missing", { count: missing }) : say("start");
    return frame(game.label,
      h("div.narrow.stack", {},
        notInvited(session),
        h("div", {},
          h("h1", {}, game.label),
          h("p.note", {}, say("sentence", { text: capital(game.summary) }), " ", link(withQuery("rules", queryOfRules(plan.variant)), say("page-rules")))),
        game.game === "bobing" && h("p.notice", {}, link("new/mooncake", say("setup-other-bobing"))),
        game.game === "mooncake" && h("p.notice", {}, link("party", say("party-offer-link"))),
        form(submit,
          h("section.panel.stack", {},
            !session.standalone && choice(say("setup-who-plays"), [[false, say("setup-on-this-device")], [true, say("setup-own-phones")]], plan.isShared, (isShared) => (plan.isShared = isShared)),
            plan.isShared ? ownName(plan, session) : seatList(plan, game, session),
            session.standalone && needsServer()),
          h("section.panel.stack", {},
            chooser.draw(game),
            diceChoice(game, plan.settings, change),
            isAlone && goalField(plan, stats, session),
            coachToggles(game, plan.settings, change, isAlone)),
          h("button.button.primary.large.sticky", { disabled: missing > 0 }, label))));
  };
}

/** Each player's record in this game, once it has come. Only the host may know them. @param {Session} session @param {GameInfo} game */
function statsOf(session, game) {
  /** @type {PlayerStats[]} */
  const all = [];
  const fill = (/** @type {StatsView} */ { stats }) => {
    all.push(...stats);
    redraw();
  };
  if (session.host && game.fewest === 1) get("stats", { game: game.game }).then(fill, () => {});
  return all;
}

/** @param {Plan} plan @param {PlayerStats[]} stats @param {Session} session */
function goalField({ variant, settings, seats }, stats, { limits }) {
  const unnamed = (/** @type {Rules} */ rules) => ({ ...rules, house: { ...rules.house, name: "" } });
  const isOwn = (/** @type {PlayerStats} */ { name, rules }) =>
    name.toLowerCase() === seats[0].name?.trim().toLowerCase() && sameRules(unnamed(rules), unnamed(variant));
  const best = stats.find(isOwn)?.best[0]?.score;
  const props = { type: "number", min: 1, max: limits.goal, placeholder: say("setup-no-goal") };
  return h("div.inline", {},
    field(say("setup-goal"), input(String(settings.goal ?? ""), (text) => (settings.goal = Number(text) || null), props)),
    best !== undefined && button(say("setup-beat", { best }), () => (settings.goal = best + 1)));
}

/** @param {Plan} plan @param {Session} session */
function ownName({ seats }, session) {
  const own = seats.find((seat) => !seat.bot);
  const change = (/** @type {string} */ name) => (own ? (own.name = name) : seats.splice(0, 1, { name }));
  return h("div", {},
    field(say("your-name"), input(own?.name ?? "", change, { maxlength: session.limits.name })),
    h("p.note", {}, say("setup-name-note")));
}

/** @param {Plan} plan @param {GameInfo} game @param {Session} session */
function seatList({ seats }, game, session) {
  const row = (/** @type {NewSeat} */ seat, /** @type {number} */ index) => {
    const player = say("player-number", { number: index + 1 });
    const nameProps = { "aria-label": player, placeholder: player, maxlength: session.limits.name };
    const summary = session.bots.find(({ bot }) => bot === seat.bot)?.summary;
    const bots = session.bots.map(({ bot }) => /** @type {[string, string]} */ ([bot, botLabel(bot, session)]));
    return h("li.tag", { vars: colourOf(index) },
      seat.bot
        ? select(bots, seat.bot, (bot) => (seat.bot = bot), { "aria-label": player })
        : input(seat.name ?? "", (name) => (seat.name = name), nameProps),
      iconButton("close", say("setup-remove", { number: index + 1 }), () => seats.splice(index, 1), { disabled: seats.length === 1 }),
      summary && game.boxes.length > 0 && h("small", {}, capital(summary)));
  };
  const isFull = seats.length >= game.most;
  return [
    h("ol.new-seats", {}, seats.map(row)),
    h("div.button-grid", {},
      button([icon("plus"), say("setup-add-player")], () => seats.push({ name: "" }), { disabled: isFull }),
      button([icon("bot"), say("add-bot")], () => seats.push({ bot: USUAL_BOT }), { disabled: isFull })),
  ];
}

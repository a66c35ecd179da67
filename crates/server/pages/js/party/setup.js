// Opening a party. This browser remembers how the last one was set up.

import { post } from "../api.js";
import { h } from "../dom.js";
import { randomHex, recall, remember } from "../memory.js";
import { choice, field, form, input } from "../parts/controls.js";
import { draftOf } from "../parts/drafts.js";
import { frame, notInvited } from "../parts/frame.js";
import { RulesChooser } from "../parts/rules-chooser.js";
import { say } from "../words.js";
import { diceOptions } from "./host.js";

/** @import {Visit} from "../app.js" */

/** @param {Visit} visit */
export function open(visit) {
  const plan = draftOf("party", recall("party", { variant: { game: "mooncake" }, tables: "4", dice: "rolled", finalPrize: "" }));
  const game = visit.session.games.find(({ game }) => game === plan.variant.game);
  const chooser = new RulesChooser(visit, plan.variant, (rules) => (plan.variant = rules));
  /** The last plan that was sent, so that only the same one sent again gets the same party. */
  let sent = { text: "", nonce: "" };

  const submit = async () => {
    remember("party", plan);
    const text = JSON.stringify(plan);
    if (sent.text !== text) sent = { text, nonce: randomHex() };
    const { variant, tables, dice, finalPrize } = plan;
    const { party } = await post("parties", { ...variant, tables: Number(tables), dice, final_prize: finalPrize, nonce: sent.nonce });
    visit.go(`p/${party.code}`, { replace: true });
  };
  return () => frame(say("party-title"),
    h("div.narrow.stack", {},
      notInvited(visit.session),
      h("div", {}, h("h1", {}, say("party-title")), h("p.note", {}, say("party-setup-note"))),
      form(submit,
        h("section.panel.stack", {},
          field(say("party-setup-tables"), input(plan.tables, (text) => (plan.tables = text), { type: "number", min: 1, required: true })),
          h("div", {},
            choice(say("dice"), diceOptions(), plan.dice, (dice) => (plan.dice = dice)),
            h("p.note", {}, say("party-setup-dice-note"))),
          game && chooser.draw(game),
          h("p.note", {}, say("party-setup-prizes-note")),
          field(say("party-setup-final-prize"), input(plan.finalPrize, (text) => (plan.finalPrize = text)))),
        h("button.button.primary.large.sticky", {}, say("party-setup-open")))));
}

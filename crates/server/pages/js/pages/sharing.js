// The page that makes a challenge of a game.

import { siteForOthers } from "../address.js";
import { get, pathOf } from "../api.js";
import { h } from "../dom.js";
import { frame } from "../parts/frame.js";
import { textToSend, urlForOthers } from "../parts/to-send.js";
import { say } from "../words.js";

/** @import {Visit} from "../app.js" */
/** @import {ChallengeList, ChallengeView, Session} from "../views.js" */

/** @param {Visit} visit */
export async function open({ parts, session }) {
  /** @type {ChallengeList} */
  const { challenges } = await get(`${pathOf(parts)}/challenge`);
  return () => frame(say("challenge-a-friend"),
    h("div.narrow.stack", {},
      h("h1", {}, say("challenge-a-friend")),
      challenges.map((challenge) => h("section.panel.stack", {}, challengeToSend(challenge, session)))));
}

/** @param {ChallengeView} challenge @param {Session} session */
export function challengeToSend({ name, text, code }, session) {
  const { isReachable } = siteForOthers(session.address);
  const url = urlForOthers(`challenge/${code}`, session);
  return [
    textToSend(say("challenge-link-of", { name }), `${text}\n${url}`),
    h("p.note", {}, say("challenge-note", { command: h("code", {}, "dicecup challenge") })),
    !isReachable && h("p.note", {}, say("challenge-only-here")),
  ];
}

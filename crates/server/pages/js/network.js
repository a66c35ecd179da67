// Carries requests to `dicecup serve`, by HTTP and WebSocket.

import { fileUrl, withQuery } from "./address.js";
import { token } from "./memory.js";
import { Refusal, throwOffline } from "./refusal.js";
import { language, wantedLanguages } from "./words.js";

/** @import {Watcher} from "./api.js" */

// In milliseconds. The server sends a beat every ten seconds.
const LONGEST_ANSWER = 15_000;
const LONGEST_SILENCE = 25_000;
const LONGEST_CONNECTING = 8_000;
const SLOW_CONNECTING = 1_500;
const POLL_PAUSE = 1_000;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 3_000;
const RETRY_WHEN_REFUSED = 10_000;

/** A proxy answers for a server that it cannot reach, and not in JSON. @param {Response} response */
function expectServer(response) {
  const isProxys = response.status >= 502 && !response.headers.get("content-type")?.includes("json");
  return isProxys ? Promise.reject(response) : response;
}

/** @param {string} method @param {string} path @param {string | Blob} [body] */
export function send(method, path, body) {
  return fetch(fileUrl(`api/${path}`), {
    method,
    headers: { authorization: `Bearer ${token()}`, "accept-language": path === "words" ? wantedLanguages() : language().tag },
    body,
    // Files of records can be large.
    signal: path.startsWith("records") ? null : AbortSignal.timeout(LONGEST_ANSWER),
  }).then(expectServer).catch(throwOffline);
}

/** @param {string} url */
export const qrImage = (url) => fileUrl(withQuery("api/qr", { url }));

/**
 * Asks for a table or a party again and again, from `start` until `stop`.
 * @param {string} path
 * @param {Watcher["view"]} arrived
 * @param {Watcher["lost"]} failed
 */
function poller(path, arrived, failed) {
  /** The next asking, or the one under way; 0 when stopped. */
  let timer = 0;

  async function poll() {
    const own = timer;
    const answer = await send("GET", `${path}?polling=true`).then((response) => response.json()).catch(() => null);
    if (timer !== own) return;
    timer = setTimeout(poll, POLL_PAUSE);
    if (answer?.revision) arrived(answer);
    else failed(answer?.error ? new Refusal(answer.error) : null);
  }

  return {
    start: (/** @type {number} */ delay) => void (timer ||= setTimeout(poll, delay)),
    stop() {
      clearTimeout(timer);
      timer = 0;
    },
  };
}

/**
 * The socket to one table or party. It comes back by itself after sleep, a lost network or a restart.
 * While it is down, or in a browser that will not open it, the table is polled.
 * @param {string} code
 * @param {AbortSignal} signal Ends the link.
 * @param {Watcher} on
 * @returns {() => void} Connects afresh, for when the link is in doubt.
 */
export function watch(code, signal, on) {
  /** @type {WebSocket | null} */
  let socket = null;
  let timer = 0;
  let retry = FIRST_RETRY;
  let isOver = false;
  const path = `${on.of ?? "tables"}/${code}`;
  const polling = poller(path, on.view, (refusal) => {
    if (refusal?.code === "no-table") lose(refusal);
    else on.lost(refusal);
  });

  /** @param {number} delay @param {() => void} action */
  function after(delay, action) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function hangUp() {
    clearTimeout(timer);
    if (socket) socket.onclose = socket.onmessage = socket.onopen = null;
    socket?.close();
  }

  /** @param {Refusal | null} refusal */
  function lose(refusal) {
    hangUp();
    isOver = refusal?.code === "no-table";
    // Spread out, so that a party does not come back in one instant.
    after(refusal ? RETRY_WHEN_REFUSED : retry * (0.5 + Math.random()), connect);
    retry = Math.min(2 * retry, LONGEST_RETRY);
    if (refusal) {
      polling.stop();
      on.lost(refusal);
    } else {
      polling.start(0);
    }
  }

  function connect() {
    hangUp();
    if (isOver || signal.aborted) return;
    try {
      socket = new WebSocket(fileUrl(`api/${path}/socket`).replace("http", "ws"));
    } catch {
      return lose(null);
    }
    polling.start(SLOW_CONNECTING);
    socket.onopen = () => socket?.send(JSON.stringify({ token: token(), language: language().tag }));
    socket.onclose = () => lose(null);
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.error) return lose(new Refusal(message.error));
      after(LONGEST_SILENCE, () => lose(null));
      retry = FIRST_RETRY;
      polling.stop();
      if (message.revision) on.view(message);
    };
    after(LONGEST_CONNECTING, () => lose(null));
  }

  signal.addEventListener("abort", hangUp);
  signal.addEventListener("abort", polling.stop);
  addEventListener("online", connect, { signal });
  addEventListener("offline", () => isOver || lose(null), { signal });
  // After sleep, a socket can look open long after it has died.
  document.addEventListener("visibilitychange", () => document.hidden || connect(), { signal });
  connect();
  return connect;
}

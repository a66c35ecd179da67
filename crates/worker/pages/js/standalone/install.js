// Working offline, new versions, and a place on the home screen.

import { fileUrl } from "../address.js";
import { redraw } from "../app.js";

/** This page's files are all in a folder that is named after their version. */
const VERSION = fileUrl("").split("/").at(-2);

/** How often an app that stays open looks for a new version, in milliseconds. */
const LOOK_AGAIN = 60 * 60_000;

export const install = {
  worksOffline: false,
  hasUpdate: false,
  /** The browser's own offer to install, if it makes one. @type {(Event & {prompt(): Promise<unknown>}) | null} */
  offer: null,
};

addEventListener("beforeinstallprompt", (event) => {
  // The browser's banner could cover the dice.
  event.preventDefault();
  install.offer = /** @type {any} */ (event);
  redraw();
});

export async function acceptOffer() {
  const { offer } = install;
  install.offer = null;
  await offer?.prompt();
}

/** Where service workers are refused, the app works all the same, with a network. */
export async function keepUpToDate() {
  try {
    const { serviceWorker, locks } = navigator;
    // The service worker keeps the files of every version that has such a lock.
    locks.request(`dicecup ${VERSION}`, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
    serviceWorker.onmessage = ({ data: newest }) => {
      Object.assign(install, { worksOffline: true, hasUpdate: newest !== VERSION });
      redraw();
    };
    serviceWorker.oncontrollerchange = () => serviceWorker.controller?.postMessage("version");
    serviceWorker.controller?.postMessage("version");
    const registration = await serviceWorker.register("service-worker.js");
    let lookedAt = Date.now();
    document.addEventListener("visibilitychange", () => {
      if (document.hidden || Date.now() - lookedAt < LOOK_AGAIN) return;
      lookedAt = Date.now();
      registration.update().catch(() => {});
    });
  } catch (error) {
    console.warn("dicecup cannot be kept for use offline:", error);
  }
}

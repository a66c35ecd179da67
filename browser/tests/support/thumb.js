// Touches whose times the test chooses, so that a quick tap is quick however slow the machine is.

import { button, device } from "./browser.js";

/** A pause after which a tap is deliberate. */
const DELIBERATE = 1000;

/** A phone at `path`. Its `touch` takes a spot, a locator or a button's name, and gives the spot. */
export async function phoneAt(test, server, path, options) {
  const page = await device(test, server, { hasTouch: true, ...options });
  await page.goto(path);
  const session = await page.context().newCDPSession(page);
  let time = Date.now() + 60_000;
  page.spotOf = (target) =>
    (typeof target === "string" ? button(page, target) : target).evaluate(async (element) => {
      await Promise.allSettled(element.closest("dialog")?.getAnimations().map(({ finished }) => finished) ?? []);
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  page.touch = async (target, pause = DELIBERATE) => {
    const spot = target.x ? target : await page.spotOf(target);
    time += pause;
    const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: time / 1000 });
    await Promise.all([send("touchStart", [spot]), send("touchEnd", [])]);
    return spot;
  };
  return page;
}

/** Holds back the requests to `url` until the function that this gives is called. */
export async function holdBack(page, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}

/** For `page.route`: the request arrives, and its answer does not. */
export const loseAnswer = (route) => route.fetch().then(() => route.abort());

/** Makes a request of its own, by the end of which the page has dealt with the answers that came before. */
export const settle = (page) => page.evaluate(() => fetch("/api/session").then((response) => response.json()));

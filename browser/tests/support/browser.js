// One Chromium for all tests, and a context of its own for each device.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { newToken } from "./server.js";

/** Long enough for a loaded machine; a test that passes never waits for it. */
const PATIENCE = 60_000;

export const PHONE = { width: 390, height: 700 };
export const LAPTOP = { width: 1280, height: 760 };

/** A name for loopback under which, as on a home network, a page is no secure context. */
export const LAN_NAME = "laptop.test";

/** Chromium would draw its own toolbar and popups for every context, and look things up online. */
const UNUSED_FEATURES =
  "InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup," +
  "HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate";

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
  const places = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? places.find(existsSync);
  assert(found, "Chromium is not on PATH: install it, or name it in CHROMIUM");
  return found;
}

let launched;

export function launchOptions() {
  // No name but these resolves, so nothing can leave this machine.
  const rules = `--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
  const args = [rules, "--disable-gpu", "--no-proxy-server", `--disable-features=${UNUSED_FEATURES}`];
  return { executablePath: findChromium(), args };
}

export const browser = () => (launched ??= chromium.launch(launchOptions()));

export async function closeBrowser() {
  await (await launched)?.close();
}

/**
 * A device, closed when `test` ends. The test fails if a script throws, if the content policy
 * blocks something, if anything is asked of another host, or if a request has a needless field.
 */
export async function device(test, server, { token = newToken(), site = server.url, ...options } = {}) {
  if (server.onlyDevice) return server.onlyDevice(options);
  const context = await (await browser()).newContext({ viewport: PHONE, reducedMotion: "reduce", baseURL: site, ...options });
  if (token) await context.addInitScript((token) => localStorage.setItem("dicecup.token", JSON.stringify(token)), token);
  return Object.assign(await checkedPage(test, context, site), { token });
}

/** A new page of `context`, with the checks of a device. */
export async function checkedPage(test, context, site) {
  context.setDefaultTimeout(PATIENCE);
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => /Content Security|Trusted/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => request.url().replace("blob:", "").startsWith(new URL(site).origin) || faults.push(request.url()));
  page.on("response", async (response) => {
    // An upload's warnings are about its file.
    if (!/\/api\/(?!records)/.test(response.url())) return;
    const answer = await response.json().catch(() => null);
    for (const warning of answer?.warnings ?? []) faults.push(`${response.url()}: ${warning}`);
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export const press = (page, name) => button(page, name).click();

/** Waits until `text` is on the screen. */
export const sees = (page, text) => page.locator("#app, #toast").getByText(text).filter({ visible: true }).first().waitFor();

/** A device that has opened a table. */
export async function atTable(test, server, code, options) {
  const page = await device(test, server, options);
  await page.goto(`/t/${code}`);
  await page.locator(".table").waitFor();
  return page;
}

/** Rolls once, and fills the first box on offer. */
export async function takeTurn(page) {
  await page.getByRole("button", { name: /^Roll 3 left/ }).click();
  await fillFirstBox(page);
}

/** With a roll still left, so a zero must be confirmed. */
export async function fillFirstBox(page) {
  const box = page.locator("button.offer").first();
  const isZero = await box.evaluate((offer) => offer.classList.contains("zero"));
  await box.click();
  if (isZero) await press(page, "Score the zero");
}

/** The dice as a screen reader hears them. */
export const diceNames = (page) => page.locator(".hold").evaluateAll((dice) => dice.map((die) => die.ariaLabel));

/** Taps real dice in. */
export async function enter(page, faces) {
  for (const face of faces) await press(page, `Enter ${face}`);
}

/** Each player's score as the screen shows it. */
export async function scores(page) {
  return (await page.locator(".players b").allTextContents()).map(Number);
}

/** Changes a phone's language in the menu, and waits until the page has been opened again. */
export async function switchLanguage(page, tag) {
  const before = await page.locator(".page").elementHandle();
  await page.locator("header .icon-button").last().click();
  await page.locator("dialog .language select").selectOption(tag);
  await before.waitForElementState("hidden");
}

// Addresses, on the server and in a folder of a static host, and the Back button.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, button, device, press, sees } from "./support/browser.js";
import { OfflineApp, onBoth } from "./support/offline-app.js";
import { Server, newToken, seats } from "./support/server.js";
import { holdBack, settle } from "./support/thumb.js";

const follow = (page, name) => page.getByRole("link", { name }).first().click();

const playLink = (page) => page.locator("main").getByRole("link", { name: "Play", exact: true });

/** As the phone's button does it. */
const back = (page) => page.evaluate(() => history.back());

export function addresses(server) {
  test("in a folder of a static host, links and reloads work, and what needs a server says so", async (t) => {
    const { page, url: site } = await OfflineApp.for(t);
    await page.goto(site);
    await sees(page, "dicecup serve --lan");
    assert.equal(await page.getByLabel("Table code").count(), 0);
    await follow(page, /^Yatzy/);
    await sees(page, "Add player");
    assert.equal(await page.getByText("On their own phones").count(), 0);
    await press(page, "Start the game");
    await press(page, "Roll 3 left");
    await button(page, "Roll 2 left").waitFor();
    const [, code] = page.url().match(/\/some\/folder\/#\/t\/(\w+)$/);
    await page.reload();
    await press(page, "Table menu");
    await sees(page, "dicecup serve --lan");
    assert.doesNotMatch(await page.locator("#app").textContent(), new RegExp(`${code}|QR|Big screen`));

    await page.goto(`${site}#/t/${code}/tv`);
    await page.getByRole("heading", { name: "Big screen" }).waitFor();
    await page.goto(`${site}#/rules?game=duel`);
    await page.getByRole("radio", { name: "Yatzy" }).check();
    await page.waitForURL(`${site}#/rules?game=yatzy`);
    await page.reload();
    await sees(page, "Two Pairs");
  });

  onBoth(server, "Back closes a dialog, skips a spent set-up form, and then leaves", async (t, server) => {
    const page = await device(t, server, { token: null });
    const dialogIsGone = () => page.waitForFunction(() => !document.querySelector("dialog") && !history.state?.isDialog);
    await page.goto("/");
    await follow(page, /^Yatzy/);
    await follow(page, "Rules");
    await playLink(page).click();
    await press(page, "Start the game");
    await press(page, "Roll 3 left");
    await button(page, "Roll 2 left").waitFor();
    await page.locator(".hold").first().click();

    for (const close of [() => back(page), () => press(page, "Close"), () => page.keyboard.press("Escape")]) {
      await press(page, "Table menu");
      await press(page, "Set a goal");
      await close();
      await dialogIsGone();
      assert.equal(await page.locator(".hold[aria-pressed=true]").count(), 1);
    }
    await press(page, "Table menu");
    await page.reload();
    await button(page, "Roll 2 left").waitFor();
    await dialogIsGone();
    await press(page, "Table menu");
    await follow(page, "Rules");
    await sees(page, "Two Pairs");
    await back(page);
    await button(page, "Roll 2 left").waitFor();
    await back(page);
    await sees(page, "Game night");
    await page.goBack();
    assert.equal(page.url(), "about:blank");
  });

  test("a slow answer leaves alone the page that the player has gone on to", async (t) => {
    const own = await Server.for(t, ["--max-rate", "100000"]);
    const page = await device(t, own, { token: own.hostKey, viewport: LAPTOP });
    const over = await own.startTable(page.token, { game: "duel", seats: seats("Ann", "Bob") });
    await own.play(over, page.token, "play one-die", "end");
    await own.play(await own.startTable(page.token, { game: "yatzy", seats: seats("Ann") }), page.token, "roll");
    const { party } = await own.api("POST", "parties", newToken(), { game: "mooncake", tables: 2 });
    const presses = (...names) => async () => {
      for (const name of names) await button(page, name).last().click();
    };
    const join = () => page.getByLabel("Table code").fill(over).then(presses("Join"));

    for (const [path, act, slow] of [
      ["/new/yatzy", presses("Start the game"), "**/start"],
      ["/", join, "**/codes/*"],
      ["/daily", presses("Play"), "**/contest/table"],
      ["/party", presses("Open the party"), "**/parties"],
      [`/p/${party.code}`, presses("Close the party", "Close the party"), `**/parties/${party.code}`],
      [`/t/${over}`, presses("Rematch"), "**/start"],
      ["/stats?game=duel", presses("Rename Bob", "Rename"), "**/rename"],
      ["/history?game=yatzy", presses(/^Resume/), "**/games/*/table"],
      ["/history?game=duel", presses(/^Delete game/, "Delete"), "**/games/*"],
    ]) {
      await page.goto(path);
      await page.locator("h1").waitFor();
      const release = await holdBack(page, slow);
      const [request] = await Promise.all([page.waitForRequest(slow), act()]);
      await page.evaluate(() => {
        history.pushState(null, "", "/rules?game=bobing");
        dispatchEvent(new PopStateEvent("popstate"));
      });
      await page.getByRole("heading", { name: "Rules", exact: true }).waitFor();
      release();
      await request.response();
      await settle(page);
      assert.equal(page.url(), `${own.url}/rules?game=bobing`, path);
      await page.unroute(slow);
    }
  });

  onBoth(server, "the variant goes from the set-up to the rules and back", async (t, server) => {
    const page = await device(t, server, { token: null });
    const radio = (name) => page.getByRole("radio", { name, exact: true });
    for (const [game, there, andBack] of [["mooncake", "Filipino", "Xiamen"], ["yahtzee", "Free", "None"]]) {
      await page.goto(`/new/${game}`);
      await radio(there).check();
      await follow(page, "Rules");
      await playLink(page).waitFor();
      assert(await radio(there).isChecked());
      await radio(andBack).check();
      await playLink(page).click();
      await button(page, "Start the game").waitFor();
      assert(await radio(andBack).isChecked());
    }
  });
}

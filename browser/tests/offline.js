// The offline app: no network, new versions, and the coach's workers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { atTable, button, diceNames, enter, fillFirstBox, press, sees, takeTurn } from "./support/browser.js";
import { OfflineApp } from "./support/offline-app.js";
import { seats } from "./support/server.js";

const goHome = (page) => page.getByRole("link", { name: "dicecup" }).first().click();

async function visit(page, name) {
  await press(page, "Menu");
  await page.getByRole("link", { name, exact: true }).click();
}

export function offline() {
  test("after one visit it can be installed, and launches and plays with no network", async (t) => {
    const app = await OfflineApp.for(t, { onDisk: true });
    await app.page.goto("/");
    await sees(app.page, "now works without a network");
    const session = await app.context.newCDPSession(app.page);
    assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);
    await session.send("Network.clearBrowserCache");
    await app.context.close();
    app.stopHosting();

    await app.launch();
    const { page } = app;
    await page.goto(`${app.url}index.html?from=a-link#/new/yahtzee`);
    await press(page, "Start the game");
    await takeTurn(page);
    await page.reload();
    await sees(page, "Round 2 of 13");
    await page.goto("/position");
    await sees(page, "254.59 more points");
  });

  test("new versions arrive in mid-game, which goes on with the files of its own", async (t) => {
    const app = await OfflineApp.for(t);
    const { page, version: first } = app;
    await page.goto("/");
    await sees(page, "now works without a network");
    const code = await app.startTable(null, { game: "yahtzee", hints: false, seats: seats("Ann") });
    await atTable(t, app, code);
    await press(page, "Roll 3 left");
    await button(page, "Roll 2 left").waitFor();
    const [dice, loadedAt] = [await diceNames(page), await page.evaluate(() => performance.timeOrigin)];

    for (const version of ["second", "third", "fourth"]) {
      app.publish(version);
      await app.update();
    }
    const kept = await page.evaluate(() => caches.keys());
    assert.deepEqual(kept.filter((name) => name.startsWith("dicecup ")).map((name) => name.split(" ").at(-1)), [first, "third", "fourth"]);
    assert.deepEqual(await diceNames(page), dice);
    assert.equal(await page.getByText("new version").count(), 0);

    // The coach's worker has not been loaded yet, and the host has it no longer.
    await app.api("POST", `tables/${code}/settings`, null, { hints: true });
    await press(page, "Hint");
    await sees(page, "Best:");
    assert(page.workers().some((worker) => worker.url().endsWith(`${first}/js/standalone/coach-worker.js`)));
    await fillFirstBox(page);
    await sees(page, "Round 2 of 13");
    await goHome(page);
    await visit(page, "History");
    await button(page, "Resume game 1").waitFor();
    assert.equal(await page.evaluate(() => performance.timeOrigin), loadedAt);

    await goHome(page);
    await Promise.all([page.waitForEvent("load"), press(page, "Update")]);
    await page.getByRole("link", { name: /^Yahtzee Ann/ }).click();
    await sees(page, "Round 2 of 13");
    const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    assert.deepEqual(loaded.filter((url) => /\.(js|css)$/.test(url) && !url.includes("/fourth/")), []);
  });

  test("a version that arrives only in part is not taken", async (t) => {
    const app = await OfflineApp.for(t);
    const { page, version } = app;
    await page.goto("/");
    await sees(page, "now works without a network");
    app.publish("second");
    app.files.delete("second/css/chart.css");
    await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      if (installing) await new Promise((resolve) => (installing.onstatechange = resolve));
    });
    await page.goto("/odds?game=duel");
    await sees(page, "14 or more: 55.63%");
    assert.match(await page.locator("script[type=module]").getAttribute("src"), new RegExp(version));
  });

  test("the worker that rolls the dice builds no points table, for a whole game or for its stats", async (t) => {
    const app = await OfflineApp.for(t);
    const code = await app.startTable(null, { game: "yatzy", hints: true, chances: true, seats: seats("Ann", "@expert") });
    const page = await atTable(t, app, code);
    await button(page, "Roll 3 left").waitFor();
    const worker = page.workers().findLast((worker) => worker.url().endsWith("app-worker.js"));
    const memory = () => worker.evaluate(async () => (await (await import("./dicecup.js")).default()).memory.buffer.byteLength);
    const before = await memory();
    await press(page, "Roll 3 left");
    await press(page, "Hint");
    await sees(page, "Best:");
    await app.playOn(code, [null]);
    const { stats } = await app.api("GET", "stats?player=Ann");
    assert.match(JSON.stringify(stats), /"errors":[1-9]/);
    // Yatzy's table takes 8 MB.
    assert((await memory()) - before < 4_000_000);
  });

  test("a total that would not fit keeps its estimate, and says so", async (t) => {
    const app = await OfflineApp.for(t);
    const page = await atTable(t, app, await app.startTable(null, { game: "yatzy", dice: "real", hints: true, goal: 250, seats: seats("Ann") }));
    await enter(page, "66612");
    await press(page, "Hint");
    await sees(page, "This stays an estimate");
    await sees(page, "for an estimated chance");
  });

  test("cancelling odds ends their worker, and odds that were worked out are kept", async (t) => {
    const { page } = await OfflineApp.for(t);
    const isCoach = (worker) => worker.url().endsWith("coach-worker.js");
    const [worker] = await Promise.all([page.waitForEvent("worker", isCoach), page.goto("/odds?game=yahtzee")]);
    await Promise.all([worker.waitForEvent("close"), press(page, "Cancel")]);
    await press(page, "Try again");
    await page.getByRole("slider").waitFor({ timeout: 300_000 });
    await page.reload();
    await page.getByRole("slider").waitFor();
    assert(!page.workers().some(isCoach));
  });
}

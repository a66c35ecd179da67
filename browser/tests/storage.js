// The offline app's saved games, and all that could lose one.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { atTable, button, diceNames, fillFirstBox, press, scores, sees, takeTurn } from "./support/browser.js";
import { OfflineApp } from "./support/offline-app.js";
import { BINARY, ROOT, Server, seats } from "./support/server.js";

/** The text of the file that a button downloads. */
async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  assert.match(file.suggestedFilename(), /\.dice$/);
  return readFileSync(await file.path(), "utf8");
}

const typedGame = (number) => `game: yatzy\nplayer: Player ${number}\nPlayer ${number}: write chance 20\n`;

const upload = (page, text) => page.getByLabel("Upload").setInputFiles({ name: "games.dice", mimeType: "text/plain", buffer: Buffer.from(text) });

/** What the command prints, with the data folder of `server`. */
async function terminal(server, args, input = "") {
  const running = promisify(execFile)(BINARY, args, { env: { ...process.env, DICECUP_HOME: server.home } });
  running.child.stdin.end(input);
  return (await running).stdout;
}

export function storage() {
  test("a browser that is killed has every move that it showed", async (t) => {
    const app = await OfflineApp.for(t, { onDisk: true });
    const code = await app.startTable(null, { game: "yahtzee", seats: seats("Ann", "@casual") });
    let page = await atTable(t, app, code);
    await takeTurn(page);
    await sees(page, "Round 2 of 13");
    await press(page, "Roll 3 left");
    await button(page, "Roll 2 left").waitFor();
    const before = [await diceNames(page), await scores(page)];
    await app.kill();

    await app.launch();
    page = await atTable(t, app, code);
    await button(page, "Roll 2 left").waitFor();
    assert.deepEqual([await diceNames(page), await scores(page)], before);
    // The seat is this device's, whatever the browser remembers.
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await fillFirstBox(page);
    await sees(page, "Round 3 of 13");
  });

  test("a second tab says that it is one, takes over when asked, and hands back when it closes", async (t) => {
    const app = await OfflineApp.for(t);
    const code = await app.startTable(null, { game: "yatzy", seats: seats("Ann") });
    const [first, second] = [await atTable(t, app, code), await app.newTab()];
    await second.goto(`/t/${code}`);
    await sees(second, "dicecup is open in another tab");
    await takeTurn(first);
    await sees(first, "Round 2 of 15");

    await press(second, "Play here");
    await sees(second, "Round 2 of 15");
    await sees(first, "dicecup is open in another tab");
    await takeTurn(second);
    await sees(second, "Round 3 of 15");
    await second.close();
    await sees(first, "Round 3 of 15");
  });

  test("a window with no storage says so, plays on, and gives its games for download", async (t) => {
    const app = await OfflineApp.for(t);
    // As Firefox and Safari answer in a private window. Chromium keeps its storage in memory there.
    const refusal = `navigator.storage.getDirectory = () => Promise.reject(new DOMException("", "SecurityError"));`;
    const script = `${app.version}/js/standalone/app-worker.js`;
    app.files.set(script, refusal + app.files.get(script));
    const { page } = app;
    await page.goto("/");
    await sees(page, "This window cannot store games, as is usual in private browsing");
    await page.getByRole("link", { name: /^Yatzy/ }).click();
    await press(page, "Start the game");
    await takeTurn(page);
    await sees(page, "Round 2 of 15");
    assert.match(await downloaded(page, "Download this game"), /score/);

    const [warning] = await Promise.all([page.waitForEvent("dialog"), page.evaluate(() => void setTimeout(() => location.reload()))]);
    await warning.dismiss();
    await page.getByRole("link", { name: "dicecup home" }).click();
    assert.match(await downloaded(page, "Download a backup"), /score/);
  });

  test("a full quota is told at once, loses nothing, and saving goes on when there is room", async (t) => {
    const app = await OfflineApp.for(t, { onDisk: true });
    const { page } = app;
    const code = await app.startTable(null, { game: "mooncake", seats: seats("Ann", "Bob") });
    await app.play(code, null, "roll");
    const session = await app.context.newCDPSession(page);
    const setQuota = (quotaSize) => session.send("Storage.overrideQuotaForOrigin", { origin: new URL(app.url).origin, quotaSize });
    await setQuota(1);
    await atTable(t, app, code);
    // The database still has room in its own pages.
    for (let game = 0; !(await app.api("POST", "records", null, typedGame(game))).error; game += 1) assert(game < 5000);
    const throwOnce = async () => app.api("POST", `tables/${code}/moves`, null, { version: (await app.api("GET", `tables/${code}`)).table.version, move: "roll" });
    while (!(await throwOnce()).error);
    // The notice outlasts the tries to save again, although the table as it stands would fit.
    await page.waitForTimeout(2500);
    assert(await button(page, "Go on unsaved").isVisible());
    await press(page, "Skip");
    await sees(page, "The game cannot be saved");
    await sees(page, "Free some space on this device");
    await press(page, "Go on unsaved");
    await sees(page, "holds the top prize and wins!");
    const record = await downloaded(page, "Download this game");
    assert.equal((await app.api("DELETE", `tables/${code}`)).error.code, "storage");

    const second = await app.newTab();
    await second.goto("/");
    await press(second, "Play here");
    await sees(second, "The other tab has a game that it could not store");
    await second.close();
    await page.getByRole("link", { name: "dicecup home" }).click();
    assert((await downloaded(page, "Download a backup")).includes(record));

    await setQuota(undefined);
    await page.getByText("could not be stored").waitFor({ state: "detached" });
    await page.goto("/history?game=mooncake");
    assert.equal(await downloaded(page, "Download game 1"), record);
  });

  test("a backup is offered when many games have none, and another device takes all of it", async (t) => {
    const app = await OfflineApp.for(t);
    const { page } = app;
    for (let game = 0; game < 10; game += 1) await app.play(await app.startTable(null, { game: "yatzy", seats: seats("Åsa") }), null, "roll");
    await app.api("POST", "records", null, Array.from({ length: 110 }, (_, number) => typedGame(number)).join("\n"));
    await page.goto("/");
    await sees(page, "120 games have no backup. Safari erases them");
    const backup = await downloaded(page, "Download a backup");
    await page.getByText("have no backup").waitFor({ state: "detached" });

    const { page: other } = await OfflineApp.for(t);
    await other.goto("/history");
    await sees(other, "The browser has not agreed to keep them");
    await upload(other, backup);
    await sees(other, "Added 120 games");
    assert.equal(await downloaded(other, "Download all"), backup);
  });

  test("an upload's encoding is guessed, and its date read in the device's time zone", async (t) => {
    const { page } = await OfflineApp.for(t, { timezoneId: "Asia/Shanghai" });
    await page.goto("/history");
    await upload(page, Buffer.from("game: yatzy\ndate: 2026-09-25 19:30\nplayers: \xc2\xe8\xc2\xe8, \xb0\xd6\xb0\xd6\n", "latin1"));
    await sees(page, "guessed to be GBK, which gives the names 妈妈, 爸爸");
    assert.match(await downloaded(page, "Download game 1"), /2026-09-25T11:30:00Z/);
  });

  test("persistent storage is asked for with the first game, and the answer is shown", async (t) => {
    const { page } = await OfflineApp.for(t);
    await page.addInitScript(() => {
      navigator.storage.persist = async () => (sessionStorage.granted = true);
      navigator.storage.persisted = async () => Boolean(sessionStorage.granted);
    });
    await page.goto("/new/yatzy");
    await press(page, "Start the game");
    await takeTurn(page);
    await page.goto("/history");
    await sees(page, "The browser has agreed to keep them");
  });

  test("a game moves between the app and the terminal by its record, and reviews the same in both", async (t) => {
    const [app, computer] = [await OfflineApp.for(t), await Server.for(t)];
    const { page } = app;
    await app.playOn(await app.startTable(null, { game: "yahtzee", seats: seats("Cy", "@expert") }), [null]);
    await page.goto("/history");
    await terminal(computer, ["import", "-"], await downloaded(page, "Download game 1"));
    await terminal(computer, ["import", join(ROOT, "docs", "ann-bob.dice")]);
    await upload(page, await terminal(computer, ["export", "2"]));
    await sees(page, "Added 1 game.");

    for (const id of ["1", "2"]) {
      const printed = await terminal(computer, ["review", id]);
      await page.goto(`/games/${id}/review`);
      await sees(page, printed.match(/The turning point was[^.,]*/)[0].replace(/\s+/g, " "));
      await sees(page, printed.split("\n")[0]);
      const rows = [...printed.matchAll(/^(\S.*?) +(\d+) +([\d.]+) +[+-]?([\d.]+) +([\d.]+) +\w+/gm)];
      assert.equal(rows.length, 2);
      for (const [, name, score, expected, luck, errors] of rows) {
        await page.getByRole("region", { name: new RegExp(`^${name}: ${score} = ${expected} expected [+-] ${luck} luck - ${errors} errors`) }).waitFor();
      }
    }
  });
}

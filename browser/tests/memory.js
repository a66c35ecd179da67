// What outlasts a table: the names that a browser remembers, and a game that comes back from a file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, device, press, sees, switchLanguage, takeTurn } from "./support/browser.js";
import { onBothAfresh } from "./support/offline-app.js";
import { Server, newToken, seats } from "./support/server.js";

export function memory() {
  test("a rename reaches the quick start, the set-up form, the join form and a filter, once", async (t) => {
    const own = await Server.for(t);
    const page = await device(t, own, { token: own.hostKey });
    const firstPlayer = page.getByRole("textbox", { name: "Player 1" });
    await page.goto("/new/yatzy");
    await firstPlayer.fill("Ann");
    await press(page, "Start the game");
    await takeTurn(page);
    await page.goto("/history?player=Ann");
    await page.getByRole("link", { name: "dicecup" }).click();
    await sees(page, "Play again");

    await own.api("POST", "players/rename", own.hostKey, { from: "Ann", to: "Anna" });
    await page.goBack();
    await page.waitForURL("**/history?player=Anna");
    await button(page, "Resume game 1").waitFor();
    await page.goto("/");
    await button(page, "Yatzy Anna Play again").waitFor();
    await page.goto(`/t/${(await own.api("POST", "tables", newToken(), { game: "duel" })).table.code}`);
    assert.equal(await page.getByLabel("Your name").inputValue(), "Anna");
    await page.goto("/new/yatzy");
    assert.equal(await firstPlayer.inputValue(), "Anna");

    // Someone new, who has the old name.
    await firstPlayer.fill("Ann");
    await press(page, "Start the game");
    await sees(page, "Your turn");
    await page.goto("/new/yatzy");
    assert.equal(await firstPlayer.inputValue(), "Ann");
  });

  onBothAfresh("an uploaded game resumes with its goal and hints, and says that its proof is lost", async (t, own) => {
    const code = await own.startTable(own.hostKey, { game: "yatzy", hints: true, goal: 200, seats: seats("Ann") });
    await own.play(code, own.hostKey, "roll", "score chance");
    const page = await device(t, own, { token: own.hostKey });
    await page.goto("/history");
    const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download game 1")]);
    await press(page, "Delete game 1");
    await press(page, "Delete");
    await sees(page, "No games yet.");
    await page.getByLabel("Upload").setInputFiles(await file.path());
    await page.getByRole("button", { name: /^Resume/ }).click();
    await sees(page, "Round 2 of 15 · Goal 200");
    await button(page, "Hint").waitFor();
    assert.match(await page.locator(".banner").textContent(), /proof/);
  });

  onBothAfresh("a set-up keeps what was typed through the rules and a new language, and Play again knows nothing of it", async (t, own) => {
    const page = await device(t, own);
    const names = () => page.locator(".new-seats input").evaluateAll((inputs) => inputs.map(({ value }) => value));
    await page.goto("/new/yatzy");
    await page.getByRole("textbox", { name: "Player 1" }).fill("Ann");
    await press(page, "Start the game");
    await sees(page, "Your turn");

    await page.goto("/new/yatzy");
    await press(page, "Add player");
    await page.getByRole("textbox", { name: "Player 2" }).fill("Bob");
    const play = page.locator("main").getByRole("link", { name: "Play", exact: true });
    for (const comeBack of [() => page.goBack(), () => play.click()]) {
      await page.getByRole("link", { name: "Rules" }).click();
      await play.waitFor();
      await comeBack();
      await button(page, "Start the game").waitFor();
      assert.deepEqual(await names(), ["Ann", "Bob"]);
    }
    await switchLanguage(page, "de");
    assert.deepEqual(await names(), ["Ann", "Bob"]);
    await page.getByRole("link", { name: "dicecup" }).click();
    await button(page, "Yatzy Ann Noch mal").waitFor();

    if (own.isStandalone) return;
    await page.goto("/party");
    await page.getByLabel("Der Preis im Finale").fill("Tea");
    await switchLanguage(page, "en");
    assert.equal(await page.getByLabel("The prize of the final").inputValue(), "Tea");
  });
}

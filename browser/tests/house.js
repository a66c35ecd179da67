// House rules: set up, kept, shared, and played by.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { atTable, device, press, sees } from "./support/browser.js";
import { onBoth } from "./support/offline-app.js";
import { newToken } from "./support/server.js";

const radio = (page, name) => page.getByRole("radio", { name, exact: true });

export function house(server) {
  onBoth(server, "house rules are changed, kept, saved, opened, shared and played", async (t, server) => {
    const page = await device(t, server, { token: null });
    await page.goto("/new/yatzy");
    await radio(page, "Forced Yatzy").check();
    await press(page, "House rules…");
    await sees(page, "Best play averages 150.2 points.");
    await page.getByLabel("Rolls in a turn").fill("9");
    await page.getByLabel("One pair", { exact: true }).focus();
    await sees(page, "the nearest is 5");
    await page.getByLabel("Rolls in a turn").fill("1");
    await page.getByLabel("One pair", { exact: true }).selectOption("off");
    await page.getByLabel("Name of these rules").fill("<b>Hut</b> & co");
    await page.goBack();
    await radio(page, "<b>Hut</b> & co").waitFor();
    await press(page, "House rules…");
    await press(page, "Keep for next time");
    await sees(page, "Forget these kept rules");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as a file")]);
    const text = await readFile(await download.path(), "utf8");
    assert.match(text, /^rolls = 1$/m);

    await press(page, "Back to the usual");
    await sees(page, "Best play averages 248.4 points.");
    await page.getByLabel("Open a file").setInputFiles({ name: "hut.toml", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${text}`, "utf16le") });
    await sees(page, "Usually 3.");
    await press(page, "Share a link");
    const link = await page.getByLabel("A link to these rules").inputValue();
    await press(page, "Done");
    await radio(page, "<b>Hut</b> & co").and(page.locator(":checked")).waitFor();

    await page.goto(link.slice(link.indexOf("/new/")));
    await sees(page, "One pair: not on the card");
    await press(page, "Start the game");
    await press(page, "Roll 1 left");
    await page.locator("button.offer").waitFor();
    const rows = await page.locator(".card table:last-child tbody th").allTextContents();
    assert.deepEqual(rows, ["Two pairs", "Three of a kind", "Four of a kind", "Small straight", "Large straight", "Full house", "Chance", "Yatzy", "Total"]);
  });

  test("a link to rules on the server shows their name to someone who has not kept them", async (t) => {
    const page = await device(t, server);
    await page.goto("/new/yatzy?rule=rolls%3D4&rule=name%3DCabin");
    await radio(page, "Cabin").and(page.locator(":checked")).waitFor();
    await page.goto("/new/yatzy?rule=rolls%3D4&rule=name%3DYacht");
    await radio(page, "House rules").and(page.locator(":checked")).waitFor();
  });

  onBoth(server, "a position's address carries its rules, and Kniffel asks about its bonus", async (t, server) => {
    const page = await device(t, server, { token: null });
    await page.goto("/position?game=yatzy&rule=rolls%3D5&dice=66666");
    await page.getByRole("group", { name: "Rerolls left" }).getByRole("radio").nth(4).waitFor();
    await radio(page, "Yahtzee").check();
    await radio(page, "Kniffel").check();
    await radio(page, "100 points").check();
    await sees(page, "253.97 more points");
    await page.reload();
    await radio(page, "100 points").and(page.locator(":checked")).waitFor();
    await sees(page, "253.97 more points");
  });

  test("a guest in the server's lobby sees how the rules differ", async (t) => {
    const { table } = await server.api("POST", "tables", newToken(), { game: "mooncake", house: { yixiu: 10, "sijin-wins-fours": true } });
    const page = await atTable(t, server, table.code);
    await sees(page, "Yixiu prizes: 10 (usually 32)");
    await sees(page, "A sijin also wins for its 4s: yes");
  });

  onBoth(server, "a rules file in an old encoding opens", async (t, server) => {
    const page = await device(t, server, { token: null });
    await page.goto("/new/yatzy");
    await press(page, "House rules…");
    const buffer = Buffer.from('name = "\xc2\xe8\xc2\xe8\xb5\xc4\xb9\xe6\xd4\xf2"\nrolls = 4\n', "latin1");
    await page.getByLabel("Open a file").setInputFiles({ name: "old.toml", mimeType: "text/plain", buffer });
    await sees(page, "Usually 3.");
    assert.equal(await page.getByLabel("Name of these rules").inputValue(), "妈妈的规则");
  });

  test("the form of house rules says why it has no average", async (t) => {
    const page = await device(t, server);
    await page.route("**/rules/average*", (route) => route.fulfill({ status: 500, json: { error: { code: "internal", message: "the coach has failed" } } }));
    await page.goto("/new/yatzy");
    await press(page, "House rules…");
    await sees(page, "The coach has failed.");
  });
}

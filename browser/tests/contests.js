// The daily game, and the challenge that it makes.

import assert from "node:assert/strict";
import { device, press, sees, takeTurn } from "./support/browser.js";
import { onBoth } from "./support/offline-app.js";

export function contests(server) {
  onBoth(server, "a daily game is resumed, shared, and sent as a challenge", async (t, server) => {
    const page = await device(t, server, { viewport: { width: 320, height: 640 }, timezoneId: "Pacific/Kiritimati" });
    const play = async (name) => {
      await page.getByLabel("Your name").fill(name);
      await sees(page, `${name} has not played it yet.`);
      await press(page, "Play");
      await takeTurn(page);
      return page.url().split("/").at(-1);
    };
    await page.goto("/");
    await page.getByRole("link", { name: /^Daily game/ }).click();
    await sees(page, "anyone could work them out");
    const code = await play("Dee");
    await page.goto("/");
    await sees(page, "Dee has not finished it yet.");
    await page.goto(`/t/${code}`);
    await server.playOn(code, [page.token]);
    await page.getByRole("link", { name: "Result" }).click();
    await sees(page, "This try counts.");
    const today = await page.evaluate(() => new Date().toLocaleDateString("sv"));
    assert.match(await page.getByLabel("To share").inputValue(), new RegExp(`^dicecup daily ${today}\nScore \\d+.*\n.*\nStreak: 1 day.$`));
    const sent = await page.getByLabel("Dee's link").inputValue();

    await page.goto(`/challenge/${sent.split("/").at(-1).slice(0, -9)}`);
    await sees(page, "This challenge link is cut off");
    await page.getByLabel("The link that you were sent").fill(sent);
    await press(page, "Open the challenge");
    await server.playOn(await play("Eve"), [page.token]);
    await page.getByRole("link", { name: "Result" }).click();
    await sees(page, "Dee's challenge");
    // The table has that title too.
    await page.locator(".side-by-side").waitFor();
    assert.deepEqual(await page.locator(".side-by-side thead bdi").allTextContents(), ["Eve", "Dee"]);
    assert.equal(await page.locator(".side-by-side tbody tr").count(), 13);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  });
}

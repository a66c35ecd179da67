// The coach's slower answers: estimates, cancelling, and what a review says of goals and stand-ins.

import assert from "node:assert/strict";
import { test } from "node:test";
import { atTable, device, enter, press, sees } from "./support/browser.js";
import { onBoth } from "./support/offline-app.js";
import { Server, newToken, seats } from "./support/server.js";

export function coach(server) {
  test("a total that needs too much memory keeps its estimate, and says so", async (t) => {
    const own = await Server.for(t, ["--max-coach-memory", "1"]);
    const page = await device(t, own);
    await page.goto(`/t/${await own.startTable(page.token, { game: "yahtzee", dice: "real", hints: true, goal: 250, seats: seats("Ann") })}`);
    await enter(page, "66612");
    await press(page, "Hint");
    await sees(page, "This stays an estimate");
    assert.match(await page.locator(".hint b").first().textContent(), /^Best: keep 6 6 6, for an estimated chance of .* to reach 250/);

    await page.goto("/position");
    await page.getByRole("radio", { name: "A total" }).check();
    await sees(page, "This stays an estimate");
    await sees(page, "Best play gives an estimated chance");
    await press(page, "Fill all");
    await page.getByRole("checkbox", { name: "Chance" }).check();
    await page.getByLabel("Points still needed").fill("25");
    await sees(page, "Best play gives a chance of 41.67% to score 25 or more");
  });

  test("odds can be cancelled, and asked for again", async (t) => {
    const page = await device(t, server);
    // They stay at work until they are cancelled, however quick the machine is.
    await page.route("**/api/odds*", (route) => setTimeout(() => route.fulfill({ status: 202, json: { job: "slow", progress: 0.4 } }), 100));
    await page.goto("/odds?game=bobing");
    const [cancelling] = await Promise.all([page.waitForRequest("**/api/jobs/slow"), press(page, "Cancel")]);
    assert.equal(cancelling.method(), "DELETE");
    await page.unrouteAll({ behavior: "wait" });
    await press(page, "Try again");
    await sees(page, "Final score");
  });

  onBoth(server, "a review labels the turns that a bot stood in for", async (t, server) => {
    const token = newToken();
    const code = await server.startTable(token, { game: "bobing", seats: seats("Ann", "Bob") });
    const { version } = await server.playOn(code, [token], ({ play }) => play.board.round === 3);
    await server.api("POST", `tables/${code}/seats`, token, { version, action: "to-bot", seat: 0, bot: "casual" });
    await server.playOn(code, [token]);
    const page = await atTable(t, server, code, { token });
    await page.getByRole("link", { name: "Review" }).click();
    await sees(page, "A bot stood in for Ann in 1 round");
    // The steps come later, with the chances.
    await sees(page, "Every throw");
    assert.equal(await page.locator("details .step").filter({ has: page.getByText("Stand-in") }).count(), 3);
  });
}

// The learner's page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { LAPTOP, button, device, press, sees } from "./support/browser.js";
import { onBoth } from "./support/offline-app.js";
import { ROOT } from "./support/server.js";

const TABLET = { width: 768, height: 1024 };
const COUNTING = "Module Main()\nDeclare Integer n, dice[2]\nInput n\nSet dice[1] = n + 1\nDisplay dice[1]\nEnd Module";

const text = (page) => page.getByRole("textbox", { name: "Pseudocode", exact: true });
const status = (page, words) => page.locator(".whereabouts").getByText(words).waitFor();
const shows = (page, words) => page.locator(".console pre").filter({ hasText: words }).waitFor();

async function learner(t, server, source, options) {
  const page = await device(t, server, { viewport: LAPTOP, ...options });
  await page.goto("/chart");
  await page.locator(".drawing svg").waitFor();
  if (source) await text(page).fill(source);
  return page;
}

async function answer(page, line) {
  await page.locator("#chart-answer").fill(line);
  await page.keyboard.press("Enter");
}

/** The functions that the manual shows for each stage, by their first lines. */
function tutorial() {
  const manual = readFileSync(join(ROOT, "docs", "guides", "learner.md"), "utf8").replaceAll("\r\n", "\n");
  const stages = manual.split("\n## ").find((part) => part.startsWith("Build it")).split("\n### ").slice(1);
  return stages.map((stage) => stage.match(/```text\n(.*?)\n```/s)[1].split("\n\n").map((code) => [code.split("\n")[0], code]));
}

export function chart(server) {
  test("the learner's page is linked, and its code loads only when it is opened", async (t) => {
    const page = await device(t, server);
    const loaded = [];
    page.on("request", (request) => /\/chart(\/|\.css)/.test(request.url()) && loaded.push(request.url()));
    const invitation = page.getByRole("link", { name: "See the duel as a flowchart" });
    for (const path of ["/", "/rules?game=duel"]) {
      await page.goto(path);
      await invitation.waitFor();
    }
    assert.deepEqual(loaded, []);
    await invitation.click();
    await page.locator(".drawing svg").waitFor();
  });

  onBoth(server, "a chart is stepped through and back by keyboard, with its line and shape lit", async (t, server) => {
    const page = await learner(t, server, COUNTING);
    const step = async (key, words) => {
      await page.keyboard.press(key);
      await status(page, words);
    };
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("F9");
    await step("F4", "Waiting for your answer at line 3");
    await page.locator("#chart-answer:focus").waitFor();
    await page.keyboard.type("cat\n");
    await shows(page, "Please type a whole number");
    await page.keyboard.type("4\n");
    await status(page, "Paused at the breakpoint on line 5");
    await page.locator(".drawing .lit").filter({ hasText: "Output dice[1]" }).waitFor();
    assert.equal(await page.locator(".gutter .lit").textContent(), "5");
    assert.deepEqual(await page.locator(".variables mark").allTextContents(), ["4", "5"]);
    await step("F8", "Next is line 6");
    await shows(page, /4\n5\n$/);
    for (const line of [5, 4, 3]) await step("F2", `Next is line ${line}`);
    await step("F4", "Waiting for your answer");
    await step("Escape", "Press Run");
    await text(page).focus();
    await page.keyboard.press("Tab");
    assert.notEqual(await page.evaluate(() => document.activeElement.localName), "textarea");
  });

  test("on a tablet the learner chooses the dice, and a reload keeps the work and the run", async (t) => {
    const page = await learner(t, server, null, { viewport: TABLET, hasTouch: true });
    await text(page).fill((await text(page).inputValue()).replace("It's a tie!", "All square!"));
    await page.getByRole("switch", { name: "I choose the dice" }).tap();
    await page.locator(".gutter > div").nth(12).tap();
    await button(page, "Run").tap();
    await status(page, "Waiting for your answer");
    await answer(page, "1");
    // A tap that came this soon after the last would be taken for a stray one.
    await button(page, "Roll a 3").click();
    await page.locator(".variables tr").filter({ hasText: /die1 Integer3/ }).waitFor();
    await answer(page, "7");
    await page.locator(".console .notice").waitFor();
    await answer(page, "3");
    await status(page, "Paused at the breakpoint on line 13");
    for (const panel of ["source", "flowchart", "console", "variables"]) {
      const { y, height } = await page.locator(`.bench > .${panel}`).boundingBox();
      assert(y >= 0 && y + height <= TABLET.height, `${panel} is not in sight`);
    }
    await page.reload();
    await status(page, "Paused at the breakpoint on line 13");
    await shows(page, "Player 2 rolled: 3\nAll square!");
  });

  test("a second tab follows the first, and does not overwrite its work", async (t) => {
    const page = await learner(t, server);
    const other = await page.context().newPage();
    await other.goto("/chart");
    await other.locator(".drawing svg").waitFor();
    await text(page).fill(COUNTING);
    await other.locator(".drawing").filter({ hasText: "Input n" }).waitFor();
    await press(other, "Step");
    await status(other, "Next is line 1");
    await page.reload();
    assert.equal(await text(page).inputValue(), COUNTING);
  });

  test("a mistake is shown at its line, and the picture follows once it is mended", async (t) => {
    const page = await learner(t, server, "module main\n  dispaly “Hi”\nend");
    await page.getByRole("button", { name: /Line 2: .*did you mean Display/ }).click();
    assert.equal(await page.locator(".gutter .faulty").textContent(), "2");
    await page.keyboard.press("Shift+Home");
    await page.keyboard.type("  display “Hi”\nx = 1");
    await page.locator(".drawing:not(.stale)").filter({ hasText: 'Output "Hi"' }).waitFor();
    await sees(page, /Line 3: .*x is not declared/);
    assert.equal(await text(page).inputValue(), "module main\n  display “Hi”\n  x = 1\nend");
  });

  onBoth(server, "an endless loop can be stopped, and is stopped in the end", async (t, server) => {
    const page = await learner(t, server, 'Module Main()\nWhile true\nDisplay "again"\nEnd While\nEnd Module');
    await press(page, "Run");
    await press(page, "Stop");
    await status(page, "Press Run");
    await press(page, "Run");
    await status(page, "Does that loop ever end?");
    await shows(page, "again\nagain");
  });

  onBoth(server, "an opened file's markup stays text, and the chart that it replaced can be brought back", async (t, server) => {
    const markup = "<img src=x onerror=alert(1)></text><script>alert(1)</script>";
    const escaped = markup.replaceAll("<", "&lt;");
    const shapes = `<comment text="${escaped}"/><declare name="s" type="String"/><assign variable="s" expression="&quot;${escaped}&quot;"/>
      <output expression="s"/><breakpoint always="True"/><call expression="${escaped}"/>`;
    const file = `<flowgorithm><function name="Main"><body>${shapes}</body></function></flowgorithm>`;
    const page = await learner(t, server, COUNTING);
    const open = (name, contents) => page.getByLabel("Open a file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
    await open("broken.fprg", "<flowgorithm>");
    await sees(page, "the file ends too early");
    assert.equal(await text(page).inputValue(), COUNTING);
    await open("odd.fprg", file);
    await page.locator(".problems").filter({ hasText: markup }).waitFor();
    await press(page, "Run");
    await status(page, "Paused at the breakpoint");
    for (const part of [".console", ".variables"]) await page.locator(part).filter({ hasText: markup }).waitFor();
    await page.locator(".drawing").filter({ hasText: "<img src=x" }).waitFor();
    assert.equal(await page.locator("main :is(img, script)").count(), 0);

    const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save for Flowgorithm")]);
    assert.equal(saved.suggestedFilename(), "odd.fprg");
    assert.match(readFileSync(await saved.path(), "utf8"), /<comment text="&lt;img src=x/);
    await press(page, "New");
    await press(page, "Bring back my chart");
    await page.locator(".drawing").filter({ hasText: "<img src=x" }).waitFor();
    await press(page, "Bring back my chart");
    await page.locator(".drawing").filter({ hasText: "Input n" }).waitFor();
  });

  onBoth(server, "a chart in an old encoding opens", async (t, server) => {
    const page = await learner(t, server);
    const file = `<?xml version="1.0" encoding="GBK"?><flowgorithm><function name="Main"><body><comment text="\xc2\xe8"/></body></function></flowgorithm>`;
    await page.getByLabel("Open a file").setInputFiles({ name: "old.fprg", mimeType: "text/plain", buffer: Buffer.from(file, "latin1") });
    await page.locator(".drawing").filter({ hasText: "妈" }).waitFor();
  });

  onBoth(server, "the duel is built from an empty page by following the manual, and a slip is shown", async (t, server) => {
    const page = await learner(t, server);
    await press(page, "New");
    const written = new Map();
    for (const [index, functions] of tutorial().entries()) {
      for (const [head, code] of functions) written.set(head, code);
      await text(page).fill([...written.values()].join("\n\n"));
      await press(page, "Check my chart");
      await sees(page, `Your chart does what stage ${index + 1} asks.`);
      if (index < 5) await press(page, "Next stage");
    }
    await text(page).fill((await text(page).inputValue()).replace("score1 > score2", "score1 < score2"));
    await sees(page, "You have changed it since");
    await press(page, "Check my chart");
    await page.locator(".report li").filter({ hasText: "The wrong player wins" }).first().getByRole("button").click();
    await shows(page, "Player 1 rolled: 5\nPlayer 2 rolled: 3\nPlayer 2 wins!");
  });

  for (const [colorScheme, viewport] of [["light", { width: 320, height: 568 }], ["light", TABLET], ["dark", LAPTOP]]) {
    test(`axe finds nothing on the learner's page, and nothing overflows: ${colorScheme}, ${viewport.width} px`, async (t) => {
      const page = await learner(t, server, null, { colorScheme, viewport });
      await text(page).fill((await text(page).inputValue()).replace("Call DisplayStats(", "Call ShowStats("));
      await page.getByRole("switch", { name: "I choose the dice" }).click();
      await page.locator("#chart-stage").selectOption("2");
      await press(page, "Check my chart");
      await sees(page, "does not yet do");
      await page.locator(".stages summary").click();
      await press(page, "Run");
      await status(page, "Waiting for your answer");
      await answer(page, "2");
      await press(page, "Roll a 6");
      await page.locator(".variables mark").first().waitFor();
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate("axe.run()");
      assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
    });
  }
}

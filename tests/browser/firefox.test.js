// The main path in Firefox, which has WebGL only on a display. Playwright cannot drive a stock
// Firefox, and keys from Puppeteer pass the browser's own shortcuts by, so xdotool presses them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import puppeteer from "puppeteer-core";

import { onPath, serveSite } from "./site.js";
import { Tab } from "./tab.js";

const address = await serveSite();
const xdotool = words => execFileSync("xdotool", words.split(" "));

test("Firefox plays by keys and by touch, pauses in full screen, and goes on after F5", async t => {
    const executablePath = process.env.FIREFOX ?? onPath("firefox-esr");
    const browser = await puppeteer.launch({ browser: "firefox", executablePath, headless: false, defaultViewport: null });
    t.after(() => browser.close());
    const [page] = await browser.pages();
    const tab = new Tab(page);
    page.setDefaultTimeout(30_000);
    await page.goto(address);

    const { x, y } = await tab.onScreen(await tab.button("PLAY"));
    const [left, top] = await page.evaluate(() => [mozInnerScreenX, mozInnerScreenY]);
    xdotool(`mousemove ${Math.round(left + x)} ${Math.round(top + y)} click 1`);
    const start = await tab.until(status => status.screen === "Play" && status.grounded);
    xdotool("keydown space");
    await tab.until((status, y) => status.fox[1] < y - 10, start.fox[1]);
    xdotool("keyup space");
    await tab.holds("");

    const fingers = [];
    for (const button of [start.right, start.jump]) {
        const { x, y } = await tab.onScreen(button);
        fingers.push(await page.touchscreen.touchStart(x, y));
    }
    await tab.holds("right jump");
    await tab.screenshot("firefox");
    for (const finger of fingers) await finger.end();
    await tab.holds("");

    xdotool("key F11");
    await page.waitForFunction(() => document.fullscreenElement);
    xdotool("key Escape");
    await tab.shows("Pause");
    assert.match(await tab.saved(), /full_screen = true/);

    xdotool("key F5");
    await tab.button("CONTINUE");
    assert.deepEqual(tab.errors, []);
});

// Chromium with a window, under Xvfb: only real keys reach the browser's own handling of Esc.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { openBrowser } from "./chromium.js";

const browser = await openBrowser({ headless: false });

test("Esc in full screen pauses and keeps the option, and full screen returns with play", async t => {
    const tab = await browser.open(t, { viewport: null });
    const xdotool = (...words) => execFileSync("xdotool", words);
    const press = async (...keys) => {
        await setTimeout(600);
        xdotool("key", ...keys);
    };
    const fullScreen = wanted => tab.page.waitForFunction(wanted => Boolean(document.fullscreenElement) === wanted, wanted);
    const escapeTo = async screen => {
        await fullScreen(true);
        await press("Escape");
        await fullScreen(false);
        await setTimeout(600);
        assert.equal((await tab.status()).screen, screen);
        assert.match(await tab.saved(), /full_screen = true/);
    };

    await tab.shows("Title");
    xdotool("mousemove", "20", "300", "click", "1");
    await press("Left", "Return");
    await tab.shows("Options");
    await press("Down", "Down", "Return");
    await escapeTo("Options");
    await press("Escape", "Right", "Return");
    await tab.shows("Play");
    await escapeTo("Pause");
    await press("Return");
    await tab.shows("Play");
    await fullScreen(true);
    assert.deepEqual(tab.errors, []);
});

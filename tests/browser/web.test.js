// Plays target/web by touch and by keys. Run packaging/web/build and `cargo build` first.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import { inRepository, openBrowser } from "./tab.js";

const phone = (width, height, deviceScaleFactor) =>
    ({ viewport: { width, height }, deviceScaleFactor, isMobile: true, hasTouch: true });
const PHONE = phone(800, 360, 2);
const SMALL_PHONE = phone(569, 320, 1.5);
const DESKTOP = { viewport: { width: 854, height: 480 } };
// Heights from the middle of the view.
const PAUSE_MENU = { resume: -34, options: -6, jumps: 22, end: 50 };
const OPTIONS = { fullScreen: -18, layout: 57 };

const browser = await openBrowser();
after(() => browser.close());

const holding = (tab, buttons) => tab.until(
    ({ held }, buttons) => ["left", "right", "jump", "dive"].filter((_, index) => held[index]).join(" ") === buttons,
    buttons);

async function startByTouch(tab) {
    const { view } = await tab.shows("Title");
    await tab.tap([view[0] / 2 - 108, view[1] * 0.42 + 31]);
    return tab.shows("Play");
}

async function choose(tab, row) {
    await tab.tap((await tab.shows("Play")).pause);
    await tab.shows("Pause");
    await tab.tapFromMiddle(0, PAUSE_MENU[row]);
}

// Bounds along the first field, and turns at its ends.
async function catchRabbit(tab) {
    let way = "right";
    for (let bounds = 0, now = await tab.shows("Play"); now.score === 0; bounds++) {
        assert.ok(bounds < 100, "the fox caught nothing");
        const { tick, jump, fox } = now;
        await tab.touch(0, now[way]);
        await tab.touch(1, jump);
        await tab.until((status, tick) => status.tick > tick + 20, tick);
        await tab.lift(1);
        now = await tab.until((status, tick) => status.tick > tick + 70 || status.score > 0, tick);
        if (Math.abs(now.fox[0] - fox[0]) < 4) way = way === "right" ? "left" : "right";
    }
    await tab.lift(0);
}

test("the site is 1.5 MB at most, gzipped", () => {
    const sizes = readdirSync(inRepository("target/web"))
        .map(name => gzipSync(readFileSync(inRepository(`target/web/${name}`))).length);
    assert.ok(sizes.reduce((sum, size) => sum + size) <= 1_500_000, `${sizes}`);
});

test("two fingers run and jump, slide, and let go when cancelled, whichever way up", async t => {
    const tab = await browser.open(t, PHONE);
    await tab.shows("Title");
    await tab.screenshot("title");
    for (const [name, width, height] of [["landscape", 800, 360], ["upright", 360, 800]]) {
        await tab.page.setViewportSize({ width, height });
        if (name === "landscape") await startByTouch(tab);
        const start = await tab.until(status => status.grounded && status.view[0] > status.view[1]);
        await tab.touch(0, start.left);
        await holding(tab, "left");
        await tab.touch(0, start.right);
        const { fox } = await holding(tab, "right");
        const leap = tab.until((status, [x, y]) => status.fox[0] > x && status.fox[1] < y - 15, fox);
        await tab.touch(1, start.jump);
        assert.deepEqual((await leap).held, [false, true, true, false]);
        await tab.lift(0);
        await holding(tab, "jump");
        await tab.screenshot(name);
        await tab.touch(1, start.dive);
        await tab.touch(0, start.left);
        await holding(tab, "left dive");
        await tab.cancelTouches();
        await holding(tab, "");
    }
    assert.equal(await tab.page.evaluate(() => audio_context.state), "running");
    assert.deepEqual(tab.errors, []);
});

test("a score and the left-handed layout, both got by touch, are there after a reload", async t => {
    const tab = await browser.open(t, SMALL_PHONE);
    await startByTouch(tab);
    await choose(tab, "options");
    await tab.shows("PauseOptions");
    await tab.tapFromMiddle(100, OPTIONS.layout);
    await tab.until(status => status.jump[0] < status.left[0]);
    await tab.screenshot("options");
    await tab.tap([30, 15]);
    await tab.shows("Pause");
    await tab.tapFromMiddle(0, PAUSE_MENU.resume);

    await catchRabbit(tab);
    await tab.screenshot("left-handed");
    await choose(tab, "end");
    await tab.until((status, asked) => status.age > asked + 30, (await tab.status()).age);
    await tab.tapFromMiddle(0, PAUSE_MENU.end);
    const { score } = await tab.shows("Initials");
    for (const x of [-135, -105, -75]) await tab.tapFromMiddle(x, -8);
    await tab.screenshot("initials");
    await tab.tapFromMiddle(135, 64);
    await tab.shows("Scores");

    await tab.page.reload();
    const { best, jump, left } = await tab.shows("Title");
    assert.equal(best, score);
    assert.ok(jump[0] < left[0]);
    assert.match(await tab.page.evaluate(() => localStorage["pounce/save.toml"]), /"ABC"/);
    assert.deepEqual(tab.errors, []);
});

test("a finger drags a jump height and resets it", async t => {
    const tab = await browser.open(t, SMALL_PHONE);
    const { jumpHeight } = await startByTouch(tab);
    await choose(tab, "jumps");
    await tab.shows("Jumps");
    await tab.touch(0, await tab.fromMiddle(-140, -51));
    await tab.until((status, usual) => status.jumpHeight < usual, jumpHeight);
    await tab.touch(0, await tab.fromMiddle(-90, -40));
    await tab.until((status, usual) => status.jumpHeight > usual, jumpHeight);
    await tab.lift(0);
    await tab.screenshot("jump-heights");
    await tab.tapFromMiddle(50, 89);
    await tab.until((status, usual) => status.jumpHeight === usual, jumpHeight);
    await tab.tapFromMiddle(-50, 89);
    await tab.shows("Play");
});

test("the full screen option works by touch, and follows the browser out of it", async t => {
    const tab = await browser.open(t, SMALL_PHONE);
    await startByTouch(tab);
    await choose(tab, "options");
    await tab.shows("PauseOptions");
    await tab.tapFromMiddle(100, OPTIONS.fullScreen);
    await tab.page.waitForFunction(() => document.fullscreenElement);
    assert.match(await tab.page.evaluate(() => localStorage["pounce/save.toml"]), /full_screen = true/);
    await tab.page.evaluate(() => document.exitFullscreen());
    await tab.page.waitForFunction(() => localStorage["pounce/save.toml"].includes("full_screen = false"));
    assert.deepEqual(tab.errors, []);
});

test("buttons keep clear of a notch and the home bar", async t => {
    const tab = await browser.open(t, PHONE);
    await tab.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 48, right: 48, bottom: 21 } });
    await tab.page.reload();
    const { left, jump } = await startByTouch(tab);
    const [west, east] = [await tab.onScreen([left[0] - 24, left[1] + 24]), await tab.onScreen([jump[0] + 24, 0])];
    assert.ok(west.x >= 48 && west.y <= 360 - 21 && east.x <= 800 - 48, JSON.stringify([west, east]));
    await tab.screenshot("notch");
});

test("keys play, with sound, and a hidden tab is paused and silent", async t => {
    const tab = await browser.open(t, DESKTOP);
    const sound = state => tab.page.waitForFunction(state => audio_context.state === state, state);
    await tab.shows("Title");
    await tab.page.keyboard.press("Enter");
    const { fox } = await tab.shows("Play");
    await sound("running");
    await tab.page.waitForFunction(() => clips.some(({ source, volume }) =>
        source?.loop && volume.gain.value > 0 && source.buffer.getChannelData(0).some(level => level > 0.01)));
    await tab.page.keyboard.down("ArrowRight");
    await tab.until((status, x) => status.fox[0] > x + 10, fox[0]);

    await tab.setHidden(true);
    const { tick } = await tab.until(status => status.screen === "Pause");
    await sound("suspended");
    await tab.setHidden(false);
    await sound("running");
    const back = await tab.shows("Pause");
    assert.deepEqual([back.tick, back.held], [tick, [false, false, false, false]]);
    await tab.page.keyboard.press("Enter");
    await tab.shows("Play");
    assert.deepEqual(tab.errors, []);
});

test("a damaged save is set aside, and play goes on where storage is blocked", async t => {
    const tab = await browser.open(t, SMALL_PHONE);
    await tab.page.evaluate(() => { localStorage["pounce/save.toml"] = "not = [a save ✓"; });
    await tab.page.reload();
    await tab.shows("Title");
    assert.deepEqual(await tab.page.evaluate(() => ({ ...localStorage })), { "pounce/damaged-1.toml": "not = [a save ✓" });

    await tab.page.addInitScript(() => Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("blocked", "SecurityError"); },
    }));
    await tab.page.reload();
    await startByTouch(tab);
    await tab.screenshot("no-storage");
    assert.deepEqual(tab.errors, []);
});

test("a game that cannot load says why", async t => {
    const tab = await browser.open(t, DESKTOP, page => page.route("**/*.wasm", route => route.fulfill({ status: 404 })));
    await tab.page.getByText("pounce.wasm did not load (404)").waitFor();
});

test("a recording of each field gives the same checksum in wasm as natively", async t => {
    const tab = await browser.open(t, DESKTOP);
    await tab.shows("Title");
    await tab.setHidden(true);
    const folder = mkdtempSync(join(tmpdir(), "pounce-"));
    t.after(() => rmSync(folder, { recursive: true }));
    const fields = readdirSync(inRepository("assets/fields")).filter(name => name.endsWith(".tmx"));
    assert.ok(fields.length > 0);
    for (let field = 1; field <= fields.length; field++) {
        const recording = join(folder, `${field}.inputs`);
        const native = execFileSync(inRepository("target/debug/pounce"), ["sim", `${field}`, "--autopilot", "--ticks", "3600",
            "--seed", `${field}`, "--set", `fox.jump_height=${44 + field}`, "--record", recording], { encoding: "utf8" });
        const wasm = await tab.page.evaluate(([field, text]) => {
            const bytes = new TextEncoder().encode(text);
            const pointer = wasm_exports.allocate_vec_u8(bytes.length);
            bytesAt(pointer, bytes.length).set(bytes);
            return BigInt.asUintN(64, wasm_exports.replay_checksum(field, pointer, bytes.length)).toString(16).padStart(16, "0");
        }, [field, readFileSync(recording, "utf8")]);
        assert.equal(wasm, native.match(/checksum=(\w+)/)[1], `field ${field}`);
    }
});

// The built site in headless Chromium, with fingers to touch it.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const inRepository = path => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const TYPES = { ".html": "text/html", ".js": "text/javascript" };

// With a `display` it has a window there, and takes real keys.
export async function openBrowser(display) {
    const server = createServer(async (request, response) => {
        const name = basename(request.url.split("?")[0]) || "index.html";
        const file = await readFile(inRepository(`target/web/${name}`)).catch(() => null);
        response.writeHead(file ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
        response.end(file);
    });
    await new Promise(listening => server.listen(0, "127.0.0.1", listening));
    const browser = await chromium.launch({
        executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
        ...display && { headless: false, env: { ...process.env, DISPLAY: display } },
        args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic",
            "--autoplay-policy=document-user-activation-required"],
    });
    return {
        // `prepare` is given the page before it loads.
        async open(test, device, prepare = () => {}) {
            const context = await browser.newContext(device);
            context.setDefaultTimeout(60_000);
            test.after(() => context.close());
            const page = await context.newPage();
            const tab = new Tab(page, await context.newCDPSession(page));
            await prepare(page);
            await page.goto(`http://127.0.0.1:${server.address().port}/?status`);
            return tab;
        },
        async close() {
            await browser.close();
            server.close();
        },
    };
}

// Points are [x, y] in the game's own pixels.
class Tab {
    errors = [];
    fingers = new Map();

    constructor(page, devtools) {
        Object.assign(this, { page, devtools });
        page.on("pageerror", error => this.errors.push(error.message));
        page.on("console", line => line.type() === "error" && this.errors.push(line.text()));
    }

    // Waits for the game's status to pass `check`, which runs in the page, and returns it.
    async until(check, argument) {
        const passing = `(() => {
            const status = JSON.parse(document.querySelector("canvas").dataset.status ?? "null");
            return status && (${check})(status, ${JSON.stringify(argument)}) && status;
        })()`;
        const passed = await this.page.waitForFunction(passing).catch(async () => {
            const status = await this.page.getAttribute("canvas", "data-status");
            throw new Error(`never ${check} with ${argument}: ${status} ${this.errors}`);
        });
        return passed.jsonValue();
    }

    status() {
        return this.until(() => true);
    }

    // Once it has faded in.
    shows(screen) {
        return this.until((status, screen) => status.screen === screen && status.age > 15, screen);
    }

    async onScreen([x, y]) {
        const { view } = await this.status();
        const { width, height } = this.page.viewportSize();
        const [across, down] = [x / view[0], y / view[1]];
        return width > height ? { x: across * width, y: down * height } : { x: (1 - down) * width, y: across * height };
    }

    // Puts a finger down, or moves it.
    async touch(id, point) {
        const type = this.fingers.has(id) ? "touchMove" : "touchStart";
        this.fingers.set(id, { id, ...await this.onScreen(point) });
        await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [...this.fingers.values()] });
    }

    async lift(id) {
        await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [this.fingers.get(id)] });
        this.fingers.delete(id);
    }

    async cancelTouches() {
        await this.devtools.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
        this.fingers.clear();
    }

    async tap(point) {
        await this.touch(9, point);
        await this.lift(9);
    }

    // Menus are laid out from the middle of the view.
    async fromMiddle(x, y) {
        const { view } = await this.status();
        return [view[0] / 2 + x, view[1] / 2 + y];
    }

    async tapFromMiddle(x, y) {
        await this.tap(await this.fromMiddle(x, y));
    }

    // Headless Chromium never hides a tab, so this does what a browser does: no frames, and the event.
    async setHidden(hidden) {
        await this.page.evaluate(hidden => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            Object.defineProperty(document, "visibilityState", { value: hidden ? "hidden" : "visible", configurable: true });
            if (hidden) cancelAnimationFrame(animation_frame_timeout); else requestAnimationFrame(animation);
            document.dispatchEvent(new Event("visibilitychange"));
        }, hidden);
    }

    screenshot(name) {
        return this.page.screenshot({ path: inRepository(`target/screenshots/${name}.png`) });
    }
}

// The game in a page of any browser. Points are [x, y] in the game's own pixels.

import { mkdirSync } from "node:fs";

import { inRepository } from "./site.js";

export class Tab {
    errors = [];

    constructor(page) {
        this.page = page;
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
            const status = await this.page.evaluate(() => document.querySelector("canvas").dataset.status);
            throw new Error(`never ${check} with ${argument}: ${status} ${this.errors}`);
        });
        return passed.jsonValue();
    }

    status() {
        return this.until(() => true);
    }

    // Once it has faded in, and no longer takes a press for the last one's double.
    shows(screen) {
        return this.until((status, screen) => status.screen === screen && status.age > 25, screen);
    }

    // Waits until just these buttons are held, as in "left jump".
    holds(buttons) {
        return this.until(
            ({ held }, buttons) => ["left", "right", "jump", "dive"].filter((_, index) => held[index]).join(" ") === buttons,
            buttons);
    }

    // The middle of the button with this label, moved `right`.
    async button(label, right = 0) {
        const [x, y] = (await this.until((status, label) => status.buttons[label] && status.age > 25, label)).buttons[label];
        return [x + right, y];
    }

    async onScreen([x, y]) {
        const { view } = await this.status();
        const [width, height] = await this.page.evaluate(() => [innerWidth, innerHeight]);
        const [across, down] = [x / view[0], y / view[1]];
        return width > height ? { x: across * width, y: down * height } : { x: (1 - down) * width, y: across * height };
    }

    saved() {
        return this.page.evaluate(() => localStorage["pounce/save.toml"]);
    }

    screenshot(name) {
        mkdirSync(inRepository("target/screenshots"), { recursive: true });
        return this.page.screenshot({ path: inRepository(`target/screenshots/${name}.png`) });
    }
}

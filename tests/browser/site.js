// Serves target/web to the tests.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const inRepository = path => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const onPath = program => execFileSync("which", [program], { encoding: "utf8" }).trim();

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png" };

// Returns the game's address. The server lasts until the tests end.
export async function serveSite() {
    const server = createServer(async (request, response) => {
        const name = basename(request.url.split("?")[0]) || "index.html";
        const file = await readFile(inRepository(`target/web/${name}`)).catch(() => null);
        response.writeHead(file ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
        response.end(file);
    });
    await new Promise(listening => server.listen(0, "127.0.0.1", listening));
    after(() => server.close());
    return `http://127.0.0.1:${server.address().port}/?status`;
}

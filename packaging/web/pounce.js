// What miniquad's gl.js leaves to the game. It uses the globals of that, audio.js and link.js.
// Its other half is src/platform/web.rs.
"use strict";

const NOTHING = -1, FULL = -2, REFUSED = -3;

const message = document.querySelector("#message");
const bytesAt = (pointer, length) => new Uint8Array(wasm_memory.buffer, pointer, length);
const textAt = (pointer, length) => new TextDecoder().decode(bytesAt(pointer, length));
const keyAt = (pointer, length) => "pounce/" + textAt(pointer, length);

let running = false;
let wantsFullScreen = false;
let insets = [0, 0, 0, 0];

function giveUp(cause) {
    running = false;
    message.querySelector("p").textContent = `Pounce cannot run: ${cause}`;
    message.hidden = false;
}

// Even naming localStorage throws where the user has blocked it.
function withStorage(use) {
    try {
        return use(localStorage) ?? 0;
    } catch (error) {
        return error.name === "QuotaExceededError" ? FULL : REFUSED;
    }
}

function measure() {
    const style = getComputedStyle(document.querySelector("#insets"));
    insets = ["Left", "Top", "Right", "Bottom"].map(side => parseFloat(style["margin" + side]));
    if (running) resize(canvas, wasm_exports.resize);
}

// A browser allows sound and full screen only just after a key, a click or a lifted finger.
function useGesture() {
    if (!document.hidden) audio_context.resume();
    if (wantsFullScreen && !document.fullscreenElement) {
        document.documentElement.requestFullscreen?.().catch(() => {});
    }
}

const imports = {
    storage_read: (key, keyLength, buffer, room) => withStorage(storage => {
        const text = storage.getItem(keyAt(key, keyLength));
        if (text === null) return NOTHING;
        const bytes = new TextEncoder().encode(text);
        bytesAt(buffer, room).set(bytes.subarray(0, room));
        return bytes.length;
    }),
    storage_write: (key, keyLength, text, length) =>
        withStorage(storage => storage.setItem(keyAt(key, keyLength), textAt(text, length))),
    storage_remove: (key, keyLength) =>
        withStorage(storage => storage.removeItem(keyAt(key, keyLength))),
    safe_inset: side => insets[side] * dpi_scale(),
    is_touch_screen: () => matchMedia("(pointer: coarse)").matches,
    show_status: (text, length) => { canvas.dataset.status = textAt(text, length); },
    wants_status: () => new URLSearchParams(location.search).has("status"),
    // gl.js would keep it until the user pressed Ctrl+C. The panel shows the text in any case.
    sapp_set_clipboard: (text, length) => { navigator.clipboard?.writeText(textAt(text, length)).catch(() => {}); },
    sapp_set_fullscreen(wanted) {
        wantsFullScreen = Boolean(wanted);
        if (wanted) useGesture();
        else if (document.fullscreenElement) document.exitFullscreen();
    },
};

// gl.js knows nothing of a canvas on its side.
const uprightPosition = mouse_relative_position;
mouse_relative_position = (clientX, clientY) => {
    const { x, y } = uprightPosition(clientX, clientY);
    return getComputedStyle(canvas).transform === "none" ? { x, y } : { x: y, y: canvas.height - x };
};

for (const gesture of ["keydown", "mouseup", "touchend"]) addEventListener(gesture, useGesture);
addEventListener("pointerdown", () => canvas.focus());
// gl.js tries to cancel this event, which cannot be done and which the browser logs as an error.
addEventListener("touchcancel", event => { event.preventDefault = () => {}; }, { capture: true });
// gl.js would keep F5 and the other function keys from the browser. F11 is the game's.
addEventListener("keydown", event => /^F(\d|10)$/.test(event.key) && event.stopPropagation(), { capture: true });
addEventListener("contextmenu", event => event.preventDefault());
addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) giveUp("it crashed. Reload the page");
});
addEventListener("resize", measure);
new ResizeObserver(measure).observe(canvas);

document.addEventListener("visibilitychange", () => {
    if (!running) return;
    wasm_exports.focus(!document.hidden);
    // A hidden tab gets no more frames, and the game needs one to pause and save.
    if (document.hidden) wasm_exports.frame();
    if (document.hidden) audio_context.suspend(); else audio_context.resume();
});

// The game pauses whenever it has been without the focus.
function pause() {
    if (!running) return;
    wasm_exports.focus(false);
    wasm_exports.focus(document.hasFocus());
}

// In full screen the browser keeps Esc for itself. The game asks again when play resumes.
document.addEventListener("fullscreenchange", () => {
    if (!wantsFullScreen || document.fullscreenElement) return;
    wantsFullScreen = false;
    pause();
});
screen.orientation?.addEventListener("change", pause);

// The textures went with it. Scores are already saved.
canvas.addEventListener("webglcontextlost", event => event.preventDefault());
canvas.addEventListener("webglcontextrestored", () => location.reload());

// gl.js's own `load` would hide a failure, and needs the server to know wasm's type.
async function start() {
    if (location.protocol === "file:") throw new Error("it must come from a web server");
    if (!document.createElement("canvas").getContext("webgl")) throw new Error("it needs WebGL");
    const response = await fetch("pounce.wasm");
    if (!response.ok) throw new Error(`pounce.wasm did not load (${response.status})`);
    register_plugins(plugins);
    Object.assign(importObject.env, linkImports, imports);
    const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), importObject);
    wasm_exports = instance.exports;
    wasm_memory = wasm_exports.memory;
    await startWithLink(wasm_exports.main);
    running = true;
    message.hidden = true;
    measure();
    canvas.focus();
}

start().catch(error => giveUp(error.message));

// The game's mixer, as a Web Audio graph. Its other half is src/platform/audio/web.rs.
"use strict";

// Without this, an iPhone's silent switch mutes the game. Options has its own volumes.
if (navigator.audioSession) navigator.audioSession.type = "playback";

const audio_context = new AudioContext({ latencyHint: "interactive" });
const clips = [];

// The soft limiter, tanh. A shaper's curve spans only -1 to 1, so the mix goes in scaled down.
const HEADROOM = 4;
const mix = new GainNode(audio_context, { gain: 1 / HEADROOM });
const curve = Float32Array.from({ length: 2049 }, (_, index) => Math.tanh(HEADROOM * (index / 1024 - 1)));
mix.connect(new WaveShaperNode(audio_context, { curve })).connect(audio_context.destination);

const audioImports = {
    audio_load(clip, pointer, length, sampleRate) {
        const buffer = new AudioBuffer({ length, sampleRate });
        const samples = new Int16Array(wasm_memory.buffer, pointer, length), levels = buffer.getChannelData(0);
        for (let index = 0; index < length; index++) levels[index] = samples[index] / 32768;
        clips[clip] = { buffer, volume: new GainNode(audio_context) };
        clips[clip].volume.connect(mix);
    },
    audio_play(clip, level, playbackRate, loop) {
        audioImports.audio_stop(clip);
        audioImports.audio_set_volume(clip, level);
        const { buffer, volume } = clips[clip];
        const source = clips[clip].source = new AudioBufferSourceNode(audio_context, { buffer, playbackRate, loop });
        source.connect(volume);
        source.start();
    },
    audio_set_volume(clip, level) {
        clips[clip].volume.gain.value = level;
    },
    audio_stop(clip) {
        clips[clip].source?.stop();
        clips[clip].source = null;
    },
};

miniquad_add_plugin({ register_plugin: ({ env }) => Object.assign(env, audioImports) });

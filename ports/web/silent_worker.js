// SDL's decoders need an open sound device, and a worker has none. This one never asks for samples.
if (typeof AudioContext === 'undefined') {
  const silent = {sampleRate: 44100, createScriptProcessor: () => ({connect() {}, disconnect() {}}), close() {}};
  globalThis.AudioContext = class {};
  Module.SDL2 = {get audioContext() { return silent; }, set audioContext(closed) { void closed; }};
}
